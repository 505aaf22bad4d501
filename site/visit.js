// What the link and the stored settings ask for, applied before anything would flash, and the
// banner that speaks for the app in the visit's language.
/* global BUILD */
export const root = document.documentElement;
export const link = new URLSearchParams(location.hash.slice(1));
export const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

export let stored = new URLSearchParams();
try {
  stored = new URLSearchParams(localStorage.getItem("kankyu") ?? "");
} catch {
  // The app says so if the user then tries to store something.
}
if (stored.has("theme")) root.dataset.theme = String(stored.get("theme"));
root.dataset.script = "loading";

/** The tag of the language that the app will use, by the rule of `UiLanguage::nearest`. */
export function language() {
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
export function openDirectory(isOpen) {
  document.querySelector("#directory details")?.toggleAttribute("open", isOpen);
}

/**
 * Shows one of the loader's messages, in the language that the app would use.
 * @param {string} name
 * @param {{ alert?: boolean, address?: string }} options `address` is where the work can be reopened.
 */
export async function say(name, { alert = false, address } = {}) {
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
