import { closeSync, constants, fstatSync, lstatSync, openSync, readdirSync, writeSync } from "node:fs";
import { join } from "node:path";
import { removeTree } from "./folders.js";

/** A time after every write so far, by the file system's clock, which moves in steps and lags behind `Date.now()`. */
export function fileTime(scratchFile: string): number {
  // Truncating the file would wait for the disk.
  const file = openSync(scratchFile, constants.O_WRONLY | constants.O_CREAT);
  const read = (): number => {
    writeSync(file, "now", 0);
    return fstatSync(file).mtimeMs;
  };
  try {
    for (const before = read(); ; ) {
      const now = read();
      if (now !== before) return now;
    }
  } finally {
    closeSync(file);
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** What was made or changed from that time on, at `path` in `root` or below it. A folder counts only if nothing in it does. */
export function* writtenSince(root: string, path: string, time: number): Generator<string> {
  const stat = lstatSync(join(root, path), { throwIfNoEntry: false });
  if (!stat) return;
  let found = false;
  for (const name of stat.isDirectory() ? namesIn(join(root, path)) : []) {
    for (const below of writtenSince(root, `${path}/${name}`, time)) {
      found = true;
      yield below;
    }
  }
  // An unpacked file has an old mtime. The entries of `root` itself get a new ctime whenever they are set aside.
  const written = stat.mtimeMs >= time || (path.includes("/") && stat.ctimeMs > time);
  if (written && !found) yield stat.isDirectory() ? `${path}/` : path;
}

/** Removes the files at or below `path` that were written from that time on, and the folders that were made since. */
export function removeWrittenSince(root: string, path: string, time: number): void {
  const full = join(root, path);
  const stat = lstatSync(full, { throwIfNoEntry: false });
  if (!stat) return;
  const isNew = stat.isDirectory() ? stat.birthtimeMs >= time : Math.max(stat.mtimeMs, stat.ctimeMs) >= time;
  if (isNew) removeTree(full);
  else if (stat.isDirectory()) for (const name of namesIn(full)) removeWrittenSince(full, name, time);
}
