// Keeps a whole version of the site for playing offline.
//
// The site's builder puts `VERSION` and `FILES` in front of this. Every file but the page and
// its manifest is in a folder named for the version, so files of two versions are never mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the site may share the host. */
const CACHE_PREFIX = `connect4 ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;
/** A tab that is still open needs the version before this one. */
const VERSIONS_KEPT = 2;

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event));
});

/** @returns {Promise<void>} */
async function install() {
  let page = await fetch("./", { cache: "no-cache" });
  if (!page.ok) {
    // Some hosts give out the page only by its name, and others only without it.
    page = await fetch("index.html", { cache: "no-cache" });
  }
  // A host that is halfway through an upload, or has a cache in front, gives another page.
  if (!(await page.clone().text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES);
    await cache.put("./", page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  for (const name of others.reverse().slice(VERSIONS_KEPT - 1)) {
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, "") === worker.registration.scope;
  const cache = await caches.open(CACHE);
  const cached = (await cache.match(isPage ? "./" : request)) ?? (await caches.match(request));
  if (cached) {
    return cached;
  }
  const response = await fetch(request);
  // A piece of the book is kept once a game has needed it.
  if (response.ok && pathname.includes(`/${VERSION}/`)) {
    event.waitUntil(cache.put(request, response.clone()));
  }
  return response;
}
