import type { Ledger } from "../events/ledger.js";
import { findJob } from "../jobs/pick.js";
import type { Workspace } from "../model/workspace.js";

/** Saves the work that a process which died left in the workspace, unless the job has moved on since. */
export async function recover(ledger: Ledger, workspace: Workspace): Promise<void> {
  const left = workspace.abandoned();
  if (!left) return;
  const job = findJob(ledger.state, ledger.tasks, left.id);
  if (job?.title === left.title && job.record.attempts === left.attempt) {
    const patch = await workspace.salvage(job);
    if (patch) {
      ledger.stageWork(job.id, patch);
      await ledger.save();
    }
  }
  workspace.release();
}
