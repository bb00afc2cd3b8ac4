import type { FileChange, Violation } from "../core/model/change.js";
import type { Files } from "../core/model/task.js";

export interface Diff {
  files: FileChange[];
  before: Files;
  after: Files;
  /** Reads a changed file without starting a process, where the files are on disk. */
  peek?: ((path: string) => Buffer | undefined) | undefined;
}

/** An objection that a maintainer's words can lift. */
export interface GuardFinding extends Violation {
  /** What the reviewer is told instead, when it is lifted. */
  flag: string;
}

export const oldPath = ({ path, from }: FileChange): string => from ?? path;

export async function readText(files: Files, path: string): Promise<string> {
  const content = await files.read(path);
  return (content?.toString() ?? "").replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
}

/** The file's text before and after the change; empty where it does not exist. */
export function bothSides({ before, after }: Diff, file: FileChange): Promise<[string, string]> {
  return Promise.all([
    file.status === "added" ? "" : readText(before, oldPath(file)),
    file.status === "deleted" ? "" : readText(after, file.path),
  ]);
}

/** The items that `taken` does not account for, one for one. */
export function without<T>(items: readonly T[], taken: readonly T[], key: (item: T) => string = String): T[] {
  const left = new Map<string, number>();
  for (const item of taken) left.set(key(item), (left.get(key(item)) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(key(item)) ?? 0;
    left.set(key(item), count - 1);
    return count <= 0;
  });
}

/** An object inside JSON text, or an empty one when there is none. */
export function jsonField(text: string, key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text)[key];
    return typeof value === "object" ? { ...value } : {};
  } catch {
    return {};
  }
}
