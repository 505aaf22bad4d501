import { expect, test } from "./fixtures.js";
import { watchWasmMemory } from "./wasm-memory.js";

test("rebuilding views and the inspector leaves nothing in the wasm's memory", async ({ app }) => {
  const wasmBytes = await watchWasmMemory(app.page);
  await app.open();
  const rebuild = (rounds) =>
    app.page.evaluate(async (rounds) => {
      const named = (name) =>
        [...document.querySelectorAll("header button")].find((button) => button.textContent === name);
      const card = (curve) => document.querySelector(`[data-testid=card][data-curve=${curve}]`);
      for (let round = 0; round < rounds; round++) {
        for (const find of [
          () => named("Timeline"),
          () => named("Curves"),
          () => card("elastic-out"),
          () => card("back-in"),
        ]) {
          find().click();
          await new Promise((done) => setTimeout(done));
        }
      }
    }, rounds);
  // Each round is two steps to undo, and the history grows until it has 100.
  await rebuild(50);
  const warm = await wasmBytes();
  await rebuild(40);
  // Memory grows in pages of 64 KiB, and fragments may claim one more.
  expect((await wasmBytes()) - warm).toBeLessThanOrEqual(65_536);
});
