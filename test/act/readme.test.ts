import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { makeWorld, taskOf, withCopilot } from "../support/fixtures.js";
import { readmeBlock, runWorkflow } from "./act.js";

const workflow = readmeBlock("yaml");
const tasks = readmeBlock("json");
const ids = JSON.parse(tasks).map(({ id }) => id);

/** A repository that is set up as the README says. Its one check passes only on the Node of the Action. */
async function setUp() {
  const world = await makeWorld({
    ".github/workflows/ralph.yml": workflow,
    ".agent/tasks.json": tasks,
    "package.json": JSON.stringify({ scripts: { test: "node --version | grep ^v24" } }),
  });
  await withCopilot(
    world,
    ({ prompt, turn }) =>
      turn === 0
        ? {
            bash: `env | grep -c -e ^NOTES= -e ${world.token.slice(0, 15)} > ${taskOf(prompt)}.txt; touch "$NOTES/stray"`,
          }
        : { say: "Wrote it.\n\n<promise>DONE</promise>" },
    { acceptToken: world.token },
  );
  return world;
}

test("on its schedule, the README's workflow leaves a pull request with a checked commit per task", async () => {
  const world = await setUp();
  const { code, stdout, stderr } = await runWorkflow(world, workflow, { event: "schedule" });
  expect(code, stdout + stderr).toBe(0);
  expect(await world.landed(), stdout).toEqual(ids);
  expect(await world.repo.git("log", "-1", "--format=%B", "ralph/main")).toMatch(/^Ralph-Checks: .*test/m);
  expect(world.repo.pulls).toMatchObject([{ draft: false, head: { ref: "ralph/main" }, base: { ref: "main" } }]);
  expect(world.repo.pulls[0].body).toContain(`${ids.length} of ${ids.length} tasks done`);
  expect(world.github.artifacts).toHaveLength(1);
  // The agent's shell had NOTES, and not the token.
  expect((await world.repo.git("show", `ralph/main:${ids[0]}.txt`)).trim()).toBe("1");
  expect(readdirSync(world.env.NOTES)).toEqual([]);
});

test("started by hand, it stops at the iteration count, and the next run finishes the same pull request", async () => {
  const world = await setUp();
  const first = await runWorkflow(world, workflow, { event: "workflow_dispatch", inputs: { iterations: "1" } });
  expect(first.code, first.stdout + first.stderr).toBe(0);
  expect(await world.landed(), first.stdout).toEqual(ids.slice(0, 1));
  expect(world.repo.pulls[0].body).toContain(`1 of ${ids.length} tasks done`);

  const second = await runWorkflow(world, workflow, { event: "workflow_dispatch" });
  expect(second.code, second.stdout + second.stderr).toBe(0);
  expect(await world.landed(), second.stdout).toEqual(ids);
  expect(world.repo.pulls).toHaveLength(1);
});

test("a wrong iteration count fails the job", async () => {
  const world = await setUp();
  const { code, stdout } = await runWorkflow(world, workflow, {
    event: "workflow_dispatch",
    inputs: { iterations: "lots" },
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/::error::.*max-iterations/);
  expect(world.repo.pulls).toEqual([]);
});
