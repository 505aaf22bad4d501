import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { VIEWS, unfold } from "./views.js";

const sidewaysScrollers = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, main, .pane, .side")]
      .filter((e) => e.scrollWidth > e.clientWidth)
      .map((e) => e.className || e.tagName),
  );

for (const width of [390, 1440]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${width} px, ${colorScheme}`, () => {
      test.use({
        viewport: { width, height: 844 },
        colorScheme,
        hasTouch: width < 500,
        isMobile: width < 500,
        reducedMotion: "reduce",
      });

      test("axe finds nothing in any view, and nothing scrolls sideways", async ({ app, page }) => {
        test.slow();
        for (const link of VIEWS) {
          await app.open(link);
          await unfold(page);
          // The sheet is shown whole, or whichever control is passing under its bar would count as too small.
          await page.evaluate(() => document.querySelector(".inspector")?.style.setProperty("max-height", "none"));
          const { violations } = await new AxeBuilder({ page })
            .options({ rules: { "target-size": { enabled: true } } })
            .analyze();
          expect
            .soft(
              violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
              JSON.stringify(link),
            )
            .toEqual([]);
          expect.soft(await sidewaysScrollers(page), JSON.stringify(link)).toEqual([]);
        }
      });
    });
  }
}

for (const [width, height] of [
  [640, 360],
  [320, 568],
  [830, 600],
]) {
  test(`at ${width}x${height}, as with 200 % zoom, Copy is reachable and nothing scrolls sideways`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of VIEWS) {
      await app.open({ ...link, ui: width === 320 ? "ja" : "en" });
      await unfold(page);
      expect.soft(await sidewaysScrollers(page), JSON.stringify(link)).toEqual([]);
    }
    await app.open();
    await page.getByTestId("copy").click();
    await expect.poll(() => app.clipboard()).toContain("back_out");
  });
}

test("no menu is blank", async ({ app, page }) => {
  for (const link of VIEWS) {
    await app.open(link);
    const blank = await page
      .locator("select")
      .evaluateAll((menus) => menus.filter((menu) => menu.selectedIndex < 0).map((menu) => menu.ariaLabel));
    expect(blank, JSON.stringify(link)).toEqual([]);
  }
});

test("the keyboard alone picks, tunes and copies, and keeps its place after a fix", async ({ app, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((e) => e === document.activeElement)); presses++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await app.open();
  await tabTo(app.card("back-out"));
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await tabTo(app.slider("Overshoot"));
  await page.keyboard.press("End");
  await tabTo(page.getByTestId("copy"));
  await page.keyboard.press("Enter");
  await expect.poll(() => app.clipboard()).toMatch(/fn back_in[^]*= 5\.6\d*;/);
  await app.open({ view: "chain" });
  await tabTo(page.getByTestId("seam-fix").first());
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("seam")).toBeFocused();
});
