import { randomBytes } from "node:crypto";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from "node:http";
import undici, { type Dispatcher } from "undici";
import { NO_USAGE, type Usage } from "../../core/model/agent.js";
import { messageOf } from "../../errors/runner-error.js";
import { Secrets } from "../../text/secrets.js";
import { Meter, parseObject } from "./meter.js";
import { type Api, routeOf } from "./routes.js";
import { type Budget, Spending } from "./spending.js";

/** Where an agent's model calls go, and the keys that they need. */
export interface Upstream {
  apis: Api[];
  /** The base URL for which the gateway's own address stands. */
  url: string;
  /** The real keys, by the variable in which the agent gets a dummy for each. */
  keys: Record<string, string>;
  /** Added to each request. */
  headers?: Record<string, string> | undefined;
}

export interface Gateway {
  /** It does not listen yet. */
  server: Server;
  /** The dummy keys, by variable. They are good for this gateway only. */
  dummies: Record<string, string>;
  /** Ends the calls that are under way, and gives what all calls have used. */
  close(): Promise<Usage>;
}

/** A dummy is replaced only here. In any other header, the provider might store the key or send it back. */
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
/** Headers that belong to one connection or encoding, or could send a request to another route. */
const NOT_PASSED =
  /^(host|connection|keep-alive|upgrade|te|trailer|expect|(transfer|accept|content)-encoding|content-length|(set-)?cookie|proxy-.*|x-(forwarded|original|rewrite)-.*|x-(http-)?method(-override)?)$/;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const MAX_REQUEST_BYTES = 100_000_000;

const passedOn = (headers: IncomingHttpHeaders): [string, string][] =>
  Object.entries(headers).flatMap(([name, value]) => (NOT_PASSED.test(name) ? [] : [[name, String(value)]]));

/** In a shape that the clients of all three APIs can read. */
function refuse(response: ServerResponse, code: number, message: string): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(code, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type: "gateway_error", code, message } }));
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) throw new Error("the request is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Passes a reply on line by line, so that a key that the provider echoes is found even across two chunks. */
async function relay(
  reply: Dispatcher.ResponseData,
  response: ServerResponse,
  keys: Secrets,
  meter?: Meter,
): Promise<void> {
  const headers = passedOn(reply.headers).map(([name, value]) => [name, keys.redact(value)]);
  response.writeHead(reply.statusCode, Object.fromEntries(headers)).flushHeaders();
  const isStream = String(reply.headers["content-type"]).includes("event-stream");
  const pass = (text: string): void => {
    if (isStream) for (const [, data = ""] of text.matchAll(/^data:([^\n]*)/gm)) meter?.read(data);
    else meter?.read(text);
    response.write(keys.redact(text));
  };
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of reply.body) {
    pending += decoder.decode(chunk, { stream: true });
    const end = isStream ? pending.lastIndexOf("\n") + 1 : 0;
    if (end > 0) pass(pending.slice(0, end));
    pending = pending.slice(end);
  }
  pass(pending);
}

/** A server that stands between one agent run and its provider. `onCap` is called when a call is refused for lack of credits. */
export function createGateway(upstream: Upstream, budget: Budget, onCap: () => void): Gateway {
  const pairs = Object.entries(upstream.keys).map(([variable, key]) => ({
    variable,
    key,
    dummy: `ralph-dummy-${randomBytes(16).toString("hex")}`,
  }));
  const keys = new Secrets(Object.values(upstream.keys));
  const spending = new Spending(budget);
  const base = new URL(upstream.url);
  // The machine's proxy cannot reach this machine's `localhost`.
  const direct = LOOPBACK.test(base.hostname) ? new undici.Agent() : undefined;

  /** Undefined unless the request has one of this run's dummies. */
  function withRealKeys(given: IncomingHttpHeaders): Record<string, string> | undefined {
    const keyed = KEY_HEADERS.flatMap((name) => {
      const [, scheme = "", token] = /^(Bearer )?(.*)$/i.exec(String(given[name])) ?? [];
      const key = pairs.find(({ dummy }) => dummy === token)?.key;
      return key === undefined ? [] : [[name, `${scheme}${key}`]];
    });
    const others = passedOn(given).filter(([name]) => !KEY_HEADERS.includes(name));
    if (keyed.length === 0) return undefined;
    return { ...Object.fromEntries([...others, ...keyed]), ...upstream.headers, "accept-encoding": "identity" };
  }

  async function handle(request: IncomingMessage, response: ServerResponse, signal: AbortSignal): Promise<void> {
    const method = request.method ?? "";
    const { pathname, searchParams } = new URL(request.url ?? "", "http://gateway");
    const headers = withRealKeys(request.headers);
    if (!headers) return refuse(response, 401, "Ralph Runner's gateway takes only the key that it gave this agent.");
    const route = routeOf(upstream.apis, method, pathname);
    if (!route) return refuse(response, 404, "Ralph Runner's gateway passes on only the provider's model routes.");
    const body = await readBody(request);
    const asked = parseObject(body.toString());
    if (asked.background) return refuse(response, 400, "Ralph Runner's gateway cannot meter a background request.");
    const url = new URL(base);
    url.pathname = `${base.pathname.replace(/\/$/, "")}${pathname}`;
    // Google's `fields` could take the usage out of the reply.
    for (const [name, value] of searchParams) if (!/^(key|\$?fields)$/.test(name)) url.searchParams.set(name, value);
    delete headers["x-goog-fieldmask"];

    const record = route.flavor ? await spending.admit() : () => {};
    if (!record) {
      onCap();
      return refuse(response, 402, "The run has reached max-credits.");
    }
    const model = route.model ?? String(asked.model ?? "");
    const meter = new Meter({ route, url: upstream.url, model, requestBytes: body.length });
    const isSent = !signal.aborted;
    let [status, complete] = [0, false];
    try {
      // The run's own time-outs apply, since a model may think for longer than undici waits.
      const limits = { signal, headersTimeout: 0, bodyTimeout: 0, ...(direct && { dispatcher: direct }) };
      const reply = await undici.request(url, { method, headers, body: body.length > 0 ? body : null, ...limits });
      status = reply.statusCode;
      if (status >= 300 && status < 400) throw new Error("it redirects, so give the final address as the base URL");
      await relay(reply, response, keys, meter);
      complete = true;
    } finally {
      // A call that the agent gave up on before any answer came may be billed all the same.
      const isBilled = route.flavor && (status === 0 ? isSent && signal.aborted : status < 300);
      record(isBilled ? meter.usage(complete) : NO_USAGE);
    }
    response.end();
  }

  const calls = new Map<AbortController, Promise<void>>();
  const server = createServer((request, response) => {
    const call = new AbortController();
    response.on("close", () => call.abort());
    const failed = (error: unknown): void =>
      refuse(response, 502, keys.redact(`Ralph Runner's gateway cannot connect to ${base.host}: ${messageOf(error)}`));
    const handled = handle(request, response, call.signal).catch(failed);
    calls.set(
      call,
      handled.finally(() => calls.delete(call)),
    );
  });
  return {
    server,
    dummies: Object.fromEntries(pairs.map(({ variable, dummy }) => [variable, dummy])),
    async close() {
      for (const call of calls.keys()) call.abort();
      await Promise.all(calls.values());
      await direct?.destroy();
      return spending.usage;
    },
  };
}
