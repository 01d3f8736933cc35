// The four rows of a Domino. It is a picture: the same rows stand beside it in words.

import { classes, h } from "../core/dom.js";
import { cardFace, rankGlyph, suitIcon } from "./cards.js";

/** A place for every card, so that none moves as the rows grow. @param {wire.Board} board @param {string[]} [legal] */
export function dominoRows({ rows, ranks, last }, legal = []) {
  /** @param {wire.Row} row @param {string} rank */
  function place({ suit, cards, fits }, rank) {
    const card = rank + suit;
    if (cards.includes(card)) return h("span", { class: classes({ laid: true, last: card === last }) }, cardFace(card));
    const isOpen = fits.includes(card);
    const slot = classes({ slot: true, open: isOpen, mine: legal.includes(card) });
    return h("span", { class: slot, "data-slot": card }, isOpen && [rankGlyph(rank), suitIcon(suit)]);
  }
  return rows.map((row) =>
    h(
      "div",
      { class: "domino-row" },
      [...ranks].map((rank) => place(row, rank)),
    ),
  );
}
