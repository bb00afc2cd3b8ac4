import type { BaseMerge, CarriedCommit, Following, PartMove } from "../../core/model/base.js";
import type { Shipped } from "../../core/model/event.js";
import { isWithdrawn } from "../../core/model/parts.js";
import type { Part } from "../../core/model/state.js";
import type { Git } from "../git.js";
import { type Commit, claimsChecks, commitsOf, isMerge } from "./commits.js";
import { type Cut, cutAt, cutBySize } from "./cut-parts.js";
import type { Lists } from "./list-merge.js";
import { replay } from "./replay.js";
import { type Found, type Stretch, stretchesOf } from "./stretches.js";

export interface StackSettings extends Lists {
  /** Set where no pull request can depend on a part's branch, so that it goes as soon as the part is finished. */
  deletesBranches: boolean;
}

/** A stretch stays as it is if it sits on `onto` and holds nothing else. So people's branches are rewritten only when need be. */
async function asItIs(
  git: Git,
  { part, source, commits }: Stretch,
  onto: string,
  linear: boolean,
): Promise<Commit[] | undefined> {
  if (!source || commits.length === 0 || !(await git.isAncestor(onto, source))) return undefined;
  const all = await commitsOf(git, [source], [onto]);
  const plain = all.filter((commit) => !isMerge(commit));
  const same = plain.length === commits.length && plain.every(({ sha }, index) => sha === commits[index]?.sha);
  return same && (part || !linear || plain.length === all.length) ? all : undefined;
}

/** With the state gone, the branches that lie on the work branch are parts again. */
async function adopted(git: Git, { tip, base, heads }: Found): Promise<Part[]> {
  const order = heads.size === 0 ? [] : (await commitsOf(git, [tip], [base])).map(({ sha }) => sha);
  return [...heads]
    .filter(([, head]) => order.includes(head))
    .sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
    .map(([number, head]) => ({ number, head, commits: [], status: "open", sealed: true, retired: 0 }));
}

function finished(part: Part, { heads }: Found, { deletesBranches }: StackSettings): Part[] {
  const head = heads.get(part.number);
  return head === undefined || deletesBranches
    ? []
    : [{ ...part, status: "finished", head, commits: [], merged: undefined }];
}

/** Commits that came after its merge make a part open again, with a new pull request. */
function carriedOn(part: Part, head: string, commits: string[]): Part {
  const ended = part.status === "merged" || part.status === "finished";
  return { ...part, head, commits, ...(ended && { status: "open", sealed: true, pull: undefined, merged: undefined }) };
}

function movesTo(before: readonly Part[], after: readonly Part[], { heads }: Found): PartMove[] {
  const numbers = new Set([...before, ...after].map(({ number }) => number));
  return [...numbers]
    .map((number) => ({ number, from: heads.get(number), to: after.find((part) => part.number === number)?.head }))
    .filter(({ from, to }) => from !== to);
}

/** Lines the parts up again, each on the one before, with the rest of the work on top. Then it makes the new ones. */
export async function restack(settings: StackSettings, given: Following, found: Found): Promise<BaseMerge> {
  const { git } = settings;
  const { layout, withBase, resolutions } = given;
  const state = given.state.partsMade > 0 ? given.state : { ...given.state, parts: await adopted(git, found) };
  const stretches = await stretchesOf(settings, { ...given, state }, found);
  const lowest = stretches.find(({ commits }) => commits.length > 0)?.source ?? found.tip;
  let onto = withBase ? found.base : await git.maybe(["merge-base", found.base, lowest]);
  if (onto === undefined) return { kind: "conflict", paths: ["all of them, since the branches share no history"] };

  let cut: Cut = { parts: [], rest: [] };
  const [carried, used]: [CarriedCommit[], { job: string; commit: string }[]] = [[], []];
  const jobCommits = new Map<string | undefined, string>();
  const known = new Set(state.jobs.map(({ commit }) => commit));
  for (const stretch of stretches) {
    const { part, source } = stretch;
    // Without the base, the rest keeps its merges: it could not be replayed on a part that lacks what they brought.
    const kept: Commit[] | undefined = await asItIs(git, stretch, onto, withBase);
    let made: CarriedCommit[] = (kept ?? []).map((one) => ({
      commit: one.sha,
      tree: one.tree,
      job: one.job,
      claimsChecks: claimsChecks(one),
    }));
    if (kept) {
      // Someone else's rebase of our commits has not been checked.
      const fresh =
        source === found.tip || source === part?.head ? [] : await commitsOf(git, [source ?? ""], [found.tip, onto]);
      carried.push(...made.filter(({ commit }) => !known.has(commit) && fresh.some(({ sha }) => sha === commit)));
    } else {
      const replayed = await replay(settings, stretch.commits, onto, resolutions);
      if (replayed.kind === "conflict") return replayed;
      made = replayed.carried;
      carried.push(...made);
      used.push(...replayed.used);
    }
    const commits = made.map(({ commit }) => commit);
    for (const { job, commit } of made) jobCommits.set(job, commit);
    onto = (commits.at(-1) ?? onto) as string;
    if (part && commits.length > 0 && !isWithdrawn(layout, part)) {
      cut = { parts: [...cut.parts, carriedOn(part, onto, [...cut.rest, ...commits])], rest: [] };
    } else
      cut = {
        parts: [...cut.parts, ...(part ? finished(part, found, settings) : [])],
        rest: [...cut.rest, ...commits],
      };
  }

  let number = Math.max(state.partsMade, ...found.heads.keys());
  const nextNumber = (): number => ++number;
  if (layout.pulls === "stack") cut = await cutBySize(settings, cut, layout, nextNumber);
  const shipped: Shipped[] = [];
  const all = new Set([...cut.parts.flatMap(({ commits }) => commits), ...cut.rest]);
  for (const { job } of state.shipping) {
    const record = state.jobs.find(({ id }) => id === job);
    const commit = all.has(record?.commit ?? "") ? record?.commit : jobCommits.get(record?.landedAs?.id ?? job);
    const next = cutAt(cut, job, commit, nextNumber);
    shipped.push(next.shipped);
    cut = next;
  }
  const stack = {
    parts: cut.parts,
    moves: movesTo(state.parts, cut.parts, found),
    shipped,
    allInParts: cut.rest.length === 0,
  };
  return { kind: "afresh", commit: onto, carried, used, stack };
}
