// Runs in the page's head. It applies what would otherwise flash, loads the wasm, and speaks for the app
// when that cannot start or has crashed. early.js follows it in the same script.
/* global BUILD, attendEarly, stepAside, replayEarly */
/* exported start, fetchFeatures */
const SLOW_MILLISECONDS = 10_000;
const root = document.documentElement;
const link = new URLSearchParams(location.hash.slice(1));
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const started = new Promise((done) => addEventListener("kankyu-started", done));

let stored = new URLSearchParams();
try {
  stored = new URLSearchParams(localStorage.getItem("kankyu") ?? "");
} catch {
  // The app says so if the user then tries to store something.
}
for (const key of ["theme", "primer"]) {
  if (stored.has(key)) root.dataset[key] = String(stored.get(key));
}
root.dataset.script = "loading";

/** The tag of the language that the app will use, by the rule of `UiLanguage::nearest`. */
function language() {
  const offered = Object.keys(BUILD.messages);
  const primary = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const nearest = (/** @type {string} */ tag) =>
    offered.find((own) => own.toLowerCase() === tag.toLowerCase()) ??
    offered.find((own) => primary(own) === primary(tag));
  return [link.get("ui") ?? "", stored.get("ui") ?? "", ...navigator.languages].map(nearest).find(Boolean) ?? "en";
}

/**
 * The links to the static pages are in view only while the app cannot show code itself.
 * @param {boolean} isOpen
 */
function openDirectory(isOpen) {
  document.querySelector("#directory details")?.toggleAttribute("open", isOpen);
}

/**
 * Shows one of the loader's messages, in the language that the app would use.
 * @param {string} name
 * @param {{ alert?: boolean, address?: string }} options `address` is where the work can be reopened.
 */
async function say(name, { alert = false, address } = {}) {
  await parsed;
  if (root.dataset.script === "failed" || (root.dataset.script === "running" && !alert)) return;
  const messages = BUILD.messages[language()];
  const banner = /** @type {HTMLElement} */ (document.getElementById("loader"));
  const [text, reopen] = /** @type {HTMLElement[]} */ ([...banner.children]);
  if (alert) {
    root.dataset.script = "failed";
    openDirectory(true);
  }
  text.setAttribute("role", alert ? "alert" : "status");
  text.textContent = messages[name];
  Object.assign(reopen, { textContent: messages.reopen, href: address ?? "", hidden: !address });
  // A link to the address that is already open would only scroll.
  if (address === location.href) reopen.addEventListener("click", () => location.reload());
  banner.hidden = false;
}

/** The second part of the wasm, if its download began before the app asked for it. */
let arrivingFeatures = /** @type {Promise<ArrayBuffer> | null} */ (null);

async function downloadFeatures() {
  const [file, integrity] = BUILD.features;
  // The browser's own cache may hold a broken copy.
  const response = await fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
  return response.arrayBuffer();
}

/** The app's script calls this, and again after a failure. */
function fetchFeatures() {
  const bytes = arrivingFeatures ?? downloadFeatures();
  arrivingFeatures = null;
  return bytes;
}

/** Whether the link, or a stored setting, opens on something that the first part does not have. */
function needsFeatures() {
  const isOther = (/** @type {string} */ key, /** @type {string} */ usual) => (link.get(key) ?? usual) !== usual;
  return (
    isOther("view", "curves") ||
    isOther("as", "function") ||
    isOther("panel", "tune") ||
    ["recipe", "motion", "q"].some((key) => link.has(key)) ||
    stored.has("as")
  );
}

/**
 * Whether the script and the wasm both match their digests.
 * @param {RequestCache} cache
 */
async function isIntact(cache) {
  const checks = Object.entries(BUILD.digests).map(([file, integrity]) => fetch(file, { integrity, cache }));
  return (await Promise.allSettled(checks)).every(({ status }) => status === "fulfilled");
}

/**
 * Runs the app. If that fails, it gives the cause, as the name of a message.
 * @param {string} address Of its script.
 */
async function run(address) {
  let wasBlocked = false;
  addEventListener("securitypolicyviolation", () => (wasBlocked = true));
  // With a digest to check, the wasm could not be compiled while it arrives.
  const [script, wasm] = [import(address), fetch(BUILD.wasm)];
  const copy = wasm.then((response) => response.clone());
  try {
    const [app] = await Promise.all([script, copy, parsed]);
    await app.default({ module_or_path: wasm });
    return null;
  } catch (error) {
    console.warn(error);
  }
  // A violation is reported a moment after the error that it causes.
  await new Promise((later) => setTimeout(later, 50));
  if (location.protocol === "file:") return "file";
  if (wasBlocked) return "policy";
  if (!/(\/|\.html)$/.test(location.pathname)) return "slash";
  const bytes = await Promise.all([copy, script])
    .then(([response]) => response.arrayBuffer())
    .catch(() => null);
  return bytes?.byteLength === BUILD.wasmBytes && (await isIntact("force-cache")) ? "browser" : "download";
}

/** Drops every stored copy of the program, and tells whether the host now gives a whole one. */
async function replaceProgram() {
  try {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      await Promise.all(Object.keys(BUILD.digests).map((file) => cache.delete(file, { ignoreVary: true })));
    }
  } catch {
    // Where there is no worker, only the browser's own cache has a copy.
  }
  return isIntact("reload");
}

async function start() {
  attendEarly();
  if (BUILD.features.length && needsFeatures()) (arrivingFeatures = downloadFeatures()).catch(console.warn);
  const slow = setTimeout(say, SLOW_MILLISECONDS, "slow");
  let fault = await run(`./${BUILD.js}`);
  // A page remembers a failed import by its address, of which the fragment is a part.
  if (fault === "download" && (await replaceProgram())) fault = await run(`./${BUILD.js}#again`);
  clearTimeout(slow);
  if (fault) {
    // The page itself may be cut short, or name files that are gone, so the browser must not reuse it.
    await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(SLOW_MILLISECONDS) })
      .then((page) => page.blob())
      .catch(console.warn);
    return say(fault, {
      alert: true,
      address: fault === "slash" ? `${location.pathname}/${location.search}${location.hash}` : undefined,
    });
  }
  await started;
  replayEarly();
  root.dataset.script = "running";
  document.getElementById("blocked")?.remove();
  const banner = /** @type {HTMLElement} */ (document.getElementById("loader"));
  banner.hidden = true;
  banner.firstElementChild?.removeAttribute("role");
  keepOffline();
}

async function keepOffline() {
  try {
    if (BUILD.offline) await navigator.serviceWorker.register(`worker.js?language=${language()}`);
  } catch (error) {
    // On plain http and in a sandboxed frame there are no service workers, and the page needs its network.
    console.warn(error);
  }
}

addEventListener("kankyu-crashed", () => say("crashed", { alert: true, address: location.href }));
parsed.then(() => openDirectory(false));
addEventListener("kankyu-starting", () => stepAside());
