// One count for each player: typed in a row of fields, or tapped on a pad that moves on to the next player.

import { speak } from "../core/announcer.js";
import { button, h, setAttribute } from "../core/dom.js";
import { completed } from "./checks.js";
import { countIn } from "./editing.js";

/** What a row has room for on a small phone. */
const [MOST_CELLS, MOST_KEYS] = [5, 7];

/** So that the rows come out even. @param {unknown[]} items @param {number} most */
const columnsFor = ({ length }, most) => Math.ceil(length / Math.ceil(length / most));

/** @param {wire.UnitPlan} unit @param {string[]} names @param {Draft} draft @param {() => void} changed */
export function countsField(unit, names, draft, changed) {
  draft.counts[unit.key] ??= names.map(() => "");
  const typed = draft.counts[unit.key];
  const shown = () => completed(unit, typed.map(countIn));
  let active = Math.max(0, shown().indexOf(null));

  const inputs = names.map((name, seat) => {
    /** @type {HTMLInputElement} */
    const input = h("input", {
      type: "text",
      "aria-label": `${name}, ${unit.name}`,
      // The pad below serves a phone, whose own keyboard would cover it.
      inputmode: "none",
      autocomplete: "off",
      onfocus() {
        active = seat;
        input.select();
        update();
      },
      onblur: () => update(),
      oninput() {
        typed[seat] = input.value;
        changed();
      },
    });
    return input;
  });
  const cells = names.map((name, seat) => h("label", {}, h("bdi", {}, name), inputs[seat]));

  /** @param {number} count */
  function tap(count) {
    const [seat, was] = [active, shown()];
    typed[seat] = inputs[seat].value = String(count);
    const now = shown();
    const blanks = names.map((_, step) => (seat + step) % names.length).filter((other) => now[other] === null);
    active = blanks[0] ?? seat;
    changed();
    const told = names.flatMap((name, other) =>
      other === seat || (now[other] !== was[other] && now[other] !== null) ? `${name} ${now[other]}.` : [],
    );
    speak([...told, blanks.length ? `${names[active]}?` : ""].join(" ").trim());
  }
  const keys = Array.from({ length: unit.count + 1 }, (_, count) =>
    button(count, () => tap(count), {
      tabindex: -1,
      "data-repeats": true,
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    }),
  );

  function update() {
    for (const [seat, count] of shown().entries()) {
      const [input, isBlank] = [inputs[seat], !typed[seat].trim()];
      const value = isBlank ? String(count ?? "") : typed[seat];
      // A field that is being emptied must not fill itself in under the player's fingers.
      if (input !== document.activeElement && input.value !== value) input.value = value;
      input.classList.toggle("filled-in", isBlank && count !== null);
      setAttribute(input, "data-stop", !isBlank || count === null);
      setAttribute(input, "aria-invalid", Number.isNaN(count));
      cells[seat].classList.toggle("active", seat === active);
    }
  }

  const element = h(
    "fieldset",
    { class: "counts", "data-field": unit.key },
    h("legend", {}, unit.question),
    h("div", { class: "cells", "--columns": columnsFor(cells, MOST_CELLS) }, cells),
    h("div", { class: "number-pad", "--columns": columnsFor(keys, MOST_KEYS) }, keys),
  );
  return { element, update };
}
