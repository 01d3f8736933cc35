// The totals, and who has which contracts left.

import { fill, h, number, signed, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { avatar } from "../parts/avatar.js";

/** @param {View} view @param {number} seat */
export function nameCell(view, seat) {
  return h(
    "th",
    { scope: "row" },
    h("span", { class: "who" }, avatar(view, seat), h("bdi", {}, view.table.seats[seat].name)),
  );
}

/** @param {number} points */
export function pointsCell(points) {
  return h("td", { class: points > 0 ? "penalty" : points < 0 ? "bonus" : "muted" }, signed(points));
}

/** @param {Child[]} labels */
export function headRow(...labels) {
  return h(
    "thead",
    {},
    h(
      "tr",
      {},
      labels.map((label) => h("th", { scope: "col" }, label)),
    ),
  );
}

/** Seats from first place to last. @param {Tally} tally */
export function byPlace(tally) {
  return [...tally.places.keys()].sort((a, b) => tally.places[a] - tally.places[b]);
}

/** @param {View} view @param {RoundInfo} round @param {Set<string>} order keeps each row in its place as the lists shrink */
function contractsLeft(view, { lists }, order) {
  const left = [...lists].sort((a, b) => b.length - a.length).flat();
  for (const name of left) order.add(name);
  const names = [...order].filter((name) => left.includes(name));
  if (!names.length) return null;
  const heading = h("h2", {}, t("ask-left"));
  if (view.table.options.mode === "individual") {
    return [
      heading,
      h(
        "dl",
        { class: "lists" },
        lists.map((list, seat) => [
          h("dt", { class: "who" }, avatar(view, seat), h("bdi", {}, view.table.seats[seat].name)),
          h("dd", {}, list.join(" · ") || "—"),
        ]),
      ),
    ];
  }
  const heads = view.table.seats.map(({ name }, seat) => [avatar(view, seat), unseen(name)]);
  const cell = (/** @type {boolean} */ left, /** @type {number} */ seat) =>
    h(
      "td",
      {},
      h("span", { class: left ? `dot seat-${seat}` : "dot spent" }),
      unseen(t(left ? "still-left" : "spent")),
    );
  const rows = names.map((name) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      lists.map((list, seat) => cell(list.includes(name), seat)),
    ),
  );
  return [heading, h("table", { class: "matrix" }, headRow(unseen(t("contract")), ...heads), h("tbody", {}, rows))];
}

/** @returns {Part} */
export function standingsPart() {
  const scores = h("div");
  const left = h("div");
  const order = new Set();
  const element = h("section", { class: "box standings" }, h("h2", { class: "unseen" }, t("ask-scores")), scores, left);
  return {
    element,
    update(view) {
      const { tally, round } = view;
      element.hidden = !tally;
      if (!tally) return order.clear();
      const rows = byPlace(tally).map((seat) =>
        h(
          "tr",
          { class: seat === view.you.seat && "me" },
          nameCell(view, seat),
          pointsCell(tally.taken[seat]),
          h("td", { class: "total" }, number(tally.totals[seat])),
        ),
      );
      fill(
        scores,
        h("table", { class: "scores" }, headRow(t("player"), t("this-round"), t("total")), h("tbody", {}, rows)),
      );
      fill(left, round && !view.table.practice && contractsLeft(view, round, order));
    },
  };
}
