import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { createProbot, type Probot } from "probot";
import { registerHandlers } from "./index.js";
import { Loops } from "./loops.js";
import { redeliverFailed } from "./redeliver.js";
import { Octokit, requireSecret } from "./settings.js";

// Probot's middleware answers 202 after nine seconds. A host would then freeze the work, and GitHub call it delivered.

type Headers = Record<string, string | string[] | undefined>;

export interface HttpResponse {
  statusCode: number;
  body: string;
}

/** From a function URL or API Gateway. An event with no headers is a timer's. */
export interface LambdaEvent {
  headers?: Headers | null;
  body?: string | null;
  isBase64Encoded?: boolean;
}

let started: Probot | undefined;

function app(): Promise<Probot> {
  if (!started) {
    requireSecret();
    started = createProbot({ overrides: { Octokit } });
    registerHandlers(started, new Loops(started, { waitsMs: [1000], longestLimitMs: 10_000 }), (work) => work);
  }
  return started.ready();
}

async function receive(headers: Headers, payload: string): Promise<HttpResponse> {
  const { webhooks } = await app();
  const header = (name: string): string =>
    String(Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? "");
  const signature = header("x-hub-signature-256");
  if (!(await webhooks.verify(payload, signature).catch(() => false)))
    return { statusCode: 400, body: "The signature does not match WEBHOOK_SECRET and the raw body.\n" };
  try {
    await webhooks.verifyAndReceive({
      id: header("x-github-delivery"),
      name: header("x-github-event"),
      payload,
      signature,
    });
    return { statusCode: 200, body: "ok\n" };
  } catch {
    // Probot has logged it.
    return { statusCode: 500, body: "The work failed. The App's log says why.\n" };
  }
}

/** For hosts that pass Node's request and response. The body must be unread, or kept as `rawBody`. */
export async function handler(
  request: IncomingMessage & { rawBody?: Buffer | string },
  response: ServerResponse,
): Promise<void> {
  const { statusCode, body } = await receive(request.headers, request.rawBody?.toString() ?? (await text(request)));
  response.writeHead(statusCode, { "content-type": "text/plain" }).end(body);
}

/** For a host's timer. Gives the number of deliveries that it asked for. */
export async function redeliver(): Promise<number> {
  return redeliverFailed(await app());
}

export async function lambda({ headers, body, isBase64Encoded }: LambdaEvent): Promise<HttpResponse> {
  if (!headers) return { statusCode: 200, body: `Failed deliveries asked for again: ${await redeliver()}.\n` };
  return receive(headers, Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8").toString());
}
