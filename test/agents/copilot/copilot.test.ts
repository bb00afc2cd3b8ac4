import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Secrets } from "../../../src/text/secrets.js";
import { daemon, isAlive, pidIn } from "../../process/processes.js";
import { COPILOT_BIN_DIR, MODELS, startModel } from "../../support/stand-ins/model.js";
import { setUp } from "../set-up.js";

const TOKEN = "ghs_dummy0123456789";
const DONE = { say: "Finished. <promise>DONE</promise>" };

const inTurn =
  (...replies) =>
  ({ turn }) =>
    replies[turn];

async function copilot(script, { mode = "github", server, ...settings } = {}) {
  const model = await startModel(script, server);
  onTestFinished(() => model.close());
  const env = { PATH: `${COPILOT_BIN_DIR}:/usr/bin:/bin`, ...model.env(mode), ...settings.env };
  return { model, ...setUp({ copilotToken: TOKEN, inActions: true, secrets: new Secrets([TOKEN]), ...settings, env }) };
}

test("Copilot does the work, and only its last message counts", async () => {
  const bash = "touch made; echo '<promise>TOOL</promise> Error: Authentication failed'";
  const { run, cwd, home, root, activity, transcript } = await copilot(inTurn({ say: "Looking.", bash }, DONE));
  expect(await run({ prompt: "--- <promise>PROMPT</promise>" })).toEqual({
    finalMessage: DONE.say,
    model: MODELS[0],
    usage: { inputTokens: 2000, outputTokens: 100, credits: 4 },
    conversation: expect.stringMatching(/^[\da-f-]{36}$/),
  });
  expect(readdirSync(cwd)).toEqual(["made"]);
  expect(activity).toEqual(["Looking.", `bash: ${bash}`, DONE.say]);
  expect(transcript()).toMatch(/PROMPT.*\[agent\] Looking.*\[bash\].*\[result\] <promise>TOOL.*\[agent\] Finished/s);
  expect([existsSync(join(home, ".copilot")), readdirSync(join(root, "scratch"))]).toEqual([false, []]);
});

test("the server sees the token, and the agent's shell does not", async () => {
  const { run, model } = await copilot(inTurn({ bash: "env" }, DONE), { server: { acceptToken: TOKEN } });
  await run();
  const { authorization, toolResults } = model.requests[1];
  expect(authorization).toBe(`Bearer ${TOKEN}`);
  expect(toolResults[0]).toContain("HOME=");
  expect(toolResults[0]).not.toMatch(/ghs_|_TOKEN=/);
});

test("the model, the effort, the arguments and a long prompt arrive", async () => {
  const args = ["--allow-all", "--excluded-tools", "sql"];
  const { run, model } = await copilot(() => DONE, { model: MODELS[1], reasoningEffort: "high", args });
  const prompt = "a long prompt\u2028".repeat(12_000).concat("end");
  expect((await run({ prompt })).failure).toBeUndefined();
  const [request] = model.requests;
  expect([request.model, request.reasoningEffort, request.prompt.includes(prompt)]).toEqual([MODELS[1], "high", true]);
  expect(request.tools.filter((tool) => /^bash$|sql/.test(tool))).toEqual(["bash"]);
});

test("a custom provider gets its own key, and every run is fresh", async () => {
  const env = { COPILOT_PROVIDER_API_KEY: "dummy-key" };
  const { run, model } = await copilot(() => DONE, { mode: "provider", inActions: false, env });
  await run({ prompt: "Remember the aardvark." });
  expect((await run()).usage).toEqual({ inputTokens: 1000, outputTokens: 50, credits: 0 });
  expect(model.requests[1]).toMatchObject({ turn: 0, authorization: "Bearer dummy-key" });
  expect(model.requests[1].prompt).not.toContain("aardvark");
});

