// Every test gets the release build under a sub-path, and fails on a page error or on a request
// to another origin.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const site = await serve(() => "dist");
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(new URL(site).origin) || faults.push(request.url()));
    await use(new App(page, site));
    expect(faults.slice(0, 1)).toEqual([]);
  },
});

class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.cards = page.getByTestId("card");
    this.snippet = page.getByTestId("snippet");
    this.search = page.getByTestId("search");
    this.alert = page.getByRole("alert");
    this.status = page.getByRole("status");
    this.remark = page.locator("[data-testid=remark].shown");
    this.overshoot = this.field("Overshoot constant");
  }

  /** `link` is an object, or a list of pairs. */
  async open(link = {}) {
    await this.page.goto(`${this.site}#${new URLSearchParams(link)}`);
    await this.page.waitForSelector("html[data-ready][data-complete]:not([data-busy])");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("html[data-ready][data-complete]:not([data-busy])");
  }

  card(curve) {
    return this.page.locator(`[data-testid=card][data-curve="${curve}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  menu(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  slider(name) {
    return this.page.getByRole("slider", { name, exact: true });
  }

  /** Opens one of the inspector's folds, if the view has it. */
  async unfold(name = "More controls and figures") {
    const fold = this.page.getByRole("button", { name, exact: true, expanded: false });
    if (await fold.count()) await fold.click();
  }

  /** Types the constant of a Back curve, which is among the folded controls. */
  async typeOvershoot(text) {
    await this.unfold();
    await this.type(this.overshoot, text);
  }

  /** Types a curve into the picker of a lane or a track. */
  async choose(row, text) {
    const button = row.getByTestId("picker");
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
    await this.type(row.getByRole("searchbox"), text);
  }

  /** Pastes text as the clipboard does, with its line breaks. */
  async paste(field, text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field.press("Control+a");
    await field.press("Control+v");
  }

  /** Picks a language or a theme, which are behind one button. */
  async set(name, value) {
    await this.page.locator("[popovertarget=settings]").click();
    await this.menu(name).selectOption(value);
    await this.page.keyboard.press("Escape");
  }

  /** Presses on a slider at `from` and drags it to each of `stops`, as shares of its length. */
  async drag(slider, from, ...stops) {
    const box = await slider.boundingBox();
    const to = (share) => this.page.mouse.move(box.x + box.width * share, box.y + box.height / 2, { steps: 3 });
    await to(from);
    await this.page.mouse.down();
    for (const share of stops) await to(share);
  }

  /** Loads the page afresh, as after a restart of the browser. */
  async restart(link) {
    await this.page.goto("about:blank");
    await this.open(link);
  }

  /** Steps through the page's own history. Playwright's `goBack` may return early, when the page rewrites its address. */
  go(steps) {
    return this.page.evaluate(
      (steps) =>
        new Promise((arrived) => {
          addEventListener("popstate", () => arrived(), { once: true });
          history.go(steps);
        }),
      steps,
    );
  }

  /** Clicks Copy, and waits for it to say "Copied", which it does only for a moment. */
  async copy() {
    const button = this.page.getByTestId("copy");
    const labels = await button.evaluateHandle((button) => {
      const labels = [];
      const observer = new MutationObserver(() => labels.push(button.textContent));
      observer.observe(button, { subtree: true, childList: true, characterData: true });
      return labels;
    });
    await button.click();
    await expect.poll(() => labels.jsonValue()).toContain("Copied");
  }

  async type(field, text) {
    await field.fill(text);
    await field.press("Enter");
  }

  /** Asserts on the values that a key has in the address bar. */
  link(key) {
    return expect.poll(() => new URLSearchParams(new URL(this.page.url()).hash.slice(1)).getAll(key));
  }

  curves() {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.dataset.curve));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}

function findBird(element) {
  const box = element.getBoundingClientRect();
  const pen = new OffscreenCanvas(box.width, box.height).getContext("2d");
  for (const canvas of document.querySelectorAll("canvas")) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (canvas.width && canvas.height) pen.drawImage(canvas, left - box.left, top - box.top, width, height);
  }
  const { data, width, height } = pen.getImageData(0, 0, box.width, box.height);
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const orange = Math.abs(data[at] - 245) < 9 && Math.abs(data[at + 1] - 166) < 9 && data[at + 3] > 150;
    if (orange) [x, y, count] = [x + ((at / 4) % width), y + Math.floor(at / 4 / width), count + 1];
  }
  return { x: x / count / width, y: y / count / height };
}

/** The middle of the orange beaks and feet that are painted over an element, as shares of its size. */
export function birdOn(locator) {
  return locator.evaluate(findBird);
}

/** Waits for a bird on an element. A canvas is first painted once the browser has measured it. */
export const painted = (locator) => expect.poll(async () => (await birdOn(locator)).x).toBeGreaterThan(0);

export const chainLink = (...segments) => [["view", "chain"], ...segments.map((segment) => ["seg", segment])];
export const compareLink = (...curves) => [["view", "compare"], ...curves.map((curve) => ["curve", curve])];
