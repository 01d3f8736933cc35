// The totals, and who has which contracts left.

import { fill, h, number, signed, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { avatar } from "../parts/avatar.js";
import { cardFace, cardName } from "../parts/cards.js";
import { tone } from "../parts/points.js";

/** @param {View} view @param {number} seat @param {Child} [mark] */
function who(view, seat, mark) {
  return h("span", { class: "who" }, avatar(view, seat), h("bdi", {}, view.table.seats[seat].name), mark);
}

/** This round's points by seat. Once it is scored they are the sheet's, since a slam turns their sign. @param {View} view */
export function roundPoints({ turn, tally, sheet }) {
  const scored = turn.phase === "between" || turn.phase === "finished";
  return (scored ? sheet.at(-1)?.scores : tally?.taken) ?? [];
}

/** The point cards that each seat has taken; null if none has fallen. @param {View} view */
export function fallenCards(view) {
  const rows = (view.tally?.fallen ?? []).map((cards, seat) => {
    const label = cards.map(cardName).join(", ");
    const faces = h(
      "span",
      { class: "card-row", role: "img", "aria-label": label },
      cards.map((card) => cardFace(card)),
    );
    return cards.length > 0 && h("span", {}, who(view, seat), faces);
  });
  return rows.some(Boolean) ? h("span", { class: "fallen" }, rows) : null;
}

/** @param {View} view @param {number} seat @param {Child} [mark] */
export function nameCell(view, seat, mark) {
  return h("th", { scope: "row" }, who(view, seat, mark));
}

/** @param {View} view @param {number} points */
export function pointsCell({ table }, points) {
  return h("td", { class: tone(points, table.rules.highest_wins) }, signed(points));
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

/** Seats from first place to last. @param {wire.Tally} tally */
export function byPlace(tally) {
  return [...tally.places.keys()].sort((a, b) => tally.places[a] - tally.places[b]);
}

/** @param {View} view @param {wire.RoundInfo} round @param {Set<string>} order keeps each row in its place as the lists shrink */
function contractsLeft(view, { lists, shared_list }, order) {
  if (shared_list) return lists[0].length > 0 && [h("h2", {}, t("ask-left")), h("p", {}, lists[0].join(" · "))];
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
        lists.map((list, seat) => [h("dt", {}, who(view, seat)), h("dd", {}, list.join(" · ") || "—")]),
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
  const calls = h("div");
  const fallen = h("div");
  const left = h("div");
  const order = new Set();
  const element = h(
    "section",
    { class: "box standings", tabindex: 0, "aria-label": t("ask-scores") },
    h("h2", { class: "unseen" }, t("ask-scores")),
    scores,
    calls,
    fallen,
    left,
  );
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
          pointsCell(view, roundPoints(view)[seat] ?? 0),
          h("td", { class: "total" }, number(tally.totals[seat])),
        ),
      );
      fill(
        scores,
        h("table", { class: "scores" }, headRow(t("player"), t("this-round"), t("total")), h("tbody", {}, rows)),
      );
      fill(calls, Boolean(round?.calls.length) && [h("h2", {}, t("ask-calls")), h("p", {}, round?.calls_text)]);
      const cards = fallenCards(view);
      fill(fallen, cards && [h("h2", {}, t("ask-fallen")), cards]);
      fill(left, round && !view.table.practice && contractsLeft(view, round, order));
    },
  };
}
