// Draws the sections of one of the server's pages. Only what has changed is drawn again, so focus and drafts stay.

import { button, classes, fill, h } from "../core/dom.js";
import { disc } from "../parts/avatar.js";
import { lineChart } from "../parts/chart.js";
import { linkField } from "../parts/forms.js";
import { shareUrl } from "../table/invite.js";
import { perform, press } from "./actions.js";
import { formFor } from "./form.js";

/** @typedef {import("./actions.js").Place} Place */

const COLOURS = 7;

/** @param {number} seconds */
function timeOf(seconds) {
  const when = new Date(seconds * 1000);
  const dateStyle = when.toDateString() === new Date().toDateString() ? undefined : "medium";
  return h(
    "time",
    { datetime: when.toISOString() },
    when.toLocaleString(document.documentElement.lang, { dateStyle, timeStyle: "short" }),
  );
}

/** Its key holds its request, so that one with another request is never taken for it. @param {wire.Button} given @param {Place} place @param {string} [about] */
function buttonFor(given, place, about) {
  return button(given.label, () => press(given, place), {
    class: classes({ small: about, primary: given.primary }),
    "aria-label": about && `${given.label}: ${about}`,
    "data-key": JSON.stringify([given.request, given.fields?.map(({ value }) => value)]),
  });
}

/** @param {wire.Item} row @param {Place} place */
function rowFor({ key, title, detail, opens, buttons = [], time, avatar, online }, place) {
  const name = h("bdi", {}, title);
  const open = () => perform(/** @type {Message} */ (opens), place);
  const picture = typeof avatar === "string" && disc(title, avatar || null, (key.codePointAt(0) ?? 0) % COLOURS);
  return h(
    "li",
    {},
    h(
      "span",
      { class: classes({ subject: true, online }) },
      picture,
      h(
        "span",
        {},
        opens ? button(name, open, { class: "opener", "data-key": key }) : h("strong", {}, name),
        (detail || time) &&
          h("small", {}, detail && h("bdi", {}, detail), detail && time && " · ", time && timeOf(time)),
      ),
    ),
    buttons.length > 0 &&
      h(
        "span",
        { class: "buttons" },
        buttons.map((each) => buttonFor(each, place, title)),
      ),
  );
}

/** @param {wire.Item} row */
const lineFor = ({ title, detail, time }) =>
  h(
    "li",
    {},
    h("strong", {}, h("bdi", {}, title)),
    " ",
    h("span", { dir: "auto" }, detail),
    " ",
    time && h("small", {}, timeOf(time)),
  );

/** @param {wire.Link} link */
const sharing = ({ label, message, path }) => [
  message && h("p", { class: "muted" }, message),
  linkField(label, `${message ?? ""} ${shareUrl()}${path}`.trim()),
];

/** @param {string[][]} grid @param {string} label */
function tableFor([headings, ...rows], label) {
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      cells.map((text) => h("td", {}, text)),
    ),
  );
  return h(
    "div",
    { class: "grid-scroll", role: "group", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}

/** Draws into an element when what it is drawn from has changed. @template T @param {HTMLElement} element @param {(given: T) => Child} draw */
function slot(element, draw) {
  let drawn = "";
  return (/** @type {T} */ given) => {
    if (JSON.stringify([given]) === drawn) return;
    drawn = JSON.stringify([given]);
    const wasAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 30;
    fill(element, draw(given));
    if (wasAtEnd) requestAnimationFrame(() => element.scrollTo(0, element.scrollHeight));
  };
}

/** @param {wire.Section} first @param {Place} place @param {"h2" | "h3"} level @param {string} pageTitle */
function sectionPart({ key, title, is_log }, place, level, pageTitle) {
  const [words, figures, link, forms] = [0, 1, 2, 3].map(() => h("div", { class: "stack" }));
  const list = h("ul", is_log ? { class: "lines", tabindex: 0, "aria-label": title ?? pageTitle } : { class: "rows" });
  const buttons = h("div", { class: "buttons" });
  /** @type {[(given: never) => void, (section: wire.Section) => unknown][]} */
  const slots = [
    [
      slot(words, (/** @type {string[]} */ [heading, ...text]) => [
        heading && h(level, { dir: "auto" }, heading),
        text.map((each) => h("p", { dir: "auto" }, each)),
      ]),
      (own) => [own.title, ...(own.text ?? [])],
    ],
    [
      slot(list, (/** @type {wire.Item[]} */ rows) => rows.map((row) => (is_log ? lineFor(row) : rowFor(row, place)))),
      (own) => own.rows ?? [],
    ],
    [
      slot(figures, (/** @type {wire.Section} */ { grid, chart }) => [
        grid && tableFor(grid, title ?? pageTitle),
        chart && lineChart(chart.label, chart.series, { fromZero: chart.from_zero }),
      ]),
      ({ grid, chart }) => ({ grid, chart }),
    ],
    [slot(link, (/** @type {wire.Link?} */ own) => own && sharing(own)), (own) => own.link],
    [
      slot(forms, (/** @type {wire.Button[]} */ all) =>
        all.map((each) => formFor(each, (request, tell) => perform(request, place, tell))),
      ),
      (own) => own.buttons?.filter(({ inline }) => inline) ?? [],
    ],
    [
      slot(buttons, (/** @type {wire.Button[]} */ all) => all.map((each) => buttonFor(each, place))),
      (own) => own.buttons?.filter(({ inline }) => !inline) ?? [],
    ],
  ];
  return {
    element: h(
      "section",
      { class: `box stack page-section section-${key}` },
      words,
      list,
      figures,
      link,
      forms,
      buttons,
    ),
    /** @param {wire.Section} section */
    update(section) {
      for (const [draw, pick] of slots) draw(/** @type {never} */ (pick(section)));
    },
  };
}

/** @param {Place} place @param {"h2" | "h3"} level of the sections' headings */
export function sectionsPart(place, level) {
  const element = h("div", { class: "page-sections" });
  /** @type {Map<string, ReturnType<typeof sectionPart>>} */
  let parts = new Map();
  return {
    element,
    /** @param {wire.Section[]} sections @param {string} title */
    update(sections, title) {
      const before = parts;
      parts = new Map(
        sections.map((each) => [each.key, before.get(each.key) ?? sectionPart(each, place, level, title)]),
      );
      for (const [key, part] of before) if (!parts.has(key)) part.element.remove();
      sections.forEach((section, index) => {
        const part = /** @type {ReturnType<typeof sectionPart>} */ (parts.get(section.key));
        part.update(section);
        if (element.children[index] !== part.element)
          element.insertBefore(part.element, element.children[index] ?? null);
      });
    },
  };
}
