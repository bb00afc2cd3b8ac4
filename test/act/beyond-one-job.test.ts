import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { agent, makeWorld } from "../support/fixtures.js";
import { ROOT, taskList } from "../support/world.js";
import { runWorkflow } from "./act.js";

const example = (name: string) => readFileSync(join(ROOT, "examples", name), "utf8");

test("each list of a matrix has its own branch, issue and pull request, and a reply resumes only its own", async () => {
  const config = stringify({ "max-iterations": 2, "agent-command": agent({ "T2.1": "tag 'DECIDE:which?'" }) });
  const files = ["api", "web"].flatMap((name) => [
    [`${name}/.agent/tasks.json`, taskList("One", "Two", "Three")],
    [`${name}/.agent/ralph.yml`, config],
  ]);
  const world = await makeWorld(Object.fromEntries(files));
  const night = await runWorkflow(world, example("matrix.yml"), { event: "schedule" });
  expect(night.code, night.stdout).toBe(0);
  expect(world.repo.pulls.map(({ head }) => head.ref).sort()).toEqual(["ralph/api", "ralph/web"]);
  expect(world.repo.issues).toHaveLength(2);

  const replied = new Promise<object>((resolve) => world.repo.onEvent((_, payload) => resolve(payload)));
  world.repo.comment("maintainer", world.repo.issues.find(({ title }) => title.endsWith("web")).number, "The first.");
  const morning = await runWorkflow(world, example("matrix.yml"), { event: "issue_comment", payload: await replied });
  expect(morning.code, morning.stdout).toBe(0);
  expect([await world.landed("api"), await world.landed("web")], morning.stdout).toEqual([["T1"], ["T1", "T2", "T3"]]);
});

test("a run that reaches its time limit dispatches the next, which finishes the list", async () => {
  const script = agent({ "T2.*": "test -f half && tag DONE && exit; touch half; sleep 600" });
  const workflow = example("continue.yml");
  const world = await makeWorld({
    ".github/workflows/ralph.yml": workflow,
    ".agent/ralph.yml": stringify({ "max-time": "60s", "agent-command": script }),
  });
  world.token = world.github.token({
    permissions: { contents: "write", issues: "write", pull_requests: "write", actions: "write" },
  });
  const first = await runWorkflow(world, workflow, { event: "schedule" });
  expect(world.repo.dispatches, first.stdout).toMatchObject([
    { workflow: "ralph.yml", ref: "main", inputs: { iterations: "98" } },
  ]);

  const second = await runWorkflow(world, workflow, {
    event: "workflow_dispatch",
    inputs: world.repo.dispatches[0].inputs,
  });
  expect(await world.landed(), second.stdout).toEqual(["T1", "T2"]);
  expect(world.repo.dispatches).toHaveLength(1);
});

test("a matrix of three jobs finishes one list, with one pull request and one digest", async () => {
  const together = 'until test $(wc -w < "$NOTES/runs") -ge 2; do sleep 0.1; done; work; tag DONE';
  // The agents wait for each other through a file, which a sandbox would hide.
  const config = stringify({
    "agent-command": agent({ "*": together }),
    checks: ["true"],
    "retry-wait": "1s",
    sandbox: "none",
  });
  const world = await makeWorld({ ".agent/tasks.json": taskList({}, {}, {}, {}, {}), ".agent/ralph.yml": config });
  const night = await runWorkflow(world, example("runners.yml").replace("[1,2,3,4,5,6,7,8]", "[1,2,3]"), {
    event: "schedule",
  });
  expect(night.code, night.stdout).toBe(0);
  expect(night.stdout.match(/Job succeeded/g)).toHaveLength(3);
  expect([(await world.landed()).sort(), world.note("runs").trim().split(" ").sort()]).toEqual(
    Array(2).fill(["T1", "T2", "T3", "T4", "T5"]),
  );
  expect([
    world.repo.pulls.length,
    world.repo.comments.filter(({ body }) => body.includes("ralph:digest")).length,
  ]).toEqual([1, 1]);
});
