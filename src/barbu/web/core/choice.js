// The game that "Play now" deals: what the player picked last, or else what the host offers first.

import { onOffer } from "./labels.js";
import { prefs, remember } from "./prefs.js";

const USUAL_TABLE = 4;

/** @typedef {{game: Offer, players: number, level: string}} Choice */

/** @param {Offer} game */
export const sizesOf = (game) => Object.keys(game.minutes).map(Number);

/** The size that this game allows which is nearest to the one wanted. @param {Offer} game */
export function nearestSize(game, wanted = USUAL_TABLE) {
  return sizesOf(game).sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
}

/** @param {string | undefined} name */
export const presetNamed = (name) => onOffer.presets.find(({ preset }) => preset === name);

/** @returns {Choice} */
export function lastChoice() {
  const { game: kept, players, level: last } = prefs.choice;
  // The host may since have been started without the bot that it once brought.
  const level = onOffer.levels.find((each) => each === last) ?? onOffer.level;
  // A preset is looked up again, for its name in today's language.
  const game = (kept?.toml ? kept : presetNamed(kept?.preset)) ?? onOffer.first;
  return { game, players: nearestSize(game, players), level };
}

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  remember({ choice: { ...prefs.choice, ...changes } });
}

/** @param {Choice} choice @param {object} [options] of the table */
export function openRequest({ game, players, level }, options = {}) {
  const all = { rules: game.preset, pace: prefs.pace ?? undefined, ...options };
  return { type: "open", options: all, house: game.toml, level, bots: players - 1 };
}
