// Picking a game by what it is like and how long it takes.

import { say } from "../core/announcer.js";
import { choose, lastChoice, nearestSize, openRequest, sizesOf } from "../core/choice.js";
import { confirmed } from "../core/dialogs.js";
import { button, fill, h, setText } from "../core/dom.js";
import { levelName, onOffer, t } from "../core/labels.js";
import { prefs, remember } from "../core/prefs.js";
import { route } from "../core/router.js";
import { send } from "../core/session.js";
import { field, select } from "../parts/forms.js";
import { withName } from "./name.js";
import { openRules } from "./rules.js";

/** @param {Offer} one @param {Offer} other */
const isSame = (one, other) => one.preset === other.preset && one.toml === other.toml;

/** @param {Offer} game @param {number} players */
function lengthOf(game, players) {
  const [sizes, count] = [sizesOf(game), nearestSize(game, players)];
  const length = t("about-minutes", { minutes: game.minutes[count] });
  return sizes.includes(players) ? length : `${length} · ${t("needs-players", { count })}`;
}

/** @returns {Page} */
export function choosePage() {
  let { game, players, level } = lastChoice();
  const games = [onOffer.first, ...onOffer.presets, ...prefs.houses, game].filter(
    (each, index, all) => all.findIndex((other) => isSame(each, other)) === index,
  );
  const lengths = games.map(() => h("b", { class: "length" }));
  const radios = games.map((each, index) =>
    h("input", {
      type: "radio",
      name: "game",
      checked: isSame(each, game),
      "aria-labelledby": `game-${index}`,
      "aria-describedby": `game-${index}-about`,
      onchange() {
        game = each;
        draw();
      },
    }),
  );
  const tiles = games.map(({ name, about }, index) =>
    h(
      "label",
      { class: "tile" },
      radios[index],
      h("strong", { id: `game-${index}` }, h("bdi", {}, name)),
      h("small", { id: `game-${index}-about` }, about ?? t("your-house-rules"), " ", lengths[index]),
    ),
  );
  const size = select([], "", (value) => {
    players = Number(value);
    draw();
  });
  const strength = select(
    onOffer.levels.map((each) => [each, levelName(each)]),
    level,
    (value) => {
      level = value;
    },
  );
  const more = h("div", { class: "buttons" });

  /** @param {object} changes */
  function open(changes) {
    const choice = { game, players: nearestSize(game, players), level };
    choose(choice);
    return send({ ...openRequest(choice), ...changes });
  }

  async function forget() {
    if (!(await confirmed(t("forget"), t("forget-rules", { name: game.name })))) return;
    remember({ houses: prefs.houses.filter((each) => !isSame(each, game)) });
    if (isSame(lastChoice().game, game)) choose({ game: undefined });
    route({ again: true });
    say(t("list-forgotten", { name: game.name }));
  }

  function draw() {
    for (const [index, each] of games.entries()) setText(lengths[index], lengthOf(each, players));
    if ([...size.options].map(({ value }) => value).join() !== sizesOf(game).join())
      size.replaceChildren(...sizesOf(game).map((count) => h("option", { value: count }, count)));
    size.value = String(nearestSize(game, players));
    const address = game.preset ? `/house#${game.preset}` : (game.link ?? "/house");
    fill(
      more,
      button(t("rules"), () => openRules(game.preset ?? game.toml), { "data-key": "rules" }),
      h("a", { href: address, class: "button", "data-key": "change" }, t("change-rules")),
      prefs.houses.some((each) => isSame(each, game)) && button(t("forget"), forget, { "data-key": "forget" }),
    );
  }

  draw();
  return {
    element: h(
      "div",
      { class: "reading box stack choose" },
      h("h1", {}, t("choose-game")),
      h("fieldset", { class: "modes games" }, h("legend", { class: "unseen" }, t("choose-game")), tiles),
      h("div", { class: "fields" }, field(t("players"), size), field(t("bot-strength"), strength)),
      h(
        "div",
        { class: "buttons starting" },
        button(t("play-now"), () => open({ start: true }), { class: "gold big" }),
        button(t("new-table"), () => withName(() => open({ bots: 0 })), { class: "big" }),
      ),
      more,
    ),
    title: t("choose-game"),
    focus: () => radios.find(({ checked }) => checked)?.focus({ preventScroll: true }),
  };
}
