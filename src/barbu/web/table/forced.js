// Plays the only legal card for a player who has asked for that.
// A quick or a regular pause would tell the others that there was no choice, so it imitates the player's own thinking.

import { announce } from "../core/announcer.js";
import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { cardName } from "../parts/cards.js";
import { secondsLeft } from "./clock.js";

/** Stand in for the player's own times until there are as many of those. */
const USUAL_MS = [1500, 2200, 3000, 4500];
const REMEMBERED = 30;
/** Longer than this, the player was away rather than thinking. */
const LONGEST_MS = 20000;
/** A key or a tap this soon after was meant for the card that has just gone. */
const LATE_MS = 700;

/** How long the latest free choices took. @type {number[]} */
const thinking = [];

function pause() {
  const times = [...thinking, ...USUAL_MS.slice(thinking.length)];
  const drawn = times[Math.floor(Math.random() * times.length)] * (0.75 + Math.random() / 2);
  // Well before the turn clock would count a lapse.
  return Math.min(drawn, (secondsLeft() ?? Infinity) * 1000 * (0.5 + Math.random() / 4));
}

/** @param {(card: string, step: number) => void} play */
export function forcedPlay(play) {
  /** The turn that is being timed. @type {{step: number, since: number, free: boolean} | null} */
  let timed = null;
  let timer = 0;
  let playedAt = -Infinity;
  function stop() {
    clearTimeout(timer);
    timer = 0;
  }
  return {
    stop,
    justPlayed: () => performance.now() - playedAt < LATE_MS,
    /** Call when the player plays a card by hand. */
    notePlay() {
      stop();
      const took = timed?.free ? performance.now() - timed.since : Infinity;
      if (took < LONGEST_MS) thinking.push(took);
      if (thinking.length > REMEMBERED) thinking.shift();
    },
    /** @param {View} view */
    update({ turn: { legal = [], step, prompt }, table, you }) {
      const mine = legal.length > 0 && !table.paused && !you.stand_in;
      if (!mine || timed?.step !== step) {
        stop();
        timed = mine ? { step, since: performance.now(), free: legal.length > 1 || Boolean(prompt) } : null;
      }
      if (!timed || timed.free || !prefs.playForced) return stop();
      if (timer) return;
      // After the update's own lines, which tell the turn.
      queueMicrotask(() => announce({ kind: "forced", text: t("plays-itself", { card: cardName(legal[0]) }) }));
      timer = setTimeout(() => {
        playedAt = performance.now();
        play(legal[0], step);
      }, pause());
    },
  };
}
