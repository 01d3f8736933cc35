// The tokens by which a server knows this browser. None is ever thrown away: a server that does not know one may be
// running on another database for now.

import { prefs, remember } from "./prefs.js";

const MOST_SENT = 100;
const COOKIE_MS = 3000;

const held = () => [prefs.token, ...prefs.otherTokens].filter(Boolean);

/** The fields of a `hello` that name this browser's player, if it has one. */
export function credentials() {
  const [token, ...others] = held().slice(0, MOST_SENT);
  return { token, other_tokens: others };
}

/** @param {string} token */
export function keepToken(token) {
  remember({ otherTokens: held().filter((other) => other !== token), token });
  syncCookie();
}

/** Renews the server's cookie or, if the browser has erased this page's storage, gets the tokens back from it. */
export async function syncCookie() {
  const body = JSON.stringify(held().slice(0, MOST_SENT));
  const response = await fetch("/_/tokens", { method: "POST", body, signal: AbortSignal.timeout(COOKIE_MS) }).catch(
    () => null,
  );
  const kept = response?.ok ? await response.json().catch(() => null) : null;
  if (kept?.length && !held().length) remember({ token: kept[0], otherTokens: kept.slice(1) });
  return kept !== null || (response !== null && response.status < 500);
}

/** Takes the owner's key out of the address, so that it is not bookmarked or passed on with a link. */
export function takeOwnerKey() {
  const address = new URL(location.href);
  const key = address.searchParams.get("key");
  address.searchParams.delete("key");
  if (key !== null) history.replaceState(null, "", address);
  return key;
}

/** What an account's list of devices calls this one. The first match counts, since browsers also name their rivals. */
export function deviceName() {
  const first = (/** @type {string[]} */ names) => names.find((name) => navigator.userAgent.includes(name));
  const browser = first(["Edg", "Firefox", "Chrome", "Safari"])?.replace("Edg", "Edge");
  return [browser, first(["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"])].filter(Boolean).join(", ");
}
