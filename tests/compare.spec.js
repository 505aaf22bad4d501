import { compareLink as link, expect, test } from "./fixtures.js";

test("curves come from the grid and the inspector, and are tuned in place", async ({ app, page }) => {
  await app.open({ curve: "spring", panel: "controls" });
  await page
    .locator(".cell", { has: app.card("back-out") })
    .getByLabel("Add to Compare")
    .click();
  await page.locator(".inspector").getByLabel("Add to Compare").click();
  await app.button("Compare").click();
  await expect(page.getByTestId("lane")).toHaveCount(2);
  await page.getByTestId("picker").first().click();
  await app.type(app.field("Overshoot"), "15");
  await app.link("curve").toEqual(["back-out(overshoot=2.16429)", "spring"]);
  await expect(page.getByRole("row").nth(1)).toContainText("15 %");
  await expect(app.button("Remove").first()).toBeDisabled();
  await app.button("Add a curve").click();
  await app.choose(page.getByTestId("lane").last(), "bounce out");
  await app.button("Remove").first().click();
  await app.link("curve").toEqual(["spring", "bounce-out"]);
});

test("a ninth curve is refused, and the lanes stay", async ({ app, page }) => {
  await app.open(link(...Array(8).fill("ease")));
  await app.open(link(...Array(9).fill("linear")));
  await expect(app.alert).toContainText("up to 8");
  await expect(page.locator("[data-testid=lane][data-curve=ease]")).toHaveCount(8);
});
