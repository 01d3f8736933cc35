// Asking for a seat, a bot's or one's own from another device, and answering such a request.

import { announce } from "../core/announcer.js";
import { closeDialogs, openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { may, send, session } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { command } from "./command-button.js";

/** The number that the server puts after a name that is like an earlier one. */
const NUMBER = / \(\d+\)$/;
const names = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** The seat of an earlier person with this player's name, who may be the same person on another device; else -1. @param {View} view */
function namesakeSeat({ table, you, turn }) {
  if (turn.phase === "finished" || (you.seat !== null && turn.phase !== "setup")) return -1;
  const own = [...table.seats, ...table.spectators].find(({ player }) => player === you.player)?.name ?? "";
  const isAlike = (/** @type {string} */ name) => !names.compare(name.replace(NUMBER, ""), own.replace(NUMBER, ""));
  return table.seats.slice(0, you.seat ?? undefined).findIndex(({ player, name }) => player && isAlike(name));
}

/** @param {number} seat @param {string | null} holder */
async function askFor(seat, holder) {
  closeDialogs();
  // Before the game a newcomer is given a seat of their own, and giving it up renumbers the others.
  if (may("watch") && !(await send({ type: "watch" }))) return;
  send({
    type: "ask-seat",
    seat: holder ? session.view?.table.seats.findIndex((each) => each.player === holder) : seat,
  });
}

/** Gives false if this player cannot ask for the seat. @param {View} view @param {number} seat */
export function askButton(view, seat) {
  const { name, player } = view.table.seats[seat];
  const label = t(player ? "my-seat" : "ask-this-seat");
  return (
    (may("ask-seat") || seat === namesakeSeat(view)) &&
    button(label, () => askFor(seat, player), {
      class: "small",
      "aria-label": `${label}: ${name}`,
      "data-key": `ask ${player ?? seat}`,
    })
  );
}

/** @param {View} view @param {wire.Spectator} spectator */
export function answerButtons(view, { player, name }) {
  return (
    view.you.to_answer.includes(player) && [
      command("accept", { type: "answer-seat", player, accept: true }, { name }),
      command("decline", { type: "answer-seat", player, accept: false }, { name }),
    ]
  );
}

function openSeats() {
  const rows = h("ul", { class: "rows people" });
  const draw = () => {
    const { view } = session;
    if (!view) return;
    const row = (/** @type {wire.SeatInfo} */ { text }, /** @type {number} */ seat) =>
      h("li", {}, h("span", { class: "person" }, avatar(view, seat), h("bdi", {}, text)), askButton(view, seat));
    fill(rows, view.table.seats.map(row));
  };
  draw();
  openDialog(t("ask-seat"), [h("p", {}, t("ask-seat-why")), rows], { onClose: session.updated.on(draw) });
}

/** Tables at which the player has heard of their namesake, and those at which they said that it is somebody else. */
const [told, denied] = [new Set(), new Set()];

/**
 * Gives the function that lists the notices about seats, each as a text and its buttons.
 * @param {() => void} redraw @returns {(view: View) => [string, ...Child[]][]}
 */
export function seatNotices(redraw) {
  let hasAsked = false;

  /** @param {View} view @returns {[string, ...Child[]][]} */
  function own(view) {
    const { table, you, turn } = view;
    const asked = table.seats[table.spectators.find(({ player }) => player === you.player)?.asks_for ?? -1];
    hasAsked = may("ask-seat") && (hasAsked || asked !== undefined);
    const ask = may("ask-seat") && button(t("ask-seat"), openSeats, { class: "small", "data-key": "ask" });
    if (asked) return [[t("seat-asked", { name: asked.name })]];
    if (hasAsked) return [[t("seat-not-given"), ask]];
    const namesake = denied.has(table.code) ? -1 : namesakeSeat(view);
    if (namesake < 0) return you.seat === null && (ask || turn.phase !== "setup") ? [[t("watching-notice"), ask]] : [];
    const text = t("namesake", { name: table.seats[namesake].name });
    // After the lines of the update that is being drawn.
    if (!told.has(table.code)) setTimeout(() => announce({ kind: "table", text: `${text} ${t("namesake-advice")}` }));
    told.add(table.code);
    const deny = () => {
      denied.add(table.code);
      redraw();
    };
    return [[text, askButton(view, namesake), button(t("not-me"), deny, { class: "small", "data-key": "not-me" })]];
  }

  /** @param {View} view @param {wire.Spectator} spectator @returns {[string, ...Child[]]} */
  function request(view, spectator) {
    const { name: holder, player } = view.table.seats[spectator.asks_for ?? 0];
    const key = player === view.you.player ? "asks-for-your-seat" : player ? "claims-seat" : "asks-for-seat";
    return [t(key, { name: spectator.name, holder }), answerButtons(view, spectator)];
  }

  return (view) => [
    ...own(view),
    ...view.table.spectators
      .filter(({ player }) => view.you.to_answer.includes(player))
      .map((spectator) => request(view, spectator)),
  ];
}
