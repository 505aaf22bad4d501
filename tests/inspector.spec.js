import { readFile } from "node:fs/promises";
import { birdOn, expect, test } from "./fixtures.js";

test("two clicks put code on the clipboard, without scrolling", async ({ app, page }) => {
  await app.open();
  await app.card("elastic-out").click();
  await expect(page.getByTestId("copy")).toBeInViewport({ ratio: 1 });
  await app.copy();
  expect(await app.clipboard()).toBe(await app.snippet.textContent());
  await expect(app.snippet).toHaveAttribute("data-entry", "elastic_out");
});

for (const lang of ["rust", "csharp", "cpp"]) {
  test(`the whole ${lang} function of each Penner curve but Bounce is in view, with no line cut`, async ({ app }) => {
    await app.open({ lang, duration: "0.5" });
    const cut = [];
    for (const curve of (await app.curves()).slice(0, 27)) {
      await app.card(curve).click();
      await app.frames();
      const isWhole = await app.snippet.evaluate((pre) => {
        const lines = pre.textContent.trimEnd().split("\n");
        const name = pre.dataset.entry.split(/[.:]/).pop();
        const first = lines.findIndex((line) => line.includes(` ${name}(`));
        const indent = lines[first].match(/^ */)[0];
        const last = lines.indexOf(`${indent}}`, first);
        const top = (line) => 6 + 18 * line - pre.scrollTop;
        return (
          last > first && top(first) >= 0 && top(last + 1) <= pre.clientHeight && pre.scrollWidth <= pre.clientWidth
        );
      });
      if (!isWhole) cut.push(curve);
    }
    expect(cut).toEqual([]);
    await expect(app.snippet).toBeInViewport({ ratio: 1 });
  });
}

test("on a short screen the sliders and Copy are in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const curve of ["elastic-out", "spring", "shake"]) {
    await app.open({ curve });
    const sliders = await page.getByTestId("tuning").getByRole("slider").all();
    expect(sliders).toHaveLength(3);
    for (const part of [...sliders, page.getByTestId("copy")]) await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a typed duration reaches the code, and leaves the grid where it is", async ({ app, page }) => {
  await app.open();
  await expect(app.snippet).not.toContainText("DURATION");
  await page.locator(".pane").evaluate((pane) => (pane.scrollTop = 300));
  await app.field("Duration").clear();
  await app.field("Duration").pressSequentially("0.35\n");
  await expect(app.snippet).toContainText("BACK_OUT_DURATION: f32 = 0.35");
  expect(await page.locator(".pane").evaluate((pane) => pane.scrollTop)).toBe(300);
  await app.button("Reset Duration").click();
  await expect(app.snippet).not.toContainText("DURATION");
});

test("Reset also restores a slider that was stretched", async ({ app }) => {
  await app.open({ curve: "power-out" });
  await app.type(app.field("exponent"), "40");
  await expect(app.slider("exponent")).toHaveAttribute("max", "40");
  await app.button("Reset exponent").click();
  await expect(app.slider("exponent")).toHaveAttribute("max", "8");
});

test("For: gives the call of an engine that has no examples", async ({ app, page }) => {
  await app.open({ curve: "ease-out", duration: "0.25" });
  await app.menu("For:").selectOption("flutter");
  await page.getByTestId("copy").click();
  await expect.poll(() => app.clipboard()).toMatch(/milliseconds: 250[^]*Curves\.easeOut/);
  await app.restart({ curve: "ease-in" });
  await expect(app.snippet).toContainText("Curves.easeIn");
});

test("without a clipboard, Copy selects the code and claims nothing", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open();
  await page.getByTestId("copy").click();
  await expect(app.status).toContainText("would not copy");
  await expect(page.getByTestId("copy")).toHaveText("Copy");
  expect(await page.evaluate(() => getSelection().toString())).toContain("fn back_out");
});

test("graph, card, code and link follow a slider while it is dragged", async ({ app, page }) => {
  await app.open({ curve: "power-out" });
  const graph = page.locator(".graph [role=img]");
  const before = await graph.innerHTML();
  const box = await app.slider("exponent").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 20, box.y, { steps: 5 });
  await expect(app.snippet).toContainText("EXPONENT: f32 = 8.0");
  await expect(app.card("power-out(exponent=8)")).toContainText("tuned");
  expect(await graph.innerHTML()).not.toBe(before);
  await app.link("curve").toEqual(["power-out(exponent=8)"]);
  await page.mouse.up();
  await app.button("Reset exponent").click();
  await app.link("curve").toEqual(["power-out"]);
});

test("a peak of 15 % on back-out is an overshoot of 2.16429", async ({ app }) => {
  await app.open({ panel: "controls" });
  await app.type(app.field("Overshoot"), "15");
  await expect(app.overshoot).toHaveValue("2.16429");
  await app.button("In").click();
  await app.link("curve").toEqual(["back-in(overshoot=2.16429)"]);
});

