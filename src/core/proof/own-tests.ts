import { posix } from "node:path";
import { failingTests } from "../attempt/failing-tests.js";
import type { FileChange } from "../model/change.js";
import type { CheckResult } from "../model/check.js";
import type { TestChanges } from "../model/proof.js";
import type { Files } from "../model/task.js";
import { runsTests } from "./run-tests.js";

// Whether a failure lies in the tests that a change adds or edits.

/** `own`: only in those. `some`: in others too, or the output does not say. */
export type Blame = "own" | "some" | "others";

/** The text of each test file that the change touches, by its path. */
export async function ownTests(
  files: Files,
  changed: readonly FileChange[],
  { tests, inline }: TestChanges,
): Promise<Map<string, string>> {
  const paths = inline.new ? changed.map(({ path }) => path) : tests;
  return new Map(await Promise.all(paths.map(async (path) => [path, String((await files.read(path)) ?? "")] as const)));
}

export function blameFor(failed: CheckResult, own: ReadonlyMap<string, string>): Blame {
  const output = failed.wholeOutput ?? failed.output;
  const bases = [...own.keys()].map((path) => posix.basename(path));
  const namesFile = (text: string): boolean => bases.some((base) => text.includes(base));
  // A runner puts the file, the suite or the class before a test's name, and its parameters after it.
  const wordsOf = (name: string): string[] =>
    name.split(/ [>›] |::|\//).map((part) => part.replace(/\[.*| \([\w.]+\)$|^[\w.]+\./, ""));
  const isOwn = (name: string): boolean =>
    namesFile(name) ||
    [...own.values()].some((text) => wordsOf(name).some((words) => words !== "" && text.includes(words)));
  const names = failingTests(output);
  const isAtOwnFile = output
    .split("\n")
    .some((line) => /location:|FAIL|rror|^\s*(?:at|❯|-->) |:\d+:/.test(line) && namesFile(line));
  if (own.size === 0) return "others";
  if (names.length > 0) return names.every(isOwn) ? "own" : names.some(isOwn) || isAtOwnFile ? "some" : "others";
  if (isAtOwnFile) return "own";
  return runsTests(failed) ? "some" : "others";
}
