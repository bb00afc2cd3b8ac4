import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import type { McpServer } from "../core/model/agent.js";
import type { AgentCli, AgentLaunch, AgentRun, AgentSettings, Connection } from "./driver/cli.js";
import { count, EventReader, fields, flag, resumed, text } from "./driver/event-reader.js";
import { locateProgram, type Program } from "./driver/locate.js";
import { readUserJson, userFolder, variablesIn } from "./driver/login.js";
import { HOOK_TIMEOUT_SECONDS } from "./driver/stop-hook.js";
import { type AgentRestrictions, refuse, serversOf, validateRestrictions } from "./driver/validate-settings.js";
import type { Upstream } from "./gateway/gateway.js";

const TITLE = "Gemini CLI";
const LOGIN = "Set GEMINI_API_KEY, or log in with `gemini` on your own machine.";
/** The third failure comes after about fifteen seconds, and the last after four minutes. */
const MAX_RETRIES = 3;

const PROGRAM: Program = {
  title: TITLE,
  bin: "gemini",
  package: "@google/gemini-cli",
  testedVersion: "0.72.0",
};

const LIMITS: AgentRestrictions = {
  lacks: { persona: "Remove it, and put the instructions in GEMINI.md." },
  reserved: ["-p", "--prompt", "-i", "--prompt-interactive", "-r", "--resume", "-o", "--output-format"],
  efforts: ["minimal", "low", "medium", "high"],
};

const KEYS = ["GEMINI_API_KEY", "GOOGLE_API_KEY"];
const API_URL = "https://generativelanguage.googleapis.com";

const userFile = ({ env }: Connection, name: string): string =>
  join(userFolder(env, "GEMINI_CLI_HOME", ""), ".gemini", name);

/** How the user has chosen to authenticate, if they have. */
function authType(connection: Connection): unknown {
  const { GOOGLE_GENAI_USE_GCA: usesLogin, GOOGLE_GENAI_USE_VERTEXAI: usesVertex } = connection.env;
  const selected = UserSettings.parse(readUserJson(userFile(connection, "settings.json")))?.security?.auth
    ?.selectedType;
  return selected ?? (usesLogin === "true" ? "oauth-personal" : usesVertex === "true" ? "vertex-ai" : undefined);
}

function upstream(connection: Connection): Upstream | undefined {
  const { env } = connection;
  const type = authType(connection);
  if (type === "vertex-ai") {
    const url = env.GOOGLE_VERTEX_BASE_URL || "https://aiplatform.googleapis.com";
    return { apis: ["google"], url, keys: variablesIn(env, ["GOOGLE_API_KEY"]) };
  }
  const [key] = Object.values(variablesIn(env, KEYS));
  if (!key || (type === "oauth-personal" && existsSync(userFile(connection, "oauth_creds.json")))) return undefined;
  return { apis: ["google"], url: env.GOOGLE_GEMINI_BASE_URL || API_URL, keys: { GEMINI_API_KEY: key } };
}

export const gemini: AgentCli = {
  title: TITLE,
  hasStopHook: true,
  reportsCost: () => false,
  keys: KEYS,
  service: ({ env }) => [env.GOOGLE_GEMINI_BASE_URL || API_URL],
  upstream,
  login: (connection) => ({
    file: userFile(connection, "oauth_creds.json"),
    path: ".gemini/oauth_creds.json",
    urls: ["https://cloudcode-pa.googleapis.com", "https://oauth2.googleapis.com"],
  }),
  validate(settings) {
    validateRestrictions(TITLE, LIMITS, settings);
    if (settings.reasoningEffort && !settings.model) {
      refuse(`${TITLE} sets \`reasoning-effort\` for one model at a time. Set \`model\` too.`);
    }
  },
  locate: (settings) => locateProgram(PROGRAM, settings),
  start,
};

function start(run: AgentRun): AgentLaunch {
  const { settings, gateway } = run;
  const reading = new EventReader(run, TITLE, LOGIN);
  const home = homeWithSettings(run);
  // A message comes in pieces, which may split a tag.
  let pieces = "";
  let error: string | undefined;
  const endMessage = (): void => {
    if (pieces) reading.say(pieces);
    pieces = "";
  };
  return {
    args: [
      ...(settings.args.some((arg) => /^(-y|--yolo|--approval-mode)(=|$)/.test(arg)) ? [] : ["--yolo"]),
      "--output-format=stream-json",
      ...flag("--model", settings.model),
      ...flag("--resume", resumed(run)),
      ...settings.args,
    ],
    env: {
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      ...(gateway && { GOOGLE_GEMINI_BASE_URL: gateway.url, GOOGLE_VERTEX_BASE_URL: gateway.url }),
      ...(home && { GEMINI_CLI_HOME: home }),
    },
    onEvent(line) {
      const event = Event.parse(line);
      if (event.type === "result" && event.status !== "success") error = event.error.message;
      if (event.type !== "message") {
        if (event.type !== "error") endMessage();
        read(event, reading, run);
      } else if (event.role === "assistant") {
        pieces += event.content;
        reading.progress();
      }
    },
    onErrorLine(line) {
      const attempt = Number(/^Attempt (\d+) failed/.exec(line)?.[1]);
      if (attempt) reading.retry(line);
      if (attempt >= MAX_RETRIES) reading.giveUp(line);
    },
    lastMessage() {
      endMessage();
      return reading.finalMessage;
    },
    async finish(exit) {
      endMessage();
      if (error !== undefined) reading.fail(error, statusOf(exit.code ?? 0));
      return reading.result(exit);
    },
  };
}

