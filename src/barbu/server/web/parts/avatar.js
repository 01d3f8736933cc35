// A player's picture.

import { h } from "../core/dom.js";

/** A seat's coloured disc, with the name's first letter. @param {View} view @param {number} seat */
export function avatar(view, seat) {
  const [initial] = view.table.seats[seat].name;
  return h("span", { class: `avatar seat-${seat}`, "aria-hidden": "true", "data-initial": initial.toUpperCase() });
}
