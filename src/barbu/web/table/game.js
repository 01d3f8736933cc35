// The game area: contract, cloth, hand and the buttons for its keys.

import { notePart, tableKeys } from "../coach/table.js";
import { announce, focusMoved, say } from "../core/announcer.js";
import { application, button, fill, h, icon, setText } from "../core/dom.js";
import { hasKeyboard } from "../core/keys.js";
import { t } from "../core/labels.js";
import { cannotMove, move } from "../core/session.js";
import { caption, captionSlot, closeCaption } from "../parts/caption.js";
import { cardName } from "../parts/cards.js";
import { arrange, arrangeDomino } from "./arrangement.js";
import { banner } from "./banner.js";
import { clockPart } from "./clock.js";
import { currentView } from "./commands.js";
import { dockPart } from "./dock.js";
import { dominoPart } from "./domino.js";
import { handPart, isCardPlay } from "./hand.js";
import { promptPart } from "./prompt.js";
import { reactionIcon } from "./reactions.js";
import { awaitsMe, holdGap, lastTrick, resultsPart } from "./results.js";
import { seatsPart } from "./seats.js";
import { Stage } from "./stage.js";

/** After an ace in a Domino, the one answer that stands beside the cards. @param {View} view */
const passOf = ({ turn }) => (turn.legal?.length ? turn.prompt?.options[0] : undefined);

const pass = () => move({ type: "act", action: passOf(currentView())?.action });

/**
 * @param {Command[]} shared the table's keys, some of which have a button here
 * @param {import("./side.js").Side} side
 * @returns {Area}
 */
