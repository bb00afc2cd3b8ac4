import type { Agent } from "../core/evidence.js";
import { Fault } from "../core/outcome.js";
import type { AgentCli, AgentSettings } from "./cli.js";
import { command } from "./command.js";
import { copilot } from "./copilot.js";
import { driveAgent } from "./driver.js";

export type { AgentSettings } from "./cli.js";
export { COPILOT_VERSION } from "./copilot.js";

const AGENTS = new Map<string, AgentCli>([["copilot", copilot]]);

export const AGENT_NAMES: string[] = [...AGENTS.keys()];

/** The variables that hold any agent's keys. */
export const AGENT_KEYS: string[] = [...AGENTS.values()].flatMap((cli) => cli.keys);

/** Starts nothing. Throws an `invalid` Fault for settings that cannot work. */
export function createAgent(settings: AgentSettings): Agent {
  const cli = settings.command ? command : AGENTS.get(settings.name);
  if (cli) return driveAgent(cli, settings);
  throw new Fault(
    "invalid",
    `There is no agent named "${settings.name}". Set \`agent\` to ${AGENT_NAMES.join(" or ")}, or use \`agent-command\`.`,
  );
}
