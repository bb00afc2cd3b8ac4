import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { agent, makeWorld } from "../../support/fixtures.js";
import { withSbx } from "../../support/stand-ins/sbx.js";
import { taskList } from "../../support/world.js";

const DONE = 'echo "<promise>DONE</promise>"';

/** Keeps what `ralph check` printed, and its exit code, in a note. */
const ask = (note: string, name = "") => `{ ralph check ${name} 2>&1; echo "exit $?"; } > "$NOTES/${note}"`;

async function local(files: Record<string, string> = {}) {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One"), ...files });
  const dir = await world.clone("My Widgets");
  async function run(args: string[], env: Record<string, string> = {}) {
    const result = await world.cli(dir, ["run", "--json", "--proof", "off", ...args], env);
    return { ...result, json: JSON.parse(result.stdout) };
  }
  return { world, dir, run };
}

test("it names what the guards and the checks object to, and then passes", async () => {
  const { world, dir, run } = await local({
    ".agent/tasks.json": taskList({ title: "One", acceptanceCriteria: ["ralph_verify(Smoke) passes"] }),
    ".agent/checks/smoke.sh": "test ! -e bad || { echo no smoke; exit 1; }",
    ".agent/ralph.yml": `checks:
  unit: test ! -e bad || { echo "not ok 1 - adds up"; exit 3; }
  web: { run: "test ! -e bad", paths: [web/] }
protect: [.agent/tasks.json]`,
    "sum.test.js": 'test("adds up", () => {\n  expect(1).toBe(1);\n});\n',
  });
  const script = [
    "touch bad; rm sum.test.js; echo >> .agent/tasks.json",
    ask("all"),
    ask("one", "Smoke"),
    ask("unknown", "unti"),
    "rm bad; git checkout -q sum.test.js; work",
    ask("fixed"),
    DONE,
  ];
  const { json, stderr } = await run(["--agent-command", agent({ "T1.1": script.join("\n") })]);
  expect(json.done, stderr).toEqual(["T1"]);
  expect(world.note("T1.1")).toContain("Where the task says `ralph_verify(Name)`, run `ralph check Name`.");
  expect(world.note("all")).toMatch(
    /^A guard rejected the change\.\n- [^\n]*sum\.test\.js[^\n]*\n\n2 checks failed: "unit", "smoke"\..*Failing tests: adds up.*no smoke.*exit 1\n$/s,
  );
  expect(world.note("one")).toMatch(/The check "smoke" failed.*exit 1\n$/s);
  expect(world.note("one")).not.toContain('"unit"');
  expect(world.note("unknown")).toMatch(/no check named "unti".*The checks are: unit, web, smoke\.\nexit 2\n$/s);
  expect(world.note("fixed")).toBe("Passed: the guards, unit, smoke.\nexit 0\n");
  expect(await world.git(dir, "log", "-1", "ralph/main")).toContain("Ralph-Checks: unit, smoke\n");
});

test("the checks see the files as a commit and no agent's key, and the agent's git is left as it was", async () => {
  const { world, run } = await local({ "kept.txt": "old\n" });
  const look = "git status --porcelain; git rev-parse HEAD";
  const script = `work; echo new > kept.txt; git add kept.txt; { ${look}; } > "$NOTES/before"; ${ask("said")}
    rm litter; { ${look}; } > "$NOTES/after"; ${DONE}`;
  const check = 'test -z "$(git status --porcelain)$ANTHROPIC_API_KEY" && touch litter';
  const { json, stderr } = await run(["--check", check, "--agent-command", agent({ "T1.1": script })], {
    ANTHROPIC_API_KEY: "dummy-key-of-an-agent",
  });
  expect(json.done, stderr).toEqual(["T1"]);
  expect(world.note("said")).toMatch(/^Passed: the guards, test.*unless you undo that: litter\nexit 0\n$/s);
  expect(world.note("before")).toContain("M  kept.txt\n?? T1.txt\n");
  expect(world.note("after")).toBe(world.note("before"));
});

test("for one prompt in a sub-folder, it narrows a workspace's tests as the runner does", async () => {
  const pack = (name: string) => JSON.stringify({ name, scripts: { test: `echo ${name} >> "$NOTES/ran"` } });
  const { world, run } = await local({
    "my app/package.json": JSON.stringify({ workspaces: ["a", "b"], scripts: { test: "npm test --workspaces" } }),
    "my app/a/package.json": pack("a"),
    "my app/b/package.json": pack("b"),
  });
  const script = `cd a; touch new.js; : > "$NOTES/ran"; ${ask("said")}; mv "$NOTES/ran" "$NOTES/asked"; echo "<promise>BLOCKED:no</promise>"`;
  await run(["-C", "my app", "-p", "Do it", "--setup", "none", "--agent-command", script]);
  expect(world.note("asked"), world.note("said")).toBe("a\n");
});

