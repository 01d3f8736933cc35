// The sheets that this browser holds. Each change is stored before it is shown, and is made on what is stored, so
// that two tabs never work on different copies.

import { Signal } from "../core/events.js";
import { SHEET_PREFIX, storedSheetIds } from "../core/sheet-keys.js";
import { same } from "./same.js";

const ALPHABET = "23456789ACFHJKLMQRTUWXYZ";
const ID_LENGTH = 16;
/** Of those that the server has too. */
const MOST_KEPT = 30;

/** Those that the browser refused to store. They last while the page is open. @type {Map<string, Kept>} */
const inMemory = new Map();

/** Gives the id of a sheet that has changed, in this tab or another. @type {Signal<string>} */
export const sheetChanged = new Signal();

/** Another device's or tab's changes have come in. Gives the sheet as it was. @type {Signal<Kept>} */
export const changedElsewhere = new Signal();

/** @param {string} id @returns {Kept | null} */
export function read(id) {
  try {
    return structuredClone(inMemory.get(id)) ?? JSON.parse(localStorage.getItem(SHEET_PREFIX + id) ?? "null");
  } catch {
    return null;
  }
}

/** The latest changed first. */
export function readAll() {
  const ids = [...new Set([...storedSheetIds(), ...inMemory.keys()])];
  return ids.flatMap((id) => read(id) ?? []).sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export const survivesReload = (id) => !inMemory.has(id);

/** @param {Kept} kept */
export const isUnsaved = ({ saved, sending, content }) => sending !== null || !same(saved?.content, content);

/** @param {Kept} kept */
function write(kept) {
  try {
    localStorage.setItem(SHEET_PREFIX + kept.id, JSON.stringify(kept));
    inMemory.delete(kept.id);
  } catch {
    inMemory.set(kept.id, kept);
  }
  sheetChanged.emit(kept.id);
}

/** @param {string} id @param {(kept: Kept) => unknown} edit */
export function change(id, edit) {
  const kept = read(id);
  if (!kept) return;
  edit(kept);
  write(kept);
}

/** Gives its id. @param {Content} content @param {Plan} plan @param {Partial<Kept>} [known] */
export function add(content, plan, known = {}) {
  const old = readAll().filter((kept) => !isUnsaved(kept));
  for (const { id } of old.slice(MOST_KEPT)) remove(id);
  const drawn = crypto.getRandomValues(new Uint32Array(ID_LENGTH));
  const id = known.id ?? [...drawn].map((each) => ALPHABET[each % ALPHABET.length]).join("");
  const syncing = { saved: null, sending: null, conflict: null, refusal: "", keeper: "" };
  write({ id, content, plan, ...syncing, drafts: {}, editing: null, steps: [], updated: Date.now() / 1000, ...known });
  return id;
}

/** @param {string} id */
export function remove(id) {
  inMemory.delete(id);
  if (storedSheetIds().includes(id)) localStorage.removeItem(SHEET_PREFIX + id);
  sheetChanged.emit(id);
}

addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (!key?.startsWith(SHEET_PREFIX)) return;
  sheetChanged.emit(key.slice(SHEET_PREFIX.length));
  const [was, now] = [oldValue, newValue].map((stored) => JSON.parse(stored ?? "null"));
  if (was && now && !same(was.content, now.content)) changedElsewhere.emit(was);
});
