import { test } from "vitest";
import { installApp, marked, night, pushState, startApp, workflow, worldFor } from "../support/app.js";
import { until } from "../support/processes.js";
import { HONEST } from "../support/world.js";

/** For an owner who would rather that the App's key could not push. */
const READ_ONLY = { actions: "write", contents: "read", issues: "write", metadata: "read", pull_requests: "write" };
const TEAM = { notify: ["acme/core"] };

test.concurrent("an App that may only read contents asks, posts the digest, dispatches, and says what it may not do", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const app = await installApp(world, READ_ONLY);
  await app.start();
  await pushState(world, await night(world, TEAM));
  await app.idle();
  expect(marked(world, "question")).toHaveLength(1);
  expect(marked(world, "digest")).toMatchObject([{ body: expect.stringContaining("write access to contents") }]);
  await until(() => app.log.includes("names acme/core"));

  world.repo.comment("maintainer", 2, "Take A.");
  await app.idle();
  expect([world.repo.dispatches.length, world.repo.pulls[0].draft]).toEqual([1, true]);
  expect(app.log).not.toContain("Gave up");
});

test.concurrent("beside such an App, the Action marks the pull request ready and mends the one digest", async (context) => {
  const world = await worldFor(context, {});
  const app = await installApp(world, READ_ONLY);
  await app.start();
  const actions = workflow(world, { "agent-command": HONEST }, app);
  context.expect((await actions.run()).outputs.outcome).toBe("complete");
  await actions.idle();
  context.expect(world.repo.pulls).toMatchObject([{ author: "ralph[bot]", draft: false }]);
  context.expect(marked(world, "digest")).toMatchObject([{ body: context.expect.not.stringContaining("draft") }]);
});

test.concurrent("with app.yml's permissions and issues off, the App does it all on the pull request", async (context) => {
  const world = await worldFor(context);
  world.repo.settings.hasIssues = false;
  const app = await startApp(world);
  await pushState(world, await night(world, TEAM));
  await app.idle();
  world.repo.comment("maintainer", 1, "/ralph answer T2 Take A.");
  await app.idle();
  const counts = [marked(world, "question").length, marked(world, "digest").length, world.repo.dispatches.length];
  context.expect([counts, world.repo.pulls[0].draft]).toEqual([[1, 1, 1], false]);
  context.expect(app.log).not.toMatch(/acme\/core|Gave up/);
});
