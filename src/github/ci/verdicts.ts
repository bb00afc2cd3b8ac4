import { posix } from "node:path";
import type { State } from "../../core/model/state.js";
import { isRefused } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { type CiCheck, ifPermitted, readChecks } from "./checks.js";
import { neverStarted } from "./logs.js";
import { NEVER_STARTED, type StuckCheck, whyStuck } from "./needs-person.js";

/** `stuck` are the checks that only a person can fix. They count for nothing in `kind`. */
export type CiVerdict = ({ kind: "red"; failed: CiCheck[] } | { kind: "green" | "unknown" }) & { stuck: StuckCheck[] };

interface WorkflowRun {
  id: number;
  suite: number | undefined;
  workflow: string;
  event: string;
  ended: boolean;
  attempt: number;
}

interface Results {
  checks: CiCheck[];
  runs: WorkflowRun[];
}

const runIn = (runs: readonly WorkflowRun[], { job }: CiCheck): WorkflowRun | undefined =>
  job && runs.find(({ suite }) => suite === job.suite);

/** An edited or reopened pull request starts a workflow again on the same commit, and GitHub lists the checks of both runs. */
function isOutdated(check: CiCheck, { checks, runs }: Results): boolean {
  const own = runIn(runs, check);
  return checks.some((other) => {
    const later = other.name === check.name && other.result !== "none" && runIn(runs, other);
    return own && later && later.id > own.id && later.workflow === own.workflow && later.event === own.event;
  });
}

/** Reads the CI results of a loop's pull requests once. Each commit's results are cached. */
export class CiVerdicts {
  private readonly results = new Map<string, Results>();

  /** With `reruns`, a workflow run that has failed once is started again, and counts for nothing yet. */
  constructor(
    private readonly cache: GitHubCache,
    private readonly state: State,
    private readonly reruns: boolean,
  ) {}

  async of(pull: Pull): Promise<CiVerdict> {
    const { checks: all, runs } = await this.resultsOn(pull.head);
    const runOf = (check: CiCheck): WorkflowRun | undefined => runIn(runs, check);
    // A review starts the loop's own workflow on the pull request's head.
    const { resume, run } = this.state;
    const isOwn = (check: CiCheck): boolean =>
      (runOf(check)?.workflow ?? null) === resume.workflow || (!!run?.url && check.url.startsWith(`${run.url}/`));
    const [checks, stuck]: [CiCheck[], StuckCheck[]] = [[], []];
    for (const check of all.filter((one) => !isOwn(one))) {
      const reason = whyStuck(check);
      if (reason) stuck.push({ name: check.name, reason });
      else checks.push(check);
    }
    const has = (result: CiCheck["result"]): boolean => checks.some((check) => check.result === result);
    if (!has("failed")) return { kind: has("passed") && !has("pending") ? "green" : "unknown", stuck };

    const inherited = await this.failuresBelow(pull);
    const failed = checks.filter(({ result, name }) => result === "failed" && !inherited.has(name));
    let waits = failed.length === 0;
    for (const one of new Set(failed.flatMap((check) => runOf(check) ?? [])))
      if (!one.ended || (one.attempt === 1 && (await this.runAgain(one, pull)))) waits = true;
    if (waits) return { kind: "unknown", stuck };
    // A report that a step publishes has no log either, but it has a text.
    const unstarted = await this.unstarted(failed.filter((check) => runOf(check) && !check.text));
    stuck.push(...unstarted.slice(0, 1).map(({ name }) => ({ name, reason: NEVER_STARTED })));
    const fixable = failed.filter((check) => !unstarted.includes(check));
    return fixable.length > 0 ? { kind: "red", failed: fixable, stuck } : { kind: "unknown", stuck };
  }

  /** The failed jobs that never ran. It asks no further after one that did, since an agent is needed then anyway. */
  private async unstarted(jobs: readonly CiCheck[]): Promise<CiCheck[]> {
    const found: CiCheck[] = [];
    for (const check of jobs) {
      if (!check.job || !(await neverStarted(this.cache.client, check.job.id))) break;
      found.push(check);
    }
    return found;
  }

  /** The checks to leave to the branches below: those red on the base, or red or pending on the part below. */
  private async failuresBelow({ target }: Pull): Promise<Set<string>> {
    const below = this.cache.pulls.open(this.state).find(({ branch }) => branch === target);
    const base = await this.resultsOn(`heads/${this.state.resume.base}`);
    const onBase = base.checks.filter(({ result }) => result === "failed");
    const onBelow = below ? (await this.resultsOn(below.head)).checks : [];
    const unsettled = onBelow.filter(({ result }) => result === "failed" || result === "pending");
    return new Set([...onBase, ...unsettled].map(({ name }) => name));
  }

  private async resultsOn(ref: string): Promise<Results> {
    const known = this.results.get(ref);
    if (known) return known;
    const checks = await readChecks(this.cache, ref);
    const job = checks.find(({ job, result }) => job && (result === "failed" || result === "pending"))?.job;
    const runs = job ? await this.runsOn(job.commit) : [];
    const results = { checks: checks.filter((check) => !isOutdated(check, { checks, runs })), runs };
    this.results.set(ref, results);
    return results;
  }

  private async runsOn(head_sha: string): Promise<WorkflowRun[]> {
    const { octokit, repo } = this.cache.client;
    const found = await ifPermitted(this.cache, "actions", () =>
      octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha, per_page: 100 }),
    );
    return (found?.data.workflow_runs ?? []).map(({ id, check_suite_id, path, event, status, run_attempt }) => ({
      id: Number(id),
      suite: check_suite_id,
      workflow: posix.basename(path.replace(/@.*/, "")),
      event,
      ended: status === "completed",
      attempt: run_attempt ?? 1,
    }));
  }

  /** Says whether it runs again. GitHub refuses a token that may not, a run that is a month old, and one that another runner has just started. */
  private async runAgain({ id }: WorkflowRun, { head }: Pull): Promise<boolean> {
    const { octokit, repo } = this.cache.client;
    if (!this.reruns) return false;
    return octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: id }).then(
      () => true,
      async (error: unknown) => {
        if (!isRefused(error)) throw error;
        return (await this.runsOn(head)).some((run) => run.id === id && run.attempt > 1);
      },
    );
  }
}
