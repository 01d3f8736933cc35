// The people at a table and what can be done about them; pausing and leaving.

import { announce } from "../core/announcer.js";
import { confirmed, openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { may, send, session } from "../core/session.js";
import { invitation } from "./invite.js";
import { tableOptions } from "./options.js";

/**
 * A button that sends a command, if the player's role allows it.
 * @param {string} label @param {Message} message @param {{name?: string, warning?: string, class?: string}} [options]
 */
function command(label, message, { name = "", warning, class: className = "small" } = {}) {
  const full = name ? `${t(label)}: ${name}` : t(label);
  const run = async () => (!warning || (await confirmed(full, t(warning, { name })))) && send(message);
  const key = [message.type, message.player, message.seat, message.ban, message.everyone, message.accept].join();
  return (
    may(message.type) && button(t(label), run, { class: className, "aria-label": name ? full : null, "data-key": key })
  );
}

/** @param {View} view @param {Spectator} spectator */
function answers(view, { player, name, asks_for }) {
  if (asks_for === null || !view.you.master) return null;
  return [
    command("accept", { type: "answer-seat", player, accept: true }, { name }),
    command("decline", { type: "answer-seat", player, accept: false }, { name }),
  ];
}

/** @param {View} view @param {string} player @param {string} name */
function personActions({ you, table }, player, name) {
  const [muted, silenced] = [you.muted.includes(player), table.silenced.includes(player)];
  return [
    command(muted ? "unmute" : "mute", { type: "mute", player, on: !muted }, { name }),
    you.master &&
      command(silenced ? "unsilence" : "silence", { type: "mute", player, on: !silenced, everyone: true }, { name }),
    command("remove", { type: "remove-player", player }, { name, warning: "remove-warning" }),
    command("ban", { type: "remove-player", player, ban: true }, { name, warning: "ban-warning" }),
  ];
}

/** @param {View} view */
function peopleRows(view) {
  /** @param {string} text @param {Child[]} actions */
  const row = (text, ...actions) => h("li", {}, h("bdi", {}, text), actions);
  const seated = view.table.seats.map(({ player, name, text, stand_in }, seat) => {
    if (player === null)
      return row(
        text,
        command("remove", { type: "remove-bot", seat }, { name }),
        command("ask-seat", { type: "ask-seat", seat }, { name }),
      );
    if (player === view.you.player) return row(text);
    return row(
      text,
      command("hand-over", { type: "hand-over", player }, { name }),
      !stand_in && command("vote", { type: "vote-stand-in", seat }, { name }),
      personActions(view, player, name),
    );
  });
  const watching = view.table.spectators.map((spectator) => {
    const { player, name } = spectator;
    return row(
      t("watching-name", { name }),
      answers(view, spectator),
      player !== view.you.player && personActions(view, player, name),
    );
  });
  return [seated, watching];
}

/** @param {View} view */
function tableActions({ table, you, turn }) {
  const losesSeat = you.seat !== null && turn.phase !== "setup" && turn.phase !== "finished";
  return [
    command(table.paused ? "resume" : "pause", { type: "pause", on: !table.paused }, { class: "" }),
    command("adjourn", { type: "adjourn" }, { class: "", warning: "adjourn-warning" }),
    h("a", { href: "/", class: "button", "data-key": "away" }, t("step-away")),
    command("leave", { type: "leave" }, { class: "danger", warning: losesSeat ? "leave-warning" : undefined }),
  ];
}

export function openTableMenu() {
  if (!session.view) return;
  const [people, actions, summary, options] = [
    h("ul", { class: "rows" }),
    h("div", { class: "buttons" }),
    h("p"),
    tableOptions(),
  ];
  const draw = () => {
    const view = session.view;
    if (!view) return;
    fill(people, peopleRows(view));
    fill(actions, tableActions(view));
    fill(summary, view.table.summary);
    options.element.hidden = !may("configure");
    options.update(view);
  };
  draw();
  const { code, practice } = session.view.table;
  const content = [
    actions,
    h("h3", {}, t("players")),
    people,
    h("h3", {}, t("options")),
    summary,
    options.element,
    !practice && [h("h3", {}, t("invite")), invitation(code)],
  ];
  openDialog(t("table-named", { code }), content, { wide: true, onClose: session.updated.on(draw) });
}

/** When to offer a vote against someone who keeps the table waiting. The server decides whether it counts. */
const OFFER_VOTE_MS = 31000;

/** The seats of the other people for whom the game waits. @param {View} view */
function awaited({ table, turn, you }) {
  const waitsFor = (/** @type {number} */ seat) =>
    turn.phase === "between" ? !turn.ready?.includes(seat) : turn.seat === seat;
  return [...table.seats.entries()].filter(
    ([seat, { player, stand_in }]) => player && player !== you.player && !stand_in && !table.paused && waitsFor(seat),
  );
}

/** What needs an answer, or explains why nothing moves. @returns {Part} */
export function noticesPart() {
  const element = h("div", { class: "notices" });
  let [timer, moment, overdue] = [0, "", false];
  /** @param {string} text @param {Child[]} actions */
  const notice = (text, ...actions) => h("p", {}, h("span", {}, text), actions);
  const idle = (/** @type {View} */ view) => (overdue && may("vote-stand-in") ? awaited(view) : []);

  /** @param {View} view */
  function draw(view) {
    const { table, you, turn } = view;
    const asking = table.spectators.filter(({ asks_for }) => asks_for !== null && you.master);
    fill(
      element,
      table.paused && notice(t("paused-notice"), command("resume", { type: "pause", on: false })),
      you.stand_in && notice(t("stand-in-notice"), command("take-back", { type: "back" })),
      you.seat === null &&
        turn.phase !== "setup" &&
        notice(t("watching-notice"), command("ask-seat", { type: "ask-seat" })),
      asking.map((spectator) => notice(t("asks-for-seat", { name: spectator.name }), answers(view, spectator))),
      idle(view).map(([seat, { name }]) =>
        notice(t("idle-notice", { name }), command("vote", { type: "vote-stand-in", seat }, { name })),
      ),
    );
  }

  function offerVote() {
    if (!session.view) return;
    overdue = true;
    draw(session.view);
    for (const [, { name }] of idle(session.view))
      announce({ kind: "table", text: `${t("idle-notice", { name })} ${t("idle-advice")}` });
  }

  return {
    element,
    destroy: () => clearTimeout(timer),
    update(view) {
      const now = [view.turn.step, view.turn.phase, view.table.paused].join();
      if (now !== moment) {
        [moment, overdue] = [now, false];
        clearTimeout(timer);
        timer = setTimeout(offerVote, OFFER_VOTE_MS);
      }
      draw(view);
    },
  };
}
