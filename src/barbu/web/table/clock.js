// The turn clock, or the gap between rounds. The server speaks the warnings.

import { h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";

/** Noted as each update comes, since the view's `seconds` is only true at that moment. @type {number | null} */
let deadline = null;
session.updated.on(({ view: { turn } }) => {
  if (turn) deadline = typeof turn.seconds === "number" ? performance.now() + 1000 * turn.seconds : null;
});

/** Null when no clock is running. */
export function secondsLeft() {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** Empty when no clock is running. */
export function timeLeftInWords() {
  const count = secondsLeft();
  return count === null ? "" : t("time-left", { count });
}

/** @returns {Part} */
export function clockPart() {
  const [figure, words] = [h("b", { "aria-hidden": "true" }), h("span", { class: "unseen" })];
  const element = h("p", { class: "countdown" }, figure, words);
  function update() {
    const seconds = secondsLeft();
    element.hidden = seconds === null;
    if (seconds === null) return;
    element.classList.toggle("urgent", seconds <= 5);
    setText(figure, t("seconds", { seconds }));
    setText(words, timeLeftInWords());
  }
  const timer = setInterval(update, 250);
  return { element, update, destroy: () => clearInterval(timer) };
}
