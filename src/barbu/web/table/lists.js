// Custom lists: kept in this browser, shared as links.

import { say } from "../core/announcer.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { readPasted, t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { may, refuse, send, session } from "../core/session.js";
import { linkField, textForm } from "../parts/forms.js";
import { shareUrl } from "./invite.js";

export function openLists() {
  const list = session.view?.menu?.list ?? "";
  const kept = h("ul", { class: "rows" });
  const others = (/** @type {string} */ name) => prefs.lists.filter((each) => each.name !== name);
  const load = async (/** @type {string} */ text) => {
    const { found, problem } = await readPasted("list", text);
    if (problem) refuse(problem);
    else if (await send({ type: "load-list", list: found })) dialog.close();
  };
  /** @param {typeof prefs.lists} lists @param {string} news */
  const store = (lists, news) => {
    remember({ lists });
    draw();
    say(news);
  };
  const keep = (/** @type {string} */ text) => {
    const name = text.trim();
    if (!name) return refuse(t("list-name-needed"));
    store([...others(name), { name, list }], t("list-kept", { name }));
  };
  /** @param {string} label @param {string} name @param {() => void} run */
  const action = (label, name, run) =>
    button(t(label), run, { class: "small", "aria-label": `${t(label)}: ${name}`, "data-key": label + name });
  const draw = () =>
    fill(
      kept,
      prefs.lists.map(({ name, list: saved }) =>
        h(
          "li",
          {},
          h("bdi", {}, name),
          may("load-list") && action("load", name, () => load(saved)),
          action("forget", name, () => store(others(name), t("list-forgotten", { name }))),
        ),
      ),
    );
  draw();
  const dialog = openDialog(t("lists"), [
    textForm(t("list-name"), t("keep"), keep, { maxlength: 60 }).element,
    kept,
    linkField(t("list-link"), `${shareUrl()}/?list=${list}`),
    may("load-list") &&
      textForm(t("list-text"), t("load"), load, { spellcheck: "false", autocapitalize: "off" }).element,
  ]);
}
