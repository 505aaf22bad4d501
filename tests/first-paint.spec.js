// The page before its wasm has arrived, and the moment that it takes over.
import { birdOn, expect, test } from "./fixtures.js";

/** Opens the page with its wasm held back. Returns what lets the wasm through. */
async function openEarly({ page, site }, link = "") {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site + link, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await page.waitForSelector("html[data-ready]");
  };
}

/** Where the middle of a card's CSS bird is, as a share of its picture's width. */
const standInOn = (card) =>
  card.evaluate((element) => {
    const [bird, picture] = [".stand-in svg", ".picture"].map((selector) =>
      element.querySelector(selector).getBoundingClientRect(),
    );
    return (bird.x + bird.width / 2 - picture.x) / picture.width;
  });

const seek = (page, milliseconds) =>
  page.evaluate(
    (time) => document.getAnimations().forEach((animation) => (animation.pause(), (animation.currentTime = time))),
    milliseconds,
  );

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("the sprites move, and the page says why it cannot be tuned", async ({ app, page }) => {
    await page.goto(app.site);
    const bird = async () => (await app.card("quad-in").locator(".stand-in svg").boundingBox()).x;
    const first = await bird();
    await expect.poll(bird, { intervals: [70] }).not.toBe(first);
    await expect(page.getByText("script did not run")).toBeVisible();
  });
});

test("CSS moves each sprite under its true curve", async ({ app, page }) => {
  await openEarly(app);
  for (const [curve, half] of [
    ["quad-in", 0.25],
    ["cubic-out", 0.875],
    ["back-out", 1.0877],
    ["bounce-out", 0.7656],
    ["elastic-out", 1.0156],
  ]) {
    const places = [];
    for (const time of [0, 500, 1200]) places.push(await seek(page, time).then(() => standInOn(app.card(curve))));
    expect((places[1] - places[0]) / (places[2] - places[0]), curve).toBeCloseTo(half, 2);
  }
});

test("CSS brings an offset back to its start", async ({ app, page }) => {
  await openEarly(app);
  const places = [];
  for (const time of [0, 500, 1200]) places.push(await seek(page, time).then(() => standInOn(app.card("arc"))));
  expect([places[1] - places[0] > 0.5, places[2]]).toEqual([true, expect.closeTo(places[0], 3)]);
});

test("the canvases go on from where the CSS had got to", async ({ app, page }) => {
  const release = await openEarly(app, "#duration=3600");
  await seek(page, 1800 + 700);
  const before = await standInOn(app.card("quad-in"));
  await release();
  await expect(app.card("quad-in").locator(".stand-in")).toBeHidden();
  await app.frames(3);
  // The beak, which is what is found, is ahead of the bird's middle.
  expect((await birdOn(app.card("quad-in").locator(".picture"))).x - before).toBeCloseTo(0.04, 1);
});

test("reduced motion gets stills", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openEarly(app);
  expect(
    await page.evaluate(() => [...new Set(document.getAnimations().map((animation) => animation.playState))]),
  ).toEqual(["paused"]);
});

for (const width of [390, 1440]) {
  test(`at ${width} px the app takes over without moving anything`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 900 });
    const release = await openEarly(app);
    const boxes = () =>
      page
        .locator(".card, header *, .toolbar > *, .title, .graph, .code")
        .evaluateAll((all) => all.map((e) => JSON.stringify(e.getBoundingClientRect())));
    const before = await boxes();
    await release();
    expect(await boxes()).toEqual(before);
  });
}

test("typing and focus survive", async ({ app, page }) => {
  const release = await openEarly(app);
  await app.search.pressSequentially("elas");
  await release();
  await expect(app.search).toBeFocused();
  await page.keyboard.type("tic out");
  await expect(app.search).toHaveValue("elastic out");
  await expect.poll(async () => (await app.curves())[0]).toBe("elastic-out");
});

test("a clicked card and the scroll survive", async ({ app, page }) => {
  const release = await openEarly(app);
  await app.card("shake").click();
  await expect(app.snippet).toHaveAttribute("data-entry", "shake");
  const scroll = () => page.locator(".pane").evaluate((pane) => pane.scrollTop);
  const before = await scroll();
  await release();
  await expect(app.snippet).toHaveAttribute("data-entry", "shake");
  await app.frames();
  expect([await scroll(), before > 0]).toEqual([before, true]);
});

const inspected = (page) =>
  page.evaluate(() =>
    [".inspector h2", ".inspector .graph [role=img] svg", "[data-testid=snippet]"].map(
      (selector) => document.querySelector(selector).textContent,
    ),
  );

test("before the wasm, a stock card shows its graph and its code in any language, and Copy copies", async ({
  app,
  page,
}) => {
  const release = await openEarly(app);
  await app.card("bounce-out").click();
  await expect(app.card("bounce-out")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".inspector h2")).toHaveText("Bounce Out");
  await expect(page.locator(".inspector .graph path.curve")).toBeVisible();
  await page.locator(".code select").first().selectOption("lua");
  await expect(app.snippet).toContainText("function");
  await app.button("C#").click();
  await expect(app.snippet).toHaveAttribute("data-entry", "Easings.BounceOut");
  await app.copy();
  const [copied, shown] = [await app.clipboard(), await inspected(page)];
  await page.evaluate(() => navigator.clipboard.writeText("something else"));
  await release();
  expect([await inspected(page), await app.clipboard()]).toEqual([shown, "something else"]);
  await expect(page.getByTestId("copy")).toBeFocused();
  await page.getByTestId("copy").click();
  await expect.poll(() => app.clipboard()).toBe(copied);
});

test("every stock card's early code is the app's", async ({ app, page }) => {
  const codes = () =>
    page.evaluate(async () => {
      const codes = [];
      for (const card of document.querySelectorAll(".card")) {
        card.click();
        do await new Promise((later) => setTimeout(later));
        while (card.ariaPressed !== "true");
        codes.push(document.querySelector("[data-testid=snippet]").textContent);
      }
      return codes;
    });
  const release = await openEarly(app);
  await app.button("C++").click();
  const early = await codes();
  await release();
  expect([await codes(), new Set(early).size]).toEqual([early, await app.cards.count()]);
});

test("stock code is not shown early where a setting would change it", async ({ app }) => {
  const release = await openEarly(app, "#lang=csharp&class=Mine");
  await app.card("quad-in").click();
  await expect(app.snippet).toBeHidden();
  await release();
  await expect(app.snippet).toHaveAttribute("data-entry", "Mine.QuadIn");
});

test("an early edit hides the code until the app has applied it", async ({ app, page }) => {
  const release = await openEarly(app);
  await app.type(app.field("Overshoot"), "15");
  await expect(page.getByTestId("copy")).toBeHidden();
  await release();
  await app.link("curve").toEqual(["back-out(overshoot=2.16429)"]);
});

test("until a link is applied, no other curve's code is shown", async ({ app, page }) => {
  const release = await openEarly(app, "#curve=quad-in");
  await expect(page.getByText("Loading…")).toBeVisible();
  for (const part of [app.snippet, page.getByTestId("copy"), page.locator(".inspector h2")])
    await expect(part).toBeHidden();
  await release();
  await expect(app.snippet).toBeVisible();
  await expect(app.snippet).toHaveAttribute("data-entry", "quad_in");
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("a language file that never arrives leaves a working English page", async ({ app, page }) => {
  await page.route("**/*.ftl", () => {});
  await app.open({ ui: "ja" });
  await app.card("sine-in").click();
  await expect(app.snippet).toHaveAttribute("data-entry", "sine_in");
  await expect(page.getByTestId("copy")).toHaveText("Copy");
});
