import { expect, test } from "vitest";
import { plainRepo } from "../../support/plain-repo.js";
import { HONEST, taskList } from "../../support/world.js";

const NAME = ["--name", "night"];

test("the morning after, from the base, the work branch and a part", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList({}, { dependencies: ["T1"] }, {}) });
  const agent = `[ $RALPH_TASK_ID != T3 ] || echo "wrong $RALPH_ATTEMPT" > bad; ${HONEST}`;
  await repo.run(agent, [...NAME, "--checks", "! grep wrong bad", "--max-attempts", "2"]);
  const text = async (...args) => (await repo.launch(args)).stdout;

  await repo.sh("git switch -q ralph/night");
  expect(await text("status")).toMatch(
    /^Blocked · 2 of 3.*T1: .*T2: .*T3 \(blocked\).*ralph answer T3 'YOUR ANSWER'\n/s,
  );
  expect(await text("show", "t3")).toMatch(/Attempt 1: ✗.*wrong 1.*Attempt 2: ✗.*wrong 2.*Saved work.*\+wrong 2/s);
  repo.write({ "../saved.patch": await text("show", "T3", "--diff") });
  await repo.sh("git apply --check ../saved.patch");
  expect(await repo.ralph(["revert", "T1"])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("git switch main"),
  });
  expect((await repo.ralph(["add", "Draw a logo"])).code).toBe(0);
  expect((await repo.ralph(["tasks"])).json).toMatchObject({ next: "add-1", jobs: [{ id: "add-1" }] });

  expect((await repo.ralph(["ship", "T1"])).code).toBe(0);

  const first = await repo.sh("git switch -q ralph-part/night/1; git rev-parse HEAD");
  expect(await text("status")).toContain("ralph-part/night/1 → main · 1 commit · T1");
  const { json } = await repo.ralph(["show", "T1"]);
  expect(json).toMatchObject({ state: "done", commit: { sha: first }, diff: expect.stringContaining("+work") });
  expect(await repo.ralph(["show", "T9"])).toMatchObject({ code: 64, stderr: expect.stringContaining("`T1`, `T2`") });

  await repo.sh("git switch -q main");
  expect(await text("revert", "T1", ...NAME)).toContain("`T2` depends on `T1`");
  expect(await text("status", ...NAME)).toMatch(/\(1 commit\)\n.*T2: .*\n\nQueued/);
});

test("a new task is warned of until it is committed, and then the loop is no longer complete", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One") });
  repo.write({ ".agent/tasks.json": taskList("One", "Two"), ".agent/PROMPT.md": "Be brief." });
  const { json, stderr } = await repo.run(HONEST);
  expect(json).toMatchObject({ outcome: "complete", done: ["T1"] });
  expect(stderr).toContain(".agent/tasks.json, .agent/PROMPT.md are left out, with the new task T2. Commit");

  // Looking signs nothing.
  await repo.sh("git add -A; git commit -qm more; git config commit.gpgsign true; git config gpg.program false");
  const status = await repo.ralph(["status"]);
  expect(status.json).toMatchObject({ outcome: "budget", done: ["T1"], open: ["T2"], next: "T2" });
  expect(status.stderr).not.toContain("warning");
});

test("tasks reads the list that the loop works from, with a job that was added to a pushed loop", async (context) => {
  const repo = await plainRepo(context, { "other.json": taskList({}, {}) });
  await repo.addOrigin();
  await repo.run("echo work > work; echo '<promise>DONE</promise>'", ["--tasks", "other.json", "--once", "--push"]);
  await repo.ralph(["add", "Draw a logo"]);
  expect((await repo.ralph(["tasks"])).json).toMatchObject({
    tasks: [{ id: "T1", done: true }, { id: "T2" }],
    next: "add-1",
  });
});

test("status leaves out the parts that the base has since got", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList({}, {}) });
  await repo.run(HONEST, ["--pulls", "stack", "--pull-size", "1"]);
  await repo.sh("git merge -q --squash ralph-part/main/1; git commit -qm first");
  const { json } = await repo.ralph(["status"]);
  expect
    .soft(json)
    .toMatchObject({ done: ["T1", "T2"], commits: [{ task: "T2" }], parts: [{ number: 2, target: "main" }] });
  await repo.sh("git reset -q --hard ralph/main");
  expect((await repo.ralph(["status"])).json).toMatchObject({ outcome: "complete", commits: [], parts: [] });
});
