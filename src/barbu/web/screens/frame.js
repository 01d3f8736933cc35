// What surrounds every screen: the top bar, the lost-connection notice, and the caption that shows answers.

import { button, fill, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { caption } from "../parts/caption.js";
import { openTableMenu } from "../table/people.js";
import { openHelp } from "./help.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";

const notice = h("p", { class: "connection", hidden: true });

export function drawHeader() {
  const header = /** @type {HTMLElement} */ (document.querySelector("header.top"));
  /** @param {string} label @param {string} picture @param {() => void} open */
  const entry = (label, picture, open) =>
    button([icon(picture), h("span", { class: "label" }, t(label))], open, { class: "quiet", "data-key": label });
  const bar = header.querySelector("nav") ?? header.appendChild(h("nav"));
  fill(
    bar,
    h(
      "a",
      { href: "/", class: "brand", "aria-label": t("home-link"), "data-key": "home" },
      icon("emblem", "emblem"),
      h("span", {}, "Barbu"),
    ),
    session.view && entry("table-menu", "people", openTableMenu),
    entry("rules", "book", () => openRules()),
    entry("keys", "keyboard", openHelp),
    entry("settings", "sliders", openSettings),
  );
  if (!notice.isConnected) header.append(notice);
}

/** @param {boolean} online */
export function showConnection(online) {
  notice.textContent = session.ban || t("offline");
  notice.hidden = online;
}

/** Shows, for a while, what the eye could otherwise miss. @param {wire.Line} line */
export function showCaption({ kind, text, private: secret }) {
  if (kind === "warning" && !notice.hidden) return;
  // An open drawer hides the prompt, so the turn must be shown here.
  const hidden = kind === "turn" && document.querySelector("dialog.drawer");
  const inView = kind === "chat" && document.querySelector("dialog .chat, .lines");
  if (hidden || (["answer", "refusal", "warning", "chat", "people"].includes(kind) && !inView))
    caption(secret ? "private" : kind, text, secret && [icon("lock"), text]);
}
