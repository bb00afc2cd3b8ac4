import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE, RECORD } from "../../support/fixtures.js";
import { taskList, World } from "../../support/world.js";

const STEERING = ".agent/STEERING.md";
const quiet = { "steering-*": "echo Noted." };

async function project(files, onTestFinished) {
  const world = await World.create(files);
  onTestFinished(() => world.close());
  const dir = await world.clone();
  return { world, dir, git: (...args: string[]) => world.git(dir, ...args) };
}

test.concurrent("an edit of STEERING.md mid-run gets one iteration, needs no tag or diff, and then stands", async ({
  expect,
  onTestFinished,
}) => {
  const { world, dir, git } = await project(
    { ".agent/tasks.json": taskList("One", "Two", "Three"), [STEERING]: "# Steering\n<!-- none -->\n" },
    onTestFinished,
  );
  const args = ["--agent-command", agent({ ...quiet, "T1.*": `${PAUSE}; work; tag DONE` })];
  const run = world.cli(dir, [...args, "-n", "3"]);
  await meanwhile(world, () => writeFileSync(join(dir, STEERING), "Use tabs."));
  await run;
  await git("commit", "-am", "Steer");
  expect((await world.cli(dir, args)).code).toBe(0);
  expect(world.note("runs")).toBe("T1 steering-1 T2 T3 ");
  expect(["T1.1", "steering-1.1", "T2.1", "T3.1"].map((name) => world.note(name).includes("Use tabs."))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect(await git("log", "--no-merges", "--format=%s", "main..ralph/main")).toBe("feat: three\nfeat: two\nfeat: one");
});

test.concurrent("STEERING.md pushed to the base mid-run is followed, and what the agent leaves in it stands", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One", "Two", "Three") }, onTestFinished);
  const script = agent({
    "T2.*": `${PAUSE}; work; echo "Obey T2." > ${STEERING}; tag DONE`,
    "steering-*": `touch logo.svg; grep -v logo ${STEERING} > left; mv left ${STEERING}`,
  });
  const job = world.action({ "agent-command": script });
  await meanwhile(world, () => world.repo.commit("maintainer", { files: { [STEERING]: "Add a logo.\nUse tabs.\n" } }));
  expect((await job).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["T1", "T2", "steering-1", "T3"]);
  expect(world.note("T3.1")).toContain("Use tabs.");
  expect(world.note("T3.1")).not.toMatch(/Add a logo|Obey T2/);
  expect(world.note("runs")).toBe("T1 T2 steering-1 T3 ");
});

test.concurrent("an agent that picks, ticks, logs and commits still lands one clean commit per task", async ({
  expect,
  onTestFinished,
}) => {
  const list =
    '{"tasks": [\n{"id": "007", "title": "Seven", "status": "pending"},\n{"id": "008", "title": "Eight", "status": "pending"}\n]}';
  const { world, dir, git } = await project(
    { ".agent/tasks.json": list, ".agent/tasks/TASK-007.json": '{"steps": [{"pass": false}]}' },
    onTestFinished,
  );
  const script = `${RECORD} id=$RALPH_TASK_ID; touch $id.txt; git add -A; git commit -qm "feat: $id"
    sed -i.old s/pending/done/ .agent/tasks.json; sed -i.old s/false/true/ .agent/tasks/*.json; rm .agent/*.old .agent/tasks/*.old
    mkdir -p .agent/logs; echo $id | tee -a progress.txt >> .agent/logs/LOG.md; git add -A; git commit -qm log
    echo "<promise>TASK-$id:DONE</promise>"`;
  expect((await world.cli(dir, ["--agent-command", script])).code).toBe(0);
  expect(await git("log", "--format=%s", "--name-only", "main..ralph/main~1")).toBe(
    "feat: seven\n\n.agent/logs/LOG.md\n.agent/tasks.json\n007.txt\nprogress.txt",
  );
  expect(await git("show", "ralph/main~1:.agent/tasks.json")).toBe(list.replace("pending", "completed"));
  expect(await git("show", "ralph/main:progress.txt")).toBe("007\n008");
});

test.concurrent("in a folder of tasks, each commit marks its task's own file", async ({ expect, onTestFinished }) => {
  const task = (n, status) => `---\nid: task-${n}\ntitle: Part ${n}\nstatus: ${status}\n---\nText\n`;
  const path = (n) => `backlog/tasks/task-${n} - Part.md`;
  const { world, dir, git } = await project(
    { [path(1)]: task(1, "To Do"), [path(2)]: task(2, "To Do") },
    onTestFinished,
  );
  const script = `echo more >> "${path(2)}"; ${agent()}`;
  expect((await world.cli(dir, ["--tasks", "backlog/tasks", "--agent-command", script])).code).toBe(0);
  const shown = async (commit, n) => `${(await git("show", `${commit}:${path(n)}`)).trimEnd()}\n`;
  expect([await shown("ralph/main~1", 1), await shown("ralph/main~1", 2), await shown("ralph/main", 2)]).toEqual([
    task(1, "Done"),
    task(2, "To Do"),
    task(2, "Done"),
  ]);
});
