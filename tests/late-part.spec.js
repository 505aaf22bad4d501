// The second part of the wasm: while it is late, when it fails, and when long work is done in slices.
import { expect, test } from "./fixtures.js";
import { half, serve } from "./server.js";

const FEATURES = /_features\.wasm$/;

/** Holds back the second part. Returns what lets it through. */
async function holdFeatures(page) {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route(FEATURES, (route) => held.then(() => route.continue()));
  return release;
}

async function openFirstPart({ page, site }, link = "") {
  await page.goto(site + link);
  await page.waitForSelector("html[data-ready]");
}

test("the first part finds, tunes and copies a curve", async ({ app, page }) => {
  await holdFeatures(page);
  await openFirstPart(app);
  await expect(page.locator("html")).not.toHaveAttribute("data-busy");
  await app.type(app.search, "elastic out");
  await app.type(app.field("period"), "0.45");
  await app.button("C#").click();
  await page.getByTestId("copy").click();
  await app.link("curve").toEqual(["elastic-out(period=0.45)"]);
  await expect.poll(() => app.clipboard()).toContain("elastic-out(period=0.45)");
  await expect(page.locator("html")).not.toHaveAttribute("data-complete");
});

test("a view, other code and a paste each wait for the second part", async ({ app, page }) => {
  const release = await holdFeatures(page);
  await openFirstPart(app);
  await app.button("Compare").click();
  await expect(page.locator("html[data-busy]").getByTestId("waiting")).toContainText("Loading…");
  await app.button("Curves").click();
  await expect(page.locator("html")).not.toHaveAttribute("data-busy");
  await app.button("CSS").click();
  await expect(page.getByTestId("copy")).toBeDisabled();
  await app.type(app.search, "transition: all 0.4s cubic-bezier(0.1, 0.2, 0.3, 1)");
  await expect(page.getByTestId("waiting")).toHaveCount(2);
  release();
  await expect(app.snippet).toContainText("cubic-bezier(0.1, 0.2, 0.3, 1)");
  await expect(page.locator("html")).not.toHaveAttribute("data-busy");
});

test("a link that needs the second part asks for it at once, and is ready when it is shown", async ({ app, page }) => {
  await page.route(/_bg\.wasm$/, async (route) => (await asked, route.continue()));
  const [release, asked] = [await holdFeatures(page), page.waitForRequest(FEATURES)];
  await page.goto(`${app.site}#view=compare`);
  await page.waitForSelector("html[data-busy]");
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  release();
  await page.waitForSelector("html[data-ready]");
  expect(await page.getByTestId("lane").count()).toBe(3);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a broken second part says so, breaks nothing else, and can be tried again", async ({ page }) => {
    let isBroken = true;
    const site = await serve(() => "dist", {
      alter: (file, body) => (isBroken && FEATURES.test(file) ? half(body) : body),
    });
    await page.goto(`${site.url}#view=compare`);
    await expect(page.locator("html[data-ready]:not([data-busy])").getByTestId("waiting")).toContainText(
      "did not arrive",
    );
    await page.getByRole("button", { name: "Curves", exact: true }).click();
    await page.locator("[data-curve=sine-in]").click();
    await expect(page.getByTestId("snippet")).toHaveAttribute("data-entry", "sine_in");
    await page.getByRole("button", { name: "Match", exact: true }).click();
    await expect(page.getByTestId("waiting")).toContainText("did not arrive");
    isBroken = false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("match").first()).toBeVisible();
    site.close();
  });
});

test("a heavy set is fitted with a sign of progress, once, and a newer choice drops the work", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 12 }, (_, index) => [
    "motion",
    `hit ${index}~shake(swings=100, seed=${index + 1})`,
  ]);
  await app.open([["view", "set"], ["lang", "rust"], ...rows]);
  await page.evaluate(() => {
    window.said = new Set();
    const note = () =>
      document.querySelectorAll("[data-testid=waiting] p").forEach((line) => window.said.add(line.textContent));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const said = () => page.evaluate(() => [...window.said]);
  await app.button("CSS").click();
  await app.button("C#").click();
  await expect(page.locator("html")).not.toHaveAttribute("data-busy");
  await expect(app.snippet).toContainText("public static float Hit11");
  await app.button("CSS").click();
  await expect(app.snippet).toContainText("--hit-11-easing", { timeout: 120_000 });
  expect((await said()).filter((line) => /^Fitting the easings: \d+ %$/.test(line)).length).toBeGreaterThan(2);
  await page.evaluate(() => window.said.clear());
  await app.type(page.getByTestId("motion").first().getByRole("textbox").first(), "blow");
  await expect(app.snippet).toContainText("--blow-easing");
  expect(await said()).toEqual([]);
});
