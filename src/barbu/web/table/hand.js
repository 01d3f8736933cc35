// The player's cards.

import { say, speak } from "../core/announcer.js";
import { Refusal } from "../core/connection.js";
import { classes, setAttribute } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { connection, move, refuse } from "../core/session.js";
import { cardFace, cardName } from "../parts/cards.js";
import { currentView } from "./commands.js";
import { forcedPlay } from "./forced.js";
import { handInWords, shownHand } from "./hand-order.js";

const ONE_ROW = 9;

/** @param {View} view */
export const isCardPlay = ({ turn }) => turn.phase === "playing" || turn.phase === "domino";

/** Tells one trick from the next. @param {View} view */
const trickOf = ({ round, tally }) => [round?.number, tally?.tricks_played].join();

/** A refusal only means that another tab, or the player, was quicker. @param {string} card @param {number} step */
function playQuietly(card, step) {
  connection.request({ type: "play", card, step }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** @param {{otherwise(byKey: boolean): void, select(): void}} hooks `otherwise` takes Enter and clicks when no round is being played */
export function handPart({ otherwise, select }) {
  const forced = forcedPlay(playQuietly);
  /** The trick during which the player last moved the focus, and the step of their latest turn. */
  let [walkedIn, turnBegun] = ["", -1];

  /** @param {string} card @param {boolean} byKey */
  function play(card, byKey) {
    const { turn, you, table } = currentView();
    if (forced.justPlayed()) return;
    if (!isCardPlay(currentView())) return otherwise(byKey);
    if (turn.seat !== you.seat || table.paused) return refuse(turn.text);
    if (!turn.legal?.includes(card)) return refuse(turn.restriction ?? turn.text);
    forced.notePlay();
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
    walk() {
      walkedIn = trickOf(currentView());
    },
    arm(card) {
      const { legal, restriction, text } = currentView().turn;
      if (legal?.includes(card)) speak(t("tap-to-play", { card: cardName(card) }));
      else if (restriction) say(restriction);
      else speak(text);
    },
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
    destroy: forced.stop,
    read: () => say(handInWords(currentView())),
    describe() {
      const { hand, turn } = currentView();
      say(hand.find(({ card }) => card === list.selected)?.value ?? turn.text);
    },
    /** @param {View} view */
    update(view) {
      const { turn, you, round, table } = view;
      const hand = turn.phase === "between" || turn.phase === "finished" ? [] : shownHand(view);
      const toPlay = isCardPlay(view) && turn.seat === you.seat && you.seat !== null;
      setAttribute(list.element, "aria-label", t(you.seat === null ? "watched-table" : "hand"));
      list.element.classList.toggle("to-play", toPlay && !table.paused);
      list.element.classList.toggle("two-rows", hand.length > ONE_ROW);
      list.element.style.setProperty("--overlaps", String(Math.max(1, Math.ceil(hand.length / 2) - 1)));
      const legal = turn.legal ?? [];
      // A turn begins on a legal card, unless the player has picked a card while waiting for it.
      const begins = legal.length > 0 && turn.step !== turnBegun;
      const stays = !begins || legal.includes(list.selected) || (walkedIn === trickOf(view) && turn.trick?.length);
      if (begins) turnBegun = turn.step;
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
            content: cardFace(card, { points, highestWins: table.rules.highest_wins }),
          };
        }),
        stays ? undefined : hand.find(({ card }) => legal.includes(card))?.card,
      );
      forced.update(view);
      hand.forEach(({ card }, index) => {
        list.option(card)?.style.setProperty("--place", String(index - (hand.length - 1) / 2));
      });
    },
  };
}
