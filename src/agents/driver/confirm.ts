import { once } from "node:events";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { shellQuote } from "../../text/untrusted.js";

const SOCKET = "ask";

const CLIENT = `const socket = require("net").connect("${SOCKET}"); process.stdin.pipe(socket).pipe(process.stdout)`;

export interface ConfirmSocket {
  /** For `sh -c`: sends its stdin to the runner and prints the answer. */
  command: string;
  close(): void;
}

/** Lets an agent's hook ask the runner, over a socket in the private folder `dir`. Whatever goes wrong, it hears `refusal`. */
export async function openConfirmSocket(
  dir: string,
  answer: (question: string) => Promise<string>,
  refusal: string,
): Promise<ConfirmSocket> {
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    text(socket.iterator({ destroyOnReturn: false }))
      .then(answer)
      .catch(() => refusal)
      .then((reply) => socket.end(reply));
  });
  // A socket's path may have only about 100 bytes, so it is bound through a short link and reached from its folder.
  const short = await mkdtemp("/tmp/ralph-");
  try {
    await symlink(dir, join(short, "dir"));
    await once(server.listen(join(short, "dir", SOCKET)), "listening");
  } finally {
    await rm(short, { recursive: true, force: true });
  }
  const ask = `cd ${shellQuote(dir)} && NODE_OPTIONS= ${shellQuote(process.execPath)} -e ${shellQuote(CLIENT)}`;
  return {
    command: `reply=$(${ask}) && [ -n "$reply" ] || reply=${shellQuote(refusal)}; printf '%s\\n' "$reply"`,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** A person must see all that they allow, so characters that hide or move text are spelled out. */
export function visible(action: string): string {
  return action.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}
