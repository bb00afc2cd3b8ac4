import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeWorld, taskOf, withCopilot } from "../../support/fixtures.js";
import { ROOT, taskList } from "../../support/world.js";

async function local(files = {}) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  const ralph = async (...args: string[]) => {
    const result = await world.cli(dir, [...args, "--json"]);
    return { ...result, json: JSON.parse(result.stdout) };
  };
  const run = (cases = {}, ...args: string[]) => ralph("run", "--agent-command", agent(cases), ...args);
  return { world, dir, ralph, run, git: (...args: string[]) => world.git(dir, ...args) };
}

test("a local run makes the branch and leaves the user's files, index and branch alone", async () => {
  const { dir, run, git, ralph, world } = await local({ "notes.md": "old" });
  writeFileSync(join(dir, "notes.md"), "staged");
  await git("add", "notes.md");
  writeFileSync(join(dir, "scratch.md"), "untracked");
  const before = await git("status", "--porcelain", "--branch");

  const result = await run();
  const expected = {
    outcome: "complete",
    branch: "ralph/main",
    iterations: 2,
    done: ["T1", "T2"],
    open: [],
    questions: [],
  };
  expect(result.json).toEqual(expected);
  expect(result.stderr).toContain("Task 2 of 2 · T2: Add the second");
  expect(await git("status", "--porcelain", "--branch")).toBe(before);
  expect(await git("diff", "--name-only", "main", "ralph/main")).toBe(".agent/tasks.json\nT1.txt\nT2.txt");
  expect(await git("log", "-1", "--format=%an", "ralph/main")).toBe("maintainer");
  expect(await world.landed()).toEqual([]);
  expect((await ralph("status")).json).toMatchObject(expected);
  expect((await ralph("tasks")).json).toMatchObject({ tasks: [{ done: true }, { done: true }], next: null });
  expect((await ralph("tasks", "--tasks", ".agent/tasks.json")).json.next).toBe("T1");

  // A loop is not complete while work is waiting.
  await ralph("add", "One more thing");
  expect((await ralph("status")).json.outcome).toBe("budget");
});

test("locally, Copilot uses the user's token and gets the arguments after --", async () => {
  const { world, dir } = await local({ ".agent/tasks.json": taskList("One") });
  const script = ({ prompt, turn }) =>
    turn === 0 ? { bash: `touch ${taskOf(prompt)}` } : { say: "<promise>DONE</promise>" };
  const model = await withCopilot(world, script, { acceptToken: "gho_dummy_login" });
  const { code, stdout } = await world.cli(dir, ["--", "--excluded-tools=sql"], { GH_TOKEN: "gho_dummy_login" });
  expect(code).toBe(0);
  expect(stdout).toMatch(/touch T1.*Landed as \w{7}, unverified · 4 credits \(\$0.04\)/s);
  expect(model.requests[0].tools).not.toContain("sql");
});

test("detected checks run, a formatter's edits join the commit, and a check's own files do not", async () => {
  const scripts = { test: "echo formatted > T1.txt; touch report.out" };
  const { run, git } = await local({
    ".agent/tasks.json": taskList("One"),
    "package.json": JSON.stringify({ scripts }),
  });
  await run();
  expect(await git("show", "--format=%(trailers:key=Ralph-Checks)", "--name-only", "ralph/main")).toMatch(
    /^Ralph-Checks: npm test\n+.agent\/tasks.json\nT1.txt$/,
  );
  expect(await git("show", "ralph/main:T1.txt")).toBe("formatted");
});

test("set-up runs in a new workspace and after a lockfile changes, and what it made or was copied stays out of commits, but not a file beside that", async () => {
  const { run, world, dir, git } = await local({
    ".agent/tasks.json": taskList("One", "Two", "Three"),
    "package.json": "{}",
    "package-lock.json": "{}",
  });
  writeFileSync(join(dir, "local.env"), "X=1");
  const args = [
    "--setup",
    'printf x >> "$NOTES/setup"; touch installed; mkdir -p data; touch data/cache.db',
    "--copy",
    "local.env",
    "--check",
    "test -f installed -a -f local.env",
  ];
  await run({ "T1.*": "touch data/seed.json; tag DONE" }, "--once", ...args);
  expect(await git("ls-tree", "-r", "--name-only", "ralph/main", "data")).toBe("data/seed.json");
  expect(world.note("setup")).toBe("x");
  expect((await run({ "T2.*": "echo '{ }' > package-lock.json; tag DONE" }, ...args)).code).toBe(0);
  expect(world.note("setup")).toBe("xx");
  expect(await git("ls-tree", "--name-only", "ralph/main")).not.toMatch(/installed|local.env/);
});

test("working-directory runs a project inside a larger repository", async () => {
  const { run, git } = await local({ "api/.agent/tasks.json": taskList("Only in api") });
  expect((await run({}, "-C", "api", "--name", "api")).json).toMatchObject({ branch: "ralph/api", done: ["T1"] });
  expect(await git("diff", "--name-only", "main", "ralph/api")).toBe("api/.agent/tasks.json\napi/T1.txt");
});

test("a wrong flag, base, config file, list or check name exits 64 before any agent starts", async () => {
  const { run, world } = await local({
    "a/.agent/ralph.yml": "\nmodle: x\n",
    "b/.agent/tasks.json": '[\n{"id": 1 "title": "x"}]',
    "c/.agent/tasks.json": taskList({ acceptanceCriteria: ["ralph_verify(Smok)"] }),
  });
  for (const [args, message] of [
    ["--max-iteration 3", /--max-iteration.*--max-iterations/s],
    ["--base mian", /"mian".*Did you mean "main"/],
    ["-C a", /ralph.yml:2.*"model"/],
    ["-C b", /tasks.json:2/],
    ["-C c", /task T1.*Smok/],
  ] as const)
    expect(await run({}, ...args.split(" ")), args).toMatchObject({
      code: 64,
      json: { outcome: "invalid", error: expect.stringMatching(message) },
    });
  expect(world.note("runs")).toBe("");
});

test("a mistyped command, an uncommitted list and a missing agent each say what to do", async () => {
  const { ralph, dir, git, world } = await local();
  expect((await ralph("stauts")).json.error).toContain('Did you mean "status"?');
  writeFileSync(join(dir, "new.json"), taskList("One"));
  expect((await ralph("--tasks", "new.json")).json.error).toContain("new.json is not committed");
  expect(await ralph("--agent-path", "/nowhere/copilot")).toMatchObject({ code: 4, json: { outcome: "environment" } });
  expect(await git("branch", "--list", "ralph*")).toBe("");
  expect(existsSync(join(dir, ".git/index.lock"))).toBe(false);
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect((await world.cli(dir, ["--version"])).stdout.trim()).toBe(version);

  const error = expect.stringContaining("no-such-agent");
  expect(await ralph("--retry-wait", "10ms", "--agent-command", "no-such-agent")).toMatchObject({
    code: 4,
    json: { questions: [], error },
  });
});

test("a relative folder on PATH does not let the repository supply git", async () => {
  const { world, dir } = await local();
  writeFileSync(join(dir, "git"), '#!/bin/sh\necho ran > "$NOTES/planted"; exit 1\n', { mode: 0o755 });
  const { code, stderr } = await world.cli(dir, ["--agent-command", agent()], { PATH: `.::${world.env.PATH}` });
  expect([code, world.note("planted")], stderr).toEqual([0, ""]);
});
