// Modal dialogs. Each has a live region of its own, so the game is still heard while one is open.

import { emptyLiveRegions, focusMoved, liveRegion } from "./announcer.js";
import { button, h, icon } from "./dom.js";
import { t } from "./labels.js";
import { rescueFocus } from "./router.js";

let opened = 0;

/**
 * The focus starts on the control marked `autofocus`, or else on the dialog itself: Orca is silent if it lands on a title.
 * @param {string} title @param {Child} content @param {{wide?: boolean, onClose?: () => void}} [options]
 */
export function openDialog(title, content, { wide = false, onClose } = {}) {
  const id = `dialog-${++opened}`;
  const body = h("div", { class: "dialog-body" }, content);
  const heading = h("h2", { id }, title);
  const close = () => {
    if (!element.isConnected) return;
    element.close();
    element.remove();
    onClose?.();
    focusMoved();
    rescueFocus();
  };
  const closer = button(icon("close"), close, { class: "quiet round", "aria-label": t("close") });
  /** @param {string} text */
  const retitle = (text) => {
    heading.textContent = text;
    closer.setAttribute("aria-label", t("close"));
  };
  const element = h(
    "dialog",
    { "aria-labelledby": id, tabindex: -1, class: wide && "wide", onclose: close },
    h("div", { class: "dialog-head" }, heading, closer),
    body,
    h("p", { class: "caption", "aria-hidden": "true" }),
    liveRegion(),
  );
  element.addEventListener("mousedown", (event) => {
    const box = element.getBoundingClientRect();
    const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
    if (event.target === element && !inside) close();
  });
  document.body.append(element);
  element.showModal();
  if (!body.querySelector("[autofocus]")) element.focus();
  emptyLiveRegions();
  focusMoved();
  return { element, body, close, retitle };
}

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.dispatchEvent(new Event("close"));
}

/** Asks before something that cannot be undone. @param {string} action @param {string} consequence @returns {Promise<boolean>} */
export function confirmed(action, consequence) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => () => {
      resolve(yes);
      dialog.close();
    };
    const buttons = [button(t("cancel"), answer(false)), button(action, answer(true), { class: "danger" })];
    const dialog = openDialog(
      action,
      [h("p", { id: "consequence" }, consequence), h("div", { class: "buttons" }, buttons)],
      { onClose: () => resolve(false) },
    );
    dialog.element.setAttribute("aria-describedby", "consequence");
  });
}
