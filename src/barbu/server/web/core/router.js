// The path says which table the player is at (/t/CODE); the fragment may name another screen (#rules).

import { focusMoved } from "./announcer.js";
import { focusIsLost } from "./dom.js";
import { Signal } from "./events.js";
import { t } from "./labels.js";
import { session, stepAway } from "./session.js";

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

/** The table's code in the address, as typed. */
export function codeInAddress() {
  const code = location.pathname.match(/^\/t\/([^/]+)/)?.[1] ?? "";
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
  }
}

/** Shows the screen that the address names. @param {{again?: boolean}} [options] builds it anew even if it is shown */
export function route({ again = false } = {}) {
  const code = codeInAddress();
  if (session.view && code !== session.view.table.code) stepAway();
  const named = location.hash.slice(1).split("/");
  const standard = code ? [session.view ? "/table" : "/door", code] : ["/home", location.search];
  const [name, ...parts] = routes.has(named[0]) ? named : standard;
  const key = [name, ...parts].join("/");
  if (key === shown && !again) return;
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
}

export function retitle() {
  const view = session.view;
  const mine = view && view.turn.seat !== null && view.turn.seat === view.you.seat && !view.table.paused;
  document.title = [mine && t("your-turn"), page?.title, "Barbu"].filter(Boolean).join(" · ");
}

export function rescueFocus() {
  if (!focusIsLost()) return;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) dialog.querySelector("h2")?.focus();
  else page?.focus();
  focusMoved();
}

addEventListener("popstate", () => route());
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
