import { once } from "node:events";
import { createServer } from "node:http";
import type { TestContext } from "vitest";

/** The batch API of Git LFS, with basic transfers. `config` is a `.lfsconfig` that names it. */
export async function startLfs({ onTestFinished }: Pick<TestContext, "onTestFinished">) {
  const objects = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const name = request.url.slice(1);
    if (request.method === "PUT") objects.set(name, body);
    if (request.method !== "POST") return void response.end(request.method === "GET" ? objects.get(name) : "");
    if (name !== "objects/batch") return void response.writeHead(404).end();
    const { operation, objects: asked } = JSON.parse(body.toString());
    const answers = asked.map(({ oid, size }) => {
      if (objects.has(oid) === (operation === "download"))
        return { oid, size, actions: { [operation]: { href: `${url}/${oid}` } } };
      return operation === "upload" ? { oid, size } : { oid, size, error: { code: 404, message: "No such object" } };
    });
    response
      .writeHead(200, { "content-type": "application/vnd.git-lfs+json" })
      .end(JSON.stringify({ objects: answers }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { config: `[lfs]\nurl = ${url}\n`, contents: () => [...objects.values()].map(String).sort() };
}
