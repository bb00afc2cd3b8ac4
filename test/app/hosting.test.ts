import { createHmac } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "vitest";
import { installApp, KEYS, MANIFEST, marked, night, pushState, SECRET, startApp, worldFor } from "../support/app.js";
import { until } from "../support/processes.js";
import { startIssuer } from "../support/stand-ins/oidc.js";

const signed = (event: string, body: string, secret = SECRET) => ({
  "Content-Type": "application/json",
  "X-GitHub-Event": event,
  "X-GitHub-Delivery": "1",
  "X-Hub-Signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
});
const ping = async (url: string, secret?: string) =>
  (await fetch(url, { method: "POST", headers: signed("ping", "{}", secret), body: "{}" })).status;

test.concurrent.for([
  [{ WEBHOOK_SECRET: "" }, "WEBHOOK_SECRET is not set"],
  [{ WEBHOOK_SECRET: "development" }, "public default"],
  [{ REDELIVER_SECONDS: "5m" }, "Give a whole number"],
  [{ APP_URL: "ralph.example.com" }, "starts with https://"],
  [{ APP_ID: "", NODE_ENV: "production" }, "APP_ID"],
  [{ APP_ID: "" }, "a folder that holds app.yml"],
] as const)("the App refuses to start with %j", async ([env, words], context) => {
  const world = await worldFor(context);
  const ended = await (await installApp(world)).launch(env, { cwd: world.folder("empty") });
  context.expect(ended).toMatchObject({ code: 1, stderr: context.expect.stringContaining(words) });
});

test.concurrent("the set-up page registers a private App, which then hears webhooks where it said it would", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const app = await installApp(world);
  const github = createServer((request, response) => {
    const known = `${request.method} ${request.url}` === "POST /api/v3/app-manifests/abc/conversions";
    const made = { id: 7, pem: KEYS.privateKey, webhook_secret: "from-github", client_id: "a", client_secret: "b" };
    response.writeHead(known ? 201 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify({ ...made, html_url: "http://127.0.0.1/apps/ralph" }));
  });
  await once(github.listen(0, "127.0.0.1"), "listening");
  context.onTestFinished(() => void github.close());
  const host = { GHE_HOST: `127.0.0.1:${(github.address() as AddressInfo).port}`, GHE_PROTOCOL: "http" };
  const bare = { APP_ID: "", PRIVATE_KEY: "", WEBHOOK_SECRET: "" };
  await app.start({ ...bare, ...host });

  const forged = { method: "POST", body: JSON.stringify({ appId: "9", pem: "theirs", webhook_secret: "theirs" }) };
  const statusOf = async (path: string, init = {}) =>
    (await fetch(app.url + path, { redirect: "manual", ...init })).status;
  expect(await statusOf("/probot/import", forged)).toBe(403);
  for (const path of ["/probot", "/probot/setup?code=abc", "/?setup=guess"]) expect(await statusOf(path)).toBe(403);
  await until(() => app.log.includes("/?setup="));
  const [link] = /\/\?setup=\S+/.exec(app.log);
  const entered = await fetch(app.url + link, { redirect: "manual" });
  const headers = { cookie: entered.headers.get("set-cookie").split(";")[0] };
  expect(await statusOf(link)).toBe(403);

  const page = await (await fetch(`${app.url}/probot`, { headers })).text();
  const manifest = JSON.parse(/id="manifest" value='([^']*)'/.exec(page)[1]);
  expect(manifest).toMatchObject({ ...MANIFEST, public: false, default_permissions: { contents: "write" } });
  const back = await fetch(`${manifest.redirect_url}?code=abc`, { redirect: "manual", headers });
  expect(back.headers.get("location")).toBe("http://127.0.0.1/apps/ralph/installations/new");
  expect(await statusOf("/probot/import", { ...forged, headers })).toBe(410);

  app.server.child.kill();
  await app.server;
  await app.start(bare);
  expect(await ping(manifest.hook_attributes.url, "from-github")).toBe(200);
  expect(await ping(manifest.hook_attributes.url, "development")).toBe(400);
  expect(await (await fetch(`${app.url}/health`)).json()).toEqual({ status: "ok", working: 0 });
});

