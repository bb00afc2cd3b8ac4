import { blockers, isDropped } from "../core/jobs/dependencies.js";
import { unlistedJobs } from "../core/jobs/records.js";
import { type JobRecord, type ListedTask, openQuestions, type State } from "../core/model/state.js";

export type RowState = "done" | "decide" | "blocked" | "skipped" | "dropped" | "deferred" | "waiting" | "open";

/** A task or a maintainer's job, as every table shows it. */
export interface Row {
  id: string;
  title: string;
  state: RowState;
  waitsFor: string[];
  record: JobRecord | undefined;
  /** Who is working on it, in words. */
  worker?: string | undefined;
}

export function workerOn({ leases, runners, queue }: State, id: string): string | undefined {
  const lease = leases.find(({ job }) => job === id);
  const number = runners.find((runner) => runner.id === lease?.runner)?.number;
  if (!lease || number === undefined) return undefined;
  const several = leases.some(({ runner, worker }) => runner === lease.runner && worker > 1);
  const who = `runner ${number}${several ? `, worker ${lease.worker}` : ""}`;
  return queue.some(({ job }) => job === id) ? `${who} is landing it` : `${who} is working on it`;
}

export function rowsOf(state: State): Row[] {
  const records = new Map(state.jobs.map((record) => [record.id, record]));
  const asked = new Map(openQuestions(state).map((question) => [question.job, question.kind]));
  const blockersOf = blockers(state, state.tasks);
  const requests = state.jobs
    .filter((record) => record.request)
    .map(({ id, title, status }): ListedTask => ({ id, title, done: status === "landed", dependsOn: [] }));
  return [...state.tasks, ...requests].map((task) => {
    const record = records.get(task.id);
    const waitsFor = task.done ? [] : blockersOf(task);
    const idle =
      record?.status === "skipped"
        ? isDropped(state, record)
          ? "dropped"
          : "skipped"
        : (asked.get(task.id) ?? task.held);
    const shown = task.done ? "done" : (idle ?? (waitsFor.length > 0 ? "waiting" : "open"));
    return { id: task.id, title: task.title, state: shown, waitsFor, record, worker: workerOn(state, task.id) };
  });
}

/** With the tasks that have left the list, whose commits have yet to be reviewed. */
export const allRowsOf = (state: State): Row[] => [
  ...rowsOf(state),
  ...unlistedJobs(state).map(
    (record): Row => ({ id: record.id, title: record.title, state: "done", waitsFor: [], record }),
  ),
];
