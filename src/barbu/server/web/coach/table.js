// The coach at a table: the hint, the guide's words, and the ways on from a finished round.

import { say } from "../core/announcer.js";
import { fill, h } from "../core/dom.js";
import { Signal } from "../core/events.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { go } from "../core/router.js";
import { may, send, session } from "../core/session.js";

export const LESSONS = 3;
const SLOW_HINT_MS = 700;

/** The addresses from which the player went to a practice deal. */
export const cameFrom = { review: "", game: "" };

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

/** Shows the hint, and what the guide has said since the player's last move. @param {{suggest(move: Suggestion): void}} game @returns {Part} */
export function notePart({ suggest }) {
  const element = h("div", { class: "coach-note", hidden: true });
  /** @type {string[]} */
  let guidance = [];
  /** @type {Message | null} */
  let hint = null;

  function draw() {
    const texts = hint ? [hint.text] : guidance;
    fill(
      element,
      texts.map((text) => h("p", {}, text)),
    );
    element.hidden = !texts.length;
  }

  return {
    element,
    destroy: advised.on((advice) => {
      hint = advice;
      draw();
      if (advice?.options) suggest(advice.options[0]);
      if (advice) say(advice.text, "hint");
    }),
    update({ turn, you }, update) {
      if (hint?.step !== turn.step) hint = null;
      for (const { kind, seat, text } of update?.lines ?? []) {
        if (seat === you.seat && (kind === "card" || kind === "contract")) guidance = [];
        if (kind !== "guide") continue;
        guidance = turn.phase === "finished" ? [text] : [...guidance.filter((said) => said !== text), text].slice(-2);
      }
      draw();
    },
  };
}

/** @param {number} lesson */
export function startLesson(lesson) {
  return send({ type: "start-lesson", lesson, pace: prefs.pace ?? undefined });
}

/** @param {View | null} view */
const canReview = (view) => view !== null && view.you.seat !== null && view.sheet.length > 0;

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

/** @type {typeof import("../core/extensions.js").extensions.panelButtons} */
export const panelButtons = [
  {
    label: "next-lesson",
    primary: true,
    when: (view) => lessonOf(view) > 0 && lessonOf(view) < LESSONS,
    run: (view) => startLesson(lessonOf(view) + 1),
  },
  {
    label: "play-a-game",
    primary: true,
    when: (view) => lessonOf(view) === LESSONS,
    run: () => send({ type: "open", bots: 3, start: true, options: { pace: prefs.pace ?? undefined } }),
  },
  { label: "try-again", when: (view) => lessonOf(view) > 0, run: (view) => startLesson(lessonOf(view)) },
  {
    label: "back-to-review",
    primary: true,
    when: (view) => isReplay(view) && cameFrom.review !== "",
    run: () => go(cameFrom.review),
  },
  { label: "back-to-game", when: (view) => isReplay(view) && cameFrom.game !== "", run: () => go(cameFrom.game) },
  { label: "review", when: (view) => canReview(view) && !lessonOf(view), run: review },
];
