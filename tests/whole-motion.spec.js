// A motion travels whole: its amounts, its count and what it animates go wherever it does.
import { birdOn, compareLink, expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a shake's strength and roll are in its row, can be tuned there, and are in the set's file", async ({
  app,
  page,
}) => {
  await app.open({ curve: "shake", strength: "37", roll: "7" });
  await page.getByTestId("star").click();
  await app.type(app.field("strength"), "4px");
  await page.getByTestId("star").click();
  await app.restart({ view: "set" });
  await expect(page.getByTestId("motion")).toContainText([/strength 37.*roll 7/, /strength 4/]);
  await expect(app.snippet).toContainText("SHAKE_STRENGTH: f32 = 37.0");
  await app.button("Tune").first().click();
  await app.unfold();
  await app.type(app.field("roll"), "10°");
  await app.button("Done").click();
  await app.link("motion").toEqual(["shake~shake~1~strength=37~roll=10", "shake 2~shake~1~strength=4~roll=7"]);
});

test("a row's bird does what the row animates", async ({ app, page }) => {
  const motions = ["arc~1", "arc~1~animate=rotate~strength=180", "arc~1~axis=y"];
  await app.open([["view", "set"], ...motions.map((motion) => ["motion", `a~${motion}`])]);
  await app.frames(3);
  const [slid, turned, raised] = await Promise.all((await page.locator(".set-piece").all()).map(birdOn));
  expect([slid.x > 0.75, Math.abs(turned.x - 0.45) < 0.05, raised.y < 0.4]).toEqual([true, true, true]);
});

test("a count, a mirror and a range are typed, and the stage goes from one value to the other", async ({
  app,
  page,
}) => {
  await app.open({ view: "tune", curve: "quad-out" });
  await app.menu("Loop").selectOption("mirror");
  for (const [name, text] of [
    ["Times", "3"],
    ["From", "100px"],
    ["To", "40"],
  ])
    await app.type(app.field(name), text);
  await app.link("to-value").toEqual(["40"]);
  await app.reload();
  await expect(app.snippet).toContainText("quad-out~1~mirror~times=3~from=100~to=40");
  const placeAt = async (time) => (
    await app.slider("Time").fill(time),
    await app.frames(3),
    (await birdOn(page.getByTestId("stage"))).x
  );
  expect((await placeAt("0")) - (await placeAt("1"))).toBeGreaterThan(0.4);
});

test("a card's tuning outlasts a reload, in its own tab only", async ({ app, context }) => {
  await app.open({ curve: "elastic-out" });
  await app.type(app.field("period"), "0.5");
  await app.card("sine-in").click();
  await app.link("curve").toEqual(["sine-in"]);
  await app.reload();
  await expect(app.card("elastic-out(period=0.5)")).toBeVisible();
  const other = new app.constructor(await context.newPage(), app.site);
  await other.open();
  await expect(other.card("elastic-out")).toBeVisible();
});

test("a pasted card follows its tuning", async ({ app }) => {
  await app.open({ panel: "controls" });
  await app.search.fill("cubic-bezier(0.1, 0, 0.2, 1)");
  await app.cards.first().click();
  await app.type(app.field("x1"), "0.5");
  await expect(app.cards.first()).toContainText("0.5, 0, 0.2, 1");
  await app.cards.first().click();
  await app.link("curve").toEqual(["cubic-bezier(0.5, 0, 0.2, 1)"]);
});

test("a Unity curve is edited and exported in its own units", async ({ app, page }) => {
  await app.open({ lang: "unity-curve" });
  await app.type(app.search, "new AnimationCurve(new Keyframe(0, 100), new Keyframe(1, 30), new Keyframe(2, 0))");
  await app.button("Edit its keys").click();
  await app.button("Next key").click();
  await expect(app.field("value")).toHaveValue("30");
  await app.type(app.field("time"), "1.2");
  await expect(page.locator(".graph text.left")).toContainText(["100", "0"]);
  await expect(app.snippet).toContainText(/Keyframe\(0f, 100f[^]*Keyframe\(1\.2f, 30f[^]*Keyframe\(2f, 0f/);
});

test("Compare counts a lane's delay, and a lane's code follows its tuning", async ({ app, page }) => {
  await app.open(compareLink("linear~0.3~once~0.3", "back-out"));
  await expect(page.getByRole("row").nth(1)).toContainText(/0\.6\ss/);
  const lane = page.getByTestId("lane").last();
  await lane.getByRole("button", { name: "Code" }).click();
  await lane.getByTestId("picker").click();
  await app.typeOvershoot("3");
  await expect(app.snippet).toContainText("back-out(overshoot=3)");
  await app.link("curve").toContain("back-out(overshoot=3)");
});
