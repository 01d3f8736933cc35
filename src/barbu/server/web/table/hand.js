// The player's cards.

import { say } from "../core/announcer.js";
import { classes } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { move, refuse } from "../core/session.js";
import { cardFace, cardName, SUITS } from "../parts/cards.js";
import { currentView } from "./commands.js";

const ONE_ROW = 9;

/** @param {{otherwise(byKey: boolean): void, select(): void}} hooks `otherwise` takes Enter and clicks when no round is being played */
export function handPart({ otherwise, select }) {
  /** @param {string} card @param {boolean} byKey */
  function play(card, byKey) {
    const { turn, you, table } = currentView();
    if (turn.phase !== "playing") return otherwise(byKey);
    if (turn.seat !== you.seat || table.paused) return refuse(turn.text);
    if (!turn.legal?.includes(card)) return refuse(turn.restriction ?? turn.text);
    move({ type: "play", card });
  }

  /** To the first card of the next or the previous suit. @param {number} step */
  function jump(step) {
    const suits = [...new Set(list.keys.map((card) => card[1]))];
    const suit = suits.at((suits.indexOf(list.selected[1]) + step) % suits.length);
    list.focus(list.keys.find((card) => card[1] === suit));
  }

  /** Spares the walk past cards that cannot be played. */
  function nextPlayable() {
    const { legal = [], text } = currentView().turn;
    const { keys, index } = list;
    const card = [...keys.slice(index + 1), ...keys].find((key) => legal.includes(key));
    if (!card) say(text);
    else if (card === list.selected && list.hasFocus) say(cardName(card));
    else list.focus(card);
  }

  const list = new Listbox({
    label: t("hand"),
    className: "hand",
    activate: (card, target) => play(card, !target),
    select,
    key(name) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[name];
      if (step && list.selected) jump(step);
      if (name === "Space" && list.selected) nextPlayable();
      return step !== undefined || name === "Space";
    },
  });

  return {
    list,
    playSelected: () => play(list.selected, true),
    nextPlayable,
    read() {
      const suits = SUITS.map((suit) => ({
        suit: t(`suit-${suit}`),
        ranks: list.keys.flatMap(([rank, own]) => (own === suit ? t(`rank-${rank}`) : [])).join(", "),
      }));
      say(`${suits.flatMap((held) => (held.ranks ? t("hand-suit", held) : [])).join("; ")}.`);
    },
    describe() {
      const { hand, turn } = currentView();
      say(hand[list.index]?.value ?? turn.text);
    },
    /** @param {View} view */
    update({ hand: held, turn, you, round, table, tally }) {
      const hand = turn.phase === "between" || turn.phase === "finished" ? [] : held;
      const toPlay = turn.phase === "playing" && turn.seat === you.seat && you.seat !== null;
      const label = t(you.seat === null ? "watched-table" : "hand");
      if (list.element.getAttribute("aria-label") !== label) list.element.setAttribute("aria-label", label);
      list.element.classList.toggle("to-play", toPlay && !table.paused);
      list.element.classList.toggle("two-rows", hand.length > ONE_ROW);
      list.element.classList.toggle("long", Math.max(hand.length, tally?.tricks_in_round ?? 0) > ONE_ROW);
      list.element.style.setProperty("--overlaps", String(Math.max(1, Math.ceil(hand.length / 2) - 1)));
      list.update(
        hand.map(({ card, name, points }, index) => {
          const barred = toPlay && !turn.legal?.includes(card);
          return {
            key: card,
            // Screen readers do not all speak aria-disabled on an option.
            name: barred ? t("barred", { card: name }) : name,
            class: classes({
              barred,
              trump: card[1] === round?.trump,
              "new-suit": index > 0 && hand[index - 1].card[1] !== card[1],
            }),
            content: cardFace(card, { points }),
          };
        }),
      );
      hand.forEach(({ card }, index) => {
        list.option(card)?.style.setProperty("--place", String(index - (hand.length - 1) / 2));
      });
    },
  };
}
