// The keys of a table. Answers to the queries come worded with the view, so none waits for the network.

import { communityCommands } from "../community/commands.js";
import { recorded, say } from "../core/announcer.js";
import { closeDialogs } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { may, send, session } from "../core/session.js";
import { caption } from "../parts/caption.js";
import { timeLeftInWords } from "./clock.js";
import { openTableMenu, spectatorInWords } from "./people.js";
import { openReactions } from "./reactions.js";
import { openSheet } from "./sheet.js";
import { fallenCards } from "./standings.js";

/** The view, for code that only runs at a table. */
export function currentView() {
  return /** @type {View} */ (session.view);
}

const inGame = () => currentView().turn.phase !== "setup";
const inDomino = () => Boolean(currentView().turn.board);
const inTricks = () => inGame() && !inDomino();
const hasCalls = () => Boolean(currentView().round?.calls.length);

/** @param {string} key @param {string} label @param {(view: View) => string | undefined} answer @returns {Command} */
function query(key, label, answer, when = inGame) {
  return { keys: [key], label, toolbar: true, when, run: () => say(answer(currentView()) || currentView().turn.text) };
}

/** @param {View} view */
function whoIsHere({ table: { seats, spectators } }) {
  const watching = spectators.map(spectatorInWords);
  return `${[...seats.map(({ text }) => text), ...watching].join("; ")}.`;
}

/** The answer that K gave last, counted from the player's own contracts; -1 once something else has been asked or dealt. */
let leftGiven = -1;
let toldOfOthers = false;
recorded.on(({ kind }) => {
  if (["answer", "turn", "deal", "contract", "recap"].includes(kind)) leftGiven = -1;
});

function sayContractsLeft() {
  const { round, turn } = currentView();
  if (!round) return say(turn.text);
  const answers = [round.contracts_left, ...round.others_left];
  const next = (leftGiven + 1) % answers.length;
  const tip = !toldOfOthers && answers.length > 1;
  say(tip ? `${answers[next]} ${t("again-for-others")}` : answers[next]);
  toldOfOthers ||= tip;
  leftGiven = next;
}

function sayFallen() {
  const view = currentView();
  const text = view.tally?.fallen_text ?? view.turn.text;
  const cards = fallenCards(view);
  say(text);
  if (cards) caption("answer", text, [cards, h("small", {}, text)]);
}

/** @param {string} digit */
function sayCard(digit) {
  const { turn } = currentView();
  say(
    turn.trick?.[Number(digit) - 1]?.text ??
      (turn.trick?.length ? t("no-card-number", { number: digit }) : turn.on_table),
  );
}

/** @param {string} digit */
const sayRow = (digit) => say(currentView().turn.board?.rows[Number(digit) - 1].text ?? "");

/** @param {() => void} focusGame @param {import("./side.js").Side} side @returns {Command[]} */
export function tableCommands(focusGame, side) {
  /** @param {string} key @param {string} label @param {() => void} focus */
  const jump = (key, label, focus) => ({
    keys: [key],
    label,
    anywhere: true,
    run() {
      closeDialogs();
      focus();
    },
  });
  const always = () => true;
  return [
    query("C", "ask-table", (view) => view.turn.on_table),
    query("W", "ask-winning", (view) => view.turn.winning_text, inTricks),
    query("W", "ask-held", (view) => view.turn.winning_text, inDomino),
    query("L", "ask-last-trick", (view) => view.tally?.last_trick_text, inTricks),
    query("L", "ask-last-turns", (view) => view.tally?.last_trick_text, inDomino),
    query("B", "ask-calls", (view) => view.round?.calls_text, hasCalls),
    {
      ...query(
        "B",
        "ask-calls",
        (view) => view.round?.calls_text,
        () => inGame() && !hasCalls(),
      ),
      toolbar: false,
    },
    query("T", "ask-turn", (view) => `${view.turn.text} ${timeLeftInWords()}`.trim(), always),
    query("S", "ask-scores", (view) => view.tally?.scores),
    query("R", "ask-rules", (view) => view.round?.rules ?? view.table.summary, always),
    { keys: ["K"], label: "ask-left", toolbar: true, when: inGame, run: sayContractsLeft },
    { keys: ["F"], label: "ask-fallen", toolbar: true, when: inTricks, run: sayFallen },
    query("F", "ask-fitting", (view) => view.tally?.fallen_text, inDomino),
    query("O", "ask-options", ({ table }) => [table.summary, ...table.rules.differences].join(" "), always),
    { keys: ["Shift+S"], label: "score-sheet", toolbar: true, when: inGame, run: openSheet },
    { keys: [..."1234567"], label: "ask-card", when: inTricks, run: sayCard },
    { keys: [..."1234"], label: "ask-row", when: inDomino, run: sayRow },
    { ...query("P", "ask-players", whoIsHere, always), toolbar: false },
    { keys: ["A"], label: "recap", when: inGame, run: () => send({ type: "recap" }) },
    { keys: ["U"], label: "table-menu", when: inGame, run: openTableMenu },
    { keys: ["E"], label: "react", when: () => !currentView().table.practice, run: openReactions },
    ...communityCommands,
    { keys: ["PageUp", ","], label: "read-back", run: () => side.readHistory(-1) },
    { keys: ["PageDown", "."], label: "read-on", run: () => side.readHistory(1) },
    jump("Alt+M", "go-game", focusGame),
    { ...jump("Alt+C", "go-chat", side.focusChat), when: () => !currentView().table.practice },
    jump("Alt+H", "go-log", side.focusHistory),
    {
      keys: ["F3"],
      label: "sit-or-watch",
      anywhere: true,
      when: () => !inGame(),
      run: () => send({ type: may("watch") ? "watch" : "sit" }),
    },
  ];
}
