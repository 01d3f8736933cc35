// The contract in force, and how far the game has come.

import { h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { contractBadge, suitIcon } from "../parts/cards.js";

/** @param {wire.ContractInfo} contract */
function aimOf({ family, bonus, stay_in }) {
  if (family === "domino") return stay_in ? "aim-stay-in" : "aim-go-out";
  return bonus ? "aim-take" : "aim-avoid";
}

/** How many pairs have a stake, or what the festa was sold for. @param {wire.RoundInfo} round */
function callsChip({ contract, stakes, calls, chooser }) {
  const count = stakes.flat().filter(Boolean).length / 2;
  return h(
    "span",
    { class: "chip stakes" },
    contract?.family === "auction" ? calls[chooser] : t("doubled-pairs", { count }),
  );
}

/** @param {View} view */
export function banner({ round, tally, turn, table }) {
  if (!round) return null;
  const { contract, trump, banned_suit } = round;
  /** @param {Child[]} content */
  const chip = (...content) => h("span", { class: "chip" }, content);
  const progress = h(
    "small",
    { class: "progress" },
    h("span", {}, table.practice ? t("practice-deal") : t("round-of", { number: round.number, rounds: round.of })),
    turn.phase === "playing" &&
      tally && [" ", h("span", {}, t("trick-of", { number: tally.tricks_played + 1, tricks: tally.tricks_in_round }))],
  );
  const heading = h("h2", {}, contract?.name ?? t("no-contract-yet"));
  if (!contract)
    return [h("span", { class: "badge" }, icon("cards")), h("div", { class: "contract" }, heading, progress)];
  return [
    contractBadge(contract),
    h("div", { class: "contract" }, heading, progress),
    h("p", { class: "terms" }, contract.description),
    h(
      "div",
      { class: "chips" },
      h("span", { class: `chip ${contract.bonus ? "bonus" : "penalty"}` }, t(aimOf(contract))),
      trump && chip(suitIcon(trump), t("trump-is", { suit: t(`suit-${trump}`) })),
      contract.reversed && chip(icon("reversed"), t("low-wins")),
      banned_suit && chip(suitIcon(banned_suit), t("no-lead", { suit: t(`suit-${banned_suit}`) })),
      round.slam && chip(t("slam")),
      (contract.family === "auction" ? round.calls[round.chooser] : round.stakes.length > 0) &&
        turn.phase !== "doubling" &&
        turn.phase !== "auction" &&
        callsChip(round),
    ),
  ];
}
