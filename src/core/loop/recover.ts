import { findJob } from "../jobs/pick.js";
import { destinationOf, type SeriesContext, workToSave } from "../landing/destination.js";
import { NO_USAGE, type Usage } from "../model/agent.js";
import { ACCEPTANCE } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";
import { baseOfPatch } from "../series/state-branch.js";

/** What the agents reported and the state never heard of. Another worker's push may have taken some of it along. */
function uncharged(total: Usage, charged: Usage): Usage | undefined {
  const part = (key: keyof Usage): number => Math.max(0, total[key] - charged[key]);
  const usage = { inputTokens: part("inputTokens"), outputTokens: part("outputTokens"), credits: part("credits") };
  return Object.values(usage).some((amount) => amount > 1e-9) ? usage : undefined;
}

/** Saves the work and the spending that a process which died left in the workspace, unless the job has moved on since. */
export async function recover(run: SeriesContext, workspace: Workspace): Promise<void> {
  const { ledger } = run;
  const left = workspace.abandoned();
  if (!left) return;
  const { acceptance, spend } = ledger.state;
  const { spent, id } = left;
  /** What was noted here takes the place of the reservation that was charged when the run was found dead. */
  function settle(charged: Usage): boolean {
    const usage = spent && uncharged(spent.usage, charged);
    if (!usage && !spend.some(({ lost }) => lost?.job === id)) return false;
    ledger.stage({ type: "spent", job: id, usage: usage ?? NO_USAGE, at: spent?.at ?? 0, plan: spent?.plan });
    return true;
  }
  if (id === ACCEPTANCE && acceptance && settle(acceptance.usage)) await ledger.save();
  const job = findJob(ledger.state, ledger.tasks, id);
  if (job?.title === left.title && job.record.attempts === left.attempt) {
    const settled = settle(job.record.usage);
    const found = await workspace.salvage(job);
    // An amend's files hold the old commit's work too, which its saved work leaves out.
    const to = found && job.amends && (await destinationOf(run, job));
    const patch = to && baseOfPatch(found) === to.commit ? await workToSave(run, found, to) : found;
    if (patch) ledger.stageWork(job.id, patch);
    if (patch || settled) await ledger.save();
  }
  workspace.release();
}
