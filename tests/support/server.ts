// A plain static host on this machine, with none of the headers that a wasm app might wish for.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

/** Serves `folder` under `base`, and whatever a test puts in `files`. */
export async function serve({ folder = DIST, base = "/some/sub-path/", headers = {} } = {}) {
  /** By path: `{ body, status, headers }`, each optional. */
  const files = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.endsWith("/") ? `${path}index.html` : path;
    const given = files.get(file) ?? files.get(`*${extname(file)}`) ?? {};
    const onDisk = () =>
      file.startsWith(base)
        ? readFile(join(folder, file.slice(base.length))).catch(() => undefined)
        : undefined;
    const body = given.body ?? (await onDisk());
    requests.push({ path, body });
    response.writeHead(given.status ?? (body === undefined ? 404 : 200), {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      ...headers,
      ...given.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, url: origin + base, files, requests, close };
}
