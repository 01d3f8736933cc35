// The review of a whole game: where the points were lost, the costliest plays, and a way into each round.

import { say, speak } from "../core/announcer.js";
import { button, fill, h, setText, signed, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { go, rescueFocus } from "../core/router.js";
import { session } from "../core/session.js";
import { field, select } from "../parts/forms.js";
import { tone } from "../parts/points.js";
import { box, downloads, factTable, failure, linkButton, mistakeContent } from "./parts.js";
import { cancel, causeOf, FILE, opened, reply, wayBack } from "./study.js";

const SPEAK_PROGRESS_MS = 5000;

/** A bar for each family. The same facts stand in the table after it. @param {wire.FamilyLoss[]} families */
function barChart(families) {
  const most = Math.max(1, ...families.map(({ lost }) => lost));
  const bars = families.map(({ name, lost }) => [
    h("span", {}, name),
    h("span", { class: "bar" }, h("i", { "--share": lost / most }), h("b", {}, lost)),
  ]);
  return h("div", { class: "bars", role: "img", "aria-label": t("losses-chart") }, bars);
}

/** @param {Source} source @param {wire.GameReview} summary */
function findings(source, { families, costliest }) {
  const rows = families.map(({ name, rounds, mistakes, lost }) => [name, rounds, mistakes, lost]);
  const links = costliest.map((mistake) =>
    h(
      "li",
      {},
      h("a", { href: `#round/${source.join("/")}/${mistake.round}/${mistake.trick}` }, mistakeContent(mistake)),
    ),
  );
  return [
    box(t("losses"), barChart(families), factTable(["family", "rounds", "mistakes", "points-lost"], rows)),
    links.length > 0 && box(t("costliest"), h("ul", { class: "mistakes" }, links)),
  ];
}

/** @param {Source} source @param {wire.Review} review */
function roundLinks(source, { rounds, highest_wins: highestWins }) {
  const losses = rounds.map(() => h("small", { class: "penalty" }));
  const links = rounds.map(({ number, name, score, text, slam }, index) => {
    const shown = h(
      "span",
      { "aria-hidden": "true" },
      h("i", {}, number),
      h("span", {}, name, slam !== null && ` · ${t("slam")}`),
      h("b", { class: tone(score, highestWins) }, signed(score)),
    );
    return h("li", {}, h("a", { href: `#round/${source.join("/")}/${number}` }, unseen(text), shown, losses[index]));
  });
  return { element: box(t("rounds"), h("ul", { class: "round-links" }, links)), losses };
}

/** @param {Source} source @param {wire.Review} review */
function seatForm([code, game], { names, seat }) {
  const menu = select([...names.entries()], seat);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    go(`#review/${code}/${game}/${menu.value}`, { replace: true });
  };
  return h("form", { class: "text-form", onsubmit }, field(t("whose-play"), menu), h("button", {}, t("review")));
}

/** @returns {Page} */
export function summaryPage(code = "", game = "-", seat = "-") {
  /** @type {Source} */
  const source = [code, game, seat];
  const heading = h("h1", { tabindex: -1 }, t("game-review"));
  const [about, status] = [h("p", { class: "muted" }, t("loading")), h("p")];
  const bar = h("progress", { "aria-label": t("analysing"), value: 0 });
  const toggle = button(t("cancel"), () => (running ? cancel() : analyse()));
  const state = h("div", { class: "box analysis", hidden: true }, status, bar, toggle);
  const [main, side] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let [running, spokenAt] = [false, 0];
  /** @type {HTMLElement[]} */
  let losses = [];

  async function analyse() {
    [running, spokenAt, state.hidden] = [true, performance.now(), false];
    setText(toggle, t("cancel"));
    setText(status, t("analysing"));
    try {
      await opened(source);
      /** @type {wire.GameReview} */
      const summary = await reply({ type: "review-game" });
      setText(status, summary.text);
      bar.hidden = toggle.hidden = true;
      fill(main, findings(source, summary));
      for (const [index, note] of losses.entries()) {
        const count = summary.lost_by_round[index];
        setText(note, count ? t("lost-in-round", { count }) : "");
      }
    } catch (error) {
      setText(status, causeOf(error));
      setText(toggle, t("continue"));
    }
    running = false;
    if (!heading.isConnected) return;
    rescueFocus();
    say(status.textContent ?? "", "news");
  }

  opened(source).then(
    (review) => {
      if (!heading.isConnected) return;
      const rounds = roundLinks(source, review);
      const files = code !== FILE && h("div", { class: "buttons" }, downloads(code, Number(game) || undefined));
      losses = rounds.losses;
      bar.max = review.rounds.length;
      setText(about, review.text);
      fill(side, rounds.element, h("div", { class: "box stack" }, seatForm(source, review), files));
      speak(`${review.text} ${t("analysing")}`);
      analyse();
    },
    (error) => {
      about.hidden = true;
      fill(main, failure(error));
    },
  );
  const back = wayBack();
  return {
    element: h(
      "div",
      { class: "coach-page game-area" },
      h("div", { class: "box-head" }, h("div", {}, heading, about), linkButton(back.href, t(back.label))),
      state,
      h("div", { class: "halves" }, main, side),
    ),
    title: t("game-review"),
    help: "help-summary",
    commands: [{ keys: ["Escape"], label: back.label, run: () => go(back.href) }],
    focus: () => heading.focus(),
    destroy: session.received.on(({ type, done, text, place }) => {
      if (type !== "progress" || !running) return;
      bar.value = done;
      setText(status, text);
      if (!place && performance.now() - spokenAt < SPEAK_PROGRESS_MS) return;
      spokenAt = performance.now();
      speak(text);
    }),
  };
}
