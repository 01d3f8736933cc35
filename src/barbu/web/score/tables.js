// A sheet for the eye: its standings, its rounds and its chart.

import { button, h, number, signed, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { lineChart, swatch } from "../parts/chart.js";
import { tone } from "../parts/points.js";
import { headRow } from "../table/standings.js";
import { rankingOf, totalsOf } from "./scoring.js";
import { explanation } from "./words.js";

/** @param {Sheet} sheet @param {number} points */
const pointsCell = ({ plan }, points) => h("td", { class: tone(points, plan.highest_wins) }, signed(points));

/** @param {Sheet} sheet */
export function standingsTable(sheet) {
  const last = sheet.rows.at(-1);
  const rows = rankingOf(sheet).map(({ place, seat, total }) =>
    h(
      "tr",
      {},
      h("td", { class: "place" }, place),
      h("th", { scope: "row" }, h("span", {}, swatch(seat), h("bdi", {}, sheet.names[seat]))),
      pointsCell(sheet, last?.scores[seat] ?? 0),
      h("td", { class: "total" }, number(total)),
    ),
  );
  return [
    h(
      "table",
      { class: "scores" },
      headRow(unseen(t("place")), t("player"), t("last-round"), t("total")),
      h("tbody", {}, rows),
    ),
    h("div", { class: "working" }, last && explanation(sheet, last).map((text) => h("p", {}, text))),
  ];
}

/** @param {Sheet} sheet @param {((index: number) => void) | null} correct */
export function roundsTable(sheet, correct) {
  const { names, rows } = sheet;
  if (!rows.length) return h("p", {}, t("sheet-empty"));
  const body = rows.map((row, index) => {
    const [title, steps] = [`${index + 1}. ${row.contract.name}`, explanation(sheet, row)];
    const attributes = { class: "quiet", "data-key": `round-${index}`, "aria-description": t("score-correct") };
    const label = [h("span", {}, title), unseen(", "), h("small", {}, names[row.chooser])];
    return [
      h(
        "tr",
        { class: steps.length > 0 && "worked" },
        h("th", { scope: "row" }, correct ? button(label, () => correct(index), attributes) : label),
        row.scores.map((points) => pointsCell(sheet, points)),
      ),
      steps.length > 0 &&
        h(
          "tr",
          {},
          h(
            "td",
            { class: "working", colspan: names.length + 1 },
            steps.map((text) => h("p", {}, text)),
          ),
        ),
    ];
  });
  const totals = totalsOf(sheet).map((total) => h("td", {}, number(total)));
  return h(
    "table",
    { class: names.length > 4 ? "sheet crowded" : "sheet", "--seats": names.length },
    headRow(t("round"), ...names.map((name) => h("bdi", {}, name))),
    h("tbody", {}, body),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("total")), totals)),
  );
}

/** @param {Sheet} sheet */
export function totalsChart({ names, rows }) {
  const series = names.map((name, seat) => ({ name, values: [0, ...rows.map(({ totals }) => totals[seat])] }));
  return rows.length > 0 && lineChart(t("chart"), series, { widest: 520 });
}
