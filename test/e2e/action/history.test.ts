import { test } from "vitest";
import { startApp, workflow, worldFor } from "../../support/app.js";
import { agent, makeWorld } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { unsigned } from "../../support/signatures.js";
import { HONEST, taskList } from "../../support/world.js";

const INPUTS = { "agent-command": agent({ "fix-*": "echo better > T1.txt; tag DONE" }), checks: "true" };

test.concurrent("a second job publishes and signs what comments amend, drop and move, and a person's commit stays", async (context) => {
  const { expect } = context;
  const world = await makeWorld({ ".agent/tasks.json": taskList({}, {}, {}) }, context.onTestFinished);
  const { repo } = world;
  async function night(run: number): Promise<void> {
    const first = await world.action({ ...INPUTS, push: "false" }, { run });
    const second = await world.action({ mode: "publish", sign: "true" }, { run });
    expect(second.code, first.stdout + second.stdout).toBe(0);
  }
  await night(100);
  await repo.commit("maintainer", { branch: "ralph/main", files: { "mine.txt": "mine" } });
  repo.comment("maintainer", 1, "/ralph fix T1 Do better\n/ralph drop T2\n/ralph ship only T3");
  await night(101);
  expect(await world.landed()).toEqual(["T3", "T1"]);
  expect(await repo.git("show", "ralph/main~:T1.txt", "ralph/main:mine.txt")).toBe("better\nmine");
  expect(repo.commentsOn(1).map(({ body }) => body)).toContainEqual(expect.stringContaining("/compare/"));
  expect(await unsigned(world, "ralph/main")).toEqual([]);
});

test.concurrent("through the App, an approval clears the flags and a drop is made, and a person's title stays", async (context) => {
  const world = await worldFor(context, "Add a tip", "Split a bill");
  const { repo } = world;
  const actions = workflow(world, { "agent-command": HONEST }, await startApp(world));
  async function after(act: () => unknown): Promise<void> {
    const before = actions.jobs.length;
    await act();
    await until(() => actions.jobs.length > before);
    await actions.idle();
  }
  await after(() => actions.run());
  const [pull] = repo.pulls;
  context
    .expect([pull.title, pull.body])
    .toEqual(["feat: add a tip and split a bill", context.expect.stringContaining("Look at 2 of 2")]);
  await after(() => repo.review("maintainer", 1, { state: "APPROVED" }));
  context.expect(pull.body).not.toContain("Look at");

  repo.edit("maintainer", 1, { title: "Tips" });
  await after(() => repo.comment("maintainer", 1, "/ralph drop T2"));
  context.expect([await world.landed(), pull.title]).toEqual([["T1"], "Tips"]);
});
