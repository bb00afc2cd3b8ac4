import { type TestContext, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { CiWatch } from "../../../src/github/ci/watch.js";
import { GitHubForge } from "../../../src/github/forge.js";
import { handleRedCi } from "../../../src/github/start-runs.js";
import { sync } from "../../../src/github/sync.js";
import { marked, watchApi } from "../../support/app.js";
import type { Permissions } from "../../support/github/index.js";
import { newsOf, stackOf } from "../../support/parts.js";
import { newView } from "../view.js";

const READ: Permissions = { pull_requests: "read", checks: "read", statuses: "read", actions: "read" };
const [ONE, TWO] = ["ralph-part/main/1", "ralph-part/main/2"];

/** Two parts in a private repository. Each call of `run` gives a new run's look at their CI. */
async function setUp(context: TestContext, permissions = READ) {
  const { world, repo, expect, ...made } = await stackOf(context, 2);
  await sync(newView(world), made.state);
  const state = (await newsOf(world, made.state)).reduce(apply, made.state);
  repo.settings.private = true;
  const token = world.github.token({ permissions });
  const warnings: string[] = [];
  const time = { now: 0 };
  function run(reruns = true) {
    const cache = newView({ github: world.github, repo, token } as typeof world, (text) => warnings.push(text));
    const clock = { now: () => time.now, sleep: async () => {} };
    const watch = new CiWatch(cache, { clock, signal: context.signal, reruns });
    return async (seen = state) => {
      await cache.pulls.read(seen);
      return watch.events(seen);
    };
  }
  return { world, repo, expect, state, run, warnings, time };
}

test.concurrent("a failed job is run again once, and then its log's end is reported, until it passes", async (context) => {
  const { repo, expect, state, run } = await setUp(context, { ...READ, actions: "write" });
  const lines = ["é".repeat(8_000_000), "\u001b[31mexpected 2\u001b[0m", "##[error]Exit code 1.", "Cleaning up"];
  const text = lines.map((line) => `2026-01-01T00:00:00.123Z ${line}\r\n`).join("");
  const check = await repo.setCheck({ ref: TWO, result: "failure" });
  expect([await run()(), await run()(), check.attempt]).toEqual([[], [], 2]);
  await repo.setCheck({ ref: TWO, result: "failure", text });
  const [event] = await run()();
  const log = expect.stringMatching(/^== test .*\n…é{10000,15000}\nexpected 2\n##\[error]Exit code 1\.$/);
  expect([event, check.attempt]).toEqual([{ type: "ci-failed", pull: 2, head: check.sha, checks: ["test"], log }, 2]);
  const next = apply(state, event);
  expect([next.jobs.at(-1).request.part, await run()(next)]).toEqual([2, []]);
  await repo.setCheck({ ref: TWO, result: "success" });
  expect(await run()(next)).toEqual([{ type: "ci-passed", pull: 2 }]);
});

test.concurrent("a failed job that another runner has just run again does not count", async (context) => {
  const { repo, expect, run } = await setUp(context, { ...READ, actions: "write" });
  const check = await repo.setCheck({ ref: TWO, result: "failure" });
  expect([await Promise.all([run()(), run()(), run()()]), check.attempt]).toEqual([[[], [], []], 2]);
});

test.concurrent("what cannot be run again counts at once, and only on the lowest part that has it", async (context) => {
  const { repo, expect, run } = await setUp(context);
  for (const ref of [ONE, TWO]) await repo.setCheck({ ref, result: "timed_out" });
  await repo.setCheck({ ref: TWO, result: "error", from: "status", name: "deploy", text: "No disk" });
  await repo.setCheck({ ref: TWO, result: "failure", from: "app", name: "lint", text: "Unused import" });
  expect(await run()()).toMatchObject([
    { pull: 1, checks: ["test"] },
    { pull: 2, checks: ["lint", "deploy"], log: expect.stringMatching(/Unused import.*No disk/s) },
  ]);
});

test.concurrent("the loop's own run, checks with no result, a run under way, and what is red on the base are no failure", async (context) => {
  const { repo, expect, state, run } = await setUp(context);
  await repo.setCheck({ ref: ONE, result: "failure", workflow: "ralph.yml", name: "ralph" });
  for (const result of ["skipped", "cancelled", "action_required", "pending", "failure"] as const)
    await repo.setCheck({ ref: TWO, result, name: result });
  for (const ref of ["main", ONE]) await repo.setCheck({ ref, result: "failure", from: "status", name: "audit" });
  expect(await run()()).toEqual([]);
  await repo.setCheck({ ref: TWO, result: "success", name: "pending" });
  expect(await run()()).toMatchObject([{ pull: 2, checks: ["failure"] }]);
  expect(await run()({ ...state, resume: { ...state.resume, fixCi: false } })).toEqual([]);
});

test.concurrent("a failure does not count once the same workflow has run that check again, on a head or below it", async (context) => {
  const { repo, expect, run } = await setUp(context);
  for (const ref of ["main", ONE]) {
    await repo.setCheck({ ref, result: "failure" });
    await repo.setCheck({ ref, result: "success", newRun: true });
  }
  await repo.setCheck({ ref: TWO, result: "failure" });
  await repo.setCheck({ ref: TWO, result: "skipped", newRun: true });
  await repo.setCheck({ ref: TWO, result: "success", workflow: "other.yml" });
  expect(await run()()).toMatchObject([{ pull: 2, checks: ["test"] }]);
});

test.concurrent("a token that may not read checks gets one hint, and still sees statuses", async (context) => {
  const { repo, expect, run, warnings } = await setUp(context, { pull_requests: "read", statuses: "read" });
  await repo.setCheck({ ref: TWO, result: "failure", from: "status" });
  expect(await run()()).toMatchObject([{ type: "ci-failed", pull: 2 }]);
  expect(warnings).toEqual([expect.stringContaining("`checks: read`")]);
});

test.concurrent("later in a run, one head is read every five minutes", async (context) => {
  const { world, repo, expect, run, time } = await setUp(context);
  const look = run();
  await look();
  await repo.setCheck({ ref: TWO, result: "failure", from: "status" });
  const requests = watchApi(world);
  expect([await look(), requests().length]).toEqual([[], 1]);
  time.now += 300_000;
  expect(await look()).toEqual([]);
  time.now += 300_000;
  expect(await look()).toMatchObject([{ type: "ci-failed", pull: 2 }]);
});

test.concurrent.for([
  [{ from: "status", name: "license/cla" }, "contributor agreement"],
  [{ from: "app", name: "DCO", result: "action_required" }, "sign-off"],
  [{ from: "status", name: "Vercel", text: "Deployment rate limited — retry in 24 hours." }, "quota"],
  [{ from: "status", name: "Vercel", text: "Authorization required to deploy." }, "approval"],
  [{ name: "build", neverStarted: true }, "did not start"],
] as const)("a check that no code can fix gets one comment and no agent: %j", async ([check, reason], context) => {
  const { world, repo, expect, state } = await setUp(context);
  const { url } = world.github;
  const token = world.github.token({
    permissions: { ...READ, contents: "read", issues: "read", pull_requests: "write" },
  });
  async function failures() {
    const forge = new GitHubForge({
      access: { token, apiUrl: url, serverUrl: url, repository: repo.fullName },
      ...{ app: false, writes: true, reruns: false, retryWaitMs: 10, deadline: Infinity, warn: () => {} },
      ...{ clock: { now: Date.now, sleep: async () => {} }, signal: context.signal },
    });
    return (await forge.pendingEvents(state)).filter(({ type }) => type === "ci-failed");
  }
  await repo.setCheck({ ref: TWO, result: "failure", ...check });
  expect(await failures()).toEqual([]);
  await repo.setCheck({
    ref: TWO,
    result: "failure",
    from: "app",
    name: "classes",
    text: "1 failed\n\nquota exceeded",
  });
  expect(await failures()).toMatchObject([{ checks: ["classes"] }]);
  expect(marked(world, "notice")).toMatchObject([{ body: expect.stringContaining(reason) }]);
});

test.concurrent("the App comments on such a check, and starts no run", async (context) => {
  const { world, repo, expect, state } = await setUp(context);
  const { sha } = await repo.setCheck({ ref: TWO, result: "failure", from: "status", name: "license/cla" });
  const resume = { ...state.resume, reporter: "app", workflow: "ralph.yml" };
  const dispatched = new Set<string>();
  repo.settings.private = false;
  await handleRedCi(newView(world), { ...state, resume }, [sha], dispatched);
  expect([marked(world, "notice").length, marked(world, "dispatch").length, dispatched.size]).toEqual([1, 0, 0]);
});
