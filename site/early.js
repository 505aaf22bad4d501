// The first screen until the wasm works. A stock card shows its inspector from a file, in any
// language, and Copy copies. All else that the user does is kept, to be done again by the app.
/* global BUILD */
import { link, parsed, root, say, stored } from "./visit.js";

/** @typedef {{ html: string, motion: string, code: Record<string, string> }} StockInspector */
const COPIED_MILLISECONDS = 1500;
const early = /** @type {(() => void)[]} */ ([]);
const listening = new AbortController();

/** What the user has asked for. `card` is an index in the grid. */
const wanted = { card: -1, lang: link.get("lang") ?? stored.get("lang") ?? "rust", isOpen: false, turn: 0 };
const inspectors = /** @type {Map<number, Promise<StockInspector | null>>} */ (new Map());

/** The app's own elements as the HTML had them, while others stand in. */
let original = /** @type {{ inspector: Element, card: Element } | null} */ (null);
let endConfirmation = () => {};

const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const allCards = () => [...document.querySelectorAll(".card")];

/** Whether the app would give a stock card's code as the files have it. */
let isStock = (() => {
  const isUsual = (/** @type {[string, string]} */ [key, value]) =>
    ["v", "lang", "ui"].includes(key) ||
    `${key}=${value}` === "engine=classic" ||
    (key === "curve" && /^[a-z-]+$/.test(value));
  const isUsualSetting = (/** @type {[string, string]} */ pair) =>
    isUsual(pair) || ["theme", "primer", "panel", "set", "favourite"].includes(pair[0]);
  try {
    if (new URLSearchParams(sessionStorage.getItem("kankyu.work") ?? "").has("card")) return false;
  } catch {
    // Without storage, no card has a tuning.
  }
  return [...link].every(isUsual) && [...stored].every(isUsualSetting);
})();

/**
 * Hides what is not yet as the user has asked for it.
 * @param {"inspector" | "code"} what
 */
function hidePending(what) {
  wanted.turn += 1;
  if (root.dataset.pending !== "inspector") root.dataset.pending = what;
  say("loading");
}

/**
 * Puts another inspector on the page, with the focus on the same control of its code.
 * @param {Element} inspector
 * @param {Element} card
 */
function swap(inspector, card) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll(".inspector .fold, .inspector .code :is(button, select, pre)"),
    ]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  part(".inspector").replaceWith(inspector);
  for (const other of allCards()) other.setAttribute("aria-pressed", String(other === card));
  return () => controls()[focused]?.focus();
}

async function showWanted() {
  if (!isStock || wanted.card < 0) return hidePending("inspector");
  const [turn, index] = [(wanted.turn += 1), wanted.card];
  const fetched = () =>
    fetch(`${BUILD.inspectors}/${index}.json`, { priority: "high" })
      .then((file) => file.json())
      .catch(() => null);
  if (!inspectors.has(index)) {
    inspectors.set(index, fetched());
    root.dataset.pending = "inspector";
  }
  // A card can be tapped before the HTML has been read as far as the inspector.
  const [stock] = await Promise.all([inspectors.get(index), parsed]);
  if (turn !== wanted.turn) return;
  if (!stock?.code[wanted.lang]) return hidePending("inspector");
  const holder = Object.assign(document.createElement("div"), { innerHTML: stock.html });
  const inspector = /** @type {Element} */ (holder.firstElementChild);
  /** @type {Element} */ (inspector.querySelector(".code")).outerHTML = stock.code[wanted.lang];
  for (const styled of holder.querySelectorAll("*")) {
    if (styled instanceof HTMLElement && styled.dataset.style) styled.style.cssText = styled.dataset.style;
  }
  if (wanted.isOpen) inspector.classList.replace("closed", "open");
  for (const control of inspector.querySelectorAll(
    ":is(button, input, select):not(.fold, .stage, .code > .bar:first-child *, [popovertarget])",
  ))
    control.setAttribute("disabled", "");
  inspector.querySelector(`.code option[value="${wanted.lang}"]`)?.setAttribute("selected", "");
  original ??= { inspector: part(".inspector"), card: part(".card[aria-pressed=true]") };
  const refocus = swap(inspector, allCards()[index]);
  // The security policy admits no further style element.
  const motion = new CSSStyleSheet();
  motion.replaceSync(stock.motion);
  document.adoptedStyleSheets = [motion];
  for (const animation of inspector.getAnimations({ subtree: true }))
    animation.startTime = part(".stand-in").getAnimations()[0]?.startTime ?? null;
  delete root.dataset.pending;
  if (root.dataset.script === "loading") part("#loader").hidden = true;
  refocus();
}

