import { type TestContext, test } from "vitest";
import { apply } from "../../src/core/events/apply.js";
import { type ForgeSettings, GitHubForge } from "../../src/github/forge.js";
import { GitHubCache } from "../../src/github/objects/cache.js";
import { marker } from "../../src/report/markers.js";
import { marked, night, worldFor } from "../support/app.js";

/** The forge's clock moves only when it sleeps. */
async function setUp(context: TestContext, more: Partial<ForgeSettings> = {}, resume = {}) {
  const world = await worldFor(context);
  const { github, repo } = world;
  const token = github.token({
    permissions: { actions: "write", contents: "write", issues: "read", pull_requests: "write" },
  });
  const [waits, warnings] = [[] as number[], [] as string[]];
  const start = Date.now();
  const forge = new GitHubForge({
    access: { token, apiUrl: github.url, serverUrl: github.url, repository: repo.fullName },
    ...{ app: false, writes: true, reruns: true, retryWaitMs: 10, deadline: Number.POSITIVE_INFINITY },
    clock: { now: () => waits.reduce((a, b) => a + b, start), sleep: async (ms) => void waits.push(ms) },
    signal: new AbortController().signal,
    warn: (text) => warnings.push(text),
    ...more,
  });
  const state = { ...(await night(world, resume)), questions: [] };
  return { world, github, token, forge, state, waits, warnings, expect: context.expect };
}

test.concurrent.for([
  [{ kind: "secondary-rate-limit", retryAfterSeconds: 45 }, 45],
  [{ kind: 429 }, 60],
] as const)("a short rate limit is waited for, as long as GitHub asks: %j", async ([fault, seconds], context) => {
  const { github, forge, state, waits, expect } = await setUp(context);
  github.fail(fault);
  expect(await forge.pendingEvents(state)).toMatchObject([{ type: "found" }]);
  expect([waits, github.requests.length]).toEqual([[seconds * 1000], 2]);
});

test.concurrent("a lasting 500 costs five requests, with pauses that double, and one warning", async (context) => {
  const { github, forge, state, waits, warnings, expect } = await setUp(context, { retryWaitMs: 10_000 });
  github.fail({ kind: 500, times: 100 });
  await forge.pullChanges(state);
  expect([github.requests.length, waits, warnings.length]).toEqual([5, [1000, 2000, 4000, 8000], 1]);
});

test.concurrent("a cancelled run stops trying", async (context) => {
  const cancel = new AbortController();
  const clock = { now: Date.now, sleep: async () => cancel.abort() };
  const { github, forge, state, warnings, expect } = await setUp(context, { clock, signal: cancel.signal });
  github.fail({ kind: 500, times: 100 });
  await forge.pullChanges(state);
  expect([github.requests.length, warnings]).toEqual([1, []]);
});

test.concurrent.for([500, "secondary-rate-limit"] as const)(
  "the calls that are no part of a sync survive a %s, even after max-time",
  async (kind, context) => {
    const { world, github, forge, state, expect } = await setUp(context, { deadline: 0 });
    world.repo.settings.rules.push({ pattern: "ralph/*", type: "update" });
    github.fail({ kind });
    await expect(forge.checkRules({ name: "ralph/main", exists: true, signed: false })).rejects.toThrow("A rule on");
    github.fail({ kind });
    await forge.stopAutoMerge(state, ["ralph/main"]);
  },
);

test.concurrent("during a long rate limit the loop goes on and sends nothing, and the last sync waits for the reset", async (context) => {
  const { world, github, forge, state, waits, warnings, expect } = await setUp(context);
  github.fail({ kind: "primary-rate-limit", retryAfterSeconds: 1800 });
  await forge.sync(state);
  await forge.pendingEvents(state);
  expect([waits, github.requests.length]).toEqual([[], 1]);
  expect(warnings[0]).toContain("rate limit exceeded");
  await forge.finish(state);
  expect(waits).toHaveLength(1);
  expect(waits[0]).toBeGreaterThanOrEqual(1_800_000);
  expect(marked(world, "digest")).toHaveLength(1);
});

test.concurrent("no wait for a long rate limit goes past max-time", async (context) => {
  const { github, forge, state, waits, warnings, expect } = await setUp(context, { deadline: Date.now() + 600_000 });
  github.fail({ kind: "primary-rate-limit", retryAfterSeconds: 1800 });
  await forge.finish(state);
  expect([waits, github.requests.length, warnings.length]).toEqual([[], 1, 1]);
});

test.concurrent("the next run is started after a rate limit, but not twice after a lost answer", async (context) => {
  const { world, github, forge, state, waits, warnings, expect } = await setUp(context);
  github.fail({ kind: "secondary-rate-limit", retryAfterSeconds: 300 });
  github.fail({ kind: "drop" });
  await forge.dispatch(state, 3);
  expect([waits, world.repo.dispatches.length]).toEqual([[300_000], 1]);
  expect(warnings.at(-1)).toContain("The work goes on at the next run.");
});

test.concurrent("`continue` with a disabled workflow says how to enable it", async (context) => {
  const { world, forge, state, warnings, expect } = await setUp(context);
  world.repo.settings.disabledWorkflows.push("ralph.yml");
  await forge.dispatch(state, 3);
  expect(warnings).toEqual([expect.stringMatching(/Enable it in the Actions tab\.$/)]);
});

test.concurrent("a team that the workflow's token cannot mention is warned of, and so is a token that has expired", async (context) => {
  const { github, token, forge, state, warnings, expect } = await setUp(context, {}, { notify: ["me", "acme/core"] });
  github.revoke(token);
  await forge.finish(state);
  expect(warnings).toEqual([
    expect.stringContaining('"notify" names acme/core, but'),
    expect.stringContaining("The token has expired"),
  ]);
});

test.concurrent("without `app-login`, the App is the first bot with a marker that may start workflows, and stays so", async (context) => {
  const { world, github, forge, expect } = await setUp(context, { app: true });
  const bots = { echo: "read", ralph: "write", later: "write" } as const;
  const [, ours] = Object.entries(bots).map(([slug, actions], appId) => {
    github.installApp({ appId, slug, permissions: { actions }, events: [], publicKey: "", secret: "", webhookUrl: "" });
    return world.repo.openIssue(`${slug}[bot]`, { title: "Questions", body: marker("issue", "main") });
  });
  const state = await night(world);
  const [found] = await forge.pendingEvents(state);
  expect(found).toMatchObject({ github: { app: "ralph[bot]", issue: ours.number } });

  const cache = Object.assign(new GitHubCache(undefined, () => false), { learnsApp: true });
  const believes = (author: string) =>
    cache.isOurs(apply(state, found), { author, body: "<!--", byDispatcher: true }, "<!--");
  expect(["later[bot]", "ralph[bot]"].map(believes)).toEqual([false, true]);
});
