// The home screen's lists of tables: the player's own, and the public ones.

import { say } from "../core/announcer.js";
import { confirmed } from "../core/dialogs.js";
import { button, dateAndTime, fill, h, icon } from "../core/dom.js";
import { t } from "../core/labels.js";
import { rescueFocus } from "../core/router.js";
import { connection, send } from "../core/session.js";

/** @param {wire.LobbyEntry} entry @param {string} action @param {string} [date] */
function tableLink({ code, names, game, progress, text, my_turn }, action, date) {
  const label = [`${t(action)}: ${text}`, date].filter(Boolean).join(", ");
  return h(
    "a",
    { href: `/t/${code}`, "data-key": code, "aria-label": label },
    h("strong", {}, names.join(", ")),
    h("small", {}, `${game} · `, my_turn ? h("b", {}, progress) : progress),
    h("small", {}, date ? `${date} · ${code}` : code),
    h("span", { class: `go go-${action}` }, t(action)),
  );
}

export function lobbyPart() {
  const ownRows = h("ul", { class: "lobby" });
  const mine = h("section", { class: "box mine", hidden: true }, h("h2", {}, t("my-tables")), ownRows);
  const others = h("div");

  /** @param {wire.LobbyEntry} entry */
  async function remove({ code, status, leaving }) {
    const underWay = status === "playing" || status === "paused";
    if (underWay && !(await confirmed(t("leave"), `${leaving} ${t("leave-warning")}`.trim()))) return;
    const place = [...ownRows.querySelectorAll("a")].findIndex((link) => link.dataset.key === code);
    if (!(await send({ type: "leave-table", code }))) return;
    await refresh(place);
    say(t("table-removed", { code }));
  }

  /** @param {wire.LobbyEntry} entry */
  function ownRow(entry) {
    const label = t("remove-table", { code: entry.code });
    return h(
      "li",
      {},
      tableLink(entry, entry.status === "finished" ? "open" : "resume", dateAndTime(entry.updated)),
      button(icon("close"), () => remove(entry), {
        class: "quiet round",
        "aria-label": label,
        title: label,
        "data-key": `remove ${entry.code}`,
      }),
    );
  }

  /** @param {number} [place] of a row that has just been removed, whose neighbour takes the focus */
  async function refresh(place) {
    const lobby = await connection.request({ type: "get-lobby" }).catch(() => null);
    if (!lobby || !mine.isConnected) return;
    fill(ownRows, [...lobby.mine, ...lobby.finished].map(ownRow));
    const links = ownRows.querySelectorAll("a");
    mine.hidden = !links.length;
    if (place !== undefined) links[Math.min(place, links.length - 1)]?.focus();
    const open = lobby.public.map((/** @type {wire.LobbyEntry} */ entry) =>
      h("li", {}, tableLink(entry, entry.has_free_seat ? "join" : "watch")),
    );
    fill(others, open.length ? h("ul", { class: "lobby" }, open) : h("p", { class: "muted" }, t("no-public-tables")));
    rescueFocus();
  }

  return { mine, others, refresh: () => refresh() };
}
