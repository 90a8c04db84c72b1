// Keeps the files that a reader has used, so that they work with no signal. The build puts this script
// at the site's root and fills in `BUILD`. Each build of the site has a cache of its own, and no
// file enters it without proof that it belongs to that build.

/** @type {{hash: string, files: Record<string, {size: number, sha256: string}>}} */
const BUILD = { hash: "", files: {} };

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = scope.registration.scope;
const CACHES = `fableboard ${ROOT} `;
const CACHE = CACHES + BUILD.hash;
const FILES = new Map(Object.entries(BUILD.files));
/** An entry that marks a cache as holding the whole site. */
const WHOLE = `${ROOT}.whole`;
/**
 * With a tab's id, an empty entry that says that its page came from the cache, and so its other files must.
 * A variable would be lost whenever the browser stops this worker.
 */
const TAB_OFFLINE = `${ROOT}.tab-offline-`;
/** In the address of a file that never changes. */
const CONTENT_HASH = /-[0-9a-f]{16}(?=\/|\.zip$)/;
const SLOW_NETWORK_MS = 4000;
const PARALLEL_DOWNLOADS = 6;

/** @type {Promise<Cache> | undefined} */
let opened;
/** Opened once, or a worker that is being replaced would bring back the cache that the next has deleted. */
const ownCache = () => (opened ??= caches.open(CACHE));

/** @param {string} url */
function pathOf(url) {
  const path = url.split(/[?#]/)[0].slice(ROOT.length);
  return path.replace(/(^|\/)index\.html$/, "$1");
}

/** @param {string} path @param {Response} response */
async function belongs(path, response) {
  if (response.status !== 200 || response.redirected) return false;
  if (CONTENT_HASH.test(path)) return true;
  // Some hosts add to a page, so it is known by its stamp and not by its hash.
  if (/(^|\/|\.html)$/.test(path)) return (await response.clone().text()).includes(BUILD.hash);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hex = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(FILES.get(path)?.sha256 ?? "none");
}

/** @param {Cache} cache @param {string} path */
async function keepOne(cache, path) {
  const url = ROOT + path;
  if (await cache.match(url)) return;
  const sources = [
    () => caches.match(url),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await belongs(path, response))) return cache.put(url, response);
  }
  throw new Error(`${path} is not from this build.`);
}

/** @param {Iterable<string>} paths */
async function keep(paths) {
  const wanted = new Set([...paths].filter((path) => FILES.has(path)));
  // Once a game has been played, keep the scripts that it may yet ask for.
  if ([...wanted].some((path) => path.endsWith("/runtime.json"))) {
    for (const path of FILES.keys()) if (/^assets\/widgets-.*\.js$/.test(path)) wanted.add(path);
  }
  const cache = await ownCache();
  const waiting = [...wanted];
  /** @type {unknown[]} */
  const failures = [];
  const work = async () => {
    for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
      await keepOne(cache, path).catch((error) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  if (failures.length) throw failures[0];
}

/** @param {string} name */
async function keptIn(name) {
  const cache = await (name === CACHE ? ownCache() : caches.open(name));
  return (await cache.keys()).map(({ url }) => pathOf(url));
}

async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
}

/** Fetch this build's version of all that was kept. Until that succeeds, the earlier build stays. */
async function carryOver() {
  const earlier = (await Promise.all((await earlierCaches()).map(keptIn))).flat();
  const names = new Set(earlier.map((path) => path.replace(CONTENT_HASH, "")));
  const whole = names.has(pathOf(WHOLE));
  await keep([...FILES.keys()].filter((path) => whole || names.has(path.replace(CONTENT_HASH, ""))));
  await missingFiles();
}

/** The files not yet kept, with their sizes. If there are none, it marks the cache as whole. */
async function missingFiles() {
  const kept = new Set(await keptIn(CACHE));
  const missing = [...FILES].filter(([path]) => !kept.has(path));
  if (!missing.length) await (await ownCache()).put(WHOLE, new Response());
  return missing.map(([path, { size }]) => [ROOT + path, size]);
}

// While a page waits, storage that is full or blocked must not fail its request.
/** @param {string} url */
const lookUp = (url) => caches.match(url, { cacheName: CACHE }).catch(() => undefined);
/** @param {string} url @param {Response} response */
const store = (url, response) =>
  ownCache()
    .then((cache) => cache.put(url, response))
    .catch(() => {});

/** @param {FetchEvent} event */
async function respond(event) {
  const { request, clientId, resultingClientId } = event;
  const path = pathOf(request.url);
  const navigating = request.mode === "navigate";
  // A server would add a page's last slash, but there may be no signal.
  if (navigating && FILES.has(`${path}/`))
    return Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`);
  const kept = await lookUp(ROOT + path);
  if (CONTENT_HASH.test(path)) return kept ?? fetchAndKeep(event, path);
  if (kept && !navigating && (await lookUp(TAB_OFFLINE + clientId))) return kept;

  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return navigating ? fresh.catch(notSaved) : fresh;
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, null));
  const response = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (response && response.status < 500) return response;
  if (navigating) await store(TAB_OFFLINE + resultingClientId, new Response());
  return kept;
}

/** Keep a file as it passes, so that a large one is downloaded only once.
 * @param {FetchEvent} event @param {string} path */
async function fetchAndKeep(event, path) {
  const response = await fetch(event.request);
  if (FILES.has(path) && (await belongs(path, response)))
    event.waitUntil(store(ROOT + path, response.clone()));
  return response;
}

async function notSaved() {
  const pages = (await keptIn(CACHE)).filter((path) => /(^|\/)$/.test(path)).sort();
  const links = pages.map((path) => `<li><a href="${ROOT}${path}">${path || "Home"}</a>`);
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>No signal</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <main style="max-width:32em;margin:3em auto;padding:0 1em;font:1.1rem/1.7 Georgia,serif">
    <h1>No signal</h1><p>This page has not been saved on this device. These have:<ul>${links.join("")}</ul>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

scope.addEventListener("install", (event) => event.waitUntil(carryOver().then(() => scope.skipWaiting())));

scope.addEventListener("activate", (event) => {
  const cleared = earlierCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && (mode === "navigate" || FILES.has(pathOf(url)))) {
    event.respondWith(respond(event));
  }
});

// A page sends the addresses to keep, and hears what is still missing or why they could not be kept.
scope.addEventListener("message", (event) => {
  const urls = /** @type {string[]} */ (event.data).filter((url) => url.startsWith(ROOT));
  const outcome = keep(urls.map(pathOf))
    .then(async () => ({ missing: await missingFiles() }))
    .catch((error) => ({ error: error.name }));
  event.waitUntil(outcome.then((reply) => event.ports[0].postMessage(reply)));
});
