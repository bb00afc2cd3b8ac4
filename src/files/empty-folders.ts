import { lstatSync, mkdirSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";

/** The folders at or under `path` that hold nothing. It follows no link, and passes over what cannot be read. */
export function emptyFolders(root: string, path: string): string[] {
  try {
    const entries = readdirSync(join(root, path), { withFileTypes: true });
    if (entries.length === 0) return [path];
    const folders = entries.filter((entry) => entry.isDirectory());
    return folders.flatMap(({ name }) => emptyFolders(root, posix.join(path, name)));
  } catch {
    return [];
  }
}

/** Makes the folder, unless a file or a link is in its way. A link could lead out of `root`. */
export function makeFolderIn(root: string, path: string): void {
  let folder = root;
  for (const name of path.split("/")) {
    folder = join(folder, name);
    const stat = lstatSync(folder, { throwIfNoEntry: false });
    if (!stat) mkdirSync(folder);
    else if (!stat.isDirectory()) return;
  }
}
