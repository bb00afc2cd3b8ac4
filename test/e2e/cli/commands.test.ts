import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { DIST, taskList } from "../../support/world.js";

const THREE = { ".agent/tasks.json": taskList("One", "Two", "Three") };

async function local(files = THREE) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  const ralph = (...args) => world.cli(dir, args);
  const run = async (cases = {}, ...args) =>
    JSON.parse((await ralph("--json", "--agent-command", agent(cases), ...args)).stdout);
  const git = (...args) => world.git(dir, ...args);
  const marks = async () => JSON.parse(await git("show", "ralph/main:.agent/tasks.json")).map(({ passes }) => passes);
  return { world, dir, ralph, run, git, marks };
}

test("commands given before a run shape it, and a mistake is explained in the CLI's own words and writes nothing", async () => {
  const { world, ralph, run, git, marks } = await local({
    ".agent/tasks.json": taskList({}, {}, { dependencies: ["T1", "T2"] }),
  });
  for (const [words, message] of [
    ["skpi T1", 'Did you mean "skip"?'],
    ["skip T9", "The ids are `T1`, `T2`, `T3`."],
    ["retry", "`ralph retry ID`"],
    ["answer B", "No question is open."],
  ])
    expect(await ralph(...words.split(" "))).toMatchObject({ code: 64, stderr: expect.stringContaining(message) });
  expect(await git("branch", "--list", "ralph*")).toBe("");
  expect((await ralph("help")).stdout).toMatch(/answer.*revert.*resume/s);

  for (const words of ["skip T1", "done T2", "steer Use tabs", "add Draw a logo", "fix Fix the typo", "pause"])
    expect(await ralph(...words.split(" ")), words).toMatchObject({ code: 0, stderr: "" });
  expect(await run()).toMatchObject({ outcome: "paused", iterations: 0 });
  await ralph("resume", "2");
  expect(await run()).toMatchObject({ outcome: "budget", iterations: 2 });
  expect(await run()).toMatchObject({ outcome: "complete" });
  expect(await git("log", "--reverse", "--format=%s", "main..ralph/main")).toBe(
    "chore: mark T2 done\nfeat: draw a logo\nfix: fix the typo\nfeat: task number 3",
  );
  expect(await marks()).toEqual([false, true, true]);
  expect(world.note("T3.1")).toContain("- Use tabs");
  expect(await world.repo.sha("refs/heads/ralph-state/main")).toBeUndefined();
});

test("a command given during a local run takes effect at the next iteration", async () => {
  const { world, dir, run } = await local();
  const ralph = `cd "${dir}" && node "${join(DIST, "cli/index.js")}"`;
  const result = await run({ "T1.1": `work; (${ralph} done T2 && ${ralph} steer Use tabs); tag DONE` });
  expect(result).toMatchObject({ outcome: "complete", done: ["T1", "T2", "T3"] });
  expect(world.note("runs")).toBe("T1 T3 ");
  expect(world.note("T3.1")).toContain("- Use tabs");
});

test("revert takes out one task between others' ticks and log lines, an answer has it done again, and a conflict moves nothing", async () => {
  const entries = JSON.parse(THREE[".agent/tasks.json"]).map((entry) => JSON.stringify(entry));
  const { world, ralph, run, git, marks } = await local({ ".agent/tasks.json": `[\n${entries.join(",\n")}\n]\n` });
  const logs = 'work; echo "$RALPH_TASK_ID" >> progress.txt; tag DONE';
  await run({ "T2.1": logs, "*": `echo "$RALPH_TASK_ID" > shared.txt; ${logs}` });
  expect((await ralph("revert", "T2")).stdout).toBe("Took `T2` out, and parked it.\n");
  expect(await git("log", "--format=%s", "main..ralph/main")).toBe("feat: three\nfeat: one");
  expect(await marks()).toEqual([true, false, true]);
  expect(await run()).toMatchObject({ outcome: "blocked", iterations: 0 });
  await ralph("answer", "Smaller");
  expect(await run()).toMatchObject({ outcome: "complete" });
  expect(world.note("T2.2")).toContain("answered: Smaller");

  const tip = await git("rev-parse", "ralph/main");
  expect((await ralph("revert", "T1")).stdout).toContain("once an agent has fitted the later commits");
  expect(await git("rev-parse", "ralph/main")).toBe(tip);
  await run({ "conflict-1.1": "echo T3 > shared.txt; tag DONE" });
  expect(world.note("conflict-1.1")).toMatch(/Do not bring it back.*T1: One/s);
  expect(await git("log", "--format=%s", "main..ralph/main")).toBe("feat: two\nfeat: three");
});

test("revert finds a task's commit after a rebase, and refuses after a squash", async () => {
  const { dir, ralph, run, git } = await local();
  await run();
  writeFileSync(join(dir, "new.md"), "new");
  await git("add", "new.md");
  await git("commit", "-m", "Add a page");
  await git("rebase", "main", "ralph/main");
  await git("switch", "main");
  await git("reflog", "expire", "--expire=now", "--all");
  await git("gc", "--prune=now");
  expect((await ralph("revert", "T1")).code).toBe(0);
  expect(await git("diff", "--name-only", "main", "ralph/main")).toBe(".agent/tasks.json\nT2.txt\nT3.txt");

  const messages = await git("log", "--format=%B", "main..ralph/main");
  const squash = await git("commit-tree", "ralph/main^{tree}", "-p", "main", "-m", messages);
  await git("branch", "--force", "ralph/main", squash);
  expect((await ralph("revert", "T2")).code).toBe(4);
  expect(await git("rev-parse", "ralph/main")).toBe(squash);
  expect((await run()).outcome).toBe("blocked");
});
