import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { connect, type GitHubAccess, type RunnerClient } from "./client.js";
import { LONGEST_LIMIT_MS } from "./rate-limit.js";
import { statusOf } from "./repo-client.js";
import type { RetrySettings } from "./retries.js";
import { rulesOn } from "./rules.js";

/** Nothing can be pushed without signing, so a failure is retried for a minute, and any rate limit is waited out. */
const PATIENCE = { tries: 7, limitWaitMs: LONGEST_LIMIT_MS };

/** GitHub's part in signing. */
export class SignedCommits {
  private readonly client: RunnerClient;
  private readonly demands = new Map<string, Promise<boolean>>();

  constructor(access: GitHubAccess, settings: RetrySettings) {
    // An interrupt ends no request here, because the state that it saves has to be signed too.
    this.client = connect(access, { ...settings, finishesRequests: true });
  }

  /** Whether a ruleset demands signatures on the branch. GitHub is asked once, and no answer counts as no. */
  areDemanded(branch: string): Promise<boolean> {
    const answer =
      this.demands.get(branch) ??
      this.client
        .retry(() => rulesOn(this.client, branch))
        .then(
          (rules) => rules.some(({ type }) => type === "required_signatures"),
          () => false,
        );
    this.demands.set(branch, answer);
    return answer;
  }

  /** GitHub signs only if no author or committer is given. A retry is safe: it leaves only an unused object. */
  async create({ tree, parents, message }: { tree: string; parents: string[]; message: string }): Promise<string> {
    const { octokit, repo, retry } = this.client;
    const call = () => octokit.rest.git.createCommit({ ...repo, tree, parents, message });
    const { data } = await retry(call, PATIENCE).catch((error: unknown) => {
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
