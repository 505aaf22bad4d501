import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { translations } from "./built-pages.js";
import { half, serve } from "./server.js";

const ready = (page) => page.waitForSelector("html[data-ready][data-complete]");
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("without script, the grid still has its names and graphs", async ({ browser }) => {
  const [site, page] = [await serve(() => "dist"), await browser.newPage({ javaScriptEnabled: false })];
  await page.goto(site.url);
  await expect(page.getByTestId("card")).toHaveCount(76);
  await expect(page.locator("[data-curve=bounce-out]")).toContainText("Bounce Out");
  await expect(page.locator("[data-curve=bounce-out] path.curve")).toBeVisible();
  site.close();
});

test("the security policy stops injected script", async ({ page }) => {
  const site = await serve(() => "dist");
  await page.goto(site.url);
  await ready(page);
  const ran = await page.evaluate(() => {
    document.body.appendChild(document.createElement("script")).textContent = "window.ran = true";
    return window.ran;
  });
  expect(ran).toBeUndefined();
  site.close();
});

test("it can be installed, and works offline in its language after one visit", async ({
  playwright,
  launchOptions,
}, info) => {
  const site = await serve(() => "dist");
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
    ...launchOptions,
    locale: "ja-JP",
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await controlled(page);
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  site.close();
  await session.send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(`${site.url}index.html?from=mail#curve=spring`);
  await expect(page.getByTestId("snippet")).toHaveAttribute("data-entry", "spring");
  await expect(page.getByTestId("copy")).toHaveText("コピー");
  await context.close();
});

test("a visit downloads no static page, and only the languages that are used, which are then kept", async ({
  page,
}) => {
  const sent = [];
  const site = await serve(() => "dist", {
    headers: { "cache-control": "no-store" },
    send: (response, body, file) => (sent.push(file), response.end(body)),
  });
  const inFolders = () => [...new Set(sent.filter((file) => file.includes("/")))];
  await page.goto(site.url);
  await controlled(page);
  expect(inFolders()).toEqual([]);
  await page.goto(`${site.url}#ui=ja`);
  await page.waitForSelector("html[lang=ja]");
  expect(inFolders()).toEqual(["locales/ja.ftl"]);
  site.close();
  await page.goto("about:blank");
  await page.goto(`${site.url}#ui=ja`);
  await ready(page);
  await expect(page.getByTestId("copy")).toHaveText("コピー");
});

test("the worker never answers a static page's address with the front page", async ({ page }) => {
  const site = await serve(() => "dist", { headers: { "cache-control": "no-store" } });
  await page.goto(site.url);
  await controlled(page);
  for (const address of ["ease-out-back/", "ja/ease-out-back/index.html"]) {
    await page.goto(site.url + address);
    await expect(page.locator("h1")).toHaveText("easeOutBack");
  }
  expect((await page.goto(`${site.url}no-such-curve/`).catch(() => null))?.ok()).toBeFalsy();
  site.close();
  await expect(page.goto(`${site.url}ease-out-back/`)).rejects.toThrow();
});

test("the loader and the app both give a reader of another region the nearest language", async ({ browser }) => {
  const site = await serve(() => "dist");
  for (const tag of await translations()) {
    const locale = { "zh-Hans": "zh-CN", es: "es-MX", "pt-BR": "pt-PT" }[tag] ?? `${tag}-US`;
    const page = await browser.newPage({ locale });
    await page.goto(site.url);
    await page.waitForSelector(`html[data-ready][lang=${tag}]`);
    await page.evaluate(() => dispatchEvent(new Event("kankyu-crashed")));
    const [, reopen] = /^reopen = (.*)$/m.exec(await readFile(`locales/${tag}.ftl`, "utf8"));
    await expect(page.locator("#loader a")).toHaveText(reopen);
    await page.close();
  }
  site.close();
});

const digest = (body) => createHash("sha256").update(body).digest("base64");

