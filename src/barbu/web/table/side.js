// The scores, the history and the chat. Where the screen has no room for them beside a game, each opens in a drawer.

import { openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { openSheet } from "./sheet.js";
import { standingsPart } from "./standings.js";
import { chatPart, historyPart } from "./talk.js";

/** @typedef {ReturnType<typeof sidePart>} Side */

/** @param {() => void} onUnread the count of unread messages has changed between updates */
export function sidePart(onUnread) {
  const [standings, history, chat] = [standingsPart(), historyPart(), chatPart()];
  let unread = 0;
  /** @type {{close(): void} | undefined} */
  let drawer;

  /** Lends a box to a drawer, unless it is in view already. @param {string} label @param {HTMLElement} box @param {Child} [more] */
  function reveal(label, box, more) {
    if (box.checkVisibility()) return;
    const place = h("div", { hidden: true });
    box.replaceWith(place);
    drawer = openDialog(t(label), [box, more], { drawer: true, onClose: () => place.replaceWith(box) });
  }

  function showChat() {
    reveal("chat", chat.element);
    unread = 0;
    onUnread();
  }

  /** @param {wire.Line[]} lines */
  function count(lines) {
    const news = lines.filter(({ kind, player }) => kind === "chat" && player !== session.view?.you.player);
    if (news.length && chat.element.isConnected && !chat.element.checkVisibility()) unread += news.length;
  }

  const stopCounting = session.received.on((message) => {
    if (message.type !== "news" || message.about === "sent") return;
    count(/** @type {wire.News} */ (message).lines);
    onUnread();
  });

  const showHistory = () => reveal("history", history.element);

  return {
    element: h("div", { class: "side" }, standings.element, history.element, chat.element),
    unread: () => unread,
    showScores: () => reveal("ask-scores", standings.element, button(t("score-sheet"), openSheet)),
    showHistory,
    showChat,
    readHistory: history.read,
    focusHistory() {
      showHistory();
      history.focus();
    },
    focusChat() {
      showChat();
      chat.focus();
    },
    /** @param {View} view @param {wire.Update} update */
    update(view, { lines }) {
      standings.update(view);
      chat.element.hidden = view.table.practice;
      count(lines);
    },
    destroy() {
      stopCounting();
      drawer?.close();
      history.destroy();
      chat.destroy();
    },
  };
}
