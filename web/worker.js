// The site's service worker: it holds one whole version, and serves that with or without a network.

/** @type {{ version: string, app: string, rest: string, files: string[] }} */
const SITE = JSON.parse("@site@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of Ugoki, and other sites, may share this origin's caches.
const PREFIX = `ugoki ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** @param {string} name */
async function download(name) {
  // The wasm's names change with its contents, and the page has only just fetched it.
  const response = await fetch(name, { cache: [SITE.app, SITE.rest].includes(name) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const body = await response.blob();
  if (name === "index.html" && !(await body.text()).includes(SITE.app)) throw new Error("a stale index.html");
  // A new response, as one that was redirected may not be used for a page.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * A worker may not answer for its own folder's address without the last slash. Asking for that
 * address leaves the host's permanent redirect in the browser's cache, where it is found offline.
 */
function rememberRedirect() {
  return fetch(worker.registration.scope.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

/** If any file fails, the version in use stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map(async (name) => cache.put(name, await download(name))));
  await rememberRedirect();
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  const held = await caches.match(origin + pathname.replace(/\/$/, "/index.html"), { cacheName: CACHE });
  if (held) return held;
  // A host redirects a folder's address that lacks its last slash, and offline there is no host.
  const isFolder = await caches.match(`${origin}${pathname}/index.html`, { cacheName: CACHE });
  return isFolder ? Response.redirect(`${origin}${pathname}/${search}`) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
