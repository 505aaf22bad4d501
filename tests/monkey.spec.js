import { expect, test } from "./fixtures.js";

/** Runs in the page. Returns the views that it acted in. */
async function monkey([seed, count]) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const texts = [
    "",
    " ",
    "0",
    "1",
    "-3",
    "0,5",
    "２",
    "1e999",
    "NaN",
    "0.001",
    "9999",
    "50",
    "back out",
    "elas",
    "spring(damping=0.2)",
    "steps(999)",
    "gsap:elastic.in",
    "Ease.InExpo",
    "linear(0, 5 1%, 1)",
    "rate-out(rate=100)",
    "shake",
    "keys(0 0 0 3, 0.4 1.2 0 inf, 1 0 0 0)",
    "inf",
    "<b>",
    "((",
    "ばね",
    "pop in",
    "camera",
    "transition: top 1s ease-in, left 2s",
  ];
  const keys = ["Enter", "ArrowLeft", "ArrowUp", "ArrowDown", "End", "Delete", "z", "/"];
  const views = new Set();
  // Downloads are tested elsewhere.
  HTMLAnchorElement.prototype.click = () => {};
  for (let step = 0; step < count; step++) {
    const area = pick(["header", ".toolbar", ".pane", ".side", ".side", ".side", ".code", ".workbench"]);
    const usable = [...document.querySelectorAll(`${area} :is(button, input:not([type=file]), select, .pad)`)].filter(
      (e) => !e.closest("[hidden]"),
    );
    const target = pick(usable);
    if (!target) continue;
    views.add(document.querySelector("main").dataset.view);
    const send = (type, Kind = Event, detail = {}) =>
      target.dispatchEvent(new Kind(type, { bubbles: true, ...detail }));
    const somewhere = () => ({ clientX: random() * innerWidth, clientY: random() * innerHeight, detail: 1 });
    if (target.matches(".pad, .handle, .timed")) {
      for (const type of ["pointerdown", "pointermove", "pointermove", "pointerup", "lostpointercapture"])
        send(type, PointerEvent, somewhere());
    } else if (target.matches("button")) {
      send("click", PointerEvent, somewhere());
    } else {
      const slid = () => Number(target.min) + random() * (target.max - target.min);
      target.value = target.options ? pick([...target.options]).value : target.type === "range" ? slid() : pick(texts);
      send("input");
      send("change");
    }
    if (random() < 0.2) send("keydown", KeyboardEvent, { key: pick(keys), ctrlKey: random() < 0.3 });
    await (step % 10 ? new Promise((done) => setTimeout(done)) : new Promise(requestAnimationFrame));
  }
  return [...views].sort();
}

test("2,000 seeded random actions cause no panic", async ({ app, page }) => {
  test.setTimeout(600_000);
  const views = new Set();
  // Some views are two steps from the header, where chance alone seldom leads.
  for (const [round, link] of [
    {},
    { view: "follow" },
    { view: "tune" },
    { view: "timeline" },
    { view: "set", motion: "a~recipe(jump)" },
  ].entries()) {
    await app.open(link);
    for (const view of await page.evaluate(monkey, [Number(process.env.SEED ?? 7) + round, 400])) views.add(view);
  }
  expect([...views].sort()).toEqual([
    "compare",
    "curves",
    "follow",
    "match",
    "recipe",
    "recipes",
    "set",
    "timeline",
    "tune",
  ]);
  await app.open({ curve: "sine-in", lang: "rust" });
  await expect(app.snippet).toHaveAttribute("data-entry", "sine_in");
});
