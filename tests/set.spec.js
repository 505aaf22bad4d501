import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const setLink = (...motions) => [["view", "set"], ...motions.map((motion) => ["motion", motion])];
const names = (page) =>
  expect.poll(() => page.locator("[data-testid=motion] input").evaluateAll((all) => all.map((one) => one.value)));
const row = (page, index) => page.getByTestId("motion").nth(index);
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

async function keep(app, ...links) {
  for (const link of links) {
    await app.open(link);
    await app.button("Keep in my set").click();
  }
}

async function secondTab(app, link) {
  const other = new app.constructor(await app.page.context().newPage(), app.site);
  await other.open(link);
  return other;
}

async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), mimeType: "application/json", buffer: readFileSync(await file.path()) };
}

test("the star keeps every kind of motion, and they last", async ({ app, page }) => {
  await keep(
    app,
    { curve: "back-out", duration: "0.3", name: "hud_slide" },
    { view: "chain" },
    { view: "follow" },
    { view: "recipes", recipe: "jump(height=80)" },
  );
  await app.restart({ view: "set" });
  await names(page).toEqual(["hud_slide", "chain", "follow", "jump"]);
  await expect(app.snippet).toContainText("pub fn hud_slide(progress");
  await app.link("motion").toContain("hud_slide~back-out~0.3");
});

test("rows are renamed, reordered, removed and undone", async ({ app, page }) => {
  await keep(app, { curve: "sine-in" }, { curve: "quad-out" });
  await app.button("My set").click();
  await app.type(row(page, 1).getByRole("textbox"), "<i>弾む</i>");
  await press(row(page, 1), "Move earlier");
  await press(row(page, 1), "Remove");
  await names(page).toEqual(["<i>弾む</i>"]);
  await app.button("Undo").click();
  await app.restart({ view: "set" });
  await names(page).toEqual(["<i>弾む</i>", "sine in"]);
});

test("a row takes the changes made while it is tuned, and none after", async ({ app, page }) => {
  await keep(app, { curve: "back-out" });
  await app.button("My set").click();
  await press(row(page, 0), "Tune");
  await app.type(app.field("Duration"), "0.25");
  await app.button("Curves").click();
  await app.card("sine-in").click();
  await app.button("My set").click();
  await app.link("motion").toEqual(["back out~back-out~0.25"]);
});

test("someone's link leaves one's own set alone, and can be saved beside it", async ({ app, page }) => {
  await keep(app, { curve: "sine-in" });
  await app.restart([...setLink("pop~back-out~0.3", "bob~sine-in-out~1~yoyo"), ["set", "Theirs"]]);
  await names(page).toEqual(["pop", "bob"]);
  await app.button("Save as a new set").click();
  await app.reload();
  await expect(app.button("Save as a new set")).toBeHidden();
  await app.menu("Sets").selectOption({ label: "My set" });
  await names(page).toEqual(["sine in"]);
});

test("a link with a bad motion says which", async ({ app }) => {
  await app.open(setLink("a~linear~1", "b~wobble~1"));
  await expect(app.alert).toContainText("Motion 2: No curve is called “wobble”");
});

test("the tokens file imports again with nothing lost", async ({ app, page }) => {
  const motions = [
    "a~~b~keys(0 0 0 3, 1 1 0 0)~0.5~yoyo~0.1",
    "cam~follow(damp(half-life=0.2))",
    "hop~recipe(jump(height=80))",
  ];
  await app.open([...setLink(...motions), ["lang", "tokens"]]);
  const file = await download(app, app.button("Download"));
  await app.restart({ view: "set" });
  await page.locator(".set-bar input[type=file]").setInputFiles(file);
  await app.link("motion").toEqual(motions);
  await expect(app.button("Save as a new set")).toBeHidden();
});

test("a full set says so, refuses more, and offers the file in place of its long link", async ({ app, page }) => {
  await app.open(
    setLink(...Array.from({ length: 200 }, (_, index) => `motion ${index}~back-out(overshoot=${index / 10})~0.3`)),
  );
  await app.button("Save as a new set").click();
  await expect(page.locator(".warning:visible")).toContainText(/up to 200 motions.*too long to share/);
  expect(Object.keys(JSON.parse((await download(app, app.button("Download the file"))).buffer)).length).toBeGreaterThan(
    199,
  );
  await keep(app, { curve: "sine-in" });
  await expect(app.alert).toContainText("up to 200 motions");
});

test("two tabs that edit at once lose nothing, and Undo takes back only one's own", async ({ app, page }) => {
  await app.open({ curve: "sine-in" });
  const other = await secondTab(app, { curve: "quad-out" });
  await Promise.all([app, other].map((tab) => tab.button("Keep in my set").click()));
  await Promise.all([app, other].map((tab) => tab.button("My set").click()));
  for (const tab of [app, other]) await expect(tab.page.getByTestId("motion")).toHaveCount(2);
  await app.button("Undo").click();
  await names(other.page).toEqual(["quad out"]);
  await app.button("My set").click();
  await names(page).toEqual(["quad out"]);
});

test("favourites become the first set, once", async ({ app, page }) => {
  await page.addInitScript(
    () =>
      location.host &&
      localStorage.setItem("kankyu", "v=1&favourite=sine-in&favourite=spring(mass=2)&favourite=quad-out"),
  );
  await app.open({ view: "set" });
  await app.type(row(page, 0).getByRole("textbox"), "fade");
  await press(row(page, 1), "Remove");
  await app.restart({ view: "set" });
  await names(page).toEqual(["fade", "quad out"]);
  await app.open({ filter: "favourites" });
  await expect.poll(() => app.curves()).toEqual(["sine-in", "quad-out"]);
});

