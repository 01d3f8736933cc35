// The lessons: three short deals for a first game, then one each for Domino, doubling and the auction.

import { button, h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { cardFace } from "../parts/cards.js";
import { FIRST_LESSONS, startLesson } from "./table.js";

const PICTURES = [
  ["5S", "AS", "KH"],
  ["QD", "QS", "QH"],
  ["JS", "KS", "AS"],
  ["9C", "TC", "JC"],
  ["7D", "7S", "8H"],
  ["QS", "KS", "AS"],
];

/** @returns {Page} */
export function guidePage() {
  const buttons = PICTURES.map((_, index) =>
    button(t("start-lesson", { number: index + 1 }), () => startLesson(index + 1), {
      class: index === 0 && "primary",
      "aria-describedby": `lesson-${index}`,
    }),
  );
  const lessons = PICTURES.map((cards, index) =>
    h(
      "li",
      { class: "box" },
      h(
        "div",
        { class: "cloth lesson-picture" },
        cards.map((card) => cardFace(card)),
      ),
      h(
        "div",
        { id: `lesson-${index}` },
        h("h2", {}, t(`lesson-${index + 1}`)),
        h("p", {}, t(`lesson-${index + 1}-note`)),
      ),
      buttons[index],
    ),
  );
  return {
    element: h(
      "div",
      { class: "coach-page" },
      h("div", {}, h("h1", {}, t("guide")), h("p", { class: "muted" }, t("guide-intro"))),
      h("ul", { class: "lessons" }, lessons.slice(0, FIRST_LESSONS)),
      h("p", { class: "muted" }, t("guide-others")),
      h("ul", { class: "lessons" }, lessons.slice(FIRST_LESSONS)),
    ),
    title: t("guide"),
    focus: () => buttons[0].focus({ preventScroll: true }),
  };
}
