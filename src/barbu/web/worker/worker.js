// The service worker, which lets the page open with no network. The server always comes first, so that an upgrade takes
// effect at once. When the page itself has to come from the cache, so do its files, which are all of one release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A phone may have a signal that carries nothing. */
const PATIENCE_MS = 4000;
const FILES = `files-${RELEASE.digest}`;
const WORDS = "words";

/** The tabs whose page came from the cache. @type {Set<string>} */
const cutOff = new Set();

/** @param {string} name @param {Request | string} request */
const cached = (name, request) => caches.match(request, { cacheName: name, ignoreVary: true });

/** Gives `held` itself if the server does not answer. @param {Request} request @param {Response | undefined} held */
async function fetchOr(request, held) {
  if (!held) return fetch(request);
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), late]);
  return response && response.status < 500 ? response : held;
}

/** @param {FetchEvent} event */
async function page({ request, resultingClientId }) {
  const held = await cached(FILES, "/");
  const response = await fetchOr(request, held);
  if (response === held) cutOff.add(resultingClientId);
  return response;
}

/** @param {FetchEvent} event */
async function file({ request, clientId }) {
  const held = await cached(FILES, request);
  const response = (cutOff.has(clientId) && held) || (await fetchOr(request, held));
  if (response === held) cutOff.add(clientId);
  return response;
}

/** @param {FetchEvent} event */
async function words({ request, clientId }) {
  const held = await cached(WORDS, request);
  const response = (cutOff.has(clientId) && held) || (await fetchOr(request, held));
  if (response !== held && response.ok) await (await caches.open(WORDS)).put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(FILES).then((cache) => cache.addAll(["/", ...RELEASE.files])));
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys()) if (name !== FILES && name !== WORDS) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, cache, url } = event.request;
  const { pathname } = new URL(url);
  // With `no-store`, the page is asking whether the server is back.
  if (method !== "GET" || cache === "no-store") return;
  if (mode === "navigate" && pathname === "/") event.respondWith(page(event));
  else if (pathname.startsWith("/_/static/")) event.respondWith(file(event));
  else if (pathname === "/_/labels" || pathname === "/_/plans") event.respondWith(words(event));
});
