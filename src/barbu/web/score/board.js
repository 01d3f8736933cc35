// The part of a sheet's screen that its keeper and its followers both see, and the keys that read it out.

import { announce, say } from "../core/announcer.js";
import { button, fill, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { actionButtons } from "./actions.js";
import { isOver } from "./scoring.js";
import { roundsTable, standingsTable, totalsChart } from "./tables.js";
import { debts, explanation, leftToPlay, roundLine, standings, turn, warnings } from "./words.js";

/** @param {Sheet} sheet @param {string[]} lines what has just happened @param {string} [kind] */
export function tellNews(sheet, lines, kind = "result") {
  if (lines.length) announce({ kind, text: lines.join(" ") });
  announce({ kind: "totals", text: [...warnings(sheet), standings(sheet), turn(sheet)].join(" ") });
}

/** @param {string} id @param {() => Sheet} current @param {((index: number) => void) | null} correct null for a follower */
export function boardPart(id, current, correct) {
  const [scores, rounds, chart, left] = [h("div"), h("div"), h("div"), h("div", { class: "stack" })];
  const actions = h("div", { class: "buttons" });
  const lastRound = (/** @type {Sheet} */ sheet, last = sheet.rows.length - 1) =>
    last < 0 ? [t("sheet-empty")] : [roundLine(sheet, last), ...explanation(sheet, sheet.rows[last])];
  /** @type {[key: string, label: string, answer: (sheet: Sheet) => string[]][]} */
  const questions = [
    ["S", "pad-do-standings", (sheet) => [standings(sheet)]],
    ["T", "ask-turn", (sheet) => [turn(sheet), ...(isOver(sheet) ? [] : debts(sheet))]],
    ["K", "ask-left", leftToPlay],
    ["L", "last-round", lastRound],
  ];
  /** @type {Command[]} */
  const commands = questions.map(([key, label, answer]) => ({
    keys: [key],
    label,
    run: () => say(answer(current()).join(" ")),
  }));
  const hear = button(t("score-hear"), () => commands[0].run(""), { class: "small", "data-repeats": true });
  const hint = h("small", { class: "muted hint" }, correct && t("score-correct-hint"));
  const leftBox = h("section", { class: "box stack left" }, h("h2", {}, t("ask-left")), left);
  return {
    commands,
    standings: h(
      "section",
      { class: "box stack standing" },
      h("div", { class: "box-head" }, h("h2", {}, t("pad-do-standings")), hear),
      scores,
      chart,
    ),
    rest: [
      h("section", { class: "box stack rounds" }, h("h2", {}, t("score-sheet")), hint, rounds),
      leftBox,
      h("section", { class: "box stack sharing" }, h("h2", {}, t("pad-do-more")), actions),
    ],
    update() {
      const sheet = current();
      [hint.hidden, leftBox.hidden] = [!correct || !sheet.rows.length, isOver(sheet)];
      fill(scores, standingsTable(sheet));
      fill(rounds, roundsTable(sheet, correct));
      fill(chart, totalsChart(sheet));
      fill(
        left,
        leftToPlay(sheet).map((text) => h("p", {}, text)),
      );
      fill(actions, actionButtons(id, current, correct !== null));
    },
  };
}
