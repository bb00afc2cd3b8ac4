import { delimiter, isAbsolute, relative, resolve, sep } from "node:path";
import which from "which";
import { RunnerError } from "../errors/runner-error.js";

/** What the system searches when PATH is not set. */
export const DEFAULT_PATH = "/usr/bin:/bin";

/** PATH without its relative folders, which would let the repository supply a program. An empty PATH is one of those. */
export function absoluteFolders(path = DEFAULT_PATH): string {
  return path.split(delimiter).filter(isAbsolute).join(delimiter) || "/dev/null";
}

export const isExecutable = (file: string): boolean => which.sync(resolve(file), { nothrow: true }) !== null;

/** Every program of that name, in PATH's order. */
export function onPath(name: string, path: string | undefined): string[] {
  return [...(which.sync(name, { path: absoluteFolders(path), all: true, nothrow: true }) ?? [])];
}

export const notOnPath = (name: string): string =>
  `\`${name}\` is not on PATH, where only absolute folders count. Install it, or add its folder's full path to PATH.`;

export function requireProgram(name: string, path: string | undefined): string {
  const [file] = onPath(name, path);
  if (file === undefined) throw new RunnerError("environment", notOnPath(name));
  return file;
}

/** PATH without what lies in these folders. */
export function withoutFolders(path: string | undefined, folders: readonly string[]): string {
  const isOutside = (entry: string): boolean =>
    folders.every((folder) => relative(folder, entry).split(sep)[0] === "..");
  return absoluteFolders(path).split(delimiter).filter(isOutside).join(delimiter);
}
