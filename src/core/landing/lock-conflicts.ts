import { fence, head } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import type { Job } from "../model/job.js";
import { type Rejection, retryVerdict } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";

/**
 * Has the package managers make a conflict's lock files again. If that undoes what one side changed, the conflict goes to
 * an agent. What is still missing after the agent has been told is its choice, and a flag for the reviewer.
 */
export async function remakeLockFiles(
  workspace: Workspace,
  { record }: Job,
): Promise<{ rejection?: Rejection; flags: string[] }> {
  const conflict = record.request?.conflict;
  if (!conflict) return { flags: [] };
  const { failed, lost } = await workspace.makeLockFiles(conflict, { fromAgents: record.failure !== undefined });
  if (failed) return { rejection: retryVerdict(describeFailures([failed])), flags: [] };
  if (lost.length === 0) return { flags: [] };
  if (record.failureCode === "lock") return { flags: [`keeps only one side's change: ${head(lost.join(", "), 200)}`] };
  const reason =
    "Making the lock file again undid what one side changed in it. Use the package manager to make it hold both sides' " +
    "changes: `HEAD^1` is the base's side and `HEAD^2` the work's. The runner then goes on from your version.";
  return {
    rejection: { kind: "retry", code: "lock", reason: `${reason}\n\n${fence(head(lost.join("\n"), 3000))}` },
    flags: [],
  };
}
