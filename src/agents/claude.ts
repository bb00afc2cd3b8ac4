import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { CREDITS_PER_DOLLAR, NO_USAGE } from "../core/model/agent.js";
import type { AgentCli, AgentLaunch, AgentRun, Connection } from "./driver/cli.js";
import { count, EventReader, fields, flag, resumed, sinceLastRun, text } from "./driver/event-reader.js";
import { locateProgram, type Program, pastPlaceholder, platformName } from "./driver/locate.js";
import { readUserJson, userFolder, variablesIn } from "./driver/login.js";
import { HOOK_TIMEOUT_SECONDS, pluginArgument } from "./driver/stop-hook.js";
import { type AgentRestrictions, refuse, serversOf, validateRestrictions } from "./driver/validate-settings.js";

const TITLE = "Claude Code";
const LOGIN = "Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or log in with `claude` on your own machine.";
/** The waits double from half a second, so the fifth failure comes after about eight seconds. */
const MAX_RETRIES = 5;
const MAX_WAIT_MS = 30_000;

const PROGRAM: Program = {
  title: TITLE,
  bin: "claude",
  package: "@anthropic-ai/claude-code",
  testedVersion: "2.1.358",
  resolve: (found) => pastPlaceholder(found, [`@anthropic-ai/claude-code-${platformName()}/claude`]),
};

const LIMITS: AgentRestrictions = {
  lacks: {},
  reserved: [
    "-p",
    "--print",
    "-r",
    "--resume",
    "-c",
    "--continue",
    "--session-id",
    "--output-format",
    "--input-format",
  ],
  efforts: ["low", "medium", "high", "xhigh", "max"],
};

const KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
const CLOUDS = ["BEDROCK", "VERTEX", "FOUNDRY"].map((cloud) => `CLAUDE_CODE_USE_${cloud}`);
const UserSettings = fields({ env: z.record(z.string(), text).catch({}) });

const configFile = ({ env }: Connection, name: string): string =>
  join(userFolder(env, "CLAUDE_CONFIG_DIR", ".claude"), name);

/** The variables in the user's settings, which outrank the environment. */
const settingsEnv = (connection: Connection): Record<string, string> =>
  UserSettings.parse(readUserJson(configFile(connection, "settings.json"))).env;

const baseUrl = (connection: Connection): string =>
  settingsEnv(connection).ANTHROPIC_BASE_URL || connection.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";

/** Logging in with a Console account, and not a subscription, stores an API key. */
function consoleKey({ env }: Connection): Record<string, string> {
  const stored = readUserJson(join(userFolder(env, "CLAUDE_CONFIG_DIR", ""), ".claude.json"));
  const { primaryApiKey } = fields({ primaryApiKey: text }).parse(stored);
  return primaryApiKey ? { ANTHROPIC_API_KEY: primaryApiKey } : {};
}

export const claude: AgentCli = {
  title: TITLE,
  hasStopHook: true,
  reportsCost: () => true,
  keys: KEYS,
  service: (connection) => [baseUrl(connection)],
  upstream(connection) {
    const env = { ...connection.env, ...settingsEnv(connection) };
    if (CLOUDS.some((name) => /^(1|true|yes|on)$/i.test(env[name] ?? ""))) return undefined;
    const given = variablesIn(env, KEYS);
    const keys = Object.keys(given).length > 0 ? given : consoleKey(connection);
    const headers = [...(env.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+):(.*)$/gm)].map(
      ([, name = "", value = ""]) => [name.toLowerCase(), value.trim()],
    );
    return { apis: ["anthropic"], url: baseUrl(connection), keys, headers: Object.fromEntries(headers) };
  },
  login: (connection) => ({
    file: configFile(connection, ".credentials.json"),
    path: ".claude/.credentials.json",
    section: "claudeAiOauth",
    urls: ["https://platform.claude.com"],
  }),
  validate(settings) {
    validateRestrictions(TITLE, LIMITS, settings);
    const [name] = serversOf(settings).find(([, server]) => server.tools) ?? [];
    if (!name) return;
    refuse(
      `${TITLE} cannot limit the MCP server "${name}" to a list. Remove its \`tools\`, and name the unwanted ones after --disallowedTools in \`agent-args\`.`,
    );
  },
  locate: (settings) => locateProgram(PROGRAM, settings),
  start,
};

