// A sheet as CSV, made without the server. Tests hold it equal to Python's `records.score_sheet`, which gives the reasons.

import { t } from "../core/labels.js";
import { prefs } from "../core/prefs.js";
import { totalsOf } from "./scoring.js";

const MONTHS = "jan|ene|f[eé][bv]|mar|a[pbv]r|ma[yi]|ju[nil]|a[ug][go]|ao[uû]|se[pt]|o[cu]t|nov|d[eéi][cz]";
const [WORD, NO_LETTER] = ["[\\p{L}\\p{N}_]", "[^\\p{L}\\p{Nl}\\p{No}_]"];
const DATE_OR_AMOUNT = `(?:(?:${MONTHS})${WORD}*|[a-z]{1,3}\\$|eur)${NO_LETTER}*\\p{Nd}${NO_LETTER}*`;
const NOT_TEXT = new RegExp(
  `^(?:(?:${NO_LETTER}|_).*|true|false|verdadeiro|verdadero|falso|vrai|faux|${DATE_OR_AMOUNT})$`,
  "iu",
);
const FORMULA_WITHIN = /([,;])(?=[\s"]*[=+\-@])/g;

/** @param {string} name */
function asText(name) {
  const guarded = name.replace(FORMULA_WITHIN, "$1'");
  return NOT_TEXT.test(guarded) ? `'${guarded}` : guarded;
}

/** @param {Sheet} sheet */
export function asCsv(sheet) {
  const [names, mark] = [sheet.names.map(asText), prefs.lang === "en" ? "," : ";"];
  const rows = [
    [t("csv-round"), t("csv-chooser"), t("csv-contract"), ...names],
    ...sheet.rows.map((row, index) => [index + 1, names[row.chooser], asText(row.contract.name), ...row.scores]),
    [t("csv-total"), "", "", ...totalsOf(sheet)],
  ];
  const quoted = (/** @type {string} */ cell) =>
    cell.includes(mark) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `\ufeff${rows.map((cells) => `${cells.map(String).map(quoted).join(mark)}\r\n`).join("")}`;
}
