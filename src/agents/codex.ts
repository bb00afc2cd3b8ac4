import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { McpServer } from "../core/model/agent.js";
import { shellQuote } from "../text/untrusted.js";
import { gatewayProvider, login, providerOf, upstream } from "./codex-provider.js";
import type { AgentCli, AgentLaunch, AgentRun } from "./driver/cli.js";
import { count, EventReader, fields, flag, resumed, sinceLastRun, text } from "./driver/event-reader.js";
import { locateProgram, type Program } from "./driver/locate.js";
import { HOOK_TIMEOUT_SECONDS } from "./driver/stop-hook.js";
import { type AgentRestrictions, refuse, serversOf, validateRestrictions } from "./driver/validate-settings.js";

const TITLE = "Codex";
const LOGIN = "Set CODEX_API_KEY, or run `codex login` on your own machine.";
const BYPASS = "--dangerously-bypass-approvals-and-sandbox";

const PROGRAM: Program = {
  title: TITLE,
  bin: "codex",
  package: "@openai/codex",
  testedVersion: "0.177.3",
};

const LIMITS: AgentRestrictions = {
  lacks: { persona: "Remove it, and put the instructions in AGENTS.md." },
  reserved: ["--json", "--last"],
};

export const codex: AgentCli = {
  title: TITLE,
  hasStopHook: true,
  reportsCost: () => false,
  keys: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  service: (connection) => [providerOf(connection).url ?? ""],
  upstream,
  login,
  validate(settings) {
    validateRestrictions(TITLE, LIMITS, settings);
    const [name] = serversOf(settings).find(([, server]) => server.type === "sse") ?? [];
    if (name) refuse(`${TITLE} cannot reach the MCP server "${name}" over \`sse\`. Give its \`http\` address.`);
  },
  locate: (settings) => locateProgram(PROGRAM, settings),
  start,
};

function start(run: AgentRun): AgentLaunch {
  const { settings, gateway } = run;
  const reading = new EventReader(run, TITLE, LOGIN);
  const thread = resumed(run);
  const env: Record<string, string> = gateway ? { OPENAI_BASE_URL: gateway.url } : {};
  const config = serversOf(settings).map(
    ([name, server], index) => `mcp_servers.${name}=${toml(serverConfig(server, index, run, env))}`,
  );
  if (settings.reasoningEffort) config.push(`model_reasoning_effort=${toml(settings.reasoningEffort)}`);
  // Debian's login shell sets PATH anew, without `ralph`.
  if (run.request.bin) config.push("allow_login_shell=false");
  if (run.stopHook) config.push(...stopHookConfig(run.stopHook));
  // Both reach hosts that the sandbox refuses, and the sandbox hides the user's plugins anyway.
  if (settings.sandbox) config.push("analytics.enabled=false", "features.plugins=false");
  // These come last, so that they outrank a provider in `agent-args`.
  const provider = gateway
    ? ["model_provider=ralph", `model_providers.ralph=${toml(gatewayProvider(settings, gateway.url))}`]
    : [];
  const hasSandbox = settings.args.some((arg) => arg === BYPASS || /^(-s|--sandbox)(=|$)/.test(arg));
  return {
    args: [
      "exec",
      "--json",
      ...(hasSandbox ? [] : [BYPASS]),
      ...flag("--model", settings.model),
      ...config.flatMap((line) => ["-c", line]),
      ...settings.args,
      ...provider.flatMap((line) => ["-c", line]),
      ...(thread ? ["resume", thread] : []),
      "-",
    ],
    env,
    onEvent: (event) => read(Event.parse(event), reading, run),
    lastMessage: () => reading.finalMessage,
    finish: async (exit) => ({
      ...reading.result(exit),
      ...(!gateway && { usage: await sinceLastRun(run, reading.conversation, reading.usage) }),
    }),
  };
}

/** Codex runs a hook only if it knows its hash. Naming this one's leaves a repository's hooks untrusted, as they were. */
function stopHookConfig(command: string): string[] {
  // The hash is of JSON with sorted keys.
  const hook = { async: false, command, timeout: HOOK_TIMEOUT_SECONDS, type: "command" };
  const hash = createHash("sha256").update(JSON.stringify({ event_name: "stop", hooks: [hook] }));
  const trust = { "/<session-flags>/config.toml:stop:0:0": { trusted_hash: `sha256:${hash.digest("hex")}` } };
  return [`hooks.Stop=[{hooks=[${toml(hook)}]}]`, `hooks.state=${toml(trust)}`];
}

/** Any user can read a process's arguments, so a server's variables go in a file, and its headers in `env`. */
function serverConfig(server: McpServer, index: number, { dir }: AgentRun, env: Record<string, string>): object {
  const tools = server.tools && { enabled_tools: server.tools };
  if (server.type === "local") {
    const file = join(dir, `mcp-${index}.env`);
    const exports = Object.entries(server.env).map((pair) => `export ${shellQuote(pair.join("="))}\n`);
    writeFileSync(file, exports.join(""), { mode: 0o600 });
    return { command: "/bin/sh", args: ["-c", '. "$0"; exec "$@"', file, server.command, ...server.args], ...tools };
  }
  const headers = Object.entries(server.headers).map(([header, value], position) => {
    const variable = `RALPH_MCP_${index}_${position}_TOKEN`;
    env[variable] = value;
    return [header, variable];
  });
  return { url: server.url, env_http_headers: Object.fromEntries(headers), ...tools };
}

/** An inline value. JSON's strings and lists of strings are TOML's too. */
function toml(value: unknown): string {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => `${JSON.stringify(key)}=${toml(inner)}`)
    .join(",")}}`;
}

const Event = fields({
  type: text,
  thread_id: text,
  message: text,
  error: fields({ message: text }),
  item: fields({
    type: text,
    text,
    message: text,
    command: text,
    aggregated_output: text,
    tool: text,
    arguments: z.unknown().optional(),
    result: z.unknown().optional(),
    changes: z.array(fields({ path: text })).catch([]),
  }),
  usage: fields({ input_tokens: count, output_tokens: count }),
});

function read(event: z.infer<typeof Event>, reading: EventReader, { report }: AgentRun): void {
  const { item, usage } = event;
  switch (event.type) {
    case "thread.started":
      reading.conversation = event.thread_id;
      break;
    case "item.started":
      if (item.type === "command_execution") reading.tool("shell", { command: item.command });
      else if (item.type === "mcp_tool_call") reading.tool(item.tool, item.arguments);
      break;
    case "item.completed":
      if (item.type === "agent_message") reading.say(item.text);
      else if (item.type === "command_execution") reading.toolResult(item.aggregated_output);
      else if (item.type === "mcp_tool_call") reading.toolResult(item.result);
      else if (item.type === "file_change") for (const change of item.changes) reading.tool("edit", change);
      else if (item.type === "error") report.record(`[warning] ${item.message}\n`);
      else reading.progress();
      break;
    case "error":
      reading.retry(event.message);
      // These retries never end.
      if (event.message.includes("waiting for network")) reading.giveUp(event.message);
      break;
    case "turn.failed":
      reading.fail(event.error.message);
      break;
    case "turn.completed":
      reading.usage = { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens, credits: 0 };
      reading.succeed();
      break;
  }
}
