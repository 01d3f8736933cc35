// Keeps a waiting player in the game: the screen stays on, and a hidden page can tell them of their turn.

import { t } from "./labels.js";
import { prefs } from "./prefs.js";
import { navigated } from "./router.js";
import { session } from "./session.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** The browser drops the lock when the page is hidden, so it is taken again on each return. */
function keepAwake() {
  const { view } = session;
  if (view && view.you.seat !== null && view.turn.phase !== "finished" && !document.hidden) {
    // Plain HTTP has no wake lock, and a low battery may refuse it.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    wakeLock?.then((held) => held?.release());
    wakeLock = null;
  }
}

/** @type {Notification | undefined} */
let shown;

/** Gives false where a page may not notify, as on Android. @param {string} title @param {string} body */
function notify(title, body) {
  shown?.close();
  try {
    shown = new Notification(title, { body, icon: "/_/static/art/icon-192.png", lang: prefs.lang });
  } catch {
    return false;
  }
  shown.onclick = () => window.focus();
  return true;
}

/** Asks for permission and shows a sample. Gives the reason if there can be no notifications. */
export async function allowNotifications() {
  if (!isSecureContext || !window.Notification) return t("notify-unavailable");
  if ((await Notification.requestPermission()) !== "granted") return t("notify-refused");
  return notify("Barbu", t("notify-sample")) ? "" : t("notify-unavailable");
}

/** @param {wire.Update} update */
function tellTurn({ lines }) {
  if (prefs.notifyTurn && document.hidden && lines.some(({ kind }) => kind === "turn"))
    notify(t("your-turn"), `Barbu · ${t("table-named", { code: session.view?.table.code ?? "" })}`);
}

/** Its words stay out of the notification, which a locked screen may show. @param {Message} message */
function tellNews({ type, about }) {
  if (prefs.notifyTurn && document.hidden && type === "news" && ["invitation", "club-call", "message"].includes(about))
    notify(t(about === "message" ? "sound-private" : "sound-invitation"), "Barbu");
}

export function watchForAttention() {
  session.received.on(tellNews);
  session.updated.on(tellTurn);
  for (const signal of [session.updated, navigated]) signal.on(keepAwake);
  document.addEventListener("visibilitychange", () => {
    keepAwake();
    if (!document.hidden) shown?.close();
  });
}
