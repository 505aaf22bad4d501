// One history for every edit, and Back for every view.
import { chainLink, compareLink, expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a fresh link has nothing to undo", async ({ app }) => {
  await app.open({ curve: "sine-in", duration: "2" });
  await expect(app.button("Undo")).toBeHidden();
  await app.card("quad-in").click();
  await app.open(chainLink("ease~1~1"));
  await expect(app.button("Undo")).toBeHidden();
});

test("one drag or one field is one step, by button and by keyboard", async ({ app, page }) => {
  await app.open({ curve: "power-out" });
  for (const stops of [
    [0.4, 0.6, 1],
    [0.8, 0],
  ]) {
    await app.drag(app.slider("exponent"), 0.3, ...stops);
    await page.mouse.up();
  }
  await app.type(app.field("exponent"), "5");
  await page.keyboard.press("Control+z");
  await app.button("Undo").click();
  await expect(app.field("exponent")).toHaveValue("8");
  await app.button("Undo").click();
  await app.link("curve").toEqual(["power-out"]);
  await expect(app.button("Undo")).toBeDisabled();
  for (const keys of ["Control+y", "Control+Shift+z"]) await page.keyboard.press(keys);
  await app.button("Redo").click();
  await expect(app.field("exponent")).toHaveValue("5");
});

test("Timeline keeps separate edits apart", async ({ app }) => {
  await app.open(chainLink("back-out~1~1"));
  for (const overshoot of ["2", "3"]) await app.typeOvershoot(overshoot);
  await app.button("Undo").click();
  await app.link("seg").toEqual(["back-out(overshoot=2)~1~1"]);
});

test("Undo returns to the view where the edit was made", async ({ app }) => {
  await app.open(compareLink("ease", "linear", "spring"));
  await app.button("Remove").first().click();
  await app.button("Timeline").click();
  await app.button("Undo").click();
  await app.link("curve").toEqual(["ease", "linear", "spring"]);
});

test("each card remembers its tuning", async ({ app }) => {
  await app.open({ curve: "elastic-out" });
  await app.type(app.field("period"), "0.5");
  for (const curve of ["sine-in", "back-in", "elastic-out(period=0.5)"]) await app.card(curve).click();
  await expect(app.field("period")).toHaveValue("0.5");
});

test("Back returns from a view with the work intact, and then leaves", async ({ app, page }) => {
  await app.open();
  await app.card("elastic-out").click();
  await app.button("Workbench").click();
  await app.type(app.field("period"), "0.5");
  await app.button("Timeline").click();
  for (const view of ["tune", "curves"]) {
    await app.go(-1);
    await expect(page.locator("main")).toHaveAttribute("data-view", view);
    await expect(app.field("period")).toHaveValue("0.5");
  }
  await app.go(1);
  await app.link("view").toEqual(["tune"]);
  await app.link("curve").toEqual(["elastic-out(period=0.5)"]);
  await app.go(-1);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back from an opened link returns to the work before it", async ({ app, page }) => {
  await app.open();
  await app.typeOvershoot("3");
  await app.link("curve").toEqual(["back-out(overshoot=3)"]);
  await app.open({ curve: "sine-in" });
  await page.goBack();
  await expect(app.overshoot).toHaveValue("3");
});

test("Back returns to the recipe that was shown, with its tuning, after a reload too", async ({ app, page }) => {
  await app.open({ view: "recipes", recipe: "toast(distance=80)" });
  await app.button("Recipes").first().click();
  await page.locator("[data-testid=recipe][data-recipe=screen-shake]").click();
  for (const reloads of [false, true]) {
    await app.link("recipe").toEqual(["screen-shake"]);
    if (reloads)
      await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear())).then(() => app.reload());
    for (let step = 0; step < 2; step++) await app.go(-1);
    await expect(page.locator(".recipe-bench")).toHaveAttribute("data-recipe", "toast");
    await app.link("recipe").toEqual(["toast(distance=80)"]);
    for (let step = 0; step < 2; step++) await app.go(1);
  }
});

test("after a reload, Back returns to a set that came in a link", async ({ app, page }) => {
  await app.open({ view: "set", motion: "pop~back-out~0.3" });
  await app.button("Curves").click();
  await app.reload();
  await page.goBack();
  await expect(page.getByTestId("motion")).toHaveCount(1);
  await app.link("motion").toEqual(["pop~back-out~0.3"]);
});

test("a look at a card leaves Match's curve alone, and Find the nearest replaces it", async ({ app }) => {
  await app.open({ view: "match", curve: "linear(0, 0.6 30%, 1)" });
  await app.button("Curves").click();
  await app.card("sine-in").click();
  await app.button("Match").click();
  await expect(app.page.getByRole("searchbox", { name: "Curve to match" })).toHaveValue("linear(0, 0.6 30%, 1)");
  await app.button("Curves").click();
  await app.unfold();
  await app.button("Find the nearest").click();
  await expect(app.page.getByRole("searchbox", { name: "Curve to match" })).toHaveValue("sine-in");
});

test("the scroll position outlasts a reload and a visit to another view", async ({ app, page }) => {
  await app.open();
  const scroll = () => page.locator(".pane").evaluate((pane) => pane.scrollTop);
  await page.locator(".pane").evaluate((pane) => (pane.scrollTop = 400));
  await app.frames();
  await app.reload();
  await expect.poll(scroll).toBe(400);
  for (const view of ["Match", "Curves"]) await app.button(view).click();
  await expect.poll(scroll).toBe(400);
});

test("Match keeps its target when a result is taken", async ({ app, page }) => {
  await app.open({ view: "match", curve: "linear(0, 0.6 30%, 0.9 60%, 1)" });
  const results = page.getByTestId("match");
  const second = await results.nth(1).getAttribute("data-curve");
  await results.first().click();
  await page.goBack();
  await expect(app.page.getByRole("searchbox", { name: "Curve to match" })).toHaveValue(/^linear\(0, 0\.6/);
  await results.nth(1).click();
  await app.link("curve").toEqual([second]);
});

test("a search for nothing says so, and changes nothing", async ({ app, page }) => {
  await app.open({ curve: "back-out(overshoot=3)", panel: "controls" });
  await app.type(app.search, "???");
  await expect(page.locator(".nothing")).toContainText("No curve is called “???”");
  await expect(app.overshoot).toHaveValue("3");
});
