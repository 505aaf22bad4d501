import { expect, test } from "./fixtures.js";

const GREEN = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path fill="#0f0" d="M0 0h8v8H0z"/></svg>';

const isGreen = (page) =>
  page.locator(".stage canvas").evaluate((canvas) => {
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    return new Uint32Array(pixels.buffer).includes(0xff00ff00);
  });

test("a dropped image takes the bird's place, and bad files leave it there", async ({ app, page }) => {
  await app.open({ panel: "controls" });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "hero.svg", { type: "image/svg+xml" }));
    return transfer;
  }, GREEN);
  await page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => isGreen(page)).toBe(true);
  for (const [buffer, cause] of [
    [Buffer.from("not a picture"), "“a.png” is not an image"],
    [Buffer.alloc(0), "“a.png” is not an image"],
    [Buffer.alloc(5_000_001), "up to 5 MB"],
  ]) {
    await page.getByLabel("Own sprite").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await expect(app.alert).toContainText(cause);
    expect(await isGreen(page)).toBe(true);
  }
  await app.button("Bird").click();
  await expect.poll(() => isGreen(page)).toBe(false);
});
