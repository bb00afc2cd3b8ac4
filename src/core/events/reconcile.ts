import { oneLine } from "../../text/untrusted.js";
import { unlistedJobs } from "../jobs/records.js";
import type { TaskCommit } from "../model/event.js";
import { type JobRecord, newRecord, REQUEST_KINDS, recordOf, type State } from "../model/state.js";

// The work branch is the truth: its list says what is done, and its trailers say in which commit.

const REQUEST_ID = new RegExp(`^(?:${REQUEST_KINDS.join("|")})-(\\d{1,9})$`);

/** Whether the subject was made from this title. */
export const isSubjectFor = (subject: string, title: string): boolean =>
  subject.toLowerCase().includes(title.toLowerCase().replace(/\.$/, "").slice(0, 50));

/** Finds a job's commit. After the list was renumbered or replaced, several commits may name the same id. */
function commitFinder(commits: readonly TaskCommit[]): (record: JobRecord) => TaskCommit | undefined {
  const byId = new Map<string, TaskCommit[]>();
  for (const found of commits) byId.set(found.id, [found, ...(byId.get(found.id) ?? [])]);
  return (record) => {
    const { id, title } = record.landedAs ?? record;
    const named = byId.get(id) ?? [];
    return (
      named.find(({ commit }) => commit === record.commit) ??
      named.find(({ subject }) => subject === record.subject) ??
      named.find(({ subject }) => isSubjectFor(subject, title)) ??
      named[0]
    );
  };
}

/** The tasks that have left the list, and whose commits have left the branch. A later task's commit may name the same id. */
const goneUnlisted = (state: State, commits: readonly TaskCommit[]): JobRecord[] =>
  unlistedJobs(state).filter(
    (record) =>
      !commits.some(
        ({ id, commit, subject }) =>
          commit === record.commit || (id === (record.landedAs ?? record).id && subject === record.subject),
      ),
  );

const MERGED_KEPT = 200;

/** The log of merged jobs, with a line for each of these. One that is `gone` gets the id that its commit names. */
function logWith(state: State, records: readonly JobRecord[], gone: readonly JobRecord[]): State["merged"] {
  const merged = records.flatMap((record) => {
    const { id } = (gone.includes(record) && record.landedAs) || record;
    const { title, history, checks, attempts, model, landedAt, request } = record;
    // A later revert needs the commit that holds the work, and not the one that only ticks the task.
    const { commit, subject = title } = recordOf(state, record.sameAs ?? "") ?? record;
    const summary = oneLine(history?.findLast(({ verdict }) => verdict === "passed")?.text ?? "", 300);
    const at = landedAt ?? state.run?.startedAt ?? state.createdAt;
    const amended = request ? undefined : record.replaced && true;
    return commit && request?.kind !== "conflict"
      ? { id, title, commit, subject, summary, at, checks, attempts, model, amended }
      : [];
  });
  return [...state.merged, ...merged.sort((a, b) => a.at - b.at)].slice(-MERGED_KEPT);
}

/** Follows commits that were rebased or carried over, and finds those that the state never heard of. */
export function withCommits(before: State, all: readonly TaskCommit[]): State {
  const gone = goneUnlisted(before, all).filter(({ chore }) => !chore);
  // A part's merge commit takes its commits out of those ahead, before any replay prunes their records.
  const inParts = gone.filter(({ commit = "" }) => before.parts.some(({ commits }) => commits.includes(commit)));
  const merged = logWith(before, inParts, gone);
  const state = { ...before, merged, jobs: before.jobs.filter((record) => !gone.includes(record)) };
  const commitOf = commitFinder(all);
  const ofRenamed = new Set(state.jobs.filter(({ landedAs }) => landedAs).map(commitOf));
  const commits = all.filter((found) => !ofRenamed.has(found));
  const [ids, otherCommitOf] = [new Set(commits.map(({ id }) => id)), commitFinder(commits)];
  const recorded = new Set(state.jobs.map(({ id }) => id));
  const unheard = state.tasks
    .filter(({ id, done }) => done && ids.has(id) && !recorded.has(id))
    .map(({ id, title }): JobRecord => ({ ...newRecord(id, title), status: "landed" }));
  const jobs = [...state.jobs, ...unheard].map((record): JobRecord => {
    const found = (record.landedAs ? commitOf : otherCommitOf)(record);
    // A local run can die between moving the two branches, and a request has no mark to show that it landed.
    const unrecorded = record.request && record.status === "open" && record.attempts > 0 && !record.replaced;
    if (!found || (record.status !== "landed" && !unrecorded)) return record;
    const { commit, checks, attempts, proof, subject, model } = found;
    return record.commit
      ? { ...record, commit }
      : { ...record, status: "landed", saved: false, commit, checks, attempts, proof, subject, model };
  });
  // A state that was started over must not give out the id of a commit that is still on the branch.
  const requests = commits.reduce(
    (max, { id }) => Math.max(max, Number(REQUEST_ID.exec(id)?.[1] ?? 0)),
    state.requests,
  );
  return { ...state, jobs, requests };
}

/** Forgets finished jobs whose commits are no longer ahead of the base. The log keeps a line for each. */
export function pruned(state: State, commits: readonly TaskCommit[]): State {
  const ahead = new Set(commits.map(({ id }) => id));
  const gone = goneUnlisted(state, commits);
  const isAhead = (record: JobRecord | undefined): boolean =>
    record !== undefined && !gone.includes(record) && ahead.has((record.landedAs ?? record).id);
  const isOver = (record: JobRecord): boolean =>
    (record.status === "landed" || (record.status === "skipped" && !!record.request)) &&
    !record.request?.conflict &&
    !record.pending &&
    !isAhead(record) &&
    !(record.amended && isAhead(recordOf(state, record.request?.amends ?? "")));
  // A commit that was merged before it could be taken out is reverted instead.
  const jobs = state.jobs.flatMap((record) => {
    if (!isOver(record) || (record.status === "skipped" && record.replaced)) return record;
    return record.chore ? { ...record, commit: undefined } : [];
  });
  return { ...state, jobs, merged: logWith(state, state.jobs.filter(isOver), gone) };
}
