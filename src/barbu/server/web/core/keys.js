// Names keys the same way on every keyboard layout, and runs the commands that they stand for.

import { t } from "./labels.js";

/** "C", "Shift+S", "3", "Alt+M", "ArrowUp", "Space"; empty for a chord that is the browser's. @param {KeyboardEvent} event */
export function keyName({ key = "", code, altKey, ctrlKey, metaKey, shiftKey }) {
  if (ctrlKey || metaKey) return "";
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : "";
  // A Mac's Option+M arrives as µ.
  if (altKey) return letter || code.startsWith("Key") ? `Alt+${letter || code.slice(3)}` : "";
  const shift = shiftKey ? "Shift+" : "";
  // Named keys come first: with Num Lock off, the number pad is arrows.
  if (letter || (key.length > 1 && key !== "Dead")) return shift + (letter || key);
  // AZERTY's 1 arrives as &.
  return code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? (key === " " ? "Space" : key);
}

/** A key as the player's keyboard calls it. @param {string} name */
export function keyLabel(name) {
  const parts = name.split("+").map((part) => ({ ",": "Comma", ".": "Period" })[part] ?? part);
  return parts.map((part) => (/^(.|F\d|Alt)$/.test(part) ? part : t(`key-${part}`))).join("+");
}

/** Single keys act only in an element of the class `game-area`, and never in a field. @param {KeyboardEvent} event @param {Command[]} commands */
export function dispatch(event, commands) {
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  const name = keyName(event);
  const typing = event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  // On a Mac, Option+C types the ç that Portuguese and French need.
  if (typing && event.key.toLowerCase() === "ç") return;
  const inGame = !typing && event.target.closest(".game-area") !== null;
  if ((name === "Enter" || name === "Space") && event.target.matches("button, a, summary")) return;
  if (event.target.closest("dialog") && !name.startsWith("Alt+")) return;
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
