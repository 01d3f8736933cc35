// Beginning a sheet, and going back to one.

import { focusMoved, speak } from "../core/announcer.js";
import { lastChoice, sizesOf } from "../core/choice.js";
import { dateAndTime, fill, h, setText } from "../core/dom.js";
import { t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { playSound } from "../core/sounds.js";
import { checkbox, field, select } from "../parts/forms.js";
import { cleanName, problemOfNames } from "./checks.js";
import { gamesOnOffer, keyOf, offersSlam, planFor } from "./plans.js";
import { add, isUnsaved, readAll, sheetChanged } from "./storage.js";
import { listOnServer } from "./sync.js";

const [USUAL_TABLE, LARGEST_TABLE] = [4, 7];
const MOST_ABOVE = 3;

function newSheetForm() {
  const games = gamesOnOffer();
  const { names: last = [], game: lastGame = keyOf(lastChoice().game) } = prefs.newSheet;
  const inputs = Array.from({ length: LARGEST_TABLE }, (_, seat) =>
    h("input", {
      type: "text",
      value: last[seat],
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
      oninput: update,
    }),
  );
  const rows = inputs.map((input, seat) => field(t("pad-player", { number: seat + 1 }), input));
  const chosen = Math.max(0, games.map(keyOf).indexOf(lastGame));
  const game = select(
    games.map(({ name }, index) => [index, name]),
    chosen,
    update,
  );
  const [about, problem] = [h("small", { id: "about-game", class: "muted" }), h("p", { class: "penalty" })];
  game.setAttribute("aria-describedby", "about-game");
  const [first, slam] = [select([], ""), checkbox(t("slam"), false, () => {})];
  slam.element.hidden = true;
  const typed = () => inputs.map(({ value }) => cleanName(value)).filter(Boolean);

  async function update() {
    const [offer, names, wanted] = [games[game.selectedIndex], typed(), first.selectedIndex];
    remember({ newSheet: { names: inputs.map(({ value }) => value), game: keyOf(offer) } });
    const used = inputs.findLastIndex(({ value }) => value !== "") + 1;
    const count = Math.max(used, USUAL_TABLE, Math.min(used + 1, LARGEST_TABLE));
    for (const [seat, row] of rows.entries()) row.hidden = seat >= count && inputs[seat] !== document.activeElement;
    fill(
      first,
      (names.length ? names : [t("pad-player", { number: 1 })]).map((name) => h("option", {}, name)),
    );
    first.selectedIndex = wanted < names.length ? Math.max(0, wanted) : 0;
    setText(about, offer.about ?? t("your-house-rules"));
    setText(problem, "");
    slam.element.hidden = !(await offersSlam(offer));
  }

  let isStarting = false;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isStarting) return;
    const [offer, names] = [games[game.selectedIndex], typed()];
    const allowed = new Intl.ListFormat(prefs.lang, { type: "disjunction" }).format(sizesOf(offer).map(String));
    const misfit = !sizesOf(offer).includes(names.length) && t("score-sizes", { allowed, count: names.length });
    isStarting = true;
    const plan =
      misfit ||
      problemOfNames(names) ||
      (await planFor(offer, names.length, !slam.element.hidden && slam.input.checked));
    isStarting = false;
    if (typeof plan !== "string")
      return go(`/#score/${add({ rules: plan.rules, names, first: first.selectedIndex, rounds: [] }, plan)}`);
    setText(problem, plan);
    playSound("refused");
    const refused = names.findIndex((_, seat) => problemOfNames(names.slice(0, seat + 1)));
    inputs.filter(({ value }) => cleanName(value))[refused]?.focus();
    focusMoved();
    speak(plan);
  }

  /** Enter goes on to the next name, and from an empty one to the game. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const seat = inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || event.isComposing || seat < 0) return;
    event.preventDefault();
    ((inputs[seat].value && inputs[seat + 1]) || game).focus();
  }

  update();
  const element = h(
    "form",
    { class: "stack", onsubmit, onkeydown },
    h("h2", {}, t("pad-new")),
    h("fieldset", {}, h("legend", {}, t("score-names")), h("div", { class: "fields names" }, rows)),
    field(t("game"), game),
    about,
    slam.element,
    field(t("pad-first"), first),
    problem,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "gold big" }, t("score-start")),
      h("a", { href: "/house", class: "button" }, t("house-rules")),
    ),
  );
  return { element, focus: () => inputs[0].focus({ preventScroll: true }) };
}

/** @param {Kept} kept @returns {wire.ListedSheet} */
function listed({ id, saved, plan, content: { names, rounds }, updated }) {
  const progress = { played: rounds.length, rounds: plan.choosers.length };
  return { sheet: id, version: saved?.version ?? 0, title: plan.title, names, ...progress, updated };
}

/** @param {wire.ListedSheet} entry */
function row({ sheet, title, names, played, rounds, updated }) {
  const action = played < rounds ? "resume" : "open";
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/#score/${sheet}`, "data-key": sheet },
      h("strong", {}, names.join(", ")),
      " ",
      h("small", {}, `${title} · ${t("pad-progress", { played, rounds })}`),
      " ",
      h("small", {}, dateAndTime(updated)),
      " ",
      h("span", { class: `go go-${action}` }, t(action)),
    ),
  );
}

/** @returns {Page} */
export function startPage() {
  const form = newSheetForm();
  const lists = ["score-unfinished", "score-earlier"].map((label) => {
    const rows = h("ul", { class: "lobby" });
    return { rows, element: h("section", { class: "stack" }, h("h2", {}, t(label)), rows) };
  });
  /** @type {wire.ListedSheet[] | null} */
  let onServer = null;

  /** With a server to ask, what it has under another player is not shown. */
  function draw() {
    const remote = onServer ?? [];
    const isLost = (/** @type {Kept} */ { id, keeper }) =>
      keeper === session.me?.player && !remote.some(({ sheet }) => sheet === id);
    const own = readAll()
      .filter((kept) => !onServer || isUnsaved(kept) || isLost(kept))
      .map(listed);
    const all = [...own, ...remote.filter(({ sheet }) => !own.some((each) => each.sheet === sheet))];
    all.sort((a, b) => b.updated - a.updated);
    const above = all.filter(({ played, rounds }) => played < rounds).slice(0, MOST_ABOVE);
    for (const [index, entries] of [above, all.filter((each) => !above.includes(each))].entries()) {
      lists[index].element.hidden = !entries.length;
      fill(lists[index].rows, entries.map(row));
    }
  }

  async function refresh() {
    onServer = (await listOnServer()) ?? onServer;
    draw();
  }

  const subscriptions = [session.welcomed.on(refresh), sheetChanged.on(draw)];
  draw();
  refresh();
  return {
    element: h(
      "div",
      { class: "reading narrow box score-start" },
      h("h1", {}, t("keep-score")),
      lists[0].element,
      form.element,
      lists[1].element,
    ),
    title: t("keep-score"),
    focus: () => (lists[0].rows.querySelector("a") ?? form).focus(),
    destroy() {
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
