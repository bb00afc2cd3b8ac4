import { test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const list = (...tasks: (string | object)[]) => ({ ".agent/tasks.json": taskList(...tasks) });
/** Holds each agent until this many have started, so a test passes only if they really run at once. */
const together = (count: number) => `until test $(wc -w < "$NOTES/runs") -ge ${count}; do sleep 0.05; done`;

test.concurrent("tasks run at once in private checkouts, and land as a line with their logs whole", async ({
  expect,
  onTestFinished,
}) => {
  const { world, run } = await localLoop(
    onTestFinished,
    list("One", "Two", "Three", { dependencies: ["T1", "T2", "T3"] }),
  );
  const log =
    'mkdir -p .agent/logs .agent/screenshots; echo $RALPH_TASK_ID | tee -a progress.txt >> .agent/logs/LOG.md; printf "\\0$RALPH_TASK_ID" > .agent/screenshots/a.png';
  const script = agent({
    "T4.1": "ls T1.txt T2.txt T3.txt && work && tag DONE",
    "*": `echo $RALPH_WORKER $PWD >> "$NOTES/workers"; ${together(3)}; ${log}; work; tag DONE`,
  });
  const result = await run(
    "--parallel",
    "3",
    "--agent-command",
    script,
    "--check",
    'printf $RALPH_WORKER >> "$NOTES/checks"',
  );
  expect(result.json).toMatchObject({ outcome: "complete", iterations: 4 });
  expect(world.note("workers").trim().split("\n").sort()).toEqual(
    [1, 2, 3].map((n) => expect.stringMatching(`^${n} .*worker-${n}`)),
  );
  expect(world.note("checks")).toMatch(/^[123]{5}$/);
  expect((await world.landed()).toSorted()).toEqual(["T1", "T2", "T3", "T4"]);
  expect(await world.repo.git("rev-list", "--count", "main..ralph/main")).toBe("4");
  expect((await world.repo.git("show", "ralph/main:progress.txt")).split("\n").sort()).toEqual(["T1", "T2", "T3"]);
  expect(result.stderr).toMatch(/\[T2\] ✓ Landed/);
});

test.concurrent.for(["SIGINT", "SIGKILL"])(
  "after %s every worker's work is saved, and each has its own log group",
  async (signal, { expect, onTestFinished }) => {
    const world = await makeWorld({}, onTestFinished);
    const script = agent({
      "*": 'if test -f half-$RALPH_TASK_ID; then echo "Ending $RALPH_TASK_ID"; tag DONE; else touch half-$RALPH_TASK_ID; printf x >> "$NOTES/begun"; sleep 600; fi',
    });
    const job = await world.startJob({ parallel: "2", "agent-command": script });
    await until(() => world.note("begun") === "xx");
    job.main.child.kill(signal);
    await job.finish();
    expect((await world.state()).jobs).toMatchObject([{ saved: true }, { saved: true }]);
    const { outputs, stdout } = await world.action({ parallel: "2", "agent-command": script });
    expect(outputs).toMatchObject({ outcome: "complete", iterations: "2" });
    const groups = [...stdout.matchAll(/^::group::.*?(T\d):(.*?)^::endgroup::/gms)];
    expect(groups.map(([, id, text]) => [id, text.match(/Ending T\d/g)]).sort()).toEqual([
      ["T1", ["Ending T1"]],
      ["T2", ["Ending T2"]],
    ]);
  },
);

test.concurrent("a run that runs out of time after progress starts the next, with what is left of its iterations", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld(list("One", "Two", "Three", "Four"), onTestFinished);
  world.token = world.github.token({
    permissions: { contents: "write", issues: "write", pull_requests: "write", actions: "write" },
  });
  const slow = {
    "agent-command": agent({ "T2.*": "sleep 600" }),
    continue: "true",
    "max-iterations": "4",
    "max-time": "60s",
  };
  expect((await world.action(slow)).outputs).toMatchObject({ outcome: "budget", iterations: "2" });
  expect(world.repo.dispatches).toMatchObject([{ workflow: "ralph.yml", ref: "main", inputs: { iterations: "2" } }]);

  const dispatched = {
    event: { name: "workflow_dispatch", payload: {} },
    env: { GITHUB_ACTOR: "github-actions[bot]" },
  };
  const next = { "agent-command": agent(), continue: "true" };
  expect((await world.action({ ...next, name: "other" }, dispatched)).outputs.iterations).toBe("0");
  expect((await world.action(next, dispatched)).outputs).toMatchObject({
    outcome: "budget",
    iterations: "2",
    "tasks-done": "3",
  });
  expect(world.repo.dispatches).toHaveLength(1);
});
