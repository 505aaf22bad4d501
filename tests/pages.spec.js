// The static pages. Most of these tests cover every page of the build.
import { execFileSync } from "node:child_process";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import ts from "typescript";
import { addresses, formulaAsScript, readEach, translations } from "./built-pages.js";
import { expect, test } from "./fixtures.js";

const KINDS = [
  "ease-in-out-elastic/",
  "shake/",
  "material-standard/",
  "engines/godot/",
  "recipes/dialog-pop/",
  "why-chained-motions-jerk/",
  "frame-rate-independent-lerp/",
];
const LANGUAGES = ["rust", "csharp", "cpp", "typescript", "gdscript", "lua", "glsl", "hlsl", "wgsl"];
const FAMILIES = ["sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"];
const PENNER = FAMILIES.flatMap((family) => ["in", "out", "in-out"].map((direction) => [family, direction]));

/** Other sites link to these, so a later release keeps them all. */
const CURVES = [
  ...[...FAMILIES, "power", "rate"].flatMap((family) =>
    ["in", "out", "in-out", "out-in"].map((direction) => `ease-${direction}-${family}`),
  ),
  ...`linear smoothstep smootherstep hermite hermite-rest-to-cruise hermite-hesitate spring spring-no-wobble spring-wobbly spring-heavy spring-thrown
    spring-by-duration punch punch-recoil shake shake-rumble arc pulse ease ease-in ease-out ease-in-out css-cubic-bezier css-linear material-standard
    material-standard-accelerate material-standard-decelerate material-emphasized-accelerate material-emphasized-decelerate material-linear material-legacy
    material-legacy-accelerate material-legacy-decelerate steps-jump-start steps-jump-end steps-jump-both steps-jump-none step-start step-end`.split(
    /\s+/,
  ),
].map((folder) => `${folder}/`);

const snippets = (document) =>
  Object.fromEntries(
    [...document.querySelectorAll("[data-lang][data-entry]")].map((pre) => [
      pre.dataset.lang,
      { entry: pre.dataset.entry, code: pre.textContent },
    ]),
  );
const fromTypeScript = ({ code, entry }) =>
  new Function("exports", `${ts.transpile(code, { module: "commonjs", target: "es2022" })}; return exports.${entry};`)(
    {},
  );