test("a subagent's message is never the final one", async () => {
  const task = { name: "sub", description: "Look", prompt: "SUBTASK", agent_type: "general-purpose", mode: "sync" };
  const { run, transcript } = await copilot(({ prompt, turn }) => {
    if (prompt.includes("SUBTASK")) return DONE;
    return turn === 0 ? { say: "Delegating.", tool: "task", arguments: task } : { status: 402 };
  });
  expect((await run()).finalMessage).toBe("Delegating.");
  expect(transcript()).toContain(`[subagent agent] ${DONE.say}`);
});

test("a daemon that the agent started is gone afterwards", async () => {
  const { run, cwd } = await copilot(inTurn({ bash: `${daemon("pid")} >/dev/null 2>&1` }, DONE));
  expect((await run()).failure).toBeUndefined();
  expect(isAlive(await pidIn(cwd, "pid"))).toBe(false);
});

test("a stopped run is no success, ends its tool, and still counts its cost", async () => {
  const { run, cwd } = await copilot(() => ({ ...DONE, bash: "echo $$ > pid; sleep 300" }));
  const stop = new AbortController();
  const running = run({ signal: stop.signal });
  const pid = await pidIn(cwd, "pid");
  stop.abort();
  expect(await running).toMatchObject({ failure: { kind: "stopped" }, usage: { inputTokens: 1000, credits: 2 } });
  expect(isAlive(pid)).toBe(false);
});

test("a signal from elsewhere is a crash, though Copilot exits 0", async () => {
  const { run, cwd } = await copilot(() => ({ ...DONE, bash: "echo $COPILOT_LOADER_PID > pid; sleep 300" }));
  const running = run();
  process.kill(await pidIn(cwd, "pid"), "SIGTERM");
  expect((await running).failure.kind).toBe("crash");
});

test("a silent model meets the idle time-out", async () => {
  const { run } = await copilot(() => ({ silence: true }), { idleTimeoutMs: 4000 });
  expect((await run()).failure).toEqual({ kind: "timeout", message: expect.stringContaining("idle-timeout") });
});

test("the credit cap stops the work, and under Copilot's lowest cap nothing starts", async () => {
  const { run } = await copilot(() => ({ ...DONE, bash: "true", credits: 20 }));
  expect(await run({ maxCredits: 30 })).toMatchObject({ failure: { kind: "quota" }, usage: { credits: 40 } });
  expect(await run({ maxCredits: 29 })).toMatchObject({ failure: { kind: "quota" }, usage: { credits: 0 } });
});

test("work that ends just as it passes the cap is not thrown away", async () => {
  const { run } = await copilot(() => ({ ...DONE, credits: 40 }));
  const result = await run({ maxCredits: 30 });
  expect([result.finalMessage, result.failure]).toEqual([DONE.say, undefined]);
});

test("a Copilot that stays after its result is ended, and its work counts", async () => {
  const sandbox = ({ file, args, ...rest }) => ({
    ...rest,
    file: "sh",
    args: ["-c", '"$@"; sleep 300', "sh", file, ...args],
  });
  const { run } = await copilot(() => DONE, { sandbox });
  const result = await run({ timeoutMs: Infinity });
  expect([result.finalMessage, result.failure]).toEqual([DONE.say, undefined]);
});

test("a broken MCP server is a warning", async () => {
  const config = { mcpServers: { mine: { type: "local", command: "false", args: [], tools: ["*"] } } };
  const { run, warnings } = await copilot(() => DONE, { args: ["--additional-mcp-config", JSON.stringify(config)] });
  expect((await run()).failure).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('"mine"')]);
});

