import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

test("the product has its name, icons have labels, and help is a tap away", async ({ app, page }) => {
  await app.open({ curve: "sine-in", panel: "controls" });
  await expect(page.getByRole("heading", { name: "Kankyu" })).toBeInViewport({ ratio: 1 });
  expect((await app.cards.first().boundingBox()).y).toBeLessThan(180);
  const labels = await page
    .locator(":is(header, .title) button:is(.icon, .share):visible")
    .evaluateAll((all) => all.map((button) => getComputedStyle(button, "::after").content.split('"')[1]));
  expect(labels).toEqual(["Link", "Settings", "Keep", "Details"]);
  await app.button("Details").tap();
  await page.getByText("Duration", { exact: true }).tap();
  await expect(page.getByText("How long it plays")).toBeInViewport();
  await expect(page.locator(".caption")).toContainText("Tap the stage");
});

test("the search hint fits in every language", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const ui of ["en", "ja", "es", "pt-BR", "zh-Hans"]) {
    await app.restart({ ui });
    await expect(page.locator("html")).toHaveAttribute("lang", ui);
    const spare = await app.search.evaluate((field) => {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: getComputedStyle(field).font });
      return field.clientWidth - 20 - pen.measureText(field.placeholder).width;
    });
    expect(spare, ui).toBeGreaterThan(0);
  }
});

test("Copy and the motion stay in view with the sheet open", async ({ app, page }) => {
  await app.open();
  await app.card("elastic-out").tap();
  for (const top of [0, 200, 9999]) {
    await page.locator(".inspector").evaluate((sheet, top) => (sheet.scrollTop = top), top);
    for (const part of [page.getByTestId("copy"), page.getByTestId("stage")]) await part.tap({ trial: true });
    await expect(page.getByTestId("copy")).toBeInViewport({ ratio: 1 });
  }
});

test("an action brings its result into view", async ({ app, page }) => {
  await app.open({ view: "chain" });
  await page.locator("main").evaluate((main) => (main.scrollTop = 9999));
  await app.button("Show").tap();
  await expect(page.locator(".scene")).toBeInViewport({ ratio: 0.9 });

  await app.button("Compare").tap();
  await app.button("Code").last().tap();
  await expect(app.snippet).toBeInViewport();

  await app.open({ curve: "spring", panel: "engines" });
  await app.button("Details").tap();
  await app.button("Plug ours in").first().tap();
  await expect(app.snippet).toBeInViewport({ ratio: 0.5 });

  await app.search.fill("quad");
  await app.card("quad-out").tap({ trial: true });
  await expect(app.snippet).toBeHidden();
});

test("Back closes the sheet, and keeps the work", async ({ app, page }) => {
  await app.open();
  await app.card("back-in").tap();
  await app.typeOvershoot("3");
  await page.goBack();
  await expect(app.snippet).toBeHidden();
  await app.link("curve").toEqual(["back-in(overshoot=3)"]);
});

test("a sheet that is folded leaves no entry behind", async ({ app, page }) => {
  await app.open({ view: "match" });
  await app.button("Curves").tap();
  for (const curve of ["back-in", "quad-in"]) {
    await app.card(curve).tap();
    await app.button("Details").tap();
    await expect.poll(() => page.evaluate(() => history.state)).toContain("sheet=closed");
    await app.link("curve").toEqual([curve]);
  }
  await page.goBack();
  await expect(page.locator("main")).toHaveAttribute("data-view", "match");
});

test("a finger draws an ease-out on Match's pad, which starts straight up", async ({ app, page }) => {
  await app.open({ view: "match", curve: "ease" });
  const [pad, session] = [await page.locator(".pad").boundingBox(), await page.context().newCDPSession(page)];
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (t) => ({ x: pad.x + pad.width * (0.1 + 0.8 * t), y: pad.y + pad.height * (0.2 + 0.7 * (1 - t) ** 4) });
  await touch("touchStart", at(0));
  for (let step = 1; step <= 25; step++) await touch("touchMove", at(step / 25));
  await touch("touchEnd");
  await expect(page.getByTestId("match").first()).toHaveAttribute("data-curve", /^(quart|power)-out/);
});
