// The main path in Firefox and WebKit. Playwright drives only its own patched builds of those, so
// the system's are driven through WebDriver.
import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { By, Capabilities, Key, WebDriver, until } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { serve } from "./server.js";

const found = (command) => execFileSync("bash", ["-c", command], { encoding: "utf8" }).trim();

const BROWSERS = {
  Firefox: (port) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: found("command -v firefox-esr"), args: ["-headless"] } },
  }),
  WebKit: (port) => ({
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1440x900x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: {},
  }),
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return String(port);
}

for (const [name, configure] of Object.entries(BROWSERS)) {
  test(`${name} loads, tunes, copies and follows a link`, async () => {
    const [port, site] = [await freePort(), await serve(() => "dist")];
    const { command, capabilities } = configure(port);
    const server = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect
        .poll(
          () =>
            fetch(`${address}/status`).then(
              (response) => response.ok,
              () => false,
            ),
          { timeout: 30_000 },
        )
        .toBe(true);
      const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities(capabilities));
      const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
      const code = async () => (await find("[data-testid=snippet]")).getAttribute("textContent");
      await driver.manage().window().setRect({ width: 1400, height: 880 });
      await driver.get(site.url);
      await find("html[data-ready]");
      await (await find("[data-curve=back-in]")).click();
      await (
        await find("input.number[aria-label=Overshoot]")
      ).sendKeys(Key.END, Key.BACK_SPACE.repeat(6), "15", Key.ENTER);
      await expect.poll(code).toMatch(/fn back_in[^]*2\.16429/);
      const painted =
        "const c = document.querySelector('.previews canvas'); return c?.width > 0 && c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)";
      await expect.poll(() => driver.executeScript(painted)).toBe(true);

      await expect.poll(() => driver.getCurrentUrl()).toContain("overshoot=2.16429");
      const link = await driver.getCurrentUrl();
      const copy = await find("[data-testid=copy]");
      const watch =
        "new MutationObserver(() => window.copied ||= arguments[0].textContent == 'Copied').observe(arguments[0], { subtree: true, childList: true, characterData: true })";
      await driver.executeScript(watch, copy);
      await copy.click();
      await expect.poll(() => driver.executeScript("return window.copied")).toBe(true);
      const search = await find("[data-testid=search]");
      await search.sendKeys(Key.chord(Key.CONTROL, "v"));
      await expect.poll(() => search.getAttribute("value")).toContain("OVERSHOOT: f32 = 2.16429");

      await driver.get("about:blank");
      await driver.get(link);
      await find("html[data-ready]");
      expect(await code()).toMatch(/fn back_in[^]*2\.16429/);
      await driver.quit();
    } finally {
      process.kill(-server.pid);
      site.close();
    }
  });
}
