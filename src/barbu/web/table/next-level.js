// After a win against bots alone, the same game against the next level.

import { choose, openRequest, presetNamed } from "../core/choice.js";
import { isOwnBot } from "../core/labels.js";
import { send, session } from "../core/session.js";
import { currentView } from "./commands.js";

/** @param {View} view */
export function nextLevel({ table, tally, you }) {
  const [levels, bots] = [session.me?.levels ?? [], table.seats.filter(({ player }) => player === null)];
  const hasWon = you.seat !== null && tally?.places[you.seat] === 1 && bots.length === table.seats.length - 1;
  // A custom list is not in the view once its game has begun, so only a rematch can repeat it.
  if (!hasWon || table.options.mode === "custom") return undefined;
  const next = levels[Math.max(...bots.map((bot) => levels.findIndex(({ level }) => level === bot.level))) + 1];
  // Nobody knows how strong a host's own bot is.
  return [next, ...bots].some((each) => isOwnBot(each?.level ?? "")) ? undefined : next;
}

/** @param {string} level */
export function playAgainst(level) {
  const { options, rules, seats } = currentView().table;
  const game = presetNamed(options.rules) ?? { name: rules.name, minutes: {}, toml: rules.link };
  choose({ level });
  const same = { ...options, rules: game.preset, public: false };
  return send({ ...openRequest({ game, players: seats.length, level }, same), start: true });
}
