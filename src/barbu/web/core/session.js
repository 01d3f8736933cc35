// Who the player is and where they sit: the connection's greeting, and the page's copy of the view.

import { openTranscript, say } from "./announcer.js";
import { Connection, Refusal } from "./connection.js";
import { Signal } from "./events.js";
import { credentials, deviceName, keepToken, syncCookie, takeOwnerKey } from "./identity.js";
import { t } from "./labels.js";
import { prefs, remember } from "./prefs.js";
import { playSound } from "./sounds.js";

const PROTOCOL = 1;
/** Any other refusal to rejoin may pass, as when the table is moving to another node. */
const FINAL_REFUSALS = [
  "no-such-table",
  "table-closed",
  "banned-from-table",
  "removed-from-table",
  "table-solo",
  "too-many-spectators",
  "members-only",
];

export const session = {
  /** @type {wire.Welcome | null} */
  me: null,
  /** @type {View | null} */
  view: null,
  /** Why the server will not have this player, if it will not. */
  ban: "",
  /** @type {Signal<wire.Welcome>} */
  welcomed: new Signal(),
  /** @type {Signal<wire.Update>} */
  updated: new Signal(),
  /** The player is no longer at the table; the text says why, if there is anything to say. @type {Signal<string>} */
  left: new Signal(),
  /** The player has signed out, or was signed out. @type {Signal<void>} */
  forgotten: new Signal(),
  /** @type {Signal<boolean>} */
  online: new Signal(),
  /** Every message from the server. @type {Signal<Message>} */
  received: new Signal(),
  /** Asks which of several people is meant. @type {(question: string, choices: wire.Button[]) => Promise<Message | null>} */
  askWhich: async () => null,
};

/** @type {Connection} */
export const connection = new Connection({
  greet,
  receive,
  status: (online) => session.online.emit(online),
  offlineText: () => session.ban || t("offline-refusal"),
  isAtTable: () => Boolean(session.view),
});

/** @type {{code: string, resolve: () => void, reject: (error: unknown) => void} | null} */
let arrival = null;

let ownerKey = takeOwnerKey();
let cookieRenewed = false;

/** @param {(message: Message) => Promise<Message>} ask */
async function introduce(ask) {
  const hello = {
    type: "hello",
    protocol: PROTOCOL,
    lang: prefs.lang,
    wording: prefs.wording,
    news: true,
    device: deviceName(),
    utc_offset: -new Date().getTimezoneOffset(),
  };
  /** Whether the server knows who is meant. @param {object} fields @param {string[]} unknown the refusals if it does not */
  const isKnown = (fields, ...unknown) =>
    ask({ ...hello, ...credentials(), ...fields }).then(
      () => true,
      (error) => {
        explained(error);
        if (error instanceof Refusal && error.code === "banned-from-server") noteBan(error.message);
        if (error instanceof Refusal && unknown.includes(error.code)) return false;
        throw error;
      },
    );
  if (!credentials().token) {
    // Without an answer, a returning player would be taken for a new one.
    if (!(await syncCookie())) throw new Refusal("offline", t("offline-refusal"));
  } else if (!cookieRenewed) syncCookie();
  cookieRenewed = true;
  if (arrival) {
    const { code, resolve, reject } = arrival;
    arrival = null;
    const refused = await ask({ ...hello, ...credentials(), personal_code: code, merge: true }).then(
      resolve,
      (error) => {
        reject(error);
        return true;
      },
    );
    if (!refused) return;
  }
  const isOwner = ownerKey !== null && (await isKnown({ owner_key: ownerKey, merge: true }, "unknown-owner-key"));
  ownerKey = null;
  const { token } = credentials();
  if (isOwner || (await isKnown({}, "unknown-token", "signed-out"))) return;
  // Another tab may have signed in meanwhile, and a new guest's token would then hide the account's.
  if (credentials().token !== token) return introduce(ask);
  remember({ named: false });
  await ask(hello);
}

/** @param {(message: Message) => Promise<Message>} ask */
async function greet(ask) {
  await introduce(ask);
  if (!session.view) return;
  const { table, you, seq } = session.view;
  try {
    await ask({ type: "join", code: table.code, seen: seq, watch: you.seat === null });
  } catch (error) {
    if (!(error instanceof Refusal) || !FINAL_REFUSALS.includes(error.code)) throw explained(error);
    session.view = null;
    session.left.emit(error.message);
  }
}

