// The players around the cloth. The viewer sits at the bottom, and play runs clockwise.

import { classes, fill, h, icon, number, signed } from "../core/dom.js";
import { t } from "../core/labels.js";
import { avatar } from "../parts/avatar.js";
import { seatRole } from "./setup.js";

/** For each size of table, where the seats after the viewer's are, from 0 to 1 across and down. @type {Record<number, number[][]>} */
const PLACES = {
  3: [
    [0.02, 0.2],
    [0.98, 0.2],
  ],
  4: [
    [0, 0.52],
    [0.5, 0],
    [1, 0.52],
  ],
  5: [
    [0, 0.6],
    [0.24, 0],
    [0.76, 0],
    [1, 0.6],
  ],
  6: [
    [0, 0.74],
    [0, 0.22],
    [0.5, 0],
    [1, 0.22],
    [1, 0.74],
  ],
  7: [
    [0, 0.76],
    [0, 0.29],
    [0.3, 0],
    [0.7, 0],
    [1, 0.29],
    [1, 0.76],
  ],
};

/** How many seats clockwise from the viewer. @param {View} view @param {number} seat */
export function distance({ table, you }, seat) {
  return (seat - (you.seat ?? 0) + table.seats.length) % table.seats.length;
}

/** @param {View} view @param {number} index */
function plate(view, index) {
  const { turn, tally, round } = view;
  const seat = view.table.seats[index];
  const [taken, tricks] = [tally?.taken[index] ?? 0, tally?.tricks_won[index] ?? 0];
  const absent = seat.player !== null && (!seat.present || seat.stand_in);
  const played = (tally?.tricks_played ?? 0) + (turn.trick?.some((play) => play.seat === index) ? 1 : 0);
  const dealt = turn.phase === "playing" || turn.phase === "choosing";
  const held = dealt && index !== view.you.seat ? (tally?.tricks_in_round ?? 0) - played : 0;
  return [
    h(
      "span",
      { class: "backs", "--held": held },
      Array.from({ length: held }, (_, place) => h("i", { "--place": place - (held - 1) / 2 })),
    ),
    h(
      "span",
      { class: "portrait" },
      avatar(view, index),
      round?.chooser === index && icon("crown", "icon chooser"),
      turn.ready?.includes(index) && icon("check", "icon ready"),
    ),
    h("span", { class: "name" }, seat.player === null && icon("bot"), h("bdi", {}, seat.name)),
    h(
      "span",
      { class: "figures" },
      h("b", { title: t("total") }, number(tally?.totals[index] ?? 0)),
      h("span", { title: t("tricks-won") }, icon("cards"), tricks),
    ),
    taken !== 0 && h("b", { class: `taken ${taken > 0 ? "penalty" : "bonus"}`, title: t("this-round") }, signed(taken)),
    absent && h("small", {}, seatRole(view, seat)),
  ];
}

export function seatsPart() {
  const element = h("div", { class: "seats", "aria-hidden": "true" });
  return {
    element,
    /** @param {View} view */
    update(view) {
      const { seats } = view.table;
      if (element.childElementCount !== seats.length) element.replaceChildren(...seats.map(() => h("div")));
      seats.forEach((_, index) => {
        const seat = /** @type {HTMLElement} */ (element.children[index]);
        const away = distance(view, index);
        const [x, y] = PLACES[seats.length][away - 1] ?? [0.5, 1];
        seat.className = classes({ seat: true, near: away === 0, acting: view.turn.seat === index });
        seat.style.setProperty("--x", String(x));
        seat.style.setProperty("--y", String(y));
        fill(seat, plate(view, index));
      });
    },
  };
}
