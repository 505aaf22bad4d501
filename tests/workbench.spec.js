// Room to tune, in the workbench and the inspector.
import { expect, test } from "./fixtures.js";

const PENNER = ["sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"];
const whole = { ratio: 0.99 };

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

test("the workbench is one click from the inspector, and shows everything at once", async ({ app, page }) => {
  await app.open({ curve: "elastic-out", lang: "csharp" });
  await app.button("Workbench").click();
  await app.link("view").toEqual(["tune"]);
  for (const part of [page.getByTestId("stage"), page.locator(".graph")]) {
    await expect(part).toBeInViewport(whole);
    expect((await part.boundingBox()).height).toBeGreaterThan(200);
  }
  const sliders = await page.getByTestId("tuning").getByRole("slider").all();
  expect(sliders).toHaveLength(4);
  for (const part of [...sliders, app.snippet, page.getByTestId("copy")]) await expect(part).toBeInViewport(whole);
});

for (const lang of ["rust", "csharp", "cpp"]) {
  test(`the workbench shows the whole ${lang} function of each Penner curve and of a spring`, async ({ app }) => {
    const curves = [
      ...PENNER.flatMap((family) => ["in", "out", "in-out"].map((direction) => `${family}-${direction}`)),
      "spring",
      "spring(damping=30)",
    ];
    const cut = [];
    for (const curve of curves) {
      await app.open({ view: "tune", curve, lang });
      await app.frames();
      if (await app.snippet.evaluate((pre) => pre.scrollHeight > pre.clientHeight || pre.scrollWidth > pre.clientWidth))
        cut.push(curve);
    }
    expect(cut).toEqual([]);
  });
}

test("the inspector keeps the motion and Copy in view, and scrolls to the card and the formula", async ({
  app,
  page,
}) => {
  await app.open({ curve: "bounce-out", lang: "csharp" });
  await expect(app.card("bounce-out")).toBeInViewport(whole);
  await app.open({ curve: "spring" });
  await expect(app.card("spring")).toBeInViewport(whole);
  await app.open({ curve: "elastic-out", lang: "csharp" });
  await app.drag(app.slider("period"), 0.3, 0.6);
  for (const part of [page.getByTestId("stage"), page.getByTestId("copy")]) await expect(part).toBeInViewport(whole);
  await expect(app.snippet.getByText("return").last()).toBeInViewport();
});

test("a spring is tuned by feel or by physics, and each follows the other", async ({ app }) => {
  await app.open({ view: "tune", curve: "spring" });
  await app.button("Feel").click();
  await expect(app.field("bounce")).toHaveValue("0.5");
  await app.type(app.field("Spring time"), "0.5");
  await app.button("Physics").click();
  await expect(app.field("stiffness")).toHaveValue("158");
});

test("a slider stretches to hold a typed value", async ({ app }) => {
  await app.open({ curve: "elastic-out(amplitude=3)" });
  await expect(app.field("Overshoot")).toHaveValue("168.2");
  await app.slider("Overshoot").press("ArrowLeft");
  expect(Number(await app.field("Overshoot").inputValue())).toBeCloseTo(167.5, 0);
});

test("a Bézier handle that is dragged above the graph stays visible", async ({ app, page }) => {
  await app.open({ curve: "cubic-bezier(0.3, 0.2, 0.6, 0.9)", panel: "controls" });
  const [handle, graph] = [page.locator(".handle").last(), await page.locator(".graph").first().boundingBox()];
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(graph.x + 100, 5, { steps: 4 });
  const { y, height } = await handle.boundingBox();
  expect(y + height / 2).toBeGreaterThan(graph.y);
  expect(Number(await app.field("y2").inputValue())).toBeGreaterThan(2);
});

test("GSAP's and d3's elastic each have their own slider and help", async ({ app, page }) => {
  const seen = [];
  for (const curve of ["gsap:elastic.out", "d3-ease:easeElasticOut"]) {
    await app.open({ view: "tune", curve });
    await expect(page.locator(".alias")).toContainText(curve.split(":")[1]);
    seen.push([
      await app.slider("amplitude").getAttribute("min"),
      await page.locator(".row", { hasText: "amplitude" }).locator("small").textContent(),
    ]);
  }
  expect(seen[0][0]).not.toBe(seen[1][0]);
  expect(seen.map(([, help]) => help)).toEqual([
    expect.stringContaining("slows the swings"),
    expect.stringContaining("moves backwards"),
  ]);
});

test("the theme can return to the system's", async ({ app, page }) => {
  await app.open();
  await expect(app.menu("Theme")).toBeHidden();
  await app.set("Theme", "dark");
  await app.set("Theme", "system");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a difference that nobody can see has no figure", async ({ app, page }) => {
  await app.open({ curve: "elastic-out", panel: "engines" });
  await expect(page.getByText("looks the same").first()).toBeVisible();
  await expect(page.getByText("0.0488")).toHaveCount(0);
});
