import { posix } from "node:path";
import picomatch from "picomatch";
import type { Check, FileChange, Violation } from "../core/evidence.js";
import type { Job } from "../core/job.js";
import type { Change } from "../core/judge.js";
import type { Files } from "../core/task.js";

export interface Diff {
  files: FileChange[];
  before: Files;
  after: Files;
}

export interface GuardPolicy {
  /** The working directory, relative to the repository's root. */
  directory: string;
  /** The user's globs, relative to the working directory. */
  protect: readonly string[];
  /** The project's checks and the job's own. */
  checks: readonly Check[];
  /** Whether a change to a workflow file can be pushed at all. */
  workflows: "protected" | "unpushable";
}

const RUNNER_FILES = [".agent/ralph.{yml,yaml}", ".agent/PROMPT.md", ".agent/checks/**", ".ralph/scripts/**"];
const WORKFLOWS = ".github/workflows/";

/** Committed with the work, but not work. */
export const isBookkeeping = picomatch(["**/.{agent,ralph}/{logs,screenshots}/**", "**/progress.txt"], { dot: true });

export async function inspect(job: Job, diff: Diff, policy: GuardPolicy): Promise<Change> {
  const globs = [...RUNNER_FILES, ...policy.protect].map((glob) =>
    posix.join(policy.directory, glob).replace(/\/$/, ""),
  );
  const isProtected = picomatch([...globs, ...globs.map((glob) => `${glob}/**`), `${WORKFLOWS}**`], { dot: true });
  const paths = diff.files.flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]));
  const violations = paths.flatMap((path): Violation[] => {
    if (job.record.allowed) return [];
    if (path.startsWith(WORKFLOWS) && policy.workflows === "unpushable") {
      return [
        {
          guard: "workflow",
          path,
          message: `The change edits ${path}, and the workflow's token cannot push workflow files.`,
        },
      ];
    }
    if (!isProtected(path) || `${job.title}\n${job.body}`.includes(path)) return [];
    return [{ guard: "protected", path, message: `${path} is protected. Undo your change to it.` }];
  });
  return { files: diff.files.filter(({ path }) => !isBookkeeping(path)), violations, flags: [] };
}