test("asked as the stop hook does where the runner cannot check, it tidies up after a check that is too slow, and leaves a workflow's change to the runner", async () => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One") });
  const script = [
    `touch slow; ${ask("slow", "--for-stop-hook=3000")}; git status --porcelain > "$NOTES/left"; rm slow`,
    `touch bad; echo "# more" >> .github/workflows/ralph.yml; ${ask("hook", "--for-stop-hook=200000")}`,
    `rm bad; ${ask("agent")}; ${DONE}`,
  ];
  const checks = "test ! -e bad && { test ! -e slow || { touch litter; sleep 600; }; }";
  await world.action({
    checks,
    services: 'web: { run: "touch $NOTES/up; sleep 600", ready: "rm $NOTES/up" }',
    "agent-command": script.join("\n"),
  });
  expect(world.note("slow")).toMatch(/stopped before all checks had run\."\}\nexit 0\n$/);
  expect(world.note("left")).toBe("?? slow\n");
  expect(world.note("hook")).toBe('{"passed":true,"text":""}\nexit 0\n');
  expect(world.note("agent")).toContain("If the task needs that, keep it");
});

test("a pass there is no verdict, other commands reach the `ralph` that it hides, and that one says whom `check` is for", async () => {
  const { world, dir, run } = await local({ ".gitignore": "ignored\n" });
  writeFileSync(join(world.folder("bin"), "ralph"), '#!/bin/sh\necho "the usual $*"\n', { mode: 0o755 });
  const script = `work; touch ignored; ${ask("said")}; ralph tasks --json > "$NOTES/other"; ${DONE}`;
  const check = "test ! -e T1.txt || test -e ignored";
  const PATH = `${world.folder("bin")}:${world.env.PATH}`;
  const { json } = await run(["--once", "--check", check, "--agent-command", agent({ "T1.1": script })], { PATH });
  expect(world.note("said")).toMatch(/^Passed: .*exit 0\n$/s);
  expect(json.done).toEqual([]);
  expect(world.note("other")).toBe("the usual tasks --json\n");
  expect(await world.cli(dir, ["check"])).toMatchObject({ code: 64, stderr: expect.stringContaining("for an agent") });
});

const CHECK = "! cat T?.txt | grep ^wrong";

/** Writes what `ralph check` says of a wrong file as the task's work. */
const REPORT = `echo "wrong $RALPH_TASK_ID" > $RALPH_TASK_ID.txt; said=$(ralph check 2>&1); code=$?
  echo "$code $(echo "$said" | grep -o "wrong T." | cut -c7- | sort -u)" > $RALPH_TASK_ID.txt`;

test("in the Action, each worker in bubblewrap checks its own files, and can neither see the other's nor write to the command", async (context) => {
  needs("bubblewrap", context);
  const world = await makeWorld();
  const write = 'test -w "$(dirname "$(command -v ralph)")" && echo writable >> $RALPH_TASK_ID.txt';
  const look = "ls ../../.. | grep worker >> $RALPH_TASK_ID.txt";
  const inputs = {
    sandbox: "bwrap",
    parallel: "2",
    checks: CHECK,
    "agent-command": `${REPORT}; ${look}; ${write}; ${DONE}`,
  };
  const job = await world.action(inputs);
  expect(job.outputs.outcome, job.stdout).toBe("complete");
  expect(await world.repo.git("show", "ralph/main:T1.txt", "ralph/main:T2.txt")).toBe("1 T1\nworker-1\n1 T2\nworker-2");
});

test("in the stand-in for Docker's sandbox, it joins the sandbox's own PATH", async () => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One") });
  const { image } = withSbx(world);
  symlinkSync("/bin/echo", join(image, "only-inside"));
  const script = `${REPORT}; only-inside found >> T1.txt; ${DONE}`;
  const job = await world.action({ sandbox: "sbx", checks: CHECK, "agent-command": script });
  expect(job.outputs.outcome, job.stdout).toBe("complete");
  expect(await world.repo.git("show", "ralph/main:T1.txt")).toBe("1 T1\nfound");
});