test("numbers are read as people type them", async ({ app }) => {
  await app.open();
  for (const [typed, read] of [
    ["1,23", "1.23"],
    ["１．２４", "1.24"],
    [" 2f ", "2"],
  ]) {
    await app.typeOvershoot(typed);
    await expect(app.overshoot).toHaveValue(read);
  }
});

test("a bad number is refused with its range, and the curve stays", async ({ app }) => {
  await app.open({ curve: "back-out(overshoot=3)" });
  for (const typed of ["NaN", "inf", "1e999", "-1", "<img src=x>"]) {
    await app.typeOvershoot(typed);
    await expect(app.alert).toHaveText(`overshoot must be a number from 0 to 100, not “${typed}”.`);
    await expect(app.overshoot).toHaveValue(typed);
    await expect(app.snippet).toContainText("= 3.0;");
  }
  await app.typeOvershoot("2");
  await expect(app.alert).toBeEmpty();
});

test("a spring without damping is refused, and a spring sets its own time", async ({ app }) => {
  await app.open({ curve: "spring" });
  expect(Number(await app.snippet.getAttribute("data-seconds"))).toBeCloseTo(1.27, 1);
  await app.type(app.field("damping"), "0");
  await expect(app.alert).toContainText("never settles");
});

test("the jump at the end of expo-out is named and can be removed", async ({ app, page }) => {
  await app.open({ curve: "expo-out", panel: "controls" });
  await expect(page.getByText("9.8 px over 10,000 px")).toBeVisible();
  await page.getByRole("switch", { name: "exact-ends" }).click();
  await app.link("curve").toEqual(["expo-out(exact-ends=true)"]);
  await expect(page.getByText("over 10,000 px")).toBeHidden();
});

test("the search field takes pasted easings", async ({ app }) => {
  await app.open();
  await app.type(app.search, "transition: opacity 300ms cubic-bezier(.2, .8, .3, 1);");
  await app.link("curve").toEqual(["cubic-bezier(0.2, 0.8, 0.3, 1)"]);
  await app.link("duration").toEqual(["0.3"]);
  await app.type(app.search, "new Vector4(0.1f, 0f, 0.2f, 1.5f)");
  await app.link("curve").toEqual(["cubic-bezier(0.1, 0, 0.2, 1.5)"]);
  await app.type(app.search, "cubic-bezier(2, 0, 0, 1)");
  await expect(app.alert).toContainText("x1 must be a number from 0 to 1");
  await expect(app.search).toHaveValue("cubic-bezier(2, 0, 0, 1)");
});

test("Bézier handles move by keys, by mouse out of the box, and by touch", async ({ app, page }) => {
  await app.open({ curve: "cubic-bezier(0.3, 0.2, 0.6, 0.9)", panel: "controls" });
  const handle = page.locator(".handle").first();
  const centre = () => handle.boundingBox().then((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  await handle.press("Shift+ArrowRight");
  await expect(app.field("x1")).toHaveValue("0.4");
  const { x, y } = await centre();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 200, { steps: 4 });
  await page.mouse.up();
  expect(Number(await app.field("y1").inputValue())).toBeLessThan(-0.8);
  const [session, from] = [await page.context().newCDPSession(page), await centre()];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [{ x: from.x - 400, y: from.y }]],
    ["touchEnd", []],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect(app.field("x1")).toHaveValue("0");
});

test("a click on the stage sends the sprite on from where it is", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ curve: "linear", duration: "1" });
  await app.slider("Time").fill("0");
  await page.clock.pauseAt(Date.now() + 60_000);
  const stage = page.locator(".stage");
  const { width } = await stage.boundingBox();
  const placeAfter = async (share, milliseconds) => {
    await stage.click({ position: { x: share * width, y: 30 } });
    await page.clock.runFor(milliseconds);
    return (await birdOn(stage.locator("canvas"))).x;
  };
  expect(await placeAfter(0.9, 1200)).toBeCloseTo(0.9, 1);
  expect(await placeAfter(0.1, 500)).toBeCloseTo(0.52, 1);
  expect(await placeAfter(0.9, 500)).toBeCloseTo(0.71, 1);
});

test("the code follows language, float width, name, example and duration", async ({ app }) => {
  await app.open();
  await app.button("C#").click();
  await app.button("Options").click();
  await app.button("64-bit").click();
  await app.menu("Form of the code").selectOption("example");
  await app.type(app.field("Function name"), "pop in");
  await app.unfold();
  await app.menu("Unit of time").selectOption("frames-60");
  await app.type(app.field("Duration"), "15");
  await expect(app.snippet).toContainText("public static double PopIn(double t)");
  await expect(app.snippet).toContainText("Duration = 0.25;");
  await expect(app.snippet).toHaveAttribute("data-entry", "Easings.PopIn");
});

test("the notice is one click away, and in the download", async ({ app, page }) => {
  await app.open({ lang: "cpp" });
  await app.button("Options").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download all").click()]);
  expect(download.suggestedFilename()).toBe("easing.hpp");
  expect(await readFile(await download.path(), "utf8")).toMatch(/Redistribution and use[^]*float bounce_in_out/);
  await app.button("Free to use").click();
  await expect(page.getByText("Redistribution and use")).toBeVisible();
});
