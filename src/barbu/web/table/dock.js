// The buttons under the hand. A wide screen shows every question; a small one keeps them, and the side's boxes, in drawers.

import { openDialog } from "../core/dialogs.js";
import { button, fill, h, icon, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { checkbox, commandButtons } from "../parts/forms.js";
import { openReactions, reactionButtons } from "./reactions.js";

/** @param {Command[]} questions */
function openQuestions(questions) {
  const closingFirst = questions.map((command) => ({
    ...command,
    run(/** @type {string} */ key) {
      dialog.close();
      command.run(key);
    },
  }));
  const keep = checkbox(t("keep-questions"), prefs.showQuestions, (showQuestions) => remember({ showQuestions }));
  const dialog = openDialog(
    t("questions"),
    [h("div", { class: "questions" }, commandButtons(closingFirst)), keep.element],
    { drawer: true },
  );
}

/** @param {Command[]} commands @param {import("./side.js").Side} side @returns {Part} */
export function dockPart(commands, side) {
  const questions = commands.filter((command) => command.toolbar);
  const hint = questions.find(({ label }) => label === "hint");
  const [toolbar, reactions, tabs] = [
    h("div", { class: "toolbar", role: "group", "aria-label": t("questions") }),
    reactionButtons(),
    h("div", { class: "tabs" }),
  ];
  const element = h("div", { class: "dock" }, toolbar, reactions, tabs);
  /** @param {string} label @param {string} picture @param {() => void} run @param {Child} [mark] */
  const tab = (label, picture, run, mark) =>
    button([icon(picture), h("span", { class: "label" }, t(label)), mark], run, {
      class: "quiet",
      "data-key": `tab-${label}`,
    });
  return {
    element,
    update({ table, you }) {
      const count = side.unread();
      const people = [...table.seats, ...table.spectators].filter(({ player }) => player && player !== you.player);
      element.classList.toggle("with-questions", prefs.showQuestions);
      element.classList.toggle("in-company", people.length > 0);
      fill(toolbar, commandButtons(questions));
      fill(
        tabs,
        tab("questions", "question", () => openQuestions(questions)),
        tab("ask-scores", "chart", side.showScores),
        tab("history", "history", side.showHistory),
        !table.practice && [
          tab(
            "chat",
            "chat",
            side.showChat,
            count > 0 && [h("b", { class: "unread", "aria-hidden": "true" }, count), unseen(t("unread", { count }))],
          ),
          tab("react", "smile", openReactions),
        ],
        !prefs.showQuestions && hint?.when?.() && tab("hint", "bulb", () => hint.run(hint.keys[0])),
      );
    },
  };
}
