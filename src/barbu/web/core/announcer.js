// Says things, through the screen reader or the browser's own voice, and keeps all that was said.

import { h } from "./dom.js";
import { Signal } from "./events.js";
import { prefs } from "./prefs.js";

/** VoiceOver speaks only the last message of a burst, so those that come this close are joined. */
const BURST_MS = 80;
/** A move of the focus cuts speech off, so news waits this long after one. */
const AFTER_FOCUS_MS = 200;
/** A busy browser reports messages that come closer than this in any order. Speech takes longer anyway. */
const APART_MS = 700;
const LINGER_MS = 20000;
const KEPT_OVER_RELOAD = 1000;

/** @type {wire.Line[]} */
export const transcript = [];
/** @type {Signal<wire.Line>} */
export const recorded = new Signal();

/** @type {string[]} */
let burst = [];
let timer = 0;
let quietUntil = 0;
let lastSpoken = 0;
let padded = false;

let subject = "";

/** Begins a table's history, with what this tab held of it before a reload. @param {string} code */
export function openTranscript(code) {
  subject = code;
  transcript.length = 0;
  try {
    const kept = JSON.parse(sessionStorage.getItem("barbu.history") ?? "{}");
    if (kept.code === code) transcript.push(...kept.lines);
  } catch {
    // Storage is refused: the history begins here.
  }
}

addEventListener("pagehide", () => {
  // The server sends the latest chat again on arrival, except what was private.
  const lines = transcript.filter((line) => line.kind !== "chat" || line.private).slice(-KEPT_OVER_RELOAD);
  try {
    sessionStorage.setItem("barbu.history", JSON.stringify({ code: subject, lines }));
  } catch {
    // Storage is refused, so the history is not kept.
  }
});

export function liveRegion() {
  return h("div", { class: "unseen announcer", "aria-live": "polite" });
}

/** Keeps a line in the history without speaking it. @param {wire.Line} line */
export function record(line) {
  transcript.push(line);
  recorded.emit(line);
}

/** News: spoken after all earlier news, and kept. @param {wire.Line} line */
export function announce(line) {
  record(line);
  burst.push(line.text);
  timer ||= setTimeout(flush, Math.max(BURST_MS, lastSpoken + APART_MS - performance.now()));
}

/** The answer to something that the player did: spoken at once, shown, and kept. @param {string} text */
export function say(text, kind = "answer") {
  record({ kind, text });
  speak(text);
}

/** Spoken at once, and not kept. @param {string} text */
export function speak(text) {
  burst.push(text);
  flush();
}

/** Call when the page moves the focus, or opens or closes a dialog. */
export function focusMoved() {
  quietUntil = performance.now() + AFTER_FOCUS_MS;
}

function flush() {
  clearTimeout(timer);
  const wait = quietUntil - performance.now();
  timer = wait > 0 ? setTimeout(flush, wait) : 0;
  if (timer || !burst.length) return;
  const text = burst.map((part) => (/[.!?…:]["”»\s]*$/.test(part) ? part : `${part}.`)).join(" ");
  burst = [];
  if (usesOwnVoice()) return utter(text);
  // A modal dialog silences everything outside it.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const region = /** @type {Element} */ ((dialog ?? document).querySelector(".announcer"));
  // Orca drops a message that equals the one before it, unless a trailing no-break space sets them apart.
  padded = !padded;
  const message = region.appendChild(h("p", {}, padded ? `${text}\u00a0` : text));
  setTimeout(() => message.remove(), LINGER_MS);
  lastSpoken = performance.now();
}

/** For when a dialog opens: what it covers would all be spoken again as it closes. */
export function emptyLiveRegions() {
  for (const region of document.querySelectorAll(".announcer")) region.replaceChildren();
}

export const hasOwnVoice = "speechSynthesis" in window;

function usesOwnVoice() {
  return prefs.voice && hasOwnVoice;
}

/** @param {string} text */
function utter(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.rate = prefs.voiceRate;
  speechSynthesis.speak(utterance);
}

/** Says what a screen reader would say by itself, when the browser's voice is on. @param {string} text */
export function voiceFocus(text) {
  if (usesOwnVoice()) utter(text);
}

let voiceUnlocked = false;

/** iOS drops all speech until one utterance has been made inside a gesture. An empty one will do. */
function unlockVoice() {
  if (voiceUnlocked || !usesOwnVoice()) return;
  voiceUnlocked = true;
  utter("");
}

for (const gesture of ["click", "keyup"]) addEventListener(gesture, unlockVoice, true);
// The tap that turns the voice on.
addEventListener("change", unlockVoice);

// As with a screen reader, a key stops the speech so that its own answer is heard at once.
addEventListener("keydown", () => usesOwnVoice() && speechSynthesis.cancel(), true);
