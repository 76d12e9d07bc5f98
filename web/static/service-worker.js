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
    await Promise.all(FILES.map(async (path) => keep(cache, path, await fetch(path))));
    await keep(cache, "./", page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * Stores a copy of `response` that suits every later request for `path`. The response itself would
 * not: a browser refuses a page that came by a redirect, and with a `Vary` header a file is found
 * only by a request that has the same headers.
 * @param {Cache} cache
 * @param {string} path
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function keep(cache, path, response) {
  if (!response.ok) {
    throw new Error(`${path}: ${response.status}`);
  }
  const headers = new Headers(response.headers);
  headers.delete("vary");
  await cache.put(path, new Response(await response.arrayBuffer(), { headers }));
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
  // A piece of the book, or the network, is kept once a game has needed it.
  if (response.ok && pathname.includes(`/${VERSION}/`)) {
    event.waitUntil(keep(cache, request.url, response.clone()));
  }
  return response;
}
