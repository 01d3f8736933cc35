// The first screen: play at once, go back to a game, or find a table.

import { speak } from "../core/announcer.js";
import { button, fill, h, icon } from "../core/dom.js";
import { extensions } from "../core/extensions.js";
import { hasKeyboard } from "../core/keys.js";
import { fetchData, t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { go, rescueFocus, untouched } from "../core/router.js";
import { client, refuse, send, session } from "../core/session.js";
import { cardFace } from "../parts/cards.js";
import { textForm } from "../parts/forms.js";
import { rename, withName } from "./name.js";

const LOBBY_REFRESH_MS = 10000;
const GREETING_MS = 1500;

/** The game that the address asks for: a shared list, or the flags of the `barbu` command. @param {URLSearchParams} query */
function requestedTable(query) {
  const numeric = (/** @type {string} */ name) => (query.has(name) ? Number(query.get(name)) : undefined);
  const options = {
    mode: query.get("mode") ?? undefined,
    contracts: numeric("contracts"),
    slam: query.has("slam") || undefined,
    pace: numeric("pace") ?? prefs.pace ?? undefined,
    gap: numeric("pace") === 0 ? 0 : undefined,
  };
  return {
    type: "open",
    options,
    list: query.get("list") ?? undefined,
    level: query.get("bots") ?? undefined,
    bots: (numeric("players") ?? 4) - 1,
  };
}

/** @param {LobbyEntry} entry @param {boolean} mine */
function lobbyRow(entry, mine) {
  const { code, status, names, round, rounds } = entry;
  const progress =
    status === "setup" ? t("seats-taken", { count: entry.seats }) : t("round-of", { number: round, rounds });
  const action = t(mine ? "resume" : status === "setup" ? "join" : "watch");
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/t/${code}`, "data-key": code, "aria-label": `${action}: ${entry.text}` },
      h(
        "span",
        {},
        h("strong", {}, names.join(", ")),
        h("small", {}, [code, progress, status === "paused" && t("paused")].filter(Boolean).join(" · ")),
      ),
      h("span", { class: "go" }, action),
    ),
  );
}

/** @param {string} list */
function sharedList(list) {
  const element = h("p", { class: "shared-list" });
  fetchData("list", { list }).then(
    ({ names, problem }) => fill(element, problem ?? [h("strong", {}, t("shared-list")), " ", names.join(" · ")]),
    () => {},
  );
  return element;
}

/** @param {string} search @returns {Page} */
export function homePage(search) {
  const query = new URLSearchParams(search);
  const table = requestedTable(query);
  let opening = false;
  /** @param {object} changes */
  const open = async (changes) => {
    if (opening) return;
    opening = true;
    await send({ ...table, ...changes });
    opening = false;
  };
  const custom = ["list", "mode", "players", "contracts"].some((name) => query.has(name));
  const play = button(t("play-now"), () => open({ start: true }), {
    class: "gold big",
    "aria-describedby": "play-note",
  });
  const create = button(t("new-table"), () => withName(() => open({ bots: 0 })), { class: "ghost big" });
  const join = textForm(
    t("table-code"),
    t("join"),
    (text) => {
      const code = text.trim().split("/t/").at(-1);
      return code ? go(`/t/${encodeURIComponent(code)}`) : refuse(t("code-needed"));
    },
    { autocapitalize: "characters", spellcheck: "false" },
  );
  const mine = h("ul", { class: "lobby" });
  const mineBox = h("section", { class: "box mine", hidden: true }, h("h2", {}, t("my-tables")), mine);
  const others = h("div");
  const entries = [
    { label: "rules-entry", description: "rules-entry-note", icon: "book", href: "#rules" },
    ...extensions.homeEntries,
  ];

  const element = h(
    "div",
    { class: "home" },
    h(
      "section",
      { class: "hero cloth" },
      h(
        "div",
        { class: "pitch" },
        h("h1", {}, "Barbu"),
        h("p", { class: "tagline" }, t("tagline")),
        table.list && sharedList(table.list),
        h("div", { class: "buttons" }, play, create),
        h("p", { id: "play-note" }, t(custom ? "play-note-custom" : "play-note")),
      ),
      h(
        "div",
        { class: "fan" },
        ["AC", "TH", "JD", "QS", "KH"].map((card) => cardFace(card)),
      ),
    ),
    mineBox,
    h("section", { class: "box" }, h("h2", {}, t("join-title")), join.element, h("h3", {}, t("public-tables")), others),
    h(
      "ul",
      { class: "entries" },
      entries.map((entry) =>
        h(
          "li",
          {},
          h(
            "a",
            { href: entry.href, class: "box" },
            icon(entry.icon ?? "cards"),
            h("span", {}, h("strong", {}, t(entry.label)), " ", h("small", {}, t(entry.description))),
          ),
        ),
      ),
    ),
  );

  async function refresh() {
    const lobby = await client.request({ type: "get-lobby" }).catch(() => null);
    if (!lobby || !element.isConnected) return;
    const rows = (/** @type {LobbyEntry[]} */ list, /** @type {boolean} */ own) =>
      list.map((entry) => lobbyRow(entry, own));
    fill(mine, rows(lobby.mine, true));
    mineBox.hidden = !lobby.mine.length;
    fill(
      others,
      lobby.public.length
        ? h("ul", { class: "lobby" }, rows(lobby.public, false))
        : h("p", { class: "muted" }, t("no-public-tables")),
    );
    rescueFocus();
    // Only the player at the machine that runs `barbu --name` is renamed by an address.
    const name = query.get("name");
    query.delete("name");
    if (name && session.me?.owner) rename(name);
  }

  // Orca passes over a focus that is set while the page loads.
  const greeting = setTimeout(() => {
    if (document.activeElement === play && untouched() && hasKeyboard()) speak(t("way-in"));
  }, GREETING_MS);
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), LOBBY_REFRESH_MS);
  const unsubscribe = session.welcomed.on(refresh);
  return {
    element,
    title: "",
    focus: () => play.focus({ preventScroll: true }),
    destroy() {
      clearInterval(timer);
      clearTimeout(greeting);
      unsubscribe();
    },
  };
}
