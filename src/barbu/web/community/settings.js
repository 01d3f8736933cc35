// Keeps this browser's preferences in step with the account's.

import { loadLabels } from "../core/labels.js";
import { LANGUAGES, prefs, prefsChanged, remember } from "../core/prefs.js";
import { route } from "../core/router.js";
import { connection, send, session } from "../core/session.js";

/** The rest are of the device: its tokens, its own voice, and its leave to notify. @type {(keyof typeof prefs)[]} */
const FOLLOWING = [
  "lang",
  "wording",
  "theme",
  "fourColours",
  "calm",
  "suitOrder",
  "highFirst",
  "playForced",
  "showQuestions",
  "volume",
  "muted",
  "voiceRate",
  "pace",
  "lists",
  "houses",
  "choice",
];
const COLLECTIONS = /** @type {const} */ (["lists", "houses"]);
const SETTLE_MS = 500;

/** What the account is known to hold, in JSON. Null until it has been heard from. @type {Record<string, string> | null} */
let held = null;
let timer = 0;

const unsaved = () => FOLLOWING.filter((name) => JSON.stringify(prefs[name]) !== held?.[name]);

async function save() {
  const settings = Object.fromEntries(unsaved().map((name) => [name, prefs[name]]));
  if (!held || !session.me) return;
  const { player } = session.me;
  if (Object.keys(settings).length) {
    if (!(await connection.request({ type: "save-settings", settings }).catch(() => null)) || !held) return;
    for (const [name, value] of Object.entries(settings)) held[name] = JSON.stringify(value);
  }
  // Only now, or another tab would take the account's lists in place of those that it has yet to be given.
  if (prefs.syncedWith !== player) remember({ syncedWith: player });
}

/** @param {keyof typeof prefs} name @param {unknown} value */
function fits(name, value) {
  if (name === "lang") return LANGUAGES.includes(String(value));
  if (name === "pace") return value === null || typeof value === "number";
  return value !== null && typeof value === typeof prefs[name] && Array.isArray(value) === Array.isArray(prefs[name]);
}

/** @param {wire.Welcome} welcome */
async function follow({ player, account, settings }) {
  if (!account) {
    // They are safe in the account, and are not for whoever signs in here next.
    const areSafe = held && !COLLECTIONS.some((name) => unsaved().includes(name));
    held = null;
    // Of several tabs, only the one that saved them may know that they are safe.
    if (areSafe) remember({ lists: [], houses: [] });
    if (prefs.syncedWith) remember({ syncedWith: "" });
  }
  if (!settings) return;
  const changedMeanwhile = held ? unsaved() : [];
  const given = FOLLOWING.filter((name) => name in settings && fits(name, settings[name]));
  const taken = Object.fromEntries(
    given.filter((name) => !changedMeanwhile.includes(name)).map((name) => [name, settings[name]]),
  );
  if (prefs.syncedWith !== player) {
    for (const name of COLLECTIONS) {
      const theirs = /** @type {{name: string}[]} */ (taken[name] ?? []);
      taken[name] = [...theirs, ...prefs[name].filter((own) => !theirs.some((each) => each.name === own.name))];
    }
  }
  held = Object.fromEntries(given.map((name) => [name, JSON.stringify(settings[name])]));
  const before = `${prefs.lang} ${prefs.wording}`;
  remember(taken);
  const { lang, wording } = prefs;
  if (`${lang} ${wording}` === before) return;
  await loadLabels(lang, wording).catch(() => {});
  await send({ type: "prefer", lang, wording });
  route({ again: true });
}

export function followAccount() {
  session.welcomed.on(follow);
  prefsChanged.on(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  });
}
