// What an address that leads nowhere shows.

import { h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";

/** @returns {Page} */
export function missingPage() {
  const title = t("missing-title");
  const heading = h("h1", { tabindex: -1 }, title);
  const home = h("a", { href: "/", class: "button primary" }, t("back-home"));
  return {
    element: h("div", { class: "door box" }, icon("emblem", "emblem"), heading, h("p", {}, t("missing-why")), home),
    title,
    focus: () => heading.focus(),
  };
}
