import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workflowText } from "../../../src/setup/workflow.js";
import { needs } from "../../support/bwrap.js";
import { agent, makeWorld, withCopilot } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const WORKFLOW = ".github/workflows/ralph.yml";
const workflow = (app = false) =>
  workflowText({ app, isolated: false, toolchain: [], directory: "" }).replace("OWNER/", "acme/");
const SOUND = { [WORKFLOW]: workflow(), ".agent/ralph.yml": "checks: [test -d .agent]\n" };
const FAULTY = {
  [WORKFLOW]: workflow().replace("contents: write", "contents: read"),
  ".agent/ralph.yml": "checks: [echo broken; false]\nnotify: [acme/core]\n",
  ".agent/tasks.json": taskList({ dependencies: ["T2"] }, { dependencies: ["T1"] }),
};
const ready = () => ({ say: "ready" });

async function setUp(files) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  const { github, repo } = world;
  repo.setPermission("maintainer", "admin");
  const env = {
    GH_TOKEN: github.token({ login: "maintainer", permissions: { contents: "write", administration: "read" } }),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: repo.fullName,
  };
  async function doctor(...args: string[]) {
    const { code, stdout } = await world.cli(dir, ["doctor", "--json", ...args], env);
    const lines = JSON.parse(stdout).findings.map((it) => `${it.status} ${it.topic}: ${it.text} ${it.mend ?? ""}`);
    return { code, text: lines.join("\n") };
  }
  const traces = async () => ({
    here: [await world.git(dir, "for-each-ref"), await world.git(dir, "status", "--porcelain", "--ignored")],
    there: await repo.git("for-each-ref"),
    writes: github.requests.filter(({ kind, method }) => kind === "api" && method !== "GET"),
  });
  return { world, dir, doctor, traces };
}