let lastExplanation = "";
/** The player has just signed out or erased themself, and needs no telling that their token no longer works. */
let isLeaving = false;

/** Says once, not at every retry, why the server turns the connection down. @param {unknown} error */
function explained(error) {
  if (error instanceof Refusal && error.code !== "offline" && !isLeaving && error.message !== lastExplanation) {
    lastExplanation = error.message;
    say(error.message, "refusal");
  }
  return error;
}

/** The page goes on trying, since a ban may end. @param {string} text */
function noteBan(text) {
  session.ban = text;
  session.online.emit(false);
  if (!session.view) return;
  session.view = null;
  session.left.emit("");
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "welcome") {
    const wasSignedIn = session.me?.account;
    isLeaving = false;
    session.ban = "";
    session.me = /** @type {wire.Welcome} */ (message);
    if (message.token) keepToken(message.token);
    if (message.account && !prefs.named) remember({ named: true });
    if (wasSignedIn && !message.account) forgetPlayer(lastExplanation);
    session.welcomed.emit(session.me);
  } else if (message.type === "signed-in") {
    keepToken(message.token);
    connection.restart();
  } else if (message.type === "signed-out") {
    session.me = null;
    [isLeaving, lastExplanation] = [true, message.text];
    forgetPlayer(message.text);
    connection.restart();
  } else if (message.type === "update") {
    apply(/** @type {wire.Update} */ (message));
  } else if (message.type === "left" && session.view) {
    session.view = null;
    session.left.emit(message.text);
  } else if (message.type === "refused") {
    refuse(message.text);
  }
  session.received.emit(message);
}

/** Nothing of theirs stays in view for whoever uses this browser next. @param {string} reason */
function forgetPlayer(reason) {
  session.view = null;
  openTranscript("");
  remember({ named: false, lastTable: "", newSheet: {} });
  session.forgotten.emit();
  session.left.emit(reason);
}

/** @param {wire.Update} update */
function apply(update) {
  if (!update.whole && !session.view) return;
  const { sheet, ...sections } = update.view;
  const rows = session.view?.sheet ?? [];
  session.view = /** @type {View} */ ({
    ...session.view,
    ...sections,
    seq: update.seq,
    sheet: sheet ? [...rows.slice(0, sheet.start), ...sheet.rows] : rows,
  });
  session.updated.emit(update);
}

/** @param {string} text */
export function refuse(text) {
  playSound("refused");
  say(text, "refusal");
}

/** Sends a request. If it is refused, says why and gives null.
 * @param {Message} message @param {(text: string) => void} [tell] @returns {Promise<Message | null>} */
export async function send(message, tell = refuse) {
  try {
    return await connection.request(message);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.choices.length) {
      const chosen = await session.askWhich(error.message, error.choices);
      return chosen && send(chosen, tell);
    }
    tell(error.message);
    return null;
  }
}

/** @type {number | null} */
let answeredStep = null;

/** Sends a move that answers the present view, unless one is already on its way. @param {Message} message */
export async function move(message) {
  const step = session.view?.turn.step;
  if (step === undefined || step === answeredStep) return;
  answeredStep = step;
  await send({ ...message, step });
  if (answeredStep === step) answeredStep = null;
}

/** Whether the player's role allows a command now. @param {string} type */
export function may(type) {
  return session.view?.you.commands.includes(type) ?? false;
}

export function stepAway() {
  session.view = null;
  connection.request({ type: "step-away" }).catch(() => {});
}

/** Makes this browser's player one with the player who asked for this code on another device. @param {string} code @returns {Promise<void>} */
export function arriveWith(code) {
  return new Promise((resolve, reject) => {
    arrival = { code, resolve, reject };
    connection.restart();
  });
}

/** Whether the game waits for a kind of move that this page has no way to make. @param {View} view */
export function cannotMove({ turn, you, table }) {
  return turn.seat !== null && turn.seat === you.seat && !table.paused && !turn.legal?.length && !turn.prompt;
}
