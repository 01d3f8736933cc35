// What pressing one of the server's buttons does.

import { keep } from "../coach/kept.js";
import { say } from "../core/announcer.js";
import { closeDialogs, confirmed, openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { go } from "../core/router.js";
import { send, session } from "../core/session.js";
import { linkField } from "../parts/forms.js";
import { withName } from "../screens/name.js";
import { shareUrl } from "../table/invite.js";
import { formFor } from "./form.js";
import { goToTable, invitation, setInvitation } from "./news.js";

/** Other people see the player's name once one of these is sent. */
const NEEDS_NAME = ["befriend", "write", "invite", "join-club", "say-in-club", "call-club", "join-queue"];

/** Where a button is. @typedef {{show(page: wire.Page): void, refresh(): void}} Place */

/** @param {wire.Secret} secret @param {string} [before] */
function showSecret({ title, text, code, link }, before) {
  const file = () =>
    saveFile("barbu-code.txt", `${title}\n${shareUrl()}\n${session.me?.name}\n${code}\n`, "text/plain");
  const content = [
    h("p", { id: "secret-text" }, before, " ", text),
    link
      ? linkField(link.label, shareUrl() + link.path)
      : [h("p", { class: "code secret" }, code), linkField(title, code)],
    h(
      "div",
      { class: "buttons" },
      !link && button(t("save-as-file"), file),
      button(t("kept-it"), () => dialog.close(), { class: "primary" }),
    ),
  ];
  const dialog = openDialog(title, content, { sticky: true });
  dialog.element.setAttribute("aria-describedby", "secret-text");
}

/** @param {string} code of a table */
function goToReview(code) {
  keep("back-to-page", JSON.stringify([code, location.pathname + location.hash]));
  closeDialogs();
  go(`#review/${code}/-/-`);
}

/** @param {Message} request @returns {Message} */
function atOwnPace(request) {
  const pace = prefs.pace ?? undefined;
  if (request.type === "open") return { ...request, options: { pace, ...request.options } };
  return request.type === "enter-match" ? { ...request, pace } : request;
}

/** @param {Message} reply @param {Place} place */
function follow(reply, place) {
  if (reply.type === "page") return place.show(/** @type {wire.Page} */ (reply));
  if (reply.type === "file")
    return saveFile(reply.name, reply.text, reply.name.endsWith(".csv") ? "text/csv" : "application/json");
  if (reply.type === "secret") showSecret(/** @type {wire.Secret} */ (reply));
  else if (reply.type === "signed-in" && reply.recovery) showSecret(reply.recovery, reply.text);
  else if (["signed-in", "done"].includes(reply.type) && reply.text) say(reply.text);
  if (["done", "news", "secret"].includes(reply.type)) place.refresh();
}

/**
 * Gives whether it was accepted.
 * @param {Message} request @param {Place} place @param {(problem: string) => void} [tell] @param {() => void} [accepted] runs before the answer is shown
 */
export async function perform(request, place, tell, accepted) {
  if (request.type === "join") return goToTable(request.code) ?? true;
  if (request.type === "open-review") return goToReview(request.code) ?? true;
  if (request.type === "decline-invitation" && request.code === invitation?.code) setInvitation(null);
  if (
    NEEDS_NAME.includes(request.type) &&
    !(await new Promise((resolve) =>
      withName(
        () => resolve(true),
        () => resolve(false),
      ),
    ))
  )
    return false;
  const reply = await send(atOwnPace(request), tell);
  if (!reply) return false;
  accepted?.();
  follow(reply, place);
  return true;
}

/** @param {wire.Button} pressed @param {Place} place */
export async function press(pressed, place) {
  const { label, warning, fields } = pressed;
  if (fields?.length) {
    const form = formFor(pressed, (request, tell) => perform(request, place, tell, dialog.close));
    const dialog = openDialog(label, form);
    if (warning) dialog.element.setAttribute("aria-describedby", "consequence");
  } else if (!warning || (await confirmed(label, warning))) {
    await perform(/** @type {Message} */ (pressed.request), place);
  }
}
