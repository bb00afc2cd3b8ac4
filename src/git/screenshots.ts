import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { isInScreenshots, isScreenshot } from "../core/jobs/bookkeeping.js";
import type { Screenshot } from "../core/model/check.js";
import type { Secrets } from "../text/secrets.js";
import { head } from "../text/untrusted.js";
import type { Git } from "./git.js";
import type { TreeChange } from "./trees.js";

/** What one commit may add or change, since a repository never forgets a picture. */
const MAX_FILES = 10;
const MAX_MB = 2;

const FOLDERS = [".agent/screenshots", ".ralph/screenshots"];
/** The most pictures that are read after one check. */
const MAX_READ = 200;

interface Files {
  root: string;
  git: Git;
}

const isTooLarge = (bytes: number): boolean => bytes > MAX_MB * 1024 * 1024;

/** The changes that exceed the limits on screenshots. `kept` counts first, then pictures, then other files. */
export function excessScreenshots(
  changes: readonly TreeChange[],
  sizeOf: (path: string) => number,
  kept: readonly TreeChange[] = [],
): TreeChange[] {
  const isShot = ({ path, status, from }: TreeChange): boolean =>
    isInScreenshots(path) && status !== "deleted" && from === undefined;
  const shots = changes.filter(isShot);
  const replaces = ({ path }: TreeChange): boolean => kept.some((one) => one.path === path);
  const small = shots.filter(({ path }) => !isTooLarge(sizeOf(path)));
  const fitting = small
    .filter((shot) => !replaces(shot))
    .sort((a, b) => Number(isScreenshot(b.path)) - Number(isScreenshot(a.path)))
    .slice(0, Math.max(0, MAX_FILES - kept.filter(isShot).length));
  return shots.filter((shot) => !small.includes(shot) || !(replaces(shot) || fitting.includes(shot)));
}

/** A flag that names the screenshots that were left out. Undefined if there are none. */
export function screenshotsLeftOut(files: readonly { path: string }[]): string | undefined {
  const names = head(files.map(({ path }) => posix.basename(path)).join(", "), 200);
  return names ? `leaves out ${names}: a commit takes ${MAX_FILES} screenshots of up to ${MAX_MB} MB` : undefined;
}

/** Each picture that git does not ignore, with a stamp that changes when it is written. No link is followed. */
async function stamps({ root, git }: Files, directory: string): Promise<Map<string, string>> {
  const folders = FOLDERS.map((folder) => posix.join(directory, folder)).filter((folder) =>
    [posix.dirname(folder), folder].every((path) =>
      lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory(),
    ),
  );
  if (folders.length === 0) return new Map();
  const paths = await git.fields(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...folders]);
  return new Map(
    paths
      .filter((path) => isScreenshot(path) && !/[\p{Cc}"]/u.test(path))
      .flatMap((path) => {
        const file = join(root, path);
        const stat = lstatSync(file, { bigint: true, throwIfNoEntry: false });
        const isPlain = stat?.isFile() && realpathSync(file) === join(realpathSync(root), path);
        return stat && isPlain ? [[path, `${stat.ino} ${stat.ctimeNs} ${stat.size}`] as const] : [];
      }),
  );
}

/** Call this before a check. The returned function stores the pictures that were written since as git objects. */
export async function watchScreenshots(
  files: Files,
  { directory, secrets }: { directory: string; secrets: Secrets },
): Promise<() => Promise<Screenshot[]>> {
  const before = await stamps(files, directory);
  return async () => {
    const written = [...(await stamps(files, directory))]
      .filter(([path, stamp]) => before.get(path) !== stamp)
      .slice(0, MAX_READ)
      .map(([path]) => ({ path, bytes: lstatSync(join(files.root, path)).size }));
    const paths = written
      .filter(({ path, bytes }) => !isTooLarge(bytes) && !secrets.foundIn(path))
      .map(({ path }) => path)
      .filter((path) => !secrets.foundIn(readFileSync(join(files.root, path))));
    const store = ["hash-object", "-w", "--stdin-paths"];
    const blobs = paths.length === 0 ? [] : (await files.git.text(store, `${paths.join("\n")}\n`)).split("\n");
    return written.flatMap(({ path, bytes }): Screenshot[] => {
      const blob = blobs[paths.indexOf(path)];
      return blob || isTooLarge(bytes) ? [{ path, bytes, blob: blob ?? "" }] : [];
    });
  };
}
