// Easings that are written as code.
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a pasted function is read by its body, and not by its name", async ({ app }) => {
  await app.open({ curve: "linear" });
  await app.paste(
    app.search,
    `function easeOutBack(x) {
      const c1 = 3.5; // was 1.70158
      const c3 = c1 + 1;
      return 1 + c3 * Math.pow(x - 1, 3) + c1 * Math.pow(x - 1, 2);
    }`,
  );
  await app.link("curve").toEqual(["back-out(overshoot=3.5)"]);
  await expect(app.remark).toContainText("This is Back Out, with overshoot 3.5");
});

test("Your own leads to an editor whose graph follows the keys, and which marks a mistake", async ({ app, page }) => {
  await app.open();
  await page.locator("[data-testid=card][data-curve^=keys]").click();
  await app.button("Write a formula").click();
  const [editor, graph] = [page.getByTestId("formula"), () => page.locator(".graph path.curve").getAttribute("d")];
  await expect(editor).toBeFocused();
  await editor.fill("t * t / 1");
  const square = await graph();
  await expect(page.locator(".formula-notes")).toContainText("This is Quad In");
  await editor.pressSequentially(" + wobble");
  await expect(page.locator(".formula mark")).toHaveText("wobble");
  await expect(page.locator(".formula .refused")).toContainText("wobble");
  expect(await graph()).toBe(square);
  await editor.fill("k = 3\n1 - exp(-k * t)");
  await expect.poll(graph).not.toBe(square);
  await app.button("Make it run from 0 to 1").click();
  await expect(editor).toHaveValue(/\/ \(1 - exp\(-k\)\)/);
  await expect(page.locator(".formula-notes")).toBeHidden();
});

test("a formula's number is a slider that stays under the pointer, and reaches the code", async ({ app, page }) => {
  await app.open({ curve: "formula(k = 3; (1 - exp(-k * t)) / (1 - exp(-k)))", lang: "csharp" });
  await app.drag(app.slider("k"), 0.6, 0.8, 0.2, 1.1);
  await page.mouse.up();
  await expect(app.field("k")).toHaveValue("5");
  await expect(app.snippet).toContainText("= 5f");
  await app.button("Undo").click();
  await expect(app.field("k")).toHaveValue("3");
});
