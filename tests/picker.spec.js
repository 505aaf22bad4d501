// A curve is chosen by its picture wherever it is held, and every stage has the same transport.
import { birdOn, compareLink, expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce", hasTouch: true });

const thumbnail = (page, curve) => page.locator(`[data-testid=thumbnail][data-curve="${curve}"]`);

test("pointing at a thumbnail previews it in the scene, and only a click takes it", async ({ app, page }) => {
  await app.open(compareLink("linear", "ease"));
  const lane = page.getByTestId("lane").first();
  const place = async () => (await app.frames(3), (await birdOn(lane.locator(".track"))).x);
  await app.slider("Time").fill("0.25");
  await lane.getByTestId("picker").click();
  await expect(page.getByTestId("thumbnail")).toHaveCount(6);
  const linear = await place();
  await thumbnail(page, "expo-in-out").hover();
  expect(linear - (await place())).toBeGreaterThan(0.15);
  await expect(lane).toHaveAttribute("data-curve", "linear");
  await page.mouse.move(0, 0);
  expect(await place()).toBeCloseTo(linear, 3);
  await thumbnail(page, "back-in-out").click();
  await app.type(app.field("Overshoot"), "15");
  await app.link("curve").toEqual([expect.stringMatching(/^back-in-out\(overshoot=/), "ease"]);
});

test("the keyboard reaches all the curves, and Escape returns to the button", async ({ app, page }) => {
  await app.open(compareLink("linear", "ease"));
  await page.getByTestId("picker").first().press("Enter");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => page.getByTestId("thumbnail").count()).toBeGreaterThan(50);
  await thumbnail(page, "sine-in").focus();
  for (const key of ["ArrowRight", "Enter", "Escape"]) await page.keyboard.press(key);
  await app.link("curve").toEqual(["sine-out", "ease"]);
  await expect(page.getByTestId("picker").first()).toBeFocused();
  await expect(page.getByTestId("thumbnail")).toHaveCount(0);
});

test("a finger picks a track's curve, among those that it can hold", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open({ view: "recipes", recipe: "button-punch" });
  await page.locator("[data-testid=picker][data-curve^=punch]").tap();
  await expect(thumbnail(page, "back-out")).toHaveCount(0);
  await thumbnail(page, "arc").tap();
  await app.link("recipe").toEqual([expect.stringContaining("=arc")]);
});

for (const link of [
  {},
  { view: "tune" },
  { view: "compare" },
  { view: "chain" },
  { view: "follow" },
  { view: "recipes", recipe: "jump" },
]) {
  test(`the stage of ${JSON.stringify(link)} can be scrubbed, stepped and slowed`, async ({ app, page }) => {
    await app.open(link);
    const canvas = page.locator(":is(.stage, .scene, .track) canvas").first();
    const picture = async () => (await app.frames(3), canvas.evaluate((element) => element.toDataURL()));
    const pictures = new Set();
    for (const time of ["0.05", "0.2"])
      await app
        .slider("Time")
        .fill(time)
        .then(async () => pictures.add(await picture()));
    for (let step = 0; step < 3; step++) await app.button("Next frame").click();
    expect(pictures.add(await picture()).size).toBe(3);
    await app.menu("Playing speed").selectOption("fifth");
    await app.link("pace").toEqual(["fifth"]);
  });
}
