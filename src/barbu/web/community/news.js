// News from beyond the table: said, sounded and shown. An invitation stays at hand until it is answered.

import { announce, say } from "../core/announcer.js";
import { closeDialogs, openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { Signal } from "../core/events.js";
import { hasKeyboard } from "../core/keys.js";
import { t } from "../core/labels.js";
import { go } from "../core/router.js";
import { connection, session } from "../core/session.js";
import { playSound } from "../core/sounds.js";
import { caption, closeCaption } from "../parts/caption.js";

/** The latest one. @type {{text: string, code: string} | null} */
export let invitation = null;
/** @type {Signal<void>} */
export const invitationChanged = new Signal();

/** @param {typeof invitation} next */
export function setInvitation(next) {
  invitation = next;
  invitationChanged.emit();
}

/** @param {string} code */
export function goToTable(code) {
  if (code === invitation?.code) setInvitation(null);
  closeCaption();
  closeDialogs();
  go(`/t/${code}`);
}

/** @type {Command} */
export const acceptCommand = {
  keys: ["F8"],
  label: "accept-invitation",
  anywhere: true,
  when: () => Boolean(session.me?.community),
  run: () => (invitation ? goToTable(invitation.code) : say(t("no-invitation"))),
};

/** @param {string} text */
const withKey = (text) => (hasKeyboard() ? `${text} ${t("key-to-join")}` : text);

/** @param {wire.News} news */
function tell({ about, lines, button: answer, message }) {
  const code = answer?.request.type === "join" && String(answer.request.code);
  for (const line of lines) {
    if (code && about === "game-found" && document.querySelector(".page-queue")) {
      playSound(line.kind);
      return goToTable(code);
    }
    announce(code ? { ...line, text: withKey(line.text) } : line);
    if (about !== "sent") playSound(line.private ? "private" : line.kind);
    if (code) setInvitation({ text: line.text, code });
    // A table shows it among its notices, and the home page in a list.
    if (code && !session.view) {
      const join = button(t("join"), () => goToTable(code), { class: "gold small", tabindex: -1 });
      caption("people", line.text, [line.text, " ", join]);
    }
  }
  // Elsewhere it is shown only for a moment, so it goes on waiting.
  if (message && session.view && !document.hidden) connection.request({ type: "mark-read", message }).catch(() => {});
}

let toldTo = "";

/** Says what waits for the player, once. @param {wire.Page} home */
export function noteWaiting({ summary, sections }) {
  const rows = sections.find(({ key }) => key === "waiting")?.rows ?? [];
  const invited = rows.find(({ buttons }) => buttons?.some(({ request }) => request.type === "decline-invitation"));
  if (toldTo === session.me?.player) return;
  toldTo = session.me?.player ?? "";
  setInvitation(
    invited && !location.pathname.endsWith(invited.key) ? { text: `${invited.title}.`, code: invited.key } : null,
  );
  if (summary)
    announce({
      kind: document.querySelector(".home") ? "table" : "people",
      text: invitation ? withKey(summary) : summary,
    });
}

/** @param {string} question @param {wire.Button[]} choices @returns {Promise<Message | null>} */
function askWhich(question, choices) {
  return new Promise((resolve) => {
    const answers = choices.map(({ label, request }) =>
      button(h("bdi", {}, label), () => {
        resolve(/** @type {Message} */ (request));
        dialog.close();
      }),
    );
    const dialog = openDialog(question, h("div", { class: "stack" }, answers), { onClose: () => resolve(null) });
  });
}

export function listenForNews() {
  session.askWhich = askWhich;
  session.received.on((message) => message.type === "news" && tell(/** @type {wire.News} */ (message)));
  session.welcomed.on(({ community, player }) => {
    // The home page asks for itself.
    if (community && player !== toldTo && !document.querySelector(".home"))
      connection.request({ type: "get-home" }).then(
        (home) => noteWaiting(/** @type {wire.Page} */ (home)),
        () => {},
      );
  });
}
