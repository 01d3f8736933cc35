// The table's options as a form, for the master.

import { h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { may, send, session } from "../core/session.js";
import { checkbox, field, select } from "../parts/forms.js";

const MODES = ["classic", "random", "individual", "custom"];
const PACES = [0, 0.5, 1, 1.5, 2, 3, 5];

/**
 * Keeps a control and an option in step. The server's value is not shown while a change is on its way.
 * @template {keyof TableOptions} N
 * @param {N} name @param {(value: TableOptions[N]) => void} show
 */
function bind(name, show) {
  let pending = 0;
  const update = (/** @type {View | null} */ view) => void (view && !pending && show(view.table.options[name]));
  const change = async (/** @type {TableOptions[N]} */ value) => {
    pending++;
    await send({ type: "configure", options: { [name]: value } });
    pending--;
    update(session.view);
  };
  return { update, change };
}

/**
 * @param {"contracts" | "pace" | "clock" | "gap"} name @param {(number | null)[]} values
 * @param {(value: number | null) => string} word @returns {Part}
 */
function choiceField(name, values, word) {
  const { update, change } = bind(name, (value) => {
    if (![...control.options].some((option) => option.value === String(value)))
      control.add(h("option", { value: String(value) }, word(value)));
    control.value = String(value);
  });
  const control = select(
    values.map((value) => [String(value), word(value)]),
    "",
    (text) => {
      if (name === "pace") remember({ pace: Number(text) });
      change(JSON.parse(text));
    },
  );
  return { element: field(t(`option-${name}`), control), update };
}

/** @param {number | null} value */
function seconds(value) {
  return t("seconds", { seconds: Number(value).toLocaleString(document.documentElement.lang) });
}

/** @param {number | null} value */
function paceInWords(value) {
  return value === null ? t("standard-pace") : value ? seconds(value) : t("no-waiting");
}

/** For Settings: the pace of the player's next tables and, for a master, of this one too. */
export function ownPaceField() {
  if (session.view && may("configure")) {
    const part = choiceField("pace", PACES, paceInWords);
    part.update(session.view);
    return part.element;
  }
  const control = select(
    [null, ...PACES].map((value) => [String(value), paceInWords(value)]),
    String(prefs.pace),
    (text) => remember({ pace: JSON.parse(text) }),
  );
  return field(t("option-pace"), control, t("own-pace-note"));
}

/** @param {"slam" | "public" | "hints"} name @returns {Part} */
function switchField(name) {
  const { update, change } = bind(name, (value) => {
    input.checked = value;
  });
  const { element, input } = checkbox(t(`option-${name}`), false, change, t(`option-${name}-note`));
  return { element, update };
}

/** @returns {Part} */
function modeField() {
  const { update, change } = bind("mode", (value) => {
    radios[MODES.indexOf(value)].checked = true;
  });
  const radios = MODES.map((mode) =>
    h("input", {
      type: "radio",
      name: "mode",
      "aria-labelledby": `${mode}-name`,
      "aria-describedby": `${mode}-note`,
      onchange: () => change(mode),
    }),
  );
  const tiles = MODES.map((mode, index) =>
    h(
      "label",
      { class: "tile" },
      radios[index],
      h("strong", { id: `${mode}-name` }, t(`mode-${mode}`)),
      h("small", { id: `${mode}-note` }, t(`${mode}-note`)),
    ),
  );
  return { element: h("fieldset", { class: "modes" }, h("legend", {}, t("option-mode")), tiles), update };
}

/** What is fixed once the game begins. @returns {Part} */
export function gameOptions() {
  const [mode, count, slam] = [modeField(), choiceField("contracts", [3, 4, 5, 6, 7, 8], String), switchField("slam")];
  const advice = h("p", { class: "muted", id: "advice" });
  count.element.querySelector("select")?.setAttribute("aria-describedby", "advice");
  return {
    element: h(
      "div",
      { class: "stack" },
      mode.element,
      h("div", { class: "fields" }, count.element, slam.element),
      advice,
    ),
    update(view) {
      for (const part of [mode, count, slam]) part.update(view);
      count.element.hidden = view.table.options.mode === "custom";
      setText(advice, view.table.advice);
    },
  };
}

/** What may change at any time. @returns {Part} */
export function tableOptions() {
  const choices = [
    choiceField("pace", PACES, paceInWords),
    choiceField("clock", [0, 15, 30, 60, 120, 300], (value) => (value ? seconds(value) : t("no-clock"))),
    choiceField("gap", [null, 5, 10, 20, 30, 60], (value) => (value === null ? t("until-ready") : seconds(value))),
  ];
  const switches = [switchField("public"), switchField("hints")];
  const row = (/** @type {Part[]} */ parts) =>
    h(
      "div",
      { class: "fields" },
      parts.map((part) => part.element),
    );
  return {
    element: h("div", { class: "stack" }, row(choices), row(switches)),
    update(view) {
      for (const part of [...choices, ...switches]) part.update(view);
    },
  };
}
