// A browser over every contract of the library.

import { speak } from "../core/announcer.js";
import { fill, h } from "../core/dom.js";
import { fetchData, t } from "../core/labels.js";
import { session } from "../core/session.js";
import { cardFace } from "../parts/cards.js";
import { checkbox, field, select } from "../parts/forms.js";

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

/** It fills itself in once the library has come. */
export function libraryPart() {
  const browser = h("div", { class: "browser stack" }, h("p", {}, t("loading")));
  fetchData("families").then(
    (families) => fill(browser, contractBrowser(families)),
    () => fill(browser, h("p", {}, t("offline-refusal"))),
  );
  return browser;
}

/** @returns {Page} */
export function contractsPage() {
  const heading = h("h1", { tabindex: -1 }, t("contract-browser"));
  return {
    element: h("div", { class: "reading box narrow" }, heading, libraryPart()),
    title: t("contract-browser"),
    focus: () => heading.focus(),
  };
}
