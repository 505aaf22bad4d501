import { readFile, readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** @param {string[]} names */
async function gzipped(names) {
  const sizes = names.map(
    async (name) => /** @type {const} */ ([name, gzipSync(await readFile(`dist/${name}`)).length]),
  );
  return Object.fromEntries(await Promise.all(sizes));
}

/** The gzipped size of each file that a first load in English, or its service worker, fetches. */
export async function firstLoad() {
  return gzipped((await readdir("dist")).filter((name) => name.includes(".") && !/\.(png|xml)$/.test(name)));
}

export async function largestStaticPage() {
  const pages = (await readdir("dist", { recursive: true })).filter((name) => name.endsWith("/index.html"));
  return Math.max(...Object.values(await gzipped(pages)));
}
