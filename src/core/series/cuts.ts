import { isLockFile } from "../jobs/lock-files.js";
import type { Lists } from "../lists/marks.js";
import type { Shipped } from "../model/event.js";
import { isGivenUp, liveParts } from "../model/parts.js";
import type { Part, ResumeInfo } from "../model/state.js";
import { holdsMarks } from "../model/task.js";
import type { Placed } from "./rebuild.js";

// Where a series is cut into parts.

/** The parts, and the commits after the last of them. */
export interface Cuts {
  parts: Part[];
  rest: string[];
}

export type Layout = Pick<ResumeInfo, "pulls" | "pullSize">;

/** The lines that count towards `pull-size`: those added and removed, without lock files and the task list. */
export const sizeOf = ({ source }: Pick<Lists, "source">, lines: ReadonlyMap<string, number> = new Map()): number =>
  [...lines].reduce((sum, [path, count]) => (isLockFile(path) || holdsMarks(source, path) ? sum : sum + count), 0);

const holding = (part: Part, commits: string[]): Part => ({ ...part, commits, head: commits.at(-1) ?? part.head });

export const newPart = (number: number, commits: string[], sealed: boolean): Part =>
  holding({ number, head: "", commits, status: "open", sealed, retired: 0 }, commits);

/**
 * The cuts that the series already has. A part with no commit left is finished, and stays in the state while `keptHeads` has
 * its branch. One that got commits after its merge is open again, with a new pull request.
 */
export function existingCuts(ranges: readonly Placed[], layout: Layout, keptHeads: ReadonlyMap<number, string>): Cuts {
  const cuts: Cuts = { parts: [], rest: [] };
  for (const { part, commits } of ranges) {
    cuts.rest.push(...commits.map(({ sha }) => sha));
    if (!part) continue;
    const head = keptHeads.get(part.number);
    // The work branch gets no pull request for people's commits alone, such as their squash of it into a closed part.
    const isRefilled = head !== undefined && head !== part.head && !commits.some(({ job }) => job);
    const givenUp = isGivenUp(layout, part);
    if (commits.length > 0 && (!givenUp || isRefilled)) {
      const ended = givenUp || part.status === "merged" || part.status === "finished";
      // The runner itself closes a finished part's pull request, which must not pass for a person's no.
      const { pull = 0, retired } = part;
      const old = pull > retired ? { retired: pull } : { pull: undefined };
      const reopened = { status: "open", sealed: true, merged: undefined, ...old } as const;
      cuts.parts.push(holding({ ...part, ...(ended && reopened) }, cuts.rest.splice(0)));
    } else if (head) cuts.parts.push({ ...part, status: "finished", head, commits: [], merged: undefined });
  }
  return cuts;
}

/** Gives every commit a part. A new one starts before the commit that would take the last past the size. */
export async function cutBySize(
  lists: Lists,
  cuts: Cuts,
  { pullSize }: Layout,
  nextNumber: () => number,
): Promise<Cuts> {
  if (cuts.rest.length === 0) return cuts;
  const parts = [...cuts.parts];
  const last = liveParts(cuts).at(-1);
  let top = last?.status === "open" && !last.sealed ? last : undefined;
  const counts = await lists.repo.countLines([...(top?.commits ?? []), ...cuts.rest]);
  const linesOf = (commits: readonly string[]): number =>
    commits.reduce((sum, commit) => sum + sizeOf(lists, counts.get(commit)), 0);
  for (const commit of cuts.rest) {
    const [has, more] = [linesOf(top?.commits ?? []), linesOf([commit])];
    const fits = top !== undefined && (has === 0 || more === 0 || has + more <= pullSize);
    const next = top && fits ? holding(top, [...top.commits, commit]) : newPart(nextNumber(), [commit], false);
    if (top) parts[parts.indexOf(top)] = fits ? next : { ...top, sealed: true };
    if (!fits) parts.push(next);
    top = next;
  }
  return { parts, rest: [] };
}

/** Ends a part at the commit. Where one already holds it, that one keeps its pull request and the later commits. */
export function cutAt(
  cuts: Cuts,
  job: string,
  commit: string | undefined,
  nextNumber: () => number,
): Cuts & { shipped: Shipped } {
  const holder = liveParts(cuts).find(({ commits }) => commits.includes(commit ?? ""));
  const commits = holder?.commits ?? cuts.rest;
  const end = commits.indexOf(commit ?? "") + 1;
  if (end === 0) return { ...cuts, shipped: { job, part: undefined } };
  const whole = holder && end === commits.length;
  const part = whole ? { ...holder, sealed: true } : newPart(nextNumber(), commits.slice(0, end), true);
  const shipped = { job, part: part.number };
  if (!holder) return { parts: [...cuts.parts, part], rest: commits.slice(end), shipped };
  const pieces = whole ? [part] : [part, holding(holder, commits.slice(end))];
  return { parts: cuts.parts.flatMap((other) => (other === holder ? pieces : [other])), rest: cuts.rest, shipped };
}
