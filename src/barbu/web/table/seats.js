// The players around the cloth. The viewer's own seat is by the hand, and play runs clockwise.

import { classes, fill, h, icon, number, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { avatar } from "../parts/avatar.js";
import { pointsBadge } from "../parts/points.js";
import { distance, placeAt } from "./arrangement.js";
import { reactionIcon } from "./reactions.js";
import { seatRole } from "./setup.js";
import { roundPoints } from "./standings.js";

const REACTION_MS = 3500;

/** @param {View} view @param {number} seat */
function figures(view, seat) {
  const { turn, tally } = view;
  const played = (tally?.tricks_played ?? 0) + (turn.trick?.some((play) => play.seat === seat) ? 1 : 0);
  const dealt = turn.seat !== null;
  return {
    total: tally?.totals[seat] ?? 0,
    taken: roundPoints(view)[seat] ?? 0,
    tricks: tally?.tricks_won[seat] ?? 0,
    held: dealt ? (turn.board?.held[seat] ?? (tally?.tricks_in_round ?? 0) - played) : 0,
  };
}

/** Between this seat and the viewer's. @param {View} view @param {number} seat */
const stakeWith = ({ round, you }, seat) => (you.seat === null ? 0 : (round?.stakes[you.seat]?.[seat] ?? 0));

/** @param {View} view @param {number} seat */
const stakeInWords = (view, seat) =>
  stakeWith(view, seat) > 0 && t(stakeWith(view, seat) > 1 ? "seat-redoubled" : "seat-doubled");

/** @param {View} view @param {number} index */
function drawing(view, index) {
  const { turn, round } = view;
  const seat = view.table.seats[index];
  const { total, taken, tricks, held } = figures(view, index);
  const absent = seat.player !== null && (!seat.present || seat.stand_in);
  return [
    distance(view, index) > 0 &&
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
      absent && h("span", { class: "absent", title: seatRole(view, seat) }, icon(seat.stand_in ? "bot" : "away")),
    ),
    h("bdi", { class: "name" }, seat.name),
    h(
      "span",
      { class: "figures" },
      h("b", { title: t("total") }, number(total)),
      h(
        "span",
        { title: turn.board ? t("seat-cards", { count: held }) : t("tricks-won") },
        icon("cards"),
        turn.board ? held : tricks,
      ),
    ),
    pointsBadge("taken", taken, view.table.rules.highest_wins, t("this-round")),
    stakeWith(view, index) > 0 &&
      h("b", { class: "stake", title: stakeInWords(view, index) }, "×".repeat(stakeWith(view, index))),
    turn.seat !== null && round?.calls[index] && h("span", { class: "said" }, round.calls[index]),
  ];
}

/** All that the drawing shows, for a screen reader. @param {View} view @param {number} index */
function inWords(view, index) {
  const { turn, round, table } = view;
  const { total, taken, tricks, held } = figures(view, index);
  const facts = [
    turn.seat === index && t("seat-acting"),
    turn.ready?.includes(index) && t("seat-ready"),
    round?.chooser === index && t("seat-chooser"),
    t("seat-points", { total: number(total), taken: number(taken) }),
    !turn.board && t("seat-tricks", { count: tricks }),
    round?.calls[index],
    stakeInWords(view, index),
    held > 0 && t("seat-cards", { count: held }),
  ];
  return t("seat-facts", { name: table.seats[index].text, facts: facts.filter(Boolean).join(", ") });
}

function seatPart() {
  const [plate, words, bubble] = [
    h("div", { class: "plate", "aria-hidden": "true" }),
    h("p", { class: "unseen" }),
    h("div", { class: "bubble", "aria-hidden": "true" }),
  ];
  return { element: h("div", {}, plate, words, bubble), plate, words, bubble, timer: 0 };
}

export function seatsPart() {
  const [others, own] = [h("div", { class: "seats" }), h("div", { class: "own-seat" })];
  /** @type {ReturnType<typeof seatPart>[]} */
  let seats = [];
  let viewer = -1;
  return {
    others,
    own,
    boxOf: (/** @type {number} */ seat) => seats[seat].element.getBoundingClientRect(),
    /** @param {View} view */
    update(view) {
      if (seats.length !== view.table.seats.length || viewer !== (view.you.seat ?? 0)) {
        viewer = view.you.seat ?? 0;
        seats = view.table.seats.map(seatPart);
        const elements = seats.map(({ element }) => element);
        others.replaceChildren(...elements.slice(viewer + 1), ...elements.slice(0, viewer));
        own.replaceChildren(elements[viewer]);
      }
      seats.forEach(({ element, plate, words }, index) => {
        element.className = classes({ seat: true, acting: view.turn.seat === index });
        fill(plate, drawing(view, index));
        setText(words, inWords(view, index));
      });
    },
    /** @param {import("./arrangement.js").Arrangement} arrangement */
    arrange({ shape, plate, seats: centres }) {
      others.dataset.shape = shape;
      others.style.setProperty("--plate-width", `${plate[0]}px`);
      others.style.setProperty("--plate-height", `${plate[1]}px`);
      centres.forEach((centre, index) => {
        placeAt(/** @type {HTMLElement} */ (others.children[index]), centre);
      });
    },
    /** Shows a reaction on its sender's seat, where no card lies. False if that seat is not in view. @param {wire.Line} line */
    react(line) {
      const [seat, reaction] = [seats[line.seat ?? -1], line.reaction ?? ""];
      if (!seat?.element.checkVisibility({ visibilityProperty: true })) return false;
      seat.bubble.replaceChildren(reactionIcon(reaction), h("span", {}, t(`reaction-${reaction}`)));
      clearTimeout(seat.timer);
      seat.timer = setTimeout(() => seat.bubble.replaceChildren(), REACTION_MS);
      return true;
    },
  };
}
