// A sheet in sentences. Tests hold these equal to Python's `narration.scorepad`.

import { number, signed } from "../core/dom.js";
import { t } from "../core/labels.js";
import { same } from "./same.js";
import {
  chooserOf,
  contractsLeft,
  doublesOwed,
  isForEachPlayer,
  isOver,
  mustDouble,
  rankingOf,
  repeatsOf,
  seatsOf,
  stakeOf,
} from "./scoring.js";

const I_SOUND = /^h?[ií](?![aeouáéóú])/i;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** @param {string} text */
export const sentence = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export function listing(items) {
  const [first, last = ""] = [items.slice(0, -1).join(", "), items.at(-1)];
  return first ? t(I_SOUND.test(last) ? "list-pair-before-i" : "list-pair", { first, last }) : last;
}

/** A name that ends no clause, and does not pull the next number to its left. @param {Sheet} sheet @param {number} seat */
export function nameOf({ names }, seat) {
  const name = names[seat].replace(/\s*[:;]\s+/g, " ").trim() || "?";
  return RIGHT_TO_LEFT.test(name) ? `${name}\u200e` : name;
}

/** @param {Sheet} sheet @param {number[]} points */
export const figures = (sheet, points) =>
  points.map((each, seat) => `${nameOf(sheet, seat)} ${number(each)}`).join(", ");

/** @param {Sheet} sheet @param {number} index */
export function roundLine(sheet, index) {
  const { contract, chooser, scores } = sheet.rows[index];
  const about = { number: index + 1, contract: contract.name, scores: figures(sheet, scores) };
  return t(sheet.plan.order.length ? "pad-round-due" : "pad-round", { ...about, name: nameOf(sheet, chooser) });
}

/** How a slam, doubles, a sale or a sharing out led to a round's scores. @param {Sheet} sheet @param {Row} row */
export function explanation(sheet, { round, contract, chooser, scores, raw, slam, isShared }) {
  if (isShared) return [t(contract.auction ? "working-shared" : "working-undoubled")];
  const lines = slam === undefined ? [] : [t("pad-slam", { name: nameOf(sheet, slam) })];
  if (round.nulos) lines.push(t("working-nulos"));
  if (!raw) return lines;
  if (typeof round.buyer === "number") {
    const bid = t(round.nulos ? "bid-nulos" : "bid-tricks", { count: round.bid ?? 0 });
    const [buyer, owner] = [nameOf(sheet, round.buyer), nameOf(sheet, chooser)];
    const paid = t("working-sale", { buyer, owner, points: Math.abs(scores[chooser] - raw[chooser]), bid });
    return [...lines, t("working-tricks", { scores: figures(sheet, raw) }), paid];
  }
  lines.push(t("working-raw", { scores: figures(sheet, raw) }));
  for (const one of seatsOf(sheet.plan))
    for (const other of seatsOf(sheet.plan).slice(one + 1)) {
      const [stake, gap] = [stakeOf(round, one, other), raw[one] - raw[other]];
      const pair = { one: nameOf(sheet, one), other: nameOf(sheet, other), gap: Math.abs(gap) };
      const gains = { own: signed(stake * gap), theirs: signed(-stake * gap) };
      if (stake) lines.push(t(stake === 1 ? "working-doubled" : "working-redoubled", { ...pair, ...gains }));
    }
  return lines;
}

/** @param {Sheet} sheet */
const places = (sheet) =>
  rankingOf(sheet).map(({ place, seat, total }) =>
    t("pad-place", { place, name: nameOf(sheet, seat), total: number(total) }),
  );

/** @param {Sheet} sheet */
export const standings = (sheet) => t("pad-standings-are", { places: places(sheet).join(`${t("semicolon")} `) });

/** @param {Sheet} sheet */
export function turn(sheet) {
  const { plan, rows } = sheet;
  if (isOver(sheet)) {
    const winners = rankingOf(sheet).filter(({ place }) => place === 1);
    return t("pad-winners", { count: winners.length, names: listing(winners.map(({ seat }) => nameOf(sheet, seat))) });
  }
  const progress = { number: rows.length + 1, rounds: plan.choosers.length, name: nameOf(sheet, chooserOf(sheet)) };
  if (!plan.order.length) return t("pad-turn", progress);
  return t("pad-turn-due", { ...progress, contract: contractsLeft(sheet, 0)[0].name });
}

/** The next chooser's first. @param {Sheet} sheet */
export function leftToPlay(sheet) {
  const listed = (/** @type {number} */ seat) =>
    listing([...new Set(contractsLeft(sheet, seat).map(({ name }) => name))]) || t("pad-none");
  if (!isForEachPlayer(sheet.plan)) return [t("pad-left", { contracts: listed(0) })];
  const seats = seatsOf(sheet.plan).map((step) => (chooserOf(sheet) + step) % sheet.plan.players);
  return seats.map((seat) => t("pad-left-to", { name: nameOf(sheet, seat), contracts: listed(seat) }));
}

/** The doubles that are still owed to the next chooser. @param {Sheet} sheet */
export function debts(sheet) {
  const chooser = nameOf(sheet, chooserOf(sheet));
  return seatsOf(sheet.plan).flatMap((seat) => {
    const [count, name] = [doublesOwed(sheet, seat), nameOf(sheet, seat)];
    return count ? t(mustDouble(sheet, seat) ? "pad-must-double" : "pad-owes", { name, chooser, count }) : [];
  });
}

/** @param {Sheet} sheet */
export const warnings = (sheet) =>
  repeatsOf(sheet).map(([first, second]) =>
    t("pad-repeat", { contract: sheet.rows[first - 1].contract.name, first, second }),
  );

/** For a chat, whose font would not keep columns straight. @param {Sheet} sheet */
export function asMessage(sheet) {
  const { plan, rows } = sheet;
  const heading = `${plan.title} · ${t("pad-progress", { played: rows.length, rounds: plan.choosers.length })}`;
  return [heading, ...places(sheet), "", ...rows.map((_, index) => roundLine(sheet, index))].join("\n").trim();
}

/** @param {Sheet} was @param {Sheet} now */
export function changes(was, now) {
  const names = listing(seatsOf(now.plan).map((seat) => nameOf(now, seat)));
  const lines = same(was.names, now.names) ? [] : [t("pad-names-are", { names })];
  for (const [index, row] of now.rows.entries()) {
    if (index >= was.rows.length) lines.push(roundLine(now, index), ...explanation(now, row));
    else if (!same(row.round, was.rows[index].round)) lines.push(t("pad-corrected", { round: roundLine(now, index) }));
  }
  for (let index = now.rows.length; index < was.rows.length; index++)
    lines.push(t("pad-undone", { number: index + 1 }));
  return lines;
}
