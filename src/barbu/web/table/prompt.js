// The table's question to the player, such as which contract, and any question that follows from the answer.

import { focusMoved, say, speak } from "../core/announcer.js";
import { button, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { move } from "../core/session.js";
import { contractBadge, suitIcon } from "../parts/cards.js";
import { currentView } from "./commands.js";

const MOST_IN_TWO_COLUMNS = 8;

const keyOf = (/** @type {wire.PromptOption} */ option) => option.action ?? option.label;

/** @param {wire.PromptOption} option @param {string} action @returns {boolean} */
const leadsTo = (option, action) =>
  option.then?.options.some((each) => leadsTo(each, action)) ?? option.action === action;

/** @param {wire.PromptOption} option */
function itemOf(option) {
  const { label, detail, contract, suit } = option;
  const info = currentView().turn.choices?.find((each) => each.contract === contract);
  const badge = info ? contractBadge(info) : suit && h("span", { class: "badge" }, suitIcon(suit));
  return {
    key: keyOf(option),
    name: detail ? `${label}, ${detail}` : label,
    content: [badge, h("span", {}, label, detail && [" ", h("small", {}, detail)])],
  };
}

export function promptPart() {
  /** The answers so far that led to a further question. @type {string[]} */
  let path = [];
  let [step, suggested] = [-1, ""];

  /** @param {string[]} answers */
  const promptAfter = (answers) =>
    answers.reduce(
      (prompt, key) => prompt?.options.find((each) => keyOf(each) === key)?.then,
      currentView().turn.prompt,
    );
  const optionOf = (/** @type {string} */ key) => promptAfter(path)?.options.find((each) => keyOf(each) === key);
  /** An answer with no description of its own keeps that of the first answer. @param {string} key */
  const described = (key) =>
    optionOf(key)?.description ? optionOf(key) : promptAfter([])?.options.find((each) => keyOf(each) === path[0]);
  const show = (key = active().selected) => setText(description, described(key)?.description ?? "");

  /** @param {string} key */
  function answer(key) {
    const option = optionOf(key);
    if (option?.then) ask([...path, key]);
    else if (option) move({ type: "act", action: option.action });
  }

  // Two lists, so that a screen reader says the further question's name when the focus enters it.
  const [first, further] = [0, 1].map(
    () =>
      new Listbox({
        label: "",
        className: "choices",
        arm: () => speak(t("tap-to-choose")),
        select: () => show(),
        activate: answer,
        key(name) {
          const goesBack = path.length > 0 && (name === "Escape" || name === "Backspace");
          if (goesBack) ask(path.slice(0, -1));
          return goesBack;
        },
      }),
  );
  const active = () => (path.length ? further : first);
  first.element.addEventListener("mousemove", ({ target }) =>
    show(first.keys.find((key) => first.option(key)?.contains(/** @type {Node} */ (target)))),
  );
  first.element.addEventListener("mouseleave", () => show());
  const [heading, description] = [h("h2"), h("p", { class: "description", tabindex: 0 })];
  const soFar = h("p", { class: "so-far", tabindex: 0 });
  const back = button(t("back"), () => ask(path.slice(0, -1)));
  const confirm = button(t("choose"), () => active().activate(), { class: "primary" });
  const element = h(
    "div",
    { class: "panel choice", hidden: true },
    heading,
    soFar,
    first.element,
    further.element,
    h("div", { class: "panel-foot" }, description, back, confirm),
  );

  /** Shows the question that these answers lead to. @param {string[]} answers */
  function ask(answers, focus = true) {
    const isNew = answers.join() !== path.join();
    path = answers;
    const [prompt, list] = [promptAfter(path), active()];
    if (!prompt || element.hidden) return;
    if (list.element.getAttribute("aria-label") !== prompt.name) list.element.setAttribute("aria-label", prompt.name);
    // The focus stays in one list through a chain of further questions, so each new one must be spoken.
    if (isNew && list.hasFocus) speak(prompt.question);
    const hinted = prompt.options.find((each) => leadsTo(each, suggested));
    const wanted = isNew && list === further ? (hinted ?? prompt.options[0]) : undefined;
    list.update(prompt.options.map(itemOf), wanted && keyOf(wanted));
    list.element.hidden = false;
    if (focus) list.focus();
    (list === first ? further : first).element.hidden = true;
    back.hidden = list === first;
    element.classList.toggle("asking-further", list === further);
    element.classList.toggle("asking-contract", Boolean(prompt.options[0].contract));
    element.classList.toggle("many", prompt.options.length > MOST_IN_TWO_COLUMNS && !prompt.options[0].contract);
    setText(heading, prompt.question);
    show();
    if (focus) focusMoved();
  }

  return {
    element,
    focus: () => active().focus(),
    /** Selects a move without making it. @param {string} action */
    suggest(action) {
      suggested = action;
      const keyIn = (/** @type {string[]} */ answers) =>
        promptAfter(answers)
          ?.options.filter((each) => leadsTo(each, action))
          .map(keyOf)[0];
      if (!keyIn(path)) ask([], further.hasFocus);
      active().select(keyIn(path) ?? "");
      active().option(active().selected)?.scrollIntoView({ block: "nearest" });
    },
    describe() {
      const option = described(active().selected) ?? optionOf(active().selected);
      if (option) say(`${option.label}. ${option.description ?? ""}`.trim());
    },
    /** @param {View} view */
    update({ turn, round }) {
      const isNew = turn.step !== step || element.hidden;
      const hadFocus = first.hasFocus || further.hasFocus;
      step = turn.step;
      // Where cards may be played too, the hand keeps the keys and the answer has a button.
      element.hidden = !turn.prompt || Boolean(turn.legal?.length);
      setText(soFar, round?.calls.length ? round.calls_text : "");
      if (isNew && turn.prompt) {
        suggested = "";
        [first.selected, further.selected] = [keyOf(turn.prompt.options[0]), ""];
      }
      ask(isNew ? [] : path, isNew && hadFocus);
    },
  };
}
