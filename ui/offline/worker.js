// The site's service worker. It is a classic script, since Firefox before 147 takes no module.
//
// A page comes from the host whenever the host answers, and names its assets by their hashes, so versions cannot mix.
// Each version has a cache, which gets its pages last. So a page that is kept has all its assets kept too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** Other sites may share this origin, and so its caches and locks. */
const PREFIX = `spanfit ${ROOT} `;
const CURRENT = PREFIX + SITE.version;
/** A lecture hall's network may neither answer nor fail. */
const PATIENCE_MS = 3000;

/** The assets that a page is downloading, until they are kept. @type {Map<string, Promise<unknown>>} */
const arriving = new Map();
/** One page's wish to have the site kept is carried out after another's. */
let lastKeeping = Promise.resolve();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = new URL(url).pathname.slice(new URL(ROOT).pathname.length);
  if (path.startsWith("assets/")) return event.respondWith(serveAsset(event, path));
  const page = SITE.pages.find((folder) => [folder, `${folder}index.html`, folder.slice(0, -1)].includes(path));
  if (mode === "navigate" && page !== undefined) event.respondWith(servePage(event.request, path, page));
});

worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  lastKeeping = lastKeeping
    .then(() => keepSite(event.data))
    .then(
      () => port.postMessage(true),
      () => port.postMessage(false), // The next visit goes on from here.
    );
  event.waitUntil(lastKeeping);
});

/** @param {Request} request @param {string} path @param {string} page */
async function servePage(request, path, page) {
  const fresh = fetch(request, { cache: "no-cache" });
  const answered = fresh.then(
    (response) => response.status < 500,
    () => false,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (await Promise.race([answered, late])) return fresh;
  const kept = await findKept(page);
  if (!kept) return fresh;
  // A page's addresses are relative to its folder, so we add a missing slash as the host would.
  return page === `${path}/` ? Response.redirect(ROOT + page + new URL(request.url).search) : kept;
}

/** @param {FetchEvent} event @param {string} path */
async function serveAsset(event, path) {
  const kept = await findKept(path);
  if (kept) return kept;
  const fresh = fetch(event.request);
  if (path in SITE.assets) {
    // The page reads its own copy as it comes, so that it can show progress.
    const keeping = fresh.then((response) => keepAsset(path, response.clone())).catch(() => {});
    arriving.set(path, keeping);
    event.waitUntil(keeping.then(() => arriving.delete(path)));
  }
  return fresh;
}

/** From the newest version that has it. @param {string} path */
async function findKept(path) {
  for (const cacheName of (await ourCaches().catch(() => [])).reverse()) {
    const kept = await caches.match(ROOT + path, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {{wantsLazy: boolean, index: string}} wish  Some hosts know a page only by its file's name, `index`. */
async function keepSite({ wantsLazy, index }) {
  const cache = await caches.open(CURRENT);
  /** @param {string} path */
  const isKept = async (path) => Boolean(await cache.match(ROOT + path, { ignoreVary: true }));
  for (const path of Object.keys(SITE.assets)) {
    await arriving.get(path);
    if (await isKept(path)) continue;
    const unchanged = await findKept(path);
    if (unchanged) await cache.put(ROOT + path, unchanged);
    else if (wantsLazy || !SITE.lazy.includes(path)) await download(path, (response) => keepAsset(path, response));
  }
  for (const page of SITE.pages) {
    if (!(await isKept(page))) await download(page + index, (response) => keepPage(page, response));
  }
  await removeUnusedVersions();
}

/** The browser's own cache has what the page fetched before we started. But it may be stale, or an error.
 * @param {string} path @param {(response: Response) => Promise<void>} keep */
function download(path, keep) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => keep(await fetch(ROOT + path, { cache }));
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** @param {string} path @param {Response} response */
async function keepAsset(path, response) {
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== SITE.assets[path]) throw new Error(`${path} did not arrive whole`);
  await put(path, content, response.headers);
}

/** @param {string} path @param {Response} response */
async function keepPage(path, response) {
  const content = await response.text();
  if (!content.includes(SITE.version)) throw new Error(`${path} is cut off, or of another version`);
  await put(path, content, response.headers);
}

/** @param {string} path @param {BodyInit} content @param {Headers} headers */
async function put(path, content, headers) {
  const cache = await caches.open(CURRENT);
  await cache.put(ROOT + path, new Response(content, { headers }));
}

/** Each open page holds a lock with the name of its version's cache. */
async function removeUnusedVersions() {
  const { held = [] } = await navigator.locks.query();
  const used = [CURRENT, ...held.map((lock) => lock.name)];
  for (const name of await ourCaches()) {
    if (!used.includes(name)) await caches.delete(name);
  }
}
