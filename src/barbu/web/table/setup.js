// Before the game: the seats, the invitation, the options and the custom menu.

import { communityButtons } from "../community/commands.js";
import { application, button, fill, h, setText } from "../core/dom.js";
import { levelName, t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { may, refuse, send, session } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { field, select } from "../parts/forms.js";
import { currentView } from "./commands.js";
import { invitation } from "./invite.js";
import { menuPart } from "./menu.js";
import { gameOptions, tableOptions } from "./options.js";
import { openTableMenu } from "./people.js";

/** What a seat is besides a name. @param {View} view @param {wire.SeatInfo} seat */
export function seatRole({ table }, seat) {
  if (seat.level !== null && seat.player === null) return levelName(seat.level);
  if (seat.stand_in) return t("stood-in");
  if (!seat.present) return t("away");
  const roles = [seat.program && t("program"), seat.player === table.master && t("master"), seat.guest && t("guest")];
  return roles.filter(Boolean).join(", ");
}

function openHouseRules() {
  import("../house/page.js").then(
    (house) => house.openAtTable(currentView()),
    () => refuse(t("offline-refusal")),
  );
}

/** @returns {Area} */
export function setupArea() {
  const start = () => send({ type: "start" });
  const addBot = () => send({ type: "add-bot", level: level.value });
  const removeBot = () =>
    send({
      type: "remove-bot",
      seat: currentView().table.seats[seats.index]?.player === null ? seats.index : undefined,
    });
  const seats = new Listbox({ label: t("players"), className: "seat-list", activate: start, click() {} });
  const level = select(
    session.me?.levels.map((each) => [each.level, each.name]) ?? [],
    session.me?.default_level ?? "",
  );
  const bots = h(
    "div",
    { class: "text-form bots" },
    field(t("bot-strength"), level),
    button(t("add-bot"), addBot, { "aria-keyshortcuts": "B", "data-repeats": true }),
    button(t("remove-bot"), removeBot, { "aria-keyshortcuts": "Shift+B", "data-repeats": true }),
  );
  const [watchers, series, summary, problem] = [
    h("p", { class: "watchers" }),
    h("p", { class: "series" }),
    h("p", { class: "summary" }),
    h("p", { id: "problem" }),
  ];
  const differences = h("ul", { class: "differences", "aria-label": t("differences") });
  const startButton = button(t("start"), start, { class: "gold big", "aria-describedby": "problem" });
  const seatButton = button("", () => send({ type: may("watch") ? "watch" : "sit" }), {
    class: "ghost",
    "aria-keyshortcuts": "F3",
  });
  const [game, table, menu] = [gameOptions(), tableOptions(), menuPart()];
  /** @param {string} title @param {Child} content */
  const box = (title, content, className = "") =>
    h("section", { class: `box stack ${className}` }, h("h2", {}, t(title)), content);
  const mastersOnly = [
    box("the-game", [game.element, button(t("house-rules-open"), openHouseRules)]),
    box("options", table.element),
  ];
  const inviting = box(
    "invite",
    [invitation(currentView().table.code), communityButtons("invite-somebody")],
    "inviting",
  );
  const element = h(
    "div",
    { class: "setup game-area" },
    h(
      "section",
      { class: "cloth gathering stack" },
      h("h2", {}, t("players")),
      application(t("setting-up"), "", seats.element),
      watchers,
      series,
      bots,
      summary,
      h("div", { class: "buttons" }, startButton, seatButton, button(t("more"), openTableMenu, { class: "ghost" })),
      problem,
      differences,
    ),
    inviting,
    mastersOnly[0],
    menu.element,
    mastersOnly[1],
  );
  element.firstElementChild?.addEventListener("click", (event) => {
    if (event.target instanceof Element && !event.target.closest("button, select, label")) seats.focus();
  });
  return {
    element,
    focus() {
      const list = menu.element.hidden ? seats : menu.list;
      list.focus();
      list.option(list.selected)?.scrollIntoView({ block: "nearest" });
    },
    commands: [
      ...menu.commands,
      { keys: ["B"], label: "add-bot", when: () => may("add-bot"), run: addBot },
      { keys: ["Shift+B"], label: "remove-bot", when: () => may("remove-bot"), run: removeBot },
      { keys: ["Enter"], label: "start", when: () => may("start"), run: start },
    ],
    update(view) {
      const { spectators } = view.table;
      seats.update(
        view.table.seats.map((seat, index) => ({
          key: seat.player ?? seat.name,
          name: seat.text,
          content: [avatar(view, index), h("bdi", {}, seat.name), h("small", {}, seatRole(view, seat))],
        })),
      );
      fill(watchers, spectators.length > 0 && t("watchers", { names: spectators.map(({ name }) => name).join(", ") }));
      setText(series, view.table.series ?? "");
      setText(summary, view.table.summary);
      fill(
        differences,
        view.table.rules.differences.map((text) => h("li", {}, text)),
      );
      differences.hidden = !view.table.rules.differences.length;
      setText(problem, view.table.problem ?? (view.you.master ? "" : view.turn.text));
      setText(seatButton, t(may("watch") ? "watch" : "sit"));
      seatButton.hidden = !may("watch") && !may("sit");
      for (const control of [bots, startButton, ...mastersOnly]) control.hidden = !view.you.master;
      inviting.hidden = !view.table.master;
      const opens = view.menu && menu.element.hidden;
      for (const part of [game, table, menu]) part.update(view);
      // The master who picks Custom is shown the whole menu, if that leaves the modes in view.
      const height = menu.element.getBoundingClientRect().bottom - game.element.getBoundingClientRect().top;
      if (opens && view.you.master && height < innerHeight) menu.element.scrollIntoView({ block: "nearest" });
    },
  };
}
