import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { tempDir } from "../../process/processes.js";
import { COPILOT_BIN_DIR, MODELS, startModel } from "../../support/stand-ins/model.js";
import { setUp } from "../set-up.js";

const DONE = { say: "Finished." };

const SERVER = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "ping", description: "Pings", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "pong " + process.env.WORD }] },
  }[method];
  const reply = result ? { result } : { error: { code: -32601, message: "Unknown method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
})`;
const local = { type: "local", command: process.execPath, args: ["-e", SERVER], env: { WORD: "aardvark" } };
const PING = { tool: "local-ping", arguments: { to: "you" } };

async function copilot(script, settings = {}) {
  const model = await startModel(Array.isArray(script) ? ({ turn }) => script[turn] ?? DONE : script);
  onTestFinished(() => model.close());
  const env = { PATH: `${COPILOT_BIN_DIR}:/usr/bin:/bin`, ...model.env("github"), ...settings.env };
  const results = () => model.requests.at(-1).toolResults;
  return { model, results, ...setUp({ copilotToken: "ghs_dummy0123456789", ...settings, env }) };
}

function write(dir, path, text) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
}

test("a persona is Copilot's custom agent, and an unknown one is invalid", async () => {
  const { run, cwd, model } = await copilot([], { persona: "poet" });
  const { failure, conversation } = await run();
  expect([failure, conversation]).toEqual([
    { kind: "invalid", message: expect.stringMatching(/poet.*`persona`/s) },
    undefined,
  ]);
  write(cwd, ".github/agents/poet.agent.md", "---\ndescription: A poet\n---\nYou always rhyme.");
  await run();
  expect(model.requests[0].system).toContain("You always rhyme.");
});

test("an MCP tool can be called, a failed server is a warning, and neither is on the command line", async () => {
  const mcpServers = { local, broken: { type: "local", command: "/bin/false", args: [], env: {} } };
  const { run, results, warnings } = await copilot([PING, { bash: "ps -ww -o args= -p $PPID" }], { mcpServers });
  expect((await run()).failure).toBeUndefined();
  expect(results()).toEqual([expect.stringContaining("pong aardvark"), expect.stringContaining("mcp-config=@")]);
  expect(results()[1]).not.toContain("aardvark");
  expect(warnings).toEqual([expect.stringContaining('"broken"')]);
});

test("an MCP server that a policy blocks is a warning", async () => {
  // The scripted service gives a user's login no right to MCP servers.
  const { run, warnings } = await copilot([], { mcpServers: { local }, copilotToken: "gho_dummy_login" });
  await run();
  expect(warnings).toEqual([expect.stringMatching(/"local".*policy/)]);
});

test("skills in .agent/skills are found, and nothing is left behind", async () => {
  const { run, cwd, home, results, model } = await copilot([{ tool: "skill", arguments: { skill: "knit" } }], {
    inActions: true,
  });
  write(cwd, ".agent/skills/knit/SKILL.md", "---\nname: knit\ndescription: Knitting\n---\nPurl two.");
  await run();
  expect(model.requests.at(-1).prompt + results()).toContain("Purl two.");
  expect(readdirSync(cwd, { recursive: true })).toHaveLength(4);
  expect(readdirSync(home, { recursive: true }).join()).not.toMatch(/skill|knit/);
});

test("work resumes a conversation and pays only for the new part, and a review starts over", async () => {
  const env = { HOME: tempDir() };
  const first = await copilot([{ ...DONE, credits: 50 }], { env });
  const { conversation } = await first.run({ role: "work", maxCredits: 60 });
  const { run, model } = await copilot([DONE, { bash: "true" }, DONE, { bash: "true" }], { env, resume: conversation });
  const usage = { inputTokens: 2000, outputTokens: 100, credits: 4 };
  for (const _ of [1, 2])
    expect(await run({ role: "work", maxCredits: 30 })).toEqual({
      finalMessage: DONE.say,
      model: MODELS[0],
      conversation,
      usage,
    });
  expect((await run({ role: "review" })).conversation).not.toBe(conversation);
  expect(model.requests.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 0]);
});

test("an unknown conversation is invalid", async () => {
  const { failure } = await (await copilot([], { resume: randomUUID() })).run({ role: "work" });
  expect(failure).toEqual({ kind: "invalid", message: expect.stringContaining("after --resume") });
});

test("a person allows each command and MCP tool, and a no or a broken question is a denial", async () => {
  const asked = [];
  const confirm = async (action) => {
    asked.push(action);
    if (action.includes("broken")) throw new Error("No terminal");
    return !action.includes("refused");
  };
  const script = ({ prompt, turn }) =>
    (prompt.includes("Delegated")
      ? [{ bash: "touch refused-too" }]
      : [
          { bash: "touch refused #\u001b[2K" },
          { bash: "touch broken" },
          { bash: "touch allowed" },
          PING,
          { bash: "ls" },
          { tool: "create", arguments: { path: join(cwd, "written"), file_text: "" } },
          {
            tool: "task",
            arguments: {
              name: "t",
              description: "t",
              prompt: "Delegated",
              agent_type: "general-purpose",
              mode: "sync",
            },
          },
        ])[turn] ?? DONE;
  const scratchDir = join(tempDir(), "it's a long path ".repeat(8));
  const { run, cwd, results } = await copilot(script, { confirm, mcpServers: { local }, scratchDir });
  expect((await run()).failure).toBeUndefined();
  expect(asked).toEqual([
    "touch refused #\\u{1b}[2K",
    "touch broken",
    "touch allowed",
    'local-ping {"to":"you"}',
    "ls",
    "touch refused-too",
  ]);
  expect(results().join("\n")).toMatch(/did not allow.*could not be asked.*pong/s);
  expect(readdirSync(cwd)).toEqual(["allowed", "written"]);
});

test("the idle time-out waits for a person, and then runs again, and output that speaks of a rate limit is none", async () => {
  const settings = { idleTimeoutMs: 15_000, confirm: () => sleep(16_000, true) };
  const bash = `touch allowed; echo "429: You've reached your weekly rate limit"`;
  const { run, cwd } = await copilot([{ bash }, { silence: true }], settings);
  const message = expect.stringContaining("was silent for 15s (`idle-timeout`)");
  expect((await run()).failure).toEqual({ kind: "timeout", message });
  expect(readdirSync(cwd)).toEqual(["allowed"]);
});

test("a question is withdrawn when its agent ends, a reviewer's too", async () => {
  const stop = new AbortController();
  const seen = [];
  const confirm = (_action, gone) => {
    seen.push(gone, gone.aborted);
    stop.abort();
    return new Promise(() => {});
  };
  const { run, cwd } = await copilot([{ bash: "touch made" }], { confirm });
  expect((await run({ role: "review", signal: stop.signal })).failure.kind).toBe("stopped");
  expect(seen).toEqual([expect.objectContaining({ aborted: true }), false]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a user's setting that turns hooks off lets no command run unasked", async () => {
  const { run, cwd, home, results } = await copilot(
    [{ bash: "touch made" }, { bash: "echo $((6*7))x" }, { bash: "ls -a" }, PING],
    { confirm: async () => false, mcpServers: { local }, env: { COPILOT_ALLOW_ALL: "true" } },
  );
  write(home, ".copilot/settings.json", '{"disableAllHooks":true}');
  await run();
  expect(readdirSync(cwd)).toEqual([]);
  expect(results()).toEqual(Array(4).fill(expect.stringMatching(/denied/i)));
});

test("a hook that does not load allows nothing", async () => {
  const path = join(tempDir(), "copilot");
  const loseHook = 'for a; do case $a in --plugin-dir=*) rm "$(echo "$a" | cut -d= -f2-)/hooks.json";; esac; done';
  writeFileSync(path, `#!/bin/sh\n${loseHook}\nexec '${COPILOT_BIN_DIR}/copilot' "$@"`, { mode: 0o755 });
  const env = { COPILOT_ALLOW_ALL: "true", PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  const steps = [{ bash: "touch made" }, { bash: "echo a > b" }, PING, { bash: "ls -a" }];
  const { run, results } = await copilot(steps, { path, env, confirm: async () => true, mcpServers: { local } });
  await run();
  expect(results()).toEqual(Array(4).fill(expect.stringMatching(/denied/i)));
});
