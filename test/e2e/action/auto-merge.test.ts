import { expect, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const INPUTS = { "agent-command": agent(), checks: "true", "auto-merge": "squash" };

test("no more work is pushed until auto-merge is off, and the publish job turns it on again afterwards", async () => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One") });
  const { repo } = world;
  repo.settings.autoMerge = "waits";
  await world.action(INPUTS);
  await repo.commit("maintainer", { files: { ".agent/tasks.json": taskList("One", "Two") } });

  const before = await repo.sha("ralph/main");
  const refusal = world.github.fail({ path: /graphql/, kind: 403, times: Number.POSITIVE_INFINITY });
  expect((await world.action(INPUTS)).stdout).toContain("Could not make sure that auto-merge is off");
  expect(await repo.sha("ralph/main")).toBe(before);
  expect(repo.pulls[0].autoMerge).toBeDefined();
  refusal.clear();

  await world.action({ ...INPUTS, push: "false" }, { run: 100 });
  const from = world.github.requests.length;
  const [pull] = world.repo.pulls;
  const publishing = world.action({ mode: "publish", "auto-merge": "squash" }, { run: 100 });
  const pushes = () => world.github.requests.slice(from).filter(({ path }) => path.endsWith("git-receive-pack"));
  await until(() => pushes().length > 0);
  expect(pull.events.map(({ event }) => event)).toContain("auto_merge_disabled");
  await publishing;
  expect([await world.landed(), pull.autoMerge?.method]).toEqual([["T1", "T2"], "squash"]);
});

test("a local run that pushes keeps the name of the workflow, which the App starts for a reply", async () => {
  const world = await makeWorld();
  await world.action({ ...INPUTS, "max-iterations": "1" });
  await world.cli(await world.clone(), ["run", "--push", "--agent-command", agent(), "--check", "true"]);
  expect(await world.landed()).toEqual(["T1", "T2"]);
  expect((await world.state()).resume).toMatchObject({ workflow: "ralph.yml", ref: "main" });
});
