// What can be done with a whole sheet: take it away, share it, rename its players, and delete it.

import { openPage } from "../community/pages.js";
import { say } from "../core/announcer.js";
import { confirmed, openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { t } from "../core/labels.js";
import { go } from "../core/router.js";
import { refuse, send, session } from "../core/session.js";
import { copyFrom, field, linkField } from "../parts/forms.js";
import { shareUrl } from "../table/invite.js";
import { cleanName, problemOfNames } from "./checks.js";
import { asCsv } from "./csv.js";
import { rename } from "./editing.js";
import { read, remove } from "./storage.js";
import { asMessage, listing } from "./words.js";

/** @param {string} id @param {Sheet} sheet */
function download(id, sheet) {
  saveFile(`barbu-${id.slice(0, 6)}.csv`, asCsv(sheet), "text/csv");
}

/** @param {string} _ @param {Sheet} sheet */
function openAsText(_, sheet) {
  const text = h("textarea", { readonly: true, rows: 10 }, asMessage(sheet));
  const copy = async () => say(t((await copyFrom(text)) ? "score-copied" : "score-copy-by-hand"));
  openDialog(t("pad-do-text"), [
    button(t("copy"), copy, { class: "primary", autofocus: true }),
    field(t("score-sheet"), text),
  ]);
}

/** @param {string} id */
function openLink(id) {
  const link = `${shareUrl()}/#score/${id}`;
  const isUnshared = session.me?.owner && !session.me.share_url;
  const isLocal = read(id)?.saved === null;
  openDialog(t("pad-do-link"), [
    h("p", {}, t(isLocal ? "score-link-later" : isUnshared ? "unshared" : "score-link-about")),
    !isLocal &&
      !isUnshared &&
      h("img", { src: `/_/qr?${new URLSearchParams({ link })}`, alt: t("qr-code"), width: 160, height: 160 }),
    linkField(t("sheet-link"), link),
  ]);
}

/** @param {string} id @param {Sheet} sheet */
function openNames(id, { names }) {
  const inputs = names.map((value, seat) => h("input", { type: "text", value, dir: "auto", autofocus: seat === 0 }));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = inputs.map(({ value }) => cleanName(value));
    if (problemOfNames(typed)) return refuse(problemOfNames(typed));
    // A name that was left alone may have been changed on another device meanwhile.
    const now = typed.map((name, seat) => (name === names[seat] ? (read(id)?.content.names[seat] ?? name) : name));
    dialog.close();
    rename(id, now);
    say(t("pad-names-are", { names: listing(now) }));
  }
  const fields = inputs.map((input, seat) => field(t("pad-player", { number: seat + 1 }), input));
  const dialog = openDialog(
    t("pad-do-names"),
    h("form", { class: "stack", onsubmit }, fields, h("button", { class: "primary" }, t("save"))),
  );
}

/** @param {string} id */
async function erase(id) {
  if (!(await confirmed(t("pad-do-delete"), t("pad-delete-warning")))) return;
  const { saved, refusal } = read(id) ?? {};
  if (saved && !refusal && !(await send({ type: "delete-sheet", sheet: id, version: saved.version }))) return;
  go("/#score");
  remove(id);
  say(t("pad-deleted"));
}

/** @param {string} id @param {() => Sheet} current @param {boolean} isKeeper */
export function actionButtons(id, current, isKeeper) {
  /** @param {string} label @param {(id: string, sheet: Sheet) => unknown} run */
  const action = (label, run) => button(t(label), () => run(id, current()), { "data-key": label });
  const hasClubs = isKeeper && session.me?.community && !session.me.owner;
  return [
    action("pad-do-link", openLink),
    action("pad-do-text", openAsText),
    action("pad-do-csv", download),
    action("score-print", () => print()),
    hasClubs && action("pad-do-club", () => openPage({ type: "get-sheet-club", sheet: id })),
    isKeeper && [action("pad-do-names", openNames), action("pad-do-delete", erase)],
    h("a", { href: "/#score", class: "button", "data-key": "all" }, t(isKeeper ? "score-all" : "keep-score")),
  ];
}
