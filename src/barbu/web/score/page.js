// A score sheet for real cards. `#score` begins one, and `#score/ID` is one: its keeper's to change, and others' to read.

import { focusMoved, say } from "../core/announcer.js";
import { Refusal } from "../core/connection.js";
import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { rescueFocus, retitle } from "../core/router.js";
import { followingScreen } from "./following.js";
import { keepingScreen } from "./keeping.js";
import { holdPlans } from "./plans.js";
import { startPage } from "./start.js";
import { read } from "./storage.js";
import { answerTo, mayPass, save, takeFromServer } from "./sync.js";

const POLL_MS = 3000;

/** A chat app may add to the link, or change its case. @returns {Page} */
export function scorePage(named = "") {
  holdPlans();
  return named ? sheetPage(named.slice(0, 16).toUpperCase()) : startPage();
}

/** @param {string} id @returns {Page} */
function sheetPage(id) {
  const element = h("div");
  /** @type {ReturnType<typeof keepingScreen> | null} */
  let screen = null;
  let [timer, isOpen] = [0, true];

  /** @param {string} text */
  function showInstead(text) {
    screen?.destroy();
    screen = null;
    const back = h("a", { href: "/#score", class: "button" }, t("keep-score"));
    element.replaceChildren(
      h("div", { class: "door box" }, h("h1", { tabindex: -1 }, t("score-sheet")), h("p", {}, text), back),
    );
  }

  /** @param {string} reason */
  function gone(reason) {
    if (!isOpen) return;
    isOpen = false;
    showInstead(reason);
    rescueFocus();
    say(reason, "table");
  }

  /** @param {NonNullable<typeof screen>} next */
  function show(next) {
    screen = next;
    element.replaceChildren(next.element);
    retitle();
    rescueFocus();
    focusMoved();
    next.greet();
  }

  /** Gives the reason if there is no such sheet. */
  async function fetchSheet() {
    const reply = await answerTo({ type: "get-sheet", sheet: id });
    if (!isOpen) return "";
    if (reply instanceof Refusal) {
      if (!mayPass(reply)) return reply.message;
      showInstead(reply.message);
      rescueFocus();
      return "";
    }
    if (reply.mine && !read(id)) takeFromServer(reply);
    const kept = read(id);
    show(kept ? keepingScreen(kept, gone) : followingScreen(id, reply));
    return "";
  }

  async function poll() {
    const reason = await (screen ? !document.hidden && screen.poll() : fetchSheet());
    if (reason) gone(reason);
    if (isOpen) timer = setTimeout(poll, POLL_MS);
  }

  const kept = read(id);
  showInstead(t("loading"));
  queueMicrotask(() => {
    if (!/^[A-Z\d]{16}$/.test(id)) return gone(t("error-no-such-sheet"));
    if (kept) show(keepingScreen(kept, gone));
    save(id);
    poll();
  });
  return {
    element,
    help: "help-keeping",
    focus: () => (screen ?? element.querySelector("h1"))?.focus(),
    get title() {
      return screen?.title ?? t("score-sheet");
    },
    get commands() {
      return screen?.commands;
    },
    destroy() {
      isOpen = false;
      clearTimeout(timer);
      screen?.destroy();
    },
  };
}
