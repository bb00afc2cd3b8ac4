import { isBookkeeping, isInScreenshots, LOG_GLOBS, SCREENSHOT_GLOBS } from "../core/jobs/bookkeeping.js";
import type { Merged } from "../core/model/repo.js";
import type { Git } from "./git.js";
import { commitFiles, withFiles, writeObject } from "./objects.js";
import { mergeTexts } from "./union.js";

// Every task appends to the logs and may take the same screenshot, and none of that is worth a conflict.

/** Lines for git's attributes file. */
export const MERGE_RULES = [
  ...LOG_GLOBS.map((glob) => `${glob} merge=union\n`),
  ...SCREENSHOT_GLOBS.map((glob) => `${glob} merge=newer\n`),
].join("");

/**
 * Settles the conflict in a log or a screenshot that one side deleted and the other changed, as when the task that
 * created the file is dropped. Git asks no merge driver about such a file. A log keeps only the added lines.
 * `sides` are the fork, onto and work.
 */
export async function withDeletedLogsSettled(git: Git, { tree, conflicts }: Merged, sides: string[]): Promise<Merged> {
  const settled = new Map<string, Buffer | undefined>();
  for (const path of conflicts.filter(isBookkeeping)) {
    const versions = await Promise.all(sides.map((side) => commitFiles(git, side).read(path)));
    const [fork, onto, work] = versions;
    if (!fork || Boolean(onto) === Boolean(work)) continue;
    const texts = versions.map((version) => version?.toString("latin1") ?? "");
    const text = isInScreenshots(path) ? undefined : await mergeTexts(git, texts);
    if (text === undefined) settled.set(path, onto ?? work);
    else settled.set(path, text === "" ? undefined : Buffer.from(text, "latin1"));
  }
  if (settled.size === 0) return { tree, conflicts };
  const rest = (await withFiles(git, tree, settled)) ?? (await writeObject(git, "tree", Buffer.alloc(0)));
  return { tree: rest, conflicts: conflicts.filter((path) => !settled.has(path)) };
}
