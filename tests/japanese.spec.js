import { expect, test } from "./fixtures.js";
import { VIEWS } from "./views.js";

test.use({ locale: "ja-JP" });

test("the browser's language is used, and a switch is remembered", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await app.type(app.search, "バウンス アウト");
  await app.link("curve").toEqual(["bounce-out"]);
  await expect(page.locator(".inspector .row > b")).toHaveText([/^[^a-z]+$/i, /^[^a-z]+$/i, /^[^a-z]+$/i]);
  await app.type(app.page.locator(".inspector .row input.number").nth(1), "９９");
  await expect(app.alert).toHaveText("バウンド回数 は 0〜50 の数値にしてください（入力: “９９”）。");
  await app.set("言語", "en");
  await expect(page.getByTestId("copy")).toHaveText("Copy");
  await page.goto("about:blank");
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("no view has English outside code and names", async ({ app, page }) => {
  for (const link of VIEWS) {
    await app.open(link);
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    const english = await page.evaluate(() => {
      const elements = [...document.querySelectorAll("body *")].filter(
        (element) => !element.closest("pre, code, .marker, #directory [lang=en]"),
      );
      const own = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      const texts = elements.flatMap((element) => [
        ...own(element),
        element.ariaLabel,
        element.title,
        element.placeholder,
      ]);
      return texts.filter((text) => text && /^[ -~’…×]*$/.test(text) && /(^| )[A-Z]?[a-z]{2,} [a-z]{2,}/.test(text));
    });
    expect
      .soft(
        english.filter((text) => !/^(Standard|Emphasized|Legacy) /.test(text)),
        JSON.stringify(link),
      )
      .toEqual([]);
  }
  await app.open();
  await expect(page.locator("#directory > :visible")).toHaveAttribute("lang", "ja");
});
