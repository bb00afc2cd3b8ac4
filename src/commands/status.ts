import { apply } from "../core/events/apply.js";
import { withoutRunner } from "../core/events/runner-events.js";
import { nextJob } from "../core/jobs/pick.js";
import { tipWithBase } from "../core/loop/preview.js";
import { jobsIn } from "../core/model/parts.js";
import { recordOf, type State } from "../core/model/state.js";
import { knownJobs, leadingId, unknownId } from "../core/replies/addressee.js";
import { type Commit, commitsOf } from "../core/series/commits.js";
import { isOverdue } from "../core/sharing/leases.js";
import { RunnerError } from "../errors/runner-error.js";
import { clock } from "../process/clock.js";
import { isAlive } from "../process/identity.js";
import { allRowsOf, type Row } from "../report/rows.js";
import type { Log, LoggedCommit } from "../report/terminal/log.js";
import { openLedger, type Session } from "../session/session.js";
import { withoutTrailers } from "../text/trailers.js";

// What `ralph status`, `ralph show` and `ralph log` read. Nothing here writes.

/** The loop as the next run would find it: with the base's new tasks, and without the merged parts. */
export async function readStatus(session: Session): Promise<{ state: State; next: string | undefined }> {
  const ledger = await openLedger(session);
  const { tip, delivered } = await tipWithBase(ledger, session.ports);
  const { tasks, events } = await ledger.describe(tip, false);
  const merged = delivered.flatMap((part) => jobsIn(ledger.state, part));
  const unmerged = {
    ...ledger.state,
    parts: ledger.state.parts.filter((part) => !delivered.includes(part)),
    jobs: ledger.state.jobs.filter((job) => !merged.includes(job)),
  };
  // Only the list counts: commits that would be carried over do not exist yet.
  const state = events.filter(({ type }) => type === "listed").reduce(apply, unmerged);
  return { state, next: nextJob(state, tasks, { chainsFirst: session.options.parallel > 1 })?.id };
}

/** One job, with its commit's diff, or its saved work if it has no commit. */
export async function describeJob(
  session: Session,
  typed: string,
): Promise<{
  state: State;
  row: Row;
  message: string | undefined;
  diff: Buffer | undefined;
  earlier: string | undefined;
}> {
  const { own, ports, stored } = session;
  const { state: now } = await readStatus(session);
  // A job that has just been merged is in the stored state until the next run.
  const merged = (stored?.jobs ?? []).filter(
    ({ id, status, request }) =>
      status === "landed" && !recordOf(now, id) && (request || now.tasks.some((task) => task.id === id && task.done)),
  );
  const state = { ...now, jobs: [...now.jobs, ...merged] };
  const found = leadingId(knownJobs(state), typed);
  if (found?.rest) throw new RunnerError("invalid", "Name one job.");
  const row = allRowsOf(state).find(({ id }) => id === found?.item.id);
  if (!row) throw new RunnerError("invalid", unknownId(state, typed));
  const { record } = row;
  const patch = record?.saved ? await ports.store.savedWork(record) : undefined;
  const saved = patch?.subarray(Math.max(0, patch.indexOf("diff --git ")));
  if (!record?.commit) return { state, row, message: undefined, diff: saved, earlier: undefined };
  const [message, change] = await Promise.all([
    own.git.maybe(["log", "-1", "--format=%B", "--end-of-options", record.commit]),
    own.git.try(["diff-tree", "-p", "-M", "--binary", "--end-of-options", `${record.commit}^`, record.commit]),
  ]);
  return {
    state,
    row,
    message,
    diff: change.stdout.length > 0 ? change.stdout : undefined,
    earlier: saved?.toString(),
  };
}

/** The state without dead runners: those on this machine whose process is gone, and overdue ones elsewhere. */
export function withoutDeadRunners(state: State): State {
  const dead = state.runners.filter((runner) => !(isAlive(runner.process) ?? !isOverdue(runner, clock.now())));
  return dead.reduce((now, { id }) => withoutRunner(now, id), state);
}

function logged({ sha, message, author, trailers }: Commit): LoggedCommit[] {
  const { Task, Revert, Checks = "", Attempts, Model } = trailers;
  const [subject = "", summary = ""] = withoutTrailers(message).split(/\n\s*\n/, 2);
  const id = Revert ?? Task;
  if (!id) return [];
  return [
    {
      kind: Revert ? "reverted" : "landed",
      id,
      commit: sha,
      subject,
      model: Model,
      at: Number.parseInt(author.date, 10) * 1000,
      // Earlier releases added these below an agent's summary.
      summary: /^(The task: |For the reviewer: |Decision by )/.test(summary) ? "" : summary,
      checks: Checks === "unverified" ? [] : Checks.split(", ").filter(Boolean),
      attempts: Math.max(0, Math.trunc(Number(Attempts)) || 0),
    },
  ];
}

/** The jobs' commits: those that were merged, and then those that are not. It writes nothing. */
export async function readLog(session: Session): Promise<Log> {
  const { repo, branches } = session;
  const { state, tip } = await openLedger(session);
  const merged = state.merged.map((entry): LoggedCommit => ({ ...entry, kind: "landed", merged: true }));
  return {
    state: withoutDeadRunners(state),
    commits: [...merged, ...(await commitsOf(repo, [tip], { not: [branches.base] })).flatMap(logged)],
  };
}
