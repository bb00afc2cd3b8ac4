import { type TestContext, test } from "vitest";
import { installApp, MANIFEST, marked, pushState, startApp, watchApi, workflow, worldFor } from "../support/app.js";
import { ended, stackOf } from "../support/parts.js";
import { until } from "../support/processes.js";
import { HONEST } from "../support/world.js";

/** The App has opened pull requests 1 and 2, for two parts. */
async function morning(context: TestContext, permissions = MANIFEST.default_permissions) {
  const made = await stackOf(context, 2, { reporter: "app" });
  const app = await installApp(made.world, permissions);
  await app.start();
  await pushState(made.world, ended(made.state));
  await app.idle();
  return { ...made, app };
}

test.concurrent("a review of a part, and a merge, each start one run; a green check costs no request", async (context) => {
  const { world, repo, app, state, expect } = await morning(context);
  const requests = watchApi(world);
  await repo.setCheck({ ref: "ralph-part/main/1", result: "success" });
  await repo.setCheck({ ref: "main", result: "failure", from: "status" });
  await app.idle();
  expect(requests()).toEqual([]);
  await repo.review("maintainer", 2, { state: "CHANGES_REQUESTED", body: "Say hello." });
  await app.idle();
  await repo.merge("maintainer", 1, "squash");
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);

  await pushState(world, { ...ended(state), resume: { ...state.resume, reporter: "runner" } });
  await repo.merge("maintainer", 2, "squash");
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);
});

test.concurrent("red CI is run again, and then starts one run for that head, however often it is told", async (context) => {
  const { world, repo, app, expect } = await morning(context);
  const red = { ref: "ralph-part/main/2", result: "failure" } as const;
  const check = await repo.setCheck(red);
  await app.idle();
  expect([check.attempt, repo.dispatches]).toEqual([2, []]);
  for (const from of ["actions", "status"] as const) {
    await repo.setCheck({ ...red, from });
    await app.idle();
  }
  expect([check.attempt, repo.dispatches.length, marked(world, "dispatch").length]).toEqual([2, 1, 1]);
  await repo.setCheck({ ...red, ref: "ralph-part/main/1", from: "status" });
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);
});

test.concurrent("no run starts for a failure that waited for the part below, nor for a loop that has only run locally", async (context) => {
  const { world, repo, app, state, expect } = await morning(context);
  const status = (part, result) => repo.setCheck({ ref: `ralph-part/main/${part}`, result, from: "status" });
  for (const [part, result] of [
    [1, "pending"],
    [2, "failure"],
    [1, "success"],
  ]) {
    await status(part, result);
    await app.idle();
  }
  expect(repo.dispatches).toEqual([]);
  await status(2, "failure");
  await app.idle();
  expect(repo.dispatches).toHaveLength(1);

  await pushState(world, { ...ended(state), resume: { ...state.resume, workflow: undefined, ref: undefined } });
  await repo.merge("maintainer", 1, "squash");
  repo.comment("maintainer", 2, "/ralph fix Say hello");
  await app.idle();
  expect([repo.dispatches.length, marked(world, "dispatch").at(-1).body]).toEqual([
    1,
    expect.stringContaining("has only run outside"),
  ]);
});

test.concurrent("an App that may not read checks says so in its log, and goes on", async (context) => {
  const { checks: _, statuses: __, ...before } = MANIFEST.default_permissions;
  const { repo, app, expect } = await morning(context, before);
  repo.settings.private = true;
  await repo.setCheck({ ref: "ralph-part/main/2", result: "failure" });
  await app.idle();
  await until(() => app.log.includes("may not read checks"));
  expect([repo.dispatches, app.log.includes("Gave up")]).toEqual([[], false]);
});

test.concurrent("with the Action: a merge is carried over with no task started, and red CI is fixed in its part", async (context) => {
  const { expect } = context;
  const world = await worldFor(context, {}, {}, {});
  const { repo } = world;
  const agent = `echo "$RALPH_TASK_ID" > "more-$RALPH_TASK_ID.txt"; ${HONEST}`;
  const inputs = { "agent-command": agent, pulls: "stack", "pull-size": "1", "max-iterations": "2" };
  const actions = workflow(world, inputs, await startApp(world));
  await actions.run();
  await actions.idle();
  await repo.merge("maintainer", 1, "squash");
  await until(() => repo.dispatches.length === 1);
  await actions.idle();
  expect([repo.pulls[1].base.ref, await repo.sha("ralph-part/main/1")]).toEqual(["main", undefined]);
  expect(await repo.git("rev-list", "--count", "main..ralph/main")).toBe("1");

  await repo.setCheck({ ref: "ralph-part/main/2", result: "failure", from: "status" });
  await until(() => repo.dispatches.length === 2);
  await actions.idle();
  expect(await repo.git("log", "--format=%s", "--name-only", "main..ralph-part/main/2")).toMatch(
    /^feat: task number 2\n(\n\S*)+more-ci-1/,
  );
  expect([repo.dispatches.length, repo.pulls[1].body]).toEqual([2, expect.stringContaining("Written from a CI log")]);
});
