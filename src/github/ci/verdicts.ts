import { posix } from "node:path";
import type { State } from "../../core/model/state.js";
import { isRefused, ONCE } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { type CiCheck, ifPermitted, readChecks } from "./checks.js";

export type CiVerdict = { kind: "red"; failed: CiCheck[] } | { kind: "green" | "unknown" };

interface WorkflowRun {
  id: number;
  suite: number | undefined;
  workflow: string;
  ended: boolean;
  attempt: number;
}

/** One look at the CI of a loop's pull requests, in which nothing is read twice. */
export class CiVerdicts {
  private readonly checks = new Map<string, CiCheck[]>();

  /** With `reruns`, a workflow run that has failed once is started again, and counts for nothing yet. */
  constructor(
    private readonly cache: GitHubCache,
    private readonly state: State,
    private readonly reruns: boolean,
  ) {}

  async of(pull: Pull): Promise<CiVerdict> {
    const all = await this.checksOn(pull.head);
    const runs = all.some(({ job, result }) => job && result !== "passed" && result !== "none")
      ? await this.runsOn(pull.head)
      : [];
    const runOf = ({ job }: CiCheck): WorkflowRun | undefined => job && runs.find(({ suite }) => suite === job.suite);
    // A review starts the loop's own workflow on the pull request's head.
    const { resume, run } = this.state;
    const isOwn = (check: CiCheck): boolean =>
      (runOf(check)?.workflow ?? null) === resume.workflow || (!!run?.url && check.url.startsWith(`${run.url}/`));
    const checks = all.filter((check) => !isOwn(check));
    const has = (result: CiCheck["result"]): boolean => checks.some((check) => check.result === result);
    if (!has("failed")) return { kind: has("passed") && !has("pending") ? "green" : "unknown" };

    const inherited = await this.troubleBelow(pull);
    const failed = checks.filter(({ result, name }) => result === "failed" && !inherited.has(name));
    let waits = failed.length === 0;
    for (const one of new Set(failed.flatMap((check) => runOf(check) ?? [])))
      if (!one.ended || (one.attempt === 1 && (await this.runAgain(one, pull)))) waits = true;
    return waits ? { kind: "unknown" } : { kind: "red", failed };
  }

  /** What is red on the base, or on the part below, is to be fixed there. What is still running there may turn out so. */
  private async troubleBelow({ target }: Pull): Promise<Set<string>> {
    const below = this.cache.pulls.open(this.state).find(({ branch }) => branch === target);
    const onBase = (await this.checksOn(`heads/${this.state.resume.base}`)).filter(({ result }) => result === "failed");
    const onBelow = below ? await this.checksOn(below.head) : [];
    const unsettled = onBelow.filter(({ result }) => result === "failed" || result === "pending");
    return new Set([...onBase, ...unsettled].map(({ name }) => name));
  }

  private async checksOn(ref: string): Promise<CiCheck[]> {
    const checks = this.checks.get(ref) ?? (await readChecks(this.cache, ref));
    this.checks.set(ref, checks);
    return checks;
  }

  private async runsOn(head_sha: string): Promise<WorkflowRun[]> {
    const { octokit, repo } = this.cache.client;
    const found = await ifPermitted(this.cache, "actions", () =>
      octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha, per_page: 100 }),
    );
    return (found?.data.workflow_runs ?? []).map(({ id, check_suite_id, path, status, run_attempt }) => ({
      id: Number(id),
      suite: check_suite_id,
      workflow: posix.basename(path.replace(/@.*/, "")),
      ended: status === "completed",
      attempt: run_attempt ?? 1,
    }));
  }

  /** Says whether it runs again. GitHub refuses a token that may not, a run that is a month old, and one that another runner has just started. */
  private async runAgain({ id }: WorkflowRun, { head }: Pull): Promise<boolean> {
    const { octokit, repo } = this.cache.client;
    if (!this.reruns) return false;
    return octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: id, ...ONCE }).then(
      () => true,
      async (error: unknown) => {
        if (!isRefused(error)) throw error;
        return (await this.runsOn(head)).some((run) => run.id === id && run.attempt > 1);
      },
    );
  }
}
