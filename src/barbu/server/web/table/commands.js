// The keys of a table. Answers to the queries come worded with the view, so none waits for the network.

import { say } from "../core/announcer.js";
import { closeDialogs } from "../core/dialogs.js";
import { t } from "../core/labels.js";
import { may, send, session } from "../core/session.js";
import { openTableMenu } from "./people.js";
import { openSheet } from "./sheet.js";

/** The view, for code that only runs at a table. */
export function currentView() {
  return /** @type {View} */ (session.view);
}

const inGame = () => currentView().turn.phase !== "setup";

/** @param {string} key @param {string} label @param {(view: View) => string | undefined} answer @returns {Command} */
function query(key, label, answer, when = inGame) {
  return { keys: [key], label, toolbar: true, when, run: () => say(answer(currentView()) || currentView().turn.text) };
}

/** @param {View} view */
function whoIsHere({ table: { seats, spectators } }) {
  const watching = spectators.map(({ name }) => t("watching-name", { name }));
  return `${[...seats.map(({ text }) => text), ...watching].join("; ")}.`;
}

/** @param {string} digit */
function sayCard(digit) {
  const { turn } = currentView();
  say(
    turn.trick?.[Number(digit) - 1]?.text ??
      (turn.trick?.length ? t("no-card-number", { number: digit }) : turn.on_table),
  );
}

/**
 * @param {{focusGame(): void, history: {focus(): void, read(step: number): void}, chat: {focus(): void}}} parts
 * @returns {Command[]}
 */
export function tableCommands({ focusGame, history, chat }) {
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
    query("W", "ask-winning", (view) => view.turn.winning_text),
    query("L", "ask-last-trick", (view) => view.tally?.last_trick_text),
    query("T", "ask-turn", (view) => view.turn.text, always),
    query("S", "ask-scores", (view) => view.tally?.scores),
    query("R", "ask-rules", (view) => view.round?.rules ?? view.table.summary, always),
    query("K", "ask-left", (view) => view.round?.contracts_left),
    { keys: ["Shift+S"], label: "score-sheet", toolbar: true, when: inGame, run: openSheet },
    { keys: [..."1234567"], label: "ask-card", when: inGame, run: sayCard },
    { ...query("P", "ask-players", whoIsHere, always), toolbar: false },
    { keys: ["A"], label: "recap", when: inGame, run: () => send({ type: "recap" }) },
    { keys: ["U"], label: "table-menu", when: inGame, run: openTableMenu },
    { keys: ["PageUp", ","], label: "read-back", run: () => history.read(-1) },
    { keys: ["PageDown", "."], label: "read-on", run: () => history.read(1) },
    jump("Alt+M", "go-game", focusGame),
    { ...jump("Alt+C", "go-chat", chat.focus), when: () => !currentView().table.practice },
    jump("Alt+H", "go-log", history.focus),
    {
      keys: ["F3"],
      label: "sit-or-watch",
      anywhere: true,
      when: () => !inGame(),
      run: () => send({ type: may("watch") ? "watch" : "sit" }),
    },
  ];
}
