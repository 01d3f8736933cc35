// Modal dialogs. Each has a live region of its own, so the game is still heard while one is open.

import { captionSlot } from "../parts/caption.js";
import { emptyLiveRegions, focusMoved, liveRegion } from "./announcer.js";
import { button, classes, h, icon } from "./dom.js";
import { t } from "./labels.js";
import { rescueFocus } from "./router.js";

let opened = 0;

/**
 * The focus starts on the control marked `autofocus`, or else on the dialog itself: Orca is silent if it lands on a title.
 * A `drawer` rises from the bottom of a small screen, within reach of a thumb.
 * A `sticky` one shows what cannot be shown again, so a tap beside it does not close it.
 * @param {string} title @param {Child} content
 * @param {{wide?: boolean, drawer?: boolean, sticky?: boolean, onClose?: () => void}} [options]
 */
export function openDialog(title, content, { wide = false, drawer = false, sticky = false, onClose } = {}) {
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
    { "aria-labelledby": id, tabindex: -1, class: classes({ wide, drawer, sticky }), onclose: close },
    h("div", { class: "dialog-head" }, heading, closer),
    captionSlot(),
    body,
    liveRegion(),
  );
  // The backdrop closes it once a whole click has fallen there, so that no part of the click reaches the page.
  let pressedOutside = false;
  element.addEventListener("mousedown", (event) => {
    const box = element.getBoundingClientRect();
    const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
    pressedOutside = event.target === element && !inside;
  });
  element.addEventListener("click", ({ target }) => {
    if (!sticky && pressedOutside && target === element) close();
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
