import { chmodSync, existsSync, lstatSync, readdirSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import picomatch from "picomatch";
import { removeTree } from "../../files/folders.js";
import { removeWrittenSince } from "../../files/written-since.js";

// The untracked files that set-up left. Checks start from exactly these, so that no commit passes thanks to an earlier build.

/** A file's size, and the times at which its content and its inode last changed. */
type Stamp = [size: number, mtimeMs: number, ctimeMs: number];

/** A folder has no stamp. */
export type SetUpFiles = Record<string, Stamp | null>;

export interface Extras {
  root: string;
  /** The untracked files and top-most untracked folders. */
  tops: readonly string[];
  isCache(path: string): boolean;
  /** False where moving the files between their places copies them. */
  keepsInodes: boolean;
}

const OWN_CACHES = /(?:^|\/)(?:__pycache__|\.gradle|\.turbo|\.nx|node_modules\/\.cache\/(?:turbo|nx))$/;

/** Matches caches that their tools invalidate reliably, and the user's `listed` globs from the checkout's root. */
export function cacheMatcher(listed: readonly string[], root: () => string): (path: string) => boolean {
  const isListed = listed.length > 0 ? picomatch([...listed], { dot: true }) : () => false;
  const isCargos = (path: string): boolean =>
    /(?:^|\/)target$/.test(path) && existsSync(join(root(), dirname(path), "Cargo.toml"));
  return (path) => OWN_CACHES.test(path) || isListed(path) || isCargos(path);
}

/** Calls `visit` for each file and folder outside the caches, a folder after its entries. What it does not keep is removed. */
function walk({ root, tops, isCache }: Extras, visit: (path: string, stat: Stats) => boolean): void {
  function isKept(path: string): boolean {
    const stat = lstatSync(`${root}/${path}`, { throwIfNoEntry: false });
    if (!stat || isCache(path)) return stat !== undefined;
    if (stat.isDirectory() && (stat.mode & 0o700) !== 0o700) chmodSync(`${root}/${path}`, stat.mode | 0o700);
    const names = stat.isDirectory() ? readdirSync(`${root}/${path}`) : [];
    const holdsAny = names.map((name) => isKept(`${path}/${name}`)).includes(true);
    if (visit(path, stat) || holdsAny) return true;
    removeTree(`${root}/${path}`);
    return false;
  }
  for (const top of tops) isKept(top);
}

export function listSetUpFiles(extras: Extras): SetUpFiles {
  const files: SetUpFiles = Object.create(null);
  walk(extras, (path, stat) => {
    files[path] = stat.isDirectory() ? null : [stat.size, stat.mtimeMs, stat.ctimeMs];
    return true;
  });
  return files;
}

/** Removes all that has been added since. Says whether set-up's own files are still as it left them. */
export function resetToSetUp(extras: Extras, files: SetUpFiles): boolean {
  let untouched = 0;
  walk(extras, (path, stat) => {
    if (!Object.hasOwn(files, path)) return false;
    const [size, mtimeMs = 0, ctimeMs] = files[path] ?? [];
    // A check can restore a file's mtime, but not its ctime. The ctime also changes when the file is moved or
    // hard-linked.
    const goesByInode = extras.keepsInodes && path.includes("/") && stat.nlink === 1;
    if (stat.size === size && Math.abs(stat.mtimeMs - mtimeMs) < 2 && (!goesByInode || stat.ctimeMs === ctimeMs))
      untouched++;
    return true;
  });
  return untouched === Object.values(files).filter(Boolean).length;
}

/** Removes what was written to the caches from that time on. */
export function forgetInCaches(extras: Extras, time: number): void {
  const isCache = (path: string): boolean => {
    if (extras.isCache(path)) removeWrittenSince(extras.root, path, time);
    return extras.isCache(path);
  };
  walk({ ...extras, isCache }, () => true);
}
