import { birdOn, expect, test } from "./fixtures.js";

const found = (page) => page.getByTestId("recipe").evaluateAll((all) => all.map((one) => one.dataset.recipe));
const picture = (locator) => locator.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("all twenty-one scenes of the gallery move", async ({ app, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open();
  await app.button("Recipes").click();
  await expect(page.getByTestId("recipe")).toHaveCount(20);
  await expect(page.locator(".gallery > button")).toHaveCount(21);
  for (const recipe of await page.locator(".gallery > button").all()) {
    await recipe.scrollIntoViewIfNeeded();
    const seen = new Set();
    await expect.poll(async () => seen.add(await picture(recipe)).size, { intervals: [70] }).toBeGreaterThan(2);
  }
});

test("every recipe opens with three to five sliders, and code in each of its languages", async ({ app, page }) => {
  await app.open({ view: "recipes" });
  for (const recipe of await found(page)) {
    for (const lang of ["rust", "csharp", "cpp", "typescript", "gdscript"]) {
      await app.open({ view: "recipes", recipe, lang });
      await expect(page.locator(`.workbench[data-recipe=${recipe}]`)).toBeVisible();
      await expect(app.snippet).toContainText(/update/i);
    }
    const sliders = await page.getByTestId("tuning").first().getByRole("slider").count();
    expect(sliders >= 3 && sliders <= 5, recipe).toBe(true);
  }
});

test("a slider and a track change the code and the link, and Back returns to the gallery", async ({ app, page }) => {
  await app.open({ view: "recipes" });
  await page.locator("[data-recipe=toast]").click();
  await app.type(app.field("show time"), "750 ms");
  await app.choose(page.getByRole("group", { name: "enter" }), "easeOutBounce");
  await expect(app.snippet).toContainText("0.75");
  await app.link("recipe").toEqual(["toast(show-time=0.75, enter=bounce-out)"]);
  await app.choose(page.getByRole("group", { name: "enter" }), "shake");
  await expect(app.alert).toContainText("enter must be");
  await page.goBack();
  await expect(page.locator("[data-testid=recipe][data-recipe=toast]")).toContainText("bounce-out");
});

test("a track's follower is reset to the recipe's own values", async ({ app }) => {
  await app.open({ view: "recipes", recipe: "turn-to-face(turn=damp(half-life=0.3))" });
  for (const name of ["half-life", "Top speed"]) await app.button(`Reset ${name}`).click();
  await app.link("recipe").toEqual(["turn-to-face"]);
  await expect(app.button("Reset half-life")).toBeHidden();
});

test("a recipe comes as a Unity component and as CSS, and says when it cannot", async ({ app, page }) => {
  await app.open({ view: "recipes", recipe: "dialog-pop", lang: "csharp" });
  await app.menu("For:").selectOption("component");
  await expect(app.snippet).toContainText("MonoBehaviour");
  await app.button("CSS").click();
  await expect(app.snippet).toContainText("prefers-reduced-motion");
  await app.open({ view: "recipes", recipe: "jump", lang: "glsl" });
  await expect(page.getByText("cannot be written in that format")).toBeVisible();
});

test.describe("on a paused page", () => {
  test.use({ reducedMotion: "reduce" });

  test("the scene answers to a click and to a key", async ({ app, page }) => {
    await app.open({ view: "recipes", recipe: "click-to-move" });
    const stage = page.getByTestId("stage");
    const { width, height } = await stage.boundingBox();
    await stage.click({ position: { x: 0.4 * width, y: 0.5 * height } });
    await expect.poll(async () => Math.abs((await birdOn(stage)).x - 0.4)).toBeLessThan(0.06);
    await stage.press("Space");
    await expect.poll(async () => Math.abs((await birdOn(stage)).x - 0.4)).toBeGreaterThan(0.15);
  });

  test("a card follows a drag, and lands in a slot when it is let go", async ({ app, page }) => {
    await app.open({ view: "recipes", recipe: "drag-and-throw(glide-time=0)" });
    const stage = page.getByTestId("stage");
    const x = async () => (await birdOn(stage)).x;
    await app.drag(stage, 0.1, 0.9, 0.1, 0.95);
    await expect.poll(x).toBeGreaterThan(0.7);
    await app.frames(30);
    const held = await x();
    await page.mouse.up();
    // It was pulled past the last slot.
    await expect.poll(x).toBeLessThan(held - 0.02);
    await expect.poll(x).toBeGreaterThan(0.65);
  });

  test("search weighs every word, and names those that found nothing", async ({ app, page }) => {
    await app.open({ q: "flipping cards" });
    await expect.poll(() => found(page)).toEqual(["card-flip"]);
    await expect(page.getByTestId("unmatched")).toBeHidden();
    await app.search.fill("purple hit flash");
    await expect.poll(() => found(page)).toEqual(["hit-reaction"]);
    await expect(app.card("pulse")).toBeVisible();
    await expect(page.getByTestId("unmatched")).toContainText("“purple”");
  });

  test("the switch shows the scene without easing, and leaves the code alone", async ({ app, page }) => {
    await app.open({ view: "recipes", recipe: "click-to-move" });
    const stage = page.getByTestId("stage");
    await expect.poll(async () => (await birdOn(stage)).x).toBeGreaterThan(0);
    const [before, code] = [await birdOn(stage), await app.snippet.textContent()];
    await app.button("Without easing").click();
    await expect.poll(async () => Math.abs((await birdOn(stage)).x - before.x)).toBeGreaterThan(0.05);
    await expect(app.snippet).toHaveText(code);
  });

  test("search finds recipes by purpose, and curves by feel", async ({ app, page }) => {
    await app.open();
    const recipes = {
      dialog: "dialog-pop",
      Popups: "dialog-pop",
      menu: "dialog-pop",
      "camera shake": "screen-shake",
      camera: "camera-follow",
      stagger: "staggered-list",
    };
    for (const [query, key] of Object.entries(recipes)) {
      await app.search.fill(query);
      await expect(page.getByTestId("recipe").first(), query).toHaveAttribute("data-recipe", key);
    }
    await app.search.fill("snappy");
    await expect(app.cards.first()).toHaveAttribute("data-curve", "quart-out");
    await app.type(app.search, "make this dialog feel good");
    await app.link("recipe").toEqual(["dialog-pop"]);
  });

  for (const [ui, query] of [
    ["ja", "ダイアログ"],
    ["zh-Hans", "弹窗"],
    ["es", "ventana"],
    ["pt-BR", "janela"],
  ]) {
    test(`search has the words of ${ui}`, async ({ app, page }) => {
      await app.open({ ui, q: query });
      await expect.poll(() => found(page)).toContain("dialog-pop");
    });
  }

  test("a query picks the language that it names", async ({ app }) => {
    await app.open();
    await app.type(app.search, "easeOutElastic formula C#");
    await expect(app.snippet).toHaveAttribute("data-entry", "Easings.ElasticOut");
  });

  test("an empty result says where to go, and a curve names its recipes", async ({ app }) => {
    await app.open({ curve: "back-out", q: "zzzz", panel: "controls" });
    await expect(app.button("See the recipes")).toBeVisible();
    await app.button("Dialog pop").click();
    await app.link("recipe").toEqual(["dialog-pop"]);
  });
});