test("without script, a curve's page has its name, motion, advice, formula, engines and all its code", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}ease-out-back/`);
  await expect(page).toHaveTitle(/^easeOutBack .*C#/);
  await expect(page.locator("h1")).toHaveText("easeOutBack");
  for (const part of [
    ".graph path.curve",
    ".equation math",
    ...LANGUAGES.map((key) => `[data-lang=${key}][data-entry]`),
  ])
    await expect(page.locator(part)).toBeVisible();
  for (const text of ["passes the target by 10 %", "pop into place"])
    await expect(page.locator("main")).toContainText(text);
  await expect(page.locator("[data-engine=dotween]")).toContainText(/Ease\.OutBack.*same/);
  await expect(page.locator("[data-engine=monogame-extended]")).toContainText("differs by 32.8 %");
  await expect(page.getByTestId("copy")).toBeHidden();
  const bird = async () => (await page.locator(".lane.out svg").boundingBox()).x;
  const first = await bird();
  await expect.poll(bird, { intervals: [70] }).not.toBe(first);
  await page.close();
});

test("the sprite moves under the true curve, and can be paused", async ({ app, page }) => {
  await page.goto(`${app.site}ease-out-bounce/`);
  await page.getByText("Pause").click();
  expect(
    await page.evaluate(() => [...new Set(document.getAnimations().map((animation) => animation.playState))]),
  ).toEqual(["paused"]);
  const places = [];
  for (const time of [0, 500, 1200]) {
    await page.evaluate(
      (time) => document.getAnimations().forEach((animation) => (animation.currentTime = time)),
      time,
    );
    places.push((await page.locator(".lane.out svg").boundingBox()).x);
  }
  expect((places[1] - places[0]) / (places[2] - places[0])).toBeCloseTo(0.7656, 2);
});

test("every recipe's page has a scene that moves, and its code", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const recipes = (await addresses()).filter((address) => address.startsWith("recipes/"));
  expect(recipes.length).toBeGreaterThanOrEqual(12);
  for (const address of recipes) {
    await page.goto(app.site + address);
    const poses = (time) => {
      for (const animation of document.getAnimations()) animation.currentTime = time;
      return [...document.querySelectorAll(".part")].map((part) => getComputedStyle(part).transform).join();
    };
    expect(await page.evaluate(poses, 0), address).not.toBe(await page.evaluate(poses, 60));
    await expect(page.locator("[data-lang=csharp]")).toContainText("Update(");
  }
});

test("Copy copies the language that is shown, which is at first the app's", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("kankyu", "v=1&lang=cpp&theme=dark"));
  await page.goto(`${app.site}ease-out-back/`);
  await expect(page.locator("pre:visible")).toHaveAttribute("data-lang", "cpp");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("link", { name: "C#", exact: true }).click();
  await page.reload();
  await app.copy();
  expect(await app.clipboard()).toBe(await page.locator("[data-lang=csharp]").textContent());
});

test("with no clipboard, Copy selects the code and claims nothing", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(`${app.site}ease-out-back/`);
  await page.getByTestId("copy").click();
  await expect(app.status).toContainText("would not copy");
  await expect(page.getByTestId("copy")).toHaveText("Copy");
  expect(await page.evaluate(() => String(getSelection()))).toContain("fn ease_out_back");
});

test("each kind of page opens its subject in the app, in its own language", async ({ app, page }) => {
  for (const [address, key, value] of [
    ["spring-no-wobble/", "curve", ["spring(damping=20)"]],
    ["engines/godot/", "engine", ["godot"]],
    ["recipes/dialog-pop/", "recipe", ["dialog-pop"]],
    ["why-chained-motions-jerk/", "seg", ["linear~10~1", "cubic-out~10~1"]],
    ["frame-rate-independent-lerp/", "follow", ["damp(half-life=0.109647)"]],
  ]) {
    await page.goto(`${app.site}ja/${address}`);
    await page.locator("a.primary").click();
    await page.waitForSelector("html[data-ready][lang=ja]");
    await expect(app.alert).toBeEmpty();
    await app.link(key).toEqual(value);
  }
});

test("Tune it keeps the reader's programming language, page language and function name", async ({ app, page }) => {
  await page.goto(`${app.site}ja/ease-out-back/`);
  await page.getByRole("link", { name: "C#", exact: true }).click();
  const entry = await page.locator("[data-lang=csharp]").getAttribute("data-entry");
  await page.locator("a.primary").click();
  await page.waitForSelector("html[data-ready][lang=ja]");
  await expect(app.snippet).toHaveAttribute("data-entry", entry);
});

test("the code on the Penner curves' pages compiles, and gives the values of easings.net", async ({ page }, info) => {
  const rows = (await readFile("crates/kankyu/tests/reference/easings-net.csv", "utf8"))
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  const wanted = rows.map(([name, , t, value]) => ({
    address: `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}/`,
    t: Number(t).toFixed(6),
    value: Number(value),
  }));
  const pages = await readEach(page, [...new Set(wanted.map(({ address }) => address))], snippets);
  expect(pages.size).toBe(30);
  const code = (language) => [...pages.values()].map((found) => found[language].code);
  const calls = (language, spell) =>
    wanted.map(({ address, t }) => spell(pages.get(address)[language].entry, t)).join("\n");
  const usings = new Set(code("csharp").flatMap((text) => text.match(/^using .*$/gm) ?? []));
  const programs = {
    "main.rs": [
      `${code("rust").join("")} fn main() { ${calls("rust", (f, t) => `println!("{}", ${f}(${t}));`)} }`,
      "rustc main.rs -o rust && ./rust",
    ],
    "main.cpp": [
      `#include <cstdio>\n${code("cpp").join("")} int main() { ${calls("cpp", (f, t) => `printf("%.9g\\n", ${f}(${t}f));`)} }`,
      "g++ -std=c++11 main.cpp -o cpp && ./cpp",
    ],
    "main.cs": [
      `${[...usings].join("")} ${code("csharp")
        .join("")
        .replace(
          /^using .*$/gm,
          "",
        )} class Program { static void Main() { ${calls("csharp", (f, t) => `System.Console.WriteLine(${f}(${t}f));`)} } }`,
      `sdk=$(dotnet --list-sdks | tail -1 | sed -E 's|^([^ ]+) \\[(.*)\\]$|\\2/\\1|')
      runtime=$(dotnet --list-runtimes | sed -nE 's|^Microsoft.NETCore.App ([^ ]+) \\[(.*)\\]$|\\2/\\1|p' | tail -1)
      echo '{"runtimeOptions": {"rollForward": "LatestMajor", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}' > main.runtimeconfig.json
      dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -out:main.dll -lib:"$runtime" -r:System.Private.CoreLib.dll,System.Runtime.dll,System.Console.dll main.cs >&2 && LC_ALL=C dotnet main.dll`,
    ],
  };
  const results = {
    typescript: wanted.map(({ address, t }) => fromTypeScript(pages.get(address).typescript)(Number(t))),
  };
  for (const [file, [source, command]] of Object.entries(programs)) {
    await writeFile(info.outputPath(file), source);
    results[file] = execFileSync("bash", ["-c", command], { cwd: info.outputDir, encoding: "utf8" }).trim().split("\n");
  }
  for (const [name, values] of Object.entries(results))
    expect(
      wanted.filter(({ value }, at) => !(Math.abs(values[at] - value) < 1e-5)),
      name,
    ).toEqual([]);
});

