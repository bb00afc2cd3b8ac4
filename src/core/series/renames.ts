import type { Repo, StoredCommit } from "../model/repo.js";
import type { Files } from "../model/task.js";

// What the base has renamed the work's files to, commit by commit.

/** The outermost of the path's folders, or else the path itself, that is gone from `left` because a commit deleted these files. */
async function removedBy(left: Files, deleted: readonly string[], path: string): Promise<string | undefined> {
  let folder = "";
  for (const name of path.split("/").slice(0, -1)) {
    folder += `${name}/`;
    if (!deleted.some((other) => other.startsWith(folder))) return undefined;
    if ((await left.list(folder.slice(0, -1))).length === 0) return folder;
  }
  return deleted.includes(path) ? path : undefined;
}

/** Where a file that the base does not have yet belongs, if the nearest of its folders within `removed` was renamed. */
function inRenamedFolder(renames: ReadonlyMap<string, string>, removed: string, path: string): string | undefined {
  for (let end = path.lastIndexOf("/"); end >= removed.length - 1; end = path.lastIndexOf("/", end - 1))
    for (const [from, to] of renames)
      if (from.startsWith(path.slice(0, end + 1)) && `/${to}`.endsWith(from.slice(end)))
        return `/${to}`
          .slice(0, end - from.length)
          .concat(path.slice(end))
          .slice(1);
  return undefined;
}

/** Follows these paths through the base's commits. Git looks for renames only where a commit removes one of them. */
export async function withRenames<C extends StoredCommit & { files: ReadonlyMap<string, string> }>(
  repo: Repo,
  commits: readonly C[],
  paths: readonly string[],
): Promise<(C & { renamed: ReadonlyMap<string, string> })[]> {
  const result = [];
  let renamed = new Map<string, string>();
  for (const commit of commits) {
    const { sha, parents, files } = commit;
    const deleted = [...files].flatMap(([path, blob]) => (/^0+$/.test(blob) ? path : []));
    const left = repo.files(sha);
    let renames: Map<string, string> | undefined;
    for (const path of deleted.length > 0 ? paths : []) {
      const before = renamed.get(path) ?? path;
      const removed = await removedBy(left, deleted, before);
      if (removed === undefined) continue;
      // The earlier commits keep the names that they had.
      if (!renames) [renames, renamed] = [await repo.renames(parents[0] ?? sha, sha), new Map(renamed)];
      const after = deleted.includes(before) ? renames.get(before) : inRenamedFolder(renames, removed, before);
      if (after !== undefined) renamed.set(path, after);
    }
    result.push({ ...commit, renamed });
  }
  return result;
}
