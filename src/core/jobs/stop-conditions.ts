import type { Ending } from "../model/outcome.js";
import { hasPendingEdits } from "../model/parts.js";
import { type JobRecord, openQuestions, PUBLISH_QUESTION, recordOf, type State } from "../model/state.js";
import { blockers, isDropped } from "./dependencies.js";
import { askerOf, isForPerson, traitsOf } from "./kinds.js";
import { openRequests, readyTasks } from "./pick.js";

const PARKED_IN_A_ROW_HALTS = 3;

const isRed = (state: State): boolean => state.jobs.some((job) => traitsOf(job).fixesBranch && job.status === "parked");

/** Whether the publish job could not push a run's work, and has asked about that. */
export const isUnpushed = (state: State): boolean => openQuestions(state).some(({ job }) => job === PUBLISH_QUESTION);

/** Why no job may start until a maintainer replies, if that is so. */
export function halted(state: State): string | undefined {
  if (state.purged) return "The work branch holds commits that were removed from the base, and has to be rebased.";
  if (state.listsDiffer) return "The task list was edited on both branches, and has to be merged by hand.";
  if (isRed(state)) {
    return "The checks fail on the branch itself, so no task can land.";
  }
  if (state.parkedInARow >= PARKED_IN_A_ROW_HALTS && openQuestions(state).length > 0) {
    return `${PARKED_IN_A_ROW_HALTS} tasks in a row were parked, so the loop waits for a reply.`;
  }
  return undefined;
}

export function hasRunnableWork(state: State): boolean {
  return openRequests(state).length > 0 || readyTasks(state, state.tasks).length > 0;
}

/** The tasks and maintainers' jobs that are neither done nor given up. */
export function unfinished(state: State): string[] {
  const skipped = new Set(state.jobs.filter((job) => job.status === "skipped").map((job) => job.id));
  const requests = state.jobs.filter((job) => job.request && !traitsOf(job).optional && job.status !== "landed");
  const tasks = state.tasks.filter((task) => !task.done && task.held !== "deferred");
  return [...tasks, ...requests].map((job) => job.id).filter((id) => !skipped.has(id));
}

function whyHeld(state: State): string {
  const waitsFor = blockers(state, state.tasks);
  const left = state.tasks.filter(({ id, done }) => !done && recordOf(state, id)?.status !== "skipped");
  const dropped = left.flatMap(waitsFor).find((id) => isDropped(state, recordOf(state, id)));
  return dropped === undefined
    ? "What is left is held back by the task list itself."
    : `What is left depends on ${dropped}, which was dropped. Drop those tasks too, or release them with /ralph skip ${dropped}.`;
}

/** How the run ends if the state allows no further job, whatever the budget. */
export function stopCondition(state: State, onQuestion: "continue" | "stop"): Ending | undefined {
  const runnable = hasRunnableWork(state);
  const editWaits =
    hasPendingEdits(state) && state.jobs.some((job) => job.request?.conflict && job.status === "parked");
  const needsPerson = isRed(state) || state.purged || state.listsDiffer || editWaits || isUnpushed(state);
  if (!runnable && unfinished(state).length === 0 && !needsPerson) return { outcome: "complete" };
  if (state.paused !== undefined) return { outcome: "paused", detail: state.paused };
  const questions = openQuestions(state);
  const halt = halted(state);
  if (
    runnable &&
    halt === undefined &&
    (onQuestion === "continue" || !questions.some((asked) => askerOf(state, asked).answerable && !isForPerson(asked)))
  )
    return undefined;
  const held = questions.length === 0 ? whyHeld(state) : undefined;
  return { outcome: questions.some((asked) => asked.kind === "decide") ? "decide" : "blocked", detail: halt ?? held };
}

/** Whether a job that a reply added or reopened could start, and has not yet. */
export function replyAwaitsWork(state: State): boolean {
  const ready = new Set([...openRequests(state), ...readyTasks(state, state.tasks)].map(({ id }) => id));
  const byReply = (job: JobRecord): boolean => job.forgiven > 0 || traitsOf(job).fromReply;
  return state.jobs.some((job) => ready.has(job.id) && job.attempts === job.forgiven && byReply(job));
}
