import type { Following } from "../../core/model/base.js";
import type { Shipped } from "../../core/model/event.js";
import { liveParts } from "../../core/model/parts.js";
import type { Part } from "../../core/model/state.js";
import type { Lists } from "./list-merge.js";
import { sizesOf } from "./sizes.js";

/** The parts, and the commits after the last of them. */
export interface Cut {
  parts: Part[];
  rest: string[];
}

const holding = (part: Part, commits: string[]): Part => ({ ...part, commits, head: commits.at(-1) ?? part.head });

const newPart = (number: number, commits: string[], sealed: boolean): Part =>
  holding({ number, head: "", commits, status: "open", sealed, retired: 0 }, commits);

/** Gives every commit a part. A new one starts before the commit that would take the last past the size. */
export async function cutBySize(
  lists: Lists,
  cut: Cut,
  { pullSize }: Following["layout"],
  nextNumber: () => number,
): Promise<Cut> {
  if (cut.rest.length === 0) return cut;
  const parts = [...cut.parts];
  const last = liveParts(cut).at(-1);
  let top = last?.status === "open" && !last.sealed ? last : undefined;
  const sizes = await sizesOf(lists, [...(top?.commits ?? []), ...cut.rest]);
  const linesOf = (commits: readonly string[]): number =>
    commits.reduce((sum, commit) => sum + (sizes.get(commit)?.lines ?? 0), 0);
  for (const commit of cut.rest) {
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
  cut: Cut,
  job: string,
  commit: string | undefined,
  nextNumber: () => number,
): Cut & { shipped: Shipped } {
  const holder = liveParts(cut).find(({ commits }) => commits.includes(commit ?? ""));
  const commits = holder?.commits ?? cut.rest;
  const end = commits.indexOf(commit ?? "") + 1;
  if (end === 0) return { ...cut, shipped: { job, part: undefined } };
  const whole = holder && end === commits.length;
  const part = whole ? { ...holder, sealed: true } : newPart(nextNumber(), commits.slice(0, end), true);
  const shipped = { job, part: part.number };
  if (!holder) return { parts: [...cut.parts, part], rest: commits.slice(end), shipped };
  const pieces = whole ? [part] : [part, holding(holder, commits.slice(end))];
  return { parts: cut.parts.flatMap((other) => (other === holder ? pieces : [other])), rest: cut.rest, shipped };
}
