// Motions that end where they began, and delays and loops.
import { birdOn, chainLink, compareLink, expect, painted, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

async function birdAt(app, time, where = app.page.getByTestId("stage")) {
  await app.slider("Time").fill(time);
  await app.frames(3);
  const [{ x, y }, { width, height }] = [await birdOn(where), await where.boundingBox()];
  return { x: x * width, y: y * height };
}

test("offsets have a titled row, are found by search, and have facts of their own", async ({ app, page }) => {
  await app.open({ panel: "controls" });
  await expect(page.locator(".grid section", { hasText: "Offsets" }).getByTestId("card")).toHaveCount(4);
  await app.type(app.search, "arc");
  await app.link("curve").toEqual(["arc"]);
  await expect(page.locator(".facts")).toContainText(/Peaks at0\.5\ss\s*Swings1/);
  await app.button("Workbench").click();
  await expect(page.locator(".curve-graph .legend span")).toHaveText(["position", "speed, × linear"]);
});

test("an offset's CSS has its usual options, though a Bézier was chosen for another curve", async ({ app }) => {
  await app.open({ curve: "punch", lang: "css", as: "bezier" });
  await expect(app.snippet).toContainText("linear(");
  await expect(app.field("Tolerance")).toBeVisible();
});

test("the stage applies an offset with its strength, and ends where it began", async ({ app }) => {
  await app.open({ view: "tune", curve: "arc", as: "example" });
  await app.type(app.field("strength"), "60");
  await app.menu("Direction").selectOption("y");
  const [start, peak, end] = [await birdAt(app, "0"), await birdAt(app, "0.5"), await birdAt(app, "1")];
  expect([peak.x - start.x, start.y - peak.y, end.y - start.y].map((pixels) => Math.round(pixels) + 0)).toEqual([
    0, 60, 0,
  ]);
  await expect(app.snippet).toContainText("60.0");
});

test("a shake moves along two axes that differ", async ({ app }) => {
  await app.open({ view: "tune", curve: "shake(decay=0)", strength: "50" });
  const [rest, moves] = [await birdAt(app, "0"), []];
  for (const time of ["0.2", "0.33", "0.5", "0.71"])
    moves.push(await birdAt(app, time).then(({ x, y }) => [x - rest.x, rest.y - y]));
  for (const size of [([x]) => x, ([, y]) => y, ([x, y]) => x - y])
    expect(Math.max(...moves.map(size).map(Math.abs))).toBeGreaterThan(10);
});

test("a chain goes on from where an offset began", async ({ app, page }) => {
  await app.open(chainLink("linear~4~1", "punch~9~1", "linear~2~1"));
  await expect(page.getByTestId("clip").filter({ hasText: "2 to 3 s" })).toContainText("4 → 6");
});

test("Match takes a stroke that returns to its start", async ({ app, page }) => {
  await app.open({ view: "match" });
  const pad = await page.locator(".pad").boundingBox();
  const to = (t) =>
    page.mouse.move(pad.x + pad.width * (0.1 + 0.8 * t), pad.y + pad.height * (0.8 - 2.4 * t * (1 - t)));
  await to(0);
  await page.mouse.down();
  for (let step = 1; step <= 25; step++) await to(step / 25);
  await page.mouse.up();
  await expect(page.getByTestId("match").first()).toHaveAttribute("data-curve", "arc");
});

test("DOTween's Punch and Shake are given, with how they differ", async ({ app, page }) => {
  const row = page.locator("[data-engine=dotween]");
  for (const [curve, call, difference] of [
    ["punch", "DOPunchPosition", "takes longer"],
    ["shake", "DOShakePosition", "other directions"],
  ]) {
    await app.open({ curve, panel: "engines" });
    await expect(row).toContainText(call);
    await expect(row).toContainText(difference);
  }
});

test("a delay and a loop reach the link, CSS, the engine's call and a kept curve", async ({ app, page }) => {
  await app.open({ view: "tune", curve: "sine-in-out", lang: "css" });
  await app.menu("Loop").selectOption("yoyo");
  await app.type(app.field("Delay"), "250ms");
  await app.link("loop").toEqual(["yoyo"]);
  await app.link("delay").toEqual(["0.25"]);
  await expect(app.snippet).toContainText(/0\.25s[^]*alternate|alternate[^]*0\.25s/);
  await app.button("Keep in my set").click();
  await app.restart({ filter: "favourites", panel: "engines" });
  await expect(app.cards.first()).toContainText("Yoyo");
  await app.cards.first().click();
  await page.getByText("Just the same in").click();
  await expect(page.locator("[data-engine=dotween]")).toContainText("SetLoops(-1, LoopType.Yoyo)");
});

test("a yoyo plays backwards after it arrives", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ curve: "linear", loop: "yoyo", delay: "0.5" });
  const stage = page.getByTestId("stage");
  await painted(stage);
  await app.slider("Time").fill("0");
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = (await birdOn(stage)).x;
  await stage.click({ position: { x: 0.9 * (await stage.boundingBox()).width, y: 24 } });
  const shares = [];
  for (const milliseconds of [400, 1100, 500])
    shares.push(
      await page.clock.runFor(milliseconds).then(async () => ((await birdOn(stage)).x - start) / (0.92 - start)),
    );
  for (const [index, share] of [0, 1, 0.5].entries()) expect(shares[index]).toBeCloseTo(share, 1);
});

test("a loop is a join with itself, for a curve and for a chain", async ({ app, page }) => {
  for (const [link, verdicts] of [
    [{ curve: "sine-in-out", loop: "repeat" }, ["the position jumps"]],
    [{ curve: "pulse", loop: "repeat" }, ["Smooth"]],
    [{ curve: "quad-out", loop: "yoyo" }, ["Smooth", "turns round at speed"]],
    [[...chainLink("sine-in-out~3~1", "sine-in-out~-3~1"), ["loop", "repeat"]], ["Smooth"]],
  ]) {
    await app.open(link);
    await app.unfold();
    await expect(page.getByTestId("loop-join")).toContainText(verdicts);
  }
});

test("a lane waits for its delay, and a race is long enough to show a loop", async ({ app, page }) => {
  await app.open(compareLink("linear~1~yoyo", "linear~1~once~1"));
  const [yoyo, late] = await page.locator("[data-testid=lane] .track").all();
  const start = (await birdAt(app, "0", yoyo)).x;
  expect((await birdAt(app, "0.5", yoyo)).x - start).toBeGreaterThan(300);
  for (const [time, track] of [
    ["0.5", late],
    ["1", yoyo],
  ])
    expect((await birdAt(app, time, track)).x).toBeCloseTo(start, 0);
});

test("a pasted delay or loop is taken, and Match keeps a set one", async ({ app, page }) => {
  for (const [line, key, value] of [
    ["transition: opacity 250ms ease-out 100ms;", "delay", "0.1"],
    ["transform.DOMove(x, 0.5f).SetEase(Ease.OutBack).SetLoops(-1)", "loop", "repeat"],
  ]) {
    await app.restart();
    await app.type(app.search, line);
    await app.link(key).toEqual([value]);
  }
  await app.open({ view: "match", curve: "back-out", loop: "yoyo" });
  await page.getByTestId("match").nth(1).click();
  await app.unfold();
  await expect(app.menu("Loop")).toHaveValue("yoyo");
});
