// The code's style and wording. That it compiles and moves as shown is tested in the snippets' crate.
import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

async function download({ page }, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await file.path(), "utf8");
}

test("the code is tuned, or takes its parameters as arguments", async ({ app }) => {
  await app.open({ curve: "back-out(overshoot=3)", lang: "csharp", duration: "0.25" });
  await expect(app.snippet).toContainText("BackOut(float t)");
  await expect(app.snippet).toContainText("BackOutDuration = 0.25f");
  await app.unfold("Options");
  await app.menu("Style of the code").selectOption("adjustable");
  await expect(app.snippet).toContainText("BackOut(float t, float overshoot = 3f)");
  await app.link("style").toEqual(["adjustable"]);
});

test("the comment on a function pastes back into search", async ({ app }) => {
  for (const [lang, curve] of [
    ["csharp", "elastic-in(period=0.4)"],
    ["rust", "spring(mass=2)"],
    ["cpp", "cubic-bezier(0.2, 0, 0.1, 1.4)"],
  ]) {
    await app.open({ curve, lang });
    await expect(app.snippet).toContainText(curve);
    const comment = (await app.snippet.textContent()).split("\n").find((line) => line.includes(curve));
    await app.open({ curve: "linear" });
    await app.type(app.search, comment);
    await app.link("curve").toEqual([curve]);
  }
});

test("a project's names and maths are chosen once, and remembered", async ({ app }) => {
  await app.open({ curve: "sine-out", lang: "csharp" });
  await expect(app.snippet).toHaveAttribute("data-entry", "Easings.SineOut");
  await app.button("Options").click();
  await app.type(app.field("Class"), "1st");
  await expect(app.alert).toContainText("starting with a letter");
  await app.type(app.field("Class"), "Juice");
  await app.type(app.field("Namespace"), "Game.Fx");
  await app.menu("Names").selectOption("ease-first");
  await expect(app.snippet).toHaveAttribute("data-entry", "Game.Fx.Juice.EaseOutSine");
  await app.menu("Maths").selectOption("unity");
  await app.restart({ curve: "sine-in", lang: "csharp" });
  await expect(app.snippet).toHaveAttribute("data-entry", "Game.Fx.Juice.SineIn");
  await expect(app.snippet).toContainText("Mathf.");
});

test("an example follows what is animated, and Rust has one with the crate", async ({ app }) => {
  await app.open({ as: "unity" });
  await expect(app.snippet).toContainText("MoveTo(");
  await app.menu("What is animated").selectOption("scale");
  await expect(app.snippet).toContainText("localScale");
  await app.menu("For:").selectOption({ label: "With the crate" });
  await expect(app.snippet).toContainText("Ease::BackOut");
});

test("a chosen few download with an Ease enum", async ({ app, page }) => {
  const compare = page.locator(".inspector").getByLabel("Add to Compare");
  await app.open({ curve: "back-out(overshoot=3)", lang: "csharp", panel: "controls,options" });
  await app.button("Download compared").click();
  await expect(app.status).toContainText("There are none yet");
  await compare.click();
  await app.card("sine-in").click();
  await compare.click();
  const file = await download(app, app.button("Download compared"));
  expect(file).toMatch(/enum Ease\s*{\s*BackOut\w*,\s*SineIn,?\s*}/);
  expect(file).toContain("Evaluate(");
});

test("an export that would miss its tolerance is refused, and says why", async ({ app, page }) => {
  await app.open({ curve: "elastic-out(period=0.02)", lang: "css", tolerance: "0.0001" });
  await expect(page.getByText("which is more than the tolerance")).toBeVisible();
  await expect(page.getByTestId("copy")).toBeDisabled();
});
