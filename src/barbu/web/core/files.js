// Hands the player a file.

import { say } from "./announcer.js";
import { h } from "./dom.js";
import { t } from "./labels.js";

const KEEP_FILE_MS = 60000;

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  say(t("downloaded", { name }));
}