/** Build B is build A under other file names, with a changed language. Its policy is off, as that pins the loader. */
async function nextBuild(info) {
  const next = info.outputPath("next");
  await cp("dist", next, { recursive: true, filter: (path) => !/^dist\/.+\/index\.html$/.test(path) });
  const program = (await readdir(next)).filter((name) => name.startsWith("kankyu-app-"));
  const changes = [
    [/kankyu-app-(?=[0-9a-f]{8})|(?<="version":")|(?=Content-Security)/g, "next-"],
    [/^copy = .*/m, "copy = 写す"],
  ];
  // A file comes before those that hold its digest.
  for (const name of [...program.filter((name) => name.endsWith(".js")), "locales/ja.ftl", "index.html", "worker.js"]) {
    const before = await readFile(join(next, name), "utf8");
    const after = changes.reduce((text, change) => text.replace(...change), before);
    await writeFile(join(next, name), after);
    changes.push([digest(before), digest(after)]);
  }
  for (const name of program) await rename(join(next, name), join(next, name.replace("kankyu-app-", "next-")));
  return next;
}

const keptFiles = (page) =>
  page.evaluate(async () =>
    (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
      .flat()
      .map((r) => r.url)
      .join(),
  );

/** Has the browser look for a new worker, and waits until that is installed or has given up. */
const updateWorker = (page) =>
  page.evaluate(async () => {
    const [registration] = await navigator.serviceWorker.getRegistrations();
    await registration.update().catch(() => null);
    const next = registration.installing;
    if (next) await new Promise((changed) => (next.onstatechange = changed));
  });

/**
 * Goes to a page of the same origin that no worker controls, so that a new worker can take over. A request that races
 * the handover restarts the old worker, and under a debugger Chromium then keeps that running until its pages are gone.
 */
const leave = (page) => page.goto(new URL("/elsewhere", page.url()).href);

const programs = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((entry) => entry.name)
      .filter((name) => /\.(js|wasm)$/.test(name)),
  );

test("a new deployment replaces the kept one whole", async ({ page }, info) => {
  const next = await nextBuild(info);
  let folder = "dist";
  const site = await serve(() => folder);
  await page.goto(site.url);
  await controlled(page);
  folder = next;
  await page.reload();
  await ready(page);
  await leave(page);
  await expect.poll(() => keptFiles(page), { timeout: 60_000 }).not.toContain("kankyu-app-");
  site.close();
  await page.goto(site.url);
  await ready(page);
  expect((await programs(page)).map((name) => name.includes("/next-"))).toEqual([true, true, true]);
});

for (const [fault, breakIt] of [
  ["is cut off", (response, body) => response.end(body.subarray(0, 9999))],
  ["hangs", (response, body) => response.write(body.subarray(0, 9999))],
]) {
  test(`when a new deployment's wasm ${fault}, the kept build runs`, async ({ page }, info) => {
    const next = await nextBuild(info);
    let folder = "dist";
    const site = await serve(() => folder, {
      send: (response, body, file) => (/^next-.*wasm$/.test(file) ? breakIt(response, body) : response.end(body)),
    });
    await page.goto(site.url);
    await controlled(page);
    folder = next;
    await page.reload();
    await ready(page);
    expect((await programs(page)).map((name) => name.includes("/kankyu-app-"))).toEqual([true, true, true]);
    site.close();
  });
}

const FRONT_PAGE = readFileSync("dist/index.html");

for (const [fault, pattern, damage] of [
  ["script is half of itself", /^next-.*js$/, half],
  ["script is the front page", /^next-.*js$/, () => FRONT_PAGE],
  ["wasm has the right length and wrong bytes", /^next-.*wasm$/, (body) => Buffer.alloc(body.length)],
  ["page is short", /^index\.html$/, (body) => body.subarray(0, -2000)],
  ["language is half of itself", /\.ftl$/, half],
  ["worker is half of itself, and its script too", /\.js$/, half],
]) {
  test(`when a new deployment's ${fault}, the kept build stays until the host is mended`, async ({ browser }, info) => {
    const [next, page] = [await nextBuild(info), await browser.newPage({ locale: "ja-JP" })];
    let [folder, isBroken] = ["dist", false];
    const site = await serve(() => folder, {
      alter: (file, body) => (isBroken && pattern.test(file) ? damage(body) : body),
    });
    const visit = async () => {
      await page.goto("about:blank");
      await page.goto(site.url);
      await ready(page);
    };
    const expectBuild = async (prefix, copy) => {
      expect((await programs(page)).map((name) => name.includes(prefix))).toEqual([true, true, true]);
      await expect(page.getByTestId("copy")).toHaveText(copy);
    };
    await visit();
    await controlled(page);
    [folder, isBroken] = [next, true];
    await visit();
    await updateWorker(page);
    await visit();
    await expectBuild("/kankyu-app-", "コピー");
    await leave(page);
    isBroken = false;
    // An update that began while the host was broken may be the one that answers first.
    await expect(async () => {
      await updateWorker(page);
      expect(await keptFiles(page)).not.toContain("kankyu-app-");
    }).toPass({ timeout: 60_000 });
    site.close();
    await visit();
    await expectBuild("/next-", "写す");
    await page.close();
  });
}

test("a new build that runs before its worker has its own language", async ({ browser }, info) => {
  const [next, page] = [await nextBuild(info), await browser.newPage({ locale: "ja-JP" })];
  let folder = "dist";
  // Only the first line, which names the files, can be read. So the old worker stays in charge.
  const site = await serve(() => folder, {
    alter: (file, body) => (folder === next && file === "worker.js" ? Buffer.from(`${body}(`) : body),
  });
  await page.goto(site.url);
  await controlled(page);
  folder = next;
  await expect(async () => {
    await page.reload();
    await ready(page);
    expect((await programs(page)).join()).toContain("/next-");
  }).toPass();
  await expect(page.getByTestId("copy")).toHaveText("写す");
  site.close();
  await page.close();
});

test("a kept file that has gone bad is replaced, and the page starts", async ({ page }) => {
  const site = await serve(() => "dist");
  await page.goto(site.url);
  await controlled(page);
  const script = (await programs(page)).find((name) => name.endsWith(".js"));
  await page.evaluate(async (script) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(script, new Response("export {", { headers: { "content-type": "text/javascript" } }));
  }, script);
  await page.reload();
  await ready(page);
  site.close();
  await page.reload();
  await ready(page);
  await expect(page.locator("#loader")).toBeHidden();
});

test("the header policy that the manual gives lets the page run", async ({ page }) => {
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(await readFile("docs/hosting.md", "utf8"));
  const site = await serve(() => "dist", { headers: { "content-security-policy": policy } });
  await page.goto(site.url);
  await controlled(page);
  await expect(page.locator("#blocked")).toBeHidden();
  site.close();
});

test("it runs in a sandboxed frame, which has no storage and no worker", async ({ page }) => {
  const site = await serve(() => "dist", { headers: { "access-control-allow-origin": "*" } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route("**/frame.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<iframe sandbox="allow-scripts" width="1200" height="700" src="./"></iframe>',
    }),
  );
  await page.goto(`${site.url}frame.html`);
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-curve=sine-in]").click();
  await expect(frame.getByTestId("snippet")).toHaveAttribute("data-entry", "sine_in");
  expect(faults).toEqual([]);
  site.close();
});
