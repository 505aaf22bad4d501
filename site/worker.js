// Keeps one whole build for use offline, and no file of it that does not match its digest. Online, a
// new deployment loads as soon as all of it has arrived; its worker then replaces the kept build.
// Until then the kept build runs. Of the languages it keeps those that are used, and it leaves the
// static pages to the network.
/* global BUILD */
/** @typedef {Pick<typeof BUILD, "version" | "digests">} Build */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `kankyu ${scope} `;
const PAGE = "./";
// How long a slow network is waited for, in milliseconds: by a page, and by a download.
const PATIENCE = 2000;
const DOWNLOAD_PATIENCE = 120_000;

/** The pages that were given a newer build than this worker's own, by their client ids. */
const newerBuilds = /** @type {Map<string, Build>} */ (new Map());

/**
 * Fetches a file into its build's cache. It fails unless the file matches its digest.
 * @param {Build} build
 * @param {string} file
 * @param {RequestCache} mode
 */
async function download(build, file, mode) {
  const options = { integrity: build.digests[file], signal: AbortSignal.timeout(DOWNLOAD_PATIENCE) };
  // The browser's own cache may hold a stale or broken copy.
  const response = await fetch(file, { ...options, cache: mode }).catch(() =>
    fetch(file, { ...options, cache: "reload" }),
  );
  await (await caches.open(PREFIX + build.version)).put(file, response.clone());
  return response;
}

/**
 * @param {Build} build
 * @param {string} file
 */
function kept(build, file) {
  return caches.match(file, { cacheName: PREFIX + build.version, ignoreVary: true });
}

/**
 * A file of a build, which is kept from then on.
 * @param {Build} build
 * @param {string} file
 * @param {RequestCache} mode
 */
async function obtain(build, file, mode = "default") {
  return (await kept(build, file)) ?? download(build, file, mode);
}

/**
 * Whether a build needs this file to replace another. A language is needed once it has been used.
 * @param {string} file
 */
async function isNeeded(file) {
  // The page fetched its language before there was a worker, and names it in the worker's address.
  const first = `locales/${new URL(worker.location.href).searchParams.get("language")}.ftl`;
  return !file.startsWith("locales/") || file === first || Boolean(await caches.match(file, { ignoreVary: true }));
}

/**
 * Fills a build's cache, and gives its page. It fails unless the host has all of that build.
 * @param {Build} build
 */
async function keep(build) {
  // The page is always asked for, as it tells which build the host has, and its headers may change.
  const page = await download(build, PAGE, "no-cache");
  await Promise.all(Object.keys(build.digests).map(async (file) => (await isNeeded(file)) && obtain(build, file)));
  return page;
}

/** The build that the host has now, from the first line of its worker. */
async function published() {
  const response = await fetch(worker.location.href, {
    cache: "no-cache",
    signal: AbortSignal.timeout(DOWNLOAD_PATIENCE),
  });
  return /** @type {Build} */ (JSON.parse(/^const BUILD = (.*);\n/.exec(await response.text())?.[1] ?? ""));
}

/** The host's page and its build, once all of that build is kept. */
async function newest() {
  try {
    return { build: BUILD, page: await keep(BUILD) };
  } catch {
    const build = await published();
    return { build, page: await keep(build) };
  }
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const arriving = newest().catch(() => null);
  // A download that is too slow for this visit goes on, for the next.
  event.waitUntil(arriving);
  const fallback = await kept(BUILD, PAGE);
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE, null));
  const arrived = await Promise.race([arriving, late]);
  if (!arrived) return fallback ?? fetch(event.request);
  if (arrived.build !== BUILD) newerBuilds.set(event.resultingClientId, arrived.build);
  return arrived.page;
}

/** @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const file = address.slice(scope.length).replace(/^(index\.html)?$/, PAGE);
  const build = newerBuilds.get(event.clientId) ?? BUILD;
  if (!address.startsWith(scope) || !Object.hasOwn(build.digests, file)) return;
  if (file === PAGE && request.mode === "navigate") return event.respondWith(openPage(event));
  // What cannot be verified, or does not fit in the cache, is passed on and not kept.
  event.respondWith(obtain(build, file, request.cache).catch(() => fetch(request)));
}

async function dropOthers() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.version);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// In this order, a copy of this script that was cut short cannot drop a build without keeping its own.
worker.addEventListener("install", (event) => event.waitUntil(keep(BUILD).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", answer);
