import { createServer } from "node:http";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { LLMock } from "@copilotkit/aimock";

const BIN = fileURLToPath(new URL("node_modules/.bin", import.meta.url));
export const PATH = `${BIN}:${dirname(process.execPath)}:/usr/bin:/bin`;

/** How each real CLI is aimed at the scripted model. `credits` is what one reply costs. */
export const AGENTS = [
  {
    name: "claude",
    key: "ANTHROPIC_API_KEY",
    model: "claude-sonnet-4-6",
    credits: 0.375,
    effort: /"effort":"low"/,
    shell: (command) => ({ name: "Bash", arguments: JSON.stringify({ command }) }),
    aim: (url) => ({ args: [], env: { ANTHROPIC_BASE_URL: url } }),
  },
  {
    name: "codex",
    key: "CODEX_API_KEY",
    model: "gpt-5.5",
    credits: 0.65,
    effort: /"effort":"low"/,
    shell: (cmd) => ({ name: "exec_command", arguments: JSON.stringify({ cmd }) }),
    aim: (url) => ({
      args: [
        "model_provider=mock",
        `model_providers.mock={name="mock",base_url="${url}/v1",wire_api="responses",env_key="CODEX_API_KEY"}`,
        "analytics.enabled=false",
      ].flatMap((line) => ["-c", line]),
      env: {},
    }),
  },
  {
    name: "gemini",
    key: "GEMINI_API_KEY",
    model: "gemini-3-flash-preview",
    credits: 0.065,
    effort: /"thinkingLevel":"LOW"/,
    shell: (command) => ({ name: "run_shell_command", arguments: JSON.stringify({ command }) }),
    aim: (url) => ({ args: [], env: { GOOGLE_GEMINI_BASE_URL: url } }),
  },
  {
    name: "opencode",
    key: "OPENCODE_API_KEY",
    model: "mock/claude-sonnet-4-6",
    credits: 0.375,
    effort: /"reasoning_effort":"low"/,
    shell: (command) => ({ name: "bash", arguments: JSON.stringify({ command }) }),
    aim: (url) => ({
      args: [],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
          enabled_providers: ["mock"],
          provider: {
            mock: {
              npm: "@ai-sdk/openai-compatible",
              options: { baseURL: `${url}/v1`, apiKey: "{env:OPENCODE_API_KEY}" },
              models: { "claude-sonnet-4-6": { variants: { low: { reasoningEffort: "low" } } } },
            },
          },
        }),
      },
    }),
  },
];

export const KEYS = Object.fromEntries(AGENTS.map(({ name, key }) => [key, `dummy-key-of-${name}`]));

const usage = {
  ...{ input_tokens: 1000, output_tokens: 50, prompt_tokens: 1000, completion_tokens: 50, total_tokens: 1050 },
  ...{ promptTokenCount: 1000, candidatesTokenCount: 50, totalTokenCount: 1050 },
};

type Script = (turn: { text: string; usedTool: boolean }) => { say: string; shell?: string } | { status: number };

/** A scripted model, and the settings that aim `agent` at it. Every agent's key is set. */
export async function modelFor(agent, finished, script: Script) {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  mock.addFixture({
    match: { predicate: () => true },
    response({ messages }) {
      const reply = script({ text: JSON.stringify(messages), usedTool: messages.some(({ role }) => role === "tool") });
      if ("status" in reply) return { error: { message: "Refused by the script", type: "error" }, ...reply };
      return { content: reply.say, usage, ...(reply.shell && { toolCalls: [agent.shell(reply.shell)] }) };
    },
  });
  await mock.start();
  // The mock's own journal holds requests only after translation, which drops the effort.
  const bodies: string[] = [];
  const keys = new Set<string>();
  const front = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    if (request.method !== "POST") return void response.writeHead(404).end();
    bodies.push(body);
    const given = request.headers;
    keys.add(String(given["x-api-key"] ?? given["x-goog-api-key"] ?? given.authorization).replace("Bearer ", ""));
    const headers = { "content-type": "application/json" };
    const answer = await fetch(`${mock.url}${request.url}`, { method: "POST", headers, body });
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") }).end(await answer.text());
  });
  await new Promise((listening) => front.listen(0, "127.0.0.1", listening));
  finished(async () => {
    front.close().closeAllConnections();
    await mock.stop();
  });
  const { args, env } = agent.aim(`http://127.0.0.1:${front.address().port}`);
  return { bodies, keys, settings: { name: agent.name, model: agent.model, args, env: { ...KEYS, ...env, PATH } } };
}
