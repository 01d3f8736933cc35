// Ready-made words to the table, each sent with one tap.

import { openDialog } from "../core/dialogs.js";
import { button, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { send } from "../core/session.js";

const REACTIONS = ["well-played", "thanks", "good-luck", "oops", "wow", "laugh"];

/** @param {string} reaction */
export function reactionIcon(reaction) {
  return icon(`reaction-${reaction}`, "emote");
}

/** @param {() => void} [onPick] */
export function reactionButtons(onPick) {
  const buttons = REACTIONS.map((reaction) => {
    const label = t(`reaction-${reaction}`);
    const pick = () => {
      onPick?.();
      send({ type: "react", reaction });
    };
    // A click leaves the focus in the hand, where the keys work.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return button([reactionIcon(reaction), h("span", {}, label)], pick, { title: label, onmousedown });
  });
  return h("div", { class: "reactions", role: "group", "aria-label": t("reactions") }, buttons);
}

export function openReactions() {
  const buttons = reactionButtons(() => dialog.close());
  buttons.firstElementChild?.setAttribute("autofocus", "");
  const dialog = openDialog(t("reactions"), buttons, { drawer: true });
}
