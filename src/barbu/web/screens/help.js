// The keys that work here. Each is also a button, so that nothing needs a keyboard.

import { acceptCommand } from "../community/news.js";
import { openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { keyLabel } from "../core/keys.js";
import { t } from "../core/labels.js";
import { currentPage } from "../core/router.js";
import { session } from "../core/session.js";

/** @type {Command} */
export const helpCommand = { keys: ["F1"], label: "keys", anywhere: true, run: openHelp };

export function openHelp() {
  const view = session.view;
  const commands = [...(currentPage()?.commands ?? []), acceptCommand].filter((command) => command.when?.() ?? true);
  /** @param {Command} command @param {Child} label @param {string} key */
  const action = (command, label, key, attributes = {}) =>
    button(
      label,
      () => {
        dialog.close();
        command.run(key);
      },
      attributes,
    );
  const rows = commands.map((command) => {
    const { keys, label } = command;
    if (keys[0] !== "1") {
      return h(
        "li",
        {},
        action(command, [h("span", {}, t(label)), " ", keys.map((key) => [h("kbd", {}, keyLabel(key)), " "])], keys[0]),
      );
    }
    const digits = keys.map((key) =>
      action(command, h("kbd", {}, key), key, { "aria-label": t("card-number", { number: key }) }),
    );
    return h("li", { class: "digits" }, h("span", {}, t(label)), digits);
  });
  const place = !view ? "home" : view.turn.phase !== "setup" ? "game" : view.menu ? "menu" : "setup";
  const dialog = openDialog(
    t("keys"),
    [h("p", {}, t(currentPage()?.help ?? `help-${place}`)), rows.length > 0 && h("ul", { class: "key-list" }, rows)],
    { wide: rows.length > 6 },
  );
}
