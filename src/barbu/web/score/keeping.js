// The keeper's screen: the next round's form above the standings.

import { announce, focusMoved, say } from "../core/announcer.js";
import { button, fill, h, setText } from "../core/dom.js";
import { keyName } from "../core/keys.js";
import { t } from "../core/labels.js";
import { go, rescueFocus } from "../core/router.js";
import { session } from "../core/session.js";
import { playSound } from "../core/sounds.js";
import { boardPart, tellNews } from "./board.js";
import { draftOf, keepDraft, stepToUndo, undo } from "./editing.js";
import { roundForm } from "./form.js";
import { same } from "./same.js";
import { isOver, sheetOf } from "./scoring.js";
import { add, changedElsewhere, isUnsaved, read, remove, sheetChanged, survivesReload } from "./storage.js";
import { refresh, save, settleConflict } from "./sync.js";
import { changes, turn, warnings } from "./words.js";

/** @param {Kept} kept */
function whereSaved(kept) {
  if (!isUnsaved(kept)) return t("score-on-server");
  return t(survivesReload(kept.id) ? "score-on-device" : "score-in-memory");
}

/** @param {Kept} kept */
const conflictLines = ({ conflict }) => (conflict ? [t("pad-conflict-title"), ...conflict.texts] : []);

/** @param {Kept} kept */
function conflictNotice({ id, content, plan, conflict }) {
  /** @param {"mine" | "theirs" | "both"} kept */
  async function keep(kept) {
    if (kept === "both") save(add(read(id)?.content ?? content, plan));
    await settleConflict(id, kept === "mine" ? kept : "theirs");
    if (!read(id)?.conflict) say(t(`pad-kept-${kept}`));
  }
  const answers = /** @type {const} */ (["mine", "theirs", "both"]).map((each) =>
    button(t(`pad-keep-${each}`), () => keep(each), { "data-key": each }),
  );
  return h(
    "section",
    { class: "box stack notice" },
    h("h2", {}, t("pad-conflict-title")),
    conflict?.texts.map((text) => h("p", {}, text)),
    h("div", { class: "buttons" }, answers),
  );
}

/** @param {Kept} kept */
function refusalNotice({ id, content, plan, refusal }) {
  const copy = () => {
    go(`/#score/${add(read(id)?.content ?? content, plan)}`);
    remove(id);
  };
  return h(
    "div",
    { class: "box stack notice" },
    h("p", {}, t("pad-refused", { reason: refusal })),
    h("div", {}, button(t("score-as-new"), copy)),
  );
}

/** @param {Kept} first @param {(reason: string) => void} gone */
export function keepingScreen(first, gone) {
  const { id } = first;
  let [kept, sheet] = [first, sheetOf(first.content, first.plan)];
  /** @type {ReturnType<typeof roundForm> | null} */
  let form = null;
  /** What the form was built for. @type {unknown} */
  let formKey;
  const [title, status] = [h("h1", { dir: "auto" }), h("small", { class: "muted where-saved" })];
  const [notices, entry] = [h("div", { class: "stack notices-of-sheet" }), h("div", { class: "entry" })];
  const verdict = h("h2", { class: "box turn-heading", tabindex: -1 });
  const board = boardPart(id, () => sheet, correct);
  const undoing = button(t("pad-do-undo"), undoStep, { class: "small", "aria-keyshortcuts": "U" });
  const focus = () => (form ?? verdict).focus();

  /** @param {Sheet} was */
  function entered(was) {
    focus();
    focusMoved();
    tellNews(sheet, changes(was, sheet));
  }

  /** @param {number} index */
  function correct(index) {
    const { round } = sheet.rows[index];
    formKey = null;
    keepDraft(id, index, draftOf(round, round));
    focus();
    focusMoved();
    announce({ kind: "table", text: `${entry.querySelector("h2")?.textContent} ${sheet.rows[index].contract.name}.` });
  }

  function undoStep() {
    if (!stepToUndo(kept)) return say(t("pad-nothing-to-undo"));
    const was = sheet;
    undo(id);
    focus();
    focusMoved();
    tellNews(sheet, changes(was, sheet), "answer");
  }

  function drawForm() {
    const { length } = sheet.rows;
    const index = Math.min(kept.editing ?? length, length);
    const key = [index, sheet.names, sheet.plan.lang];
    if (same(key, formKey)) return form?.update(sheet);
    formKey = key;
    form = index === length && isOver(sheet) ? null : roundForm(kept, sheet, index, entered);
    entry.replaceChildren(form?.element ?? verdict);
  }

  function draw() {
    const was = kept;
    kept = read(id) ?? kept;
    const isNew = !same([was.content, was.plan.lang], [kept.content, kept.plan.lang]);
    if (isNew) sheet = sheetOf(kept.content, kept.plan);
    if (isNew) board.update();
    setText(title, sheet.plan.title);
    setText(status, whereSaved(kept));
    setText(verdict, turn(sheet));
    undoing.hidden = !stepToUndo(kept);
    fill(
      notices,
      kept.conflict && conflictNotice(kept),
      kept.refusal && refusalNotice(kept),
      warnings(sheet).map((text) => h("p", { class: "box notice" }, text)),
    );
    drawForm();
    if (kept.conflict && !same(kept.conflict.texts, was.conflict?.texts)) warn(...conflictLines(kept));
    if (kept.refusal && kept.refusal !== was.refusal) warn(t("pad-refused", { reason: kept.refusal }));
  }

  /** @param {string[]} lines */
  function warn(...lines) {
    playSound("warning");
    announce({ kind: "table", text: lines.join(" ") });
    notices.scrollIntoView({ block: "nearest" });
  }

  /** @type {Command[]} */
  const commands = [...board.commands, { keys: ["U"], label: "pad-do-undo", run: undoStep }];
  /** A count has no use for letters, so the keys work in its field too. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const command = commands.find(({ keys }) => keys.includes(keyName(event)));
    if (!command || !(event.target instanceof Element) || !event.target.closest(".counts")) return;
    event.preventDefault();
    if (!event.repeat) command.run("");
  }

  const subscriptions = [
    sheetChanged.on((changed) => {
      if (changed !== id) return;
      if (!read(id)) return gone(t("pad-deleted"));
      draw();
      queueMicrotask(rescueFocus);
    }),
    changedElsewhere.on((was) => {
      if (was.id === id)
        tellNews(sheet, [t("pad-elsewhere"), ...changes(sheetOf(was.content, kept.plan), sheet)], "people");
    }),
    session.welcomed.on(board.update),
  ];
  board.update();
  draw();
  const head = h("div", { class: "box-head" }, h("div", {}, title, status), undoing);
  return {
    element: h("div", { class: "scorepad game-area", onkeydown }, head, notices, entry, board.standings, board.rest),
    title: sheet.plan.title,
    commands,
    focus,
    greet: () =>
      announce({
        kind: "table",
        text: [...conflictLines(kept), turn(sheet)].join(" "),
      }),
    poll: () => refresh(id),
    destroy() {
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
