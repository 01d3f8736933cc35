// The one place where a passing message is shown. It takes its own taps, scrolls when it is long, and can be closed.
// In a game or a dialog it has a slot in the layout, so it covers no card and no button. Elsewhere it floats.

import { button, h, icon } from "../core/dom.js";

let timer = 0;

/** Hidden from screen readers, which have spoken the message and find it again in the history. */
export function captionSlot() {
  return h("div", { class: "caption", "aria-hidden": "true" });
}

export function closeCaption() {
  clearTimeout(timer);
  for (const slot of document.querySelectorAll(".caption")) slot.replaceChildren();
}

/** Moves a floating caption to the height, under the top bar, where it covers the fewest controls. @param {HTMLElement} slot */
function float(slot) {
  const { left, right, height } = slot.getBoundingClientRect();
  const controls = [...document.querySelectorAll("main :is(a, button, input, select, summary, [role=option])")]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < right);
  const highest = Math.max(0, document.querySelector("header.top")?.getBoundingClientRect().bottom ?? 0);
  const covered = (/** @type {number} */ top) =>
    controls.filter((box) => box.bottom > top && box.top < top + height).length;
  let best = highest;
  for (let top = highest; top + height <= innerHeight; top += 4) if (covered(top) < covered(best)) best = top;
  slot.style.top = `${best}px`;
}

/** @param {string} kind @param {string} text @param {Child} [picture] is shown in place of the text */
export function caption(kind, text, picture) {
  closeCaption();
  const inLayout =
    [...document.querySelectorAll("dialog[open] .caption")].at(-1) ?? document.querySelector("main .caption");
  const slot = /** @type {HTMLElement} */ (inLayout ?? document.querySelector("body > .caption"));
  const words = h("span", { class: "words", tabindex: -1 }, picture || text);
  const closer = button(icon("close"), closeCaption, { class: "quiet", tabindex: -1 });
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  slot.append(h("span", { class: `message ${kind}`, onmousedown: keepFocus }, words, closer));
  if (!inLayout) float(slot);
  // What must be scrolled to be read stays until it is closed.
  if (words.scrollHeight <= words.clientHeight + 1) timer = setTimeout(closeCaption, 2500 + 55 * text.length);
}

addEventListener("keydown", ({ key }) => key === "Escape" && closeCaption());