test("a sound set-up passes, here and in Actions, for one request each and with nothing written", async () => {
  const { world, doctor, traces } = await setUp(SOUND);
  world.repo.settings.rules.push({ pattern: "main", type: "pull_request" });
  const model = await withCopilot(world, ready);
  const before = await traces();

  const { code, text } = await doctor();
  expect(text.match(/^[^:]+/gm), text).toEqual(
    ["Task list", "Agent", "Checks", "Workflow", "Branch rules", "Base branch", "Pull requests"].map((t) => `ok ${t}`),
  );
  expect([code, model.requests.length]).toEqual([0, 1]);

  const job = await world.action({ mode: "doctor" });
  expect([job.code, model.requests.length], job.stdout).toEqual([0, 2]);
  expect(model.requests[1].authorization).toContain(world.token);
  expect(job.summary.match(/✅/g), job.summary).toHaveLength(6);
  expect(job.summary).toContain("❔ Pull requests");
  expect(await world.git(job.workspace, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
  expect(await traces()).toEqual(before);
});

test("every fault is found in one go, each with its fix, here and in Actions", async () => {
  const { world, doctor } = await setUp(FAULTY);
  world.repo.settings.rules.push({ pattern: "ralph-state/**", type: "creation" });
  Object.assign(world.repo.settings, {
    actionsCanCreatePulls: false,
    hasIssues: false,
    disabledWorkflows: ["ralph.yml"],
  });
  await withCopilot(world, ready, { acceptToken: "another" });
  const { code, text } = await doctor();
  const job = await world.action({ mode: "doctor", "app-url": "http://127.0.0.1:1" });
  expect([code, job.code, job.outputs.outcome]).toEqual([4, 4, "environment"]);
  for (const found of [text, job.stdout]) {
    expect(found).toMatch(/(problem|✗) Task list: .*T1.*T2/);
    expect(found).toMatch(/(problem|✗) Agent: .*(login|copilot-requests)/s);
    expect(found).toMatch(/(problem|✗) Checks: .*broken.*Fix that first/s);
    expect(found).toMatch(/(problem|✗) Workflow: .*\s+.*Add to its permissions: contents: write\./);
    expect(found).toMatch(/(problem|✗) Branch rules: A rule on ralph-state\/main .* exclude/);
    expect(found).toMatch(/(warning|!) Base branch: .*\s+.*require a pull request/);
  }
  expect(text).toMatch(/problem Pull requests: .*Turn on "Allow GitHub Actions/);
  for (const words of ["questions go on the pull request", "is disabled on GitHub", "acme/core will hear nothing"])
    expect(job.summary).toContain(words);
  expect(job.stdout).toMatch(/::error::.*App: .*`id-token: write`/s);
});

test("a missing agent and a failing set-up are both found, and so are rules against force pushes and merges where they hinder", async () => {
  const { world, doctor } = await setUp(SOUND);
  for (const type of ["non_fast_forward", "required_linear_history"] as const)
    world.repo.settings.rules.push({ pattern: "**", type });
  const rulesIn = ({ text }) =>
    [...text.matchAll(/A rule on (\S+) \((\w+)\).* exclude `(.*)`/g)].map((match) => match.slice(1).join(" "));
  const found = await doctor("--agent-path", "./no-copilot", "--setup", "echo no network; false");
  expect(found.code).toBe(4);
  expect(found.text).toMatch(/problem Agent: .*no-copilot/);
  expect(found.text).toMatch(/problem Checks: .*set-up command "echo no network; false" failed:\n.*\nno network/);
  expect(rulesIn(found)).toEqual([
    "ralph/main non_fast_forward ralph/**/*",
    "ralph/main required_linear_history ralph/**/*",
  ]);
  expect(rulesIn(await doctor("--no-request", "--pulls", "stack"))).toEqual([
    "ralph/main non_fast_forward ralph/**/*",
    "ralph-part/main/1 non_fast_forward ralph-part/**/*",
  ]);
});

test("what would not stop a run is a warning, and the App needs no pull-request setting", async () => {
  const files = { [WORKFLOW]: workflow(true).replace("acme/", "OWNER/"), ".agent/tasks.json": "[]" };
  const { world, dir, doctor } = await setUp(files);
  world.repo.settings.actionsCanCreatePulls = false;
  appendFileSync(join(dir, WORKFLOW), "# edited\n");
  const model = await withCopilot(world, ready);
  const { code, text } = await doctor("--no-request");
  expect([code, model.requests.length], text).toEqual([0, 0]);
  expect(text).toMatch(/warning Task list: .*0 open tasks.*ralph plan/);
  expect(text).toMatch(/unknown Agent: .*without --no-request/);
  expect(text).toMatch(/warning Checks: .*List them under "checks"/);
  expect(text).toMatch(/warning Workflow: .*Replace OWNER/);
  expect(text).toMatch(/warning Files: .*ralph\.yml\. Commit and push/);
});

test("a second doctor starts from nothing again, in the checkout and in the sandbox's home", async (context) => {
  needs("bubblewrap", context);
  const { doctor } = await setUp({ ...SOUND, ".gitignore": "made\n" });
  const flags = ["--sandbox", "auto", "--agent-command", "true", "--check", "cat made", "--check", "cat ~/made"];
  expect((await doctor(...flags, "--setup", "touch made ~/made")).text).toMatch(/ok Agent's shell/);
  expect((await doctor(...flags, "--setup", "true")).text.match(/problem Checks/g)).toHaveLength(2);
});

test("a sandbox that cannot start, or a missing login, does not hide a missing agent", async (context) => {
  needs("bubblewrap", context);
  const { world, doctor } = await setUp(SOUND);
  const flags = ["--sandbox", "auto", "--agent-path", "/no/such/copilot"];
  const { stdout } = await world.cli(await world.clone("other"), ["doctor", ...flags]);
  expect(stdout).toMatch(/gh auth login.*no\/such\/copilot.*✓ Checks/s);
  writeFileSync(join(world.folder("bin"), "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  world.env.PATH = `${world.folder("bin")}:${world.env.PATH}`;
  expect((await doctor(...flags)).text).toMatch(
    /problem Sandbox: .*problem Agent: .*no\/such\/copilot.*unknown Checks/s,
  );
});

test("tasks are counted as `ralph tasks` counts them, and too low a max-iterations is named", async () => {
  const { world, dir, doctor } = await setUp(SOUND);
  await world.cli(dir, ["run", "--once", "--agent-command", agent()]);
  writeFileSync(join(dir, ".agent/tasks.json"), taskList("Add the first", "Add the second", "Third", "Fourth"));
  await world.git(dir, "commit", "-qam", "More tasks");
  const { text } = await doctor("--agent-command", "true", "--max-iterations", "2");
  expect(text).toMatch(
    /warning Task list: It has 3 open tasks, of 4\..*"max-iterations" is 2\. Set "max-iterations: 10"/,
  );
});

test("each failed check has its own output, and the flags of a run are taken", async () => {
  const { world, dir, doctor } = await setUp({ ...SOUND, "a.txt": "a\n" });
  const checks = ["echo first; false", "seq 5000; false", "echo b >> a.txt", "sleep 60"];
  const flags = ["--check-timeout", "8s", "--parallel", "2", "--agent-command", "true", "--once"];
  const { code, text } = await doctor(...checks.flatMap((check) => ["--check", check]), ...flags, "--", "--fast");
  expect(code).toBe(4);
  expect(text).toContain('the check "echo first; false" failed:\nfirst\n[exit code 1]');
  expect(text).toMatch(/the check "seq 5000; false" failed:\n[^"]*\n5000\n/);
  expect(text).toMatch(/the check "sleep 60" failed:\n.*check-timeout/);
  expect(text).toMatch(/warning Checks: .*"echo b >> a.txt" rewrote tracked files/);

  const flagsOf = async (command) =>
    (await world.cli(dir, [command, "--help"])).stdout.match(/^ {2}(-\w, )?--[\w-]+/gm);
  expect(await flagsOf("doctor")).toEqual(expect.arrayContaining(await flagsOf("run")));
});

test("Ctrl+C stops the doctor, which then blames nothing", async () => {
  const { world, dir } = await setUp(SOUND);
  const check = 'echo > "$NOTES/checking"; sleep 60';
  const running = world.cli(dir, ["doctor", "--agent-command", "true", "--checks", check]);
  await until(() => world.note("checking"));
  running.child.kill("SIGINT");
  expect(await running).toMatchObject({ code: 130, stdout: expect.not.stringContaining("✗") });
});

test("--dry-run starts and writes nothing, and prints the order and the prompt that the run then has", async () => {
  const { world, dir, traces } = await setUp({
    ".agent/tasks.json": taskList({ dependencies: ["T3"] }, { passes: true }, { checks: ["test -f T3.txt"] }, {}),
    ".agent/ralph.yml": JSON.stringify({ checks: ['echo >> "$NOTES/checked"'], "agent-command": agent() }),
    ".agent/PROMPT.md": "Be brief.",
    ".agent/STEERING.md": "# Steering\n\n<!-- Nothing yet. -->\n",
  });
  const before = await traces();
  const args = ["run", "--push", "--append", "Mind the gap."];
  const { order, prompt } = JSON.parse((await world.cli(dir, [...args, "--dry-run", "--json"])).stdout);
  const { code, stdout } = await world.cli(dir, [...args, "--dry-run", "--max-iterations", "2"]);
  expect(code).toBe(0);
  expect(stdout).toContain("3. T4: Task number 4  (from here on, past max-iterations: 2)");
  expect(stdout).toContain(prompt.trimEnd());
  expect(readdirSync(world.env.NOTES)).toEqual([]);
  expect(await traces()).toEqual(before);

  await world.cli(dir, args);
  expect(order).toEqual(["T3", "T1", "T4"]);
  expect(await world.landed()).toEqual(order);
  expect(world.note("T3.1")).toBe(prompt);
  expect((await world.cli(dir, [...args, "--dry-run"])).stdout).toBe("There is nothing to do.\n");
});
