// The form for one round: its contract, and then what that contract counts.

import { focusMoved, say, speak } from "../core/announcer.js";
import { confirmed } from "../core/dialogs.js";
import { button, fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { playSound } from "../core/sounds.js";
import { problemOf } from "./checks.js";
import { countsField } from "./counts.js";
import { draftOf, dropDraft, enter, keepDraft, roundOf } from "./editing.js";
import { auctionField, doublesField, orderField, takerField } from "./fields.js";
import { same } from "./same.js";
import { before, chooserOf, contractOf, contractsLeft, isUnplayed, mustDouble, rowOf, seatsOf } from "./scoring.js";
import { explanation, figures, roundLine, sentence, turn } from "./words.js";

/**
 * @param {Kept} kept @param {Sheet} first the whole sheet, as it is now @param {number} index of the round
 * @param {(was: Sheet) => void} entered is given the sheet as it was before
 */
export function roundForm({ id, drafts }, first, index, entered) {
  let whole = first;
  const [sheet, standing] = [before(first, index), () => whole.rows[index]?.round ?? null];
  const { plan, names } = sheet;
  const draft = drafts[index] ?? draftOf(standing(), standing());
  if (plan.order.length) draft.contract = plan.order[index];
  const [heading, overtaken] = [h("h2", { id: "round-heading" }), h("p", { class: "notice" })];
  const [problem, preview, body] = [
    h("p", { class: "penalty" }),
    h("p", { class: "muted" }),
    h("div", { class: "stack" }),
  ];
  const cancel = button(t("cancel"), () => dropDraft(id, index));
  const saving = h(
    "div",
    { class: "saving" },
    problem,
    preview,
    h("div", { class: "buttons" }, h("button", { class: "primary" }, t("score-save")), cancel),
  );
  /** @type {import("./fields.js").Field[]} */
  let fields = [];
  let isChoosing = !draft.contract;

  const contracts = new Listbox({
    label: t("score-contracts"),
    className: "contract-choice",
    activate: choose,
    click: choose,
    key: (name) => name === "D" && (say(contractOf(plan, contracts.selected).about) ?? true),
  });

  /** A correction may take a contract from a later round, which is then marked. */
  function onOffer() {
    const left = contractsLeft(whole, chooserOf(sheet));
    const isFree = (/** @type {wire.ContractPlan} */ each) => left.includes(each) || each.id === standing()?.contract;
    return (standing() ? plan.contracts : left).map((each) => {
      const name = isFree(each) ? each.name : t("score-taken", { contract: each.name });
      return { key: each.id, name, content: h("bdi", {}, name) };
    });
  }

  /** @param {string} contract */
  function choose(contract) {
    const owing = draft.contract ? [] : seatsOf(plan).filter((seat) => mustDouble(sheet, seat));
    for (const seat of owing) draft.doubles.push([seat, chooserOf(sheet)]);
    draft.contract = contract;
    keepDraft(id, index, draft);
    show({ choosing: false });
  }

  function changed() {
    setText(problem, "");
    keepDraft(id, index, draft);
    update();
  }

  /** @param {wire.ContractPlan} contract */
  function fieldsOf(contract) {
    const units = contract.units.map((unit) =>
      (unit.count > 1 ? countsField : takerField)(unit, names, draft, changed),
    );
    const counted = h(
      "div",
      { class: "stack" },
      units.map(({ element }) => element),
    );
    const updateUnits = () => {
      counted.hidden = isUnplayed(contract, roundOf(sheet, draft));
      for (const unit of units) unit.update();
    };
    return [
      ...(contract.auction ? [auctionField(sheet, contract.auction, draft, changed)] : []),
      ...(!contract.auction && plan.doubling !== "none" ? [doublesField(sheet, draft, changed)] : []),
      ...(contract.places.length ? [orderField(contract.places, names, draft, changed)] : []),
      { element: counted, update: updateUnits },
    ];
  }

  function draw() {
    const contract = contractOf(plan, draft.contract);
    fields = isChoosing ? [] : fieldsOf(contract);
    if (isChoosing) contracts.update(onOffer(), draft.contract || undefined);
    const change = button(t("score-change"), () => show({ choosing: true }), { class: "small change" });
    const chosen =
      !isChoosing &&
      h("div", { class: "box-head" }, h("h3", {}, h("bdi", {}, contract.name)), !plan.order.length && change);
    body.replaceChildren(chosen || contracts.element, ...fields.map(({ element }) => element));
    update();
  }

  /** @param {{choosing: boolean}} state */
  function show({ choosing }) {
    isChoosing = choosing;
    draw();
    focus();
    focusMoved();
  }

  function update() {
    const correcting = t("score-correcting", { number: index + 1, name: names[chooserOf(sheet)] });
    setText(heading, standing() ? correcting : turn(sheet));
    overtaken.hidden = !standing() || same(standing(), draft.was);
    if (!overtaken.hidden) setText(overtaken, t("score-overtaken", { round: roundLine(whole, index) }));
    [cancel.hidden, saving.hidden] = [!standing(), isChoosing];
    for (const field of fields) field.update();
    const round = isChoosing ? null : roundOf(sheet, draft);
    const row = round && !fault(round) && rowOf(sheet, round);
    fill(preview, row && [row.isShared && `${explanation(sheet, row)} `, figures(sheet, row.scores)]);
  }

  /** @param {Round} round */
  function fault(round) {
    const { units } = contractOf(plan, round.contract);
    const unread = units.find(({ key }) => round.taken?.[key].some(Number.isNaN));
    if (!unread) return problemOf(sheet, round);
    return {
      text: sentence(t("error-pad-not-a-count", { unit: unread.name, expected: unread.count })),
      field: unread.key,
    };
  }

  /** @param {string} selector @param {ParentNode} [within] */
  const shown = (selector, within = body) =>
    /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]).filter((each) => !each.closest("[hidden]"));

  /** @param {ParentNode} [within] */
  function focusField(within = body) {
    const first = shown("[aria-invalid=true]", within)[0] ?? shown("input, .order button", within)[0];
    const checked = first?.matches("[type=radio]") && first.closest("fieldset")?.querySelector(":checked");
    /** @type {HTMLElement} */ (checked || first).focus();
  }

  function focus() {
    if (isChoosing) contracts.focus();
    else focusField();
    element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "nearest" });
  }

  async function submit() {
    const round = roundOf(sheet, draft);
    const found = fault(round);
    if (found) {
      setText(problem, found.text);
      playSound("refused");
      focusField(shown("[data-field]").find(({ dataset }) => dataset.field === found.field));
      focusMoved();
      return speak(found.text);
    }
    const replaces = !overtaken.hidden && !same(round, standing());
    if (replaces && !(await confirmed(t("replace"), overtaken.textContent ?? ""))) return;
    const was = whole;
    enter(id, index, round);
    entered(was);
  }

  /** Enter goes to the next answer, past counts that fill themselves in, and saves after the last. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { target } = event;
    if (event.key !== "Enter" || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.repeat) return;
    const isLater = (/** @type {Element} */ other) =>
      target.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    const isOtherAnswer = (/** @type {HTMLElement} */ other) =>
      !target.name || other.getAttribute("name") !== target.name;
    const next = shown("[data-stop=true]").filter(isOtherAnswer).find(isLater);
    if (next) next.focus();
    else submit();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }

  const element = h(
    "form",
    { class: "box stack round-form", "aria-labelledby": "round-heading", onsubmit, onkeydown },
    heading,
    overtaken,
    body,
    saving,
  );
  draw();
  return {
    element,
    focus,
    /** @param {Sheet} now */
    update(now) {
      whole = now;
      if (isChoosing) contracts.update(onOffer());
      update();
    },
  };
}