/** @param {HTMLElement} button */
async function copy(button) {
  const listing = part("[data-testid=snippet]");
  try {
    await navigator.clipboard.writeText(listing.textContent ?? "");
  } catch {
    // The user can then copy by hand.
    return getSelection()?.selectAllChildren(listing);
  }
  if (listening.signal.aborted) return;
  endConfirmation();
  const label = /** @type {Text} */ (button.firstElementChild?.firstChild);
  const [title, timer] = [label.data, setTimeout(() => endConfirmation(), COPIED_MILLISECONDS)];
  label.data = BUILD.messages.en.copied;
  endConfirmation = () => {
    clearTimeout(timer);
    label.data = title;
  };
}

/** @param {string} lang */
function chooseLanguage(lang) {
  wanted.lang = lang;
  early.push(() => {
    const tab = part(`.code button[value="${lang}"]`);
    if (tab) tab.click();
    else Object.assign(part(".code select"), { value: lang }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  showWanted();
}

/** @param {HTMLButtonElement} button */
function press(button) {
  if (button.matches(".stage")) return;
  if (button.matches("[data-testid=copy]")) return copy(button);
  if (button.matches(".code > .bar:first-child *")) return chooseLanguage(button.value);
  // Copying later would overwrite whatever the clipboard has by then.
  if (button.matches("[data-testid=copy-link]")) return say("loading");
  const isFold = button.matches(".fold");
  early.push(() => (isFold ? part(".inspector .fold") : button).click());
  if (isFold || button.matches(".card")) {
    Object.assign(wanted, isFold ? { isOpen: !wanted.isOpen } : { isOpen: true, card: allCards().indexOf(button) });
    showWanted();
  } else if (button.closest(".inspector") && !button.closest(".transport")) leaveStock();
}

function leaveStock() {
  isStock = false;
  hidePending("code");
}

/** @param {Event} event */
function keep(event) {
  const control =
    event.target instanceof Element &&
    event.target.closest("button:not([popovertarget]), input:not([type=file]), select");
  if (!control) return;
  if (control instanceof HTMLButtonElement) return event.type === "click" && press(control);
  const field = /** @type {HTMLInputElement} */ (control);
  const { value } = field;
  if (event instanceof KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    early.push(() => control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })));
    leaveStock();
  } else if (control.matches(".code > .bar:first-child *")) {
    if (event.type === "change" && /^[a-z-]+$/.test(value)) chooseLanguage(value);
  } else if (event.type !== "click") {
    early.push(() => Object.assign(field, { value }).dispatchEvent(new Event(event.type, { bubbles: true })));
    if (control.closest(".inspector, .toolbar")) leaveStock();
  }
}

/**
 * The search field would drop line breaks, so they become the sign that the app reads as one.
 * @param {ClipboardEvent} event
 */
function keepLines(event) {
  const [field, lines] = [event.target, event.clipboardData?.getData("text").trim().split(/\r?\n/) ?? []];
  if (!(field instanceof HTMLInputElement) || field.type !== "search" || lines.length < 2) return;
  event.preventDefault();
  field.setRangeText(lines.join("↵"), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input"));
}

export function attendEarly() {
  addEventListener("paste", keepLines, { signal: listening.signal });
  for (const type of ["click", "input", "change", "keydown"])
    addEventListener(type, keep, { capture: true, signal: listening.signal });
  if (link.size || !isStock || wanted.lang !== "rust") hidePending("inspector");
  if (!link.has("curve")) wanted.card = BUILD.firstCard;
}

/** Puts back the HTML that the app is about to take over. */
export function stepAside() {
  listening.abort();
  endConfirmation();
  wanted.turn += 1;
  if (!original) return;
  early.push(swap(original.inspector, original.card));
  document.adoptedStyleSheets = [];
}

export function replayEarly() {
  for (const action of early.splice(0)) action();
  delete root.dataset.pending;
}
