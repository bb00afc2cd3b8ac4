import type { Base, BaseMerge, CarriedCommit } from "../../core/model/ports.js";
import { commitFiles } from "../commit-files.js";
import { commitTree } from "../trees.js";
import { flips, type Lists, mergeWithList, setMarks, withFilesFrom } from "./list-merge.js";
import { baseTaken, isComparable, type KnownBase, purgedCommits } from "./purged.js";
import { claimsOf } from "./trailers.js";

export interface BaseSettings extends Lists {
  /** The base branch's name. */
  name: string;
  /** Its commit as last seen, or asked for anew. */
  head(anew: boolean): Promise<string>;
  /** Where the remote had it when `head` last asked. Undefined in a run that uses no remote. */
  onRemote(): string | undefined;
  /** Where it was when the branches were last fetched, if they were. */
  lastFetched(): string | undefined;
}

/** Replays on the base the commits that came after these. */
async function carryOver(lists: Lists, base: string, tip: string, after: readonly string[]): Promise<BaseMerge> {
  const { git } = lists;
  const listing = await git.text([
    "rev-list",
    "--reverse",
    "--topo-order",
    "--no-merges",
    "--ignore-missing",
    tip,
    ...after.map((commit) => `^${commit}`),
    `^${base}`,
  ]);
  let commit = base;
  const carried: CarriedCommit[] = [];
  for (const original of listing.split("\n").filter(Boolean)) {
    const [parent = "", name = "", email = "", date = "", message = ""] = (
      await git.text(["log", "-1", "--format=%P%x00%an%x00%ae%x00%aI%x00%B", original])
    ).split("\0");
    if (!parent) return { kind: "conflict", paths: ["the whole tree"] };
    const { tree, conflicts } = await mergeWithList(lists, parent, commit, original);
    if (conflicts.length > 0) return { kind: "conflict", paths: conflicts };
    if (tree === (await git.text(["rev-parse", `${commit}^{tree}`]))) continue;
    const author = git.with({ env: { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date } });
    commit = await commitTree(author, tree, [commit], `${message}\n`);
    carried.push({ commit, ...claimsOf(message) });
  }
  return { kind: "afresh", commit, carried };
}

async function merge(settings: BaseSettings, base: string, tip: string): Promise<BaseMerge> {
  const { git, name } = settings;
  const fork = base === tip ? base : await git.maybe(["merge-base", base, tip]);
  if (fork === base) return { kind: "merged", commit: tip };
  if (fork === undefined) return { kind: "conflict", paths: ["all of them, since the branches share no history"] };
  if (fork === tip) return { kind: "afresh", commit: base, carried: [] };
  const { tree, conflicts } = await mergeWithList(settings, fork, base, tip);
  if (conflicts.length > 0) return { kind: "conflict", paths: conflicts };
  // The base has all of the work, as after a squash that no pull request told us of.
  if (tree === (await git.text(["rev-parse", `${base}^{tree}`]))) return { kind: "afresh", commit: base, carried: [] };
  return { kind: "merged", commit: await commitTree(git, tree, [tip, base], `chore: merge ${name}\n`) };
}

export function gitBase(settings: BaseSettings): Base {
  const { git, source, name, head, onRemote, lastFetched } = settings;
  const treeOf = (commit: string): Promise<string> => git.text(["rev-parse", `${commit}^{tree}`]);
  async function known(): Promise<KnownBase> {
    return { branch: name, commit: onRemote() ?? (await head(false)), remote: onRemote() !== undefined };
  }
  return {
    async follow(tip, { github: { merged }, baseTaken: taken }, anew) {
      const base = await head(anew || merged !== undefined);
      const purged = await purgedCommits(git, tip, await known(), taken);
      const after = [...(merged === undefined ? [] : [merged]), ...purged];
      return {
        ...(await (after.length > 0 ? carryOver(settings, base, tip, after) : merge(settings, base, tip))),
        purged,
      };
    },

    taken: async (tip, earlier) => baseTaken(git, tip, await known(), earlier),

    async rewritten(taken) {
      const [base, now] = [await known(), lastFetched()];
      if (now === undefined || now === base.commit || !isComparable(taken, base)) return false;
      return !(await git.isAncestor(taken.commit, now));
    },

    async takeList(tip: string): Promise<string> {
      const base = await head(false);
      const fork = (await git.maybe(["merge-base", base, tip])) ?? base;
      const { files } = await source.read(commitFiles(git, base));
      const taken = await withFilesFrom(git, tip, base, new Set(files));
      const tree = await treeOf(await setMarks(settings, taken, await flips(settings, fork, tip)));
      return tree === (await treeOf(tip))
        ? tip
        : commitTree(git, tree, [tip], `chore: take the task list from ${name}\n`);
    },
  };
}
