import { readdirSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { VIEWS, unfold } from "./views.js";

const LINKS = [
  ...VIEWS,
  { curve: "elastic-in-out(period=0.5)", as: "monogame-extended" },
  { curve: "cocos2d-x:EaseQuadraticActionInOut", engine: "cocos2d-x", unit: "frames-60", lang: "unity-curve" },
  { view: "tune", curve: "godot:TRANS_ELASTIC/EASE_IN_OUT", panel: "engines" },
  { view: "tune", curve: "shake", panel: "engines", loop: "repeat" },
  { view: "compare", curve: "punch~0.4~repeat~0.1" },
  { view: "chain", axis: "y", pace: "frames" },
];

/** Runs in the page. Lists text that is cut off, broken inside a word, or printed over other text. */
function faults() {
  const found = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(
      "pre, svg, option, [popover], textarea, .first-rows, .unseen, .marker code, .property, .reading, .picked > code",
    ) &&
    element.getBoundingClientRect().width > 1;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const menu of [...document.querySelectorAll("select")].filter(isShown)) {
    pen.font = getComputedStyle(menu).font;
    if (pen.measureText(menu.selectedOptions[0].text).width + 20 > menu.clientWidth)
      found.push(`cut: ${menu.selectedOptions[0].text}`);
  }
  for (const part of document.querySelectorAll("html, main, .pane, .side, .details, .box"))
    if (part.scrollWidth > part.clientWidth + 1) found.push(`too wide: ${part.className}`);

  const [walker, printed] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Map()];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    const range = new Range();
    const boxes = (from, to) => (
      range.setStart(text, from),
      range.setEnd(text, to),
      [...range.getClientRects()].filter((box) => box.width > 0)
    );
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]{2,}/g))
      if (boxes(index, index + word.length).length > 1) found.push(`broken: ${word}`);
    const holder = text.parentElement.closest("button, label, th, td, dl, p, h2, .row, .title, header, main");
    const bounds = holder.getBoundingClientRect();
    // Parts that scroll or stay put pass over each other by design, so text is compared within each.
    const layer = text.parentElement.closest(
      "header, .toolbar, .inspector > .title, .bar, .thumbnails, .timed, .seam, .details, .grid, .box, .pane, .side, .code, main, aside",
    );
    const others = printed.get(layer) ?? printed.set(layer, []).get(layer);
    for (const box of boxes(0, text.length)) {
      if (box.left < bounds.left - 1 || box.right > bounds.right + 1) found.push(`outside: ${text.data}`);
      const overlaps = ({ box: other }) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
        Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 5;
      const under = others.find(overlaps);
      if (under) found.push(`${text.data} over ${under.text}`);
      others.push({ box, text: text.data });
    }
  }
  return [...new Set(found)];
}

// The narrowest phone and the smallest workbench get every language. 320×180 is 1280×720 at 400 % zoom.
const EVERY_LANGUAGE = readdirSync("locales").flatMap((file) => file.match(/(.*)\.ftl$/)?.[1] ?? []);
for (const [width, height, languages = ["en", "ja"]] of [
  [360, 740, EVERY_LANGUAGE],
  [390, 844],
  [844, 390],
  [1280, 720, EVERY_LANGUAGE],
  [320, 180],
]) {
  for (const ui of languages) {
    test(`nothing is clipped or overprinted at ${width}×${height} in ${ui}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      for (const link of LINKS) {
        await app.open({ ...link, ui });
        await expect(page.locator("html")).toHaveAttribute("lang", ui);
        await app.frames();
        await unfold(page);
        await app.frames();
        expect.soft(await page.evaluate(faults), JSON.stringify(link)).toEqual([]);
      }
    });
  }
}

test("the check finds text that is cut, broken or overprinted", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    document.querySelector(".platform select").style.width = "50px";
    Object.assign(document.querySelector(".card .name").style, { width: "40px", wordBreak: "break-all" });
    Object.assign(document.querySelector("h1 span").style, { position: "relative", left: "-40px" });
  });
  expect(await page.evaluate(faults)).toEqual(
    expect.arrayContaining(["cut: Plain code", "broken: Sine", "緩急 over Kankyu "]),
  );
});

test("the licence summary is translated", async ({ app, page }) => {
  await app.open({ ui: "ja", panel: "options" });
  await app.button("利用条件").click();
  await expect(page.locator("#licence p")).toContainText("商用");
});
