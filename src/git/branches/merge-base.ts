import type { Base, BaseMerge, CarriedCommit } from "../../core/model/ports.js";
import { commitFiles } from "../commit-files.js";
import { commitTree } from "../trees.js";
import { flips, type Lists, mergeWithList, setMarks, withFilesFrom } from "./list-merge.js";
import { claimsOf } from "./trailers.js";

export interface BaseSettings extends Lists {
  /** The base branch's name. */
  name: string;
  /** Its commit as last seen, or asked for anew. */
  head(anew: boolean): Promise<string>;
}

/** Replays on the base the commits that came after the merged head. */
async function carryOver(lists: Lists, base: string, tip: string, mergedHead: string): Promise<BaseMerge> {
  const { git } = lists;
  const listing = await git.text([
    "rev-list",
    "--reverse",
    "--topo-order",
    "--no-merges",
    "--ignore-missing",
    tip,
    `^${mergedHead}`,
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

export function gitBase(settings: BaseSettings): Base {
  const { git, source, name, head } = settings;
  const treeOf = (commit: string): Promise<string> => git.text(["rev-parse", `${commit}^{tree}`]);
  return {
    async follow(tip: string, mergedHead: string | undefined, anew: boolean): Promise<BaseMerge> {
      const base = await head(anew || mergedHead !== undefined);
      const fork = base === tip ? base : await git.maybe(["merge-base", base, tip]);
      if (mergedHead !== undefined) return carryOver(settings, base, tip, mergedHead);
      if (fork === base) return { kind: "merged", commit: tip };
      if (fork === undefined) return { kind: "conflict", paths: ["all of them, since the branches share no history"] };
      if (fork === tip) return { kind: "afresh", commit: base, carried: [] };
      const { tree, conflicts } = await mergeWithList(settings, fork, base, tip);
      if (conflicts.length > 0) return { kind: "conflict", paths: conflicts };
      // The base has all of the work, as after a squash that no pull request told us of.
      if (tree === (await treeOf(base))) return { kind: "afresh", commit: base, carried: [] };
      return { kind: "merged", commit: await commitTree(git, tree, [tip, base], `chore: merge ${name}\n`) };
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
