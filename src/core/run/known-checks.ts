import { posix } from "node:path";
import picomatch from "picomatch";
import { withPlainParentheses } from "../../text/glob.js";
import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import type { Project } from "../model/ports.js";
import type { NewIds } from "../model/repo.js";

const COMMITS_KEPT = 4;

/** The project's checks, and the latest commits that they were run on. */
export class KnownChecks {
  /** A red branch has moved, so the checks have to run even if no job is left. */
  recheck = false;
  /** The branch is taken to pass because it did on an earlier night, and nothing has passed in this run yet. */
  isTakenOnTrust = false;
  /** They only ever grow, so that removing a script removes no check. */
  private checks: Check[] = [];
  private ran: { commit: string; checks: readonly Check[]; complete: boolean }[] = [];

  constructor(private readonly project: Pick<Project, "context" | "directory">) {}

  get all(): readonly Check[] {
    return this.checks;
  }

  get everRan(): boolean {
    return this.ran.length > 0;
  }

  /** Adds those that this commit has. */
  async learn(commit: string): Promise<void> {
    const { checks } = await this.project.context(commit);
    // Given checks are the same at every commit, and two of them may have one command.
    const current = this.checks.map((known) =>
      checks.includes(known) ? known : (checks.find(({ command }) => command === known.command) ?? known),
    );
    this.checks = joinChecks(current, checks);
  }

  /** With the job's own. */
  of(job: Pick<Job, "checks">): Check[] {
    return joinChecks(this.checks, job.checks);
  }

  forChange(job: Pick<Job, "checks" | "fixesBranch">, changed: readonly string[]): Promise<Check[]> {
    return dueChecks(this.checks, job, changed, this.project.directory);
  }

  /** `complete`: every check ran in full. */
  noteRan(commit: string, checks: readonly Check[], complete: boolean): void {
    this.ran = [...this.ran, { commit, checks, complete }].slice(-COMMITS_KEPT);
  }

  /** What is known of a commit holds for its signed copy. */
  followIds(ids: NewIds): void {
    this.ran = this.ran.map((entry) => ({ ...entry, commit: ids.get(entry.commit) ?? entry.commit }));
  }

  ranOn(commit: string): boolean {
    return this.ran.some((entry) => entry.commit === commit);
  }

  /** Whether no check was skipped or narrowed on the commit. */
  ranInFull(commit: string): boolean {
    return this.ran.some(
      (entry) => entry.commit === commit && entry.complete && without(this.checks, entry.checks).length === 0,
    );
  }

  /** Those that have yet to run on the commit. Undefined when it needs no run. */
  dueOn(commit: string): Check[] | undefined {
    const ran = this.ran.findLast((entry) => entry.commit === commit)?.checks;
    const due = without(this.checks, ran ?? []);
    return ran && due.length === 0 ? undefined : due;
  }
}

/** Those that a change to these paths has to pass. A job that fixes the branch has to pass them all. */
export async function dueChecks(
  checks: readonly Check[],
  job: Pick<Job, "checks" | "fixesBranch">,
  changed: readonly string[],
  directory: string,
): Promise<Check[]> {
  if (job.fixesBranch) return joinChecks(checks, job.checks);
  const fromDirectory = changed.map((path) => posix.relative(`/${directory}`, `/${path}`));
  const selected = await Promise.all(
    checks.map((check) => (touches(check, fromDirectory) ? (check.narrow?.(fromDirectory) ?? check) : undefined)),
  );
  return joinChecks(
    selected.filter((check) => check !== undefined),
    job.checks,
  );
}

/** A folder stands for all in it, and the last glob that matches decides, so that one with "!" can take some out. */
function touches({ paths }: Check, changed: readonly string[]): boolean {
  if (!paths) return true;
  const rules = paths.map((written) => {
    const glob = withPlainParentheses(posix.normalize(written.replace(/^!?\/?/, "")).replace(/\/$/, ""));
    return {
      wanted: !written.startsWith("!"),
      matches: picomatch(glob === "." ? "**" : [glob, `${glob}/**`], { dot: true }),
    };
  });
  return changed.some((path) => rules.findLast(({ matches }) => matches(path))?.wanted);
}

const without = (checks: readonly Check[], others: readonly Check[]): Check[] =>
  checks.filter(({ command }) => !others.some((other) => other.command === command));

export const joinChecks = (first: readonly Check[], more: readonly Check[]): Check[] => [
  ...first,
  ...without(more, first),
];
