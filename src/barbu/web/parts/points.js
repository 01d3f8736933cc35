// Whether points are good or bad news depends on which total wins.

import { h, signed } from "../core/dom.js";

/** The class that colours them. @param {number} points @param {boolean} highestWins */
export function tone(points, highestWins) {
  if (!points) return "muted";
  return points > 0 === highestWins ? "bonus" : "penalty";
}

/** Nothing for zero. @param {string} className @param {number} points @param {boolean} highestWins @param {string} [title] */
export function pointsBadge(className, points, highestWins, title) {
  return points !== 0 && h("b", { class: `${className} ${tone(points, highestWins)}`, title }, signed(points));
}
