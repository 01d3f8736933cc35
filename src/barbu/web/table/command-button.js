// A button for one of the table's commands.

import { confirmed } from "../core/dialogs.js";
import { button } from "../core/dom.js";
import { t } from "../core/labels.js";
import { may, send } from "../core/session.js";

/**
 * Gives false if the player's role does not allow the command.
 * @param {string} label @param {Message} message @param {{name?: string, warning?: string, cost?: string, class?: string}} [options]
 */
export function command(label, message, { name = "", warning, cost = "", class: className = "small" } = {}) {
  const full = name ? `${t(label)}: ${name}` : t(label);
  const run = async () =>
    (!warning || (await confirmed(full, `${cost} ${t(warning, { name })}`.trim()))) && send(message);
  const key = [message.type, message.player, message.seat, message.ban, message.everyone, message.accept].join();
  return (
    may(message.type) && button(t(label), run, { class: className, "aria-label": name ? full : null, "data-key": key })
  );
}
