import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";

// Without credentials Probot serves a set-up page, on which any visitor could replace them with their own App's.

const COOKIE = "ralph-setup";

const newSecret = (): string => randomBytes(24).toString("base64url");
const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
const matches = (given: string, secret: string | undefined): boolean =>
  secret !== undefined && timingSafeEqual(hash(given), hash(secret));

/**
 * Call it before Probot starts. While `isInSetup`, only the browser that first brings the code gets past, and nobody
 * does once there are credentials. Gives the path that has the code.
 */
export function guardSetupPage(isInSetup: () => boolean): string {
  const first = newSecret();
  let code: string | undefined = first;
  let session: string | undefined;
  const credentials = (): string => `${process.env.APP_ID} ${process.env.PRIVATE_KEY}`;
  let before: string | undefined;

  function answer(request: IncomingMessage, response: ServerResponse, page: RequestListener[]): void {
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { "content-type": "text/plain" }).end(`${text}\n`);
    const cookie = new RegExp(`\\b${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? "")?.[1] ?? "";
    if (credentials() !== before) refuse(410, "The App has its credentials. Restart it.");
    else if (matches(cookie, session)) for (const listener of page) listener(request, response);
    else if (matches(/[?&]setup=([\w-]+)/.exec(request.url ?? "")?.[1] ?? "", code)) {
      [code, session] = [undefined, newSecret()];
      // Lax, because GitHub sends the browser back from its own site.
      const headers = { location: "/probot", "set-cookie": `${COOKIE}=${session}; HttpOnly; SameSite=Lax; Path=/` };
      response.writeHead(302, headers).end();
    } else refuse(403, "Open the link in the server's log. It works once: restart the App for a new one.");
  }

  // Probot offers no way to put a handler before its page. Node names the server here, before it emits a request.
  subscribe("http.server.request.start", (message) => {
    if (before !== undefined || !isInSetup()) return;
    before = credentials();
    const { server } = message as { server: Server };
    const page = server.listeners("request") as RequestListener[];
    server.removeAllListeners("request").on("request", (request, response) => answer(request, response, page));
  });
  return `/?setup=${first}`;
}
