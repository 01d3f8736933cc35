// The review of one round: step through its tricks with every hand face up, and play it again from any of them.

import { focusMoved, say, speak } from "../core/announcer.js";
import { application, button, classes, fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { dominoRows } from "../parts/domino.js";
import { commandButtons } from "../parts/forms.js";
import { box, failure, linkButton, mistakeContent } from "./parts.js";
import { spread } from "./spread.js";
import { opened, playAgain, reply, wayBack } from "./study.js";

/** The deal, then each trick. @param {wire.RoundReview} round */
function stepsOf({ text, calls, verdict, tricks, mistakes }) {
  const mistakeAt = (/** @type {number} */ step) => mistakes.find(({ trick }) => trick === step);
  const early = mistakes.filter(({ trick }) => !trick).map((mistake) => mistake.text);
  const deal = { text: [text, ...calls].join(" "), remark: [verdict, ...early].join(" ") };
  return [deal, ...tricks].map(({ text, remark }, step) => ({ text, remark, mistake: mistakeAt(step) }));
}

/** @returns {Page} */
export function roundPage(code = "", game = "-", seat = "-", number = "1", firstStep = "0") {
  /** @type {Source} */
  const source = [code, game, seat];
  const [address, back] = [source.join("/"), wayBack()];
  /** @type {{review: wire.Review, round: wire.RoundReview, steps: ReturnType<typeof stepsOf>} | null} */
  let loaded = null;

  const list = new Listbox({ label: t("tricks"), className: "steps", select: draw, activate: replay, click() {} });
  const [heading, about] = [h("h1", {}, t("round-review")), h("p", { class: "muted" }, t("analysing"))];
  const table = h("div", { class: "spread cloth" }, h("progress", { "aria-label": t("analysing") }));
  const [remark, controls, side] = [
    h("div", { class: "remark" }),
    h("div", { class: "stepper" }),
    h("div", { class: "stack" }),
  ];
  const main = h("div", { class: "stack" }, application(t("round-review"), "", list.element), table, controls, remark);

  function draw() {
    if (!loaded) return;
    const step = list.index;
    const { text, remark: said, mistake } = loaded.steps[step];
    table.dataset.seats = String(loaded.review.names.length);
    const board = loaded.round.tricks[step - 1]?.board;
    const rows =
      board && h("div", { class: "domino", "aria-hidden": "true", "--ranks": board.ranks.length }, dominoRows(board));
    fill(table, rows, spread(loaded.review, loaded.round, step));
    remark.classList.toggle("faulty", Boolean(mistake));
    fill(remark, h("p", {}, said), h("small", { class: "muted" }, text));
    fill(
      controls,
      button("←", () => show(list.index - 1), {
        "aria-label": t("previous-trick"),
        "data-key": "previous",
        "data-repeats": true,
      }),
      button(t(step ? "play-from-here" : "play-again"), replay, { class: "primary", "data-key": "again" }),
      button("→", () => show(list.index + 1), {
        "aria-label": t("next-trick"),
        "data-key": "next",
        "data-repeats": true,
      }),
    );
  }

  /** A screen reader speaks a step that gets the focus; any other must be spoken for it. @param {number} step */
  function show(step) {
    const key = list.keys[Math.max(0, Math.min(step, list.keys.length - 1))];
    const isHeard = list.hasFocus && key !== list.selected;
    list.select(key);
    if (!isHeard) speak(list.option(key)?.ariaLabel ?? "");
  }

  function replay() {
    if (loaded) playAgain(source, loaded.round.number, list.index);
  }

  function nextMistake() {
    const steps = loaded?.steps.flatMap(({ mistake }, step) => (mistake ? [step] : [])) ?? [];
    if (steps.length) show(steps.find((step) => step > list.index) ?? steps[0]);
    else say(loaded?.round.verdict ?? t("analysing"));
  }

  /** As they were before this trick, the one under review first. */
  function sayHands() {
    if (!loaded) return say(t("analysing"));
    const { seat } = loaded.round;
    const hands = (loaded.round.tricks[list.index - 1] ?? loaded.round).hands_text;
    say([...hands.slice(seat), ...hands.slice(0, seat)].join(" "));
  }

  /** @param {string[]} keys @param {string} label @param {number} by @returns {Command} */
  const toRound = (keys, label, by) => ({
    keys,
    label,
    toolbar: true,
    when: () => loaded?.review.rounds[loaded.round.number - 1 + by] !== undefined,
    run: () => go(`#round/${address}/${Number(number) + by}`, { replace: true }),
  });
  /** @type {Command[]} */
  const commands = [
    { keys: ["Enter", "A"], label: "play-from-here", run: replay },
    { keys: ["N"], label: "next-mistake", run: nextMistake },
    { keys: ["M"], label: "all-hands", run: sayHands },
    toRound(["Shift+ArrowLeft", "PageUp"], "previous-round", -1),
    { keys: ["G"], label: "game-review", toolbar: true, run: () => go(`#review/${address}`) },
    toRound(["Shift+ArrowRight", "PageDown"], "following-round", 1),
    { keys: ["Escape"], label: back.label, run: () => go(back.href) },
  ];

  /** @param {wire.Mistake} mistake */
  function mistakeButton(mistake) {
    const jump = () => {
      list.focus(String(mistake.trick));
      list.element.scrollIntoView({ block: "nearest" });
      focusMoved();
    };
    return h("li", {}, button(mistakeContent(mistake), jump));
  }

  async function load() {
    const review = await opened(source);
    /** @type {wire.RoundReview} */
    const round = await reply({ type: "review-round", round: Number.parseInt(number, 10) || 0 });
    if (!heading.isConnected) return;
    loaded = { review, round, steps: stepsOf(round) };
    setText(heading, round.name);
    const place = t("round-numbered", { number: round.number });
    setText(about, `${place} · ${t("play-of", { name: review.names[round.seat] })}`);
    list.selected = String(Number.parseInt(firstStep, 10));
    list.update(
      loaded.steps.map(({ text, remark, mistake }, step) => ({
        key: String(step),
        name: `${text} ${remark}`,
        class: classes({ faulty: mistake, deal: !step }),
        content: [step || t("the-deal"), mistake && h("b", { class: "cost" }, mistake.cost)],
      })),
    );
    draw();
    const mistakes = round.mistakes.length > 0 && h("ul", { class: "mistakes" }, round.mistakes.map(mistakeButton));
    fill(
      side,
      box(t("costliest"), h("p", {}, round.verdict), mistakes),
      h("div", { class: "round-keys" }, commandButtons(commands.filter(({ toolbar }) => toolbar))),
    );
  }

  load().catch((error) => {
    if (!heading.isConnected) return;
    about.hidden = true;
    fill(main, failure(error));
    main.querySelector("button")?.focus();
  });
  return {
    element: h(
      "div",
      { class: "coach-page game-area" },
      h("div", { class: "box-head" }, h("div", {}, heading, about), linkButton(back.href, t(back.label))),
      h("div", { class: "halves round-review" }, main, side),
    ),
    title: t("round-review"),
    help: "help-round",
    commands,
    focus: () => list.focus(),
    destroy: session.received.on(({ type, place, text }) => {
      if (type !== "progress" || !place || loaded) return;
      setText(about, text);
      speak(text);
    }),
  };
}
