// The plans by which a new sheet is kept, held ready for a time with no network.

import { lastChoice } from "../core/choice.js";
import { ask, fetchData, onOffer, t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";

/** A game is not kept waiting longer for a fresh plan where an older one will do. */
const PATIENCE_MS = 2000;

/** @type {Record<string, Record<string, Plan[]>>} */
const presetsByLanguage = {};

/** The service worker answers for the server when there is none. */
async function ofPresets() {
  const { lang } = prefs;
  presetsByLanguage[lang] ??= await fetchData("plans").catch(() => undefined);
  return presetsByLanguage[lang] ?? {};
}

/** The presets, and the house rules that this player has. */
export function gamesOnOffer() {
  const all = [onOffer.first, ...onOffer.presets, ...prefs.houses, lastChoice().game];
  return all.filter((each, index) => all.findIndex((other) => keyOf(other) === keyOf(each)) === index);
}

/** @param {Offer} game */
export const keyOf = ({ preset, toml }) => preset ?? toml ?? "";

/** @param {Offer} game @returns {Promise<{found?: Plan[], problem?: string}>} */
async function fromServer(game) {
  const answer = await ask("house/plans", keyOf(game));
  if (answer.found && !game.preset) {
    const kept = gamesOnOffer().flatMap(({ toml = "" }) => (prefs.plans[toml] ? [[toml, prefs.plans[toml]]] : []));
    remember({ plans: { ...Object.fromEntries(kept), [keyOf(game)]: answer.found } });
  }
  return answer;
}

/** Fetches all that this browser does not hold yet. */
export async function holdPlans() {
  await ofPresets();
  for (const game of gamesOnOffer())
    if (game.toml && prefs.plans[game.toml]?.[0].lang !== prefs.lang) await fromServer(game);
}

/** Whether a table may turn slam on. @param {Offer} game */
export async function offersSlam({ preset = "" }) {
  return (await ofPresets())[preset]?.some(({ rules }) => rules.slam) ?? false;
}

/** Gives the plan, or why there is none. @param {Offer} game @param {number} players @param {boolean} slam */
export async function planFor(game, players, slam) {
  const fitting = (/** @type {Plan[]} */ plans = []) =>
    plans.filter((plan) => plan.players === players && Boolean(plan.rules.slam) === slam);
  const held = fitting(game.preset ? (await ofPresets())[game.preset] : prefs.plans[keyOf(game)]);
  if (game.preset && held.length === 1) return held[0];
  // The server is asked first, since it draws afresh for a game that draws its contracts.
  const late = new Promise((resolve) => held.length > 0 && setTimeout(resolve, PATIENCE_MS, {}));
  const { found, problem } = await Promise.race([fromServer(game), late]);
  return fitting(found)[0] ?? held[Math.floor(Math.random() * held.length)] ?? String(problem ?? t("offline-refusal"));
}