async function start(run: AgentRun): Promise<AgentLaunch> {
  const { settings, request, gateway } = run;
  const reading = new EventReader(run, TITLE, LOGIN);
  // A resumed conversation's cost starts at its old total, which would use up the cap.
  const isCapped = !gateway && Number.isFinite(request.maxCredits) && !resumed(run);
  const dollars = Math.max(1, Math.ceil(request.maxCredits)) / CREDITS_PER_DOLLAR;
  return {
    args: [
      "--print",
      "--output-format=stream-json",
      "--verbose",
      ...permissions(run),
      ...flag("--mcp-config", mcpConfig(run)),
      ...flag("--model", settings.model),
      ...flag("--effort", settings.reasoningEffort),
      ...flag("--agent", settings.persona),
      ...flag("--resume", resumed(run)),
      ...flag("--max-budget-usd", isCapped ? String(dollars) : undefined),
      ...(await stopHookArgs(run)),
      ...flag("--settings", gatewaySettings(run)),
      ...settings.args,
    ],
    env: {
      DISABLE_AUTOUPDATER: "1",
      ...(settings.sandbox && { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" }),
      // The custom headers may hold keys too, so the gateway adds them.
      ...(gateway && { ANTHROPIC_BASE_URL: gateway.url, ANTHROPIC_CUSTOM_HEADERS: "" }),
    },
    onEvent: (event) => read(ClaudeEvent.parse(event), reading, run),
    lastMessage: () => reading.finalMessage,
    async finish(exit) {
      if (gateway) return reading.result(exit);
      // Its tokens are this run's, but its cost is the whole conversation's.
      const total = { ...NO_USAGE, credits: reading.usage.credits };
      const { credits } = await sinceLastRun(run, reading.conversation, total);
      return { ...reading.result(exit), usage: { ...reading.usage, credits } };
    },
  };
}

/** A key or an address in the user's or the project's settings would outrank the gateway's, unless those are settings too. */
function gatewaySettings({ settings, gateway, dir }: AgentRun): string | undefined {
  if (!gateway) return undefined;
  const file = join(dir, "settings.json");
  const env = { ...variablesIn(settings.env, KEYS), ANTHROPIC_BASE_URL: gateway.url };
  writeFileSync(file, JSON.stringify({ env }), { mode: 0o600 });
  return file;
}

/** Claude Code does not let root skip its permission checks, so root gets a list of allowed tools. */
function permissions({ settings }: AgentRun): string[] {
  if (settings.args.some((arg) => arg.split("=")[0] === "--permission-mode")) return [];
  if (process.getuid?.() !== 0) return ["--dangerously-skip-permissions"];
  const tools = ["Bash", "WebFetch", "WebSearch", ...serversOf(settings).map(([name]) => `mcp__${name}`)];
  return ["--permission-mode=acceptEdits", `--allowedTools=${tools.join(",")}`];
}

/** A plugin, because a second --settings would displace the user's. */
async function stopHookArgs({ dir, stopHook }: AgentRun): Promise<string[]> {
  if (!stopHook) return [];
  const hooks = [{ type: "command", command: stopHook, timeout: HOOK_TIMEOUT_SECONDS }];
  const files = {
    ".claude-plugin/plugin.json": { name: "ralph-stop" },
    "hooks/hooks.json": { hooks: { Stop: [{ hooks }] } },
  };
  return [await pluginArgument(join(dir, "stop-plugin"), files)];
}

function mcpConfig({ settings, dir }: AgentRun): string | undefined {
  const servers = serversOf(settings).map(([name, server]) => [
    name,
    { ...server, type: server.type === "local" ? "stdio" : server.type },
  ]);
  if (servers.length === 0) return undefined;
  const file = join(dir, "mcp.json");
  writeFileSync(file, JSON.stringify({ mcpServers: Object.fromEntries(servers) }), { mode: 0o600 });
  return file;
}

const Block = fields({ type: text, text, name: text, input: z.unknown().optional(), content: z.unknown().optional() });

const ClaudeEvent = fields({
  type: text,
  subtype: text,
  session_id: text,
  model: text,
  parent_tool_use_id: text,
  message: fields({ content: z.array(Block).catch([]) }),
  mcp_servers: z.array(fields({ name: text, status: text })).catch([]),
  attempt: count,
  retry_delay_ms: count,
  error: text,
  error_status: count,
  result: text,
  errors: z.array(text).catch([]),
  is_error: z.boolean().catch(false),
  api_error_status: count,
  permission_denials: z.array(fields({ tool_name: text })).catch([]),
  total_cost_usd: count,
  usage: fields({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
});
type ClaudeEvent = z.infer<typeof ClaudeEvent>;

function read(event: ClaudeEvent, reading: EventReader, run: AgentRun): void {
  if (event.subtype === "init") [reading.conversation, reading.model] = [event.session_id, event.model || undefined];
  for (const { name, status } of event.mcp_servers) {
    if (status === "failed") run.report.warn(`${TITLE} could not start the MCP server "${name}".`);
  }
  for (const block of event.message.content) {
    if (block.type === "tool_use") reading.tool(block.name, block.input);
    else if (block.type === "tool_result") reading.toolResult(block.content);
    else if (event.type === "assistant" && !event.parent_tool_use_id) reading.say(block.text);
  }
  if (event.subtype === "api_retry") readRetry(event, reading);
  if (event.type === "result") readResult(event, reading, run);
}

function readRetry(
  { attempt, error, error_status: status, retry_delay_ms: wait }: ClaudeEvent,
  reading: EventReader,
): void {
  const message = status ? `${error} (${status})` : `no answer from the service (${error})`;
  reading.retry(message);
  if (wait > MAX_WAIT_MS) reading.giveUp(message, status, wait);
  else if (status === 401 || status === 403 || attempt >= MAX_RETRIES) reading.giveUp(message, status);
}

function readResult(event: ClaudeEvent, reading: EventReader, { report }: AgentRun): void {
  const { usage } = event;
  const input = usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
  reading.usage = {
    inputTokens: reading.usage.inputTokens + input,
    outputTokens: reading.usage.outputTokens + usage.output_tokens,
    credits: event.total_cost_usd * CREDITS_PER_DOLLAR,
  };
  reading.addResult(event.result);
  for (const { tool_name: tool } of event.permission_denials) {
    report.warn(
      `${TITLE} was not allowed to use ${tool}. Run as a user other than root, or add --allowedTools to \`agent-args\`.`,
    );
  }
  if (event.subtype === "error_max_budget_usd") reading.fail("It reached `max-credits`.", 0, "quota");
  else if (event.is_error)
    reading.fail(event.result || event.errors.join("\n") || event.subtype, event.api_error_status);
  else reading.succeed();
}
