// The path says which table the player is at (/t/CODE); the fragment may name another screen (#rules).

import { focusMoved, speak } from "./announcer.js";
import { focusIsLost } from "./dom.js";
import { Signal } from "./events.js";
import { t } from "./labels.js";
import { session, stepAway } from "./session.js";

const NO_READING = "#play";

/** @type {Map<string, (...parts: string[]) => Page>} */
const routes = new Map();
/** @type {Page | null} */
let page = null;
let shown = "";

/** @type {Signal<Page>} */
export const navigated = new Signal();

/** `#name/a/b` will show `create("a", "b")`. @param {string} name @param {(...parts: string[]) => Page} create */
export function addRoute(name, create) {
  routes.set(name, create);
}

export function currentPage() {
  return page;
}

/** @param {string} url @param {{replace?: boolean}} [options] */
export function go(url, { replace = false } = {}) {
  if (new URL(url, location.href).href !== location.href)
    history[replace ? "replaceState" : "pushState"](null, "", url);
  route();
}

/** The server sends every other spelling of a table's link on to this one. */
export function codeInAddress() {
  return location.pathname.match(/^\/t\/([A-Z\d]+)$/)?.[1] ?? "";
}

/** Shows the screen that the address names. @param {{again?: boolean}} [options] builds it anew even if it is shown */
export function route({ again = false } = {}) {
  const code = codeInAddress();
  if (session.view && code !== session.view.table.code) stepAway();
  const named = location.hash.slice(1).split("/");
  const byPath = { "/": ["/home", location.search], "/house": ["/house"] };
  const elsewhere = byPath[/** @type {"/"} */ (location.pathname)] ?? ["/missing"];
  const standard = code ? [session.view ? "/table" : "/door", code] : elsewhere;
  const [name, ...parts] = routes.has(named[0]) ? named : standard;
  const key = [name, ...parts].join("/");
  if (key === shown && !again) return;
  const arrivedFrom = shown;
  shown = key;
  page?.destroy?.();
  page = routes.get(name)?.(...parts) ?? null;
  if (!page) return;
  document.querySelector("main")?.replaceChildren(page.element);
  navigated.emit(page);
  retitle();
  if (document.querySelector("dialog[open]")) return;
  scrollTo(0, 0);
  page.focus();
  focusMoved();
  // Orca misses a focus that comes from a screen that has gone. A table introduces itself.
  const title = name === "/home" ? t("back-home") : page.title;
  if (title && arrivedFrom && arrivedFrom !== key && name !== "/table" && name !== "/door") speak(title);
}

export function retitle() {
  const view = session.view;
  const mine = view && view.turn.seat !== null && view.turn.seat === view.you.seat && !view.table.paused;
  document.title = [mine && t("your-turn"), page?.title, "Barbu"].filter(Boolean).join(" · ");
}

export function rescueFocus() {
  if (!focusIsLost()) return;
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  if (dialog) dialog.focus();
  else page?.focus();
  focusMoved();
}

/**
 * Orca reads a new page from top to bottom, and keeps the keys for itself if a game begins meanwhile. It does not
 * when the address has a fragment, so the address has one until the player's first key or tap.
 */
export function skipReadingAloud() {
  if (!location.hash) history.replaceState(null, "", NO_READING);
  const tidy = () => untouched() && history.replaceState(null, "", location.href.split("#")[0]);
  for (const input of ["keydown", "pointerdown"]) addEventListener(input, tidy, { capture: true, once: true });
}

/** Whether the player has done nothing since the page loaded. */
export function untouched() {
  return location.hash === NO_READING;
}

// Another link to house rules differs only after its #, and must be read afresh.
addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog:not(.sticky)")) dialog.dispatchEvent(new Event("close"));
  route({ again: location.pathname === "/house" });
});
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
