// The rule book, and a browser over every contract.

import { speak } from "../core/announcer.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { fetchData, t } from "../core/labels.js";
import { session } from "../core/session.js";
import { cardFace } from "../parts/cards.js";
import { checkbox, field, select } from "../parts/forms.js";

/** @typedef {{title: string, paragraphs: string[], table: {header: string[], rows: string[][]} | null}} Section */
/** @typedef {{family: string, name: string, parts: {label: string, choices: string[], standard: number}[]}} Family */

/** @param {Record<string, Family[]>} familiesBySize some contracts are named by their points, which depend on the table's size */
function contractBrowser(familiesBySize) {
  const variantFields = h("div", { class: "fields" });
  const result = h("div", { class: "contract-card" });
  /** @type {HTMLSelectElement[]} */
  let parts = [];
  let asked = 0;

  async function show(aloud = true) {
    const mine = ++asked;
    const variant = parts.reduce((index, part) => index * part.length + part.selectedIndex, 0);
    const flags = { bonus: sign.value, reversed: reversed.input.checked ? "1" : "" };
    const info = await fetchData("contract", {
      family: family.value,
      variant: String(variant),
      players: players.value,
      ...flags,
    }).catch(() => null);
    if (mine !== asked) return;
    if (!info) return fill(result, t("offline-refusal"));
    const cards = Object.entries(info.cards).map(([card, points]) => cardFace(card, { points: Number(points) }));
    fill(
      result,
      h("strong", {}, info.name),
      h("p", {}, info.description),
      h("div", { class: "card-row" }, cards),
      h(
        "p",
        { class: "muted" },
        t("points-in-all", { points: Math.abs(info.total) }),
        " ",
        t("notation"),
        " ",
        h("code", {}, info.contract),
      ),
    );
    if (aloud) speak(`${info.name}. ${info.description}`);
  }

  /** @param {boolean} aloud @param {number[]} kept the variant, where only the table's size has changed */
  function chooseFamily(aloud = true, kept = []) {
    const chosen = familiesBySize[players.value][family.selectedIndex].parts;
    parts = chosen.map((part, place) =>
      select(
        part.choices.map((label, index) => [index, label]),
        kept[place] ?? part.standard,
        () => show(),
      ),
    );
    variantFields.replaceChildren(...parts.map((part, index) => field(chosen[index].label, part)));
    show(aloud);
  }

  const seats = Math.max(session.view?.table.seats.length ?? 4, 3);
  const family = select(
    familiesBySize[seats].map((each) => [each.family, each.name]),
    "card",
    () => chooseFamily(),
  );
  const sign = select(
    [
      ["", t("penalty")],
      ["1", t("bonus")],
    ],
    "",
    () => show(),
  );
  const players = select(
    [3, 4, 5, 6, 7].map((count) => [count, String(count)]),
    seats,
    () =>
      chooseFamily(
        true,
        parts.map((part) => part.selectedIndex),
      ),
  );
  const reversed = checkbox(t("reversed"), false, () => show());
  chooseFamily(false);
  return [
    h("div", { class: "fields" }, field(t("family"), family), field(t("sign"), sign), field(t("players"), players)),
    variantFields,
    reversed.element,
    result,
  ];
}

/** @param {"h2" | "h3"} level of the sections' headings */
function rulesContent(level) {
  const element = h("div", { class: "rulebook" }, h("p", {}, t("loading")));
  /** @param {Section} section */
  const draw = ({ title, paragraphs, table }) =>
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
  const browserHeading = h(level, { tabindex: -1 }, t("contract-browser"));
  const toBrowser = () => {
    browserHeading.focus({ preventScroll: true });
    browserHeading.scrollIntoView();
  };
  fetchData("rules").then(
    ({ sections, families }) =>
      fill(
        element,
        button(t("contract-browser"), toBrowser, { class: "to-browser" }),
        h("div", { class: "prose" }, sections.map(draw)),
        h("section", { class: "browser stack" }, browserHeading, contractBrowser(families)),
      ),
    () => fill(element, h("p", {}, t("offline-refusal"))),
  );
  return element;
}

export function openRules() {
  openDialog(t("rules-title"), rulesContent("h3"), { wide: true });
}

/** @returns {Page} */
export function rulesPage() {
  const heading = h("h1", { tabindex: -1 }, t("rules-title"));
  return {
    element: h("div", { class: "reading box" }, heading, rulesContent("h2")),
    title: t("rules"),
    focus: () => heading.focus(),
  };
}

/** @returns {Page} */
export function contractsPage() {
  const heading = h("h1", { tabindex: -1 }, t("contract-browser"));
  const browser = h("div", { class: "browser stack" }, h("p", {}, t("loading")));
  fetchData("rules").then(
    ({ families }) => fill(browser, contractBrowser(families)),
    () => fill(browser, h("p", {}, t("offline-refusal"))),
  );
  return {
    element: h("div", { class: "reading box narrow" }, heading, browser),
    title: t("contract-browser"),
    focus: () => heading.focus(),
  };
}
