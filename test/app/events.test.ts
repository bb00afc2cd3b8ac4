import { type TestContext, test } from "vitest";
import { stateCommitMessage } from "../../src/core/model/state-commit.js";
import { marked, night, pushState, startApp, watchApi, worldFor } from "../support/app.js";
import { until } from "../support/processes.js";

/** The App has shown one night: pull request 1, and a question on issue 2. */
async function morning(context: TestContext, resume = {}) {
  const world = await worldFor(context);
  const app = await startApp(world);
  const state = await night(world, resume);
  await pushState(world, state);
  await app.idle();
  return { world, app, state, repo: world.repo, expect: context.expect };
}

test.concurrent("events that do not concern a loop cost no request", async (context) => {
  const { world, app, state, repo, expect } = await morning(context);
  const fork = await repo.openForkPull("stranger", { head: "ralph/main" });
  const other = repo.openIssue("stranger", { title: "A bug" });
  await app.idle();
  const requests = watchApi(world);
  const delivered = app.hooks.deliveries.length;
  await pushState(world, { ...state, requests: 1 }, stateCommitMessage("nothing"));
  await repo.commit("maintainer", { files: { "notes.md": "more" } });
  repo.comment("helper[bot]", 2, "/ralph retry T2");
  repo.comment("maintainer", 1, "Looks good.");
  repo.comment("maintainer", other.number, "Thanks.");
  const comments = [{ path: "fork.txt", body: "/ralph fix this" }];
  await repo.review("maintainer", fork.number, { state: "CHANGES_REQUESTED", comments });
  await repo.review("maintainer", 1, { state: "COMMENTED", body: "Nice." });
  await repo.completeWorkflowRun({ event: "pull_request" });
  await repo.deleteBranch("maintainer", "ralph-state/main");
  await app.idle();
  expect(app.hooks.deliveries.slice(delivered).map(({ statusCode }) => statusCode)).toEqual(Array(10).fill(200));
  expect(requests()).toEqual([]);
});

test.concurrent("a reply is dispatched once, to the loop's workflow and ref, and a run's end never is", async (context) => {
  const { world, app, repo, expect } = await morning(context, { ref: "release" });
  await repo.commit("maintainer", { branch: "release", files: { "notes.md": "more" } });
  repo.comment("stranger", 2, "Take B.");
  await app.idle();
  app.hooks.drop(1);
  const reply = repo.comment("maintainer", 2, "Take A.");
  await repo.completeWorkflowRun();
  await app.idle();
  expect(repo.dispatches).toEqual([]);

  app.hooks.double();
  repo.editComment("maintainer", reply.id, "Take A, please.");
  await app.idle();
  app.server.child.kill("SIGKILL");
  await app.server;
  await app.start();
  repo.comment("maintainer", 1, "/ralph status");
  await app.idle();
  expect(repo.dispatches).toMatchObject([{ workflow: "ralph.yml", ref: "release" }]);
  expect(marked(world, "notice")).toHaveLength(1);
});

test.concurrent("a command is heard where the marker was deleted", async (context) => {
  const { world, app, state, repo, expect } = await morning(context);
  await pushState(world, { ...state, github: { ...state.github, issue: 2 } }, stateCommitMessage("nothing"));
  for (const number of [1, 2]) {
    repo.edit("maintainer", number, { body: "My own words." });
    repo.comment("maintainer", number, "/ralph add Write the changelog");
    await app.idle();
    expect(repo.dispatches).toHaveLength(number);
  }
});

test.concurrent("`/ralph fix` in a review thread is dispatched", async (context) => {
  const { app, repo, expect } = await morning(context);
  await repo.review("maintainer", 1, { comments: [{ path: "T1.txt", body: "/ralph fix Say hello" }] });
  await app.idle();
  expect(repo.dispatches).toHaveLength(1);
  expect(repo.reviewComments[0].reactions.map(({ content }) => content)).toEqual(["eyes", "rocket"]);
});

test.concurrent.for([
  [{ workflow: undefined, ref: undefined, reporter: "nobody" }, "I cannot dispatch"],
  [{ workflow: "gone.yml" }, "I could not start gone.yml"],
] as const)("a loop that cannot be dispatched says so once: %j", async ([resume, words], context) => {
  const { world, app, repo, expect } = await morning(context, resume);
  app.hooks.double();
  repo.comment("maintainer", 2, "Take A.");
  await app.idle();
  expect(marked(world, "dispatch").map(({ body }) => body)).toEqual([expect.stringContaining(words)]);
  expect(repo.dispatches).toEqual([]);
});

test.concurrent("a loop that reports for itself is left to do so", async (context) => {
  const { app, repo, expect } = await morning(context, { reporter: "runner" });
  await repo.completeWorkflowRun();
  await app.idle();
  expect([repo.pulls, repo.issues]).toEqual([[], []]);
});

test.concurrent("the end of the loop's own workflow makes up for a push that never arrived", async (context) => {
  const world = await worldFor(context);
  const app = await startApp(world);
  app.hooks.drop(2);
  await pushState(world, await night(world));
  await world.repo.completeWorkflowRun({ workflow: "other.yml" });
  await app.idle();
  context.expect(world.repo.pulls).toEqual([]);
  await world.repo.completeWorkflowRun();
  await app.idle();
  context.expect(marked(world, "digest")).toHaveLength(1);
});

test.concurrent("webhooks are answered at once, repeats are merged, and SIGTERM waits for the queue", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const app = await startApp(world);
  const state = await night(world);
  const limit = world.github.fail({ kind: "primary-rate-limit", path: "/pulls", retryAfterSeconds: 8 });
  await pushState(world, { ...state, questions: [], run: undefined });
  await until(() => limit.hits > 0);
  await pushState(world, state);
  const push = app.hooks.deliveries.findLast(({ event }) => event === "push");
  for (let count = 0; count < 10; count++) await app.hooks.redeliver(push);
  await world.github.idle();
  expect(new Set(app.hooks.deliveries.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));
  expect(marked(world, "digest")).toEqual([]);

  app.server.child.kill("SIGTERM");
  expect((await app.server).code).toBe(0);
  expect([marked(world, "question").length, marked(world, "digest").length]).toEqual([1, 1]);
  expect(world.github.requests.filter(({ path }) => path.endsWith("/state.json")).length).toBeLessThanOrEqual(3);
});

test.concurrent("a lasting 500 costs one request for each of the six tries", async (context) => {
  const world = await worldFor(context);
  const app = await startApp(world);
  const fault = world.github.fail({ kind: 500, path: "/state.json", times: 100 });
  await pushState(world, await night(world));
  await until(() => fault.hits > 0);
  // This shortens the pauses from minutes to a second.
  app.server.child.kill("SIGTERM");
  await app.server;
  context.expect(fault.hits).toBe(6);
});

test.concurrent("a damaged state is logged and not tried again, and the App goes on", async (context) => {
  const world = await worldFor(context);
  const app = await startApp(world);
  await world.repo.commit("maintainer", { branch: "ralph-state/main", from: null, files: { "state.json": "{" } });
  await app.idle();
  await until(() => app.log.includes("is damaged"));
  context.expect(world.github.requests.filter(({ path }) => path.endsWith("/state.json"))).toHaveLength(1);
});
