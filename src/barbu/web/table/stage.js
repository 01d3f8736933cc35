// The cards on the cloth. They follow the game at the eye's pace; speech, keys and the hand never wait for them.

import { h } from "../core/dom.js";
import { wantsMotion } from "../core/prefs.js";
import { cardFace } from "../parts/cards.js";
import { pointsBadge } from "../parts/points.js";
import { distance, placeAt } from "./arrangement.js";

export const FLIGHT_MS = 280;
const HOLD_MS = 1100;
/** With more beats than this waiting, cards are laid down without a pause. */
const HURRY_AFTER = 9;

/** @typedef {{kind: string, seat: number, card?: string, points?: number, from?: DOMRect}} Beat */

/** @param {Element} element @param {DOMRect} box */
export function shiftTo(element, box) {
  const own = element.getBoundingClientRect();
  return `translate(${box.x + box.width / 2 - own.x - own.width / 2}px, ${box.y + box.height / 2 - own.y - own.height / 2}px)`;
}

export class Stage {
  element = h("div", { class: "trick", "aria-hidden": "true" });
  /** @type {Beat[]} */
  #beats = [];
  /** @type {View | null} */
  #view = null;
  #timer = 0;
  /** @type {import("./arrangement.js").Arrangement | null} */
  #arrangement = null;
  #seatBox;
  #onBusy;

  /** @param {(seat: number) => DOMRect} seatBox @param {(busy: boolean) => void} onBusy */
  constructor(seatBox, onBusy) {
    this.#seatBox = seatBox;
    this.#onBusy = onBusy;
  }

  /** Puts each card before its player, as seen from where the viewer now sits. @param {import("./arrangement.js").Arrangement} arrangement */
  arrange(arrangement) {
    this.#arrangement = arrangement;
    this.element.style.setProperty("--card", `${arrangement.card.toFixed(1)}px`);
    for (const card of this.element.children) this.#place(/** @type {HTMLElement} */ (card));
  }

  /** Call before the hand is redrawn. @param {View} view @param {wire.Update} update @param {(card: string) => Element | undefined} inHand */
  update(view, { whole, lines }, inHand) {
    const { turn, table } = view;
    const gapIsOver = this.#view?.turn.phase === "between" && turn.phase !== "between" && table.options.gap !== 0;
    this.#view = view;
    const inTricks = turn.board ? [] : lines;
    const moves = inTricks.filter(({ kind, seat }) => (kind === "card" || kind === "trick") && seat !== undefined);
    const playedAhead = this.#beats.length > 0 && moves.some(({ kind, card }) => kind === "card" && inHand(card ?? ""));
    if (whole || document.hidden || playedAhead || gapIsOver) this.#catchUp();
    if (!whole && !document.hidden) {
      for (const line of moves) {
        const [{ kind }, seat, card, points] = [line, line.seat ?? 0, line.card ?? "", line.points ?? 0];
        this.#beats.push({ kind, seat, card, points, from: inHand(card)?.getBoundingClientRect() });
        if (kind === "trick") this.#beats.push({ kind: "sweep", seat });
      }
    }
    // The player must see the trick that they are to play to. Only one who leads, in a paced game, first sees the last.
    if (turn.legal?.length && (turn.trick?.length || table.options.pace === 0)) this.#catchUp(true);
    if (!this.#timer) this.#next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Skips to where the waiting beats would have led. */
  #catchUp(flying = false) {
    this.stop();
    const beats = this.#beats.splice(0);
    const swept = beats.findLastIndex(({ kind }) => kind === "sweep");
    if (swept >= 0) this.element.replaceChildren();
    for (const beat of beats.slice(swept + 1)) {
      const card = this.#lay(beat);
      if (flying) this.#fly(card, beat);
    }
  }

  #next() {
    this.#timer = 0;
    const beat = this.#beats.shift();
    this.#onBusy(beat !== undefined);
    if (!beat) return this.#settle();
    const hurried = this.#beats.length > HURRY_AFTER;
    let pause = 0;
    if (beat.kind === "card") {
      this.#fly(this.#lay(beat), beat);
      pause = hurried ? 0 : FLIGHT_MS * 0.6;
    } else if (beat.kind === "trick") {
      this.#crown(beat.seat);
      const prize = pointsBadge("prize", beat.points ?? 0, Boolean(this.#view?.table.rules.highest_wins));
      if (prize) this.element.querySelector(".winning")?.append(prize);
      pause = hurried ? FLIGHT_MS : HOLD_MS;
    } else {
      pause = this.#sweep(beat.seat);
    }
    this.#timer = setTimeout(() => this.#next(), pause);
  }

  /** @param {Beat} beat */
  #lay({ seat, card = "" }) {
    const view = /** @type {View} */ (this.#view);
    const known = [...(view.turn.trick ?? []), ...(view.tally?.last_trick?.plays ?? [])].find(
      (play) => play.card === card,
    );
    const tilt = `${((card.charCodeAt(0) * 7 + card.charCodeAt(1)) % 7) - 3}deg`;
    const played = h(
      "div",
      { class: "played", "data-seat": seat, "data-played": card, "--tilt": tilt },
      cardFace(card, { points: known?.points, highestWins: view.table.rules.highest_wins }),
    );
    this.#place(played);
    return this.element.appendChild(played);
  }

  /** @param {HTMLElement} card */
  #place(card) {
    const centre = this.#arrangement?.cards[distance(/** @type {View} */ (this.#view), Number(card.dataset.seat))];
    if (!centre) return;
    placeAt(card, centre);
    // The lower card lies on top, as in a fan, so that no index is covered.
    card.style.zIndex = String(Math.round(centre[1] + centre[0] / 2));
  }

  /** @param {HTMLElement} card @param {Beat} beat */
  #fly(card, { seat, from }) {
    if (!wantsMotion()) return;
    const start = shiftTo(card, from ?? this.#seatBox(seat));
    card.animate(
      { transform: [`${start} scale(${from ? 1.1 : 0.5})`, "none"], opacity: [from ? 1 : 0, 1, 1] },
      { duration: FLIGHT_MS, easing: "cubic-bezier(.2,.7,.3,1)" },
    );
  }

  /** @param {number | null | undefined} seat */
  #crown(seat) {
    for (const card of this.element.children)
      card.classList.toggle("winning", card.getAttribute("data-seat") === String(seat));
  }

  /** Sends the trick to its winner, and says how long that takes. @param {number} seat */
  #sweep(seat) {
    const cards = [...this.element.querySelectorAll(":scope > :not(.leaving)")];
    const target = this.#seatBox(seat);
    const duration = wantsMotion() ? FLIGHT_MS * 1.2 : 0;
    for (const card of cards) {
      card.classList.add("leaving");
      card.animate(
        { transform: ["none", `${shiftTo(card, target)} scale(.35)`], opacity: [1, 1, 0] },
        { duration, easing: "ease-in", fill: "forwards" },
      ).onfinish = () => card.remove();
    }
    return duration * 0.7;
  }

  /** With nothing left to show, the cloth holds exactly what the view says. */
  #settle() {
    const { trick = [], winning } = /** @type {View} */ (this.#view).turn;
    const shown = [...this.element.querySelectorAll(":scope > :not(.leaving)")];
    if (shown.map((card) => card.getAttribute("data-played")).join() !== trick.map(({ card }) => card).join()) {
      for (const card of shown) card.remove();
      for (const { seat, card } of trick) this.#lay({ kind: "card", seat, card });
    }
    this.#crown(trick.length > 1 ? winning : undefined);
  }
}
