import { posix } from "node:path";
import picomatch from "picomatch";
import { isBookkeeping } from "../core/jobs/bookkeeping.js";
import type { Change, Violation } from "../core/model/change.js";
import type { Check } from "../core/model/check.js";
import type { Job } from "../core/model/job.js";
import { withPlainParentheses } from "../text/glob.js";
import { fences, withoutFences } from "../text/markdown.js";
import { inspectConfig } from "./config.js";
import { type Diff, type GuardFinding, oldPath, readText } from "./diff.js";
import { scratchFiles } from "./scratch.js";
import { inspectScripts } from "./scripts.js";
import { permissionsOf } from "./task-permissions.js";
import { inspectTests } from "./tests.js";

export type { Diff };

export interface GuardPolicy {
  /** The working directory, relative to the repository's root. */
  directory: string;
  /** The user's globs, relative to the working directory. */
  protect: readonly string[];
  /** The project's checks and the job's own. */
  checks: readonly Check[];
  /** Whether a change to a workflow file can be pushed at all. */
  workflows: "protected" | "unpushable";
  /** Set when a publish job does the pushing. It takes no change to a protected path, whoever allowed it. */
  published?: boolean;
  /** Whether edited tests are also run as they were, on the new code. */
  proves: boolean;
}

const RUNNER_FILES = [".agent/ralph.{yml,yaml}", ".agent/PROMPT.md", ".agent/checks/**", ".ralph/scripts/**"];
const WORKFLOWS = ".github/workflows/";
const MAX_FLAGS = 8;

export function protectedPaths({
  protect,
  directory,
}: Pick<GuardPolicy, "protect" | "directory">): (path: string) => boolean {
  const globs = [...RUNNER_FILES, ...protect].map((glob) =>
    withPlainParentheses(posix.join(directory, glob).replace(/\/$/, "")),
  );
  const matches = picomatch([...globs, ...globs.map((glob) => `${glob}/**`), `${WORKFLOWS}**`], { dot: true });
  // A link in the place of one of these folders would stand for the files in it.
  const folders = [".github", posix.join(directory, ".agent"), posix.join(directory, ".ralph")];
  return (path) => matches(path) || folders.includes(path);
}

function protectedFiles(paths: readonly string[], policy: GuardPolicy): GuardFinding[] {
  const isProtected = protectedPaths(policy);
  return paths
    .filter((path) => isProtected(path))
    .map((path) => ({
      guard: "protected",
      path,
      message: `${path} is protected. Undo your change to it.`,
      flag: `changes the protected file ${path}`,
    }));
}

/** A line of equals signs does not count, since it also underlines headings. */
function conflictMarkers(path: string, text: string): number {
  const examples = /\.mdx?$/.test(path) ? fences(text).filter(({ closed, nested }) => closed && !nested) : [];
  const prose = withoutFences(text, examples);
  return text.includes("\0") ? 0 : (prose.match(/^(?:<{7}|>{7}) \S/gm)?.length ?? 0);
}

async function conflicts({ files, before, after, peek }: Diff): Promise<Violation[]> {
  const found = files.map(async (file): Promise<Violation[]> => {
    const { path, status } = file;
    if (status === "deleted") return [];
    const content = peek ? peek(path) : await after.read(path);
    if (!content?.includes("<<<<<<< ") && !content?.includes(">>>>>>> ")) return [];
    const count = conflictMarkers(path, String(content));
    if (count === 0) return [];
    if (status !== "added" && count <= conflictMarkers(path, await readText(before, oldPath(file)))) return [];
    const message = `${path} still has conflict markers. Keep what both sides meant, and remove the markers.`;
    return [{ guard: "conflict", path, message }];
  });
  return (await Promise.all(found)).flat();
}

function listed(paths: readonly string[]): string {
  return `${paths.slice(0, 3).join(", ")}${paths.length > 3 ? ` and ${paths.length - 3} more` : ""}`;
}

export async function inspect(job: Job, whole: Diff, policy: GuardPolicy): Promise<Change> {
  const diff = { ...whole, files: whole.files.filter(({ path, from }) => !isBookkeeping(path) || from !== undefined) };
  const permissions = permissionsOf(job, policy.checks);
  const [tests, scripts, config, unresolved, scratch] = await Promise.all([
    inspectTests(diff, { ...permissions, keepsAll: job.record.request?.conflict !== undefined, proves: policy.proves }),
    inspectScripts(diff, policy.checks, policy.directory),
    inspectConfig(diff),
    conflicts(diff),
    scratchFiles(diff),
  ]);
  const { allowed } = job.record;
  const paths = whole.files.flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]));
  const unpushable = policy.published
    ? paths.filter(protectedPaths(policy))
    : paths.filter((path) => path.startsWith(WORKFLOWS) && policy.workflows === "unpushable" && !allowed);
  const findings = [...protectedFiles(paths, policy), ...tests.findings, ...scripts, ...config.findings].filter(
    ({ path }) => !unpushable.includes(path),
  );
  const lifted = findings.filter(({ path }) => allowed || permissions.namesFile(path));
  const violations = [
    ...unpushable.map((path): Violation => {
      const why = policy.published
        ? "the publish job pushes no protected file"
        : "the workflow's token cannot push workflow files";
      const message = `The change edits ${path}, and ${why}.`;
      return { guard: "workflow", path, message };
    }),
    ...findings.filter((finding) => !lifted.includes(finding)).map(({ flag: _, ...violation }) => violation),
    ...unresolved,
  ];
  const isAsked = permissions.isAboutTests && tests.keepsAssertions;
  const edited = tests.edited.filter((path) => !isAsked && !findings.some((finding) => finding.path === path));
  const unasked = scratch.filter((path) => !permissions.namesFile(path));
  const flags = [
    ...(unasked.length > 0 ? [`looks like scratch work: ${listed(unasked)}`] : []),
    ...lifted.map(({ flag }) => `${flag} (${allowed ? "allowed by a maintainer" : "named in the task"})`),
    ...tests.flags,
    ...config.flags,
    ...(edited.length > 0 ? [`edits existing tests: ${listed(edited)}`] : []),
  ];
  return {
    files: whole.files.filter(({ path }) => !isBookkeeping(path)),
    violations,
    ...(unasked.length > 0 && { scratch: unasked }),
    flags: flags.length > MAX_FLAGS ? [...flags.slice(0, MAX_FLAGS), `and ${flags.length - MAX_FLAGS} more`] : flags,
  };
}
