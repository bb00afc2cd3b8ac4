import { detectProject } from "../checks/detect/index.js";
import { withRole } from "../checks/named-checks.js";
import type { Change, FileChange } from "../core/model/change.js";
import type { Check } from "../core/model/check.js";
import type { Files } from "../core/model/task.js";
import { dueChecks, joinChecks } from "../core/run/known-checks.js";
import { RunnerError } from "../errors/runner-error.js";
import { commitFiles } from "../git/objects.js";
import { diffTrees } from "../git/trees.js";
import { screenResolution } from "../git/workspace/screen-resolution.js";
import { inspect } from "../guards/index.js";
import { testChanges } from "../guards/test-changes.js";
import { didYouMean } from "../text/nearest.js";
import type { Brief } from "./brief.js";
import type { Snapshot } from "./snapshot.js";

const isPutBack = ({ putBack }: Brief, path: string | undefined): boolean =>
  path !== undefined && putBack.some((kept) => `${path}/`.startsWith(`${kept}/`));

/** The change as the runner will collect it, in base64. */
export async function diffOf(brief: Brief, { git, tree }: Snapshot): Promise<string> {
  const undone = (await diffTrees(git, brief.start, tree)).filter(({ path }) => isPutBack(brief, path));
  const except = undone.map(({ path }) => `:(exclude,literal)${path}`);
  const args = ["diff-tree", "-p", "--binary", "--full-index", "--no-renames", brief.start, tree, "--", ...except];
  return (await git.withGlobs.bytes(args)).toString("base64");
}

export async function oldTestsIn(
  { start, policy }: Brief,
  { git, tree }: Snapshot,
  { files }: Change,
): Promise<string[]> {
  return (
    await testChanges({ files, before: commitFiles(git, start), after: commitFiles(git, tree) }, policy.directory)
  ).old;
}

/** What the guards say of the snapshot. The one for secrets is not among them: only the runner knows those. */
export async function guardsOn(brief: Brief, { git, tree }: Snapshot): Promise<Change> {
  const { job, start } = brief;
  const files = (await diffTrees(git, start, tree, true)).filter(
    ({ path, from }) => !isPutBack(brief, path) && !isPutBack(brief, from),
  );
  const [given, after] = [commitFiles(git, start), commitFiles(git, tree)];
  const policy = { ...brief.policy, checks: [...brief.checks, ...job.checks] };
  const inspectFrom = (before: Files, changed: FileChange[]): Promise<Change> =>
    inspect(job, { files: changed, before, after }, policy);
  const conflict = job.record.request?.conflict;
  return conflict ? screenResolution(git, conflict, { given, tree, files }, inspectFrom) : inspectFrom(given, files);
}

const detectedAt = async ({ start, policy }: Brief, { git }: Snapshot) =>
  (await detectProject(commitFiles(git, start), policy.directory)).checks;

/** The checks that the runner would run on this change. */
export async function checksDue(brief: Brief, snapshot: Snapshot, { files }: Change): Promise<Check[]> {
  const { job, checks, advisory } = brief;
  const paths = files.flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]));
  // The way to narrow a check is a function, which JSON has lost.
  const detected = brief.detected ? await detectedAt(brief, snapshot) : [];
  const whole = checks.map((check) => detected.find(({ command }) => command === check.command) ?? check);
  const due = brief.byChange ? await dueChecks(whole, job, paths, brief.policy.directory) : checks;
  return due.filter(({ name }) => !advisory.includes(name));
}

/** By its name or its command, in any case; or else by what a detected check is for, as in `ralph_verify(Test)`. */
export async function checksNamed(brief: Brief, snapshot: Snapshot, name: string): Promise<Check[]> {
  const wanted = name.toLowerCase();
  const known = [...brief.job.checks, ...brief.checks];
  const given = known.find((check) => [check.name, check.command].some((text) => text.toLowerCase() === wanted));
  const found = given ? [given] : withRole(await detectedAt(brief, snapshot), wanted);
  if (found.length > 0) return found;
  const names = joinChecks(brief.checks, brief.job.checks).map((check) => check.name);
  const list = names.length > 0 ? `The checks are: ${names.join(", ")}.` : "This project has none.";
  throw new RunnerError("invalid", `There is no check named "${name}".${didYouMean(name, names)} ${list}`);
}