describe("failures", () => {
  const error = (status, message, code, headers) => ({ status, headers, body: { error: { message, code } } });
  const limited = (code, seconds) => error(429, "Slow down", code, { "retry-after": String(seconds) });
  const provider = { mode: "provider" };
  const FIXES = /`copilot-requests: write`.*policy.*`copilot-token`/s;
  const tooLong = error(400, "prompt token count of 9 exceeds the limit of 8", "model_max_prompt_tokens_exceeded");

  test.each([
    ["no token", { copilotToken: undefined, inActions: false }, DONE, "auth", /copilot login/],
    ["a rejected token", { server: { acceptToken: "another" } }, DONE, "auth", FIXES],
    ["a policy", { server: { deniedByPolicy: true } }, DONE, "auth", FIXES],
    ["a 403 mid-run", {}, error(403, "No"), "auth", FIXES],
    ["a provider's 403", provider, error(403, "No"), "auth", /COPILOT_PROVIDER_API_KEY/],
    ["an unknown model", { model: "nope" }, DONE, "invalid", /"nope"/],
    ["an effort that the model lacks", { reasoningEffort: "max" }, DONE, "invalid", /"max"/],
    ["an unknown flag", { args: ["--nope"] }, DONE, "invalid", /--nope/],
    ["an unknown persona", { args: ["--agent=zzz"] }, DONE, "invalid", /zzz/],
    ["bad MCP settings", { args: ["--additional-mcp-config={"] }, DONE, "invalid", /JSON/],
    ["a provider's unknown model", provider, error(404, "No"), "invalid", /not found/],
    ["a spent quota", {}, error(402, "You have no quota", "quota_exceeded"), "quota", /no quota/],
    ["a provider's spent quota", provider, error(402, "You have no quota"), "quota", /no quota/],
    ["a provider's rate limit", provider, limited(undefined, 3600), "unavailable", /429/],
    ["a server error", provider, error(500, "boom", undefined, { "retry-after": "0" }), "unavailable", /boom/],
    ["a context that is too long", provider, tooLong, "too-long", /exceeds/],
    ["an empty reply", provider, { say: "" }, "crash", /No response/],
  ])("%s: its kind and its cause are named", async (_, settings, reply, kind, message) => {
    const { run } = await copilot(() => reply, settings);
    expect((await run()).failure).toEqual({ kind, message: expect.stringMatching(message) });
  });

  test("a prompt that cannot fit is too long", async () => {
    const { run } = await copilot(() => DONE);
    expect((await run({ prompt: "word ".repeat(250_000) })).failure.kind).toBe("too-long");
  });

  test("a service that cannot be reached is unavailable", async () => {
    const { run, model } = await copilot(() => DONE);
    await model.close();
    expect((await run()).failure.kind).toBe("unavailable");
  });

  test("a rate limit that hangs Copilot is ended, and says how long to wait", async () => {
    const { run } = await copilot(() => limited("user_weekly_rate_limited", 3900));
    const { failure } = await run({ timeoutMs: Infinity });
    expect(failure).toMatchObject({ kind: "unavailable", retryAfterMs: 3_900_000 });
  });

  test("a limit that resets on a later day says how long to wait", async () => {
    const env = process.env.TZ ? { TZ: process.env.TZ } : {};
    const { run } = await copilot(() => limited("user_global_rate_limited", 4 * 86_400), { env });
    expect((await run()).failure.retryAfterMs / 86_400_000).toBeCloseTo(4, 1);
  });

  test("a classic token is refused before Copilot starts", async () => {
    const { agent } = await copilot(() => DONE, { copilotToken: "ghp_dummy0123456789" });
    await expect(agent.prepare()).rejects.toMatchObject({ outcome: "auth", message: expect.stringMatching(/classic/) });
  });

  test("exit 0 with no output is a crash", async () => {
    const { failure } = await setUp({ path: "true" }).run();
    expect(failure).toEqual({ kind: "crash", message: "Copilot CLI ended without a final message." });
  });
});

test("a run that is stopped inside a tool still names its conversation, so that it can be resumed", async () => {
  const { run, home } = await copilot(() => ({ bash: "sleep 600" }), { inActions: false });
  const stop = new AbortController();
  const { conversation } = await run({ signal: stop.signal, onActivity: () => stop.abort() });
  expect(readdirSync(join(home, ".copilot/session-state"))).toContain(conversation);
});