export function gameArea(shared, side) {
  // A caption left from the previous screen would cover the cards.
  closeCaption();
  const [seats, question, results, clock] = [seatsPart(), promptPart(), resultsPart(), clockPart()];
  const hand = handPart({ otherwise: goOn, select: showPrompt });
  const stage = new Stage(seats.boxOf, (busy) => element.classList.toggle("busy", busy));
  const domino = dominoPart(seats.boxOf);
  const note = notePart({ suggest });

  /** @type {Command[]} */
  const commands = [
    {
      keys: ["D"],
      label: "describe",
      toolbar: true,
      run: () => (question.element.hidden || hand.list.hasFocus ? hand : question).describe(),
    },
    { keys: ["M"], label: "ask-hand", when: () => hand.list.keys.length > 0, run: hand.read },
    { keys: ["Space"], label: "next-playable", when: () => hand.list.keys.length > 0, run: hand.nextPlayable },
    { keys: ["N"], label: "pass-after-ace", when: () => Boolean(passOf(currentView())), run: pass },
    { keys: ["Enter"], label: "next-round", when: () => awaitsMe(currentView()), run: () => goOn(true) },
    { keys: ["Shift+P"], label: "gap-hold", when: () => currentView().turn.phase === "between", run: holdGap },
    ...tableKeys,
  ];

  const dock = dockPart([...shared, ...commands], side);
  const [top, corner, status, trickInWords] = [
    h("div", { class: "banner" }),
    h("div", { class: "corner" }),
    h("p", { class: "status" }),
    h("p", { class: "unseen" }),
  ];
  const playButton = button("", hand.playSelected, { class: "gold", hidden: true });
  const passButton = button("", pass, { hidden: true, "aria-keyshortcuts": "N" });
  const prompt = h("div", { class: "prompt" }, status, playButton, passButton, clock.element);
  const onCloth = [icon("emblem", "watermark"), seats.others, stage.element, domino.element];
  const board = h("div", { class: "board" }, onCloth, trickInWords);
  const element = h(
    "div",
    { class: "game game-area" },
    h("div", { class: "headline" }, top, captionSlot()),
    h(
      "div",
      { class: "arena" },
      h("div", { class: "cloth felt" }),
      board,
      results.element,
      h("div", { class: "extras", tabindex: 0 }, note.element),
      h("div", { class: "near-edge" }, seats.own, prompt, corner),
      // Only the lists are in here, since a screen reader cannot read through an application.
      application(t("the-game"), "moves", question.element, hand.list.element),
    ),
    dock.element,
  );
  const focus = () => (question.element.hidden ? hand.list : question).focus();

  /** Selects a move without making it. @param {string} action */
  function suggest(action) {
    const focused = document.activeElement;
    if (question.element.hidden) hand.list.select(action);
    else question.suggest(action);
    // After a tap no focus ring shows where the cursor is.
    for (const card of hand.list.keys) hand.list.option(card)?.classList.toggle("advised", card === action);
    if (element.contains(focused)) focus();
    if (document.activeElement !== focused) focusMoved();
  }

  /** Enter when there is no card to play. @param {boolean} byKey */
  function goOn(byKey) {
    const view = currentView();
    if (byKey && awaitsMe(view)) move({ type: "ready" });
    else if (byKey && view.turn.phase === "finished") results.focusFirstButton();
    else if (byKey && !question.element.hidden) question.focus();
    else say(view.turn.text);
  }

  function showPrompt() {
    const view = currentView();
    const { turn, you } = view;
    const card = hand.list.armed;
    playButton.hidden = !turn.legal?.includes(card);
    passButton.hidden = !passOf(view);
    setText(passButton, passOf(view)?.label ?? "");
    status.hidden = !playButton.hidden;
    if (!playButton.hidden) setText(playButton, t("play-card", { card: cardName(card) }));
    setText(
      status,
      awaitsMe(view) && hasKeyboard() ? t("way-on-between") : cannotMove(view) ? t("too-old") : turn.text,
    );
    prompt.classList.toggle("mine", turn.seat !== null && turn.seat === you.seat);
  }

  let [width, height, seatCount, ranks] = [0, 0, 0, 0];
  function layOut() {
    if (!width) return;
    const [arrangement, rows] = ranks
      ? arrangeDomino(width, height, seatCount, ranks)
      : [arrange(width, height, seatCount)];
    if (rows) domino.arrange(rows);
    seats.arrange(arrangement);
    stage.arrange(arrangement);
  }
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    layOut();
  });
  resizes.observe(board);

  /** @param {wire.Line} line */
  function showReaction(line) {
    if (!seats.react(line)) caption(line.kind, line.text, [reactionIcon(line.reaction ?? ""), line.text]);
  }

  // A click on the table puts the focus where the keys work, and one on the toolbar leaves it there.
  element.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element) || event.target.closest("[role=option], .panel :is(button, a)")) return;
    event.preventDefault();
    if (!event.target.closest("button") || !element.contains(document.activeElement)) focus();
  });

  return {
    element,
    commands,
    focus,
    destroy() {
      stage.stop();
      resizes.disconnect();
      for (const part of [hand, clock, note]) part.destroy?.();
    },
    update(view, update) {
      const hadFocus = element.contains(document.activeElement);
      const wasChoosing = !question.element.hidden;
      seatCount = view.table.seats.length;
      ranks = (view.turn.phase === "domino" && view.turn.board?.ranks.length) || 0;
      element.dataset.phase = view.turn.phase;
      element.classList.toggle("watching", view.you.seat === null);
      seats.update(view);
      stage.update(view, update, (card) => hand.list.option(card));
      layOut();
      domino.update(view, update, (card) => hand.list.option(card));
      setText(trickInWords, isCardPlay(view) ? view.turn.on_table : "");
      hand.update(view);
      question.update(view);
      results.update(view, update.lines);
      element.classList.toggle("choosing", !question.element.hidden);
      fill(top, banner(view));
      fill(corner, lastTrick(view));
      dock.update(view);
      clock.update(view);
      showPrompt();
      if (passOf(view) && update.lines.length && hasKeyboard())
        queueMicrotask(() => announce({ kind: "table", text: t("n-passes") }));
      // Someone who is typing in the chat, or reading the history, is told of their turn and left where they are.
      if (hadFocus && wasChoosing === question.element.hidden) {
        focus();
        focusMoved();
      }
      note.update(view, update);
      for (const line of update.lines) if (line.kind === "reaction") showReaction(line);
    },
  };
}
