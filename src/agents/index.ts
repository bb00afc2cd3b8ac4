import { RunnerError } from "../errors/runner-error.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { command } from "./command.js";
import { copilot } from "./copilot/copilot.js";
import { cursor } from "./cursor.js";
import { loginOf, upstreamOf } from "./driver/access.js";
import type { AgentCli, AgentSettings, Connection } from "./driver/cli.js";
import { type DrivenAgent, driveAgent } from "./driver/driver.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

export type { AgentSettings } from "./driver/cli.js";

const AGENTS = new Map<string, AgentCli>([
  ["copilot", copilot],
  ["claude", claude],
  ["codex", codex],
  ["gemini", gemini],
  ["opencode", opencode],
  ["cursor", cursor],
]);

export const AGENT_NAMES: string[] = [...AGENTS.keys()];

/** The variables that hold any agent's keys. */
export const AGENT_KEYS: string[] = [...AGENTS.values()].flatMap((cli) => cli.keys);

export const keysOf = (name: string): string[] => AGENTS.get(name)?.keys ?? [];

/** The URLs that this agent must reach from the sandbox. Behind the gateway, its provider's is not among them. */
export function urlsOfAgent(name: string, connection: Connection): string[] {
  const cli = AGENTS.get(name);
  if (!cli) return [];
  const service = upstreamOf(cli, connection) ? [] : (cli.service?.(connection) ?? []);
  return [...service, ...(loginOf(cli, connection)?.urls ?? []), cli.catalogue ?? ""];
}

/** An `agent-command` may start any agent whose key it is given, and has no gateway. */
export const urlsOfCommand = (connection: Connection): string[] =>
  [...AGENTS.values()].flatMap(
    (cli) => (cli.keys.some((key) => connection.env[key]) && cli.service?.(connection)) || [],
  );

/** When the runner learns what an agent has spent. */
export type Metering = "each call" | "at the end" | "never";

function meteringOf(cli: AgentCli, settings: AgentSettings): Metering {
  if (upstreamOf(cli, settings)) return "each call";
  return cli.reportsCost(settings) ? (cli === claude ? "at the end" : "each call") : "never";
}

/** Starts nothing. Throws an `invalid` RunnerError for settings that cannot work. */
export function createAgent(settings: AgentSettings): DrivenAgent & { metering: Metering } {
  const cli = settings.command ? command : AGENTS.get(settings.name);
  if (cli) {
    const agent = driveAgent(cli, settings, (chosen) => (cli === command ? chosen : withOwnKeys(cli, chosen)));
    return { ...agent, metering: meteringOf(cli, settings) };
  }
  throw new RunnerError(
    "invalid",
    `There is no agent named "${settings.name}". Set \`agent\` to one of ${AGENT_NAMES.join(", ")}, or use \`agent-command\`.`,
  );
}

function withOwnKeys(cli: AgentCli, settings: AgentSettings): AgentSettings {
  const kept = [...cli.keys, ...(cli.providerKeys?.(settings) ?? []), ...(settings.passEnv ?? [])];
  const env = Object.entries(settings.env).filter(([name]) => kept.includes(name) || !AGENT_KEYS.includes(name));
  return { ...settings, env: Object.fromEntries(env) };
}
