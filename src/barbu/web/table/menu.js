// The custom menu. Every key has a button, which acts on the selected row.

import { say } from "../core/announcer.js";
import { application, button, classes, fill, h, icon, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { may, send, session } from "../core/session.js";
import { contractBadge } from "../parts/cards.js";
import { commandButtons, field, select } from "../parts/forms.js";
import { openLists } from "./lists.js";

const START = "start";
/** Key, edit, and whether it is for salads alone. @type {[string, string, boolean?][]} */
const EDITS = [
  ["Space", "toggle"],
  ["ArrowLeft", "previous"],
  ["ArrowRight", "next"],
  ["I", "reverse"],
  ["N", "sign"],
  ["Shift+ArrowLeft", "previous-rank", true],
  ["Shift+ArrowRight", "next-rank", true],
  ["PageUp", "previous-card", true],
  ["PageDown", "next-card", true],
];

export function menuPart() {
  const selectedRow = () => session.view?.menu?.rows[list.index];
  const isSalad = () => selectedRow()?.contract.family === "salad";
  const edit = (/** @type {string} */ name) => selectedRow() && send({ type: "edit-row", row: list.index, edit: name });
  /** @type {Command[]} */
  const rowCommands = [
    ...EDITS.map(([key, name, salads]) => ({
      keys: [key],
      label: `edit-${name}`,
      when: () => may("edit-row") && (!salads || isSalad()),
      run: () => edit(name),
    })),
    {
      keys: ["D"],
      label: "describe",
      run: () => say(selectedRow()?.help ?? session.view?.table.problem ?? session.view?.table.summary ?? ""),
    },
  ];
  /** @type {Command[]} */
  const listCommands = [
    { keys: ["R"], label: "draw", when: () => may("draw-list"), run: () => send({ type: "draw-list" }) },
    { keys: ["U"], label: "undo", when: () => may("undo-draw"), run: () => send({ type: "undo-draw" }) },
  ];
  const commands = [...rowCommands, ...listCommands];
  const list = new Listbox({
    label: t("custom-menu"),
    className: "menu-list",
    activate: (key) => (key === START ? send({ type: "start" }) : edit("toggle")),
    // A click only selects a row, so that the buttons can act on it; its tick turns it on or off.
    click(key, target) {
      if (key === START) send({ type: "start" });
      else if (target.closest(".tick")) edit("toggle");
    },
    select: () => showSelected(),
    key(name) {
      const command = commands.find((each) => each.keys.includes(name) && (each.when?.() ?? true));
      command?.run(name);
      return command !== undefined;
    },
  });
  const description = h("p", { class: "description" });
  const [tools, listTools] = [h("div", { class: "toolbar" }), h("div", { class: "buttons" })];
  const additions = select([], "");
  const add = async () => {
    if (await send({ type: "add-row", contract: additions.value })) list.focus(list.keys.at(-2));
  };
  const adder = h("div", { class: "text-form" }, field(t("new-row"), additions), button(t("add"), add));
  const element = h(
    "section",
    { class: "box custom" },
    h("div", { class: "box-head" }, h("h2", {}, t("custom-menu")), button(t("lists"), openLists, { class: "small" })),
    application(t("setting-up"), "", list.element),
    h("div", { class: "row-tools" }, description, tools),
    h("div", { class: "list-tools" }, adder, listTools),
  );

  function showSelected() {
    const row = selectedRow();
    setText(
      description,
      row ? `${row.contract.name}. ${row.contract.description}` : (session.view?.table.problem ?? ""),
    );
    fill(tools, commandButtons(rowCommands));
    fill(listTools, commandButtons(listCommands));
  }

  return {
    element,
    list,
    commands: commands.map((command) => ({ ...command, when: () => !element.hidden && (command.when?.() ?? true) })),
    /** @param {View} view */
    update({ menu }) {
      element.hidden = !menu;
      if (!menu) return;
      // A changed row is a new option that takes over the focus, which every screen reader speaks and brailles.
      const rows = menu.rows.map(({ contract, on, text }, index) => ({
        key: `${index} ${text}`,
        name: text,
        class: classes({ on }),
        content: [h("span", { class: "tick" }, icon("check")), contractBadge(contract), h("span", {}, contract.name)],
      }));
      list.update(
        may("start") ? [...rows, { key: START, name: t("start"), class: "start", content: t("start") }] : rows,
      );
      adder.hidden = !may("add-row");
      fill(
        additions,
        menu.additions.map(({ contract, name }) => h("option", { value: contract }, name)),
      );
      showSelected();
    },
  };
}
