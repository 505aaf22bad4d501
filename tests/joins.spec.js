import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { birdOn, chainLink as link, expect, test } from "./fixtures.js";

const SCROLLING = link("linear~10~1", "rate-out(rate=3)~-10~1~background");

test("the scrolling case goes from link, through a fix, to compiled code", async ({ app, page }, info) => {
  await app.open([...SCROLLING, ["lang", "cpp"]]);
  const seam = page.getByTestId("seam");
  await expect(seam).toHaveAttribute("data-before", "10");
  await expect(seam).toHaveAttribute("data-after", "Infinity");
  await expect(seam).toContainText("starts at infinite speed");
  await expect(seam).toContainText("0.167 → 2.554");
  await expect(page.getByTestId("seam-fix").filter({ hasText: "hermite(start=1, end=0)" })).toContainText(
    "same distance and time",
  );
  await page.getByTestId("seam-fix").filter({ hasText: "power-out(exponent=3)" }).click();
  await expect(seam).toHaveAttribute("data-after", "10");
  await app.link("seg").toEqual(["linear~10~1", "power-out(exponent=3)~-10~3~background"]);

  await app.copy();
  const entry = await app.snippet.getAttribute("data-entry");
  const main = `#include <cstdio>\nint main() { for (float s = 0.5f; s < 5; s += 2) std::printf("%g ", ${entry}(s)); }`;
  await mkdir(info.outputDir, { recursive: true });
  await writeFile(info.outputPath("main.cpp"), (await app.clipboard()) + main);
  execFileSync("g++", ["-Wall", "-Werror", "main.cpp", "-o", "main"], { cwd: info.outputDir });
  expect(execFileSync(info.outputPath("main"), { encoding: "utf8" })).toBe("5 18.75 20 ");
});

test("stepping shows each frame's distance, before and after a fix", async ({ app, page }) => {
  await app.open({ view: "chain" });
  const now = page.locator(".frames .now");
  await app.button("Show").click();
  await expect(now).toHaveText("612.554");
  await app.button("Previous frame").click();
  await expect(now).toHaveText("600.167");
  await app.menu("Frame rate").selectOption("30");
  await app.button("Next frame").click();
  await expect(now).toHaveText("313.218");
  await app.button("Smooth all").click();
  await expect(now).toHaveText("310.344");
  await app.button("Before").click();
  await expect(now).toHaveText("313.218");
});

test("the sprite stands still while the background scrolls", async ({ app, page }) => {
  await app.open(SCROLLING);
  const placeAt = async (time) => {
    await app.slider("Time").fill(time);
    await app.frames();
    return (await birdOn(page.locator(".scene canvas"))).x;
  };
  const [start, join, end] = [await placeAt("0"), await placeAt("0.5"), await placeAt("1")];
  expect(join - start).toBeGreaterThan(0.5);
  expect(end).toBeCloseTo(join, 3);
});

test("a chain's clips are added, edited and removed, and all of it undone", async ({ app, page }) => {
  await app.open(link("linear~1~1"));
  await app.button("Duplicate").click();
  await app.type(app.field("Distance"), "２,５");
  await app.type(page.locator("main").getByRole("searchbox"), "easeOutBack");
  await app.link("seg").toEqual(["linear~1~1", "back-out~2.5~1"]);
  await page.getByTestId("clip").first().press("Delete");
  await app.link("seg").toEqual(["back-out~2.5~1"]);
  await expect(page.getByTestId("seam")).toHaveCount(0);
  for (let step = 0; step < 4; step++) await app.button("Undo").click();
  await app.link("seg").toEqual(["linear~1~1"]);
  await app.button("Redo").press("Control+Shift+z");
  await app.link("seg").toEqual(["linear~1~1", "linear~1~1"]);
});

test("walk, then scroll is one click from Timeline", async ({ app, page }) => {
  await app.open({ view: "timeline" });
  await app.button("Why do joins jerk?").click();
  await app.link("seg").toEqual(["linear~10~1", "rate-out~-10~1~background"]);
  await expect(page.getByTestId("seam-fix").first()).toBeInViewport();
});