/** An error's text may lack the HTTP status, but the CLI exits with it, modulo 256. */
const statusOf = (code: number): number => (code + 256 >= 400 ? code + 256 : 0);

const section = <T extends z.ZodRawShape>(shape: T) => z.looseObject(shape).optional().catch(undefined);

const UserSettings = section({
  hooks: section({ AfterAgent: z.array(z.unknown()).optional() }),
  mcpServers: section({}),
  modelConfigs: section({ customOverrides: z.array(z.unknown()).optional() }),
  security: section({ auth: section({}) }),
});

/** Links `ours` to the user's login and conversations, and gives their settings. A sandbox sees none of the three. */
function inherit(settings: AgentSettings, ours: string): z.infer<typeof UserSettings> {
  const { sandbox, scratchDir } = settings;
  const theirs = userFile(settings, "");
  const conversations = sandbox ? resolve(scratchDir, "gemini") : join(theirs, "tmp");
  for (const folder of [conversations, ours]) mkdirSync(folder, { recursive: true });
  symlinkSync(conversations, join(ours, "tmp"));
  if (sandbox) return undefined;
  for (const name of readdirSync(theirs)) {
    if (name !== "settings.json" && name !== "tmp") symlinkSync(join(theirs, name), join(ours, name));
  }
  for (const name of [".agents", ".env"]) {
    if (existsSync(join(theirs, "..", name))) symlinkSync(join(theirs, "..", name), join(ours, "..", name));
  }
  return UserSettings.parse(readUserJson(join(theirs, "settings.json")));
}

/** Some options have no flag, and the user's settings are not ours to change. So the run gets a home of its own. */
function homeWithSettings({ settings, dir, stopHook, gateway, loginCopy }: AgentRun): string | undefined {
  const { model, reasoningEffort } = settings;
  const servers = serversOf(settings).map(([name, server]) => [name, serverConfig(server)]);
  // With an address of its own, the CLI does not infer the way to authenticate from the key.
  const keyType = authType(settings) === "vertex-ai" ? "vertex-ai" : "gemini-api-key";
  const auth = gateway ? { selectedType: keyType } : loginCopy && { selectedType: "oauth-personal" };
  // A sandbox that brings the program may hold its login too. A new home would hide that, and the hook alone is not
  // worth it.
  const wantsHook = stopHook && settings.sandboxProgram === undefined;
  if (servers.length === 0 && !reasoningEffort && !auth && !wantsHook) return undefined;

  const ours = join(dir, "home", ".gemini");
  const user = inherit(settings, ours);
  if (loginCopy) symlinkSync(loginCopy, join(ours, "oauth_creds.json"));
  const thinkingConfig = { thinkingLevel: reasoningEffort?.toUpperCase() };
  const effort = reasoningEffort
    ? [{ match: { model }, modelConfig: { generateContentConfig: { thinkingConfig } } }]
    : [];
  const hooks = [{ type: "command", command: stopHook, timeout: HOOK_TIMEOUT_SECONDS * 1000 }];
  const merged = {
    ...user,
    ...(stopHook && { hooks: { ...user?.hooks, AfterAgent: [...(user?.hooks?.AfterAgent ?? []), { hooks }] } }),
    mcpServers: { ...user?.mcpServers, ...Object.fromEntries(servers) },
    modelConfigs: {
      ...user?.modelConfigs,
      customOverrides: [...(user?.modelConfigs?.customOverrides ?? []), ...effort],
    },
    security: { ...user?.security, auth: { ...user?.security?.auth, ...auth } },
    ...(settings.sandbox && { privacy: { usageStatisticsEnabled: false } }),
  };
  writeFileSync(join(ours, "settings.json"), JSON.stringify(merged), { mode: 0o600 });
  return join(dir, "home");
}

function serverConfig({ tools, ...server }: McpServer): object {
  return { ...server, type: server.type === "local" ? undefined : server.type, includeTools: tools };
}

const Event = fields({
  type: text,
  session_id: text,
  role: text,
  content: text,
  tool_name: text,
  parameters: z.unknown().optional(),
  output: text,
  status: text,
  message: text,
  error: fields({ message: text }),
  stats: fields({ total_tokens: count, input_tokens: count, output_tokens: count }),
});

function read(event: z.infer<typeof Event>, reading: EventReader, { report }: AgentRun): void {
  switch (event.type) {
    case "init":
      reading.conversation = event.session_id;
      break;
    case "tool_use":
      reading.tool(event.tool_name, event.parameters);
      break;
    case "tool_result":
      reading.toolResult(event.output || event.error.message);
      break;
    case "error":
      report.warn(`${TITLE}: ${event.message}`);
      break;
    case "result": {
      const { total_tokens: total, input_tokens: inputTokens, output_tokens: output } = event.stats;
      // Only the total includes thinking.
      reading.usage = { inputTokens, outputTokens: Math.max(output, total - inputTokens), credits: 0 };
      if (event.status === "success") reading.succeed();
      break;
    }
  }
}
