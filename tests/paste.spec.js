import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const file = (name, text, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(text) });

async function openFile(app, given) {
  await app.page.locator("header input[type=file]").setInputFiles(given);
}

test("a pasted spring says how it was read, and gives its line in the other libraries", async ({ app, page }) => {
  await app.open();
  await app.type(app.search, "spring(dampingRatio = 0.9f, stiffness = 380f)");
  await expect(app.remark).toContainText(/Read as Jetpack Compose: .*stiffness 380/);
  await app.button("In each engine").click();
  await expect(page.getByTestId("spring")).toHaveCount(6);
  // c = 2 × 0.9 × √380 = 35.0885
  await expect(page.locator("[data-dialect=react-spring]")).toContainText("friction: 35.08");
});

test("what is pasted is shown at once, and how it was read goes with it", async ({ app, page }) => {
  await app.open();
  await app.paste(app.search, "t.DOMoveX(5, 2f).SetEase(Ease.InQuad);");
  await page.getByTestId("copy").click();
  await expect.poll(() => app.clipboard()).toContain("quad_in");
  await expect(app.remark).toContainText("Read as DOTween");
  await expect(app.status).toBeEmpty();
  await app.search.clear();
  await app.card("sine-out").click();
  await expect(app.remark).toHaveCount(0);
});

test("every field that takes a curve keeps line breaks", async ({ app, page }) => {
  const lines = "// was Ease.InQuad\nt.DOMoveX(5, 2f)\n  .SetEase(Ease.OutBack);";
  const field = page.locator("main").getByRole("searchbox");
  for (const [view, key] of [
    ["compare", "curve"],
    ["chain", "seg"],
    ["match", "match"],
  ]) {
    await app.restart({ view });
    if (view === "compare") await page.getByTestId("picker").first().click();
    await app.paste(field, lines);
    await app.link(key).toContainEqual(expect.stringContaining("dotween:Ease.OutBack"));
  }
  await app.paste(app.search, lines);
  await app.search.pressSequentially("  ");
  expect(await app.curves()).toEqual(["dotween:Ease.OutBack"]);
});

test("two files are both opened, and a bad one does not stop them", async ({ app, page }) => {
  await app.open();
  await openFile(app, [
    file("a.css", "a { transition: top 1s ease-in }"),
    file("notes.txt", "buy milk"),
    file("b.css", "b { transition: top 2s ease-out }"),
  ]);
  await expect.poll(() => app.curves()).toEqual(["ease-in", "ease-out"]);
  await expect(page.getByText("In “notes.txt”")).toBeVisible();
});

test("a plain table says which columns were taken, and another can be chosen", async ({ app }) => {
  await app.open();
  await openFile(app, file("jump.csv", ",time (ms),height\n0,0,0\n1,100,44\n2,200,75\n3,300,94\n4,400,100"));
  await app.link("duration").toEqual(["0.4"]);
  await expect(app.menu("Time column")).toHaveValue("1");
  await expect(app.menu("Value column")).toHaveValue("2");
  await app.menu("Time is in").selectOption("s");
  await app.link("duration").toEqual(["400"]);
});

test("a table that is not plain is shown, and nothing is taken until the user has chosen", async ({ app, page }) => {
  await app.open({ curve: "sine-in" });
  await app.paste(app.search, "a <b>lift</b>,after\n0,0\n44,100\n75,200\n100,400");
  await expect(page.getByTestId("table").getByRole("columnheader")).toHaveText(["a <b>lift</b>", "after"]);
  await expect(app.cards).toHaveCount(0);
  await app.link("curve").toEqual(["sine-in"]);
  await app.menu("Time column").selectOption("1");
  await app.menu("Value column").selectOption("0");
  await app.menu("Time is in").selectOption("ms");
  await app.link("duration").toEqual(["0.4"]);
  await expect(app.cards).toHaveCount(1);
});

