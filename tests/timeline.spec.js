// The editor of timelines. That their code moves as the core does is tested in the snippets' crate.
import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { birdOn, compareLink, expect, painted, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce", hasTouch: true });

const link = (...clips) => [["view", "timeline"], ...clips.map((clip) => ["clip", clip])];

test("a newcomer makes a card flip from nothing, and its C++ compiles and moves", async ({ app, page }, info) => {
  await app.open({ lang: "cpp" });
  await app.button("Timeline").click();
  await app.menu("Start from…").selectOption("empty");
  await expect(page.getByTestId("copy")).toBeDisabled();
  await app.menu("+ Object").selectOption("card");
  for (let half = 0; half < 2; half++) await app.menu("+ Clip").selectOption("scale-x");
  await page.locator("[data-testid=thumbnail][data-curve=linear]").click();
  await app.button("+ Marker").click();
  await app.type(app.field("Name"), "turn");
  await app.type(app.field("At"), "400 ms");
  await app.copy();
  const main = `#include <cstdio>
    int main() {
      ${await app.snippet.getAttribute("data-entry")} flip;
      flip.play();
      for (int frame = 0; frame < 3; frame++) {
        flip.update(0.3f);
        std::printf("%.3f %d %d, ", flip.card_scale_x(), flip.passed_turn(), flip.is_resting());
      }
    }`;
  await mkdir(info.outputDir, { recursive: true });
  await writeFile(info.outputPath("main.cpp"), (await app.clipboard()) + main);
  execFileSync("g++", ["-Wall", "-Werror", "main.cpp", "-o", "main"], { cwd: info.outputDir });
  // Cubic InOut is at 0.9375 three quarters through.
  expect(execFileSync(info.outputPath("main"), { encoding: "utf8" })).toMatch(
    /^0\.06[23] 0 0, 0\.500 1 0, 1\.000 0 1, $/,
  );
});

test("a clip is dragged and stretched, snaps to its neighbour, and each drag is one step", async ({ app, page }) => {
  const clips = ["a.x~linear~0.3~to=90", "a.y~linear~0.437~once~0.563~to=50"];
  await app.open(link(...clips));
  const [first, second] = await page.getByTestId("clip").all();
  const drag = async (share, x) => {
    const box = await first.boundingBox();
    await page.mouse.move(box.x + share * box.width, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(x, box.y, { steps: 4 });
    await page.mouse.up();
  };
  const [own, other] = [await first.boundingBox(), await second.boundingBox()];
  await drag(0.5, other.x - own.width / 2 - 3);
  await app.link("clip").toEqual(["a.x~linear~0.3~once~0.263~to=90", clips[1]]);
  await drag(0.99, other.x + other.width);
  await app.link("clip").toEqual(["a.x~linear~0.737~once~0.263~to=90", clips[1]]);
  for (let step = 0; step < 2; step++) await app.button("Undo").click();
  await app.link("clip").toEqual(clips);
});

test("the keyboard selects, moves, stretches, duplicates and removes clips", async ({ app, page }) => {
  await app.open([...link("a.x~linear~0.5~to=90", "a.y~ease~0.5~from=0~to=50"), ["fps", "30"]]);
  await page.getByTestId("clip").first().focus();
  for (const key of ["ArrowDown", ...Array(3).fill("ArrowRight"), ...Array(3).fill("Shift+ArrowLeft"), "Control+d"])
    await page.keyboard.press(key);
  await expect(page.getByTestId("clip").last()).toBeFocused();
  await page.getByTestId("clip").first().press("Delete");
  await app.link("clip").toEqual(["a.y~ease~0.4~once~0.1~from=0~to=50", "a.y~ease~0.4~once~0.5~from=0~to=50"]);
  await expect(page.getByTestId("clip").first()).toBeFocused();
});

test("a finger drags a clip on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(link("a.x~linear~0.5~to=90", "a.y~linear~1~to=50"));
  const [box, session] = [
    await page.getByTestId("clip").first().boundingBox(),
    await page.context().newCDPSession(page),
  ];
  const at = (share) => [{ x: box.x + share * box.width, y: box.y + box.height / 2 }];
  for (const [type, touchPoints] of [
    ["touchStart", at(0.5)],
    ["touchMove", at(1)],
    ["touchMove", at(1.49)],
    ["touchEnd", []],
  ])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await app.link("clip").toContain("a.x~linear~0.5~once~0.5~to=90");
});

test("the stage shows y going up, and a click starts the next sequence from where the bird is", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(link("a.y~linear~1~from=-100~to=100", "a.y~linear~1~from=100~to=-100~sequence=back"));
  const stage = page.getByTestId("stage");
  await painted(stage);
  const heightAt = async (time) => (await app.slider("Time").fill(time), await app.frames(3), (await birdOn(stage)).y);
  const [low, middle] = [await heightAt("0"), await heightAt("0.5")];
  expect(low - middle).toBeGreaterThan(0.2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await stage.click();
  await page.clock.runFor(500);
  expect(((await birdOn(stage)).y - middle) / (low - middle)).toBeCloseTo(0.5, 1);
});

test("a bad clip of a link is named, and the rest opens", async ({ app, page }) => {
  await app.open(link("a.x~wobble~1", "<b>.y~ease~1~to=3"));
  await expect(app.alert).toContainText("a.x~wobble");
  await expect(page.getByTestId("clip")).toHaveCount(1);
  await expect(app.button("<b>")).toBeVisible();
});

test("after Undo, a new clip goes to the object that was selected before", async ({ app }) => {
  await app.open(link(""));
  await app.menu("+ Object").selectOption("card");
  await app.menu("+ Clip").selectOption("x");
  await app.button("Undo").click();
  await app.menu("+ Clip").selectOption("y");
  await app.link("clip").toEqual([expect.stringMatching(/^card\.y/)]);
});

test("an example does not replace the row that is being tuned", async ({ app }) => {
  const row = "mine~timeline(card.x~ease~0.4~from=0~to=120)";
  await app.open({ view: "set", motion: row });
  await app.button("Tune").click();
  await app.button("Why do joins jerk?").click();
  await app.page.goBack();
  await app.link("motion").toEqual([row]);
});

test("a timeline is a row of a set, which can be tuned", async ({ app, page }) => {
  await app.open(link("card.x~ease~0.4~from=0~to=120"));
  await page.getByTestId("star").click();
  await app.restart({ view: "set" });
  await app.button("Tune").click();
  await app.type(app.field("To"), "80");
  await app.button("Done").click();
  await app.link("motion").toEqual(["timeline~timeline(card.x~ease~0.4~from=0~to=80)"]);
  await expect(app.snippet).toContainText("card_x");
});

test("the inspector's curve, Compare's lanes and a recipe come into it", async ({ app, page }) => {
  for (const [from, button, clips] of [
    [{ view: "tune", curve: "back-out", duration: "0.3" }, "Add to Timeline", [/^bird\.x~back-out~0\.3/]],
    [compareLink("ease", "spring"), "Add to Timeline", [/~ease/, /~spring/]],
    [{ view: "recipes", recipe: "toast(distance=80)" }, "Edit in Timeline", [/^toast\.y.*to=80/]],
  ]) {
    await app.restart(from);
    await app.button(button).click();
    await expect(page.locator("main")).toHaveAttribute("data-view", "timeline");
    await app.link("clip").toEqual(expect.arrayContaining(clips.map((clip) => expect.stringMatching(clip))));
  }
});

test("a timeline and a recipe come as an engine's own sequence, and as CSS", async ({ app, page }) => {
  for (const subject of [{ view: "timeline" }, { view: "recipes", recipe: "dialog-pop" }]) {
    await app.open(subject);
    for (const [platform, text] of [
      ["dotween", "DOTween.Sequence()"],
      ["godot", "create_tween"],
      ["gsap", "gsap.timeline"],
    ]) {
      await app.menu("For:").selectOption(platform);
      await expect(app.snippet).toContainText(text);
    }
  }
  await app.open({ view: "timeline", lang: "css" });
  await expect(app.snippet).toContainText("@keyframes");
  await expect(page.locator(".code .hint")).toContainText("This plays “deal” alone.");
});
