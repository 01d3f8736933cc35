// Pieces that the coach's screens share.

import { say } from "../core/announcer.js";
import { button, h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { t } from "../core/labels.js";
import { route } from "../core/router.js";
import { send } from "../core/session.js";
import { cardFace } from "../parts/cards.js";
import { headRow } from "../table/standings.js";
import { causeOf } from "./study.js";

/** @param {string} title @param {Child[]} content */
export function box(title, ...content) {
  return h("section", { class: "box stack" }, h("h2", {}, title), content);
}

/** @param {string} href @param {Child} label */
export function linkButton(href, label, attributes = {}) {
  return h("a", { href, class: "button", ...attributes }, label);
}

/** The first cell of each row names it. @param {string[]} labels @param {Child[][]} rows */
export function factTable(labels, rows) {
  const row = (/** @type {Child[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  return h("table", { class: "facts" }, headRow(...labels.map((label) => t(label))), h("tbody", {}, rows.map(row)));
}

/** A mistake's cards and cost for the eye, and its words for all. @param {wire.Mistake} mistake */
export function mistakeContent({ played, better, cost, text }) {
  const cards = played.card && better.card && [cardFace(played.card), h("i", {}, "→"), cardFace(better.card)];
  return [
    h("span", { class: "swap", "aria-hidden": "true" }, cards, h("b", { class: "cost" }, cost)),
    h("span", {}, text),
  ];
}

/** Says why a screen could not be filled, and offers another try. @param {unknown} error */
export function failure(error) {
  const text = causeOf(error);
  say(text, "failure");
  const again = button(t("try-again"), () => route({ again: true }));
  return h("div", { class: "box stack" }, h("p", {}, text), h("div", { class: "buttons" }, again));
}

/** Buttons that save a game's record and its score sheet. @param {string} code @param {number | undefined} game */
export function downloads(code, game, attributes = {}) {
  /** @param {string} format @param {string} type */
  const save = async (format, type) => {
    const file = await send({ type: "download", code, game, format });
    if (file) saveFile(file.name, file.text, type);
  };
  return [
    button(t("download-record"), () => save("json", "application/json"), attributes),
    button(t("download-sheet"), () => save("csv", "text/csv"), attributes),
  ];
}
