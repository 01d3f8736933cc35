// Somebody else's sheet, which can be read and not changed.

import { Refusal } from "../core/connection.js";
import { fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { boardPart, tellNews } from "./board.js";
import { sheetOf } from "./scoring.js";
import { answerTo, mayPass } from "./sync.js";
import { changes, turn, warnings } from "./words.js";

/** @param {string} id @param {Message} first the server's copy */
export function followingScreen(id, first) {
  let [version, sheet] = [first.version, sheetOf(first.content, first.plan)];
  const [progress, notices] = [
    h("h2", { class: "box turn-heading", tabindex: -1 }),
    h("div", { class: "stack notices-of-sheet" }),
  ];
  const status = h("small", { class: "muted where-saved" }, t("pad-following"));
  const board = boardPart(id, () => sheet, null);

  function draw() {
    setText(progress, turn(sheet));
    fill(
      notices,
      warnings(sheet).map((text) => h("p", { class: "box notice" }, text)),
    );
    board.update();
  }

  /** Gives the reason if the sheet is gone. */
  async function poll() {
    const reply = await answerTo({ type: "get-sheet", sheet: id, version });
    setText(status, t(reply instanceof Refusal ? "offline" : "pad-following"));
    if (reply instanceof Refusal && reply.code === "sheet-behind") {
      version = 0;
      return "";
    }
    if (reply instanceof Refusal) return mayPass(reply) ? "" : reply.message;
    if (reply.type !== "saved-sheet") return "";
    const was = sheet;
    [version, sheet] = [reply.version, sheetOf(reply.content, reply.plan)];
    draw();
    tellNews(sheet, changes(was, sheet));
    return "";
  }

  draw();
  const head = h("div", { class: "box-head" }, h("div", {}, h("h1", { dir: "auto" }, sheet.plan.title), status));
  return {
    element: h(
      "div",
      { class: "scorepad game-area" },
      head,
      notices,
      h("div", { class: "entry" }, progress),
      board.standings,
      board.rest,
    ),
    title: sheet.plan.title,
    commands: board.commands,
    focus: () => progress.focus(),
    greet: () => tellNews(sheet, []),
    poll,
    destroy() {},
  };
}
