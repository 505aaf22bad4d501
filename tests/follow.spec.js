import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { birdOn, expect, test } from "./fixtures.js";

test("the sprite chases a scripted target, and then the pointer", async ({ app, page }) => {
  await app.open({ view: "follow" });
  const stage = page.getByTestId("stage");
  await expect.poll(async () => (await birdOn(stage)).x, { intervals: [50], timeout: 20_000 }).toBeGreaterThan(0.7);
  const box = await stage.boundingBox();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 0.7 * box.height);
  await expect.poll(async () => (await birdOn(stage)).x).toBeLessThan(0.16);
});

test("a follower of an angle stays in the middle, and turns to face the pointer", async ({ app, page }) => {
  await app.open({ view: "follow", follow: "damp(half-life=0.05, wrap=360)" });
  const stage = page.getByTestId("stage");
  // The beak and the feet are the only orange on the stage, and the beak reaches farthest.
  const beak = () =>
    stage.locator("canvas").evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let tip = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        const offset = [((at / 4) % width) - width / 2, Math.floor(at / 4 / width) - height / 2];
        const isOrange = data[at] > 235 && data[at + 2] < 60 && data[at + 3] > 150;
        if (isOrange && Math.hypot(...offset) > Math.hypot(...tip)) tip = offset;
      }
      return tip.map((part) => Math.round(part / Math.hypot(...tip)) + 0);
    });
  const box = await stage.boundingBox();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 0.5 * box.height);
  await expect.poll(beak).toEqual([-1, 0]);
  await page.mouse.move(box.x + 0.5 * box.width, box.y + 0.9 * box.height);
  await expect.poll(beak).toEqual([0, 1]);
});

test.describe("standing still", () => {
  test.use({ reducedMotion: "reduce" });

  test("the follower's lanes agree, and the lerp's do not", async ({ app, page }) => {
    await app.open({ view: "follow" });
    await app.frames(3);
    const spread = (lanes) =>
      lanes.evaluate((canvas) => {
        const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const beaks = [0, 0, 0];
        for (let at = 0; at < data.length; at += 4) {
          const lane = Math.floor((3 * Math.floor(at / 4 / width)) / height);
          if (data[at] > 235 && data[at + 2] < 60 && data[at + 3] > 150)
            beaks[lane] = Math.max(beaks[lane], (at / 4) % width);
        }
        return Math.min(...beaks) > 0 ? Math.max(...beaks) - Math.min(...beaks) : NaN;
      });
    const [follower, lerp] = await page.getByTestId("rates").locator("canvas").all();
    expect(await spread(follower)).toBeLessThanOrEqual(1);
    expect(await spread(lerp)).toBeGreaterThan(80);
  });

  test("a lerp, or a speed times dt, converts to a half-life", async ({ app, page }) => {
    await app.open({ view: "follow", follow: "spring" });
    await app.type(app.field("Share a frame"), "0,1");
    await app.link("follow").toEqual(["damp(half-life=0.109647)"]);
    await expect(app.field("Or speed × dt")).toHaveValue("6");
    await expect(page.locator(".facts")).toContainText(/Lag0\.158\ss/);
    await expect(page.getByText("smooth_nudge")).toBeVisible();
    await app.type(app.field("Share a frame"), "2");
    await expect(app.alert).toContainText("lerp must be a number");
  });

  test("a typed lerp outlasts a change of its rate, and each kind keeps its tuning", async ({ app }) => {
    await app.open({ view: "follow" });
    await app.type(app.field("Share a frame"), "0.1");
    await app.menu("Tuned at").selectOption("30");
    await expect(app.field("Share a frame")).toHaveValue("0.1");
    for (const kind of ["Spring", "Damp"]) await app.button(kind).click();
    await expect(app.field("half-life")).toHaveValue(/^0\.21929/);
    await app.type(app.field("half-life"), "6f");
    await expect(app.field("half-life")).toHaveValue("0.1");
  });

  test("an angle and a top speed reach the link and the code, and outlast a change of kind", async ({ app, page }) => {
    await app.open({ view: "follow" });
    await app.menu("Follows").selectOption("degrees");
    await app.type(app.field("Top speed"), "90");
    await app.link("follow").toEqual(["damp(half-life=0.12, wrap=360, max-speed=90)"]);
    await expect(app.snippet).toContainText("the shortest way round");
    await expect(page.getByText("These hold for jumps of up to 15.6")).toBeVisible();
    await expect(page.getByTestId("engine")).toHaveCount(0);
    await app.button("SmoothDamp").click();
    await expect(page.getByTestId("engine")).toContainText("SmoothDampAngle(angle, target, ref velocity, 0.3f, 90f)");
    await app.type(app.field("Top speed"), "0");
    await expect(app.alert).toContainText("must be a number");
    await app.type(app.field("Top speed"), "");
    await app.link("follow").toEqual(["smooth-damp(time=0.3, wrap=360)"]);
    await app.type(app.search, "rotation = lerp_angle(rotation, aim, 0.1)");
    await expect(app.menu("Follows")).toHaveValue("radians");
  });

  test("search leads to Follow", async ({ app, page }) => {
    await app.open();
    await app.search.fill("camera");
    await page.getByTestId("follow-card").click();
    await app.link("view").toEqual(["follow"]);
    await app.type(app.search, "Smooth-Damp(time = 0.5)");
    await expect(app.field("time")).toHaveValue("0.5");
    await app.type(app.search, "lerp(a, b, 0.1)");
    await expect(app.remark).toContainText("Read as");
    await expect(app.field("Share a frame")).toHaveValue("0.1");
  });

  test("the copied spring gives 1.074591 after half a second at any frame rate", async ({ app }, info) => {
    await app.open({ view: "follow", follow: "spring(stiffness=100, damping=10)", lang: "cpp" });
    await app.copy();
    const entry = await app.snippet.getAttribute("data-entry");
    const main = `#include <cstdio>
      int main() {
        const int rates[] = {2, 30, 60, 144};
        for (int fps : rates) {
          float position = 0, velocity = 0;
          for (int frame = 0; frame < fps / 2; frame++) ${entry}(position, velocity, 1, 1.0f / fps);
          std::printf("%.5f ", position);
        }
      }`;
    await mkdir(info.outputDir, { recursive: true });
    await writeFile(info.outputPath("main.cpp"), (await app.clipboard()) + main);
    execFileSync("g++", ["-Wall", "-Werror", "main.cpp", "-o", "main"], { cwd: info.outputDir });
    expect(execFileSync(info.outputPath("main"), { encoding: "utf8" })).toBe("1.07459 ".repeat(4));
  });
});
