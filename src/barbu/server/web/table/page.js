// The table's screen: the set-up or the game, beside the scores, the history and the chat.

import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { tableCommands } from "./commands.js";
import { gameArea } from "./game.js";
import { noticesPart } from "./people.js";
import { setupArea } from "./setup.js";
import { standingsPart } from "./standings.js";
import { chatPart, historyPart } from "./talk.js";

/** @param {string} code @returns {Page} */
export function tablePage(code) {
  const title = t("table-named", { code });
  const [notices, standings, history, chat] = [noticesPart(), standingsPart(), historyPart(), chatPart()];
  const focusGame = () => {
    area.focus();
    area.element.scrollIntoView({ block: "nearest" });
  };
  const shared = tableCommands({ focusGame, history, chat });
  const create = (/** @type {boolean} */ setup) => (setup ? setupArea() : gameArea(shared));
  const first = /** @type {View} */ (session.view);
  let inSetup = first.turn.phase === "setup";
  let area = create(inSetup);
  const element = h(
    "div",
    { class: "table-page" },
    h("div", { class: "table-main" }, h("h1", { class: "unseen" }, title), notices.element, area.element),
    h("div", { class: "side" }, standings.element, history.element, chat.element),
  );

  /** @param {View} view @param {Update} update */
  function update(view, update) {
    if (inSetup !== (view.turn.phase === "setup")) {
      inSetup = !inSetup;
      const old = area;
      area = create(inSetup);
      old.destroy?.();
      old.element.replaceWith(area.element);
      scrollTo(0, 0);
    }
    area.update(view, update);
    notices.update(view);
    standings.update(view);
    chat.element.hidden = view.table.practice;
  }

  update(first, { type: "update", seq: first.seq, lines: [], view: { turn: first.turn }, whole: true });
  return {
    element,
    title,
    update,
    focus: () => area.focus(),
    get commands() {
      return [...area.commands, ...shared];
    },
    destroy() {
      for (const part of [area, notices, history, chat]) part.destroy?.();
    },
  };
}
