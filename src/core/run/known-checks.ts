import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import type { Project } from "../model/ports.js";

const COMMITS_KEPT = 4;

/** The project's checks, and the latest commits that they were run on. */
export class KnownChecks {
  /** Commits were replayed on a new base, or a red branch has moved, so the checks have to run even if no job is left. */
  recheck = false;
  /** They only ever grow, so that removing a script removes no check. */
  private checks: Check[] = [];
  private ran: { commit: string; checks: readonly Check[] }[] = [];

  constructor(private readonly project: Pick<Project, "context">) {}

  get all(): readonly Check[] {
    return this.checks;
  }

  get everRan(): boolean {
    return this.ran.length > 0;
  }

  /** Adds those that this commit has. */
  async learn(commit: string): Promise<void> {
    this.checks = joinChecks(this.checks, (await this.project.context(commit)).checks);
  }

  /** With the job's own. */
  of(job: Pick<Job, "checks">): Check[] {
    return joinChecks(this.checks, job.checks);
  }

  noteRan(commit: string, checks: readonly Check[]): void {
    this.ran = [...this.ran, { commit, checks }].slice(-COMMITS_KEPT);
  }

  /** Those that have yet to run on the commit. Undefined when it needs no run. */
  dueOn(commit: string): Check[] | undefined {
    const ran = this.ran.findLast((entry) => entry.commit === commit)?.checks;
    const due = this.checks.filter((check) => !ran?.includes(check));
    return ran && due.length === 0 ? undefined : due;
  }
}

export function joinChecks(first: readonly Check[], more: readonly Check[]): Check[] {
  return [...first, ...more.filter(({ command }) => !first.some((check) => check.command === command))];
}
