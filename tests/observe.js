/** Runs in the page. What the user's work looks like, in terms that every release shares. */
export function observe() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const snippet = document.querySelector("[data-testid=snippet]")?.dataset;
  return {
    view: document.querySelector("main").dataset.view.replace("timeline", "chain"),
    language: document.documentElement.lang,
    theme: document.documentElement.dataset.theme,
    // The class around a C# function is a setting of its own.
    entry: snippet?.entry?.replace(/^Easings?\./, "") || null,
    duration: all("main:not([data-view=match], [data-view=timeline]) .number[aria-label=Duration]", (field) =>
      Number(field.value).toPrecision(3),
    ),
    search: document.querySelector("[data-testid=search]").value,
    cards: all("[data-testid=card]", (card) => card.dataset.curve).slice(0, 6),
    lanes: all("[data-testid=lane]", (lane) => lane.dataset.curve),
    joins: all("[data-testid=seam]", ({ dataset }) =>
      [dataset.before, dataset.after].map((speed) => Number(speed).toPrecision(9)),
    ),
    choices: {
      // Curves shows its engine by its cards.
      Engine: document.querySelector("[data-testid=card]")?.dataset.curve.match(/^([^(]+):/)?.[1] ?? "classic",
      ...Object.fromEntries(all("main select", (menu) => [menu.ariaLabel, menu.value])),
      ...(document.querySelector("[value=css][aria-pressed=true]") && { "More languages and formats": "css" }),
    },
  };
}
