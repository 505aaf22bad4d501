// Serves a folder on loopback under a sub-path, gzipped and cacheable as on GitHub Pages.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

export const SUB_PATH = "/easing/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
};

/**
 * The first half of a file.
 * @param {Buffer} body
 */
export const half = (body) => body.subarray(0, body.length >> 1);

/** @type {Map<string, { body: Buffer, zipped: Buffer }>} */
const latest = new Map();

/**
 * The wasm takes long enough to compress that the service worker's patience could run out.
 * @param {string} file
 * @param {Buffer} body
 */
function gzipped(file, body) {
  const known = latest.get(file);
  const zipped = known?.body.equals(body) ? known.zipped : gzipSync(body);
  latest.set(file, { body, zipped });
  return zipped;
}

/**
 * @param {() => string} folder is asked on each request, so that a test can publish another build.
 * @param {object} [host] how this host differs from a plain one.
 * @param {Record<string, string>} [host.headers]
 * @param {(file: string, body: Buffer) => Buffer} [host.alter] what it has in place of a file. It sends that whole, with status 200.
 * @param {(response: import("node:http").ServerResponse, body: Buffer, file: string) => unknown} [host.send]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(
  folder,
  { headers = {}, alter = (_, body) => body, send = (response, body) => response.end(body) } = {},
) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const file = path.replace(/\/$/, "/index.html").slice(SUB_PATH.length);
    const body = path.startsWith(SUB_PATH) && (await readFile(join(folder(), file)).catch(() => null));
    if (!body) return void response.writeHead(404).end("Not found");
    const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, {
      "content-type": type,
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
      ...headers,
    });
    send(response, gzipped(file, alter(file, body)), file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
