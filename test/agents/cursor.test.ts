import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cursorStandIn } from "./cursor-stand-in.js";
import { setUp } from "./set-up.js";

function cursor(settings = {}) {
  const env = { PATH: cursorStandIn(), CURSOR_API_KEY: "dummy", ...settings.env };
  const agent = setUp({ name: "cursor", ...settings, env });
  return { ...agent, call: () => JSON.parse(readFileSync(join(agent.cwd, "call.json"), "utf8")) };
}

test("Cursor's final message is its last one, and its options reach it", async () => {
  const { run, call, activity } = cursor({ model: "big", args: ["--sandbox", "disabled"] });
  const result = await run({ prompt: "--help is not a flag here" });
  expect(result).toMatchObject({ finalMessage: "All done.", conversation: "chat-1" });
  expect(result.failure).toBeUndefined();
  expect(call()).toMatchObject({ file: "--help is not a flag here", stdin: "" });
  expect(call().prompt).not.toContain("not a flag");
  expect(call().values).toMatchObject({ force: true, model: "big", sandbox: "disabled" });
  expect(activity).toContain("read: notes.md");
});

test("work resumes a conversation, and a review does not", async () => {
  const { run } = cursor({ resume: "chat-7" });
  expect((await run({ role: "work" })).conversation).toBe("chat-7");
  expect((await run({ role: "review" })).conversation).toBe("chat-1");
});

test.each([
  [{ CURSOR_API_KEY: "" }, "auth"],
  [{ FAIL_WITH: "Rate limit exceeded" }, "unavailable"],
  [{ FAIL_WITH: "Something odd" }, "crash"],
])("with %o the failure is %s", async (env, kind) => {
  expect((await cursor({ env }).run()).failure.kind).toBe(kind);
});

test("a missing Cursor is never installed, and the error says where to get it", async () => {
  const { agent } = cursor({ env: { PATH: "" }, installDir: "unused" });
  await expect(agent.prepare()).rejects.toThrow(/not on PATH.*cursor\.com/);
});

test("an agent gets its own keys and those in pass-env, and a command gets all", async () => {
  const env = { ANTHROPIC_API_KEY: "a", GEMINI_API_KEY: "g", COPILOT_PROVIDER_API_KEY: "c" };
  const { run, call } = cursor({ env, passEnv: ["GEMINI_API_KEY"] });
  await run();
  expect(Object.keys(call().env).filter((name) => name.endsWith("_KEY"))).toEqual(["CURSOR_API_KEY", "GEMINI_API_KEY"]);
  const command = setUp({ env, command: "echo $ANTHROPIC_API_KEY$GEMINI_API_KEY$COPILOT_PROVIDER_API_KEY" });
  expect((await command.run()).finalMessage.trim()).toBe("agc");
});

const mcp = (server) => ({ mcpServers: { docs: { type: "http", url: "http://127.0.0.1", headers: {}, ...server } } });

test.each([
  ...["claude", "codex", "gemini", "opencode", "cursor"].map((name) => [name, "`confirm`", { confirm: () => true }]),
  ...["codex", "gemini", "cursor"].map((name) => [name, "`persona`", { persona: "poet" }]),
  ["cursor", "`reasoning-effort`", { reasoningEffort: "high" }],
  ["cursor", "`mcp-servers`", mcp({})],
  ["cursor", "`agent-version`", { version: "1.0.0" }],
  ["claude", "`tools`", mcp({ tools: ["search"] })],
  ["claude", "`reasoning-effort`", { reasoningEffort: "huge" }],
  ["codex", "`sse`", mcp({ type: "sse" })],
  ["codex", "not the id", { resume: "--last" }],
  ["gemini", "`model`", { reasoningEffort: "low" }],
  ["opencode", "--format", { args: ["--format=default"] }],
])("%s refuses what it cannot honour: %s", (name, words, settings) => {
  const fault = expect.objectContaining({ outcome: "invalid", message: expect.stringContaining(words) });
  expect(() => setUp({ name, ...settings })).toThrow(fault);
});
