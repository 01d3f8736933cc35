// Choosing a contract, and then its trump suit, with the hand in view.

import { focusMoved, say, speak } from "../core/announcer.js";
import { button, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { move } from "../core/session.js";
import { contractBadge, SUITS, suitIcon } from "../parts/cards.js";
import { currentView } from "./commands.js";

export function choicePart() {
  const infoOf = (/** @type {string} */ key) => currentView().turn.choices?.find(({ contract }) => contract === key);
  const show = (key = contracts.selected) => setText(description, infoOf(key)?.description ?? "");
  const arm = () => speak(t("tap-to-choose"));
  const contracts = new Listbox({
    label: t("contracts"),
    className: "choices",
    arm,
    select: () => show(),
    activate: (contract) => (infoOf(contract)?.needs_trump ? askTrump(true) : move({ type: "choose", contract })),
  });
  const trumps = new Listbox({
    label: t("trump-suit"),
    className: "choices",
    arm,
    activate: (trump) => move({ type: "choose", contract: contracts.selected, trump }),
    key(name) {
      const back = name === "Escape" || name === "Backspace";
      if (back) askTrump(false);
      return back;
    },
  });
  contracts.element.addEventListener("mousemove", ({ target }) =>
    show(contracts.keys.find((key) => contracts.option(key)?.contains(/** @type {Node} */ (target)))),
  );
  contracts.element.addEventListener("mouseleave", () => show());
  const [heading, description] = [h("h2"), h("p", { class: "description", tabindex: 0 })];
  const back = button(t("back"), () => askTrump(false));
  const active = () => (trumps.element.hidden ? contracts : trumps);
  const confirm = button(t("choose"), () => active().activate(), { class: "primary" });
  const element = h(
    "div",
    { class: "panel choice", hidden: true },
    heading,
    contracts.element,
    trumps.element,
    h("div", { class: "panel-foot" }, description, back, confirm),
  );

  /** @param {boolean} asking */
  function askTrump(asking, focus = true) {
    (asking ? trumps : contracts).element.hidden = false;
    if (focus) (asking ? trumps : contracts).focus();
    (asking ? contracts : trumps).element.hidden = true;
    back.hidden = !asking;
    element.classList.toggle("asking-trump", asking);
    setText(heading, t(asking ? "choose-trump" : "choose-contract"));
    if (focus) focusMoved();
  }

  return {
    element,
    focus: () => active().focus(),
    /** @param {string} contract @param {string | null} [trump] */
    suggest(contract, trump) {
      if (contract !== contracts.selected && !trumps.element.hidden) askTrump(false, trumps.hasFocus);
      contracts.select(contract);
      contracts.option(contract)?.scrollIntoView({ block: "nearest" });
      if (trump) trumps.select(trump);
    },
    describe() {
      const info = infoOf(contracts.selected);
      if (info) say(`${info.name}. ${info.description}`);
    },
    /** @param {View} view */
    update({ turn: { choices = [] }, hand }) {
      if (element.hidden) {
        contracts.update([]);
        trumps.update([]);
        askTrump(false, false);
      }
      element.hidden = !choices.length;
      if (element.hidden) return;
      contracts.update(
        choices.map((info) => ({
          key: info.contract,
          name: info.name,
          content: [contractBadge(info), h("span", {}, info.name)],
        })),
      );
      trumps.update(
        SUITS.map((suit) => {
          const name = t(`suit-${suit}`);
          const held = t("cards-held", { count: hand.filter(({ card }) => card[1] === suit).length });
          return {
            key: suit,
            name: `${name}, ${held}`,
            content: [h("span", { class: "badge" }, suitIcon(suit)), h("span", {}, name, " ", h("small", {}, held))],
          };
        }),
      );
      show();
    },
  };
}
