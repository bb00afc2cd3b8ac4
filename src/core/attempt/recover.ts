import type { Ledger } from "../events/ledger.js";
import { findJob } from "../jobs/pick.js";
import type { Usage } from "../model/agent.js";
import { ACCEPTANCE } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";

/** What the agents reported and the state never heard of. Another worker's push may have taken some of it along. */
function uncharged(total: Usage, charged: Usage): Usage | undefined {
  const part = (key: keyof Usage): number => Math.max(0, total[key] - charged[key]);
  const usage = { inputTokens: part("inputTokens"), outputTokens: part("outputTokens"), credits: part("credits") };
  return Object.values(usage).some((amount) => amount > 1e-9) ? usage : undefined;
}

/** Saves the work and the spending that a process which died left in the workspace, unless the job has moved on since. */
export async function recover(ledger: Ledger, workspace: Workspace): Promise<void> {
  const left = workspace.abandoned();
  if (!left) return;
  const { acceptance } = ledger.state;
  if (left.id === ACCEPTANCE && left.spent && acceptance) {
    const usage = uncharged(left.spent.usage, acceptance.usage);
    if (usage) await ledger.save({ type: "spent", job: ACCEPTANCE, usage, at: left.spent.at });
  }
  const job = findJob(ledger.state, ledger.tasks, left.id);
  if (job?.title === left.title && job.record.attempts === left.attempt) {
    const usage = left.spent && uncharged(left.spent.usage, job.record.usage);
    if (left.spent && usage) ledger.stage({ type: "spent", job: job.id, usage, at: left.spent.at });
    const patch = await workspace.salvage(job);
    if (patch) ledger.stageWork(job.id, patch);
    if (patch || usage) await ledger.save();
  }
  workspace.release();
}
