// The table's options as a form, for the master. The server says which there are, and words them.

import { choose, presetNamed } from "../core/choice.js";
import { h, setText } from "../core/dom.js";
import { paceOption, t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { send, session } from "../core/session.js";
import { checkbox, field, select } from "../parts/forms.js";

/** @typedef {{element: HTMLElement, show(info: wire.OptionInfo, value: unknown): void}} Control */
/** @typedef {(info: wire.OptionInfo, change: (value: unknown) => void) => Control} MakeControl */

const MOST_TILES = 4;

const hasNotes = (/** @type {wire.OptionValue[]} */ values) => values.some(({ note }) => note);

/** @type {MakeControl} */
function switchControl({ label, note }, change) {
  const { element, input } = checkbox(label, false, change, note);
  return { element, show: (_, value) => Object.assign(input, { checked: value }) };
}

/** @type {MakeControl} */
function listControl({ label, note, values = [] }, change) {
  const control = select([], "", (text) => change(JSON.parse(text)));
  const element = field(label, control, note || (hasNotes(values) ? "…" : ""));
  return {
    element,
    show({ values = [] }, value) {
      const ownNote = values.find((each) => each.value === value)?.note;
      if (ownNote) setText(/** @type {Element} */ (element.lastElementChild), ownNote);
      // The entries are kept and reworded, since a list that is rebuilt while it is open closes.
      control.length = values.length;
      values.forEach((each, index) => {
        control.options[index].value = JSON.stringify(each.value);
        setText(control.options[index], each.label);
      });
      control.value = JSON.stringify(value);
    },
  };
}

/** For a choice whose values each need a note. @type {MakeControl} */
function tilesControl({ name, label, values = [] }, change) {
  const radios = values.map(({ value }) =>
    h("input", {
      type: "radio",
      name,
      "aria-labelledby": `${value}-name`,
      "aria-describedby": `${value}-note`,
      onchange: () => change(value),
    }),
  );
  const tiles = values.map(({ value, label, note }, index) =>
    h(
      "label",
      { class: "tile" },
      radios[index],
      h("strong", { id: `${value}-name` }, label),
      h("small", { id: `${value}-note` }, note),
    ),
  );
  return {
    element: h("fieldset", { class: "modes" }, h("legend", {}, label), tiles),
    show(_, current) {
      for (const [index, { value }] of values.entries()) radios[index].checked = value === current;
    },
  };
}

/** @param {wire.OptionInfo} info */
const controlFor = ({ kind, values = [] }) =>
  kind === "switch" ? switchControl : hasNotes(values) && values.length <= MOST_TILES ? tilesControl : listControl;

/** Keeps a control and an option in step. The server's value is not shown while a change is on its way. @param {wire.OptionInfo} option @returns {Part} */
function optionPart(option) {
  const name = /** @type {keyof wire.Options} */ (option.name);
  let pending = 0;
  const { element, show } = controlFor(option)(option, async (value) => {
    if (name === "pace") remember({ pace: Number(value) });
    if (name === "rules" && presetNamed(String(value))) choose({ game: presetNamed(String(value)) });
    pending++;
    await send({ type: "configure", options: { [name]: value } });
    pending--;
    if (session.view) update(session.view);
  });
  /** @param {View} view */
  function update({ options, table }) {
    const info = options.find((each) => each.name === name);
    element.hidden = !info || Boolean(info.hidden);
    if (info && !pending) show(info, table.options[name]);
  }
  return { element, update };
}

/** For Settings: the pace of the player's next tables and, for a master, of this one too. */
export function ownPaceField() {
  const info = session.view?.options.find(({ name }) => name === "pace");
  if (session.view && info) {
    const part = optionPart(info);
    part.update(session.view);
    return part.element;
  }
  const values = [{ value: null, label: t("standard-pace") }, ...(paceOption.values ?? [])];
  const own = { ...paceOption, values, note: t("own-pace-note") };
  const { element, show } = listControl(own, (pace) => remember({ pace: /** @type {number | null} */ (pace) }));
  show(own, prefs.pace);
  return element;
}

/** @param {boolean} ofGame @param {(info: wire.OptionInfo) => number} rowOf @returns {Part} */
function optionsForm(ofGame, rowOf) {
  const element = h("div", { class: "stack" });
  /** @type {Map<string, Part>} */
  const parts = new Map();
  /** @type {HTMLElement[]} */
  const rows = [];
  return {
    element,
    update(view) {
      for (const info of view.options) {
        if (Boolean(info.of_game) !== ofGame || parts.has(info.name)) continue;
        const part = optionPart(info);
        parts.set(info.name, part);
        rows[rowOf(info)] ??= element.appendChild(h("div", { class: "fields" }));
        rows[rowOf(info)].append(part.element);
      }
      for (const part of parts.values()) part.update(view);
    },
  };
}

/** What is fixed once the game begins. */
export const gameOptions = () =>
  optionsForm(true, (info) => (hasNotes(info.values ?? []) ? 1 + Number(controlFor(info) === tilesControl) : 0));

/** What may change at any time. */
export const tableOptions = () => optionsForm(false, (info) => Number(info.kind === "switch"));
