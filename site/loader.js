// Runs in the page's head. It loads the wasm, and says why when the app cannot start or has
// crashed. The build joins it and the modules that it imports into one script.
/* global BUILD */
import { attendEarly, replayEarly, stepAside } from "./early.js";
import { language, link, openDirectory, parsed, root, say, stored } from "./visit.js";

const SLOW_MILLISECONDS = 10_000;
const started = new Promise((done) => addEventListener("kankyu-started", done));

/** The second part of the wasm, if its download began before the app asked for it. */
let arrivingFeatures = /** @type {Promise<ArrayBuffer> | null} */ (null);

async function downloadFeatures() {
  const [file, integrity] = BUILD.features;
  // The browser's own cache may hold a broken copy.
  const response = await fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
  return response.arrayBuffer();
}

/** The app's script calls this, and again after a failure. */
export function fetchFeatures() {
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
addEventListener("kankyu-starting", stepAside);
start();
