// A player's picture, and the control that picks it. The drawings are in art/avatars.svg.

import { h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { Listbox } from "../core/listbox.js";
import { send, session } from "../core/session.js";

const ANIMALS = ["fox", "owl", "cat", "dog", "bear", "frog", "fish", "bee", "rabbit", "penguin"];
const INITIAL = "initial";
/** The arrow keys pass over every picture on the way, and only the one where they stop is sent. */
const SETTLE_MS = 300;

/** @param {string} name @param {string | null | undefined} picture an animal, "bot", or none @param {number} seat */
export function disc(name, picture, seat) {
  const isAnimal = ANIMALS.includes(picture ?? "");
  const [initial = "?"] = name;
  return h(
    "span",
    {
      class: `avatar seat-${seat}`,
      "aria-hidden": "true",
      "data-picture": picture,
      "data-initial": !isAnimal && initial.toUpperCase(),
    },
    picture && icon(`avatar-${picture}`, "likeness"),
  );
}

/** A disc of the seat's colour, with the player's animal or initial. A bot wears its initial on a robot's head. @param {View} view @param {number} seat */
export function avatar(view, seat) {
  const { name, player, program, avatar: animal } = view.table.seats[seat];
  return disc(name, player === null || program ? "bot" : animal, seat);
}

/** A list of the pictures, in which the one selected is saved at once. */
export function avatarPicker() {
  const saved = () => session.me?.avatar ?? INITIAL;
  let timer = 0;
  async function save() {
    if (list.selected === saved()) return;
    if (!(await send({ type: "set-avatar", avatar: list.selected === INITIAL ? null : list.selected })))
      list.select(saved());
  }
  const list = new Listbox({
    label: t("avatar"),
    className: "avatar-list",
    click() {},
    select() {
      clearTimeout(timer);
      timer = setTimeout(save, SETTLE_MS);
    },
  });
  list.selected = saved();
  list.update(
    [INITIAL, ...ANIMALS].map((key) => ({
      key,
      name: t(key === INITIAL ? "no-avatar" : `avatar-${key}`),
      content: disc(session.me?.name ?? "", key === INITIAL ? null : key, session.view?.you.seat ?? 0),
    })),
  );
  const caption = h("span", { class: "field-name", "aria-hidden": "true" }, t("avatar"));
  return h("div", { class: "field avatar-picker" }, caption, list.element);
}
