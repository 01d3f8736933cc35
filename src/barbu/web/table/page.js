// The table's screen: the set-up or the game, beside the scores, the history and the chat.

import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefsChanged } from "../core/prefs.js";
import { session } from "../core/session.js";
import { tableCommands } from "./commands.js";
import { gameArea } from "./game.js";
import { noticesPart } from "./people.js";
import { setupArea } from "./setup.js";
import { sidePart } from "./side.js";

/** An update with no news, to draw a view again. @param {View} view @returns {wire.Update} */
const quiet = ({ seq }) => ({ type: "update", seq, lines: [], view: {} });

/** @param {string} code @returns {Page} */
export function tablePage(code) {
  const title = t("table-named", { code });
  const [notices, side] = [noticesPart(), sidePart(redrawGame)];
  const focusGame = () => {
    area.focus();
    area.element.scrollIntoView({ block: "nearest" });
  };
  const shared = tableCommands(focusGame, side);
  const create = (/** @type {boolean} */ setup) => (setup ? setupArea() : gameArea(shared, side));
  const first = /** @type {View} */ (session.view);
  let inSetup = first.turn.phase === "setup";
  let area = create(inSetup);
  const element = h(
    "div",
    { class: "table-page" },
    h("div", { class: "table-main" }, h("h1", { class: "unseen" }, title), notices.element, area.element),
    side.element,
  );

  function redrawGame() {
    // On the way from one table to another, the view is already the next one's.
    if (session.view?.table.code === code && !inSetup) area.update(session.view, quiet(session.view));
  }

  /** @param {View} view @param {wire.Update} update */
  function update(view, update) {
    if (inSetup !== (view.turn.phase === "setup")) {
      inSetup = !inSetup;
      const old = area;
      area = create(inSetup);
      old.destroy?.();
      old.element.replaceWith(area.element);
      scrollTo(0, 0);
    }
    element.classList.toggle("in-game", !inSetup);
    side.update(view, update);
    area.update(view, update);
    notices.update(view);
  }

  update(first, { ...quiet(first), view: { turn: first.turn }, whole: true });
  const forgetPrefs = prefsChanged.on(redrawGame);
  return {
    element,
    title,
    update,
    focus: () => area.focus(),
    get commands() {
      return [...area.commands, ...shared];
    },
    destroy() {
      forgetPrefs();
      for (const part of [area, notices, side]) part.destroy?.();
    },
  };
}
