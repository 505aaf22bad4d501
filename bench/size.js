import { readFile, readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** The gzipped size of each file that the first load or its service worker fetches. */
export async function firstLoad() {
  const names = (await readdir("dist", { recursive: true })).filter((name) => name.includes(".") && !name.endsWith(".png"));
  const sizes = names.map(async (name) => /** @type {const} */ ([name, gzipSync(await readFile(`dist/${name}`)).length]));
  return Object.fromEntries(await Promise.all(sizes));
}
