import type { McpServer } from "../../core/model/agent.js";
import { RunnerError } from "../../errors/runner-error.js";
import type { AgentSettings } from "./cli.js";
import { validateVersion } from "./locate.js";

type AgentOption = "reasoning-effort" | "persona" | "mcp-servers" | "agent-version" | "confirm";

export interface AgentRestrictions {
  /** The options that the agent does not support, each with advice for the user. */
  lacks: Partial<Record<AgentOption, string>>;
  /** Flags that would replace the prompt, bring back an old context, or take away the output that is read. */
  reserved: string[];
  /** The levels of `reasoning-effort`, for a CLI that would let a wrong one pass. */
  efforts?: string[];
}

export function refuse(message: string): never {
  throw new RunnerError("invalid", message);
}

/** For agents that run unattended: none of them can put a question to the runner. */
export function validateRestrictions(
  title: string,
  { lacks, reserved, efforts }: AgentRestrictions,
  settings: AgentSettings,
): void {
  const { reasoningEffort, resume } = settings;
  const given: Record<AgentOption, unknown> = {
    "reasoning-effort": reasoningEffort,
    persona: settings.persona,
    "mcp-servers": serversOf(settings).length > 0,
    "agent-version": settings.version,
    confirm: settings.confirm,
  };
  for (const [option, wayOut] of Object.entries({ confirm: "Remove it, or use the agent `copilot`.", ...lacks })) {
    if (given[option as AgentOption]) refuse(`\`${option}\` cannot be used with ${title}. ${wayOut}`);
  }
  validateVersion(settings.version);
  if (reasoningEffort && efforts && !efforts.includes(reasoningEffort)) {
    refuse(`\`reasoning-effort\` is "${reasoningEffort}". ${title} takes one of ${efforts.join(", ")}.`);
  }
  if (resume !== undefined && !/^\w[\w.:-]*$/.test(resume)) {
    refuse(`"${resume}" is not the id of a conversation. Give --resume an id, or nothing for the last one.`);
  }
  const flag = reserved.find((name) => settings.args.some((arg) => arg.split("=")[0] === name));
  if (flag) refuse(`Remove ${flag} from \`agent-args\`. The runner sets ${title}'s prompt, session and output itself.`);
}

/** `tools` is unset on a server whose tools are all allowed. */
export function serversOf({ mcpServers = {} }: AgentSettings): [string, McpServer][] {
  return Object.entries(mcpServers).map(([name, server]) => [
    name,
    server.tools?.includes("*") ? { ...server, tools: undefined } : server,
  ]);
}
