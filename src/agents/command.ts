import { NO_USAGE } from "../core/model/agent.js";
import { RunnerError } from "../errors/runner-error.js";
import { type AgentCli, crashOf } from "./driver/cli.js";

const TITLE = "The agent command";

/** `agent-command`: any shell command that takes a prompt on stdin. */
export const command: AgentCli = {
  title: TITLE,
  keys: [],
  // Many commands print nothing until they are done.
  idleTimeoutMs: Infinity,

  // `confirm` is allowed: the command's own steps cannot be seen, so only the landing is asked about.
  validate({ model, reasoningEffort, persona, mcpServers = {}, resume }) {
    const given = {
      model,
      "reasoning-effort": reasoningEffort,
      persona,
      "mcp-servers": Object.keys(mcpServers).length,
      resume,
    };
    const option = Object.entries(given).find(([, value]) => value)?.[0];
    if (!option) return;
    throw new RunnerError(
      "invalid",
      `\`${option}\` cannot be used with \`agent-command\`. Remove it, and put the agent's own flag in the command.`,
    );
  },

  locate: async () => "/bin/sh",

  start: ({ settings, request }) => ({
    args: ["-c", settings.command ?? "", "agent-command", ...settings.args],
    env: { RALPH_TASK_ID: request.jobId, RALPH_ATTEMPT: String(request.attempt), RALPH_ROLE: request.role },
    finish: async (exit, text) => ({
      finalMessage: text,
      usage: NO_USAGE,
      failure: exit.code === 0 ? undefined : crashOf(TITLE, exit),
    }),
  }),
};
