// The result of a round, and the ranking at the end.

import { panelButtons } from "../coach/table.js";
import { pageAddress } from "../community/pages.js";
import { speak } from "../core/announcer.js";
import { button, fill, h, icon, number, setText, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { go } from "../core/router.js";
import { may, move, send } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { cardFace } from "../parts/cards.js";
import { swatch } from "../parts/chart.js";
import { currentView } from "./commands.js";
import { nextLevel, playAgainst } from "./next-level.js";
import { openSheet, totalsChart } from "./sheet.js";
import { byPlace, headRow, nameCell, pointsCell } from "./standings.js";

export function holdGap() {
  send({ type: "hold-gap", on: !currentView().turn.gap_held });
}

/** @param {View} view */
export function awaitsMe({ turn, you }) {
  return turn.phase === "between" && you.seat !== null && !turn.ready?.includes(you.seat);
}

/** The last trick in small cards. @param {View} view */
export function lastTrick({ tally }) {
  const trick = tally?.last_trick;
  if (!trick) return null;
  const cards = trick.plays.map(({ card, seat }) =>
    h("span", { class: seat === trick.winner && "winning" }, cardFace(card)),
  );
  return h(
    "div",
    { class: "last-trick" },
    h("small", { "aria-hidden": "true" }, t("ask-last-trick")),
    h("span", { class: "card-row", role: "img", "aria-label": tally.last_trick_text }, cards),
  );
}

/** @param {View} view @param {wire.Tally} tally */
function title(view, tally) {
  const { turn, table, sheet, you } = view;
  const row = sheet.at(-1);
  if (table.practice) return row?.name;
  if (turn.phase !== "finished")
    return row
      ? [h("small", {}, t("round-over", { number: row.number })), " ", row.name, row.slam !== null && ` · ${t("slam")}`]
      : null;
  const winners = [...table.seats.keys()].filter((seat) => tally.places[seat] === 1);
  const names = winners.map((seat) => table.seats[seat].name).join(", ");
  const alone = winners.length === 1 && winners[0] === you.seat;
  return [
    h(
      "span",
      { class: "podium" },
      winners.map((seat) => h("span", {}, icon("crown"), avatar(view, seat))),
    ),
    h("span", { class: "verdict" }, alone ? t("you-win") : t("winners", { count: winners.length, names })),
  ];
}

/** By a name: its line in the chart at the end, and before that whether the player is ready. @param {View} view @param {number} seat */
function mark({ turn, table }, seat) {
  if (turn.phase === "finished") return !table.practice && swatch(seat);
  return turn.ready?.includes(seat) && [icon("check", "icon bonus"), unseen(t("seat-ready"))];
}

/** @param {View} view */
function actions(view) {
  const { turn, you, table } = view;
  /** @param {string} label @param {() => unknown} run */
  const action = (label, run, className = "", key = label) =>
    button(t(label), run, { class: className, "data-key": key });
  const extras = panelButtons
    .filter((extra) => extra.when(view))
    .map((extra) => action(extra.label, () => extra.run(currentView()), extra.primary ? "primary" : ""));
  const home = h("a", { href: "/", class: "button", "data-key": "home" }, t("back-home"));
  if (table.practice) return [extras, home];
  if (turn.phase === "finished") {
    const outcome = you.seat !== null && table.outcome;
    const harder = !outcome && nextLevel(view);
    return [
      outcome &&
        button(outcome.label, () => go(pageAddress(/** @type {Message} */ (outcome.request))), {
          class: "primary",
          "data-key": "outcome",
        }),
      harder &&
        button(t("next-level", { level: harder.name }), () => playAgainst(harder.level), {
          class: "primary",
          "data-key": "next-level",
        }),
      may("rematch") && action("rematch", () => send({ type: "rematch" }), harder || outcome ? "" : "primary"),
      action("score-sheet", openSheet),
      extras,
      home,
    ];
  }
  const timed = table.options.gap !== null && you.seat !== null;
  return [
    awaitsMe(view) && action("next-round", () => move({ type: "ready" }), "primary"),
    timed && action(turn.gap_held ? "gap-go" : "gap-hold", holdGap, "", "gap"),
    extras,
  ];
}

export function resultsPart() {
  const [heading, scores, picture, series, buttons, waiting] = [
    h("h2"),
    h("div"),
    h("div"),
    h("p", { class: "series-tally" }),
    h("div", { class: "buttons" }),
    h("p", { class: "muted" }),
  ];
  let rating = "";
  const working = h("div", { class: "working" });
  const body = h("div", { class: "result-body", tabindex: 0 }, series, scores, working, picture, waiting);
  const element = h("div", { class: "panel result", hidden: true }, heading, body, buttons);
  return {
    element,
    focusFirstButton() {
      const first = /** @type {HTMLElement | null} */ (buttons.firstElementChild);
      first?.focus();
      // Orca says nothing when a script moves the focus out of the hand's application.
      speak(first?.textContent ?? "");
    },
    /** @param {View} view @param {wire.Line[]} lines */
    update(view, lines) {
      const { turn, tally, sheet, you } = view;
      const finished = turn.phase === "finished";
      rating = finished ? (lines.find(({ kind }) => kind === "rating")?.text ?? rating) : "";
      element.hidden = !tally || !(finished || turn.phase === "between");
      if (!tally || element.hidden) return;
      element.classList.toggle("final", finished && !view.table.practice);
      const ranked = !view.table.practice;
      const heads = [t("player"), t(finished && ranked ? "last-round" : "this-round")];
      const rows = byPlace(tally).map((seat) =>
        h(
          "tr",
          { class: seat === you.seat && "me" },
          ranked && h("td", { class: "place" }, tally.places[seat]),
          nameCell(view, seat, mark(view, seat)),
          pointsCell(view, sheet.at(-1)?.scores[seat] ?? 0),
          ranked && h("td", { class: "total" }, number(tally.totals[seat])),
        ),
      );
      fill(heading, title(view, tally));
      fill(
        scores,
        h(
          "table",
          { class: "scores" },
          ranked ? headRow(unseen(t("place")), ...heads, t("total")) : headRow(...heads),
          h("tbody", {}, rows),
        ),
      );
      const steps = finished && ranked ? [] : (sheet.at(-1)?.working ?? []);
      fill(
        working,
        steps.map((text) => h("p", {}, text)),
      );
      const size = { widest: 400, height: innerHeight < 660 ? 116 : 200 };
      fill(picture, finished && ranked ? totalsChart(view, size) : lastTrick(view));
      setText(series, finished ? [rating, view.table.series].filter(Boolean).join(" ") : "");
      fill(buttons, actions(view));
      setText(waiting, finished && view.table.master && !you.master && !view.table.practice ? t("rematch-wait") : "");
    },
  };
}
