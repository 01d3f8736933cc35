// The parts of a round's form, besides the counts. Each writes into the draft, and then calls `changed`.

import { speak } from "../core/announcer.js";
import { button, h, setAttribute, setText, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { mayDouble, placesNeeded } from "./checks.js";
import { chooserOf, hasDoubled, seatsOf } from "./scoring.js";
import { debts } from "./words.js";

/** @typedef {{element: HTMLElement, update(): void}} Field */

/** @param {HTMLInputElement} input @param {Child[]} label */
const pick = (input, ...label) => h("label", { class: "pick" }, input, h("span", {}, label));

/**
 * @template T
 * @param {string} key @param {string} question @param {[T, string][]} answers @param {() => T} get @param {(value: T) => void} set
 */
function radios(key, question, answers, get, set) {
  const inputs = answers.map(([value]) => h("input", { type: "radio", name: key, onchange: () => set(value) }));
  const picks = answers.map(([, label], index) => pick(inputs[index], h("bdi", {}, label)));
  return {
    picks,
    element: h("fieldset", { "data-field": key }, h("legend", {}, question), h("div", { class: "picks" }, picks)),
    update() {
      for (const [index, input] of inputs.entries()) input.checked = answers[index][0] === get();
      const stop = inputs.find(({ checked }) => checked) ?? inputs[0];
      for (const input of inputs) setAttribute(input, "data-stop", input === stop);
    },
  };
}

/** For one card or trick. @param {wire.UnitPlan} unit @param {string[]} names @param {Draft} draft @param {() => void} changed @returns {Field} */
export function takerField({ key, question }, names, draft, changed) {
  const taker = () => draft.counts[key]?.indexOf("1") ?? -1;
  return radios(key, question, [...names.entries()], taker, (seat) => {
    draft.counts[key] = names.map((_, other) => (other === seat ? "1" : "0"));
    changed();
  });
}

/** A name is pressed to give it the next place, and again to take that back. @param {number[]} places @param {string[]} names @param {Draft} draft @param {() => void} changed @returns {Field} */
export function orderField(places, names, draft, changed) {
  const marks = names.map(() => h("b"));
  /** @param {number} seat */
  function placeOf(seat) {
    const given = draft.order.indexOf(seat) + 1;
    const place = given || (draft.order.length === names.length - 1 && names.length);
    return place ? t("place-number", { number: place }) : "";
  }
  /** @param {number} seat */
  function press(seat) {
    draft.order = draft.order.includes(seat) ? draft.order.filter((other) => other !== seat) : [...draft.order, seat];
    changed();
    speak(`${names[seat]}, ${draft.order.includes(seat) ? placeOf(seat) : t("score-no-place")}`);
  }
  const buttons = names.map((name, seat) => button([h("bdi", {}, name), " ", marks[seat]], () => press(seat)));
  return {
    element: h(
      "fieldset",
      { "data-field": "order" },
      h("legend", {}, t("score-order")),
      h("div", { class: "picks order" }, buttons),
    ),
    update() {
      for (const [seat, each] of buttons.entries()) {
        setText(marks[seat], placeOf(seat));
        each.classList.toggle("placed", placeOf(seat) !== "");
        setAttribute(each, "data-stop", !placeOf(seat) && draft.order.length < placesNeeded(places));
      }
    },
  };
}

/** @param {Sheet} sheet @param {Draft} draft @param {() => void} changed @returns {Field} */
export function doublesField(sheet, draft, changed) {
  const [{ names }, chooser] = [sheet, chooserOf(sheet)];
  const callers = seatsOf(sheet.plan).map((step) => (chooser + step + 1) % names.length);
  /** @param {number} by @param {number} of */
  function box(by, of) {
    const onchange = () => {
      const others = draft.doubles.filter(([one, other]) => one !== by || other !== of);
      /** @type {[number, number][]} */
      const wanted = input.checked ? [...others, [by, of]] : others;
      draft.doubles = wanted.filter((pair) => mayDouble(sheet, { ...draft, doubles: wanted }, ...pair));
      changed();
    };
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "checkbox", onchange });
    const [verb, stake] = [unseen(""), h("b", { "aria-hidden": "true" })];
    const element = pick(input, verb, h("bdi", {}, names[of]), stake);
    return { by, of, input, verb, stake, element };
  }
  const boxes = callers.map((by) => seatsOf(sheet.plan).flatMap((of) => (of === by ? [] : box(by, of))));
  const rows = callers.map((by, index) =>
    h(
      "div",
      { class: "picks caller" },
      h(
        "span",
        { "aria-hidden": "true" },
        t(by === chooser ? "score-redoubles" : "score-doubles", { name: names[by] }),
      ),
      boxes[index].map(({ element }) => element),
    ),
  );
  return {
    element: h(
      "fieldset",
      { "data-field": "doubles" },
      h("legend", {}, t("score-calls")),
      h("p", { class: "muted" }, debts(sheet).join(" ")),
      rows,
    ),
    update() {
      for (const { by, of, input, verb, stake, element } of boxes.flat()) {
        const isRedouble = callers.indexOf(of) < callers.indexOf(by) && hasDoubled(draft, of, by);
        element.hidden = !mayDouble(sheet, draft, by, of);
        input.checked = hasDoubled(draft, by, of);
        setText(verb, `${t(isRedouble ? "score-redoubles" : "score-doubles", { name: names[by] })} `);
        setText(stake, isRedouble ? " ×2" : "");
      }
      for (const [index, row] of rows.entries()) {
        const { length } = boxes[index].filter(({ element }) => !element.hidden);
        row.hidden = length === 0;
        row.classList.toggle("to-one", length === 1);
      }
    },
  };
}

/** @param {Sheet} sheet @param {wire.AuctionPlan} auction @param {Draft} draft @param {() => void} changed @returns {Field} */
export function auctionField(sheet, { bids }, draft, changed) {
  /** @template {"how" | "buyer" | "bid"} K @param {K} key @param {string} question @param {[Draft[K], string][]} answers */
  const asking = (key, question, answers) =>
    radios(
      key,
      question,
      answers,
      () => draft[key],
      (value) => {
        draft[key] = value;
        changed();
      },
    );
  const how = asking("how", t("pad-how"), [
    ["tricks", t("pad-for-tricks")],
    ["nulos", t("call-nulos")],
    ["shared", t("call-share")],
  ]);
  const others = [...sheet.names.entries()].filter(([seat]) => seat !== chooserOf(sheet));
  const buyer = asking("buyer", t("pad-buyer"), [[null, t("pad-nobody")], ...others]);
  const counts = [...new Set(bids.map(({ count }) => count))];
  const bid = asking(
    "bid",
    t("pad-bid"),
    counts.map((count) => [count, String(count)]),
  );
  return {
    element: h("div", { class: "stack" }, how.element, buyer.element, bid.element),
    update() {
      for (const each of [how, buyer, bid]) each.update();
      buyer.element.hidden = draft.how === "shared";
      bid.element.hidden = buyer.element.hidden || draft.buyer === null;
      for (const [index, each] of bid.picks.entries())
        each.hidden = !bids.some(({ count, nulos }) => count === counts[index] && nulos === (draft.how === "nulos"));
    },
  };
}
