// Labelled native controls.

import { say } from "../core/announcer.js";
import { button, h } from "../core/dom.js";
import { keyLabel } from "../core/keys.js";
import { t } from "../core/labels.js";

let count = 0;

/** @param {string} label @param {HTMLElement} control @param {string} [note] */
export function field(label, control, note) {
  const id = control.id || `field-${++count}`;
  control.id = id;
  if (note) control.setAttribute("aria-describedby", `${id}-note`);
  const hint = note && h("small", { id: `${id}-note`, class: "muted" }, note);
  return h("div", { class: "field" }, h("label", { for: id }, label), control, hint);
}

/** @param {[string | number, string][]} choices value and label @param {string | number} value @param {(value: string) => void} [change] */
export function select(choices, value, change) {
  /** @type {HTMLSelectElement} */
  const element = h(
    "select",
    { onchange: () => change?.(element.value) },
    choices.map(([each, label]) => h("option", { value: each }, label)),
  );
  element.value = String(value);
  return element;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change @param {string} [note] */
export function checkbox(label, checked, change, note) {
  const id = `field-${++count}`;
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    id,
    checked,
    "aria-describedby": note && `${id}-note`,
    onchange: () => change(input.checked),
  });
  const element = h(
    "div",
    { class: "check" },
    input,
    h("label", { for: id }, label),
    note && h("small", { id: `${id}-note` }, note),
  );
  return { element, input };
}

/**
 * One text field and its button.
 * @param {string} label @param {string} action @param {(text: string, input: HTMLInputElement) => unknown} submit
 * @param {import("../core/dom.js").Attributes} [attributes] of the field
 */
export function textForm(label, action, submit, attributes = {}) {
  const input = h("input", { type: "text", autocomplete: "off", dir: "auto", ...attributes });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(input.value, input);
  };
  return { element: h("form", { class: "text-form", onsubmit }, field(label, input), h("button", {}, action)), input };
}

/** Gives whether it worked. If not, the text is left selected. @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyFrom(field) {
  // Plain HTTP, as on a home network, has no navigator.clipboard.
  const done = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (done) return true;
  field.focus();
  field.select();
  return document.execCommand("copy");
}

/** A link to pass on, with a button that copies it. @param {string} label @param {string} link */
export function linkField(label, link) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "text", readonly: true, value: link, onfocus: () => input.select() });
  const copy = async () => say(t((await copyFrom(input)) ? "copied" : "copy-by-hand"));
  return h("div", { class: "text-form" }, field(label, input), button(t("copy"), copy));
}

/** A button for each command that can be run now, marked with its key. @param {Command[]} commands */
export function commandButtons(commands) {
  const brief = (/** @type {string} */ key) =>
    keyLabel(key.replace("Shift+", "").replace("ArrowLeft", "←").replace("ArrowRight", "→"));
  return commands
    .filter((command) => command.when?.() ?? true)
    .map(({ keys: [key], label, run }) =>
      button(
        [h("span", {}, t(label)), h("kbd", { "aria-hidden": "true" }, key.startsWith("Shift+") && "⇧", brief(key))],
        () => run(key),
        { "aria-keyshortcuts": key, "data-key": label, "data-repeats": true },
      ),
    );
}
