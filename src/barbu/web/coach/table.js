// The coach at a table: the hint, the guide's words, and the ways on from a finished round.

import { say } from "../core/announcer.js";
import { lastChoice, openRequest } from "../core/choice.js";
import { fill, h } from "../core/dom.js";
import { Signal } from "../core/events.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { go } from "../core/router.js";
import { may, send, session } from "../core/session.js";
import { kept } from "./kept.js";

/** Those of the first-game guide. The others each stand alone. */
export const FIRST_LESSONS = 3;
const SLOW_HINT_MS = 700;

/** @type {Signal<Message | null>} */
const advised = new Signal();
let asking = false;

async function askForHint() {
  const view = session.view;
  if (!view || asking) return;
  const { step } = view.turn;
  asking = true;
  const slow = setTimeout(() => advised.emit({ type: "thinking", step, text: t("thinking") }), SLOW_HINT_MS);
  const advice = await send({ type: "hint", step });
  clearTimeout(slow);
  asking = false;
  const stillHolds = session.view?.table.code === view.table.code && session.view.turn.step === step;
  advised.emit(stillHolds ? advice : null);
}

/** The guide's lines that still hold after this one. @param {wire.Line} line @param {wire.Line[]} shown @param {number | null} me */
function guidanceAfter(line, shown, me) {
  if (line.kind === "guide") return [...shown.filter(({ text }) => text !== line.text), line].slice(-2);
  if (!["card", "contract", "call"].includes(line.kind)) return shown;
  // A line that names a seat is about the trick that it won, and goes when the next one begins.
  return line.seat === me ? [] : shown.filter(({ seat }) => seat === undefined);
}

/** Shows the hint, and what the guide has said since the player's last move. @param {{suggest(action: string): void}} game @returns {Part} */
export function notePart({ suggest }) {
  const element = h("div", { class: "coach-note", hidden: true });
  /** @type {wire.Line[]} */
  let guidance = [];
  /** @type {Message | null} */
  let hint = null;

  function draw() {
    const texts = hint ? [hint.text] : guidance.map(({ text }) => text);
    fill(
      element,
      texts.map((text) => h("p", {}, text)),
    );
    element.hidden = !texts.length;
  }

  // A screen that is built anew, as after a change of language, has missed the guide's words and asks for them.
  // On arriving at a table they come with the update that is being handled, so this waits for it.
  queueMicrotask(() => {
    if (session.view?.table.lesson && !guidance.length) send({ type: "recap" });
  });

  return {
    element,
    destroy: advised.on((advice) => {
      hint = advice;
      draw();
      if (advice?.options) suggest(advice.options[0].action);
      if (advice) say(advice.text, "hint");
    }),
    update({ turn, you }, update) {
      if (hint?.step !== turn.step) hint = null;
      const lines = update?.lines ?? [];
      for (const line of lines) guidance = guidanceAfter(line, guidance, you.seat);
      if (turn.phase === "finished") guidance = guidance.slice(-1);
      draw();
      const latest = guidance.at(-1);
      if (latest?.card && lines.includes(latest)) suggest(latest.card);
    },
  };
}

/** @param {number} lesson */
export function startLesson(lesson) {
  return send({ type: "start-lesson", lesson, pace: prefs.pace ?? undefined });
}

/** A practice deal's sheet may hold the game's earlier rounds, which are not what it is about. @param {View | null} view */
const canReview = (view) =>
  view !== null &&
  view.you.seat !== null &&
  (view.table.practice ? view.turn.phase === "finished" : view.sheet.length > 0);

/** The whole game once it is over, and until then its latest round. @param {View | null} view */
function review(view) {
  if (!view) return;
  const { table, turn, sheet } = view;
  const source = `${table.code}/${table.game}/-`;
  go(turn.phase === "finished" && !table.practice ? `#review/${source}` : `#round/${source}/${sheet.length}`);
}

const isPlaying = () =>
  session.view !== null && session.view.you.seat !== null && session.view.turn.phase !== "finished";

/** @type {Command[]} */
export const tableKeys = [
  { keys: ["H"], label: "hint", toolbar: true, when: () => may("hint"), run: askForHint },
  // Where hints are off there is no button, but the key still says why.
  { keys: ["H"], label: "hint", when: () => isPlaying() && !may("hint"), run: askForHint },
  { keys: ["V"], label: "review", when: () => canReview(session.view), run: () => review(session.view) },
];

const lessonOf = (/** @type {View} */ view) => view.table.lesson ?? 0;
const isReplay = (/** @type {View} */ view) => view.table.practice && !lessonOf(view);
/** Where the highest total wins, a learner who scored nothing has missed the lesson's point. @param {View} view */
const tookPoints = ({ sheet, you, table }) =>
  (sheet.at(-1)?.scores[you.seat ?? 0] ?? 0) > 0 !== table.rules.highest_wins;

/** @typedef {{label: string, primary?: boolean, when(view: View): boolean, run(view: View): void}[]} Buttons */

/** @type {Buttons} */
const tryAgain = [
  { label: "try-again", when: (view) => lessonOf(view) > 0, run: (view) => startLesson(lessonOf(view)) },
];
/** @type {Buttons} */
const onward = [
  {
    label: "next-lesson",
    when: (view) => lessonOf(view) > 0 && lessonOf(view) < FIRST_LESSONS,
    run: (view) => startLesson(lessonOf(view) + 1),
  },
  {
    label: "play-a-game",
    when: (view) => lessonOf(view) >= FIRST_LESSONS,
    run: () => send({ ...openRequest(lastChoice()), start: true }),
  },
];

/** For a learner who took points, or for one who did not. @param {boolean} took @param {Buttons} first @param {Buttons} then @returns {Buttons} */
function lessonButtons(took, first, then) {
  return [...first, ...then].map((each) => ({
    ...each,
    primary: first.includes(each),
    when: (view) => tookPoints(view) === took && each.when(view),
  }));
}

/** @param {"back-to-review" | "back-to-game"} label */
const wayBack = (label) => ({
  label,
  when: (/** @type {View} */ view) => isReplay(view) && Boolean(kept(label)),
  run: () => go(kept(label) ?? "/"),
});

/** For the round's result, and for the ranking. @type {Buttons} */
export const panelButtons = [
  ...lessonButtons(true, tryAgain, onward),
  ...lessonButtons(false, onward, tryAgain),
  { ...wayBack("back-to-review"), primary: true },
  wayBack("back-to-game"),
  { label: "review", when: (view) => canReview(view) && !lessonOf(view), run: review },
];
