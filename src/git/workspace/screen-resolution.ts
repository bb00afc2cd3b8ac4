import type { Change, FileChange, Violation } from "../../core/model/change.js";
import type { Conflict } from "../../core/model/state.js";
import type { Files } from "../../core/model/task.js";
import { withMarkersLeft } from "../../core/series/conflicts.js";
import type { Git } from "../git.js";
import { isSetAside } from "../merge.js";
import { commitFiles } from "../objects.js";
import { diffTrees } from "../trees.js";

/**
 * Runs the guards on a conflict's resolution. The agent was given both sides' versions of a line, so a violation in a
 * conflicting file counts only if it also holds against one side. A violation that holds against both sides always
 * counts.
 */
export async function screenResolution(
  git: Git,
  { onto, work, paths }: Conflict,
  { given, tree, files }: { given: Files; tree: string; files: FileChange[] },
  inspectFrom: (before: Files, files: FileChange[]) => Promise<Change>,
): Promise<Change> {
  // Without the markers, a guard can read the code.
  async function read(path: string): Promise<Buffer | undefined> {
    const content = await given.read(path);
    if (!content || !paths.includes(path)) return content;
    return Buffer.from(content.toString("latin1").replace(/^(<{7,} base|={7,8}|>{7,} work)\r?\n/gm, ""), "latin1");
  }
  const change = await inspectFrom({ read, list: (folder) => given.list(folder) }, files);
  async function against(side: string): Promise<Violation[]> {
    const changed = (await diffTrees(git, side, tree)).filter(({ path }) => paths.includes(path));
    return (await inspectFrom(commitFiles(git, side), changed)).violations;
  }
  const [base, own] = [await against(onto), await against(work)];
  const among = (others: readonly Violation[]) => (one: Violation) =>
    others.some(({ path, guard }) => path === one.path && guard === one.guard);
  const confirmed = change.violations.filter((one) => !paths.includes(one.path) || among([...base, ...own])(one));
  const added = base.filter((one) => among(own)(one) && !among(confirmed)(one));
  const left = (await withMarkersLeft(commitFiles(git, tree), paths)).map(
    (path): Violation => ({ guard: "conflict", path, message: `${path} still has conflict markers.` }),
  );
  const aside = paths.filter(isSetAside);
  for (const path of aside.length > 0 ? await git.fields(["ls-tree", "-z", "--name-only", tree, "--", ...aside]) : [])
    left.push({ guard: "conflict", path, message: `The merge set ${path} aside. Give it a place, or delete it.` });
  const others = [...confirmed, ...added].filter((one) => !among(left)(one));
  return { ...change, violations: [...left, ...others] };
}
