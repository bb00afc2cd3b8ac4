import { posix } from "node:path";
import type { Check } from "../../core/model/check.js";
import type { Files } from "../../core/model/task.js";
import { decodeLossy, withLineFeeds } from "../../text/decode.js";
import { shellQuote } from "../../text/untrusted.js";

export interface DetectedCheck extends Check {
  role: "build" | "test" | "lint" | "types";
}

export interface Detected {
  checks: DetectedCheck[];
  setup: string[];
  /** Paths, existing or not, whose change means that setup must run again. */
  lockfiles: string[];
}

/** The working directory as a detector sees it. All paths are relative to it. */
export interface ProjectFiles {
  /** From the repository's root. */
  directory: string;
  names: string[];
  /** Empty when the file is missing. */
  read(path: string): Promise<string>;
  list(path: string): Promise<string[]>;
}

export const NOTHING: Detected = { checks: [], setup: [], lockfiles: [] };

export function check(role: DetectedCheck["role"], name: string, command = name): DetectedCheck {
  return { role, name, command };
}

export function shellWord(word: string): string {
  return /^[\w./][\w./-]*$/.test(word) ? word : shellQuote(word);
}

export async function openProject(files: Files, directory: string): Promise<ProjectFiles> {
  const fromRoot = (path: string): string => posix.join(directory, path).replace(/^\.\/?$/, "");
  return {
    directory,
    names: await files.list(directory),
    list: (path) => files.list(fromRoot(path)),
    async read(path: string): Promise<string> {
      const bytes = await files.read(fromRoot(path));
      // A Makefile with a Latin-1 comment still has its targets.
      return bytes ? withLineFeeds(decodeLossy(bytes)) : "";
    },
  };
}

/** A broken manifest counts as an empty one: checks found earlier stay, and will say what is wrong with it. */
export function orEmpty(parse: () => unknown): object {
  try {
    return { ...(parse() as object) };
  } catch {
    return {};
  }
}
