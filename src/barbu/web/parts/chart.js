// A line chart. It is a picture of facts that must also stand in a table beside it.

import { h, number, svg } from "../core/dom.js";

const DASHES = ["", "7 4", "2 4", "10 3 2 3", "", "7 4", "2 4"];

/** A round step that cuts the range into at most this many parts. @param {number} range @param {number} parts */
function stepFor(range, parts) {
  const power = 10 ** Math.floor(Math.log10(range / parts));
  return power * ([1, 2, 5].find((factor) => factor * power >= range / parts) ?? 10);
}

/** @param {number} index */
const stroke = (index) => ({ class: `series seat-${index}`, "stroke-dasharray": DASHES[index] || null });

/** A sample of a series' line, to set beside its name. @param {number} index */
export function swatch(index) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 28 8", "aria-hidden": "true" },
    svg("path", { ...stroke(index), d: "M1 4H27" }),
  );
}

/**
 * @param {string} label
 * @param {{name: string, values: number[]}[]} series a value for each x from 0; coloured like the seats, in order
 * @param {{widest?: number, height?: number, fromZero?: boolean}} [shape]
 */
export function lineChart(label, series, { widest = 760, height = 200, fromZero = true } = {}) {
  const width = Math.min(Math.max(innerWidth - 60, 260), widest);
  const [left, right, top, bottom] = [44, 12, 10, 24];
  const all = [...series.flatMap(({ values }) => values), ...(fromZero ? [0] : [])];
  const step = stepFor(Math.max(Math.max(...all) - Math.min(...all), 20), height / 40);
  const low = Math.floor(Math.min(...all) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...all) / step) * step, low + step);
  const last = Math.max(1, series[0].values.length - 1);
  const x = (/** @type {number} */ index) => left + ((width - left - right) * index) / last;
  const y = (/** @type {number} */ value) => top + ((height - top - bottom) * (high - value)) / (high - low);
  const levels = Array.from({ length: Math.round((high - low) / step) + 1 }, (_, index) => low + index * step);
  const every = Math.ceil(last / (width / 60));
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    levels.map((level) => [
      svg("path", { class: level ? "grid" : "grid zero", d: `M${left} ${y(level)}H${width - right}` }),
      svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, number(level)),
    ]),
    series[0].values.map(
      (_, index) =>
        index > 0 && index % every === 0 && svg("text", { x: x(index), y: height - 5, "text-anchor": "middle" }, index),
    ),
    series.map(({ values }, index) => [
      svg("polyline", { ...stroke(index), points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
      svg("circle", { class: `end seat-${index}`, cx: x(values.length - 1), cy: y(values.at(-1) ?? 0), r: 4 }),
    ]),
  );
  const legend = series.map(({ name }, index) => h("span", {}, swatch(index), h("bdi", {}, name)));
  return h("div", { class: "chart" }, plot, h("div", { class: "legend", "aria-hidden": "true" }, legend));
}
