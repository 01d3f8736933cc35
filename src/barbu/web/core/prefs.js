// What this browser remembers. Where storage is refused, it is kept for as long as the page lives.

import { Signal } from "./events.js";

export const LANGUAGES = ["pt", "en", "fr", "es"];

const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const prefs = {
  lang: spoken.find((lang) => LANGUAGES.includes(lang)) ?? "en",
  wording: "full",
  theme: "system",
  fourColours: false,
  calm: false,
  /** "alternate" keeps suits of one colour apart; "fixed" is clubs, diamonds, hearts, spades. */
  suitOrder: "alternate",
  highFirst: false,
  /** Whether the only legal card plays itself. */
  playForced: false,
  /** Whether a small screen keeps the buttons for the questions in view. */
  showQuestions: false,
  /** Whether a hidden page shows a notification of the player's turn. */
  notifyTurn: false,
  volume: 60,
  muted: false,
  voice: false,
  voiceRate: 1.2,
  token: "",
  /** Those that a server did not know, the latest first. @type {string[]} */
  otherTokens: [],
  /** Whether the player has chosen a name, rather than been given one. */
  named: false,
  lastTable: "",
  /** The account whose settings these are. */
  syncedWith: "",
  /** The bots' pace that the player last set; null leaves it to the server. @type {number | null} */
  pace: null,
  /** @type {{name: string, list: string}[]} */
  lists: [],
  /** The house rules that the player has saved. @type {Offer[]} */
  houses: [],
  /** What the player last picked for "Play now". Any part may be missing. @type {{game?: Offer, players?: number, level?: string}} */
  choice: {},
  /** What was last typed and picked for a score sheet. @type {{names?: string[], game?: string}} */
  newSheet: {},
  /** For keeping score by the player's house rules with no network, by their file. @type {Record<string, wire.SheetPlan[]>} */
  plans: {},
};

/** A preference has changed, in this tab or in another. @type {Signal<void>} */
export const prefsChanged = new Signal();

function load() {
  for (const [name, standard] of Object.entries(prefs)) {
    try {
      const value = JSON.parse(localStorage.getItem(`barbu.${name}`) ?? "null");
      if (value !== null && (standard === null || typeof value === typeof standard))
        Object.assign(prefs, { [name]: value });
    } catch {
      // Unreadable or refused: the default stands.
    }
  }
  if (!LANGUAGES.includes(prefs.lang)) prefs.lang = "en";
  applyLook();
}

/** @param {Partial<typeof prefs>} changes */
export function remember(changes) {
  Object.assign(prefs, changes);
  applyLook();
  try {
    for (const [name, value] of Object.entries(changes)) localStorage.setItem(`barbu.${name}`, JSON.stringify(value));
  } catch {
    // Storage is refused, so the setting lasts until a reload.
  }
  prefsChanged.emit();
}

function applyLook() {
  const root = document.documentElement;
  root.dataset.theme = prefs.theme === "system" ? (systemIsDark.matches ? "dark" : "light") : prefs.theme;
  root.classList.toggle("four-colours", prefs.fourColours);
  root.classList.toggle("calm", prefs.calm);
}

export function wantsMotion() {
  return !prefs.calm && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

load();
systemIsDark.addEventListener("change", applyLook);
// Another tab may have been given the token, or kept a list. Language stays this tab's own until it reloads.
addEventListener("storage", () => {
  const { lang, wording } = prefs;
  load();
  Object.assign(prefs, { lang, wording });
  prefsChanged.emit();
});
