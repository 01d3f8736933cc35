// The Domino on the cloth.

import { fill, h } from "../core/dom.js";
import { wantsMotion } from "../core/prefs.js";
import { dominoRows } from "../parts/domino.js";
import { placeAt } from "./arrangement.js";
import { FLIGHT_MS, shiftTo } from "./stage.js";

/** @param {(seat: number) => DOMRect} seatBox */
export function dominoPart(seatBox) {
  const element = h("div", { class: "domino", "aria-hidden": "true", hidden: true });
  return {
    element,
    /** @param {import("./arrangement.js").DominoArrangement} arrangement */
    arrange({ card, columns, centre }) {
      element.style.setProperty("--card", `${card.toFixed(1)}px`);
      element.style.setProperty("--columns", String(columns));
      placeAt(element, centre);
    },
    /** Call before the hand is redrawn. @param {View} view @param {wire.Update} update @param {(card: string) => Element | undefined} inHand */
    update({ turn }, { whole, lines }, inHand) {
      element.hidden = turn.phase !== "domino" || !turn.board;
      if (element.hidden || !turn.board) return;
      fill(element, dominoRows(turn.board, turn.legal));
      for (const { kind, seat, card = "" } of whole || !wantsMotion() ? [] : lines) {
        const laid = kind === "card" && element.querySelector(`[data-card="${card}"]`);
        if (!laid) continue;
        const from = inHand(card ?? "")?.getBoundingClientRect() ?? seatBox(seat ?? 0);
        laid.animate({ transform: [shiftTo(laid, from), "none"] }, { duration: FLIGHT_MS, easing: "ease-out" });
      }
    },
  };
}
