// A card shows exactly what it picks.
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

for (const [first, second] of [
  ["cubic-bezier(0.1, 0, 0.2, 1)", "cubic-bezier(0.7, 0, 0.8, 2)"],
  ["spring(mass=2)", "spring(mass=5)"],
]) {
  test(`after ${first}, a pasted ${second} shows and picks itself`, async ({ app }) => {
    await app.open();
    await app.type(app.search, first);
    await app.search.fill(second);
    await app.card(second).click();
    await app.link("curve").toEqual([second]);
  });
}

test("favourites are the starred motions, and their labels tell them apart", async ({ app }) => {
  await app.open();
  for (const overshoot of ["2", "3"]) {
    await app.typeOvershoot(overshoot);
    await app.button("Keep in my set").click();
  }
  await app.open({ filter: "favourites" });
  await app.cards.first().click();
  await app.typeOvershoot("4");
  expect(await app.curves()).toEqual(["back-out(overshoot=2)", "back-out(overshoot=3)"]);
  await expect(app.cards).toContainText(["overshoot=2", "overshoot=3"]);
});

test("3,000 favourites come a page at a time", async ({ app, page }) => {
  const favourites = Array.from(
    { length: 3000 },
    (_, index) => `&favourite=power-in(exponent=${(3000 + index) / 1000})`,
  );
  await page.addInitScript((text) => localStorage.setItem("kankyu", text), `v=1${favourites.join("")}`);
  await app.open({ filter: "favourites" });
  await expect(app.cards).toHaveCount(120);
  await app.button("Show more").click();
  await expect(app.cards).toHaveCount(240);
});

test("Reset on a preset returns to the preset", async ({ app }) => {
  await app.open({ curve: "ease-out", panel: "controls" });
  await app.type(app.field("x2"), "0.9");
  await app.button("Reset x2").click();
  await expect(app.field("x2")).toHaveValue("0.58");
});

test("a function's name does not stick to the next curve", async ({ app }) => {
  await app.open({ name: "pop" });
  await app.card("sine-in").click();
  await expect(app.snippet).toHaveAttribute("data-entry", "sine_in");
});

test("picking an engine gives that engine's code and starters, and is remembered", async ({ app }) => {
  await app.open({ filter: "starters" });
  await app.menu("For:").selectOption("dotween");
  await expect(app.snippet).toContainText("DG.Tweening");
  await app.menu("For:").selectOption("godot");
  await expect(app.cards.first()).toHaveAttribute("data-curve", "godot:TRANS_QUART/EASE_OUT");
  await app.restart();
  await expect(app.snippet).toContainText("create_tween");
});

test("a shared link leaves the page's language to its reader", async ({ app, page }) => {
  await app.open();
  await app.set("Language", "ja");
  await expect(page.getByTestId("copy")).toHaveText("コピー");
  await page.getByTestId("copy-link").click();
  await expect.poll(() => app.clipboard()).toMatch(/^(?!.*ui=).*curve=back-out/);
});
