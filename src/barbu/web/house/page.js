// House rules: where they start from, what they come to, and the ways to keep, share and play them.

import { say } from "../core/announcer.js";
import { choose, lastChoice, nearestSize, openRequest } from "../core/choice.js";
import { confirmed, openDialog } from "../core/dialogs.js";
import { button, fill, h, setText } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { ask, onOffer, t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { go } from "../core/router.js";
import { refuse, send } from "../core/session.js";
import { field, linkField, select } from "../parts/forms.js";
import { withName } from "../screens/name.js";
import { openRules } from "../screens/rules.js";
import { shareUrl } from "../table/invite.js";
import { houseForm } from "./form.js";

/** One byte more than a rule file may have, so that the server can say that it is too large. */
const MOST_SENT = 64 * 1024 + 1;

/** @typedef {import("./form.js").Preview} Preview */
/** @typedef {[label: string, run: (game: Offer) => unknown]} Use */

/** @param {Preview} preview @returns {Offer} */
const offerOf = ({ title, minutes, toml, link }) => ({ name: title, minutes, toml, link });

/**
 * @param {string} first a preset's name, a link or a rule file @param {number} players
 * @param {Use[]} uses the first is the main one @param {(link: string) => void} [linked] is given each valid draft's link
 */
function houseRules(first, players, uses, linked) {
  const [title, facts, problem] = [h("h2"), h("p"), h("p", { class: "penalty" })];
  const [differences, sharing, editing] = [h("ul", { class: "differences" }), h("div", { class: "stack" }), h("div")];
  /** @type {ReturnType<typeof houseForm> | undefined} */
  let form;
  let draft = { name: "" };

  /** @param {BodyInit} source */
  async function load(source) {
    const { found, problem: why } = await ask("house/read", source);
    if (why) {
      setText(problem, why);
      return refuse(why);
    }
    form?.stop();
    draft = found.draft;
    form = houseForm(found.form, draft, players, show);
    fill(editing, form.element);
  }

  /** @param {Preview} preview */
  function show(preview) {
    setText(problem, preview.problem);
    sharing.hidden = Boolean(preview.problem);
    if (preview.problem) return;
    fill(title, h("bdi", {}, preview.title));
    setText(facts, preview.facts);
    fill(
      differences,
      preview.differences.map((text) => h("li", {}, text)),
    );
    const toml = h("textarea", { readonly: true, rows: 6, spellcheck: "false" }, preview.toml);
    fill(sharing, linkField(t("rules-link"), shareUrl() + preview.link), field(t("rules-toml"), toml));
    linked?.(preview.link);
  }

  /** Runs on the draft as it stands now, if it is valid. @param {(game: Offer) => unknown} run */
  const withRules = (run) => async () => {
    const preview = await form?.refresh();
    if (!preview || preview.problem) refuse(preview?.problem ?? problem.textContent ?? "");
    else run(offerOf(preview));
  };

  /** @param {Offer} game */
  async function save(game) {
    if (!draft.name.trim()) {
      editing.querySelector("input")?.focus();
      return refuse(t("rules-name-needed"));
    }
    const other = prefs.houses.find(({ name, toml }) => name === game.name && toml !== game.toml);
    if (other && !(await confirmed(t("replace"), t("replace-rules", { name: game.name })))) return;
    remember({ houses: [...prefs.houses.filter(({ name }) => name !== game.name), game] });
    say(t("rules-saved", { name: game.name }));
  }

  /** @param {Offer} game */
  const download = ({ name, toml = "" }) =>
    saveFile(`${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`, toml, "application/toml");

  const starts = [...onOffer.presets, ...prefs.houses];
  const start = select(
    starts.map(({ name }, index) => [index, name]),
    Math.max(
      0,
      starts.findIndex(({ preset }) => preset === first),
    ),
  );
  const begin = () => load(starts[start.selectedIndex].preset ?? starts[start.selectedIndex].toml ?? "");
  /** @type {HTMLInputElement} */
  const file = h("input", {
    type: "file",
    accept: ".toml,.txt,text/plain",
    async onchange() {
      if (file.files?.[0]) await load(file.files[0].slice(0, MOST_SENT));
      file.value = "";
    },
  });
  /** @type {Use[]} */
  const all = [
    ...uses,
    ["save-rules", save],
    ["read-rules", ({ toml }) => openRules(toml)],
    ["download-toml", download],
  ];
  const buttons = all.map(([label, run], index) => button(t(label), withRules(run), { class: index === 0 && "gold" }));
  load(first);
  return {
    stop: () => form?.stop(),
    element: h(
      "div",
      { class: "house" },
      h(
        "section",
        { class: "stack outcome" },
        title,
        facts,
        differences,
        problem,
        h("div", { class: "buttons" }, buttons),
      ),
      h(
        "section",
        { class: "stack editing" },
        h("h2", {}, t("change-rules")),
        h("div", { class: "text-form" }, field(t("start-from"), start), button(t("load"), begin)),
        editing,
      ),
      h(
        "section",
        { class: "stack sharing" },
        h("h2", {}, t("share-rules")),
        sharing,
        field(t("open-rule-file"), file),
      ),
    ),
  };
}

/** @param {object} changes @returns {(game: Offer) => unknown} */
const opening = (changes) => (game) => {
  choose({ game });
  return send({ ...openRequest({ ...lastChoice(), players: nearestSize(game, lastChoice().players) }), ...changes });
};

/** @param {Offer} game */
function keepScore(game) {
  choose({ game });
  remember({ newSheet: { ...prefs.newSheet, game: game.toml } });
  go("/#score");
}

/** The address always holds the latest valid rules, so that a reload loses nothing. @returns {Page} */
export function housePage() {
  const given = location.hash.slice(1);
  const { game, players } = lastChoice();
  const named = onOffer.presets.some(({ preset }) => preset === given) ? given : `/house#${given}`;
  /** @type {Use[]} */
  const uses = [
    ["play-now", opening({ start: true })],
    ["new-table", (game) => withName(() => opening({ bots: 0 })(game))],
    ["keep-score", keepScore],
  ];
  const first = given && given !== "play" ? named : (game.preset ?? game.toml ?? "");
  const part = houseRules(first, players, uses, (link) => history.replaceState(null, "", link));
  const heading = h("h1", { tabindex: -1 }, t("house-rules"));
  return {
    element: h("div", { class: "reading box" }, heading, part.element),
    title: t("house-rules"),
    focus: () => heading.focus(),
    destroy: part.stop,
  };
}

/** @param {View} view */
export function openAtTable({ table }) {
  /** @param {Offer} game */
  const use = async (game) => (await send({ type: "load-rules", house: game.toml })) && dialog.close();
  const part = houseRules(table.rules.link || (table.options.rules ?? ""), table.seats.length, [["use-here", use]]);
  const dialog = openDialog(t("house-rules"), part.element, { wide: true, onClose: part.stop });
}
