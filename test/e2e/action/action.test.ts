import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeHostedWorld, taskOf, withCopilot } from "../../support/fixtures.js";
import { MODELS } from "../../support/stand-ins/model.js";
import { taskList } from "../../support/world.js";

/** With no sandbox, because these agents leave notes outside the checkout. */
const hostedWorld = async (files = {}) => Object.assign(await makeHostedWorld(files), { sandboxed: false });

test("a night with Copilot leaves a pull request with one checked commit per task", async () => {
  const world = await hostedWorld({ ".agent/prd/SUMMARY.md": "Widgets for everyone." });
  const model = await withCopilot(
    world,
    ({ prompt, turn }) => {
      const id = taskOf(prompt);
      if (turn > 0) return { say: `Wrote ${id}.\n\n<promise>DONE</promise>` };
      const content = id === "T2" && !prompt.includes("previous attempt") ? "broken" : "fine";
      const shot = "mkdir -p .agent/screenshots; echo png > .agent/screenshots/home.png";
      return { bash: `echo ${content} > ${id}.txt; ${shot}; env > "$NOTES/env"; git add -A; git commit -qm wip` };
    },
    { acceptToken: world.token },
  );
  const inputs = {
    checks: "! grep broken *.txt",
    model: MODELS[0],
    "reasoning-effort": "high",
    "agent-args": "--excluded-tools=sql",
  };
  const job = await world.action(inputs, { env: { GITHUB_TOKEN: world.token } });

  expect(job.outputs).toEqual({
    outcome: "complete",
    branch: "ralph/main",
    iterations: "3",
    "tasks-done": "2",
    "tasks-open": "0",
    "pull-request-url": expect.stringContaining("/pull/1"),
    "issue-url": "",
  });
  expect(job.code).toBe(0);
  expect((await world.repo.git("log", "--format=%B", "main..ralph/main")).split("\n\n").slice(0, 4)).toEqual([
    "feat: add the second",
    "Wrote T2.",
    expect.stringContaining(
      `Ralph-Task: T2\nRalph-Checks: ! grep broken *.txt\nRalph-Attempts: 2\nRalph-Model: ${MODELS[0]}\nRalph-New-Tests: none\nRalph-Change: `,
    ),
    "feat: add the first",
  ]);
  expect((await world.repo.git("show", "--format=", "--name-only", "ralph/main")).trim()).toBe(
    ".agent/tasks.json\nT2.txt",
  );

  expect(model.requests[0]).toMatchObject({
    authorization: `Bearer ${world.token}`,
    model: MODELS[0],
    reasoningEffort: "high",
  });
  expect(model.requests[0].tools).not.toContain("sql");
  expect(model.requests[0].prompt).toContain("Widgets for everyone.");
  expect(model.requests.at(-1).prompt).toContain("T2.txt:broken");
  expect(world.note("env")).toContain("NOTES=");
  expect(world.note("env")).not.toMatch(new RegExp(`${world.token}|^INPUT_|^ACTIONS_|^GITHUB_ENV`, "m"));

  const [pull] = world.repo.pulls;
  expect(pull).toMatchObject({ draft: false, head: { ref: "ralph/main" }, base: { ref: "main" } });
  // Two requests an attempt, and one more that the stop hook caused, at 2 credits each.
  expect(model.requests).toHaveLength(7);
  expect(pull.body).toContain("**2 of 2 tasks done** · 14 credits ($0.14)");
  expect(job.summary).toContain("Add the second");
  expect(job.stdout.match(/^::group::/gm)).toHaveLength(3);
  const zip = world.github.artifacts[0].zip.toString("latin1");
  expect(zip).toContain("transcripts/003-T2");
  expect(zip).toContain("screenshots/home.png");
});

test("a token that Copilot refuses stops the run at once, names the fix and costs no attempt, and copilot-token is that fix", async () => {
  const world = await hostedWorld({ ".agent/tasks.json": taskList("One") });
  const token = "github_pat_dummy_for_copilot";
  await withCopilot(world, () => ({ say: "<promise>NO_CHANGE:it is there</promise>" }), { acceptToken: token });
  const job = await world.action({});
  expect(job.outputs).toMatchObject({ outcome: "auth", iterations: "1" });
  expect(job.code).toBe(5);
  expect(job.stdout).toMatch(/::error::.*copilot-requests: write.*policy.*copilot-token/);
  expect((await world.state()).jobs[0].attempts).toBe(0);

  expect((await world.action({ "copilot-token": token })).outputs.outcome).toBe("complete");
  expect(world.repo.pulls[0].body).toContain("no change: it is there");
});

