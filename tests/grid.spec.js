import { birdOn, expect, test } from "./fixtures.js";

test("the first screen is Penner's thirty and six more, which move, and has few other controls", async ({
  app,
  page,
}) => {
  await app.open();
  const { cards, controls } = await page.evaluate(() => {
    const inView = (selector) =>
      [...document.querySelectorAll(selector)].filter(
        (e) => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().bottom <= innerHeight,
      );
    return {
      cards: inView(".card").map((card) => card.dataset.curve.replace(/\(.*/, "")),
      controls: inView(":is(button, input, select, a, summary):not(.cell *, #directory *)").length,
    };
  });
  expect(cards.slice(29)).toEqual(["bounce-in-out", "linear", "smoothstep", "spring", "punch", "arc", "keys"]);
  expect(controls).toBeLessThanOrEqual(36);
  const bird = () => birdOn(app.card("quad-in")).then(({ x }) => x);
  await expect.poll(bird, { intervals: [50] }).toBeLessThan(0.3);
  await expect.poll(bird, { intervals: [50] }).toBeGreaterThan(0.8);
});

test("scrubbing puts each sprite where its curve says", async ({ app }) => {
  await app.open();
  const placeAt = async (time, curve) => {
    await app.slider("Time").fill(time);
    await app.frames();
    return (await birdOn(app.card(curve))).x;
  };
  for (const [curve, half] of [
    ["quad-in", 0.25],
    ["cubic-out", 0.875],
    ["back-out", 1.0877],
  ]) {
    const [start, middle, end] = [await placeAt("0", curve), await placeAt("0.5", curve), await placeAt("1", curve)];
    expect(Math.abs((middle - start) / (end - start) - half), curve).toBeLessThan(0.03);
  }
});

test("each animated property gives another picture", async ({ app }) => {
  await app.open();
  await app.slider("Time").fill("0.6");
  const pictures = new Set();
  for (const property of ["move", "scale", "rotate", "fade"]) {
    await app.menu("What is animated").selectOption(property);
    await app.frames();
    pictures.add(
      await app.page
        .locator(".previews canvas")
        .first()
        .evaluate((canvas) => canvas.toDataURL()),
    );
  }
  expect(pictures.size).toBe(4);
});

test("search takes the usual spellings, and Enter selects", async ({ app }) => {
  await app.open({ curve: "linear" });
  for (const query of ["easeOutBack", "OutBack", "back out", "ＢＡＣＫ　ＯＵＴ"]) {
    await app.search.fill(query);
    await expect.poll(async () => (await app.curves())[0], query).toBe("back-out");
  }
  await app.search.press("Enter");
  await app.link("curve").toEqual(["back-out"]);
});

test("filters follow the facts, and starters say when to use them", async ({ app }) => {
  await app.open({ filter: "overshoots" });
  expect(await app.curves()).toEqual(expect.arrayContaining(["back-out", "elastic-out", "spring"]));
  expect(await app.curves()).not.toContain("bounce-out");
  await app.button("Start here").click();
  await expect.poll(() => app.curves()).toEqual(["quart-out", "cubic-in-out", "back-out", "back-in", "elastic-out"]);
  await expect(app.card("back-in")).toContainText("wind up");
});

test("the keyboard reaches search and every card", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("/");
  await expect(app.search).toBeFocused();
  await app.card("back-out").focus();
  for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await app.link("curve").toEqual(["expo-in"]);
});

test("paused, it asks for no frames; off screen, cards are not drawn", async ({ app, page }) => {
  await app.open();
  await app.button("Pause").click();
  await app.frames();
  const requests = await page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((done) => setTimeout(done, 400));
    return count;
  });
  expect(requests).toBe(0);
  expect((await birdOn(app.cards.last())).x).toBeNaN();
  await app.cards.last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await birdOn(app.cards.last())).x).toBeGreaterThan(0);
});

for (const [width, engine] of [
  [1440, "classic"],
  [390, "classic"],
  [390, "godot"],
]) {
  test(`after a resize to ${width} px, each ${engine} card has its bird in its lane`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1000, height: 900 });
    await app.open({ engine });
    await app.slider("Time").fill("1");
    await page.setViewportSize({ width, height: 900 });
    for (const picture of await app.cards.locator(".picture").all()) {
      await picture.scrollIntoViewIfNeeded();
      await expect.poll(async () => (await birdOn(picture)).y, { intervals: [20] }).toBeCloseTo(0.81, 1);
    }
  });
}

test("a zoom while paused is redrawn sharp", async ({ app, page }) => {
  await app.open();
  await app.slider("Time").fill("0.5");
  const canvas = page.locator(".previews canvas").first();
  const density = () => canvas.evaluate((c) => Math.round(c.width / c.clientWidth));
  await expect.poll(density).toBe(1);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1400,
    height: 900,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(density).toBe(2);
  expect((await birdOn(app.cards.first())).x).toBeGreaterThan(0.2);
});

test("filtering 50 times while it plays leaves no canvases behind", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".previews canvas").first()).toBeAttached();
  const before = await page.locator("canvas").count();
  for (let round = 0; round < 50; round++) await app.search.fill(round % 2 ? "" : "qu");
  await expect(page.locator("canvas")).toHaveCount(before);
  await app.card("sine-in").click();
  await expect(app.snippet).toContainText("sine_in");
});

test("without a canvas it says so, and the code still works", async ({ app, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await app.open();
  await expect(app.status).toContainText("no canvas");
  await app.card("sine-in").click();
  await expect(app.snippet).toContainText("sine_in");
});

test("with reduced motion it stands still until played", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  const time = await app.slider("Time").inputValue();
  await app.frames(10);
  await expect(app.slider("Time")).toHaveValue(time);
  await app.button("Play").click();
  await expect(app.slider("Time")).not.toHaveValue(time);
});

test("on a phone the inspector is a sheet, and nothing scrolls sideways", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await expect(app.search).toBeInViewport();
  await expect(app.snippet).toBeHidden();
  await app.card("quad-out").click();
  await expect(app.snippet).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
