// The score sheet, round by round, with a chart of the totals.

import { openDialog } from "../core/dialogs.js";
import { fill, h, number, unseen } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { lineChart } from "../parts/chart.js";
import { headRow, pointsCell } from "./standings.js";

/** @param {View} view @param {Parameters<typeof lineChart>[2]} [size] */
export function totalsChart({ table, sheet }, size) {
  return lineChart(
    t("chart"),
    table.seats.map(({ name }, seat) => ({ name, values: [0, ...sheet.map((row) => row.totals[seat])] })),
    size,
  );
}

/** @param {View} view */
function sheetOf(view) {
  const last = view.sheet.at(-1);
  if (!last) return h("p", {}, t("sheet-empty"));
  const { seats } = view.table;
  const heads = seats.map(({ name }, seat) => [avatar(view, seat), h("bdi", {}, name)]);
  const rows = view.sheet.map((row) => {
    const note = [seats[row.chooser].name, row.slam !== null && t("slam")].filter(Boolean).join(" · ");
    const head = h("th", { scope: "row" }, `${row.number}. ${row.name}`, unseen(", "), h("small", {}, note));
    const cells = row.scores.map((points) => pointsCell(view, points));
    const steps = row.working.map((text) => h("p", {}, text));
    return [
      h("tr", { class: steps.length > 0 && "worked" }, head, cells),
      steps.length > 0 && h("tr", {}, h("td", { class: "working", colspan: seats.length + 1 }, steps)),
    ];
  });
  const totals = h(
    "tr",
    {},
    h("th", { scope: "row" }, t("total")),
    last.totals.map((total) => h("td", {}, number(total))),
  );
  return [
    totalsChart(view),
    h(
      "table",
      { class: "sheet", "--seats": seats.length },
      headRow(t("round"), ...heads),
      h("tbody", {}, rows),
      h("tfoot", {}, totals),
    ),
  ];
}

export function openSheet() {
  const draw = () => session.view && fill(dialog.body, sheetOf(session.view));
  const onClose = session.updated.on((update) => update.view.sheet && draw());
  const dialog = openDialog(t("score-sheet"), null, { wide: true, onClose });
  draw();
}
