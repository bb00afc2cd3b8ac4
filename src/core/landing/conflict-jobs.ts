import { changeTrailer } from "../../text/trailers.js";
import { fence, head, oneLine } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import { conflictJobs } from "../events/conflict-events.js";
import { isLockFile } from "../jobs/lock-files.js";
import { checkTrailers, choreMessage } from "../message/commit-message.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import { type Rejection, retryVerdict } from "../model/outcome.js";
import type { Resolution } from "../model/series.js";
import type { Conflict } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";
import type { BaseContext } from "../run/context.js";
import { sidesOf } from "../series/conflicts.js";

/** `failure` is given when the commit was replayed without a conflict, and then failed its checks. */
export async function conflictEvent(
  { ledger, ports, settings }: BaseContext,
  conflict: Conflict,
  failure?: string,
): Promise<Event> {
  const sides = await sidesOf(ports.repo, conflict);
  const byHand = conflict.paths.filter((path) => !isLockFile(path));
  const locks = conflict.paths.filter(isLockFile);
  const takenOut = ledger.state.jobs.flatMap(({ id, title, chore, commit }) =>
    chore && commit ? `${id}: ${title}` : [],
  );
  const listed = (paths: readonly string[]): string => fence(head(paths.join("\n"), 4000));
  const body = [
    failure === undefined
      ? "Two lines of work were put together in these files, and they conflict. Keep what both sides meant, and change only what that takes."
      : `A commit was moved on top of other changes, and now fails its checks. Make them pass, keeping what both sides meant.\n\n${fence(failure)}`,
    takenOut.length > 0 &&
      `A maintainer is taking this out of the branch, so the commit has to do without it. Do not bring it back.\n\n${listed(takenOut)}`,
    byHand.length > 0 &&
      `Resolve these, and remove the markers. One without markers was deleted or renamed on one side, or is binary: \`HEAD^1\` is the base's side and \`HEAD^2\` the work's.\n\n${listed(byHand)}`,
    locks.length > 0 &&
      `The runner makes these again from their manifests. Leave them alone, unless the last attempt says otherwise.\n\n${listed(locks)}`,
    `The work's side:\n\n${fence(head(sides.work, 6000))}`,
    `The base's side, which is all that the work is put on, newest first:\n\n${fence(head(sides.base, 6000))}`,
  ];
  const subject = oneLine(sides.work.split("\n", 1)[0]?.replace(/^\w+ /, "") ?? "", 50);
  const title =
    conflict.key === "merge"
      ? `Resolve the conflict with ${settings.resume.base}`
      : `Resolve the conflict of "${subject}"`;
  return { type: "conflicted", conflict, title, body: body.filter(Boolean).join("\n\n") };
}

/** What agents have made of the conflicts so far. */
export async function resolutionsOf({ ledger, ports, settings }: BaseContext): Promise<Resolution[]> {
  const resolutions: Resolution[] = [];
  for (const { id, request, status, checks, attempts } of conflictJobs(ledger.state)) {
    if (status !== "landed" || !request?.conflict) continue;
    const { key, paths, work } = request.conflict;
    const trailers = [
      `Ralph-Task: ${id}`,
      ...checkTrailers({ checks }),
      `Ralph-Attempts: ${attempts}`,
      changeTrailer(id, request.conflict.onto, request.conflict.work),
    ];
    const message = choreMessage(
      await ports.project.habit(),
      `merge ${settings.resume.base}`,
      head(request.body, 2000),
      trailers,
    );
    resolutions.push({ job: id, key, paths, work, patch: await ledger.savedWork(id), message });
  }
  return resolutions;
}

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
