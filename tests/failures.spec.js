// A page that cannot start, or has crashed, names the cause.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { half, serve } from "./server.js";

async function expectAlert(page, text) {
  await expect(page.getByRole("alert")).toContainText(text);
  await expect(page.getByRole("alert")).toBeVisible();
}

test("a wasm that is missing or cut off is a failed download", async ({ page }) => {
  const site = await serve(() => "dist");
  for (const answer of [
    { status: 404 },
    { contentType: "application/wasm", body: Buffer.from("\0asm\x01\0\0\0\x01\x7f") },
  ]) {
    await page.route("**/*.wasm", (route) => route.fulfill(answer));
    await page.goto(site.url);
    await expectAlert(page, "could not start: its program did not arrive whole");
  }
  site.close();
});

for (const [fault, pattern, damage] of [
  ["half a script", /\.js$/, half],
  ["an empty script", /\.js$/, () => Buffer.from("\n")],
  ["a wasm of the right length with wrong bytes", /\.wasm$/, (body) => Buffer.alloc(body.length)],
]) {
  test(`${fault} is a failed download, which the browser's cache does not prolong`, async ({ page }) => {
    let isBroken = true;
    const site = await serve(() => "dist", {
      alter: (file, body) => (isBroken && pattern.test(file) ? damage(body) : body),
    });
    await page.goto(site.url);
    await expectAlert(page, "did not arrive whole");
    isBroken = false;
    await page.goto("about:blank");
    await page.goto(site.url);
    await page.waitForSelector("html[data-ready]");
    await expect(page.locator("#loader")).toBeHidden();
    site.close();
  });
}

test("a page whose program is gone is not reused from the browser's cache", async ({ page }) => {
  let isStale = true;
  const staleOnce = (file, body) => {
    if (file !== "index.html" || !isStale) return body;
    isStale = false;
    // Its policy is off, as that pins the loader.
    return Buffer.from(String(body).replace(/kankyu-app-|Content-Security/g, "gone-"));
  };
  const site = await serve(() => "dist", { alter: staleOnce });
  await page.goto(site.url);
  await expectAlert(page, "did not arrive whole");
  await page.goto("about:blank");
  await page.goto(site.url);
  await expect(page.locator("html[data-ready]")).toBeAttached();
  site.close();
});

test("only a browser that cannot run the wasm is called too old", async ({ page }) => {
  const site = await serve(() => "dist");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expectAlert(page, "Try a newer browser");
  site.close();
});

test("opened as a file, it asks to be served", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expectAlert(page, "Serve this folder over http");
});

test("without the trailing slash, it links to the right address", async ({ page }) => {
  const site = await serve(() => "dist");
  const address = site.url.slice(0, -1);
  await page.route(address, async (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: await readFile("dist/index.html") }),
  );
  await page.goto(`${address}#curve=quad-in`);
  await expectAlert(page, "must end with a slash");
  await page.getByRole("link", { name: "Reopen your work" }).click();
  await expect(page.getByTestId("snippet")).toHaveAttribute("data-entry", "quad_in");
  site.close();
});

for (const policy of ["default-src 'self'", "default-src 'self' 'unsafe-inline'"]) {
  test(`a host header of ${policy} is named`, async ({ page }) => {
    const site = await serve(() => "dist", { headers: { "content-security-policy": policy } });
    await page.goto(site.url);
    await expect(page.getByText("Content-Security-Policy").filter({ visible: true })).toBeInViewport();
    site.close();
  });
}

test("a panic is logged, and a link reopens the work", async ({ page }) => {
  const [site, logged] = [await serve(() => "dist"), []];
  page.on("console", (message) => logged.push(message.text()));
  await page.goto(`${site.url}#curve=back-out(overshoot=3)`);
  await page.waitForSelector("html[data-ready]");
  // Leptos panics when the browser will not make an element.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("refused");
    };
  });
  await page.locator("[data-curve=elastic-out]").click();
  await expectAlert(page, "has stopped");
  expect(logged.join()).toContain("panicked at");
  await page.getByRole("link", { name: "Reopen your work" }).click();
  await expect(page.locator("#loader")).toBeHidden();
  await expect(page.getByTestId("snippet")).toHaveAttribute("data-entry", /back_out|elastic_out/);
  await page.locator("[data-curve=sine-in]").click();
  await expect(page.getByTestId("snippet")).toHaveAttribute("data-entry", "sine_in");
  site.close();
});
