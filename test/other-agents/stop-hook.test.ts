import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { needs } from "../support/bwrap.js";
import { localLoop } from "../support/local.js";
import { AGENTS, modelFor } from "./agents.js";

const DONE = { say: "Wrote it. <promise>DONE</promise>" };
const WRONG = { say: "Writing.", shell: "echo wrong > sum.txt" };
const RIGHT = { say: "Mending.", shell: "echo right > sum.txt" };
const TEST = '! grep -s wrong sum.txt || { echo "not ok 1 - adds up"; exit 1; }';

const mine = { async: false, command: 'echo ran >> "$NOTES/mine"', timeout: 60_000, type: "command" };
const trust = createHash("sha256")
  .update(JSON.stringify({ event_name: "stop", hooks: [mine] }))
  .digest("hex");

/** A stop hook of the user's own: the folder, the file and its text. */
const OWN_HOOKS = {
  claude: () => [".claude", "settings.json", JSON.stringify({ hooks: { Stop: [{ hooks: [mine] }] } })],
  gemini: () => [".gemini", "settings.json", JSON.stringify({ hooks: { AfterAgent: [{ hooks: [mine] }] } })],
  codex: (home) => [
    ".codex",
    "config.toml",
    `[[hooks.Stop]]\nhooks = [{ type = "command", timeout = ${mine.timeout}, command = '${mine.command}' }]
[hooks.state."${home}/.codex/config.toml:stop:0:0"]\ntrusted_hash = "sha256:${trust}"\n`,
  ],
};

/** One attempt, whose model gives these replies in order, and the last from then on. */
async function attempt(agent, finished, replies, flags = [], agentArgs = []) {
  const { world, dir } = await localLoop(finished);
  const [folder, name, text] = OWN_HOOKS[agent.name]?.(world.env.HOME) ?? ["none", "none", ""];
  const file = join(world.folder(`home/${folder}`), name);
  writeFileSync(file, text);
  let [turn, seen] = [0, ""];
  const { settings } = await modelFor(agent, finished, ({ text }) => {
    seen = text;
    return replies[Math.min(turn++, replies.length - 1)];
  });
  const options = [
    "--once",
    "--json",
    "--proof",
    "off",
    "--check",
    TEST,
    "--agent",
    agent.name,
    "--model",
    agent.model,
  ];
  const { stdout, stderr } = await world.cli(
    dir,
    [...options, ...flags, "--", ...settings.args, ...agentArgs],
    settings.env,
  );
  const own = { runs: world.note("mine"), settings: readFileSync(file, "utf8") };
  return { own, done: JSON.parse(stdout).done, stderr, seen, turns: turn, git: (...words) => world.git(dir, ...words) };
}

describe.each(AGENTS)("$name", (agent) => {
  test("finds `ralph check` on its PATH", async ({ expect, onTestFinished }) => {
    const replies = [{ ...WRONG, shell: `${WRONG.shell}; ralph check` }, RIGHT, DONE];
    const { done, stderr, seen } = await attempt(agent, onTestFinished, replies);
    expect(done, stderr).toEqual(["T1"]);
    expect(seen).toContain("Failing tests: adds up");
  });
});

describe.each(AGENTS.filter(({ name }) => name !== "opencode"))("$name", (agent) => {
  test.for(["none", "bwrap"])("fixes a false claim in one attempt, with sandbox %s", async (sandbox, context) => {
    if (sandbox === "bwrap") needs("bubblewrap", context);
    const { expect, onTestFinished } = context;
    const replies = [WRONG, DONE, RIGHT, { say: "Mended it. <promise>DONE</promise>" }];
    const { done, stderr, seen, turns, git } = await attempt(agent, onTestFinished, replies, ["--sandbox", sandbox]);
    expect([done, turns], stderr).toEqual([["T1"], 4]);
    expect(seen).toContain("Failing tests: adds up");
    expect(await git("log", "-1", "--format=%b", "ralph/main")).toMatch(/^Mended it\.\n\n/);
    expect(await git("diff", "--name-only", "main", "ralph/main")).toBe(".agent/tasks.json\nsum.txt");
  });

  test("is handed back twice, and ends, if it never fixes it; the user's own hook runs too", async ({
    expect,
    onTestFinished,
  }) => {
    const { done, stderr, turns, own } = await attempt(
      agent,
      onTestFinished,
      Array(3)
        .fill([{ ...WRONG, shell: "echo wrong >> sum.txt" }, DONE])
        .flat(),
    );
    expect([done, turns], stderr).toEqual([[], 6]);
    expect(stderr).toContain("not ok 1 - adds up");
    expect(own.runs).toContain("ran");
    expect(own.settings).not.toContain("stop-hook");
  });
});

test("`ralph check` works inside Codex's own sandbox, where `.git` is read-only", async (context) => {
  needs("bubblewrap", context);
  const { expect, onTestFinished } = context;
  const replies = [{ ...WRONG, shell: `${WRONG.shell}; touch .git/x; ralph check` }, RIGHT, DONE];
  const own = ["--sandbox", "workspace-write", "-c", "approval_policy=never"];
  const { done, stderr, seen } = await attempt(AGENTS[1], onTestFinished, replies, ["--sandbox", "none"], own);
  expect(done, stderr).toEqual(["T1"]);
  expect(seen.slice(-6000)).toMatch(/Read-only file system.*Failing tests: adds up/);
});
