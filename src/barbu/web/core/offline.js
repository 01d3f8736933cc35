// Gets this browser ready to keep score with no network, and sends on the sheets that it holds.

import { fetchData } from "./labels.js";
import { prefs, prefsChanged } from "./prefs.js";
import { storedSheetIds } from "./sheet-keys.js";

/** After the first screen has had the network to itself. */
const SETTLED_MS = 2000;

let held = "";

/** The worker keeps what passes through it, and the page's first load came before it. */
async function holdWords() {
  const wanted = JSON.stringify([prefs.lang, prefs.wording, prefs.houses, prefs.choice.game]);
  if (wanted === held || !navigator.serviceWorker.controller) return;
  held = wanted;
  try {
    await Promise.all([fetchData("labels", { wording: prefs.wording }), fetchData("plans")]);
    await (await import("../score/plans.js")).holdPlans();
    document.documentElement.dataset.offline = "ready";
  } catch {
    held = "";
  }
}

/** Browsers allow a service worker only over HTTPS and on localhost. */
function installWorker() {
  // The page's policy takes a script's address only from a trusted type.
  const createScriptURL = () => "/_/worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", { createScriptURL }) ?? {
    createScriptURL,
  };
  navigator.serviceWorker.addEventListener("controllerchange", holdWords);
  navigator.serviceWorker.register(policy.createScriptURL(""), { scope: "/" }).then(holdWords, () => {});
  prefsChanged.on(holdWords);
}

export function prepareForNoNetwork() {
  if (storedSheetIds().length) import("../score/sync.js").catch(() => {});
  if (navigator.serviceWorker) setTimeout(installWorker, location.hash.startsWith("#score") ? 0 : SETTLED_MS);
}
