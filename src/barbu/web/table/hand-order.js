// The order in which the hand is shown and read.

import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { session } from "../core/session.js";
import { SUITS } from "../parts/cards.js";

const RANKS = "23456789TJQKA";

/** Black and red by turns, as far as the suits held allow. @param {wire.HeldCard[]} hand */
function alternating(hand) {
  const holds = (/** @type {string} */ suit) => hand.some(({ card }) => card[1] === suit);
  if (!holds("D")) return [..."CHSD"];
  return holds("S") ? [..."CDSH"] : [..."DCHS"];
}

/** Tells one hand from the next. @param {View} view */
function dealOf({ table, round, you }) {
  return [table.code, table.game, round?.number, you.seat].join();
}

/** The suits keep their places for a whole deal, also when one of them runs out. */
let dealt = { deal: "", suits: SUITS };

/** @param {View} view */
export function shownHand(view) {
  if (view.hand.length && dealt.deal !== dealOf(view)) dealt = { deal: dealOf(view), suits: alternating(view.hand) };
  const suits = prefs.suitOrder === "fixed" ? SUITS : dealt.suits;
  const place = (/** @type {wire.HeldCard} */ { card: [rank, suit] }) =>
    100 * suits.indexOf(suit) + (prefs.highFirst ? -1 : 1) * RANKS.indexOf(rank);
  return [...view.hand].sort((a, b) => place(a) - place(b));
}

/** "clubs: 2, 9, king; hearts: 4." @param {View} view */
export function handInWords(view) {
  const cards = shownHand(view).map(({ card }) => card);
  const suits = [...new Set(cards.map((card) => card[1]))].map((suit) => ({
    suit: t(`suit-${suit}`),
    ranks: cards.flatMap(([rank, own]) => (own === suit ? t(`rank-${rank}`) : [])).join(", "),
  }));
  return `${suits.map((held) => t("hand-suit", held)).join("; ")}.`;
}

let dealRead = "";

// Puts the new hand into an update's lines, before the deal's first question. A recap has read it already.
// This listens from the moment that the module loads, and so runs before the lines are announced.
session.updated.on(({ lines }) => {
  const view = /** @type {View} */ (session.view);
  const prompt = lines.findLastIndex(({ kind }) => kind === "turn");
  if (!view.turn.prompt || prompt < 0 || dealRead === dealOf(view)) return;
  dealRead = dealOf(view);
  if (!lines.some(({ kind }) => kind === "recap"))
    lines.splice(prompt, 0, { kind: "hand", text: t("new-hand", { cards: handInWords(view) }) });
});
