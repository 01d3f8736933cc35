// The rule book of any game.

import { lastChoice } from "../core/choice.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { ask, onOffer, t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { session } from "../core/session.js";
import { field, linkField, select } from "../parts/forms.js";
import { shareUrl } from "../table/invite.js";
import { libraryPart } from "./contracts.js";

/** @typedef {{title: string, paragraphs: string[], table: {header: string[], rows: string[][]} | null}} Section */

/** @param {Section} section @param {"h2" | "h3"} level of its heading */
const sectionOf = ({ title, paragraphs, table }, level) =>
  h(
    "section",
    {},
    h(level, {}, title),
    paragraphs.map((text) => h("p", {}, text)),
    table &&
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            table.header.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h(
          "tbody",
          {},
          table.rows.map(([name, ...cells]) =>
            h(
              "tr",
              {},
              h("th", { scope: "row" }, name),
              cells.map((text) => h("td", {}, text)),
            ),
          ),
        ),
      ),
  );

/** A preset's name, or else house rules as a link or a file: the table's, or else the player's last choice. */
function rulesInForce() {
  const [table, { game }] = [session.view?.table, lastChoice()];
  return table ? table.rules.link || (table.options.rules ?? "") : (game.preset ?? game.toml ?? "");
}

/** @param {"h2" | "h3"} level of the sections' headings @param {string} first as `rulesInForce` gives them */
function rulesContent(level, first) {
  const book = h("div", { class: "rulebook" }, h("p", {}, t("loading")));
  /** @type {[string, string][]} */
  const games = [...onOffer.presets, ...prefs.houses].map(({ preset, toml, name }) => [preset ?? toml ?? "", name]);
  if (!games.some(([rules]) => rules === first))
    games.unshift([first, session.view?.table.rules.name ?? t("house-rules")]);
  const chosen = select(games, first, show);

  /** @param {string} rules */
  async function show(rules) {
    const { found, problem } = await ask("house/book", rules, { players: String(session.view?.table.seats.length) });
    if (rules !== chosen.value) return;
    if (problem) return fill(book, h("p", {}, problem));
    const browserHeading = h(level, { tabindex: -1 }, t("contract-browser"));
    const toBrowser = () => {
      browserHeading.focus({ preventScroll: true });
      browserHeading.scrollIntoView();
    };
    const sections = found.sections.map((/** @type {Section} */ section) => sectionOf(section, level));
    fill(
      book,
      found.library && button(t("contract-browser"), toBrowser, { class: "to-browser" }),
      h(
        "div",
        { class: "prose" },
        sections,
        rules === session.view?.table.rules.link && linkField(t("rules-link"), shareUrl() + rules),
      ),
      found.library && h("section", { class: "browser stack" }, browserHeading, libraryPart()),
    );
  }

  show(first);
  return [h("div", { class: "fields book-choice" }, field(t("game"), chosen)), book];
}

export function openRules(rules = rulesInForce()) {
  openDialog(t("rules-title"), rulesContent("h3", rules), { wide: true });
}

/** @param {string} [preset] @returns {Page} */
export function rulesPage(preset) {
  const heading = h("h1", { tabindex: -1 }, t("rules-title"));
  const first = onOffer.presets.find((each) => each.preset === preset)?.preset ?? rulesInForce();
  return {
    element: h("div", { class: "reading box" }, heading, rulesContent("h2", first)),
    title: t("rules"),
    focus: () => heading.focus(),
  };
}
