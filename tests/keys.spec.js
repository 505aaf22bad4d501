// The editor of keyed curves and of linear()'s stops.
import { expect, test } from "./fixtures.js";

const KEYS = "keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)";

test.use({ reducedMotion: "reduce", hasTouch: true });

const centre = (locator) =>
  locator.boundingBox().then((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
const number = async (app, name) => Number(await app.field(name).inputValue());

async function drag(page, locator, right, down) {
  const { x, y } = await centre(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

test("a key moves by mouse, touch and keyboard, and a drag is one step", async ({ app, page }) => {
  await app.open({ view: "tune", curve: KEYS });
  const key = page.locator(".point").nth(1);
  await key.click();
  await expect(app.button("Undo")).toBeHidden();
  await drag(page, key, 60, 50);
  expect([(await number(app, "time")) > 0.45, (await number(app, "value")) < 1.1]).toEqual([true, true]);
  await app.button("Undo").click();
  await app.link("curve").toEqual([KEYS]);
  await key.press("Shift+ArrowRight");
  await expect(app.field("time")).toHaveValue("0.5");
  const [session, from] = [await page.context().newCDPSession(page), await centre(key)];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [{ x: from.x - 100, y: from.y }]],
    ["touchEnd", []],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(() => number(app, "time")).toBeLessThan(0.4);
});

test("keys are added and removed, but not the ends", async ({ app, page }) => {
  await app.open({ view: "tune", curve: KEYS });
  await app.button("Add a key").click();
  await expect(app.field("time")).toHaveValue("0.2");
  const graph = await page.locator(".graph").boundingBox();
  await page.mouse.dblclick(graph.x + 0.75 * graph.width, graph.y + 0.8 * graph.height);
  await expect(page.locator(".point")).toHaveCount(5);
  await page.locator(".point").nth(3).press("Delete");
  await expect(page.locator(".point")).toHaveCount(4);
  await expect(page.locator(".point").last()).toBeFocused();
  await app.button("Remove the key").click();
  await expect(app.alert).toContainText("Key 4 is an end");
});

test("tangents are dragged joined or broken, and a kink is marked", async ({ app, page }) => {
  await app.open({ view: "tune", curve: KEYS });
  await app.button("Next key").click();
  const out = page.getByRole("button", { name: /^Out tangent/ });
  await drag(page, out, 0, 40);
  expect(await number(app, "out slope")).toBeLessThan(0);
  expect(await number(app, "in slope")).toBe(await number(app, "out slope"));
  await expect(page.locator("[data-kink]")).toHaveCount(0);
  await app.button("Break tangents").click();
  await drag(page, out, 0, -120);
  await expect(page.locator("[data-kink]")).toHaveCount(1);
  await expect(page.getByTestId("points")).toContainText("Jerks");
  await app.button("Linear").click();
  expect([await number(app, "in slope"), await number(app, "out slope")]).toEqual([3, expect.closeTo(-1 / 3, 4)]);
  await app.button("Flat").click();
  await app.link("curve").toEqual([KEYS]);
});

test("exact values are typed, and a refusal names the key", async ({ app }) => {
  await app.open({ view: "tune", curve: KEYS });
  await app.button("Next key").click();
  await app.type(app.field("value"), "１,５");
  await app.link("curve").toEqual(["keys(0 0 0 3, 0.4 1.5 0 0, 1 1 0 0)"]);
  await app.type(app.field("time"), "0");
  await expect(app.alert).toContainText("Key 2");
});

test("Edit as keys takes a curve or Match's, and states its error", async ({ app, page }) => {
  for (const view of ["tune", "match"]) {
    await app.open({ view, curve: "bounce-out", duration: "0.5" });
    await app.button("Edit as keys").click();
    await expect(app.remark).toContainText(/It is now 5 keys, within [\d.]+ %/);
    await expect(page.locator(".point")).toHaveCount(5);
    await expect(app.snippet).toHaveAttribute("data-seconds", "0.5");
  }
});

test("the stops of a linear() are dragged too", async ({ app, page }) => {
  await app.open({ curve: "linear(0, 0.8 25%, 1)" });
  await app.button("Edit its keys").click();
  await page.locator(".point").nth(1).click();
  await page.keyboard.press("Shift+ArrowDown");
  await app.link("curve").toEqual(["linear(0, 0.7 25%, 1)"]);
});

test("keys export as Unity's own keys and as a Godot Curve", async ({ app }) => {
  await app.open({ curve: KEYS, lang: "unity-curve" });
  await expect(app.snippet).toContainText("new Keyframe(0.4f, 1.2f, 0f, 0f)");
  await app.menu("More languages and formats").selectOption("godot-curve");
  await expect(app.snippet).toContainText("Vector2(0.4, 1.2)");
});

test("text that is left in a field goes to its own key, and a double click removes one", async ({ app, page }) => {
  await app.open({ view: "tune", curve: "keys(0 0 0 0, 0.3 0.5 0 0, 0.6 0.2 0 0, 1 1 0 0)" });
  await app.button("Next key").click();
  await app.field("out slope").fill("2");
  await page.locator(".point").nth(2).click();
  await app.link("curve").toEqual(["keys(0 0 0 0, 0.3 0.5 0 2, 0.6 0.2 0 0, 1 1 0 0)"]);
  await app.button("Previous key").click();
  await app.button("Remove the key").dblclick({ delay: 40 });
  await expect(page.locator(".point")).toHaveCount(3);
});

test("the card of keys remembers the last keyed curve", async ({ app, page }) => {
  await app.open({ view: "tune", curve: "bounce-out" });
  await app.button("Edit as keys").click();
  await app.button("Curves").click();
  await app.card("quad-out").click();
  await page.locator("[data-testid=card][data-curve^=keys]").click();
  await app.button("Workbench").click();
  await expect(page.locator(".point")).toHaveCount(5);
});

test("any of 1,000 keys can be reached, and one more is refused by name", async ({ app, page }) => {
  const keys = (count) =>
    `keys(${Array.from({ length: count }, (_, index) => `${(index / (count - 1)).toFixed(5)} ${index % 2} 0 0`).join(",")})`;
  await app.open({ view: "tune", curve: keys(1000) });
  await page.getByRole("button", { name: /^Key 1 at/ }).focus();
  for (let step = 0; step < 13; step++) await page.keyboard.press("PageDown").then(() => app.frames());
  await expect(page.getByRole("button", { name: /^Key 14 at/ })).toBeFocused();
  await app.open({ view: "tune", curve: keys(1001) });
  await expect(app.alert).toContainText("Key 1001 is one too many");
});
