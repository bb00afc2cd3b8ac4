import { type AgentFailure, NO_USAGE } from "../core/model/agent.js";
import { RunnerError } from "../errors/runner-error.js";
import { typedFences, withoutFences } from "../text/markdown.js";
import { tail } from "../text/untrusted.js";
import { type AgentCli, crashOf, type Exit } from "./driver/cli.js";

const TITLE = "The agent command";
const AT_ONCE_MS = 20_000;
const OUTPUT_CHARS = 2000;
const LAST_LINES = 3;
/** The signals that a program dies of by its own fault, as one built for another processor does. */
const OWN_SIGNALS: readonly string[] = ["SIGABRT", "SIGBUS", "SIGILL", "SIGSEGV", "SIGTRAP"];

/** How the output ends, without what differs from one try to the next: an echo of the prompt, times, paths and ids. */
function lastWords(said: string, { prompt, jobId }: { prompt: string; jobId: string }): string {
  // A retry's prompt quotes the last failure in a fence, and that is no echo.
  const echo = new Set(
    withoutFences(prompt, typedFences(prompt))
      .split("\n")
      .map((line) => line.trim()),
  );
  const all = said.split("\n").map((line) => line.trim());
  const afterEcho = all.slice(all.lastIndexOf(prompt.trim().split("\n").at(-1)?.trim() ?? "") + 1);
  const lines = afterEcho.filter((line) => !echo.has(line));
  const words = lines.slice(-LAST_LINES).join("\n").replaceAll(jobId, "").split(/\s+/);
  return words.filter((word) => !/[\d/]/.test(word)).join(" ");
}

/** `agent-command`: any shell command that takes a prompt on stdin. */
export const command: AgentCli = {
  title: TITLE,
  reportsCost: () => false,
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

  start({ settings, request }) {
    const startedAt = performance.now();
    function failureOf(exit: Exit, text: string): AgentFailure {
      const said = exit.stderr || tail(text.trim(), OUTPUT_CHARS);
      const crash = crashOf(TITLE, { ...exit, stderr: said });
      const killed = exit.signal && !OWN_SIGNALS.includes(exit.signal);
      if (killed || performance.now() - startedAt > AT_ONCE_MS) return crash;
      const signature = `${exit.signal ?? exit.code} ${lastWords(said, request)}`;
      return { ...crash, signature, notRunnable: exit.code === 126 || exit.code === 127 };
    }
    return {
      args: ["-c", settings.command ?? "", "agent-command", ...settings.args],
      env: {
        RALPH_TASK_ID: request.jobId,
        RALPH_ATTEMPT: String(request.attempt),
        RALPH_ROLE: request.role,
        ...(settings.model && { RALPH_MODEL: settings.model }),
      },
      finish: async (exit, text) => ({
        finalMessage: text,
        usage: NO_USAGE,
        failure: exit.code === 0 ? undefined : failureOf(exit, text),
      }),
    };
  },
};
