/** A link for each state that looks different. */
export const VIEWS = [
  { curve: "elastic-out" },
  { curve: "cubic-bezier(0.6, -0.4, 0.3, 1.4)", filter: "starters", duration: "x" },
  { curve: "spring", lang: "css", engine: "godot", panel: "engines" },
  { view: "tune", curve: "elastic-in-out", lang: "csharp" },
  { view: "compare" },
  { view: "chain" },
  { view: "match" },
];

/** Opens everything that is folded away. */
export async function unfold(page) {
  await page.evaluate(() => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    document.querySelectorAll("[aria-expanded=false]").forEach((button) => button.click());
  });
}
