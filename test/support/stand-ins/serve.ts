import { once } from "node:events";
import type { Server } from "node:http";

/** Has a server listen on loopback, as the runner does for an agent whose network is open. */
export async function serve(_worker: number, server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