test.concurrent("on start, what failed while the App was down is delivered again, once, also with GHE_HOST", async (context) => {
  const world = await worldFor(context);
  const app = await installApp(world);
  await pushState(world, await night(world));
  await world.github.idle();
  const missed = app.hooks.deliveries.map(({ guid }) => guid);
  // They are then on the log's second page.
  for (let count = 0; count < 120; count++)
    app.hooks.deliveries.push({
      ...app.hooks.deliveries[0],
      guid: "fine",
      statusCode: 200,
      id: 2n ** 61n + BigInt(count),
    });
  const host = { GITHUB_API_URL: "", GHE_HOST: `127.0.0.1:${world.github.port}`, GHE_PROTOCOL: "http" };
  await app.start({ ...host, REDELIVER_SECONDS: "3600" });
  await until(() => marked(world, "digest").length > 0);
  const again = app.hooks.deliveries.filter(({ redelivery }) => redelivery).map(({ guid }) => guid);
  context.expect(again.sort()).toEqual(missed.sort());
});

test.concurrent("a delivery that always fails is asked for three times", async (context) => {
  const world = await worldFor(context);
  const app = await startApp(world, { WEBHOOK_SECRET: "not the one on GitHub", REDELIVER_SECONDS: "1" });
  await world.repo.commit("maintainer", { files: { "notes.md": "more" } });
  await until(() => app.hooks.deliveries.length >= 4);
  const reads = () => world.github.requests.filter(({ path }) => path === "/app/hook/deliveries").length;
  const before = reads();
  await until(() => reads() > before + 2);
  context.expect(app.hooks.deliveries.map(({ statusCode }) => statusCode)).toEqual([400, 400, 400, 400]);
});

const HOSTS = {
  node: "createServer(handler)",
  lambda: `createServer(async (request, response) => {
    const body = (await buffer(request)).toString("base64");
    const answer = await lambda(request.method === "GET" ? {} : {
      headers: request.headers, body, isBase64Encoded: true, rawPath: request.url, requestContext: { http: { method: "POST" } },
    });
    response.writeHead(answer.statusCode).end(answer.body);
  })`,
};

test.concurrent.for(["node", "lambda"])(
  "the %s handler hands out tokens, answers when the work is done, and fails with it",
  async (host, context) => {
    const { expect } = context;
    const world = await worldFor(context);
    const app = await installApp(world);
    writeFileSync(
      join(app.folder, "host.js"),
      `import { createServer } from "node:http";
    import { buffer } from "node:stream/consumers";
    import { handler, lambda } from "./exports.js";
    ${HOSTS[host]}.listen(process.env.PORT, "127.0.0.1", () => console.log("Listening on"));`,
    );
    const issuer = await startIssuer(world.repo);
    context.onTestFinished(issuer.close);
    await app.start({ APP_URL: app.url, OIDC_ISSUER: issuer.url }, { file: "host.js" });
    const headers = { Authorization: `Bearer ${await issuer.sign({ aud: app.url })}` };
    const granted = await (await fetch(`${app.url}/token`, { method: "POST", headers })).json();
    expect(granted).toMatchObject({ token: app.hooks.tokens.at(-1).token, login: "ralph[bot]" });
    expect(await ping(app.url, "wrong")).toBe(400);

    const state = await night(world);
    const fault = world.github.fail({ kind: 500, path: "/state.json", times: 100 });
    await pushState(world, { ...state, questions: [], run: undefined });
    await world.github.idle();
    const failed = app.hooks.deliveries.at(-1);
    expect(failed.statusCode).toBe(500);
    expect(fault.hits).toBe(3);

    fault.clear();
    if (host === "node") await app.hooks.redeliver(failed);
    else expect(await (await fetch(app.url)).text()).toContain("again: 1");
    await world.github.idle();
    expect(app.hooks.deliveries.findLast(({ guid }) => guid === failed.guid).statusCode).toBe(200);
    expect(world.repo.pulls).toHaveLength(1);
  },
);
