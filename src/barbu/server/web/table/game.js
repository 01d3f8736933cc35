// The game area: contract, cloth, hand and the buttons for its keys.

import { focusMoved, say } from "../core/announcer.js";
import { application, button, fill, h, icon, setText } from "../core/dom.js";
import { extensions } from "../core/extensions.js";
import { hasKeyboard } from "../core/keys.js";
import { t } from "../core/labels.js";
import { move } from "../core/session.js";
import { cardName, contractBadge, suitIcon } from "../parts/cards.js";
import { commandButtons } from "../parts/forms.js";
import { choicePart } from "./choice.js";
import { currentView } from "./commands.js";
import { handPart } from "./hand.js";
import { awaitsMe, holdGap, lastTrick, resultsPart } from "./results.js";
import { seatsPart } from "./seats.js";
import { Stage } from "./stage.js";

/** @param {View} view */
function banner({ round, tally, turn, table }) {
  if (!round) return null;
  const { contract, trump, banned_suit } = round;
  /** @param {Child[]} content */
  const chip = (...content) => h("span", { class: "chip" }, content);
  const progress = [
    table.practice ? t("practice-deal") : t("round-of", { number: round.number, rounds: round.of }),
    turn.phase === "playing" &&
      tally &&
      t("trick-of", { number: tally.tricks_played + 1, tricks: tally.tricks_in_round }),
  ];
  return [
    contract && contractBadge(contract),
    h(
      "div",
      { class: "contract" },
      h("h2", {}, contract?.name ?? t("no-contract-yet")),
      h("small", {}, progress.filter(Boolean).join(" · ")),
    ),
    contract && h("p", { class: "terms" }, contract.description),
    contract &&
      h(
        "div",
        { class: "chips" },
        h(
          "span",
          { class: `chip ${contract.bonus ? "bonus" : "penalty"}` },
          t(contract.bonus ? "aim-take" : "aim-avoid"),
        ),
        trump && chip(suitIcon(trump), t("trump-is", { suit: t(`suit-${trump}`) })),
        contract.reversed && chip(icon("reversed"), t("low-wins")),
        banned_suit && chip(suitIcon(banned_suit), t("no-lead", { suit: t(`suit-${banned_suit}`) })),
        round.slam && chip(t("slam")),
      ),
  ];
}

/** Counts down the turn clock or the gap between rounds. The server speaks the warnings. */
function countdown() {
  const element = h("b", { class: "countdown", "aria-hidden": "true", hidden: true });
  let timer = 0;
  return {
    element,
    /** @param {number | undefined} seconds */
    set(seconds) {
      clearInterval(timer);
      element.hidden = seconds === undefined;
      if (seconds === undefined) return;
      const end = performance.now() + 1000 * seconds;
      const tick = () =>
        setText(element, t("seconds", { seconds: Math.max(0, Math.ceil((end - performance.now()) / 1000)) }));
      tick();
      timer = setInterval(tick, 250);
    },
  };
}

/** @param {Command[]} shared the table's keys, some of which have a button here @returns {Area} */
export function gameArea(shared) {
  const [seats, choice, results, clock] = [seatsPart(), choicePart(), resultsPart(), countdown()];
  const hand = handPart({ otherwise: goOn, select: showPrompt });
  const stage = new Stage(seats.element, (busy) => element.classList.toggle("busy", busy));
  const extras = extensions.gameParts.map((create) => create({ suggest }));
  const [top, corner, toolbar, status] = [
    h("div", { class: "banner" }),
    h("div", { class: "corner" }),
    h("div", { class: "toolbar", role: "group", "aria-label": t("questions") }),
    h("span"),
  ];
  const playButton = button("", hand.playSelected, { class: "gold", hidden: true });
  const prompt = h("div", { class: "prompt" }, status, playButton, clock.element);
  const cloth = h(
    "div",
    { class: "board" },
    icon("emblem", "watermark"),
    seats.element,
    stage.element,
    corner,
    choice.element,
    results.element,
  );
  const element = h(
    "div",
    { class: "game game-area" },
    top,
    application(
      t("the-game"),
      "arena",
      h("div", { class: "cloth felt" }),
      cloth,
      extras.map((part) => part.element),
      prompt,
      hand.list.element,
    ),
    toolbar,
  );
  const focus = () => (choice.element.hidden ? hand.list : choice).focus();

  /** @param {Suggestion} move */
  function suggest({ card, contract, trump }) {
    const focused = document.activeElement;
    if (card) hand.list.select(card);
    else if (contract) choice.suggest(contract, trump);
    if (element.contains(focused)) focus();
    if (document.activeElement !== focused) focusMoved();
  }

  /** Enter when there is no card to play. @param {boolean} byKey */
  function goOn(byKey) {
    const view = currentView();
    if (byKey && awaitsMe(view)) move({ type: "ready" });
    else if (byKey && view.turn.phase === "finished") results.focusFirstButton();
    else if (byKey && !choice.element.hidden) choice.focus();
    else say(view.turn.text);
  }

  function showPrompt() {
    const view = currentView();
    const { turn, you } = view;
    const card = hand.list.armed;
    playButton.hidden = !turn.legal?.includes(card);
    status.hidden = !playButton.hidden;
    if (!playButton.hidden) setText(playButton, t("play-card", { card: cardName(card) }));
    setText(status, awaitsMe(view) && hasKeyboard() ? t("way-on-between") : turn.text);
    prompt.classList.toggle("mine", turn.seat !== null && turn.seat === you.seat);
  }

  /** @type {Command[]} */
  const commands = [
    {
      keys: ["D"],
      label: "describe",
      toolbar: true,
      run: () => (choice.element.hidden || hand.list.hasFocus ? hand : choice).describe(),
    },
    { keys: ["M"], label: "ask-hand", when: () => hand.list.keys.length > 0, run: hand.read },
    { keys: ["Space"], label: "next-playable", when: () => hand.list.keys.length > 0, run: hand.nextPlayable },
    { keys: ["Enter"], label: "next-round", when: () => awaitsMe(currentView()), run: () => goOn(true) },
    { keys: ["Shift+P"], label: "gap-hold", when: () => currentView().turn.phase === "between", run: holdGap },
    ...extensions.commands,
  ];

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
      clock.set(undefined);
      for (const part of extras) part.destroy?.();
    },
    update(view, update) {
      const hadFocus = element.contains(document.activeElement);
      const wasChoosing = !choice.element.hidden;
      element.dataset.seats = String(view.table.seats.length);
      element.dataset.phase = view.turn.phase;
      element.classList.toggle("watching", view.you.seat === null);
      seats.update(view);
      stage.update(view, update, (card) => hand.list.option(card));
      hand.update(view);
      choice.update(view);
      results.update(view);
      element.classList.toggle("choosing", !choice.element.hidden);
      fill(top, banner(view));
      fill(corner, view.turn.phase === "playing" && lastTrick(view));
      fill(toolbar, commandButtons([...shared, ...commands].filter((command) => command.toolbar)));
      if (update.view.turn) clock.set(view.turn.seconds);
      showPrompt();
      // Someone who is typing in the chat, or reading the history, is told of their turn and left where they are.
      if (hadFocus && wasChoosing === choice.element.hidden) {
        focus();
        focusMoved();
      }
      for (const part of extras) part.update(view, update);
    },
  };
}
