import { spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, posix } from "node:path";

// Makes and removes folders in which an agent may have left links or read-only entries.

/** Lets the owner into every folder below the path, without following the links in it. */
export function makeWritable(path: string): void {
  spawnSync("/bin/chmod", ["-R", "u+rwX", path], { stdio: "ignore" });
}

/** Removes a file or a folder, read-only folders included: Go makes its module cache of those. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    makeWritable(path);
    rmSync(path, { recursive: true, force: true });
  }
}

/** Makes each folder on the way a real one, since an earlier command could have left a link that leads out of `home`. */
export function clearPath(home: string, path: string): string {
  let folder = home;
  for (const name of dirname(path).split("/")) {
    folder = join(folder, name);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    removeTree(folder);
    mkdirSync(folder);
  }
  removeTree(join(home, path));
  return join(home, path);
}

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
