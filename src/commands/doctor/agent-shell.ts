import { shellTrial, trialVariables } from "../../agents/copilot/shell-trial.js";
import { AGENT_KEYS } from "../../agents/index.js";
import { runCheck } from "../../checks/run-checks.js";
import type { Check, CheckResult } from "../../core/model/check.js";
import { RunnerError } from "../../errors/runner-error.js";
import { agentFor } from "../../session/agent.js";
import { isCopilot, sandboxFor } from "../../session/sandbox.js";
import { serveToAgent } from "../../session/sandbox-network.js";
import { environmentFor } from "../../session/secrets.js";
import { type Session, scratchRequest } from "../../session/session.js";

async function inCopilotsShell(session: Session, cwd: string, checks: readonly Check[]): Promise<CheckResult[]> {
  const { options, host } = session;
  const trial = shellTrial(checks, options["check-timeout"]);
  const served = await serveToAgent(session, 1, trial.server);
  try {
    const timeoutMs = options["check-timeout"] * checks.length + 60_000;
    const noModel = { model: undefined, models: undefined, "reasoning-effort": undefined, persona: undefined };
    const agent = agentFor({
      ...session,
      options: { ...options, ...noModel, "agent-args": [], "mcp-servers": undefined, "idle-timeout": timeoutMs },
      host: { ...host, env: { ...host.env, ...trialVariables(served.url) } },
    });
    await agent.prepare();
    const request = { ...scratchRequest(session, "shell", 1), cwd, prompt: "Run the checks.", timeoutMs };
    const { failure } = await agent.run({ ...request, onActivity: () => {} });
    const results = host.secrets.redactData(trial.results());
    if (results.length === checks.length) return results;
    throw new RunnerError("environment", failure?.message ?? "Copilot ended before it had run every check.");
  } finally {
    served.close();
  }
}

/** Runs the checks where the agent's own commands would run. No model is asked. */
export async function runInAgentShell(session: Session, cwd: string, checks: readonly Check[]): Promise<CheckResult[]> {
  const { options, host } = session;
  host.report({ type: "activity", worker: 1, text: "Trying the checks in the agent's shell" });
  if (isCopilot(session)) return inCopilotsShell(session, cwd, checks);
  const settings = {
    cwd,
    env: { ...environmentFor(session, AGENT_KEYS), RALPH_WORKER: "1" },
    sandbox: sandboxFor(session, "agent"),
    timeoutMs: options["check-timeout"],
    signal: host.signal,
    secrets: host.secrets,
    onActivity: () => {},
  };
  const results: CheckResult[] = [];
  for (const check of checks) results.push(await runCheck(check, settings));
  return results;
}
