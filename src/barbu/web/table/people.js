// The people at a table and what can be done about them; pausing and leaving.

import { communityButtons } from "../community/commands.js";
import { goToTable, invitationChanged, invitation as invited, setInvitation } from "../community/news.js";
import { openPage } from "../community/pages.js";
import { announce } from "../core/announcer.js";
import { openDialog } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { rescueFocus } from "../core/router.js";
import { may, session } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { command } from "./command-button.js";
import { invitation } from "./invite.js";
import { tableOptions } from "./options.js";
import { answerButtons, askButton, seatNotices } from "./seat-requests.js";

/** @param {wire.Spectator} spectator */
export function spectatorInWords({ name, guest }) {
  return t("watching-name", { name }) + (guest ? `, ${t("guest")}` : "");
}

/** @param {"write-to" | "profile"} label @param {string} player @param {string} name */
function pageButton(label, player, name) {
  const attributes = { class: "small", "aria-label": `${t(label)}: ${name}`, "data-key": `${label} ${player}` };
  return button(
    t(label),
    () => openPage({ type: label === "profile" ? "get-person" : "get-messages", player }),
    attributes,
  );
}

/** @param {View} view @param {string} player @param {string} name @param {boolean} [hasGone] */
function personActions({ you, table }, player, name, hasGone = false) {
  const [muted, silenced] = [you.muted.includes(player), table.silenced.includes(player)];
  const anybodys = [
    pageButton("write-to", player, name),
    pageButton("profile", player, name),
    command(muted ? "unmute" : "mute", { type: "mute", player, on: !muted }, { name }),
  ];
  // Whoever has only borrowed the master's role can do nothing against its owner.
  if (!you.master || player === table.owner) return anybodys;
  return [
    anybodys,
    command(silenced ? "unsilence" : "silence", { type: "mute", player, on: !silenced, everyone: true }, { name }),
    !hasGone && command("remove", { type: "remove-player", player }, { name, warning: "remove-warning" }),
    command("ban", { type: "remove-player", player, ban: true }, { name, warning: "ban-warning" }),
  ];
}

/** @param {View} view */
function peopleRows(view) {
  /** @param {Child} picture @param {string} text @param {Child[]} actions */
  const row = (picture, text, ...actions) =>
    h("li", {}, h("span", { class: "person" }, picture, h("bdi", {}, text)), h("span", { class: "buttons" }, actions));
  const seated = view.table.seats.map(({ player, name, text, stand_in }, seat) => {
    const actions =
      player === null
        ? [askButton(view, seat), command("remove", { type: "remove-bot", seat }, { name })]
        : player !== view.you.player && [
            askButton(view, seat),
            command("hand-over", { type: "hand-over", player }, { name }),
            !stand_in && command("vote", { type: "vote-stand-in", seat }, { name }),
            personActions(view, player, name),
          ];
    return row(avatar(view, seat), text, actions);
  });
  const watching = view.table.spectators.map((spectator) => {
    const { player, name } = spectator;
    return row(
      null,
      spectatorInWords(spectator),
      answerButtons(view, spectator),
      player !== view.you.player && personActions(view, player, name),
    );
  });
  const gone = view.table.visitors.map(({ player, name }) =>
    row(null, t("visitor-name", { name }), personActions(view, player, name, true)),
  );
  return [seated, watching, gone];
}

/** For the owner of a role that is lent. A player with a stand-in gets both back at once. @param {View} view */
function roleButton({ you }) {
  return !you.stand_in && command("take-role", { type: "back" });
}

/** @param {View} view */
function tableActions({ table, you, turn }) {
  const losesSeat = you.seat !== null && turn.phase !== "setup" && turn.phase !== "finished";
  return [
    command(table.paused ? "resume" : "pause", { type: "pause", on: !table.paused }, { class: "" }),
    command("adjourn", { type: "adjourn" }, { class: "", warning: "adjourn-warning" }),
    h("a", { href: "/", class: "button", "data-key": "away" }, t("step-away")),
    command(
      "leave",
      { type: "leave" },
      { class: "danger", warning: losesSeat ? "leave-warning" : undefined, cost: table.leaving },
    ),
  ];
}

export function openTableMenu() {
  if (!session.view) return;
  const [people, actions, summary, options] = [
    h("ul", { class: "rows people" }),
    h("div", { class: "buttons table-actions" }),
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
  const { code, solo } = session.view.table;
  const content = [
    actions,
    h("h3", {}, t("players")),
    people,
    h("div", { class: "buttons" }, communityButtons()),
    h("h3", {}, t("options")),
    summary,
    options.element,
    !solo && [h("h3", {}, t("invite")), invitation(code)],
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
  const notice = (text, ...actions) => h("p", {}, h("span", {}, text), h("span", { class: "buttons" }, actions));
  const idle = (/** @type {View} */ view) => (overdue && may("vote-stand-in") ? awaited(view) : []);
  const redraw = () => {
    if (session.view) draw(session.view);
    rescueFocus();
  };
  const aboutSeats = seatNotices(redraw);
  const stopListening = invitationChanged.on(redraw);

  /** @param {View} view */
  function draw(view) {
    const { table, you } = view;
    const role = roleButton(view);
    const borrower = table.seats.find(({ player }) => player === table.master)?.name ?? "";
    fill(
      element,
      table.paused && notice(t("paused-notice"), command("resume", { type: "pause", on: false })),
      you.stand_in && notice(t("stand-in-notice"), command("take-back", { type: "back" })),
      role && notice(t("role-notice", { name: borrower }), role),
      invited &&
        invited.code !== table.code &&
        notice(
          invited.text,
          button(t("join"), () => invited && goToTable(invited.code), {
            class: "small primary",
            "data-key": `join ${invited.code}`,
          }),
          button(t("not-now"), () => setInvitation(null), { class: "small", "data-key": "not-now" }),
        ),
      aboutSeats(view).map((each) => notice(...each)),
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
    destroy() {
      clearTimeout(timer);
      stopListening();
    },
    update(view) {
      const now = [view.turn.step, view.turn.phase, view.table.paused].join();
      if (now !== moment) {
        [moment, overdue] = [now, false];
        clearTimeout(timer);
        const { rated, clock = 0 } = view.table.options;
        // At a rated table nobody can be voted out before their clock has run.
        timer = setTimeout(offerVote, rated ? 1000 * clock + OFFER_VOTE_MS : OFFER_VOTE_MS);
      }
      draw(view);
    },
  };
}
