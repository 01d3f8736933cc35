// The form for house rules. The server reads the draft after each change, and says what it comes to.

import { speak } from "../core/announcer.js";
import { button, fill, h, setText } from "../core/dom.js";
import { ask, t } from "../core/labels.js";
import { checkbox, field, select } from "../parts/forms.js";
import { fieldsOf } from "./fields.js";

const PAUSE_MS = 200;

/** @typedef {import("./fields.js").Keys} Keys */
/** @typedef {{game: import("./fields.js").Field[], contract: Record<string, import("./fields.js").Field[]>}} Form */
/**
 * @typedef {object} Preview
 * @property {{name: string, total: string, text: string, is_valid: boolean}[]} contracts
 * @property {[string, Keys][]} additions
 * @property {string} problem the rest is empty unless this is
 * @property {string} title
 * @property {string} facts
 * @property {string[]} differences
 * @property {Record<string, number>} minutes
 * @property {string} toml
 * @property {string} link
 */

/** @param {Form} form @param {Keys} keys @param {Keys} draft @param {(keys: Keys) => void} changed */
function contractPart(form, keys, draft, changed) {
  const [name, total, about] = [h("strong"), h("span", { class: "total" }), h("p", { class: "about" })];
  const fields = fieldsOf(form.contract[keys.kind], keys, draft, () => changed(keys));
  const played = checkbox(t("is-played"), !keys.off, (on) => {
    keys.off = !on;
    changed(keys);
  });
  const summary = h("summary", {}, name, " ", total);
  const element = h("details", { class: "house-contract" }, summary, about, played.element, fields.element);
  return {
    element,
    summary,
    /** @param {Preview["contracts"][number]} shown */
    show(shown) {
      fill(name, h("bdi", {}, shown.name));
      setText(total, keys.off ? t("not-played") : shown.total || t("needs-mending"));
      setText(about, shown.text);
      element.classList.toggle("off", Boolean(keys.off));
      element.classList.toggle("faulty", !shown.is_valid && !keys.off);
      fields.refresh();
    },
  };
}

/** @param {Form} form @param {Keys} draft @param {number} players @param {(preview: Preview) => void} previewed */
export function houseForm(form, draft, players, previewed) {
  let [timer, asked] = [0, 0];
  /** @type {Preview | undefined} */
  let latest;
  const game = fieldsOf(form.game, draft, draft, () => changed());
  /** @type {ReturnType<typeof contractPart>[]} */
  const contracts = draft.contracts.map((/** @type {Keys} */ keys) => contractPart(form, keys, draft, changed));
  const list = h(
    "div",
    { class: "house-contracts" },
    contracts.map(({ element }) => element),
  );
  const kinds = select([], "");

  /** @param {Keys} [contract] the one that was changed, whose new total is then spoken */
  function changed(contract) {
    clearTimeout(timer);
    timer = setTimeout(() => refresh(contract), PAUSE_MS);
  }

  /** Gives nothing if the server could not be asked. @param {Keys} [contract] @returns {Promise<Preview | undefined>} */
  async function refresh(contract) {
    clearTimeout(timer);
    const mine = ++asked;
    const { found, problem } = await ask("house/preview", JSON.stringify(draft), { players: String(players) });
    const preview = /** @type {Preview} */ (found ?? { ...latest, contracts: [], problem });
    if (mine !== asked) return preview;
    const place = draft.contracts.indexOf(contract);
    const [before, after] = [latest?.contracts[place], preview.contracts[place]];
    if (preview.problem && preview.problem !== latest?.problem) speak(preview.problem);
    else if (after?.total && after.total !== before?.total) speak(after.total);
    latest = preview;
    for (const [index, shown] of preview.contracts.entries()) contracts[index].show(shown);
    if (!kinds.length)
      kinds.append(...(preview.additions ?? []).map(([label], index) => h("option", { value: index }, label)));
    game.refresh();
    previewed(preview);
    return preview;
  }

  async function add() {
    // Asked afresh, since the new contract's id and sign depend on the draft.
    const keys = (await refresh())?.additions?.[kinds.selectedIndex]?.[1];
    if (!keys) return;
    const part = contractPart(form, keys, draft, changed);
    draft.contracts.push(keys);
    contracts.push(part);
    part.element.open = true;
    list.append(part.element);
    await refresh();
    part.summary.focus();
  }

  refresh();
  return {
    refresh: () => refresh(),
    stop() {
      clearTimeout(timer);
      asked++;
    },
    element: h(
      "div",
      { class: "stack" },
      game.element,
      h("h2", {}, t("contracts-heading")),
      list,
      h("div", { class: "text-form" }, field(t("add-contract"), kinds), button(t("add"), add)),
    ),
  };
}
