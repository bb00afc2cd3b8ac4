import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFile, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that ends with the test. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ralph-files-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves a folder with these files on loopback, until the test ends. */
export async function fileServer(files: Record<string, string>, host = "127.0.0.1") {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const headers = { "content-type": path.endsWith(".html") ? "text/html" : "text/plain", connection: "close" };
    readFile(join(folder, path), (error, bytes) => response.writeHead(error ? 404 : 200, headers).end(bytes));
  });
  await once(server.listen(0, host), "listening");
  onTestFinished(() => void server.close());
  return { folder, requests, port: (server.address() as AddressInfo).port };
}
