import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Serves any site in the same way, from memory and gzipped, so that the server costs none of them time. */
export async function withServer<T>(
  folder: string,
  use: (origin: string) => Promise<T>,
): Promise<T> {
  const zipped = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const asked = path.join(folder, new URL(request.url ?? "", "http://localhost").pathname);
    const file =
      path.extname(asked) in TYPES || asked.includes("/assets/")
        ? asked
        : path.join(asked, "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    const headers = {
      "Content-Type": type,
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    };
    return response.writeHead(200, headers).end(zipped.get(file));
  });
  await once(server.listen(0, "localhost"), "listening");
  try {
    return await use(`http://localhost:${(server.address() as AddressInfo).port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
