import { withoutDeadlock } from "../jobs/dependencies.js";
import { askerOf } from "../jobs/kinds.js";
import type { TaskCommit } from "../model/event.js";
import { type JobRecord, type ListedTask, newRecord, REQUEST_KINDS, type State } from "../model/state.js";

// The work branch is the truth: its list says what is done, and its trailers say in which commit.

const REQUEST_ID = new RegExp(`^(?:${REQUEST_KINDS.join("|")})-(\\d{1,9})$`);

/** State follows a task by id and title, so a new task that reuses an id inherits nothing. */
export function withList(state: State, tasks: ListedTask[]): State {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const jobs = state.jobs.flatMap((record): JobRecord[] => {
    const task = byId.get(record.id);
    if (record.request) return [record];
    if (task?.title !== record.title) return [];
    if (task.done === (record.status === "landed")) return [record];
    // Someone ticked it or unticked it, or a push dropped its commit. What maintainers decided about it still holds.
    const { decisions, usage } = record;
    return [{ ...newRecord(task.id, task.title), status: task.done ? "landed" : "open", decisions, usage }];
  });
  const parked = new Set(jobs.filter(({ status }) => status === "parked").map(({ id }) => id));
  const questions = state.questions.map((asked) =>
    asked.closed || parked.has(asked.job) || !askerOf(state, asked).answerable
      ? asked
      : { ...asked, closed: { text: "The task list changed, so this no longer needs an answer." } },
  );
  return withoutDeadlock({ ...state, tasks, jobs, questions });
}

/** Follows commits that were rebased or carried over, and finds those that the state never heard of. */
export function withCommits(state: State, commits: readonly TaskCommit[]): State {
  const byId = new Map(commits.map((found) => [found.id, found]));
  const recorded = new Set(state.jobs.map(({ id }) => id));
  const unheard = state.tasks
    .filter(({ id, done }) => done && byId.has(id) && !recorded.has(id))
    .map(({ id, title }): JobRecord => ({ ...newRecord(id, title), status: "landed" }));
  const jobs = [...state.jobs, ...unheard].map((record): JobRecord => {
    const found = byId.get(record.id);
    // A local run can die between moving the two branches, and a request has no mark to show that it landed.
    const unrecorded = record.request && record.status === "open" && record.attempts > 0;
    if (!found || (record.status !== "landed" && !unrecorded)) return record;
    const { commit, checks, attempts, proof } = found;
    return record.commit
      ? { ...record, commit }
      : { ...record, status: "landed", saved: false, commit, checks, attempts, proof };
  });
  // A state that was started afresh must not give out the id of a commit that is still on the branch.
  const requests = commits.reduce(
    (max, { id }) => Math.max(max, Number(REQUEST_ID.exec(id)?.[1] ?? 0)),
    state.requests,
  );
  return { ...state, jobs, requests };
}

/** Forgets finished jobs whose commits are no longer ahead of the base. */
export function pruned(state: State, commits: readonly TaskCommit[]): State {
  const ahead = new Set(commits.map(({ id }) => id));
  const finished = (record: JobRecord): boolean =>
    record.status === "landed" || (record.status === "skipped" && !!record.request);
  return { ...state, jobs: state.jobs.filter((record) => !finished(record) || ahead.has(record.id)) };
}
