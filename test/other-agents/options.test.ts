import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";
import { createAgent } from "../../src/agents/index.js";
import { Secrets } from "../../src/text/secrets.js";
import { serve } from "../support/stand-ins/serve.js";
import { AGENTS, modelFor } from "./agents.js";
import manifest from "./package.json" with { type: "json" };

const MCP_SERVER = fileURLToPath(new URL("mcp-server.js", import.meta.url));

async function setUp(agent, finished, script = () => ({ say: "Hello." })) {
  const { bodies, settings } = await modelFor(agent, finished, script);
  const root = mkdtempSync(join(tmpdir(), "ralph-test-"));
  finished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const [cwd, HOME] = [join(root, "work"), join(root, "home")];
  for (const dir of [cwd, HOME]) mkdirSync(dir);
  const run = (more = {}, request = {}) =>
    createAgent({
      ...settings,
      env: { ...settings.env, HOME },
      inActions: false,
      scratchDir: join(root, "scratch"),
      transcriptDir: join(root, "transcripts"),
      secrets: new Secrets(),
      onInfo() {},
      serve,
      ...more,
    }).run({
      ...{ prompt: "Greet.", cwd, jobId: "T1", role: "work", attempt: 1, label: "first", maxCredits: 500 },
      ...{ timeoutMs: 600_000, signal: new AbortController().signal, onActivity() {}, onWarning() {} },
      ...request,
    });
  return { run, bodies, root, cwd };
}

describe.concurrent.each(AGENTS)("$name", (agent) => {
  test("takes the model, effort and MCP servers; a resumed run counts only itself", async (context) => {
    const { expect } = context;
    const { run, bodies, root } = await setUp(agent, context.onTestFinished);
    const [note, WORD] = [join(root, "word"), `it's "so"`];
    const tools = agent.name === "claude" ? undefined : ["wanted"];
    const words = { type: "local", command: process.execPath, args: [MCP_SERVER, note], env: { WORD }, tools };
    const usage = { inputTokens: 1000, outputTokens: 50, credits: expect.closeTo(agent.credits) };

    const first = await run({ reasoningEffort: "low", mcpServers: { words } }, { prompt: "Remember the heron." });
    // Only Claude Code says which model it used.
    const model = agent.name === "claude" ? agent.model : undefined;
    expect(first).toEqual({ finalMessage: "Hello.", model, usage, conversation: expect.any(String) });
    expect(bodies.at(-1)).toMatch(agent.effort);
    expect(readFileSync(note, "utf8")).toBe(WORD);
    // Gemini has the model in the URL, and applies the effort to no other. Codex lists MCP tools only on demand.
    if (agent.name !== "gemini") expect(JSON.parse(bodies.at(-1)).model).toBe(agent.model.split("/").at(-1));
    if (agent.name !== "codex") expect(bodies.at(-1)).toMatch(/words_+wanted/);
    if (tools) expect(bodies.at(-1)).not.toMatch(/words_+spare/);

    const resume = first.conversation;
    expect(await run({ resume })).toEqual({ ...first, usage });
    expect(bodies.at(-1)).toContain("Remember the heron.");
    expect((await run({ resume }, { role: "review" })).failure).toBeUndefined();
    expect(bodies.at(-1)).not.toContain("Remember the heron.");
  });

  test("the version that the runner installs is the one tested here", async ({ expect, onTestFinished }) => {
    const { run } = await setUp(agent, onTestFinished);
    const { message } = await run({ env: {} }).catch((error) => error);
    const [, name, version] = /npm install -g (\S+)@([\d.]+)/.exec(message);
    expect(version).toBe(manifest.devDependencies[name]);
  });

  // opencode says nothing while it retries, which takes a minute and a half.
  test.skipIf(agent.name === "opencode")("gives up soon on a rate limit", async ({ expect, onTestFinished }) => {
    const { run, bodies } = await setUp(agent, onTestFinished, () => ({ status: 429 }));
    const { failure } = await run();
    expect(failure.kind, failure.message).toBe("unavailable");
    expect(bodies.length).toBeLessThan(8);
  });

  const folder = { claude: ".claude/agents", opencode: ".opencode/agents" }[agent.name];
  test.runIf(folder)("acts as a persona, and refuses an unknown one", async ({ expect, onTestFinished }) => {
    const { run, bodies, cwd } = await setUp(agent, onTestFinished);
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, "poet.md"), "---\nname: poet\ndescription: Rhymes\n---\nSpeak in couplets.\n");
    expect((await run({ persona: "poet" })).failure).toBeUndefined();
    expect(bodies.at(-1)).toContain("Speak in couplets.");
    expect((await run({ persona: "nobody" })).failure).toMatchObject({ kind: "invalid" });
  });
});
