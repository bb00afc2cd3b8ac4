import { createHash } from "node:crypto";
import type { JobRecord, State } from "./state.js";

export const stateBranch = (name: string): string => `ralph-state/${name}`;

/** Where a job's unfinished work lies on the state branch. */
export function patchPath(job: Pick<JobRecord, "id" | "title" | "savedAs">): string {
  const { id, title } = job.savedAs ?? job;
  const hash = createHash("sha256").update(`${id}\n${title}`).digest("hex").slice(0, 8);
  return `patches/${id.replace(/[^\w-]+/g, "_").slice(0, 60)}-${hash}.patch`;
}

/** How much of GitHub a change to the state concerns. A state commit says so, which saves the App most of its requests. */
export type Shown = "nothing" | "progress" | "everything";

export function whatChanged(before: State | undefined, after: State): Shown {
  const differs = (part: (state: State) => unknown): boolean =>
    before === undefined || JSON.stringify(part(before)) !== JSON.stringify(part(after));
  const ended = after.run?.endedAt !== undefined && differs((state) => state.run?.endedAt);
  if (ended || differs((state) => [state.questions, state.notices, state.github.superseded])) return "everything";
  const settled = (state: State): unknown =>
    state.jobs.filter((job) => job.status !== "open").map((job) => [job.id, job.commit, job.cleared]);
  // Auto-merge has to be off before more work is pushed, and while a revert is checked.
  const coming = ({ requests, run, jobs }: State): unknown => [
    requests,
    run?.id,
    jobs.flatMap(({ chore }) => chore ?? []),
  ];
  if (after.resume.autoMerge && differs(coming)) return "progress";
  // A runner that is alone takes its next job in the push that lands the last.
  const working = (state: State): unknown => (state.runners.length > 1 ? state.leases : []);
  return differs((state) => [settled(state), working(state), state.tasks.length, state.paused, state.parts])
    ? "progress"
    : "nothing";
}

/** No workflow has anything to do on the state branch. The trailer is a stored format. */
export function stateCommitMessage(shown: Shown): string {
  return `Update the state [skip ci]\n\nRalph-Shows: ${shown}\n`;
}

export function shownBy(message: string): Shown {
  return (/^Ralph-Shows: (nothing|progress)$/m.exec(message)?.[1] as Shown | undefined) ?? "everything";
}