test("a row that is open in two tabs follows the edits of both, and a reload goes on editing it", async ({
  app,
  page,
}) => {
  await keep(app, { curve: "back-out" });
  const other = await secondTab(app, { view: "set" });
  await app.button("My set").click();
  for (const tab of [app, other]) await press(row(tab.page, 0), "Tune");
  await other.typeOvershoot("3");
  await app.unfold();
  await expect(app.overshoot).toHaveValue("3");
  await app.reload();
  await expect(page.locator(".retuning")).toContainText("“back out” in your set");
  await app.type(app.field("Duration"), "0.25");
  await other.button("Done").click();
  await other.link("motion").toEqual(["back out~back-out(overshoot=3)~0.25"]);
});

test.describe("without the worker, which would answer at once", () => {
  test.use({ serviceWorkers: "block" });

  test("a slow reload keeps the row that is being tuned, and an edit that the address did not have yet", async ({
    app,
    page,
  }) => {
    await keep(app, { curve: "back-out" });
    await app.button("My set").click();
    await press(row(page, 0), "Tune");
    await app.link("view").toEqual(["tune"]);
    // The page writes its address while the reload waits.
    const written = page.waitForEvent("console", (message) => message.text() === "written");
    await page.context().route(app.site, async (route) => {
      await written;
      await route.continue();
    });
    await app.field("Duration").evaluate((field) => {
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (...entry) => (replaceState(...entry), console.log("written"));
      addEventListener("beforeunload", () =>
        setTimeout(() => {
          field.value = "0.25";
          for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
        }),
      );
    });
    await app.reload();
    await expect(page.locator(".retuning")).toContainText("“back out” in your set");
    await app.link("duration").toEqual(["0.25"]);
  });
});

test("a row of someone's link is tuned in that link's set, through a reload too", async ({ app, page }) => {
  await app.open(setLink("pop~back-out~0.3"));
  await press(row(page, 0), "Tune");
  await app.reload();
  await expect(page.locator(".retuning")).toContainText("in the link’s set");
  await app.type(app.field("Duration"), "0.5");
  await page.goBack();
  await app.link("motion").toEqual(["pop~back-out~0.5"]);
  await expect(app.button("Save as a new set")).toBeVisible();
});

test("a double click removes one set, which can be brought back after a reload", async ({ app, page }) => {
  await keep(app, { curve: "sine-in" });
  await app.restart([...setLink("pop~back-out~0.3"), ["set", "Theirs"]]);
  await app.button("Save as a new set").click();
  await app.button("Remove the set").dblclick({ delay: 40 });
  await names(page).toEqual(["sine in"]);
  await app.restart({ view: "set" });
  await expect(page.locator(".removed-sets")).toContainText("Theirs, with one motion");
  await app.button("Bring it back").click();
  await names(page).toEqual(["pop"]);
});

for (const isGranted of [true, false]) {
  test(`the first save asks for lasting storage, and ${isGranted ? "says nothing if it is granted" : "offers a backup if it is not"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => (window.asked++, answer);
    }, isGranted);
    await app.open();
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await keep(app, { curve: "sine-in" }, { curve: "quad-in" });
    await app.button("My set").click();
    await names(page).toHaveLength(2);
    await expect(app.button("Download a backup")).toBeVisible({ visible: !isGranted });
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
}

test("an open tab saves its sets again when storage is cleared", async ({ app, page }) => {
  await keep(app, { curve: "sine-in" });
  const other = await page.context().newPage();
  await other.goto(`${app.site}icon.svg`);
  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => other.evaluate(() => Object.values(localStorage).join())).toContain("sine-in");
});

test("every file of a set restores that set, wherever it is opened and however large", async ({ app, page }) => {
  const motions = ["hop~bounce-out~0.4", "hit~shake~0.3~strength=37"];
  for (const lang of ["tokens", "csharp", "css", "tailwind"]) {
    await app.restart([...setLink(...motions), ["lang", lang]]);
    const file = await download(app, app.button("Download"));
    await app.restart({ q: "???" });
    await page.locator("header input[type=file]").setInputFiles({
      ...file,
      buffer: Buffer.concat([file.buffer, Buffer.alloc(lang === "tokens" ? 5.1e6 : 0, " ")]),
    });
    await app.link("motion").toEqual(motions);
    await expect(app.status).toContainText("Imported 2 motions");
  }
});

test("the tokens name the rows that have no Bézier", async ({ app, page }) => {
  await app.open([...setLink("hop~bounce-out~0.4", "fade~ease~0.2"), ["lang", "tokens"]]);
  await expect(page.locator(".code .hint")).toContainText("no easing token for “hop”, as");
});

test("a motion from a later release is left as it is", async ({ app, page }) => {
  const later = "v=2&order=1&set=kankyu-first&motion=x~warp";
  await page.addInitScript((text) => localStorage.setItem("kankyu-abc", text), later);
  await app.open();
  await expect(app.status).toContainText("cannot be read");
  await app.button("Keep in my set").click();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).length)).toBe(2);
  expect(await page.evaluate(() => localStorage.getItem("kankyu-abc"))).toBe(later);
});

test("full storage says that the set is not being saved, and the set works meanwhile", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await keep(app, { curve: "sine-in" });
  await expect(app.status).toContainText("not being saved");
  await app.button("My set").click();
  await names(page).toEqual(["sine in"]);
  await expect(page.locator(".warning:visible")).toContainText("not being saved");
});
