import { readFile } from "node:fs/promises";
import { birdOn, expect, test } from "./fixtures.js";

test("two clicks put code on the clipboard, without scrolling", async ({ app, page }) => {
  await app.open();
  await app.card("elastic-out").click();
  await expect(page.getByTestId("copy")).toBeInViewport({ ratio: 1 });
  await page.getByTestId("copy").click();
  await expect(page.getByTestId("copy")).toHaveText("Copied");
  expect(await app.clipboard()).toBe(await app.snippet.textContent());
  await expect(app.snippet).toHaveAttribute("data-entry", "elastic_out");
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
  await app.open();
  await app.type(app.field("peak %"), "15");
  await expect(app.field("overshoot")).toHaveValue("2.16429");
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
    await app.type(app.field("overshoot"), typed);
    await expect(app.field("overshoot")).toHaveValue(read);
  }
});

test("a bad number is refused with its range, and the curve stays", async ({ app }) => {
  await app.open({ curve: "back-out(overshoot=3)" });
  for (const typed of ["NaN", "inf", "1e999", "-1", "<img src=x>"]) {
    await app.type(app.field("overshoot"), typed);
    await expect(app.alert).toHaveText(`overshoot must be a number from 0 to 100, not “${typed}”.`);
    await expect(app.field("overshoot")).toHaveValue(typed);
    await expect(app.snippet).toContainText("= 3.0;");
  }
  await app.type(app.field("overshoot"), "2");
  await expect(app.alert).toBeEmpty();
});

test("a spring without damping is refused, and a spring sets its own time", async ({ app }) => {
  await app.open({ curve: "spring" });
  expect(Number(await app.snippet.getAttribute("data-seconds"))).toBeCloseTo(1.27, 1);
  await app.type(app.field("damping"), "0");
  await expect(app.alert).toContainText("never settles");
});

test("the jump at the end of expo-out is named and can be removed", async ({ app, page }) => {
  await app.open({ curve: "expo-out" });
  await expect(page.getByText("9.8 px over 10,000 px")).toBeVisible();
  await app.button("Use exact ends").click();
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
  await app.open({ curve: "cubic-bezier(0.3, 0.2, 0.6, 0.9)" });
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
