// Where the server's pages are shown: on the home screen, as a screen of their own, or in a dialog over a table.

import { focusMoved, speak } from "../core/announcer.js";
import { Refusal } from "../core/connection.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { go, rescueFocus, retitle } from "../core/router.js";
import { connection, send, session } from "../core/session.js";
import { press } from "./actions.js";
import { noteWaiting } from "./news.js";
import { sectionsPart } from "./sections.js";

/** Most changes come as news. Asking again catches the rest, such as a friend who has gone. */
const [REFRESH_MS, HOME_REFRESH_MS] = [15000, 60000];
const AFTER_NEWS_MS = 250;

/**
 * Keeps a page fresh: after news, after a new greeting, and now and then.
 * @param {() => Message | null} address @param {(page: wire.Page) => void} draw @param {(reason: string) => void} gone
 */
function watch(address, draw, gone, every = REFRESH_MS) {
  let [soon, latest] = [0, 0];
  async function refresh() {
    const [asked, mine] = [address(), ++latest];
    try {
      const page = asked && (await connection.request(asked));
      if (!page || mine !== latest || JSON.stringify(asked) !== JSON.stringify(address())) return;
      draw(/** @type {wire.Page} */ (page));
      rescueFocus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine === latest && !["offline", "too-fast", "store-failed", "signed-out"].includes(error.code))
        gone(error.code === "message-invalid" ? t("missing-title") : error.message);
    }
  }
  const timer = setInterval(() => document.hidden || refresh(), every);
  const onReturn = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", onReturn);
  const stopListening = session.received.on(({ type }) => {
    // A page that nobody can see would mark its messages as read.
    if (type !== "welcome" && (type !== "news" || document.hidden)) return;
    clearTimeout(soon);
    soon = setTimeout(refresh, type === "news" ? AFTER_NEWS_MS : 0);
  });
  return {
    refresh,
    stop() {
      latest++;
      clearInterval(timer);
      clearTimeout(soon);
      stopListening();
      document.removeEventListener("visibilitychange", onReturn);
    },
  };
}

/** @param {wire.Page} page */
const opening = ({ title, sections }) => [`${title}.`, ...(sections[0]?.text ?? [])].join(" ");

/** The page that a button has just fetched, which its screen need not ask for again. @type {wire.Page | null} */
let fetched = null;

/** Of the page that this request asks for. @param {Message} request */
export function pageAddress({ type, ...fields }) {
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `/#page/${type.replace("get-", "")}/${new URLSearchParams(given)}`;
}

/** @param {wire.Page} page */
function goToPage(page) {
  fetched = page;
  go(pageAddress(/** @type {Message} */ (page.address)));
}

/** An address can only name a request that begins with `get-`, so no link can make anything happen. @returns {Page} */
export function communityPage(name = "", query = "") {
  const fields = [...new URLSearchParams(query)].map(([key, value]) => [
    key,
    ["season", "report", "before", "page", "deal"].includes(key) ? Number(value) : value,
  ]);
  const address = { ...Object.fromEntries(fields), type: `get-${name}` };
  const heading = h("h1", { tabindex: -1, dir: "auto" }, t("loading"));
  const problem = h("p", { class: "box", hidden: true });
  const sections = sectionsPart({ show: goToPage, refresh: () => watcher.refresh() }, "h2");
  /** @param {wire.Page} page */
  function draw(page) {
    // The heading took the focus while it still said "Loading", and its change would go unheard.
    if (heading.isConnected && heading.textContent === t("loading")) speak(opening(page));
    setText(heading, page.title ?? "");
    sections.update(page.sections ?? [], page.title);
    problem.hidden = true;
    retitle();
  }
  const watcher = watch(
    () => address,
    draw,
    (reason) => {
      sections.update([], "");
      if (heading.textContent === t("loading")) setText(heading, "Barbu");
      fill(problem, reason);
      problem.hidden = false;
    },
  );
  if (fetched) draw(fetched);
  else watcher.refresh();
  fetched = null;
  const home = h("a", { href: "/", class: "button" }, t("back-home"));
  return {
    element: h(
      "div",
      { class: `community page-${name}` },
      h("div", { class: "box-head" }, heading, home),
      problem,
      sections.element,
    ),
    get title() {
      return heading.textContent ?? "";
    },
    focus: () => heading.focus(),
    destroy: watcher.stop,
  };
}

/** At a table a page opens in a dialog, so that the game goes on behind it. @param {Message} request */
export async function openPage(request) {
  const first = /** @type {wire.Page | null} */ (await send(request));
  if (!first) return;
  if (!session.view && !document.querySelector("dialog")) return goToPage(first);
  /** @type {wire.Page[]} */
  const trail = [];
  const place = { show, refresh: () => watcher.refresh() };
  let sections = sectionsPart(place, "h3");
  const goBack = () => {
    trail.pop();
    const earlier = trail.pop();
    if (!earlier) return dialog.close();
    show(earlier);
    watcher.refresh();
  };
  const watcher = watch(
    () => /** @type {Message} */ (trail.at(-1)?.address),
    (page) => sections.update(page.sections, page.title),
    goBack,
  );
  const dialog = openDialog(first.title, [], { wide: true, onClose: watcher.stop });
  /** @param {wire.Page} page */
  function show(page) {
    trail.push(page);
    sections = sectionsPart(place, "h3");
    sections.update(page.sections, page.title);
    dialog.retitle(page.title);
    dialog.body.replaceChildren(sections.element, ...(trail.length > 1 ? [button(t("back"), goBack)] : []));
    /** @type {HTMLElement | null} */ (
      sections.element.querySelector("input[name=text]") ?? sections.element.querySelector("button, input")
    )?.focus();
    focusMoved();
    // Orca leaves out the title of a dialog whose focus starts inside a list.
    speak(opening(page));
  }
  show(first);
}

/** The home screen sets these three parts among its own. @param {string} invitation to the server */
export function homePart(invitation) {
  const place = { show: goToPage, refresh: () => watcher.refresh() };
  const parts = [0, 1, 2].map(() => sectionsPart(place, "h2"));
  let isInvited = Boolean(invitation);
  /** @param {wire.Page} page */
  function draw(page) {
    const isOutside = !page.sections.some(({ key }) => key === "people");
    const rank = (/** @type {wire.Section} */ { key }) =>
      isOutside || key === "waiting" ? 0 : ["welcome", "guest"].includes(key) ? 1 : 2;
    for (const [index, part] of parts.entries())
      part.update(
        page.sections.filter((each) => rank(each) === index),
        page.title,
      );
    parts[0].element.classList.toggle("outside", isOutside);
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (isOutside && !focused?.checkVisibility()) focused?.blur();
    noteWaiting(page);
    const creating = page.sections
      .flatMap(({ buttons }) => buttons ?? [])
      .find(({ request }) => request.type === "create-account");
    if (isInvited && creating) press(creating, place);
    isInvited = false;
  }
  const watcher = watch(
    () => (session.me?.community ? { type: "get-home", invitation } : null),
    draw,
    () => {},
    HOME_REFRESH_MS,
  );
  watcher.refresh();
  const [urgent, waysIn, rest] = parts.map(({ element }) => element);
  return { urgent, waysIn, rest, destroy: watcher.stop };
}