test("a second run, from a fresh shallow clone, goes on where the first stopped, and a third has nothing to do and writes nothing", async () => {
  const world = await hostedWorld({ ".agent/tasks.json": taskList("One", "Two", "Three") });
  await world.repo.commit("maintainer", { files: { "more.md": "history" } });
  const inputs = { "agent-command": agent({ "T2.1": "echo half > half.txt", "T2.2": "test -f half.txt && tag DONE" }) };
  const first = await world.action({ ...inputs, "max-iterations": "2", "max-credits": "100" });
  expect(first.outputs).toMatchObject({ outcome: "budget", "tasks-done": "1", "tasks-open": "2" });
  expect(first.code).toBe(0);
  expect(first.stdout).toMatch(/::warning::This agent reports no cost, so max-credits cannot limit it[\s\S]*T1: One/);

  expect((await world.action({ ...inputs, "max-iterations": "" })).outputs).toMatchObject({
    outcome: "complete",
    iterations: "2",
  });
  expect(await world.landed()).toEqual(["T1", "T2", "T3"]);
  expect(await world.repo.git("ls-tree", "-r", "--name-only", "ralph-state/main")).toMatch(
    /^state.json\nvercel.json\s*$/,
  );
  expect(world.repo.pulls).toHaveLength(1);
  expect(world.repo.pulls[0].body).toContain("**unverified**");

  const before = world.github.requests.length;
  expect((await world.action({})).outputs).toMatchObject({
    outcome: "complete",
    iterations: "0",
    "pull-request-url": expect.stringContaining("/pull/"),
  });
  const writes = world.github.requests
    .slice(before)
    .filter(({ method, path }) => method !== "GET" && !path.endsWith("upload-pack"));
  expect(writes).toEqual([]);
});

test("a branch rule that the token may bypass stops nothing, and a setting against pull requests is named with the compare link", async () => {
  const world = await hostedWorld();
  world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures", bypass: "always" });
  world.repo.settings.actionsCanCreatePulls = false;
  const job = await world.action({ "agent-command": agent(), sign: "false" });
  expect([job.outputs.outcome, world.note("runs")]).toEqual(["complete", "T1 T2 "]);
  expect(job.stdout).toMatch(
    /::warning::.*Allow GitHub Actions to create and approve pull requests.*\/compare\/main\.\.\.ralph\/main/,
  );
});

test("a failed upload and a failing API are only warnings", async () => {
  const world = await hostedWorld();
  world.github.fail({ kind: 500, path: /^\/repos/, times: 1000 });
  const job = await world.action({ "agent-command": agent() }, { env: { ACTIONS_RUNTIME_TOKEN: "" } });
  expect(job.code).toBe(0);
  expect(job.stdout).toMatch(/::warning::Could not upload/);
  expect(job.stdout).toMatch(/::warning::Could not update GitHub/);
  expect(await world.landed()).toEqual(["T1", "T2"]);
});

test("a question passes the job with a warning, and a wrong input fails it before any agent starts", async () => {
  const world = await hostedWorld();
  const wrong = await world.action({ "agent-command": agent(), "max-iteration": "3" });
  expect(wrong).toMatchObject({ code: 64, outputs: { outcome: "invalid" } });
  expect(wrong.stdout).toContain('Did you mean "max-iterations"?');
  expect(world.note("runs")).toBe("");

  const asked = await world.action({ "agent-command": agent({ "T1.*": "tag 'DECIDE:A or B?'" }) });
  expect(asked).toMatchObject({ code: 0, outputs: { outcome: "decide", "tasks-done": "1" } });
  expect(asked.stdout).toContain("::warning::Waiting for a decision");
  expect(asked.summary).toContain("> A or B?");
});

test("what earlier steps left is neither committed nor removed, and later steps get the checkout back", async () => {
  const world = await hostedWorld();
  const before = async (workspace: string) => {
    writeFileSync(join(workspace, "cloud-login.json"), "{}");
    await world.git(workspace, "config", "http.extraheader", "AUTHORIZATION: basic persisted");
  };
  const script = agent({ "T1.1": 'cat .git/config > "$NOTES/config"; test -f cloud-login.json && work && tag DONE' });
  const { workspace, outputs } = await world.action({ "agent-command": script }, { before });
  expect(outputs).toMatchObject({ outcome: "complete", iterations: "2" });
  expect(world.note("config")).not.toContain("persisted");
  expect(await world.repo.git("ls-tree", "--name-only", "ralph/main")).not.toContain("cloud-login");
  expect(await world.git(workspace, "status", "--porcelain", "--branch")).toBe(
    "## main...origin/main\n?? cloud-login.json",
  );
  expect(readFileSync(join(workspace, ".git/config"), "utf8")).toContain("persisted");
  expect(existsSync(join(workspace, ".git/objects/info/alternates"))).toBe(false);
  expect(await world.git(workspace, "show", "ralph/main:T2.txt")).toBe("work");
});
