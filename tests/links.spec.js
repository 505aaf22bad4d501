import { expect, test } from "./fixtures.js";

test("a changed fragment applies by the next frame", async ({ app, page }) => {
  await app.open();
  const entry = await page.evaluate(async () => {
    location.hash = "curve=bounce-in&lang=cpp&unknown=1";
    await new Promise((done) => addEventListener("hashchange", done));
    await new Promise(requestAnimationFrame);
    return document.querySelector("[data-testid=snippet]").dataset.entry;
  });
  expect(entry).toBe("easing::bounce_in");
  await expect(app.alert).toBeEmpty();
});

test("a copied link opens the same page", async ({ app, page }) => {
  await app.open({ curve: "elastic-in(period=0.4)", duration: "0.25", float: "64", as: "example" });
  const code = await app.snippet.textContent();
  await page.getByTestId("copy-link").click();
  await expect.poll(() => app.clipboard()).toContain("elastic-in");
  const link = await app.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.snippet).toHaveText(code);
});

test("a bad link names its fault, and the last good curve stays", async ({ app }) => {
  await app.open({ curve: "sine-in" });
  for (const [link, cause] of [
    [{ curve: "back-out(overshoot=NaN)" }, "overshoot must be a number from 0 to 100"],
    [{ curve: "elastic-out(amplitude=0.5)" }, "amplitude must be a number from 1 to 20"],
    [{ curve: "<script>alert(1)</script>" }, "closing parenthesis"],
    [{ curve: "x".repeat(100_001) }, "too long"],
    [{ curve: "sine-in", duration: "1e999" }, "duration must be a number from 0.001 to 3600"],
    [{ curve: "sine-in", lang: "cobol" }, "lang must be one of rust"],
    [{ curve: "quad-in", v: "2" }, "format version “2”"],
  ]) {
    await app.open(link);
    await expect(app.alert).toContainText(cause);
    await expect(app.snippet).toHaveAttribute("data-entry", "sine_in");
  }
});

test("a slider dragged for 30 s writes under 100 addresses, and no history", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.button("Pause").click();
  await page.clock.pauseAt(Date.now() + 60_000);
  const entries = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...all) => (window.writes++, replace(...all));
    return history.length;
  });
  for (let step = 1; step <= 200; step++) {
    await app.slider("Duration").fill(String(((step % 150) + 5) / 100));
    await page.clock.runFor(150);
  }
  await page.clock.runFor(1000);
  await app.link("duration").toEqual(["0.55"]);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
