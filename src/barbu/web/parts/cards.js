// Draws the cards from the pieces in art/sprite.svg.

import { h, icon, svg } from "../core/dom.js";
import { t } from "../core/labels.js";
import { pointsBadge } from "./points.js";

export const SUITS = ["C", "D", "H", "S"];

const pairs = (/** @type {number[]} */ ...rows) =>
  rows.flatMap((y) => [
    [-1, y],
    [1, y],
  ]);
/** Where the pips lie, from -1 to 1 across and down. @type {Record<string, number[][]>} */
const PIPS = {
  2: [
    [0, -0.8],
    [0, 0.8],
  ],
  3: [
    [0, -1],
    [0, 0],
    [0, 1],
  ],
  4: pairs(-0.8, 0.8),
  5: [...pairs(-0.9, 0.9), [0, 0]],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), [0, -0.5]],
  8: [...pairs(-1, 0, 1), [0, -0.5], [0, 0.5]],
  9: [...pairs(-1, -0.36, 0.36, 1), [0, 0]],
  T: [...pairs(-1, -0.33, 0.33, 1), [0, -0.67], [0, 0.67]],
};
/** The drawing of a rank, whose letter depends on the language. @param {string} rank */
const indexOf = (rank) => `#index-${"JQK".includes(rank) ? t(`index-${rank}`) : rank}`;
/** @param {string} rank */
export const rankGlyph = (rank) =>
  svg("svg", { class: "glyph", viewBox: "-7 -4 32 34" }, svg("use", { href: indexOf(rank) }));
const UPSIDE_DOWN = "rotate(180 50 70)";

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
function pip(suit, x, y, scale, turned = false) {
  return svg("use", { href: `#pip-${suit}`, transform: `translate(${x} ${y}) scale(${turned ? -scale : scale})` });
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") return [svg("circle", { class: "ring", cx: 50, cy: 70, r: 25 }), pip(suit, 50, 70, 1.75)];
  if (rank in PIPS)
    return PIPS[rank].map(([x, y]) => pip(suit, 50 + x * 12.5, 70 + y * 39, rank === "T" ? 0.74 : 0.82, y > 0));
  const bust = (turn = "") =>
    svg("use", { href: `#court-${rank}`, transform: `${turn} translate(59 10.5) scale(.595)` });
  return [
    svg("use", { href: "#court-edge", class: "court-ground" }),
    svg(
      "g",
      { "clip-path": "url(#court-frame)" },
      bust(),
      bust(UPSIDE_DOWN),
      svg("path", { class: "sash", d: "M7 70H93" }),
    ),
    svg("use", { href: "#court-edge", class: "ring" }),
  ];
}

/** What a small card shows instead: one large pip or one large bust. @param {string} rank @param {string} suit */
function bold(rank, suit) {
  if (rank === "A" || rank in PIPS) return pip(suit, 62, 100, 2.7);
  return svg(
    "svg",
    { x: 3, y: 0, width: 94, height: 137 },
    svg("use", { href: `#court-${rank}`, transform: "translate(58 47) scale(.9)" }),
  );
}

/**
 * A card's face, which is hidden from screen readers: name it on its parent. Its width is the CSS `--card`.
 * @param {string} card such as "QS" @param {{points?: number, highestWins?: boolean}} [options] `points` adds a badge
 */
export function cardFace([rank, suit], { points = 0, highestWins = false } = {}) {
  const corner = () => [
    svg("use", { href: indexOf(rank), class: "index" }),
    svg("use", { href: `#pip-${suit}`, class: "corner-pip" }),
  ];
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 140" },
    svg("g", { class: "fine" }, middle(rank, suit), svg("g", { transform: UPSIDE_DOWN }, corner())),
    svg("g", { class: "bold" }, bold(rank, suit)),
    corner(),
  );
  const badge = pointsBadge("worth", points, highestWins);
  return h("span", { class: `card suit-${suit}`, "data-card": rank + suit, "aria-hidden": "true" }, drawing, badge);
}

/** "queen of spades". @param {string} card */
export function cardName(card) {
  return t(`card-${card}`);
}

/** @param {string} suit */
export function suitIcon(suit) {
  return h("span", { class: `suit suit-${suit}` }, icon(`suit-${suit}`, "pip"));
}

/** A small picture of what a contract is about. @param {wire.ContractInfo} info */
export function contractBadge({ family, symbol, bonus }) {
  /** @type {Record<string, () => Child>} */
  const pictures = {
    tricks: () => icon("cards"),
    suit: () => suitIcon(symbol ?? "H"),
    rank: () => rankGlyph(symbol ?? "Q"),
    card: () => icon("emblem", "emblem"),
    salad: () => h("span", { class: "salad" }, ["H", "S", "C", "D"].map(suitIcon)),
    trump: () => icon("crown"),
    "chosen-tricks": () => icon("chart"),
    domino: () => icon("rows"),
    auction: () => icon("gavel"),
  };
  return h(
    "span",
    { class: `badge ${bonus ? "bonus" : "penalty"}`, "aria-hidden": "true" },
    (pictures[family] ?? pictures.tricks)(),
  );
}
