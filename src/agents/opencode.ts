import { stripVTControlCharacters } from "node:util";
import { parse } from "jsonc-parser";
import * as z from "zod";
import { addUsage, CREDITS_PER_DOLLAR, type McpServer } from "../core/model/agent.js";
import type { AgentCli, AgentLaunch, AgentRun } from "./driver/cli.js";
import { count, EventReader, fields, flag, resumed, text } from "./driver/event-reader.js";
import { locateProgram, type Program, pastPlaceholder, platformName } from "./driver/locate.js";
import { type AgentRestrictions, serversOf, validateRestrictions } from "./driver/validate-settings.js";
import { gatewayProvider, login, providerKeys, providerUrl, upstream } from "./opencode-providers.js";

const TITLE = "opencode";
const LOGIN =
  "Set `model` to PROVIDER/MODEL and set that provider's key, or run `opencode auth login` on your own machine.";

const PROGRAM: Program = {
  title: TITLE,
  bin: "opencode",
  package: "opencode-ai",
  testedVersion: "1.19.5",
  // The baseline build runs on processors without AVX2 too.
  resolve: (found) =>
    pastPlaceholder(
      found,
      ["-baseline", ""].map((variant) => `opencode-${platformName(variant)}/bin/opencode`),
    ),
};

const LIMITS: AgentRestrictions = {
  lacks: {},
  reserved: ["-c", "--continue", "-s", "--session", "--format", "--dir", "--command", "-i", "--interactive"],
};

export const opencode: AgentCli = {
  title: TITLE,
  reportsCost: () => true,
  keys: ["OPENCODE_API_KEY"],
  catalogue: "https://models.opencode.ai",
  providerKeys,
  service: (connection) => [providerUrl(connection)],
  upstream,
  login,
  validate: (settings) => validateRestrictions(TITLE, LIMITS, settings),
  locate: (settings) => locateProgram(PROGRAM, settings),
  start,
};

function start(run: AgentRun): AgentLaunch {
  const { settings, request } = run;
  const reading = new EventReader(run, TITLE, LOGIN);
  return {
    args: [
      "run",
      "--format=json",
      "--auto",
      // Without a title it asks the model for one, and leaves that call out of its usage.
      `--title=Ralph ${request.label}`,
      `--dir=${request.cwd}`,
      ...flag("--model", settings.model),
      ...flag("--variant", settings.reasoningEffort),
      ...flag("--agent", settings.persona),
      ...flag("--session", resumed(run)),
      ...settings.args,
    ],
    // It follows PWD rather than its real directory.
    env: { PWD: request.cwd, OPENCODE_DISABLE_AUTOUPDATE: "true", ...inlineConfig(run) },
    onEvent: (event) => read(Event.parse(event), reading),
    onErrorLine(line) {
      if (line.includes("Falling back to default agent")) reading.fail(stripVTControlCharacters(line), 0, "invalid");
    },
    finish: async (exit) => reading.result(exit),
  };
}

const section = z.record(z.string(), z.unknown()).optional().catch(undefined);
const InlineConfig = z.looseObject({ mcp: section, tools: section, provider: section }).catch({});

/** The inline configuration is the one that outranks the project's. The user's own is kept. */
function inlineConfig(run: AgentRun): Record<string, string> {
  const { settings, gateway } = run;
  const servers = serversOf(settings);
  if (servers.length === 0 && !gateway) return {};
  const given = InlineConfig.parse(parse(settings.env.OPENCODE_CONFIG_CONTENT ?? "{}"));
  const [mcp, tools] = [{ ...given.mcp }, { ...given.tools }];
  for (const [name, server] of servers) {
    mcp[name] = serverConfig(server);
    if (server.tools) tools[`${name}_*`] = false;
    for (const tool of server.tools ?? []) tools[`${name}_${tool}`] = true;
  }
  const provider = { ...given.provider, ...gatewayProvider(run) };
  return { OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...given, mcp, tools, provider }) };
}

function serverConfig(server: McpServer): object {
  return server.type === "local"
    ? { type: "local", command: [server.command, ...server.args], environment: server.env }
    : { type: "remote", url: server.url, headers: server.headers };
}

const Event = fields({
  type: text,
  sessionID: text,
  part: fields({
    text,
    tool: text,
    state: fields({ input: z.unknown().optional(), output: text, error: text }),
    reason: text,
    cost: count,
    tokens: fields({ input: count, output: count, reasoning: count, cache: fields({ read: count, write: count }) }),
  }),
  error: fields({ name: text, data: fields({ message: text, statusCode: count }) }),
});

function read({ type, sessionID, part, error }: z.infer<typeof Event>, reading: EventReader): void {
  reading.conversation ||= sessionID;
  switch (type) {
    case "text":
      reading.say(part.text);
      break;
    case "tool_use":
      reading.tool(part.tool, part.state.input);
      reading.toolResult(part.state.output || part.state.error);
      break;
    case "step_finish": {
      const { input, output, reasoning, cache } = part.tokens;
      reading.usage = addUsage(reading.usage, {
        inputTokens: input + cache.read + cache.write,
        outputTokens: output + reasoning,
        credits: part.cost * CREDITS_PER_DOLLAR,
      });
      reading.noteUsage(part.reason !== "stop");
      // No event closes the run: after this step it may still compact its context and go on.
      reading.finished = part.reason === "stop";
      reading.progress();
      break;
    }
    case "error":
      reading.fail(`${error.name}: ${error.data.message}`, error.data.statusCode);
      break;
  }
}
