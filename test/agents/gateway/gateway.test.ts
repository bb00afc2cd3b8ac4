import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createGateway } from "../../../src/agents/gateway/gateway.js";
import { serve } from "../../support/stand-ins/serve.js";

const KEY = "real-key-0123456789";
const SONNET = { model: "claude-sonnet-4-6" };
const REPLY = JSON.stringify({ ...SONNET, usage: { input_tokens: 1000, output_tokens: 50 } });
const events = (...all) => all.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const stream = (response) => response.writeHead(200, { "content-type": "text/event-stream" });

async function setUp(answer = (response) => response.end(REPLY), { apis = ["anthropic"], maxCredits = 1000 } = {}) {
  const [requests, caps] = [[], []];
  const provider = await serve(
    1,
    createServer((request, response) => answer(response, request, requests.push(request.resume()))),
  );
  const upstream = { apis, url: `${provider.url}/team/`, keys: { KEY } };
  const gateway = createGateway(upstream, { maxCredits }, () => caps.push(true));
  const served = await serve(1, gateway.server);
  onTestFinished(() => [provider, served].forEach(({ close }) => void close()));
  const call = (path = "/v1/messages", body: object = SONNET, more = {}) =>
    fetch(`${served.url}${path}`, {
      method: "POST",
      headers: { "x-api-key": gateway.dummies.KEY },
      body: JSON.stringify(body),
      ...more,
    });
  return { gateway, call, requests, caps };
}

test("the provider gets the real key in the header where the dummy was, and in no other", async () => {
  const { gateway, call, requests } = await setUp();
  const dummy = gateway.dummies.KEY;
  const headers = { authorization: `Bearer ${dummy}`, "x-api-key": "someone-elses", "x-note": dummy };
  expect(await (await call("/v1/messages?beta=true", SONNET, { headers })).text()).toBe(REPLY);
  expect(requests).toMatchObject([
    { url: "/team/v1/messages?beta=true", headers: { authorization: `Bearer ${KEY}`, "x-note": dummy } },
  ]);
  expect(requests[0].headers["x-api-key"]).toBeUndefined();
});

test.for([
  ["no key", 401, "/v1/messages", { headers: {} }],
  ["another key", 401, "/v1/messages", { headers: { "x-api-key": "ralph-dummy-0" } }],
  ["files", 404, "/v1/files", {}],
  ["batches", 404, "/v1/messages/batches", {}],
  ["the account", 404, "/v1/organizations/api_keys", { method: "GET", body: null }],
  ["an encoded path", 404, "/v1/messages%2f..%2ffiles", {}],
  ["another method", 404, "/v1/messages", { method: "DELETE" }],
  ["another provider's route", 404, "/v1/chat/completions", {}],
  ["a reply without usage", 400, "/v1/messages", { body: '{"background":true}' }],
])("a request with %s is not passed on", async ([, status, path, more]) => {
  const { call, requests } = await setUp();
  expect([(await call(path, SONNET, more)).status, requests.length]).toEqual([status, 0]);
});

test("a key that the provider echoes does not reach the agent, and a redirect is not followed", async () => {
  const { call, gateway, requests } = await setUp((response, _, number) => {
    if (number === 2) return response.writeHead(307, { location: "/elsewhere" }).end();
    response.writeHead(401, { "x-seen": KEY }).write(`Bad key ${KEY.slice(0, 9)}`);
    setTimeout(() => response.end(KEY.slice(9)), 20);
  });
  const reply = await call();
  expect([reply.status, reply.headers.get("x-seen"), await reply.text()]).toEqual([
    401,
    "[secret removed]",
    "Bad key [secret removed]",
  ]);
  expect([(await call()).status, requests.length]).toEqual([502, 2]);
  expect((await gateway.close()).credits).toBe(0);
});

test("a reply streams, and one that is cut off still counts", async () => {
  const start = { message: { ...SONNET, usage: { input_tokens: 1000, output_tokens: 1 } } };
  let ended: Promise<unknown>;
  const { call, gateway } = await setUp((response) => {
    ended = once(response, "close");
    stream(response).write(events(start, { delta: { text: "word".repeat(50) } }));
  });
  const { value } = await (await call()).body.getReader().read();
  expect(Buffer.from(value).toString()).toContain("word");
  expect(await gateway.close()).toEqual({ inputTokens: 1000, outputTokens: 50, credits: expect.closeTo(0.375) });
  await ended;
});

const cached = { input_tokens: 200, cache_read_input_tokens: 800, output_tokens: 1 };
const responses = { response: { usage: { input_tokens: 1000, output_tokens: 50 } } };
const gemini = (thoughtsTokenCount) => ({
  usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 30, thoughtsTokenCount },
});

test.for([
  [
    "anthropic",
    "/v1/messages",
    SONNET.model,
    [{ message: { usage: cached } }, { usage: { input_tokens: null, output_tokens: 50 } }],
    0.159,
  ],
  ["openai", "/responses", "gpt-5.5", [{ response: { usage: null } }, responses], 0.65],
  [
    "openai",
    "/chat/completions",
    `anthropic/${SONNET.model}`,
    [{ usage: { prompt_tokens: 1000, completion_tokens: 50 } }],
    0.375,
  ],
  ["google", "/v1beta/models/gemini-3-flash-preview:streamGenerateContent", undefined, [gemini(5), gemini(20)], 0.065],
  // The dearest of OpenAI's is o1-pro, at $150 and $600 for a million tokens.
  ["openai", "/responses", "not-yet-released", [responses], 18],
])("a stream of %s's at %s is priced for %s", async ([api, path, model, all, credits]) => {
  const { call, gateway } = await setUp((response) => stream(response).end(events(...all)), { apis: [api] });
  await (await call(path, { model })).text();
  expect(await gateway.close()).toEqual({ inputTokens: 1000, outputTokens: 50, credits: expect.closeTo(credits, 4) });
});

test("a reply that reports no usage is not free", async () => {
  const { call, gateway } = await setUp((response) => response.end('{"content":[{"text":"12345678"}]}'));
  await (await call()).text();
  expect(await gateway.close()).toMatchObject({ inputTokens: 8, outputTokens: 2 });
});

test("calls that come all at once pass the cap by no more than one", async () => {
  const { call, gateway, requests, caps } = await setUp((response) => setTimeout(() => response.end(REPLY), 20), {
    maxCredits: 2,
  });
  const statuses = await Promise.all(Array.from({ length: 20 }, async () => (await call()).status));
  expect([requests.length, statuses.filter((status) => status === 402).length, caps.length]).toEqual([6, 14, 14]);
  expect((await gateway.close()).credits).toBeCloseTo(2.25);
});
