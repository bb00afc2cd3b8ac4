import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { claude } from "../../../src/agents/claude.js";
import { codex } from "../../../src/agents/codex.js";
import { urlsOfAgent } from "../../../src/agents/index.js";
import { opencode } from "../../../src/agents/opencode.js";
import { tempDir } from "../../process/processes.js";
import { setUp } from "../set-up.js";

const KEY = "real-key-0123456789";

/** The environment and the arguments that the agent's program is started with. */
async function startedWith(settings) {
  const path = join(tempDir(), "agent");
  writeFileSync(path, '#!/bin/sh\n{ env; echo "$@"; } > seen\n', { mode: 0o755 });
  const { run, cwd, warnings } = setUp({ path, ...settings, ...(settings.inVm && { sandboxProgram: path }) });
  await run();
  return { seen: readFileSync(join(cwd, "seen"), "utf8"), warnings };
}

test.for([
  ...["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"].map((key) => ["claude", key]),
  ...["CODEX_API_KEY", "OPENAI_API_KEY"].map((key) => ["codex", key]),
  ...["GEMINI_API_KEY", "GOOGLE_API_KEY"].map((key) => ["gemini", key]),
  ["opencode", "OPENCODE_API_KEY"],
  ["opencode", "ANTHROPIC_API_KEY", "anthropic/m"],
  ["opencode", "GEMINI_API_KEY", "google/m"],
  ["opencode", "OPENROUTER_API_KEY", "openrouter/vendor/m"],
])("%s gets a dummy for %s, and needs no host for its provider", async ([name, variable, model]) => {
  const env = { [variable]: KEY, A_COPY: `Bearer ${KEY}` };
  const { seen } = await startedWith({ name, model, env });
  expect(seen).not.toContain(KEY);
  expect(seen).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
  expect(seen).toContain("A_COPY=Bearer ralph-dummy-");
  const urls = urlsOfAgent(name, { env: { ...env, HOME: tempDir() }, model, args: [] }).join(" ");
  expect(urls.replace("https://models.opencode.ai", "")).toBe("");
});

test("in Docker's sandbox, the agent gets a key only by pass-env", async () => {
  const settings = { name: "claude", inVm: true, env: { ANTHROPIC_API_KEY: KEY } };
  const { seen, warnings } = await startedWith(settings);
  expect(seen).not.toContain("ANTHROPIC");
  expect(warnings).toEqual([expect.stringContaining("sbx secret set")]);
  expect((await startedWith({ ...settings, passEnv: ["ANTHROPIC_API_KEY"] })).seen).toContain(KEY);
});

const OURS = "https://models.example.invalid/v1";

test.for([
  [
    "Claude Code's settings",
    claude,
    ".claude/settings.json",
    JSON.stringify({ env: { ANTHROPIC_BASE_URL: OURS, ANTHROPIC_AUTH_TOKEN: KEY } }),
  ],
  ["Claude Code's stored key", claude, ".claude.json", JSON.stringify({ primaryApiKey: KEY })],
  [
    "Codex's provider",
    codex,
    ".codex/config.toml",
    `model_provider="ours"\n[model_providers.ours]\nbase_url="${OURS}"\nenv_key="OUR_KEY"`,
  ],
  ["Codex's stored key", codex, ".codex/auth.json", JSON.stringify({ OPENAI_API_KEY: KEY })],
  [
    "opencode's provider",
    opencode,
    ".config/opencode/opencode.json",
    JSON.stringify({ model: "ours/m", provider: { ours: { options: { baseURL: OURS, apiKey: "{env:OUR_KEY}" } } } }),
  ],
  [
    "opencode's stored key",
    opencode,
    ".local/share/opencode/auth.json",
    JSON.stringify({ openai: { type: "api", key: KEY } }),
  ],
])("the gateway takes its address and key from %s", ([, cli, path, content]) => {
  const HOME = tempDir();
  mkdirSync(dirname(join(HOME, path)), { recursive: true });
  writeFileSync(join(HOME, path), content);
  const { url, keys } = cli.upstream({
    env: { HOME, OUR_KEY: KEY, OPENAI_BASE_URL: OURS, ...(path === ".claude.json" && { ANTHROPIC_BASE_URL: OURS }) },
    args: [],
  });
  expect([url, Object.values(keys)]).toEqual([OURS, [KEY]]);
});

test("a base URL that is no address stops the run, and is not shown", () => {
  const env = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: "me:password@host" };
  expect(() => setUp({ name: "claude", env })).toThrow(
    /^Claude Code's base URL is not an address\. Set it to \S+, or unset it\.$/,
  );
});
