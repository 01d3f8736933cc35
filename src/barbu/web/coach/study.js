// The review that is open on the connection: opened again after a reconnection, and stopped when its screens are left.

import { Refusal } from "../core/connection.js";
import { confirmed } from "../core/dialogs.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { codeInAddress, navigated } from "../core/router.js";
import { connection, send, session } from "../core/session.js";
import { keep, kept } from "./kept.js";

export const FILE = "file";
const LARGEST_FILE = 1024 * 1024;
const PIECE = 6000;
/** Past this many pieces, they are spaced out to stay under the server's limit on requests. */
const UNHURRIED_FROM = 80;
const PAUSE_MS = 30;

/** Whether the server has the kept record. */
let isSent = false;
/** @type {{key: string, review: Promise<wire.Review>} | null} */
let open = null;

session.welcomed.on(() => {
  open = null;
  isSent = false;
});
navigated.on(() => {
  if (!open || /^#(review|round)\//.test(location.hash)) return;
  open = null;
  cancel();
});

/** Makes a file the one that `FILE` names. @param {File} file */
export async function takeFile(file) {
  if (file.size > LARGEST_FILE) throw new Refusal("record-too-large", t("file-too-large"));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal("unreadable", t("file-unreadable"));
  });
  // One character for each byte, which is what btoa takes.
  keep("record", Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
  isSent = false;
  open = null;
}

async function sendFile() {
  const file = kept("record");
  if (file === null || isSent) return;
  for (let offset = 0; offset < Math.max(file.length, 1); offset += PIECE) {
    const data = btoa(file.slice(offset, offset + PIECE));
    await connection.request({ type: "send-record", offset, data });
    if (offset / PIECE >= UNHURRIED_FROM) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isSent = file === kept("record");
}

/** @param {Source} source @returns {Promise<wire.Review>} */
export function opened(source) {
  const key = [...source, prefs.lang, prefs.wording].join("/");
  if (open?.key === key) return open.review;
  const [code, game, seat] = source;
  const numeric = (/** @type {string} */ part) => (/^\d{1,6}$/.test(part) ? Number(part) : undefined);
  const request = {
    type: "open-review",
    code: code === FILE ? undefined : code,
    game: numeric(game),
    seat: numeric(seat),
  };
  const review = (code === FILE ? sendFile() : Promise.resolve()).then(() => reply(request));
  review.catch(() => {
    if (open?.review === review) open = null;
    isSent = false;
  });
  open = { key, review };
  return review;
}

/** Rejects with a `Refusal`. @template T @param {Message} message @returns {Promise<T>} */
export function reply(message) {
  return /** @type {Promise<T>} */ (connection.request(message));
}

export function cancel() {
  connection.request({ type: "cancel-review" }).catch(() => {});
}

/** Why a request failed, in words. @param {unknown} error */
export function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** @param {Source} source @param {number} round @param {number} trick 0 is the start of the deal */
export async function playAgain(source, round, trick) {
  const view = session.view;
  const withOthers =
    view && view.turn.phase !== "finished" && view.table.seats.filter(({ player }) => player).length > 1;
  if (withOthers && !(await confirmed(t("play-again"), t("play-again-warning")))) return;
  if (!view?.table.practice) keep("back-to-game", codeInAddress() ? location.pathname : "");
  keep("back-to-review", `${kept("back-to-game") || "/"}#round/${source.join("/")}/${round}/${trick}`);
  await opened(source).catch(causeOf);
  await send({ type: "play-again", round, trick, pace: prefs.pace ?? undefined });
}

/** Where a review leads back to: the table, the match's page, or the list of games. */
export function wayBack() {
  const [code, page] = JSON.parse(kept("back-to-page") ?? "[]");
  if (code && location.hash.includes(`/${code}/`)) return { href: page, label: "back" };
  return codeInAddress() ? { href: location.pathname, label: "back-to-game" } : { href: "#games", label: "my-games" };
}
