// Whether what was entered can have happened. Tests hold this equal to Python's `scorepad.checks`.

import { t } from "../core/labels.js";
import { chooserOf, contractOf, hasDoubled, isUnplayed, sum } from "./scoring.js";
import { listing, nameOf, sentence } from "./words.js";

const LONGEST_NAME = 30;

/** `field` is the key of the form's part that needs a change. @typedef {{text: string, field: string}} Problem */

/** With the last count filled in, or with zeros once nothing is left. @param {wire.UnitPlan} unit @param {(number | null)[]} counts */
export function completed(unit, counts) {
  const left = unit.count - sum(counts.map((count) => count ?? 0));
  const isSettled = left === 0 || (left > 0 && counts.filter((count) => count === null).length === 1);
  return counts.map((count) => (count === null && isSettled ? left : count));
}

/** How much of a Domino's order matters. @param {number[]} places */
export const placesNeeded = (places) => places.findIndex((_, count) => new Set(places.slice(count)).size === 1);

/** @param {Sheet} sheet @param {Pick<Round, "contract" | "doubles">} round @param {number} by @param {number} of */
export function mayDouble(sheet, round, by, of) {
  const [{ auction, bonus }, chooser] = [contractOf(sheet.plan, round.contract), chooserOf(sheet)];
  const { doubling } = sheet.plan;
  if (by === of || auction || doubling === "none") return false;
  if (by === chooser) return doubling === "all" && hasDoubled(round, of, by);
  return of === chooser || (doubling === "all" && !bonus);
}

/** As the sheet's next round. What the form cannot express is left to the server. @param {Sheet} sheet @param {Round} round @returns {Problem | null} */
export function problemOf(sheet, round) {
  const contract = contractOf(sheet.plan, round.contract);
  const { taken = {}, order = [], nulos = false, buyer = null, bid } = round;
  if (buyer !== null && !contract.auction?.bids.some((offer) => offer.count === bid && offer.nulos === nulos))
    return { text: t("error-pad-no-bid"), field: "bid" };
  if (order.length < placesNeeded(contract.places))
    return { text: t("error-pad-order-lacking", { number: order.length + 1 }), field: "order" };
  if (isUnplayed(contract, round)) return null;
  for (const { key, name, count: expected } of contract.units) {
    const entered = sum(taken[key]);
    if (entered === expected) continue;
    const code = expected > 1 ? `too-${entered > expected ? "many" : "few"}` : entered ? "taken-twice" : "not-taken";
    const text = t(`error-pad-${code}`, { unit: name, entered, expected, count: Math.abs(entered - expected) });
    return { text: sentence(text), field: key };
  }
  const unitName = (/** @type {string} */ key) => contract.units.find((unit) => unit.key === key)?.name ?? "";
  for (const { parts, whole, times = 1 } of contract.bounds)
    for (const seat of sheet.names.keys()) {
      const name = nameOf(sheet, seat);
      const count = taken[whole][seat];
      if (sum(parts.map((part) => taken[part][seat])) <= times * count) continue;
      const units = listing(parts.filter((part) => taken[part][seat]).map(unitName));
      return { text: sentence(t("error-pad-bound", { name, unit: unitName(whole), count, units })), field: whole };
    }
  return null;
}

/** Without what cannot be seen, so that the server, which cleans it further, never finds it empty. @param {string} typed */
export function cleanName(typed) {
  const visible = typed
    .replace(/\s/g, " ")
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0\u2800]/gu, "");
  return /[^\p{C}\p{M}\p{Z}]/u.test(visible) ? visible.trim().replace(/ +/g, " ").normalize("NFC") : "";
}

/** @param {string[]} names cleaned */
export function problemOfNames(names) {
  if (names.includes("")) return t("error-name-empty");
  if (names.some((name) => [...name].length > LONGEST_NAME)) return t("error-name-too-long", { limit: LONGEST_NAME });
  const twice = names.find((name) => names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1);
  return twice ? t("error-pad-name-twice", { name: twice }) : "";
}
