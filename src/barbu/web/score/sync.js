// Keeps this browser's sheets and the server's alike.
//
// A save sends the sheet with the base from which it was changed, and the server merges that with its own copy. The
// request is stored until its answer comes, and is sent again unchanged. Otherwise a round whose answer was lost, and
// which was then undone, would come back as if another device had entered it.

import { Refusal } from "../core/connection.js";
import { prefs } from "../core/prefs.js";
import { connection, session } from "../core/session.js";
import { same } from "./same.js";
import { add, change, changedElsewhere, isUnsaved, read, readAll, remove } from "./storage.js";

const RETRY_MS = 5000;
const PASSING = ["offline", "too-fast", "too-many-new", "store-failed", "signed-out", "internal"];

/** @type {Set<string>} */
const saving = new Set();
let retry = 0;

/** @param {Message} message @returns {Promise<Message | Refusal>} */
export const answerTo = (message) =>
  connection.request(message).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));

/** @param {Refusal} refusal */
export const mayPass = ({ code }) => PASSING.includes(code);

/** @param {Kept} kept */
function requestFor({ id, content, saved }) {
  const base = saved && {
    version: saved.version,
    names: saved.content.names,
    rounds: saved.content.rounds.map((round, index) => (same(round, content.rounds[index]) ? null : round)),
  };
  return { type: "save-sheet", sheet: id, content, base };
}

/** @param {string} id @param {Message} reply */
function adopt(id, { version, content, plan }) {
  const was = read(id);
  const known = { content, plan, saved: { version, content }, keeper: session.me?.player ?? "" };
  change(id, (kept) => Object.assign(kept, known, { sending: null, conflict: null, refusal: "" }));
  if (was && !same(was.content, content)) changedElsewhere.emit(was);
}

/** Gives whether to go on. @param {string} id @param {Message} request */
async function sendOne(id, request) {
  const reply = await answerTo(request);
  const kept = read(id);
  // Another tab has had the answer, or the keeper has settled a conflict meanwhile.
  if (!kept || !same(kept.sending, request)) return true;
  const settle = (/** @type {Partial<Kept>} */ fields) =>
    change(id, (each) => Object.assign(each, { sending: null }, fields));
  if (reply instanceof Refusal) {
    clearTimeout(retry);
    if (mayPass(reply)) retry = setTimeout(saveAll, RETRY_MS);
    else settle({ refusal: reply.message });
    return false;
  }
  const { version, conflicts } = reply;
  if (conflicts?.length) settle({ conflict: { version, texts: conflicts, content: request.content } });
  else if (same(kept.content, request.content)) adopt(id, reply);
  else settle({ saved: { version, content: request.content }, conflict: null });
  return true;
}

/** @param {string} id */
export async function save(id) {
  if (saving.has(id)) return;
  saving.add(id);
  try {
    for (let kept = read(id); kept && isUnsaved(kept); kept = read(id)) {
      if (!kept.sending && same(kept.conflict?.content, kept.content)) return;
      const sending = kept.sending ?? requestFor(kept);
      if (!kept.sending) change(id, (each) => Object.assign(each, { sending }));
      if (!(await sendOne(id, sending))) return;
    }
  } finally {
    saving.delete(id);
  }
}

async function saveAll() {
  for (const { id } of readAll().filter(isUnsaved)) await save(id);
}

/** @param {string} id @param {"mine" | "theirs"} prefer */
export function settleConflict(id, prefer) {
  change(id, (kept) => {
    kept.sending = { ...requestFor(kept), prefer, seen: kept.conflict?.version ?? 0 };
    kept.conflict = null;
  });
  return save(id);
}

/** For a server that has lost the sheet, or its latest rounds. A save with no base undoes nothing. @param {string} id */
function sendAfresh(id) {
  change(id, (kept) => Object.assign(kept, { saved: null }));
  save(id);
}

/** Fetches what other devices have changed. Gives the reason if the sheet is gone. @param {string} id */
export async function refresh(id) {
  const asked = read(id);
  if (!asked?.saved || isUnsaved(asked)) return "";
  const { version } = asked.saved;
  const ask = (/** @type {number} */ known) => answerTo({ type: "get-sheet", sheet: id, version: known });
  let reply = await ask(version);
  const isOutdated = asked.plan.lang !== prefs.lang || asked.keeper !== session.me?.player;
  if (isOutdated && !(reply instanceof Refusal) && reply.type === "done") reply = await ask(0);
  const kept = read(id);
  if (!kept || isUnsaved(kept) || kept.saved?.version !== version) return "";
  if (!(reply instanceof Refusal)) {
    if (reply.type === "saved-sheet") adopt(id, reply);
  } else if (reply.code === "sheet-deleted") {
    remove(id);
    return reply.message;
  } else if (reply.code === "sheet-behind" || (reply.code === "no-such-sheet" && kept.keeper === session.me?.player))
    sendAfresh(id);
  return "";
}

/** Stores one of the player's sheets that this browser did not have. @param {Message} reply */
export function takeFromServer({ sheet, version, content, plan }) {
  add(content, plan, { id: sheet, saved: { version, content }, keeper: session.me?.player });
}

/** The server's list, or null if it cannot be had. @returns {Promise<wire.ListedSheet[] | null>} */
export async function listOnServer() {
  const held = readAll().filter((kept) => !isUnsaved(kept));
  const reply = await answerTo({ type: "get-sheets" });
  if (reply instanceof Refusal) return null;
  const { sheets, deleted } = /** @type {wire.Sheets} */ (reply);
  for (const { id, saved, keeper } of held) {
    const [listed, now] = [sheets.find(({ sheet }) => sheet === id), read(id)];
    if (!now || isUnsaved(now)) continue;
    if (deleted.includes(id)) remove(id);
    else if (keeper === session.me?.player && listed?.version !== saved?.version) await refresh(id);
  }
  return sheets;
}

session.welcomed.on(saveAll);
// What the server has is left for nobody who uses this browser next. What it lacks is never thrown away.
session.forgotten.on(() => {
  for (const kept of readAll()) if (!isUnsaved(kept) && !Object.keys(kept.drafts).length) remove(kept.id);
});
saveAll();
