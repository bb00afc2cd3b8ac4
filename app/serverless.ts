import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { createProbot, type Probot } from "probot";
import { SHORT_LIMIT_MS } from "../src/github/api/rate-limit.js";
import { registerHandlers } from "./events.js";
import { Loops } from "./loops.js";
import { redeliverFailed } from "./redeliver.js";
import { Octokit, requireSecret, tokenSettings } from "./settings.js";
import { type HttpResponse, type TokenRoute, tokenRoute } from "./tokens.js";

// Probot's middleware answers 202 after nine seconds. A host would then freeze the work, and GitHub call it delivered.

type Headers = Record<string, string | string[] | undefined>;

interface RequestHead {
  method: string | undefined;
  path: string | undefined;
  headers: Headers;
}

/** From a function URL or API Gateway. An event with no headers is a timer's. */
export interface LambdaEvent {
  headers?: Headers | null;
  body?: string | null;
  isBase64Encoded?: boolean;
  rawPath?: string;
  requestContext?: { http?: { method: string } };
  /** A REST API of API Gateway has these in place of the two above. */
  path?: string;
  httpMethod?: string;
}

const RETRIES = { waitsMs: [1000, 4000], longestLimitMs: SHORT_LIMIT_MS };

let started: Probot | undefined;
let trade: TokenRoute | undefined;

function app(): Promise<Probot> {
  if (!started) {
    requireSecret();
    started = createProbot({ overrides: { Octokit } });
    registerHandlers(started, new Loops(started, RETRIES), (work) => work);
  }
  return started.ready();
}

async function receive({ method, path, headers }: RequestHead, payload: string): Promise<HttpResponse> {
  const probot = await app();
  const { webhooks } = probot;
  const header = (name: string): string =>
    String(Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? "");
  // A host may put the function's own path in front.
  if (path?.split("?")[0]?.endsWith("/token")) {
    trade ??= tokenRoute(probot, tokenSettings());
    return trade(method, header("authorization"));
  }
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
  const head = { method: request.method, path: request.url, headers: request.headers };
  const { statusCode, headers, body } = await receive(head, request.rawBody?.toString() ?? (await text(request)));
  response.writeHead(statusCode, { "content-type": "text/plain", ...headers }).end(body);
}

/** For a host's timer. Gives the number of deliveries that it asked for. */
export async function redeliver(): Promise<number> {
  return redeliverFailed(await app());
}

export async function lambda(event: LambdaEvent): Promise<HttpResponse> {
  const { headers, body, isBase64Encoded } = event;
  if (!headers) return { statusCode: 200, body: `Failed deliveries asked for again: ${await redeliver()}.\n` };
  const method = event.requestContext?.http?.method ?? event.httpMethod;
  const head = { method, path: event.rawPath ?? event.path, headers };
  return receive(head, Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8").toString());
}
