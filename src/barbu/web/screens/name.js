// The player's name, which is asked for only when other people are about to see it.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { send, session } from "../core/session.js";
import { avatarPicker } from "../parts/avatar.js";
import { textForm } from "../parts/forms.js";

/** @param {string} name */
export async function rename(name) {
  const accepted = (await send({ type: "rename", name })) !== null;
  if (accepted) remember({ named: true });
  return accepted;
}

/** @param {string} action @param {() => void} done */
export function nameForm(action, done, autofocus = false) {
  const attributes = {
    autocomplete: "nickname",
    autofocus,
    value: prefs.named && session.me?.name,
    placeholder: session.me?.name,
  };
  // Left empty, the field accepts the name that it shows.
  return textForm(
    t("your-name"),
    action,
    async (name) => (await rename(name || (session.me?.name ?? ""))) && done(),
    attributes,
  );
}

/** The form for a newcomer, who may also pick a picture. @param {string} action @param {() => void} done */
export function introductionForm(action, done) {
  const form = nameForm(action, done, true);
  form.element.classList.add("introduction");
  const submit = form.element.querySelector("button");
  submit?.classList.add("primary");
  submit?.before(avatarPicker());
  return form;
}

/** Runs `then` once the player has a name of their own. @param {() => void} then @param {() => void} [otherwise] */
export function withName(then, otherwise) {
  if (prefs.named) return then();
  const form = introductionForm(t("continue"), () => {
    dialog.close();
  });
  const dialog = openDialog(t("name-title"), [h("p", {}, t("name-why")), form.element], {
    onClose: () => (prefs.named ? then() : otherwise?.()),
  });
}