test("clips of any track have joins, and a jump between two is mended", async ({ app, page }) => {
  const clips = ["a.scale~linear~1~from=0~to=2", "a.scale~quad-out~1~once~1~from=3~to=4"];
  await app.open([["view", "timeline"], ...clips.map((clip) => ["clip", clip])]);
  const seam = page.getByTestId("seam");
  await expect(seam).toContainText("the position jumps");
  await page.getByTestId("seam-fix").click();
  await expect(seam).toHaveAttribute("data-before", "2");
  await expect(seam).toHaveAttribute("data-after", "4");
  await app.button("Smooth all").click();
  await expect(seam).toContainText("Smooth:");
  await expect(page.locator(".jerk")).toHaveCount(0);
});

test("Smooth all mends every example", async ({ app, page }) => {
  await app.open({ view: "chain" });
  for (const example of ["scroll", "cruise", "spring", "bounce"]) {
    await app.menu("Start from…").selectOption(example);
    if (await app.button("Smooth all").isEnabled()) await app.button("Smooth all").click();
    for (const seam of await page.getByTestId("seam").all()) await expect(seam).toContainText("Smooth:");
  }
});

test("bad segments are refused by name, and the chain stays", async ({ app, page }) => {
  await app.open(link("linear~1~1", "ease~2~2"));
  await app.type(app.field("Duration"), "0");
  await expect(app.alert).toContainText("duration must be a number from 0.001");
  for (const [segments, cause] of [
    [["linear~1~1", "linear~x~1"], "Segment 2: distance must be"],
    [Array(17).fill("linear~1~1"), "from 1 to 16 segments"],
  ]) {
    await app.open(link(...segments));
    await expect(app.alert).toContainText(cause);
    await expect(page.getByTestId("seam")).toHaveCount(1);
    await expect(app.snippet).toHaveAttribute("data-seconds", "3");
  }
});

test("Before only previews: the code, the link and edits stay on the fixed chain", async ({ app, page }) => {
  await app.open(link("linear~10~1", "linear~1~1"));
  await page.getByTestId("seam-fix").filter({ hasText: "distance 1, not 10" }).click();
  const code = await app.snippet.textContent();
  await app.button("Before").click();
  await app.slider("Time").fill("1");
  await expect.poll(async () => (await birdOn(page.locator(".scene canvas"))).x).toBeGreaterThan(0.8);
  await expect(app.snippet).toHaveText(code);
  await app.link("seg").toEqual(["linear~1~1", "linear~1~1"]);
  await page.getByTestId("clip").last().click();
  await app.type(app.field("Duration"), "2");
  await app.link("seg").toEqual(["linear~1~1", "linear~1~2"]);
});

test("joins tell of a broken neighbour, of close figures, and of the frame between", async ({ app, page }) => {
  await app.open(link("linear~5~1", "linear~10~1", "linear~10~1"));
  await expect(page.getByTestId("seam-fix").filter({ hasText: "distance 5, not 10" })).toContainText("Its other join");
  await app.open(link("linear~10~1", "linear~10.003~1"));
  await expect(page.getByTestId("seam")).toContainText("over 1.0003 s, not 1 s");
  await app.open([...link("linear~10~0.25", "linear~10~1"), ["fps", "30"]]);
  await expect(page.getByTestId("seam")).toContainText("1.333 → 0.833 → 0.333");
});

test("Smooth all starts a spring at the speed of the cruise", async ({ app, page }) => {
  await app.open(link("linear~10~1", "spring~1~1"));
  await app.button("Smooth all").click();
  await expect(page.getByTestId("seam")).toContainText("Smooth:");
  await app.link("seg").toEqual(["linear~10~1", expect.stringMatching(/^spring\(.*velocity=/)]);
});

test("a chain moves along y", async ({ app, page }) => {
  await app.open([...link("quad-out~5~1", "quad-out~5~1"), ["as", "cocos2d-x"]]);
  await app.menu("Direction").selectOption("y");
  await expect(app.snippet).toContainText("Vec2(0.0f, distance)");
  const placeAt = async (time) => (
    await app.slider("Time").fill(time),
    await app.frames(3),
    birdOn(page.locator(".scene canvas"))
  );
  const [start, end] = [await placeAt("0"), await placeAt("1")];
  expect([start.y - end.y > 0.5, Math.abs(start.x - end.x) < 0.01]).toEqual([true, true]);
});
