// Every hand face up, as it stood at one trick.

import { classes, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { cardFace } from "../parts/cards.js";
import { pointsBadge } from "../parts/points.js";

/** @param {wire.Review} review @param {wire.RoundReview} round @param {number} step the trick's number; 0 is the deal */
export function spread({ names, rounds, highest_wins: highestWins }, round, step) {
  const slam = step === round.tricks.length ? rounds[round.number - 1].slam : null;
  const trick = step ? round.tricks[step - 1] : undefined;
  const gone = round.tricks.slice(0, step).flatMap(({ plays }) => plays.map(({ card }) => card));
  const worth = new Map(round.tricks.flatMap(({ plays }) => plays.map(({ card, points }) => [card, points])));
  const mistake = round.mistakes.find((each) => each.trick === step);
  return names.map((name, seat) => {
    const order = trick?.plays.findLastIndex((play) => play.seat === seat) ?? -1;
    const card = trick?.plays[order]?.card;
    const taken = trick?.taken[seat] ?? 0;
    const held = round.hands[seat]
      .filter((each) => !gone.includes(each))
      .map((each) => h("span", { class: each === mistake?.better.card && "better" }, cardFace(each)));
    const played = card && [cardFace(card, { points: worth.get(card), highestWins }), h("i", {}, order + 1)];
    return h(
      "div",
      {
        class: classes({ "spread-seat": true, reviewed: seat === round.seat }),
        role: "img",
        "aria-label": (trick ?? round).hands_text[seat],
      },
      h(
        "span",
        { class: "who" },
        h("span", { class: `avatar seat-${seat}`, "data-initial": [...name][0].toUpperCase() }),
        h("bdi", {}, name),
        pointsBadge("taken", taken, highestWins),
        seat === slam && h("b", { class: "slam" }, t("slam")),
      ),
      h("span", { class: "held" }, held),
      h(
        "span",
        {
          class: classes({
            laid: true,
            winner: !round.domino && seat === trick?.winner,
            wrong: card && card === mistake?.played.card,
          }),
        },
        played,
      ),
    );
  });
}
