// The page's own words, which the server takes from the same catalogues as the narration.

import { prefs } from "./prefs.js";

/** A label that depends on `$count` has a form for some numbers, and for plural categories. @type {Record<string, string | Record<string, string>>} */
let labels = {};
let plurals = new Intl.PluralRules("en");
/** The bots' pace as an option, for the player's own settings. @type {wire.OptionInfo} */
export let paceOption;
/** The games on offer, and the host's choice among them. @type {{presets: Offer[], first: Offer, levels: string[], level: string}} */
export let onOffer;

/** Gets one of the server's documents for the page. @param {string} name @param {Record<string, string>} [query] */
export async function fetchData(name, query = {}) {
  const response = await fetch(`/_/${name}?${new URLSearchParams({ lang: prefs.lang, ...query })}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

/** Far more than the server reads, so that it can say that a paste is too long. */
const LONGEST_SENT = 20000;

/**
 * Has the server read what was pasted, so that the page takes whatever the terminal does.
 * @param {"code" | "list" | "game"} kind @param {string} text
 */
export function readPasted(kind, text) {
  return ask(`read/${kind}`, text.slice(0, LONGEST_SENT));
}

/**
 * What is to be read goes in the body, which no log keeps: a link can hold a secret.
 * @param {string} path @param {BodyInit} body @param {Record<string, string>} [query]
 * @returns {Promise<{found?: Message[string], problem?: string}>}
 */
export async function ask(path, body, query = {}) {
  try {
    const address = `/_/${path}?${new URLSearchParams({ lang: prefs.lang, ...query })}`;
    return await (await fetch(address, { method: "POST", body })).json();
  } catch {
    return { problem: t("offline-refusal") };
  }
}

/** @param {string} lang @param {string} wording */
export async function loadLabels(lang, wording) {
  ({ labels, pace: paceOption, games: onOffer } = await fetchData("labels", { lang, wording }));
  plurals = new Intl.PluralRules(lang);
  document.documentElement.lang = lang === "pt" ? "pt-BR" : lang;
}

/** A bot that the host brought is named `module:Class`, in place of a level. @param {string} level */
export const isOwnBot = (level) => level.includes(":");

/** @param {string} level */
export const levelName = (level) => (isOwnBot(level) ? level.split(":")[1] : t(`level-${level}`));

/** @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  const label = labels[key];
  if (label === undefined) console.error(`No label "${key}"`);
  const count = Number(values.count);
  const form =
    typeof label === "object" ? (label[count] ?? label[plurals.select(count)] ?? label.other) : (label ?? key);
  return form.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
