import { join } from "node:path";
import { parse } from "jsonc-parser";
import * as z from "zod";
import type { AgentRun, Connection } from "./driver/cli.js";
import { fields, text } from "./driver/event-reader.js";
import { type Login, readUserJson, userFolder, variablesIn } from "./driver/login.js";
import type { Upstream } from "./gateway/gateway.js";
import type { Api } from "./gateway/routes.js";

// Which provider opencode uses, and with what key or login. The project's own opencode.json is never read for that,
// because an agent could edit it to send the key elsewhere.

interface Provider {
  url: string;
  keys: string[];
  apis: Api[];
  /** What a subscription's login reaches besides `url`. */
  loginUrls?: string[];
}

const ALL_APIS: Api[] = ["anthropic", "openai", "google"];
const likeOpenAi = (url: string, key: string): Provider => ({ url, keys: [key], apis: ["openai"] });

const PROVIDERS = new Map<string, Provider>(
  Object.entries({
    opencode: { url: "https://opencode.ai/zen/v1", keys: ["OPENCODE_API_KEY"], apis: ALL_APIS },
    "opencode-go": { url: "https://opencode.ai/zen/go/v1", keys: ["OPENCODE_API_KEY"], apis: ALL_APIS },
    anthropic: {
      url: "https://api.anthropic.com/v1",
      keys: ["ANTHROPIC_API_KEY"],
      apis: ["anthropic"],
      loginUrls: ["https://console.anthropic.com", "https://platform.claude.com"],
    },
    openai: {
      ...likeOpenAi("https://api.openai.com/v1", "OPENAI_API_KEY"),
      loginUrls: ["https://chatgpt.com", "https://auth.openai.com"],
    },
    google: {
      url: "https://generativelanguage.googleapis.com/v1beta",
      keys: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
      apis: ["google"],
    },
    "github-copilot": { url: "https://api.githubcopilot.com", keys: [], apis: ALL_APIS },
    openrouter: likeOpenAi("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    deepseek: likeOpenAi("https://api.deepseek.com", "DEEPSEEK_API_KEY"),
    groq: likeOpenAi("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
    mistral: likeOpenAi("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
    xai: likeOpenAi("https://api.x.ai/v1", "XAI_API_KEY"),
  }),
);

/** The variables from which opencode's providers also take their address. */
const URL_VARIABLES = new Map([
  ["anthropic", "ANTHROPIC_BASE_URL"],
  ["openai", "OPENAI_BASE_URL"],
]);

/** For a key that comes from a file. */
const STORED_KEY = "RALPH_PROVIDER_KEY";

const Entry = z.looseObject({
  options: z
    .looseObject({ baseURL: text, apiKey: text, headers: z.record(z.string(), z.string()).catch({}) })
    .partial()
    .catch({}),
});
const Config = fields({ model: text, provider: z.record(z.string(), Entry).catch({}) });
const Stored = z.record(z.string(), fields({ type: text, key: text })).catch({});

const authFile = ({ env }: Connection): string =>
  join(userFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode/auth.json");

/** The provider's name, and its entry in the user's own settings. */
function chosen(connection: Connection): { name: string; entry: z.infer<typeof Entry> | undefined } {
  const { env, model } = connection;
  const folder = join(userFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  const files = [env.OPENCODE_CONFIG ?? "", join(folder, "opencode.jsonc"), join(folder, "opencode.json")];
  const configs = [parse(env.OPENCODE_CONFIG_CONTENT ?? "{}"), ...files.map(readUserJson)].map((one) =>
    Config.parse(one),
  );
  const named = (model || configs.find((config) => config.model)?.model)?.split("/")[0];
  const [loggedIn] = env.OPENCODE_API_KEY ? [] : Object.keys(Stored.parse(readUserJson(authFile(connection))));
  const name = named ?? loggedIn ?? "opencode";
  return { name, entry: configs.find((config) => Object.hasOwn(config.provider, name))?.provider[name] };
}

const expand = (value: string, { env }: Connection): string =>
  value.replace(/\{env:(\w+)\}/g, (_, name: string) => env[name] ?? "");

export function providerUrl(connection: Connection): string {
  const { name, entry } = chosen(connection);
  const own = expand(entry?.options.baseURL ?? "", connection) || connection.env[URL_VARIABLES.get(name) ?? ""];
  return own || (PROVIDERS.get(name)?.url ?? "");
}

export function providerKeys(connection: Connection): string[] {
  const { name, entry } = chosen(connection);
  const named = /^\{env:(\w+)\}$/.exec(entry?.options.apiKey ?? "")?.[1];
  return named ? [named] : (PROVIDERS.get(name)?.keys ?? []);
}

export function upstream(connection: Connection): Upstream | undefined {
  const { name, entry } = chosen(connection);
  const stored = Stored.parse(readUserJson(authFile(connection)))[name];
  const [url, written] = [providerUrl(connection), expand(entry?.options.apiKey ?? "", connection)];
  if (!url || (stored?.type === "oauth" && !written)) return undefined;
  const [[variable, inVariable] = [STORED_KEY, ""]] = Object.entries(
    variablesIn(connection.env, providerKeys(connection)),
  );
  const key = written || stored?.key || inVariable;
  if (!key || key.startsWith("{file:")) return undefined;
  const headers = Object.entries(entry?.options.headers ?? {}).map(([header, value]) => [
    header.toLowerCase(),
    expand(value, connection),
  ]);
  return {
    url,
    apis: PROVIDERS.get(name)?.apis ?? ALL_APIS,
    keys: { [variable]: key },
    headers: Object.fromEntries(headers),
  };
}

export function login(connection: Connection): Login {
  const { name } = chosen(connection);
  const urls = PROVIDERS.get(name)?.loginUrls ?? [];
  return { file: authFile(connection), path: ".local/share/opencode/auth.json", section: name, urls };
}

/** The entry of `provider` in opencode's settings that sends the provider's calls to the gateway. */
export function gatewayProvider({ settings, gateway }: AgentRun): Record<string, unknown> {
  if (!gateway) return {};
  const { name, entry } = chosen(settings);
  const options = { ...entry?.options, headers: undefined, baseURL: gateway.url, apiKey: gateway.key };
  return { [name]: { ...entry, options } };
}
