// What the keeper does to a sheet: enter a round, correct one, undo, and rename.

import { completed, mayDouble } from "./checks.js";
import { same } from "./same.js";
import { contractOf, isUnplayed } from "./scoring.js";
import { change } from "./storage.js";
import { save } from "./sync.js";

const MOST_STEPS = 30;

/** @param {Round | null} round @param {Round | null} was @returns {Draft} */
export function draftOf(round, was) {
  const { contract = "", taken = {}, order = [], doubles = [], buyer = null, bid = 0, nulos, shared } = round ?? {};
  const counts = Object.fromEntries(Object.entries(taken).map(([key, each]) => [key, each.map(String)]));
  const how = shared ? "shared" : nulos ? "nulos" : "tricks";
  return structuredClone({ contract, counts, order, doubles, how, buyer, bid, was });
}

/** Null for a blank, and NaN for what is no count. @param {string} typed */
export function countIn(typed = "") {
  const text = typed.normalize("NFKC").trim();
  return text ? (/^\d{1,3}$/.test(text) ? Number(text) : Number.NaN) : null;
}

/** Leaves out whatever the draft still holds of another contract. @param {Sheet} sheet @param {Draft} draft @returns {Round} */
export function roundOf(sheet, draft) {
  const contract = contractOf(sheet.plan, draft.contract);
  const doubles = draft.doubles.filter(([by, of]) => mayDouble(sheet, draft, by, of)).sort();
  /** @type {Round} */
  const round = { contract: contract.id, doubles };
  if (contract.places.length) round.order = draft.order;
  if (contract.auction) Object.assign(round, { shared: draft.how === "shared", nulos: draft.how === "nulos" });
  if (isUnplayed(contract, round)) return round;
  if (contract.auction && draft.buyer !== null) Object.assign(round, { buyer: draft.buyer, bid: draft.bid });
  /** @param {wire.UnitPlan} unit */
  const countsOf = (unit) => {
    const typed = sheet.names.map((_, seat) => countIn(draft.counts[unit.key]?.[seat]));
    return completed(unit, typed).map((count) => count ?? 0);
  };
  return { ...round, taken: Object.fromEntries(contract.units.map((unit) => [unit.key, countsOf(unit)])) };
}

/** @param {string} id @param {(kept: Kept) => unknown} edit */
function changeContent(id, edit) {
  change(id, (kept) => {
    edit(kept);
    kept.updated = Date.now() / 1000;
  });
  save(id);
}

/** The form stays on this round, whatever another device does. @param {string} id @param {number} index @param {Draft} draft */
export function keepDraft(id, index, draft) {
  change(id, (kept) => Object.assign(kept, { editing: index, drafts: { ...kept.drafts, [index]: draft } }));
}

/** @param {Kept} kept @param {number} index */
function closeDraft(kept, index) {
  delete kept.drafts[index];
  kept.editing = null;
}

/** @param {string} id @param {number} index */
export const dropDraft = (id, index) => change(id, (kept) => closeDraft(kept, index));

/** @param {string} id @param {number} index @param {Round} round */
export function enter(id, index, round) {
  changeContent(id, (kept) => {
    const { rounds } = kept.content;
    if (index > rounds.length) return;
    if (!same(rounds[index], round))
      kept.steps = [...kept.steps.slice(-MOST_STEPS), { index, was: rounds[index] ?? null, now: round }];
    rounds[index] = round;
    closeDraft(kept, index);
  });
}

/** This device's latest step that still stands, or else the last round. @param {Kept} kept */
export function stepToUndo({ steps, content: { rounds } }) {
  const [step, last] = [steps.at(-1), rounds.length - 1];
  if (step && same(rounds[step.index], step.now) && (step.was || step.index === last)) return step;
  return last < 0 ? null : { index: last, was: null, now: rounds[last] };
}

/** A round that is taken off goes back into the form, so that undoing loses nothing. @param {string} id */
export function undo(id) {
  changeContent(id, (kept) => {
    const step = stepToUndo(kept);
    if (!step) return;
    kept.steps.pop();
    kept.content.rounds.splice(step.index, 1, ...(step.was ? [step.was] : []));
    kept.editing = step.was ? null : step.index;
    if (!step.was) kept.drafts[step.index] = draftOf(step.now, null);
  });
}

/** @param {string} id @param {string[]} names */
export const rename = (id, names) => changeContent(id, (kept) => Object.assign(kept.content, { names }));
