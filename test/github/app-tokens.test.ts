import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { appTokens } from "../../src/action/context.js";
import { resolveOptions } from "../../src/config/resolve.js";
import { explain } from "../../src/git/branches/refusals.js";
import { AppTokens } from "../../src/github/api/app-tokens.js";
import { Secrets } from "../../src/text/secrets.js";

const MINUTE = 60_000;

/** One server is both the job's issuer and the App. The clock moves only when the test moves it. */
async function setUp(env = {}) {
  const app = {
    now: 0,
    asked: 0,
    waits: [],
    answer: undefined as [number, object?, Record<string, string>?] | undefined,
  };
  const server = createServer(({ method }, response) => {
    if (method === "GET") return void response.end(JSON.stringify({ value: "the-oidc-token" }));
    const expires_at = new Date(app.now + 60 * MINUTE).toISOString();
    const grant = { token: `ghs_number-${++app.asked}`, expires_at, login: "ralph[bot]" };
    const [status, json, headers] = app.answer ?? [200, grant];
    response.writeHead(status, headers).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [secrets, warnings] = [new Secrets(), [] as string[]];
  const tokens = new AppTokens({
    ...{ url, secrets, retryWaitMs: 10_000, signal: new AbortController().signal },
    env: { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "x", ...env },
    clock: { now: () => app.now, sleep: async (ms) => void app.waits.push(ms) },
    warn: (text) => warnings.push(text),
  });
  const at = (minutes: number) => {
    app.now = minutes * MINUTE;
    return tokens.current();
  };
  return { app, at, secrets, warnings };
}

test("a token is asked for once, replaced well before it expires, and kept secret", async () => {
  const { at, secrets } = await setUp();
  expect(await Promise.all([at(0), at(0)])).toEqual(["ghs_number-1", "ghs_number-1"]);
  expect([await at(44), await at(46)]).toEqual(["ghs_number-1", "ghs_number-2"]);
  expect(secrets.redact("ghs_number-1 ghs_number-2 the-oidc-token")).not.toMatch(/ghs|oidc/);
});

test("while the App is down there is one warning, the last token serves while it lasts, and the App is tried again", async () => {
  const { app, at, warnings } = await setUp();
  await at(0);
  app.answer = [502];
  expect([await at(46), await at(47), app.asked]).toEqual(["ghs_number-1", "ghs_number-1", 3]);
  expect(await at(59)).toBeUndefined();
  app.answer = undefined;
  expect(await at(62)).toBe("ghs_number-6");
  expect(warnings).toEqual([expect.stringMatching(/answered 502.*uses "github-token" instead/)]);
});

test.each([
  [9, [9000], 2],
  [900, [], 1],
])("a rate limit of %i seconds is waited for only if that is short", async (seconds, waits, asked) => {
  const { app, at } = await setUp();
  app.answer = [429, { message: "Later." }, { "retry-after": String(seconds) }];
  await at(0);
  expect(app).toMatchObject({ waits, asked });
});

test("a refusal is passed on, and not asked for again", async () => {
  const { app, at, warnings } = await setUp();
  app.answer = [403, { message: "Only a workflow on main gets a token." }];
  expect([await at(0), await at(100), app.asked]).toEqual([undefined, undefined, 1]);
  expect(warnings).toEqual([expect.stringContaining("Only a workflow on main")]);
});

test("a job without `id-token: write` is told so", async () => {
  const { at, warnings } = await setUp({ ACTIONS_ID_TOKEN_REQUEST_TOKEN: "" });
  expect([await at(0), warnings]).toEqual([undefined, [expect.stringContaining("`id-token: write`")]]);
});

const optionsWith = (given: object) =>
  resolveOptions(
    { given: { "app-url": "https://Ralph.test/", ...given }, givenAs: "input", cwd: ".", inActions: true },
    [],
  );

test("of two jobs only the one that publishes asks for a token", () => {
  const asks = (given: object) => appTokens(optionsWith(given), {} as never) !== undefined;
  expect([{}, { push: "false" }, { push: "false", mode: "publish" }].map(asks)).toEqual([true, false, true]);
});

test("the OIDC token goes over https only, and the means to get it reach no agent", () => {
  expect(optionsWith({})["app-url"]).toBe("https://ralph.test");
  for (const url of ["http://ralph.test", "ralph.test", "https://me:pw@ralph.test", "https://ralph.test/?a"])
    expect(() => optionsWith({ "app-url": url })).toThrow(/^(?!.*pw).*must be an address/);
  expect(() => optionsWith({ "pass-env": "ACTIONS_ID_TOKEN_REQUEST_TOKEN" })).toThrow("could get the App's token");
});

test("a push with a token that has expired is told from one that lacks a permission", () => {
  const said = (output: string) => (explain(output) as { message: string }).message;
  expect(said("fatal: could not read Username for 'https://github.com'")).toMatch(/^(?!.*contents).*has expired/);
  expect(said("remote: Permission to a/b.git denied to c.\nerror: 403")).toContain("contents: write");
});
