import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  backoff,
  retry
} from "./chunk-HT3R5WZ2.js";
import {
  connect
} from "./chunk-UYJPUIZG.js";
import "./chunk-WAEKXYOQ.js";
import "./chunk-NGUOYXEW.js";
import {
  rulesOn
} from "./chunk-LCR2ROM3.js";
import {
  RateLimit,
  isRateLimit,
  isTransient,
  statusOf
} from "./chunk-ZFRNCMH7.js";
import "./chunk-X5SFEMCO.js";
import {
  RunnerError,
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";

// src/github/api/signed-commits.ts
var TRIES = 4;
var PATIENCE_MS = 61 * 6e4;
var SignedCommits = class {
  constructor(access, settings) {
    this.settings = settings;
    const signal = new AbortController().signal;
    this.client = connect(access, { retryWaitMs: settings.retryWaitMs, signal, mayWrite: () => true });
    this.limit = new RateLimit(settings);
  }
  settings;
  client;
  limit;
  demands = /* @__PURE__ */ new Map();
  /** Whether a ruleset demands signatures on the branch. GitHub is asked once. */
  areDemanded(branch) {
    const answer = this.demands.get(branch) ?? rulesOn(this.client, branch).then((rules) => rules.some(({ type }) => type === "required_signatures"));
    this.demands.set(branch, answer);
    return answer;
  }
  /** With an author or a committer of ours, GitHub would not sign. A try whose answer was lost leaves only an unused object. */
  async create({ tree, parents, message }) {
    const { clock, signal, retryWaitMs } = this.settings;
    const { octokit, repo } = this.client;
    const call = () => octokit.rest.git.createCommit({ ...repo, tree, parents, message });
    const { data } = await retry(() => this.limit.respect(call, PATIENCE_MS), {
      tries: TRIES,
      when: (error) => !signal.aborted && isTransient(error),
      wait: async (error, failures) => isRateLimit(error) || clock.sleep(backoff(retryWaitMs, failures), signal)
    }).catch((error) => {
      const cause = statusOf(error) === 401 ? " The token has expired or was revoked." : "";
      throw new RunnerError(
        "environment",
        `GitHub did not sign a commit, so it was not pushed. ${messageOf(error)}${cause}`
      );
    });
    if (data.verification.verified && /^[\da-f]{40,64}$/.test(data.sha)) return data.sha;
    throw new RunnerError(
      "environment",
      `GitHub made a commit but does not call it verified (${data.verification.reason}), so it was not pushed. On an Enterprise Server, turn on web commit signing. Or set "sign: false".`
    );
  }
};
export {
  SignedCommits
};
