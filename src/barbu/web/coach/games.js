// My games: those that are finished, the averages over them, and the way in for a record's file.

import { focusMoved, say } from "../core/announcer.js";
import { button, dateAndTime, fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { go } from "../core/router.js";
import { refuse } from "../core/session.js";
import { field } from "../parts/forms.js";
import { tone } from "../parts/points.js";
import { box, downloads, factTable, failure, linkButton } from "./parts.js";
import { causeOf, FILE, opened, reply, takeFile } from "./study.js";

/** @param {number} value */
function decimal(value, signDisplay = /** @type {"auto" | "exceptZero"} */ ("auto")) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay };
  return value.toLocaleString(document.documentElement.lang, digits).replace("-", "−");
}

/** @param {wire.FinishedGame} finished */
function gameRow({ code, game, finished, place, text }) {
  const id = `game-${code}-${game}`;
  const when = dateAndTime(finished);
  const about = { "aria-describedby": id };
  return h(
    "li",
    {},
    h("b", { class: place === 1 ? "medal first" : "medal", "aria-hidden": "true" }, place),
    h("p", { id }, h("strong", {}, when), " ", h("span", {}, text)),
    h(
      "div",
      { class: "buttons" },
      linkButton(`#review/${code}/${game}/-`, t("review"), { ...about, class: "button primary" }),
      downloads(code, game, about),
    ),
  );
}

/** @param {wire.MyGames["contracts"]} contracts */
function averagesTable(contracts) {
  const rows = contracts.map(({ name, rounds, average, par, highest_wins: highestWins = false }) => {
    const gap = Math.round(10 * (average - par)) / 10;
    const against = h("b", { class: tone(gap, highestWins) }, decimal(gap, "exceptZero"));
    return [name, rounds, decimal(average), decimal(par), against];
  });
  return factTable(["contract", "rounds", "average", "par", "against-par"], rows);
}

/** A table for each number of players, since points and par depend on it. @param {wire.MyGames["contracts"]} contracts */
function averages(contracts) {
  const tables = [...new Set(contracts.map(({ players }) => players))].map((players) => [
    h("h3", {}, t("with-players", { players: players ?? 0 })),
    averagesTable(contracts.filter((each) => each.players === players)),
  ]);
  const note = h("small", { class: "muted" }, t("par-note"));
  return box(t("by-contract"), h("div", { class: "averages stack" }, tables), note);
}

function recordBox() {
  const problem = h("p", { class: "penalty" });
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", onchange: openChosen });

  async function openChosen() {
    const file = input.files?.[0];
    if (!file) return;
    /** @type {Source} */
    const source = [FILE, "-", "-"];
    try {
      await takeFile(file);
      await opened(source);
      if (input.isConnected) go(`#review/${source.join("/")}`);
    } catch (error) {
      setText(problem, causeOf(error));
      refuse(causeOf(error));
      // The same file, once mended, must count as a new choice.
      input.value = "";
    }
  }

  return box(t("open-record"), field(t("record-file"), input), problem);
}

/** @returns {Page} */
export function gamesPage() {
  const heading = h("h1", { tabindex: -1 }, t("my-games"));
  const [summary, list] = [h("p", { class: "muted" }, t("loading")), h("ul", { class: "games" })];
  const more = button(t("older-games"), showOlder, { hidden: true });
  const [main, side] = [h("div", { class: "stack" }), h("div", { class: "stack" }, recordBox())];

  async function fetchPage() {
    /** @type {wire.MyGames} */
    const mine = await reply({ type: "get-my-games", skip: list.children.length });
    const rows = mine.games.filter(({ code, game }) => !document.getElementById(`game-${code}-${game}`)).map(gameRow);
    list.append(...rows);
    more.hidden = !rows.length || list.children.length >= mine.played;
    return { mine, rows };
  }

  async function showOlder() {
    try {
      (await fetchPage()).rows[0]?.querySelector("a")?.focus();
      focusMoved();
    } catch (error) {
      refuse(causeOf(error));
    }
  }

  fetchPage().then(
    ({ mine }) => {
      if (!heading.isConnected) return;
      setText(summary, mine.text);
      say(mine.text, "news");
      if (!mine.played) return;
      fill(main, box(t("finished-games"), list, more));
      side.prepend(averages(mine.contracts));
    },
    (error) => fill(main, failure(error)),
  );
  return {
    element: h(
      "div",
      { class: "coach-page" },
      h("div", {}, heading, summary),
      h("div", { class: "halves" }, main, side),
    ),
    title: t("my-games"),
    focus: () => heading.focus(),
  };
}
