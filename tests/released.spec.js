// released.json was recorded from the build of commit 33d8330, release 0.1.0: the link and the
// stored item that it wrote after some use, and what it showed when it opened them again.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { observe } from "./observe.js";

test.use({ reducedMotion: "reduce" });

for (const { name, link, stored, shown } of JSON.parse(readFileSync("tests/released.json", "utf8"))) {
  test(`from 0.1.0, ${name} opens whole`, async ({ app, page }) => {
    if (stored) await page.addInitScript((text) => localStorage.setItem("kankyu", text), stored);
    await page.goto(app.site + link);
    await page.waitForSelector("html[data-ready]");
    await page.waitForSelector("html[data-complete]");
    await expect(app.alert).toBeEmpty();
    expect(await page.evaluate(() => localStorage.getItem("kankyu"))).toBe(stored);
    await app.unfold();
    await expect.poll(() => page.evaluate(observe)).toMatchObject(shown);
  });
}
