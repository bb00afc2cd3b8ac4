import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const port = Number(process.env.PORT ?? 3000);

// The page is read for each request, so an edit shows at once.
createServer(async (request, response) => {
  if (request.url !== "/") return response.writeHead(404).end();
  const page = await readFile(new URL("public/index.html", import.meta.url));
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
}).listen(port, "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${port}`));
