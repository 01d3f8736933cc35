// Starts the page: words, screens, connection.

import { addCoachRoutes } from "./coach/routes.js";
import { acceptCommand, listenForNews } from "./community/news.js";
import { communityPage, pageAddress } from "./community/pages.js";
import { followAccount } from "./community/settings.js";
import { announce, openTranscript, record, recorded } from "./core/announcer.js";
import { watchForAttention } from "./core/attention.js";
import { ignoreDoubleClicks } from "./core/clicks.js";
import { closeDialogs } from "./core/dialogs.js";
import { dispatch, hasKeyboard } from "./core/keys.js";
import { loadLabels, t } from "./core/labels.js";
import { lazily } from "./core/lazily.js";
import { prepareForNoNetwork } from "./core/offline.js";
import { LANGUAGES, prefs, remember } from "./core/prefs.js";
import {
  addRoute,
  codeInAddress,
  currentPage,
  go,
  navigated,
  rescueFocus,
  retitle,
  route,
  skipReadingAloud,
} from "./core/router.js";
import { cannotMove, connection, session } from "./core/session.js";
import { playSound, soundOf } from "./core/sounds.js";
import { choosePage } from "./screens/choose.js";
import { contractsPage } from "./screens/contracts.js";
import { doorPage } from "./screens/door.js";
import { drawHeader, showCaption, showConnection } from "./screens/frame.js";
import { helpCommand } from "./screens/help.js";
import { goHome, homePage } from "./screens/home.js";
import { missingPage } from "./screens/missing.js";
import { rulesPage } from "./screens/rules.js";
import { tablePage } from "./table/page.js";

let tableShown = "";

/** The phases whose key has yet to be told. Once is enough. */
const untold = new Set(hasKeyboard() ? ["between", "finished"] : []);

/** @param {View} view */
function tellTheWayOn({ turn: { phase }, you }) {
  if (you.seat !== null && untold.delete(phase)) announce({ kind: "table", text: t(`way-on-${phase}`) });
}

/** @param {wire.Update} update */
function onUpdate(update) {
  const view = /** @type {View} */ (session.view);
  const { code } = view.table;
  const arrived = update.whole && (code !== tableShown || code !== codeInAddress());
  if (code !== tableShown) openTranscript(code);
  tableShown = code;
  if (arrived) {
    remember({ lastTable: code });
    closeDialogs();
    go(`/t/${code}${code === codeInAddress() ? location.hash : ""}`, { replace: location.pathname.startsWith("/t/") });
  }
  route();
  currentPage()?.update?.(view, update);
  retitle();
  rescueFocus();
  for (const line of update.lines) {
    // The custom menu moves the focus to a changed row, which has it spoken already.
    const heard =
      typeof line.row === "number" &&
      document.activeElement?.getAttribute("aria-label") === view.menu?.rows[line.row]?.text;
    const interrupts = line.kind === "reaction" && view.turn.seat !== null;
    (heard || interrupts ? record : announce)(line);
    const sound = soundOf(line, view);
    if (sound) playSound(sound);
  }
  if (update.view.turn) tellTheWayOn(view);
  if (update.view.turn && cannotMove(view)) announce({ kind: "warning", text: t("too-old") });
}

/** @param {string} text */
function onLeft(text) {
  closeDialogs();
  goHome(text);
}

let lost = false;

const drawConnection = () => showConnection(!lost || Boolean(currentPage()?.worksOffline));

/** @param {boolean} online */
function onConnection(online) {
  const isNews = online === lost;
  lost = !online;
  drawConnection();
  if (!isNews || currentPage()?.worksOffline) return;
  if (!session.ban) announce({ kind: "warning", text: t(online ? "online-again" : "offline") });
  if (lost) playSound("warning");
}

async function labelsLoaded() {
  for (;;) {
    try {
      return await loadLabels(prefs.lang, prefs.wording);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

const address = new URL(location.href);
const asked = address.searchParams.get("lang")?.toLowerCase().split(/[-_]/)[0] ?? "";
if (LANGUAGES.includes(asked)) {
  remember({ lang: asked });
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
const [club, match] = ["club", "match"].map((name) => address.searchParams.get(name));
if (club) history.replaceState(null, "", pageAddress({ type: "get-club-door", link: club }));
if (match) history.replaceState(null, "", pageAddress({ type: "get-match", match }));
skipReadingAloud();
addRoute("/home", homePage);
addRoute("/door", doorPage);
addRoute("/table", tablePage);
addRoute("/missing", missingPage);
addRoute(
  "/house",
  lazily(async () => (await import("./house/page.js")).housePage),
);
addRoute(
  "score",
  lazily(async () => (await import("./score/page.js")).scorePage, { worksOffline: true }),
);
addRoute("page", communityPage);
addRoute("choose", choosePage);
addRoute("rules", rulesPage);
addRoute("contracts", contractsPage);
addCoachRoutes();
labelsLoaded().then(() => {
  session.updated.on(onUpdate);
  session.left.on(onLeft);
  session.online.on(onConnection);
  recorded.on(showCaption);
  navigated.on(drawHeader);
  navigated.on(drawConnection);
  addEventListener("keydown", (event) =>
    dispatch(event, [...(currentPage()?.commands ?? []), helpCommand, acceptCommand]),
  );
  ignoreDoubleClicks();
  watchForAttention();
  listenForNews();
  followAccount();
  connection.start();
  route();
  prepareForNoNetwork();
});
