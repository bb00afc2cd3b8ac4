import type { Clock } from "../../core/model/ports.js";
import { backoff, retry } from "../../errors/retry.js";
import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { connect, type GitHubAccess } from "./client.js";
import { isRateLimit, RateLimit } from "./rate-limit.js";
import { isTransient, ONCE, type RepoClient, statusOf } from "./repo-client.js";
import { rulesOn } from "./rules.js";

export interface SignedCommitSettings {
  retryWaitMs: number;
  /** No wait for a rate limit goes past this time. */
  deadline: number;
  clock: Clock;
  signal: AbortSignal;
  warn(message: string): void;
}

/** With the usual `retry-wait`, the waits between them double from one second and add up to a minute. */
const TRIES = 7;
/** Nothing can be pushed without signing, so any rate limit is waited out. One resets within the hour. */
const MAX_LIMIT_WAIT_MS = 61 * 60_000;

/** GitHub's part in signing. */
export class SignedCommits {
  private readonly client: RepoClient;
  private readonly limit: RateLimit;
  private readonly demands = new Map<string, Promise<boolean>>();

  constructor(
    access: GitHubAccess,
    private readonly settings: SignedCommitSettings,
  ) {
    // An interrupt ends no request here, because the state that it saves has to be signed too.
    const signal = new AbortController().signal;
    this.client = connect(access, { retryWaitMs: settings.retryWaitMs, signal });
    this.limit = new RateLimit(settings);
  }

  /** Whether a ruleset demands signatures on the branch. GitHub is asked once. */
  areDemanded(branch: string): Promise<boolean> {
    const answer =
      this.demands.get(branch) ??
      rulesOn(this.client, branch).then((rules) => rules.some(({ type }) => type === "required_signatures"));
    this.demands.set(branch, answer);
    return answer;
  }

  /** GitHub signs only if no author or committer is given. A retry is safe: it leaves only an unused object. */
  async create({ tree, parents, message }: { tree: string; parents: string[]; message: string }): Promise<string> {
    const { clock, signal, retryWaitMs } = this.settings;
    const { octokit, repo } = this.client;
    const call = () => octokit.rest.git.createCommit({ ...repo, tree, parents, message, ...ONCE });
    const { data } = await retry(() => this.limit.respect(call, MAX_LIMIT_WAIT_MS), {
      tries: TRIES,
      when: (error) => !signal.aborted && isTransient(error),
      wait: async (error, failures) => isRateLimit(error) || clock.sleep(backoff(retryWaitMs / 10, failures), signal),
    }).catch((error: unknown) => {
      const cause = statusOf(error) === 401 ? " The token has expired or was revoked." : "";
      throw new RunnerError(
        "environment",
        `GitHub did not sign a commit, so it was not pushed. ${messageOf(error)}${cause}`,
      );
    });
    if (data.verification.verified && /^[\da-f]{40,64}$/.test(data.sha)) return data.sha;
    throw new RunnerError(
      "environment",
      `GitHub made a commit but does not call it verified (${data.verification.reason}), so it was not pushed. ` +
        'On an Enterprise Server, turn on web commit signing. Or set "sign: false".',
    );
  }
}