test("the duration, the delay and the loop are all taken", async ({ app }) => {
  await app.open();
  await app.type(app.search, "animation: bob 300ms ease-in 0.1s infinite alternate");
  for (const [key, value] of Object.entries({ curve: "ease-in", duration: "0.3", delay: "0.1", loop: "yoyo" }))
    await app.link(key).toEqual([value]);
});

test("several motions are all offered, and the first is chosen", async ({ app }) => {
  await app.open();
  await app.type(app.search, "transition: transform 200ms ease-in, opacity 0.4s ease-out");
  expect(await app.curves()).toEqual(["ease-in", "ease-out"]);
  await expect(app.card("ease-in")).toHaveAttribute("aria-pressed", "true");
  await app.card("ease-out").click();
  await app.link("duration").toEqual(["0.4"]);
});

test("a refusal names the word, and the work stays", async ({ app, page }) => {
  await app.open({ curve: "back-out(overshoot=3)" });
  await app.search.fill("transition: opacity 300ms eas-out");
  await expect(page.locator(".nothing")).toContainText("eas-out");
  await app.search.press("Enter");
  await expect(app.alert).toContainText("eas-out");
  await app.link("curve").toEqual(["back-out(overshoot=3)"]);
});

test("a comment in pasted lines ends at its line", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await page.evaluate(() =>
    navigator.clipboard.writeText("// was Ease.InQuad\nt.DOMoveX(5, 2f)\n  .SetEase(Ease.OutBack);"),
  );
  await app.search.press("Control+v");
  await app.search.press("Enter");
  await app.link("curve").toEqual(["dotween:Ease.OutBack"]);
  await app.link("duration").toEqual(["2"]);
});

test("a per-frame lerp opens Follow", async ({ app }) => {
  await app.open();
  await app.type(app.search, "pos = Vector3.SmoothDamp(pos, target, ref velocity, 0.25f);");
  await app.link("follow").toEqual(["smooth-damp(time=0.25)"]);
});

test("a file lists its curves by name, and says how they were scaled", async ({ app, page }) => {
  const curves = `var rise = new AnimationCurve(new Keyframe(0f, 0f, 0f, 0f), new Keyframe(2f, 50f, 0f, 0f));
    var pop = new AnimationCurve(new Keyframe(0f, 0f, 0f, 4f), new Keyframe(1f, 1f, 0f, 0f));`;
  await app.open();
  await openFile(app, file("<b>Curves.cs", curves));
  await expect(app.cards).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "<b>Curves.cs" })).toBeVisible();
  await expect(app.cards.first()).toContainText("Times 0 to 2");
  await app.button("Close the file").click();
  await expect(app.card("sine-in")).toBeVisible();
});

test("a file that is too large, or has no curve, is refused by name", async ({ app }) => {
  await app.open();
  await openFile(app, file("big.json", " ".repeat(6e6)));
  await expect(app.alert).toContainText("“big.json” is too large");
  await openFile(app, file("notes.txt", "buy milk"));
  await expect(app.alert).toContainText("In “notes.txt”");
});

test("the engines that are just the same are folded away, and one's own comes first", async ({ app, page }) => {
  await app.open({ curve: "back-out", panel: "engines", engine: "raylib" });
  await expect(page.getByTestId("engine").first()).toHaveAttribute("data-engine", "raylib");
  await expect(page.locator("[data-engine=monogame-extended]")).toContainText("differs");
  await expect(page.locator("[data-engine=qt]")).toBeHidden();
  await page.getByText(/^Just the same in .*Qt/).click();
  await expect(page.locator("[data-engine=qt]")).toContainText("OutBack");
});

test("a link as easings.net writes it opens that curve, under that name", async ({ app, page }) => {
  await page.goto(`${app.site}#easeOutElastic`);
  await app.link("curve").toEqual(["elastic-out"]);
  await expect(page.locator(".inspector")).toContainText("easeOutElastic");
});
