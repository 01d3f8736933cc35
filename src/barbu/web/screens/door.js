// What a table's link shows until the player is in: a request for a name, or the reason for a refusal.

import { homePart } from "../community/pages.js";
import { say } from "../core/announcer.js";
import { Refusal } from "../core/connection.js";
import { button, fill, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { rescueFocus } from "../core/router.js";
import { connection, session } from "../core/session.js";
import { introductionForm } from "./name.js";

/** @param {string} code @returns {Page} */
export function doorPage(code) {
  const title = t("table-named", { code });
  const heading = h("h1", { tabindex: -1 }, title);
  const body = h("div", { class: "stack" }, h("p", {}, t("joining")));
  const element = h("div", { class: "door box" }, icon("emblem", "emblem"), heading, body);
  const watch = new URLSearchParams(location.search).has("watch");
  let gone = false;
  let stopWaiting = () => {};

  async function isKnownHere() {
    if (prefs.named || prefs.lastTable === code) return true;
    const { mine } = await connection.request({ type: "get-lobby" });
    return mine.some((/** @type {wire.LobbyEntry} */ entry) => entry.code === code);
  }

  async function enter() {
    stopWaiting();
    try {
      const known = await isKnownHere();
      if (gone) return;
      if (known) return await connection.request({ type: "join", code, watch });
      const form = introductionForm(t("join"), enter);
      fill(body, h("p", {}, t("name-why")), form.element);
      form.input.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (gone) return;
      if (error.code === "members-only") return askToSignIn();
      if (error.code === "offline") stopWaiting = session.online.on((online) => online && enter());
      const ways = [button(t("try-again"), enter), h("a", { href: "/", class: "button primary" }, t("back-home"))];
      fill(body, h("p", {}, error.message), h("div", { class: "buttons" }, ways));
      rescueFocus();
      say(error.message, "table");
    }
  }

  function askToSignIn() {
    const ways = homePart("");
    const stopListening = session.welcomed.on(({ account }) => {
      if (!account) return;
      // Entering would close the dialog that shows a new account's recovery code.
      if (!document.querySelector("dialog")) return enter();
      stopWaiting();
      fill(body, button(t("join"), enter, { class: "primary" }));
    });
    stopWaiting = () => {
      stopListening();
      ways.destroy();
    };
    fill(body, ways.urgent);
  }

  enter();
  return {
    element,
    title,
    focus: () => heading.focus(),
    destroy() {
      gone = true;
      stopWaiting();
    },
  };
}
