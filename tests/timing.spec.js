// A motion is a curve and its timing, wherever it goes.
import { birdOn, chainLink, compareLink, expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const lasts = (app, seconds) => expect(app.snippet).toHaveAttribute("data-seconds", seconds);

test("a kept curve keeps its duration", async ({ app }) => {
  await app.open({ duration: "0.3" });
  await app.button("Keep in my set").click();
  await app.restart({ filter: "favourites" });
  await expect(app.card("back-out")).toContainText("0.3 s");
  await app.card("back-out").click();
  await lasts(app, "0.3");
});

test("a pasted transition's card has its duration", async ({ app }) => {
  await app.open();
  await app.search.fill("transition: opacity 250ms ease-out;");
  await app.card("ease-out").click();
  await lasts(app, "0.25");
});

test("each lane has its own duration, and Code gives what was raced", async ({ app, page }) => {
  await app.open(compareLink("spring(stiffness=100, damping=10)", "spring(stiffness=400, damping=20)"));
  const settles = page.locator("tbody td:last-child");
  await expect(settles).toHaveText(["1.27 s", "0.635 s"]);
  const [slow, quick] = await page.locator("[data-testid=lane] .track").all();
  const placeAt = async (time, track) => (
    await app.slider("Time").fill(time),
    await app.frames(),
    (await birdOn(track)).x
  );
  expect(await placeAt("0.05", quick)).toBeCloseTo(await placeAt("0.1", slow), 2);

  await app.type(app.field("Duration of lane 1"), "0.4");
  await expect(page.getByTestId("lane").first()).toContainText("is stretched to 0.4 s");
  await app.button("Code").first().click();
  await lasts(app, "0.4");
});

test("a spring from Match is the drawn shape over the set duration, and says so", async ({ app, page }) => {
  await app.open({ view: "match", curve: "elastic-out" });
  await app.type(app.field("Duration"), "0.4");
  await page.locator("[data-testid=match][data-curve^=spring]").first().click();
  await lasts(app, "0.4");
  await expect(page.getByText("is stretched to 0.4 s")).toBeVisible();
});

test("DOTween's period is the same in the field and in the call", async ({ app }) => {
  await app.open({ curve: "dotween:Ease.OutElastic", duration: "0.75", as: "dotween" });
  await app.type(app.field("period"), "0.4");
  await expect(app.field("period")).toHaveValue("0.4");
  await expect(app.snippet).toContainText(/Ease\.OutElastic, [\d.]+f, 0\.4f/);
});

test("a clip counts frames at the timeline's rate, and says when its spring is stretched", async ({ app, page }) => {
  await app.open([...chainLink("spring~1~1"), ["fps", "30"]]);
  await app.type(app.field("Duration"), "15 frames");
  await expect(page.getByText("0.5 s, or 15 frames at 30 fps")).toBeVisible();
  await app.link("seg").toEqual(["spring~1~0.5"]);
  await expect(page.getByText("is stretched to 0.5 s")).toBeVisible();
});

test("a whole number and f is frames, and the reading is shown", async ({ app, page }) => {
  await app.open();
  for (const [typed, reading] of [
    ["8f", "0.133 s, or 8 frames"],
    ["8 f", "0.133 s, or 8 frames"],
    ["12f", "0.2 s, or 12 frames"],
  ]) {
    await app.type(app.field("Duration"), typed);
    await expect(page.getByText(reading)).toBeVisible();
    await expect(app.field("Duration")).toHaveValue(reading.split(" ")[0]);
  }
});
