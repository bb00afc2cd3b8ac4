import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { removeTree } from "./folders.js";

const MAX_COMPARED_BYTES = 1_000_000;

const statOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

function mirrorFolder(from: string, to: string, mode: number, keepOthers: boolean): void {
  const target = statOf(to);
  if (!target?.isDirectory()) {
    rmSync(to, { force: true });
    mkdirSync(to, { recursive: true });
  } else if ((target.mode & 0o700) !== 0o700) chmodSync(to, 0o700);
  const names = new Set(readdirSync(from));
  if (!keepOthers) for (const name of readdirSync(to)) if (!names.has(name)) removeTree(join(to, name));
  for (const name of names) mirror(`${from}/${name}`, `${to}/${name}`, { keepOthers });
  if (statOf(to)?.mode !== mode) chmodSync(to, mode);
}

/**
 * Makes `to` a copy of `from`, writing only what differs in size, mode or time. Times are kept, because build tools go
 * by them. Links are copied as links and never followed, on either side. `keepOthers` removes nothing from a folder.
 */
export function mirror(from: string, to: string, { keepOthers = false } = {}): void {
  const source = statOf(from);
  if (source?.isDirectory()) {
    mirrorFolder(from, to, source.mode, keepOthers);
    return;
  }
  const target = statOf(to);
  if (source?.isSymbolicLink()) {
    const link = readlinkSync(from);
    if (target?.isSymbolicLink() && readlinkSync(to) === link) return;
    if (target) removeTree(to);
    symlinkSync(link, to);
    return;
  }
  const same = source && source.mode === target?.mode && source.size === target.size;
  if (same && Math.abs(source.mtimeMs - target.mtimeMs) < 0.01) return;
  // A set-up that ran again has given most files a new time and nothing else.
  if (!(same && source.isFile() && source.size < MAX_COMPARED_BYTES && readFileSync(from).equals(readFileSync(to)))) {
    if (target) removeTree(to);
    if (!source?.isFile()) return;
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
  }
  // Half a microsecond more, since the time is cut to whole ones.
  utimesSync(to, source.atimeMs / 1000, source.mtimeMs / 1000 + 5e-7);
}
