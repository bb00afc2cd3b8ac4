import { fence, oneLine } from "../../text/untrusted.js";
import { type AgentRequest, type AgentResult, NO_USAGE, type Usage } from "../model/agent.js";
import { AddressTaken, type Serving } from "../model/check.js";
import type { Rejection } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";
import { type Spender, withinBudget } from "../run/reserve.js";

/** For the prompt. Nothing when there are no services. */
function servicesNote({ up, failed, outOfReach }: Serving): string | undefined {
  const lines = up.map(({ name, run, url }) => `- ${name}${url ? `, at ${url}` : ""}: \`${oneLine(run, 300)}\``);
  const parts = [
    lines.length > 0 &&
      `The runner has started these in this directory, and ends them when you finish:\n${lines.join("\n")}\n\n` +
        "Do not stop them, or start others on their ports. One that does not reload by itself serves the code as it was when you " +
        "began: start a copy on another port to try your change. The checks get fresh ones, on your commit. " +
        "Pictures that you save under `.agent/screenshots/` are shown to the reviewer.",
    lines.length > 0 &&
      outOfReach &&
      "Each of your shell commands has a network of its own, and cannot reach these. So to use one from the shell, start its " +
        "command in the background, on the same port, within the same shell command that needs it.",
    failed &&
      `The service "${failed.service}" did not start, so it and any later ones are not running. ` +
        `The checks pass only if it starts.\n\n${fence(failed.output)}`,
  ];
  return parts.filter(Boolean).join("\n\n") || undefined;
}

/** Runs the agent for `job` within the budget, with the services started on its own files. `request` is given what to say of them. */
export function runWithServices(
  run: Spender,
  workspace: Workspace,
  job: string,
  request: (services: string | undefined) => Omit<AgentRequest, "maxCredits">,
): Promise<AgentResult> {
  const note = workspace.meter(run.ports.agent.billsPlan);
  let used = 0;
  const onUsage = (usage: Usage): void => {
    used = usage.credits;
    note(usage);
  };
  return workspace
    .withServices(async (serving) => {
      const budget = withinBudget(run, workspace.worker, job, () => used);
      const result = await run.ports.agent.run({ ...request(servicesNote(serving)), ...budget, onUsage });
      onUsage(result.usage);
      return result;
    })
    .catch((error: unknown) => {
      if (!(error instanceof AddressTaken)) throw error;
      return { finalMessage: "", usage: NO_USAGE, failure: { kind: "environment", message: error.message } };
    });
}

/** The attempt is not the agent's to lose, and its work is saved. */
export function stopIfAddressTaken(error: unknown): Rejection {
  if (error instanceof AddressTaken) return { kind: "stop", outcome: "environment", reason: error.message };
  throw error;
}
