import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { start, until } from "../../support/processes.js";
import { MODELS } from "../../support/stand-ins/model.js";
import { DIST, taskList } from "../../support/world.js";

test.concurrent("a prompt may end with no diff, runs again when asked again, and leaves a list's loop alone", async ({
  expect,
  onTestFinished,
}) => {
  const { world, ralph, dir } = await localLoop(onTestFinished);
  const args = ["--agent-command", agent({ "T1.*": "tag 'DECIDE:which?'", "*": "tag SEEN" })];
  await ralph(...args);
  for (const _ of [1, 2])
    expect((await ralph("-p", "Look around", "--promise", "SEEN", "--append", "Slowly.", ...args)).json).toMatchObject({
      outcome: "complete",
      branch: "ralph/main-prompt",
    });
  expect(world.note("runs")).toBe("T1 prompt-1 prompt-2 ");
  expect(world.note("prompt-1.1")).toMatch(/Look around.*Slowly/s);
  expect(await world.git(dir, "branch", "--list", "ralph/*")).toBe("");
  expect((await ralph("status")).json.questions).toHaveLength(1);
});

test.concurrent("a copilot-loop file works as it is, and --resume continues the conversation for one iteration", async ({
  expect,
  onTestFinished,
}) => {
  const { ralph, dir, copilot } = await localLoop(onTestFinished, {
    ".github/agents/poet.agent.md": "---\ndescription: A poet\n---\nYou rhyme.",
  });
  const model = await copilot(({ turn }) => ({ say: turn < 2 ? `Verse ${turn}` : "<promise>RHYMED</promise>" }));
  const file = `prompt: |\n  Write a poem.\npromise: RHYMED\nmodel: ${MODELS[0]}\nreasoningEffort: high\nmax-iterations: 1\ntimeout: 604800\npersona: poet
mcpServers:\n  docs:\n    type: http\n    url: ${model.url}/no-such-server\n    tools: ["*"]\n`;
  writeFileSync(join(dir, "loop.yaml"), file);
  expect((await ralph("--config", "loop.yaml", "-r")).json.error).toContain("no earlier conversation");
  expect(await ralph("loop.yaml")).toMatchObject({ code: 1, stderr: expect.stringMatching(/warning:.*docs/) });
  expect(model.requests[0]).toMatchObject({
    model: MODELS[0],
    reasoningEffort: "high",
    prompt: expect.stringContaining("Write a poem."),
  });
  expect((await ralph("--resume", "-n", "5")).json).toMatchObject({ outcome: "budget", iterations: 1 });
  expect((await ralph("loop.yaml", "--resume")).json.outcome).toBe("complete");
  expect(model.requests.map(({ turn }) => turn)).toEqual([0, 1, 2]);
});

test.concurrent("with --confirm a person allows each command, and each landing", async ({ expect, onTestFinished }) => {
  const { world, dir, copilot } = await localLoop(onTestFinished);
  const steps = [{ bash: "touch refused" }, { bash: "touch allowed" }, { say: "<promise>DONE</promise>" }];
  const model = await copilot(({ turn, prompt }) => steps[prompt.includes("Name it better") ? 2 : turn]);
  const ralph = (input: string) =>
    start(process.execPath, [join(DIST, "cli/index.js"), "--confirm"], { cwd: dir, env: world.env, input });
  const first = await ralph("n\ny\nName it better\nn\n");
  expect(first).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/touch refused.*Allow it.*Land T1\?.*not confirmed/s),
  });
  expect(model.requests.at(-1).prompt).toContain("Name it better");
  expect(await world.git(dir, "branch", "--list", "ralph/*")).toBe("");
  expect((await ralph("y\n")).code).toBe(0);
  expect(await world.git(dir, "diff", "--name-only", "main", "ralph/main")).toBe(".agent/tasks.json\nallowed");
});

test.concurrent("--watch picks up new tasks, and status --health says whether it lives", async ({
  expect,
  onTestFinished,
}) => {
  const { world, ralph, dir } = await localLoop(onTestFinished);
  expect(await ralph("status", "--health")).toMatchObject({ code: 1, json: { alive: false } });
  let output = "";
  const args = [join(DIST, "cli/index.js"), "--watch", "--sandbox=none", "--sleep=100ms", "--agent-command", agent()];
  const watching = world.start(process.execPath, args, dir, { onOutput: (text) => (output += text) });
  await until(() => output.includes("Looking again"));
  expect(await ralph("status", "--health")).toMatchObject({ code: 0, json: { alive: true, pid: watching.child.pid } });
  writeFileSync(join(dir, ".agent/tasks.json"), taskList("One", "Two"));
  await world.git(dir, "commit", "-am", "More");
  await until(() => world.note("runs") === "T1 T2 ");
  watching.child.kill("SIGTERM");
  expect((await watching).code).toBe(130);
  expect((await ralph("status", "--health")).code).toBe(1);
});

test.concurrent("local transcripts are kept per iteration, and pruned by age and size", async ({
  expect,
  onTestFinished,
}) => {
  const { ralph } = await localLoop(onTestFinished, { ".agent/tasks.json": taskList("One", "Two", "Three") });
  const { stderr } = await ralph("--once", "--agent-command", agent());
  const folder = /^Transcripts: (.+)$/m.exec(stderr)[1];
  writeFileSync(join(folder, "old.log"), "");
  utimesSync(join(folder, "old.log"), 1, 1);
  await ralph("--once", "--agent-command", agent());
  expect(existsSync(join(folder, "old.log"))).toBe(false);
  expect(readdirSync(folder)).toHaveLength(2);
  await ralph("--transcript-size", "0.001", "--agent-command", agent());
  expect(readdirSync(folder)).toEqual([expect.stringContaining("T3")]);
});

test.concurrent("a secret in a copied .env file is kept out of commits", async ({ expect, onTestFinished }) => {
  const { world, ralph, dir } = await localLoop(onTestFinished);
  writeFileSync(join(dir, ".env"), 'PAY_KEY="dummy-key-from-a-file"\n');
  await ralph("--copy", ".env", "--agent-command", agent({ "T1.1": "cp .env settings; tag DONE" }));
  expect(world.note("T1.2")).toContain("settings held a secret");
  expect(await world.git(dir, "log", "-p", "ralph/main", "ralph-state/main")).not.toContain("dummy-key");
});
