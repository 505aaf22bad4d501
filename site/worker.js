// Keeps one whole build for use offline. Online, a new deployment loads as soon as its page and its
// program have both arrived; its worker then replaces the kept build. Until then the kept build runs.
// Of the languages it keeps those that are used, and it leaves the static pages to the network.
/* global BUILD */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `kankyu ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
// How long a slow network is waited for, in milliseconds: by a page, and by an installation.
const PATIENCE = 2000;
const INSTALL_PATIENCE = 120_000;

/**
 * Puts the program that a page needs into this build's cache. It fails unless all of it arrives.
 * @param {Response} page
 */
async function keepProgram(page) {
  const { js, wasm, wasmBytes } = /** @type {typeof BUILD} */ (JSON.parse(/const BUILD = (.*);\n/.exec(await page.clone().text())?.[1] ?? ""));
  const cache = await caches.open(CACHE);
  if (await cache.match(wasm)) return wasm;
  const signal = AbortSignal.timeout(INSTALL_PATIENCE);
  const response = await fetch(wasm, { signal });
  if ((await response.clone().arrayBuffer()).byteLength !== wasmBytes) {
    // The browser's own cache must not go on giving the broken copy.
    await fetch(wasm, { signal, cache: "reload" });
    throw new Error("The program is cut off.");
  }
  await cache.add(new Request(js, { signal }));
  await cache.put(wasm, response);
  return wasm;
}

async function keep() {
  const signal = AbortSignal.timeout(INSTALL_PATIENCE);
  const page = await fetch("./", { cache: "no-cache", signal });
  if ((await keepProgram(page)) !== BUILD.wasm) throw new Error("The page is from another build.");
  const cache = await caches.open(CACHE);
  // The page fetched its language before there was a worker, and names it in the worker's address.
  const language = `locales/${new URL(worker.location.href).searchParams.get("language")}.ftl`;
  const files = [...BUILD.files.filter((file) => !isProgram(file)), ...BUILD.languages.filter((file) => file === language)];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache", signal })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function dropOthers() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The program's files have their hashes in their names, so a kept one is never stale.
 * @param {string} address
 */
function isProgram(address) {
  return /\.(js|wasm)$/.test(address);
}

/** @param {Request} request */
async function fresh(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  if (request.mode === "navigate") await keepProgram(response);
  return response;
}

/**
 * Fetches what is not kept. A language is kept from then on.
 * @param {Request} request
 */
async function fetchAnew(request) {
  const response = await fetch(request);
  const isLanguage = BUILD.languages.some((file) => request.url === worker.registration.scope + file);
  // A full cache must not cost the page its language.
  if (isLanguage && response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(console.warn);
  return response;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const kept = await caches.match(request.url.replace(/index\.html([?#].*)?$/, ""), { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fetchAnew(request);
  if (isProgram(request.url)) return kept;
  const newest = fresh(request).catch(() => kept);
  // A download that is too slow for this visit goes on, for the next.
  event.waitUntil(newest);
  /** @type {Promise<Response>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE, kept));
  return Promise.race([newest, late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
