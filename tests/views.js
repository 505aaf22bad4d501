/** A link for each state that looks different. */
export const VIEWS = [
  { curve: "elastic-out" },
  { curve: "cubic-bezier(0.6, -0.4, 0.3, 1.4)", filter: "starters", duration: "x" },
  { curve: "spring", lang: "css", engine: "godot", panel: "engines" },
  { view: "tune", curve: "elastic-in-out", lang: "csharp" },
  { view: "tune", curve: "keys(0 0 0 3, 0.4 1.2 0 -1, 1 1 0 0)", loop: "yoyo" },
  { view: "tune", curve: "formula(k = 3; 1 - exp(-k * t))" },
  { q: "lift,after\n0,0\n44,100\n75,200\n100,400" },
  { view: "follow" },
  { view: "recipes" },
  { view: "recipes", recipe: "jump", lang: "csharp" },
  { view: "set", motion: "a long name for a motion of the game~keys(0 0 0 3, 0.4 1.2 0 -1, 1 1 0 0)~0.3~yoyo~0.1" },
  { q: "camera" },
  { q: "transition: top 1s ease-in, left 2s ease-out" },
  { view: "compare" },
  { view: "chain" },
  { view: "timeline" },
  { view: "match" },
];

/** Opens everything that is folded away. */
export async function unfold(page) {
  await page.evaluate(() => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    document.querySelectorAll("[aria-expanded=false]").forEach((button) => button.click());
  });
}
