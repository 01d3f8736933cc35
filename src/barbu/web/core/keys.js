// Names keys the same way on every keyboard layout, and runs the commands that they stand for.

import { t } from "./labels.js";

/** What a Mac's Option key makes of the letters of our chords, wherever the layout puts them. @type {Record<string, string>} */
const OPTION_LETTERS = { µ: "M", ç: "C", "˙": "H" };
/** Keys that hold a letter on a Cyrillic layout. @type {Record<string, string>} */
const MARKS = { Comma: ",", Period: "." };
/** The chords with Ctrl that the Playroom's players know. All others are left to the browser. */
const CTRL_LETTERS = ["U", "F", "I"];
const OTHER_ALPHABET = /^[^\p{Script=Latin}\p{Script=Common}]$/u;
/** The `keyCode` of a key that begins a composition. */
const COMPOSING = 229;

/** The Latin letter on a key that typed something else, if it has one. @param {KeyboardEvent} event */
function printedLetter({ code, keyCode }) {
  // `code` is a position on a US keyboard. Only `keyCode` follows the layout and ignores the modifiers.
  if (!keyCode || keyCode === COMPOSING) return code.match(/^Key(.)$/)?.[1] ?? "";
  return String.fromCharCode(keyCode).match(/[A-Z]/)?.[0] ?? "";
}

/** "C", "Shift+S", "3", "Alt+M", "ArrowUp", "Space"; empty for a chord that is the browser's. @param {KeyboardEvent} event */
export function keyName(event) {
  const { key = "", code, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (ctrlKey && !altKey && !metaKey && !shiftKey) {
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : printedLetter(event);
    return CTRL_LETTERS.includes(letter) ? `Ctrl+${letter}` : "";
  }
  // AltGr types a character. Firefox on a Mac reports Option as both Alt and AltGr.
  if (ctrlKey || metaKey || (!altKey && event.getModifierState?.("AltGraph"))) return "";
  const latin = /^[a-z]$/i.test(key) ? key.toUpperCase() : "";
  if (altKey) {
    const letter = latin || OPTION_LETTERS[key] || printedLetter(event);
    return letter && `Alt+${letter}`;
  }
  const shift = shiftKey ? "Shift+" : "";
  if (OTHER_ALPHABET.test(key)) return MARKS[code] ?? shift + (printedLetter(event) || key);
  // Named keys come first: with Num Lock off, the number pad is arrows.
  if (latin || key.length > 1) return shift + (latin || key);
  if (/\d/.test(key)) return key;
  // AZERTY's 1 arrives as &.
  return code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? (key === " " ? "Space" : key);
}

/** A key as the player's keyboard calls it. @param {string} name */
export function keyLabel(name) {
  const parts = name.split("+").map((part) => ({ ",": "Comma", ".": "Period" })[part] ?? part);
  return parts.map((part) => (/^(.|F\d|Alt|Ctrl)$/.test(part) ? part : t(`key-${part}`))).join("+");
}

/** Whether the focused control has a use of its own for a key. That always comes before a command. @param {Element} control @param {KeyboardEvent} event */
function isOwnKey(control, event) {
  const name = keyName(event).replace("Shift+", "");
  if (control.matches("input:is([type=radio], [type=checkbox])"))
    return /^(Enter|Space|Arrow|Page|Home|End)/.test(name);
  if (control.matches("input, select, textarea")) {
    // On a Mac, Option types accents, such as the ç that Portuguese and French need.
    const accent = event.key === "Dead" || /^(\p{Ll}\p{M}|C\u0327)/u.test(event.key?.normalize("NFD") ?? "");
    return accent || !/^(Alt\+|F\d)/.test(name);
  }
  return control.matches("button, a, summary") && /^(Enter|Space)$/.test(name);
}

/** Single keys act only in an element of the class `game-area`. @param {KeyboardEvent} event @param {Command[]} commands */
export function dispatch(event, commands) {
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  if (isOwnKey(event.target, event)) return;
  const name = keyName(event);
  const inGame = event.target.closest(".game-area") !== null;
  if (event.target.closest("dialog") && !name.startsWith("Alt+") && name !== "F8") return;
  const command = commands.find(
    (each) => each.keys.includes(name) && (inGame || each.anywhere) && (each.when?.() ?? true),
  );
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || name.startsWith("Page")) command.run(name);
}

/** A guess, good enough to leave out advice about keys. */
export function hasKeyboard() {
  return !matchMedia("(pointer: coarse)").matches;
}
