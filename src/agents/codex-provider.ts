import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { messageOf } from "../errors/runner-error.js";
import type { Connection } from "./driver/cli.js";
import { fields, text } from "./driver/event-reader.js";
import { type Login, readUserJson, tokensOf, userFolder } from "./driver/login.js";
import { refuse } from "./driver/validate-settings.js";
import type { Upstream } from "./gateway/gateway.js";

// Which provider Codex uses, and with what key or login, by the user's config.toml and the `-c` in `agent-args`.

const strings = z.record(z.string(), z.string()).optional().catch(undefined);
const name = z.string().optional().catch(undefined);
const Provider = z.looseObject({
  base_url: name,
  env_key: name,
  experimental_bearer_token: name,
  http_headers: strings,
  env_http_headers: strings,
});
const Config = fields({
  model_provider: text,
  openai_base_url: text,
  model_providers: z.record(z.string(), Provider).catch({}),
});

const codexHome = ({ env }: Connection): string => userFolder(env, "CODEX_HOME", ".codex");

/** The values of an option, as in `-c VALUE` and `--config=VALUE`. */
const valuesOf = (args: string[], short: string, long: string): string[] =>
  args.flatMap((arg, index) => {
    if (arg === short || arg === long) return args[index + 1] ?? [];
    return new RegExp(`^(?:${long}=|${short}=?)(.+)`, "s").exec(arg)?.[1] ?? [];
  });

function readConfig(file: string): unknown {
  try {
    return existsSync(file) ? parse(readFileSync(file, "utf8")) : {};
  } catch (error) {
    return refuse(
      `${file} is not valid TOML, so Codex's provider is unknown. Correct it. ${messageOf(error).split("\n")[0]}`,
    );
  }
}

/** Codex takes a value that is not TOML as text. */
function readOverride(line: string): unknown {
  try {
    return parse(line);
  } catch {
    const [key = "", ...value] = line.split("=");
    return { [key.trim()]: value.join("=").trim() };
  }
}

/** `custom` is the provider's entry in `model_providers`. OpenAI, and the local servers that Codex knows, have none. */
export function providerOf(connection: Connection): { url: string | undefined; custom?: z.infer<typeof Provider> } {
  const { args, env } = connection;
  const files = ["config.toml", ...valuesOf(args, "-p", "--profile").map((profile) => `${profile}.config.toml`)];
  const layers = [
    ...files.map((file) => readConfig(join(codexHome(connection), file))),
    ...valuesOf(args, "-c", "--config").map(readOverride),
  ].map((layer) => Config.parse(layer));
  const last = (key: "model_provider" | "openai_base_url"): string | undefined =>
    layers.findLast((layer) => layer[key])?.[key];
  const id = args.includes("--oss") ? "oss" : (last("model_provider") ?? "openai");
  if (id === "openai") return { url: last("openai_base_url") || env.OPENAI_BASE_URL || "https://api.openai.com/v1" };
  const custom: z.infer<typeof Provider> = Object.assign({}, ...layers.map((layer) => layer.model_providers[id]));
  return { url: custom.base_url, custom };
}

export const login = (connection: Connection): Login => ({
  file: join(codexHome(connection), "auth.json"),
  path: ".codex/auth.json",
  urls: ["https://chatgpt.com", "https://auth.openai.com"],
});

/** Codex itself does not read OPENAI_API_KEY, so that key must not displace the user's login. */
function openAiKey(connection: Connection): string | undefined {
  const { env } = connection;
  const own = login(connection);
  if (env.CODEX_API_KEY || tokensOf(own).length > 0) return env.CODEX_API_KEY;
  return fields({ OPENAI_API_KEY: text }).parse(readUserJson(own.file)).OPENAI_API_KEY || env.OPENAI_API_KEY;
}

export function upstream(connection: Connection): Upstream | undefined {
  const { env } = connection;
  const { url, custom } = providerOf(connection);
  const ownKey = custom?.env_key ? env[custom.env_key] : custom?.experimental_bearer_token;
  const key = (ownKey ?? (!custom || custom.requires_openai_auth ? openAiKey(connection) : undefined))?.trim();
  if (!url || !key) return undefined;
  const fromVariables = custom
    ? custom.env_http_headers
    : { "OpenAI-Organization": "OPENAI_ORGANIZATION", "OpenAI-Project": "OPENAI_PROJECT" };
  const headers = [
    ...Object.entries(custom?.http_headers ?? {}),
    ...Object.entries(fromVariables ?? {}).map(([header, variable]) => [header, env[variable]]),
  ].flatMap(([header, value]) => (header && value ? [[header.toLowerCase(), value]] : []));
  return { url, apis: ["openai"], keys: { CODEX_API_KEY: key }, headers: Object.fromEntries(headers) };
}

/** The entry of `model_providers` that sends Codex's calls to the gateway. It goes on the command line, so it holds no secret. */
export function gatewayProvider(connection: Connection, url: string): object {
  const kept = Object.entries(providerOf(connection).custom ?? {}).filter(([key]) =>
    /^(name|wire_api|query_params|\w+_max_retries|\w+_timeout_ms)$/.test(key),
  );
  return { name: "OpenAI", ...Object.fromEntries(kept), base_url: url, env_key: "CODEX_API_KEY" };
}
