import type { Git } from "../git.js";

// A quick likeness test for commits, which spares a trial merge with each commit of a busy base.

/** How often each line was added, less how often it was removed. Unlike a patch, it is the same wherever the lines are. */
export type LineChanges = Map<string, number>;

const PATHS_AT_ONCE = 500;

/** What each commit changed in these files, by its id. `pairs` has a line for each: the commit, and what to compare it with. */
export async function lineChangesOf(git: Git, pairs: string, paths: string[]): Promise<Map<string, LineChanges>> {
  const found = new Map<string, LineChanges>();
  for (let at = 0; at < paths.length; at += PATHS_AT_ONCE) {
    const args = ["diff-tree", "--stdin", "-r", "-U0", "--no-renames", "--", ...paths.slice(at, at + PATHS_AT_ONCE)];
    let changes: LineChanges = new Map();
    let inHunk = false;
    for (const line of (await git.bytes(args, pairs)).toString("latin1").split("\n")) {
      if (/^[\da-f]{40,}$/.test(line)) {
        changes = found.get(line) ?? new Map();
        found.set(line, changes);
      } else if (/^(diff |@@)/.test(line)) inHunk = line.startsWith("@@");
      else if (inHunk && /^[+-]/.test(line))
        changes.set(line.slice(1), (changes.get(line.slice(1)) ?? 0) + (line.startsWith("+") ? 1 : -1));
    }
  }
  return found;
}

export function sumOf(all: readonly LineChanges[]): LineChanges {
  const sum: LineChanges = new Map();
  for (const changes of all) for (const [line, count] of changes) sum.set(line, (sum.get(line) ?? 0) + count);
  return new Map([...sum].filter(([, count]) => count !== 0));
}

/** Whether `whole` has at least half of the changes in `part`. It may lack some that were made before it. */
export function hasMostOf(whole: LineChanges, part: LineChanges): boolean {
  let shared = 0;
  for (const [line, count] of whole) if (count * (part.get(line) ?? 0) > 0) shared++;
  return shared * 2 >= part.size;
}