test("every curve has a page with every language, and its formula gives the values of its code", async ({ page }) => {
  const [code, formulas] = [await readEach(page, CURVES, snippets), await readEach(page, CURVES, formulaAsScript)];
  for (const [address, script] of formulas) {
    expect(Object.keys(code.get(address)), address).toEqual(LANGUAGES);
    expect(script === null, address).toBe(/bounce|shake|css-linear/.test(address));
    if (script === null) continue;
    const [formula, ease] = [new Function("u", script), fromTypeScript(code.get(address).typescript)];
    const gaps = Array.from({ length: 40 }, (_, step) => formula((step + 0.5) / 40)).map(([t, f]) =>
      Math.abs(ease(t) - f),
    );
    expect.soft(Math.max(...gaps), `${address} ${script}`).toBeLessThan(2e-5);
  }
});

test("every internal link leads somewhere, and every page is linked from its language's first", async ({
  page,
  site,
}) => {
  const [all, tags] = [await addresses(), await translations()];
  const read = (document) => ({
    links: [...document.querySelectorAll("[href]:not([href=''])")].map((link) => link.getAttribute("href")),
    ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
  });
  const [pages, reached, listed] = [await readEach(page, all, read), new Set(), new Set([""])];
  for (const [address, { links, ids }] of pages) {
    expect(ids.length, address).toBe(new Set(ids).size);
    expect(
      links.filter((link) => link.startsWith("#") && !ids.includes(link.slice(1))),
      address,
    ).toEqual([]);
    for (const link of links) {
      const target = new URL(link, site + address).href.split("#")[0];
      reached.add(target);
      if (address === "" || tags.includes(address.slice(0, -1))) listed.add(target.slice(site.length));
    }
  }
  expect([...reached].filter((target) => !target.startsWith(site))).toEqual([]);
  for (const target of reached) expect((await fetch(target, { method: "HEAD" })).status, target).toBe(200);
  expect(all.filter((address) => !listed.has(address))).toEqual([]);
});

test("every page has its own title and description, and names itself in each language", async ({ page, site }) => {
  const [all, tags] = [await addresses(), await translations()];
  const read = (document) => ({
    lang: document.documentElement.lang,
    words: [...document.querySelectorAll("title, meta[name=description]")].map(
      (element) => element.content ?? element.textContent,
    ),
    alternates: [...document.querySelectorAll("link[hreflang]")].map((link) => [
      link.hreflang,
      link.getAttribute("href"),
    ]),
  });
  const seen = new Set();
  for (const [address, { lang, words, alternates }] of await readEach(page, all, read)) {
    const tag = tags.find((tag) => address.startsWith(`${tag}/`));
    const english = site + address.slice(tag ? tag.length + 1 : 0);
    const wanted = Object.fromEntries([
      ["en", english],
      ["x-default", english],
      ...tags.map((tag) => [tag, english.replace(site, `${site}${tag}/`)]),
    ]);
    expect(
      [
        lang,
        words.length,
        Object.fromEntries(alternates.map(([tag, href]) => [tag, new URL(href, site + address).href])),
      ],
      address,
    ).toEqual([tag ?? "en", 2, wanted]);
    for (const text of words) {
      expect(seen.has(lang + text) || /[{}]/.test(text), text).toBe(false);
      seen.add(lang + text);
    }
  }
});

