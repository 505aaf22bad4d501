import { expect, test } from "./fixtures.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("kankyu"));

test("a kept curve, the theme, language and an open fold last", async ({ app, page }) => {
  await app.open({ curve: "back-out(overshoot=3)" });
  for (const name of ["Keep in my set", "C++", "More controls and figures"]) await app.button(name).click();
  await app.set("Theme", "dark");
  await page.goto("about:blank");
  await app.open({ filter: "favourites" });
  expect(await app.curves()).toEqual(["back-out(overshoot=3)"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.snippet).toContainText("namespace easing");
  await expect(page.locator(".facts")).toBeVisible();
});

test("version 1 data opens whole, and keys from a later release are kept", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("kankyu", "v=1&favourite=sine-in&later=kept&lang=csharp"));
  await app.open({ filter: "favourites" });
  await app.button("Keep in my set").click();
  await app.button("C++").click();
  await expect.poll(() => stored(page)).toBe("v=1&favourite=sine-in&later=kept&lang=cpp");
  expect(await app.curves()).toEqual(["sine-in", "back-out"]);
});

for (const data of ["{broken", "v=2&favourite=sine-in"]) {
  test(`stored ${data} is not overwritten`, async ({ app, page }) => {
    await page.addInitScript((text) => localStorage.setItem("kankyu", text), data);
    await app.open();
    await app.button("C++").click();
    await expect(app.status).toContainText("cannot be read");
    expect(await stored(page)).toBe(data);
  });
}

for (const method of ["getItem", "setItem"]) {
  test(`the page runs when storage's ${method} throws`, async ({ app, page }) => {
    await page.addInitScript((name) => {
      Storage.prototype[name] = () => {
        throw new DOMException("refused");
      };
    }, method);
    await app.open();
    await app.button("C++").click();
    await expect(app.status).toContainText("blocked or full");
    await expect(app.button("C++")).toHaveAttribute("aria-pressed", "true");
  });
}
