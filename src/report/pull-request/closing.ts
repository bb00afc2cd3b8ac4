import { unfinished } from "../../core/jobs/stop-conditions.js";
import { jobsIn, liveParts } from "../../core/model/parts.js";
import type { JobRecord, Part, State } from "../../core/model/state.js";

/** The issues whose plans are finished, and end in this part; or without one, in the work branch's pull request. */
function finishedPlans(state: State, part: Part | undefined): number[] {
  const issueOf = new Map(state.tasks.map(({ id, plannedFrom }) => [id, plannedFrom]));
  const issues = [...new Set(issueOf.values())].filter((issue) => issue !== undefined);
  if (issues.length === 0) return [];
  // A job that is to meet one of a task's criteria belongs to the task's plan.
  for (const { id, request } of state.jobs) if (request?.meets) issueOf.set(id, issueOf.get(request.meets.task));
  const open = new Set(unfinished(state).map((id) => issueOf.get(id)));
  const places = [...liveParts(state), undefined];
  const later = places.slice(places.indexOf(part) + 1).flatMap((place) => jobsIn(state, place));
  const has = (jobs: JobRecord[], issue: number): boolean => jobs.some(({ id }) => issueOf.get(id) === issue);
  return issues.filter((issue) => !open.has(issue) && has(jobsIn(state, part), issue) && !has(later, issue));
}

/** The only closing keywords that the runner writes. `ids` are those of the pull request's rows. */
export function closingLine(state: State, ids: ReadonlySet<string>, part: Part | undefined): string {
  const tracked = state.tasks.flatMap(({ id, done, closes }) => (done && ids.has(id) ? (closes ?? []) : []));
  return [...tracked, ...finishedPlans(state, part)].map((issue) => `Closes #${issue}`).join(", ");
}
