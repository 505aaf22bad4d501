// Controls hold still, and keep the focus.
import { chainLink, compareLink, expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const focused = (page) => expect.poll(() => page.evaluate(() => document.activeElement.tagName));

test("a click that also commits a field is not lost", async ({ app, page }) => {
  const clickSlowly = (button) => button.click({ delay: 120 });
  await app.open(chainLink("linear~10~1", "linear~5~1"));
  await app.field("Distance").last().fill("4");
  await clickSlowly(page.getByTestId("seam-fix").first());
  await expect(page.getByTestId("seam")).toContainText("Smooth:");
  await app.field("Distance").last().fill("7");
  await clickSlowly(app.button("Duplicate"));
  await expect(page.getByTestId("clip")).toHaveCount(3);

  await app.open(compareLink("ease", "linear"));
  await app.field("Duration of lane 1").fill("0.7");
  await clickSlowly(app.button("Code").first());
  await expect(app.snippet).toHaveAttribute("data-seconds", "0.7");

  await app.open({ curve: "elastic-out(period=0.4)", panel: "engines", engine: "dotween" });
  await app.field("Duration").fill("2");
  await clickSlowly(app.button("Copy call").first());
  await expect.poll(() => app.clipboard()).toContain("0.8f");
});

test("a clip's slider stays under the pointer while its join changes", async ({ app, page }) => {
  await app.open(chainLink("linear~10~1", "power-out(exponent=2)~5~1"));
  await page.getByTestId("clip").last().click();
  await app.slider("exponent").scrollIntoViewIfNeeded();
  const before = await app.slider("exponent").boundingBox();
  await app.drag(app.slider("exponent"), 0.2, 0.9);
  await expect(page.getByTestId("seam")).toContainText("Jerks");
  await page.mouse.up();
  expect(await app.slider("exponent").boundingBox()).toEqual(before);
  await expect(page.getByTestId("seam-fix").first()).toBeInViewport({ ratio: 1 });
});

test("a double click on Remove removes one", async ({ app, page }) => {
  await app.open(compareLink("ease", "ease-in", "ease-out", "ease-in-out"));
  await app.button("Remove").first().dblclick({ delay: 40 });
  await expect(page.getByTestId("lane")).toHaveCount(3);
  await app.open(chainLink("ease~1~1", "ease~2~1", "ease~3~1"));
  await app.button("Remove").first().dblclick({ delay: 40 });
  await expect(page.getByTestId("clip")).toHaveCount(2);
});

test("an open picker belongs to its lane", async ({ app, page }) => {
  const folds = (rows) =>
    page.locator(`${rows} .picked`).evaluateAll((all) => all.map((button) => button.ariaExpanded === "true"));
  await app.open(compareLink("ease", "spring", "back-out"));
  await page.getByTestId("picker").nth(1).click();
  await app.button("Add a curve").click();
  await app.button("Remove").first().click();
  expect(await folds(".lane")).toEqual([true, false, true]);
});

test("the focus never falls to the body", async ({ app, page }) => {
  for (const [link, button] of [
    [{ view: "chain" }, app.button("Remove")],
    [{ view: "chain", seg: "" }, app.button("+ Marker")],
    [{ view: "chain" }, app.button("Smooth all")],
    [{ view: "compare" }, app.button("Remove")],
    [{ view: "compare" }, app.button("Code")],
    [{ view: "match" }, page.getByTestId("match")],
    [{ curve: "power-out(exponent=5)" }, app.button("Reset exponent")],
    [{ curve: "expo-in" }, app.button("Workbench")],
  ]) {
    await app.restart(link);
    await button.first().press("Enter");
    await app.frames(3);
    await focused(page).not.toBe("BODY");
  }
  await app.button("Settings").click();
  await app.menu("Language").focus();
  await app.menu("Language").selectOption("ja");
  await expect(app.menu("言語")).toBeFocused();
});

test("half-typed text is not taken, and an arrow press loads no example", async ({ app, page }) => {
  await app.open(compareLink("ease", "linear"));
  await page.getByTestId("picker").first().click();
  await page.locator(".picker").getByRole("searchbox").fill("bo");
  await page.locator(".picker").getByRole("searchbox").blur();
  await expect(page.getByTestId("lane").first()).toHaveAttribute("data-curve", "ease");
  await app.open(chainLink("ease~1~1"));
  await app.menu("Start from…").press("ArrowDown");
  await app.frames();
  await expect(page.getByTestId("clip")).toHaveCount(1);
});

test("a notice goes with its view", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open();
  await page.getByTestId("copy").click();
  await expect(app.status).toContainText("would not copy");
  await app.button("Compare").click();
  await expect(app.status).toBeEmpty();
});