test("a build that is told its address has canonical links, a share image and a sitemap", async ({ page }, info) => {
  test.setTimeout(900_000);
  const [folder, site] = [info.outputPath("site"), "https://example.com/a&b/"];
  await mkdir(folder);
  execFileSync("cargo", ["run", "--quiet", "--locked", "--package", "kankyu-site", "--", folder], {
    env: { ...process.env, KANKYU_SITE_URL: site.slice(0, -1) },
  });
  const all = await addresses(folder);
  const read = (document) =>
    ["link[rel=canonical]", "[property='og:url']", "[property='og:image']"]
      .map((selector) => document.querySelector(selector))
      .map((element) => element.content ?? element.href);
  for (const [address, found] of await readEach(page, all, read, folder))
    expect(found).toEqual([site + address, site + address, `${site}share.png`]);
  const locations = (text) =>
    [...new DOMParser().parseFromString(text, "application/xml").querySelectorAll("urlset > url > loc")]
      .map((loc) => loc.textContent)
      .sort();
  expect(await page.evaluate(locations, await readFile(`${folder}/sitemap.xml`, "utf8"))).toEqual(
    ["", ...all].map((address) => site + address),
  );
  const image = await readFile(`${folder}/share.png`);
  expect([image.readUInt32BE(16), image.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(await readdir("dist")).not.toContain("sitemap.xml");
});

test("every page is within 20 KB gzipped, and loads only its icon", async ({ app, page }) => {
  const size = async (file) => gzipSync(await readFile(`dist/${file}`)).length;
  const icon = await size("icon.svg");
  for (const address of (await addresses()).slice(1))
    expect.soft((await size(`${address}index.html`)) + icon, address).toBeLessThanOrEqual(20_000);
  const requests = [];
  page.on("request", (request) => requests.push(request.url().slice(app.site.length)));
  for (const address of KINDS) await page.goto(app.site + address);
  expect(requests.filter((address) => address !== "icon.svg")).toEqual(KINDS);
});

test("a page's security policy stops injected script", async ({ page, site }) => {
  await page.goto(`${site}ease-out-back/`);
  const ran = await page.evaluate(() => {
    document.body.appendChild(document.createElement("script")).textContent = "window.ran = true";
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

for (const [width, colorScheme] of [
  [390, "dark"],
  [1440, "light"],
]) {
  test(`at ${width} px, ${colorScheme}, axe finds nothing on any kind of page`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const address of [...KINDS, "ja/"]) {
      await page.goto(app.site + address);
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          address,
        )
        .toEqual([]);
    }
  });
}

test("at 320 px no kind of page scrolls sideways, in any language", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const folders = (await translations()).map((tag) => `${tag}/`);
  for (const address of [...folders, ...["", ...folders].flatMap((folder) => KINDS.map((kind) => folder + kind))]) {
    await page.goto(app.site + address);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});

test("the front page's links are open when the app cannot start", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  await expect(page.locator("html")).toHaveAttribute("data-script", "failed");
  await page.getByRole("link", { name: "easeOutBack", exact: true }).click();
  await expect(page.locator("[data-lang=rust]")).toContainText("fn ease_out_back");
});

test("in the app those links are folded, outlast a change of view, and follow the language", async ({ app, page }) => {
  const shown = page.locator("#directory a:visible");
  await app.open();
  await expect(shown).toHaveCount(0);
  for (const view of ["Timeline", "Curves"]) await app.button(view).click();
  await page.locator("#directory summary").click();
  await expect(shown.first()).toHaveAttribute("href", "ease-in-sine/");
  await app.set("Language", "ja");
  await expect(shown).toHaveCount(1);
  await expect(shown).toHaveAttribute("href", "ja/");
});

test("the grid prints as one light sheet of the Penner curves", async ({ app, page }) => {
  await app.open();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const cards = page.locator("[data-testid=card]:visible");
  expect(await cards.evaluateAll((all) => all.map((card) => card.dataset.curve))).toEqual(
    PENNER.map((words) => words.join("-")),
  );
  await expect(cards.locator("path.curve:visible")).toHaveCount(30);
  await expect(cards.last()).toContainText("Bounce InOut");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator(":is(button, input, select, canvas, a):not(.card):visible")).toHaveCount(0);
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true])
      expect(String(await page.pdf({ format, landscape })).match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
