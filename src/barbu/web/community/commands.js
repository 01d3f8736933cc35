// The ways to other people from a table. The chords are the Playroom's.

import { button } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { openPage } from "./pages.js";

const PAGES = [
  ["Ctrl+U", "who-is-online", "get-online"],
  ["Ctrl+F", "friends", "get-friends"],
  ["Ctrl+I", "invite-somebody", "get-invitees"],
  ["Shift+M", "messages", "get-messages"],
];

/** @type {Command[]} */
export const communityCommands = PAGES.map(([key, label, type]) => ({
  keys: [key],
  label,
  when: () => Boolean(session.me?.community) && !(type === "get-invitees" && session.view?.table.practice),
  run: () => openPage({ type }),
}));

/** @param {string} [only] the label of the one that is wanted */
export function communityButtons(only) {
  return communityCommands
    .filter(({ label, when }) => when?.() && (only ?? label) === label)
    .map(({ label, run, keys: [key] }) =>
      button(t(label), () => run(key), { "aria-keyshortcuts": key.replace("Ctrl", "Control") }),
    );
}
