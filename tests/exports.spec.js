import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

test("every language is in the menu, and the last choice is remembered", async ({ app, page }) => {
  await app.open();
  for (const [lang, entry] of [
    ["typescript", "backOut"],
    ["gdscript", "ease_back_out"],
    ["glsl", "easeBackOut"],
    ["hlsl", "EaseBackOut"],
    ["wgsl", "ease_back_out"],
    ["lua", "back_out"],
  ]) {
    await app.menu("More languages and formats").selectOption(lang);
    await expect(app.snippet).toHaveAttribute("data-entry", entry);
  }
  await page.goto("about:blank");
  await app.open();
  await expect(app.snippet).toContainText("local function back_out");
  await app.unfold("Options");
  await app.menu("Form of the code").selectOption("table");
  await app.type(app.field("Samples"), "9");
  await expect(app.snippet).toContainText("Interpolates 9 samples");
});

test("CSS has the duration, follows the tolerance, and is drawn with its error", async ({ app, page }) => {
  await app.open({ curve: "spring", lang: "css" });
  await expect(app.snippet).toContainText("transition-duration: 1.27017s");
  await expect(page.locator(".graph path.dotted")).toBeVisible();
  await expect(page.getByText("largest error is 0.19")).toBeVisible();
  const fine = (await app.snippet.textContent()).length;
  await app.type(app.field("Tolerance"), "2 %");
  expect((await app.snippet.textContent()).length).toBeLessThan(fine);
  await app.type(app.field("Tolerance"), "0");
  await expect(app.alert).toContainText("tolerance must be a number from 0.0001 to 0.2");
  await app.unfold("Options");
  await app.menu("Form of the code").selectOption("bezier");
  await expect(page.getByText("more than the tolerance")).toBeVisible();
  await expect(page.getByTestId("copy")).toBeDisabled();
  await app.card("cubic-out").click();
  await expect(app.snippet).toContainText("Exact.");
  await expect(page.locator(".graph path.dotted")).toHaveCount(0);
});

test("the SVG downloads, and is a picture", async ({ app, page }) => {
  await app.open({ curve: "bounce-out", lang: "svg" });
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download").click()]);
  const points = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector("polyline").points.length,
    await readFile(await download.path(), "utf8"),
  );
  expect(points).toBeGreaterThan(30);
});

test("a chain exports to CSS, keyframes and engines' sequences", async ({ app }) => {
  for (const [link, text] of [
    [{ lang: "css" }, "to { translate: 20px 0; }"],
    [{ lang: "unity-curve" }, "new Keyframe(2f, 20f"],
    [{ as: "cocos2d-x" }, "EaseOut::create(move, 3.0f)"],
    [{ as: "dotween" }, "DOTween.Sequence()"],
    [{ as: "godot" }, 'tween_property(background, "position:x", -10.0, 1.0)'],
  ]) {
    await app.open({ view: "chain", ...link });
    await expect(app.snippet).toContainText(text);
  }
});
