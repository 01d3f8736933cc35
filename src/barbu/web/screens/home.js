// The first screen: play at once, go back to a game, or find a table.

import { homePart } from "../community/pages.js";
import { say, speak } from "../core/announcer.js";
import { lastChoice, nearestSize, openRequest } from "../core/choice.js";
import { button, fill, h, icon } from "../core/dom.js";
import { hasKeyboard } from "../core/keys.js";
import { isOwnBot, levelName, onOffer, readPasted, t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { go, untouched } from "../core/router.js";
import { refuse, send, session } from "../core/session.js";
import { cardFace } from "../parts/cards.js";
import { textForm } from "../parts/forms.js";
import { lobbyPart } from "./lobby.js";
import { rename, withName } from "./name.js";

const LOBBY_REFRESH_MS = 10000;
const GREETING_MS = 1500;
const GAME_PARAMETERS = ["rules", "list", "mode", "players", "contracts"];

/** @typedef {{rules?: Offer, players?: number, contracts?: number, mode?: string, bots?: string, slam?: boolean, pace?: number, list?: string, name?: string}} Asked */

const namesAGame = (/** @type {string[]} */ parameters) => parameters.some((name) => GAME_PARAMETERS.includes(name));

/** An address that describes a game means the default one unless it names another. @param {Asked} asked by the address: a shared list, or the flags of the `barbu` command */
function requestFor(asked) {
  const { rules, players, contracts, mode, bots, slam, pace, list } = asked;
  const options = { mode, contracts, slam, pace: pace ?? prefs.pace ?? undefined, gap: pace === 0 ? 0 : undefined };
  if (!namesAGame(Object.keys(asked)))
    return openRequest({ ...lastChoice(), level: bots ?? lastChoice().level }, options);
  const game = rules ?? { name: "", minutes: { 4: 0 } };
  return { ...openRequest({ game, players: players ?? nearestSize(game), level: "" }, options), list, level: bots };
}

/** What "Play now" will deal. @param {string} [level] */
function choiceInWords(level = lastChoice().level) {
  const choice = lastChoice();
  return t(isOwnBot(level) ? "play-note-own" : "play-note", {
    game: choice.game.name,
    count: choice.players - 1,
    level: levelName(level),
    minutes: choice.game.minutes[choice.players],
  });
}

/** @param {string} text */
async function joinByCode(text) {
  const { found, problem } = text.trim() ? await readPasted("code", text) : { problem: t("code-needed") };
  if (problem) refuse(problem);
  else go(`/t/${found}`);
}

/** Takes the player home from a table, and leaves the reason in view. @param {string} reason */
export function goHome(reason) {
  go("/");
  if (!reason) return;
  document.querySelector(".home-notices")?.append(h("p", {}, reason));
  say(reason, "table");
}

/** @param {string} search @returns {Page} */
export function homePage(search) {
  const notices = h("div", { class: "home-notices" });
  const sharedList = h("p", { class: "shared-list", hidden: true });
  // Worded before the server has read the address, since a screen reader speaks it again if it changes.
  const given = new URLSearchParams(search);
  const level = onOffer.levels.find((each) => each === given.get("bots"));
  const noteFor = (/** @type {string[]} */ parameters) =>
    namesAGame(parameters) ? t("play-note-custom") : choiceInWords(level);
  const note = h("p", { id: "play-note" }, noteFor([...given.keys()]));
  /** @type {Asked | null} */
  let asked = search ? null : {};

  /** Gives what keeps the address from being read, if anything does. */
  async function readAddress() {
    const { found, problem } = await readPasted("game", search.slice(1));
    if (problem || asked || !element.isConnected) return problem;
    asked = /** @type {Asked} */ (found.asked);
    fill(note, noteFor(Object.keys(asked)));
    fill(sharedList, h("strong", {}, asked.rules?.name ?? t("shared-list")), " ", found.names.join(" · "));
    sharedList.hidden = !asked.list && !asked.rules;
    for (const text of found.problems) {
      notices.append(h("p", {}, text));
      say(text, "table");
    }
    takeName();
  }

  /** Only the player at the machine that runs `barbu --name` is renamed by an address. */
  function takeName() {
    if (!asked?.name || !session.me?.owner) return;
    rename(asked.name);
    asked.name = undefined;
  }

  let opening = false;
  /** @param {object} changes */
  const open = async (changes) => {
    if (opening) return;
    opening = true;
    const problem = !asked && (await readAddress());
    if (asked) await send({ ...requestFor(asked), ...changes });
    else if (problem) refuse(problem);
    opening = false;
  };
  const play = button(t("play-now"), () => open({ start: true }), {
    class: "gold big",
    "aria-describedby": "play-note",
  });
  const create = button(t("new-table"), () => withName(() => open({ bots: 0 })), { class: "ghost big" });
  const join = textForm(t("table-code"), t("join"), joinByCode, { autocapitalize: "characters", spellcheck: "false" });
  const [lobby, community] = [lobbyPart(), homePart(given.get("invitation") ?? "")];
  const joining = h(
    "section",
    { class: "box joining" },
    h("h2", {}, t("join-title")),
    join.element,
    h("h3", {}, t("public-tables")),
    lobby.others,
  );
  const noteCompany = () => joining.classList.toggle("alone", Boolean(session.me && !session.me.community));
  noteCompany();
  const entries = [
    { label: "choose-game", description: "choose-game-note", icon: "rows", href: "#choose" },
    { label: "daily-title", description: "daily-note", icon: "calendar", href: "#page/daily/" },
    { label: "keep-score", description: "keep-score-note", icon: "pencil", href: "#score" },
    { label: "guide", description: "guide-note", icon: "cards", href: "#guide" },
    { label: "rules", description: "rules-entry-note", icon: "book", href: "#rules" },
    { label: "contract-browser", description: "contracts-entry-note", icon: "crown", href: "#contracts" },
    { label: "house-rules", description: "house-rules-note", icon: "sliders", href: "/house" },
    { label: "my-games", description: "my-games-note", icon: "chart", href: "#games" },
    { label: "ratings-title", description: "ratings-note", icon: "cup", href: "#page/ratings/" },
  ];

  const element = h(
    "div",
    { class: "home" },
    notices,
    h(
      "section",
      { class: "hero cloth" },
      h(
        "div",
        { class: "pitch" },
        h("h1", {}, "Barbu"),
        h("p", { class: "tagline" }, t("tagline")),
        sharedList,
        h("div", { class: "buttons" }, play, create),
        note,
      ),
      h(
        "div",
        { class: "fan" },
        ["AC", "TH", "JD", "QS", "KH"].map((card) => cardFace(card)),
      ),
    ),
    community.urgent,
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
            icon(entry.icon),
            h("span", {}, h("strong", {}, t(entry.label)), " ", h("small", {}, t(entry.description))),
          ),
        ),
      ),
    ),
    community.waysIn,
    lobby.mine,
    joining,
    community.rest,
  );

  // Orca passes over a focus that is set while the page loads.
  const greeting = setTimeout(() => {
    if (document.activeElement === play && untouched() && hasKeyboard()) speak(t("way-in"));
  }, GREETING_MS);
  if (!asked) readAddress();
  lobby.refresh();
  const timer = setInterval(() => document.hidden || lobby.refresh(), LOBBY_REFRESH_MS);
  const unsubscribe = session.welcomed.on(() => {
    noteCompany();
    lobby.refresh();
    takeName();
  });
  return {
    element,
    title: "",
    focus: () =>
      (play.checkVisibility() ? play : community.urgent.querySelector("button"))?.focus({ preventScroll: true }),
    destroy() {
      clearInterval(timer);
      clearTimeout(greeting);
      unsubscribe();
      community.destroy();
    },
  };
}
