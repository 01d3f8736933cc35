// One control for each kind of field that the server describes. Each edits a key of the draft in place.

import { button, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { checkbox, field, select } from "../parts/forms.js";

/** @typedef {Omit<Message, "type">} Keys those of a rule file, or of one of its contracts */
/** @typedef {{key: string, label: string, kind: string, values: wire.OptionValue[], needs: Record<string, unknown[]>}} Field */
/** @typedef {(info: Field, keys: Keys, changed: () => void) => HTMLElement} Control */

const MOST_PLACES = 7;
const MOST_CHECKBOXES = 8;
const LONGEST_NAME = 80;

/**
 * Plain text, since a phone's number pad may lack a minus sign. What is no whole number is kept as typed, and the
 * server says what is wrong with it.
 * @param {unknown} value @param {(value: number | string) => void} change @param {string} [label]
 */
function numberInput(value, change, label) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    class: "number",
    value: String(value),
    autocomplete: "off",
    "aria-label": label,
    oninput() {
      const text = input.value.replace(/[−–]/g, "-").replace(/\s/g, "");
      change(/^[-+]?\d{0,9}$/.test(text) ? Number(text) || 0 : text);
    },
  });
  return input;
}

/** @type {Control} */
function text({ key, label }, keys, changed) {
  const oninput = () => {
    keys[key] = input.value;
    changed();
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    value: keys[key],
    maxlength: LONGEST_NAME,
    dir: "auto",
    oninput,
    "data-name": key,
  });
  return field(label, input);
}

/** @param {Keys} keys @param {string} key @param {() => void} changed */
const setter = (keys, key, changed) => (/** @type {unknown} */ value) => {
  keys[key] = value;
  changed();
};

/** @type {Control} */
function choice({ key, label, values }, keys, changed) {
  const set = setter(keys, key, changed);
  const options = values.map(({ value, label }) => /** @type {[string, string]} */ ([String(value), label]));
  const control = select(options, keys[key], (text) => set(values.find(({ value }) => String(value) === text)?.value));
  return field(label, control);
}

/** @type {Control} */
function places({ key, label }, keys, changed) {
  const inputs = Array.from({ length: MOST_PLACES }, (_, place) =>
    field(
      t("place-number", { number: place + 1 }),
      numberInput(keys[key][place] ?? 0, (points) => {
        const all = Array.from({ length: MOST_PLACES }, (_, each) =>
          each === place ? points : (keys[key][each] ?? 0),
        );
        keys[key] = all.slice(0, all.findLastIndex(Boolean) + 1);
        changed();
      }),
    ),
  );
  return h("fieldset", { class: "places" }, h("legend", {}, label), inputs);
}

/** @type {Control} */
function checkboxes({ key, label, values }, keys, changed) {
  const boxes = values.map(({ value, label }) =>
    checkbox(label, keys[key].includes(value), () => {
      keys[key] = values.filter((_, index) => boxes[index].input.checked).map((each) => each.value);
      changed();
    }),
  );
  const elements = boxes.map(({ element }) => element);
  return h("fieldset", { class: "sizes" }, h("legend", {}, label), elements);
}

/** Some of many values, each perhaps with its points. @type {Control} */
function rows({ key, label, kind, values }, keys, changed) {
  const hasPoints = kind === "points";
  /** In the order on the screen, which an object with numbers for keys would not keep. @type {Map<string, unknown>} */
  const items = new Map(
    hasPoints ? Object.entries(keys[key]) : keys[key].map((/** @type {string} */ each) => [each, 0]),
  );
  const list = h("ul", { class: "rows" });
  const picker = select(
    values.map(({ value, label }) => [String(value), label]),
    String(values[0].value),
  );
  picker.setAttribute("aria-label", t("what-to-add", { field: label }));
  function store() {
    keys[key] = hasPoints ? Object.fromEntries(items) : [...items.keys()];
    changed();
  }
  /** @param {string} item */
  function row(item) {
    const name = values.find(({ value }) => value === item)?.label ?? item;
    const remove = () => {
      items.delete(item);
      picker.focus();
      draw();
      store();
    };
    const setPoints = (/** @type {unknown} */ points) => {
      items.set(item, points);
      store();
    };
    return h(
      "li",
      { "data-item": item },
      h("span", {}, name),
      hasPoints && numberInput(items.get(item), setPoints, t("points-for", { name })),
      button(icon("close"), remove, { class: "quiet round", "aria-label": `${t("take-out")}: ${name}` }),
    );
  }
  const draw = () => list.replaceChildren(...[...items.keys()].map(row));
  function add() {
    if (!items.has(picker.value)) items.set(picker.value, 0);
    draw();
    store();
    list.querySelector(`[data-item="${picker.value}"]`)?.querySelector("input")?.select();
  }
  draw();
  const adding = h(
    "div",
    { class: "text-form" },
    picker,
    button(t("add"), add, { "aria-label": `${t("add")}: ${label}` }),
  );
  return h("fieldset", { class: "items" }, h("legend", {}, label), list, adding);
}

/** @type {Record<string, Control>} */
const CONTROLS = {
  text,
  choice,
  places,
  points: rows,
  some: (info, ...rest) => (info.values.length > MOST_CHECKBOXES ? rows : checkboxes)(info, ...rest),
  number: ({ key, label }, keys, changed) => field(label, numberInput(keys[key], setter(keys, key, changed))),
  switch: ({ key, label }, keys, changed) => checkbox(label, keys[key], setter(keys, key, changed)).element,
};

/** `refresh` hides those that have no effect as the draft stands. @param {Field[]} fields @param {Keys} keys @param {Keys} draft @param {() => void} changed */
export function fieldsOf(fields, keys, draft, changed) {
  const controls = fields.map((info) => CONTROLS[info.kind](info, keys, changed));
  const element = h("div", { class: "rule-fields" }, controls);
  function refresh() {
    for (const [index, { needs }] of fields.entries())
      controls[index].hidden = !Object.entries(needs).every(([key, among]) =>
        among.includes(keys[key] ?? draft[key] ?? null),
      );
  }
  refresh();
  return { element, refresh };
}
