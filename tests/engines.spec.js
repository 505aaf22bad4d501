import { birdOn, expect, test } from "./fixtures.js";

const row = (page, engine) => page.locator(`[data-testid=engine][data-engine="${engine}"]`);

test("For: shows an engine's curves, marks the odd ones, and is remembered", async ({ app, page }) => {
  await app.open();
  await app.menu("For:").selectOption("dotween");
  await expect(app.card("dotween:Ease.OutElastic")).toContainText("86.4 % off the classic");
  await expect(app.card("dotween:Ease.OutBack")).not.toContainText("off the classic");
  await app.link("engine").toEqual(["dotween"]);
  await page.goto("about:blank");
  await app.open();
  await expect(app.cards).toHaveCount(31);
});

test("an elastic is carried from DOTween to Godot", async ({ app, page }) => {
  await app.open({ duration: "2" });
  await app.type(app.search, ".SetEase(Ease.OutElastic, 2f, 0.8f)");
  await app.link("curve").toEqual(["dotween:Ease.OutElastic(amplitude=2, period=0.4)"]);
  await app.button("In each engine").click();
  await page.getByText("Just the same in").click();
  await expect(row(page, "dotween")).toContainText("Ease.OutElastic, 2f, 0.8f");
  await expect(row(page, "gsap")).toContainText("same");
  await expect(row(page, "godot")).toContainText("differs by");
  await expect(row(page, "godot").locator("svg")).toBeVisible();
  await row(page, "godot").getByText("Plug ours in").click();
  await expect(app.snippet).toContainText("set_custom_interpolator(ease_dotween_elastic_out)");
  await row(page, "gsap").getByText("Copy call").click();
  await expect.poll(() => app.clipboard()).toBe('ease: "elastic.out(2, 0.4)"');
  await app.type(app.search, "spring");
  await expect(row(page, "raylib")).toContainText("not built in");
});

test("search finds engine names, and each engine that shares one", async ({ app }) => {
  await app.open();
  for (const [query, first] of [
    ["Ease.OutBack", "dotween:Ease.OutBack"],
    // Godot's default ease.
    ["TRANS_BACK", "godot:TRANS_BACK/EASE_IN_OUT"],
    ["back.out(2)", "gsap:back.out(overshoot=2)"],
    ["power2.inOut", "gsap:power2.inOut"],
    ["raylib:EaseBackOut", "raylib:EaseBackOut"],
  ]) {
    await app.search.fill(query);
    await expect.poll(async () => (await app.curves())[0], query).toBe(first);
  }
  await app.search.fill("EaseBackOut");
  await expect
    .poll(() => app.curves())
    .toEqual(expect.arrayContaining(["back-out", "cocos2d-x:EaseBackOut", "raylib:EaseBackOut"]));
  await app.type(app.search, "back.out(500)");
  await expect(app.alert).toContainText("from 0 to 100");
});

test("Match ranks our curves, or an engine's", async ({ app, page }) => {
  await app.open({ view: "match", curve: "power-out(exponent=3)" });
  const best = page.getByTestId("match").first();
  await expect(best).toHaveAttribute("data-curve", "cubic-out");
  await app.menu("Engine").selectOption("gsap");
  await expect(best).toHaveAttribute("data-curve", "gsap:power2.out");
  expect(Number(await best.getAttribute("data-error"))).toBeLessThan(1e-9);
  await best.click();
  await app.button("Rust").click();
  await expect(app.snippet).toHaveAttribute("data-entry", "gsap_cubic_out");
});

test("a drawn motion is matched, and a dot is explained", async ({ app, page }) => {
  await app.open({ view: "match" });
  const pad = await page.locator(".pad").boundingBox();
  const to = (t) => page.mouse.move(pad.x + pad.width * (0.1 + 0.8 * t), pad.y + pad.height * (0.8 - 0.6 * t * t));
  await to(0);
  await page.mouse.down();
  for (let step = 1; step <= 25; step++) await to(step / 25);
  await page.mouse.up();
  await expect(page.locator("[data-testid=match][data-curve^=power-in]").first()).toHaveAttribute(
    "data-curve",
    /exponent=(2|1\.9)/,
  );
  await page.mouse.click(pad.x + 50, pad.y + 50);
  await expect(app.alert).toContainText("too short");
  await expect(app.page.getByRole("searchbox", { name: "Curve to match" })).toHaveValue(/^linear\(0, /);
});

test("Match finds a spring that swings often, and its results move", async ({ app, page }) => {
  await app.open({ view: "match", curve: "spring(bounce=0.97)" });
  const best = page.getByTestId("match").first();
  await expect(best).toHaveAttribute("data-curve", /^spring/);
  expect(Number(await best.getAttribute("data-error"))).toBeLessThan(0.01);
  const placeAt = async (time) => (
    await app.slider("Time").fill(time),
    await app.frames(),
    (await birdOn(best.locator(".track"))).x
  );
  expect((await placeAt("1")) - (await placeAt("0"))).toBeGreaterThan(0.3);
});
