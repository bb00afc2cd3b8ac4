import type { Event, EventOf } from "../core/model/event.js";
import type { Clock, Forge } from "../core/model/ports.js";
import type { State } from "../core/model/state.js";
import { pullEvents } from "../core/pulls/read-pulls.js";
import { messageOf } from "../errors/runner-error.js";
import { unheardTeams } from "../report/comments.js";
import { connect, type GitHubAccess, type RunnerClient } from "./api/client.js";
import { dispatchAdvice } from "./api/dispatch.js";
import { isRateLimit, LONGEST_LIMIT_MS } from "./api/rate-limit.js";
import { isTransient, statusOf } from "./api/repo-client.js";
import { checkRules, type RuledBranch } from "./api/rules.js";
import { postStuck, stuckText } from "./ci/needs-person.js";
import { CiWatch } from "./ci/watch.js";
import { readReplies } from "./inbox/read-replies.js";
import { GitHubCache } from "./objects/cache.js";
import { Comments } from "./objects/comments.js";
import { readIssue } from "./objects/issue.js";
import { mainPull } from "./objects/questions.js";
import { stopAutoMerge } from "./pulls/auto-merge.js";
import { pullHost } from "./pulls/pull-host.js";
import { sync } from "./sync.js";

export interface ForgeSettings {
  access: GitHubAccess;
  /** Set when the App does the reporting: its login, or true when that is not known. */
  app: string | boolean;
  /** Off for a run whose token may not write. */
  writes: boolean;
  /** Whether failed CI is run again before it counts. */
  reruns: boolean;
  retryWaitMs: number;
  /** No wait for a long rate limit goes past this time. */
  deadline: number;
  clock: Clock;
  signal: AbortSignal;
  warn(message: string): void;
}

const POLLS_FOR_APP = 7;
/** How long a rate limit may hold the loop up. After a longer one the next `sync` catches up. */
const MAX_LIMIT_WAIT_MS = 90_000;
const EXPIRED =
  'The token has expired or was revoked. An App\'s token from an earlier step lasts only an hour, and "app-url" renews it.';

/** GitHub as the loop sees it. A failing API is a warning, given once. */
export class GitHubForge implements Forge {
  private readonly cache: GitHubCache;
  private readonly warned = new Set<string>();
  /** The token's owner; null for a token of Actions or of an App. */
  private self: string | null | undefined;
  private mayWrite = true;
  /** The newest state that we were given. */
  private last: State | undefined;
  private readonly ci: CiWatch;
  private readonly client: RunnerClient;

  constructor(private readonly settings: ForgeSettings) {
    const { access, app } = settings;
    this.client = connect(access, { ...settings, mayWrite: () => this.mayWrite });
    this.cache = new GitHubCache(
      this.client,
      (login) => login === this.self || login === app || login === access.app?.login,
      (text) => this.warnOnce(text),
    );
    this.cache.learnsApp = app === true && access.app?.login === undefined;
    this.ci = new CiWatch(this.cache, settings);
  }

  get links(): { pullRequestUrl: string | undefined; issueUrl: string | undefined } {
    const { pulls, issue, client } = this.cache;
    const pull = this.last && (pulls.open(this.last)[0] ?? pulls.current(this.last));
    return { pullRequestUrl: pull?.url, issueUrl: issue === undefined ? undefined : `${client.url}/issues/${issue}` };
  }

  async pendingEvents(state: State): Promise<Event[]> {
    this.last = state;
    const inbox = await this.attempt("read replies on", async () => {
      await this.identify();
      return readReplies(this.cache, state);
    });
    const changes =
      (await this.attempt("read pull requests on", () => pullEvents(pullHost(this.cache, state), state), 0)) ?? [];
    const ci = (inbox && (await this.attempt("read checks on", () => this.ci.events(state), 0))) ?? [];
    await this.reportStuckChecks(state);
    const { issue, authors } = this.cache;
    const github = {
      // An issue that is gone is forgotten.
      issue: inbox ? issue : (issue ?? state.github.issue),
      writers: [...new Set([...state.github.writers, ...authors, ...(this.self ? [this.self] : [])])],
      app: this.settings.access.app?.login ?? state.github.app ?? this.cache.app,
      readTo: inbox?.readTo ?? state.github.readTo,
    };
    return [
      { type: "found", github },
      ...changes,
      ...ci,
      ...(inbox?.pending ?? []).map(({ reply }): Event => ({ type: "reply", reply })),
    ];
  }

  async pullChanges(state: State): Promise<EventOf<"pull">[]> {
    const read = async (): Promise<EventOf<"pull">[]> => {
      await this.cache.pulls.read(state);
      return pullEvents(pullHost(this.cache, state), state);
    };
    return (await this.attempt("read pull requests on", read)) ?? [];
  }

  /** The App comments on such checks when their webhooks come, and a job that may not write leaves it to the publishing job. */
  private async reportStuckChecks(state: State): Promise<void> {
    const comments = new Comments(this.cache, state);
    for (const [pull, checks] of this.ci.stuck) {
      this.ci.stuck.delete(pull);
      for (const check of checks) {
        this.warnOnce(stuckText(check));
        if (this.settings.writes && !this.settings.app)
          await this.attempt("comment on", () => postStuck(comments, state.name, pull, check), 0);
      }
    }
  }

  /** Starts the next run. The state holds the iterations too, for a workflow that has no such input. */
  async dispatch({ resume: { workflow = "", ref = "" } }: State, iterations: number): Promise<void> {
    const { octokit, repo } = this.client;
    const start = (inputs: Record<string, string>): Promise<unknown> =>
      octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs });
    const startEither = (): Promise<unknown> =>
      start({ iterations: String(iterations) }).catch((error: unknown) =>
        statusOf(error) === 422 ? start({}) : Promise.reject(error),
      );
    // Only after a rate limit is it certain that no run has started.
    await this.client
      .retry(startEither, { when: isRateLimit, limitWaitMs: LONGEST_LIMIT_MS })
      .catch((error: unknown) => {
        const fix = isTransient(error)
          ? "The work goes on at the next run."
          : dispatchAdvice(error, "`continue` needs a `workflow_dispatch` trigger and `actions: write`.");
        this.settings.warn(`Could not start the next run: ${messageOf(error)} ${fix}`);
      });
  }

  /** Undefined when the token may not know. */
  async hasRunEnded(id: number, attempt: number): Promise<boolean | undefined> {
    const { octokit, repo, retry } = this.client;
    return retry(() => octokit.rest.actions.getWorkflowRun({ ...repo, run_id: id })).then(
      ({ data }) => data.status === "completed" || (data.run_attempt ?? 1) > attempt,
      (error: unknown) => (isTransient(error) ? false : undefined),
    );
  }

  checkRules(branch: RuledBranch): Promise<void> {
    return checkRules(this.client, branch);
  }

  async sync(state: State): Promise<void> {
    this.last = state;
    if (this.settings.writes && !this.settings.app) await this.attempt("update", () => sync(this.cache, state));
  }

  /** Turns off the runner's auto-merge for these branches. Unlike the other calls, it throws if it cannot. */
  async stopAutoMerge(state: State, branches: readonly string[]): Promise<void> {
    const { cache } = this;
    const stop = async (): Promise<void> => {
      await this.identify();
      await cache.pulls.read(state);
      for (const pull of cache.pulls.all)
        if (pull.status === "open" && branches.includes(pull.branch)) await stopAutoMerge(cache, state, pull);
    };
    await this.client.retry(stop, { limitWaitMs: MAX_LIMIT_WAIT_MS }).catch((error: unknown) => {
      throw new Error(`Could not make sure that auto-merge is off, so no work was pushed. ${messageOf(error)}`);
    });
  }

  /** The last `sync` of a run. With the App, it does only what the App has not done in good time. */
  async finish(state: State): Promise<void> {
    const { app, writes, access } = this.settings;
    this.last = state;
    if (!writes) return;
    const teams = !app && !access.app?.login && access.token.startsWith("ghs_") && unheardTeams(state.resume.notify);
    if (teams) this.warnOnce(teams);
    if (app && (await this.appHasReported(state))) return;
    // No later `sync` would catch up, so any rate limit is waited out.
    await this.attempt("update", () => sync(this.cache, state), LONGEST_LIMIT_MS);
  }

  /** Polls until the App has made GitHub show the state, and says whether it did. Nothing is written meanwhile. */
  private async appHasReported(state: State): Promise<boolean> {
    const look = async (): Promise<boolean> => {
      // The App edits the questions' comments, so our copies of them go stale.
      await readIssue(this.cache, state);
      const pull = this.cache.pulls.get(mainPull(this.cache, state));
      if (pull) await this.cache.discussion(pull.number).readComments();
      await sync(this.cache, state);
      return true;
    };
    this.mayWrite = false;
    const polling = { tries: POLLS_FOR_APP, when: () => true, pauseMs: this.settings.retryWaitMs / 2 };
    const reported = await this.client.retry(look, polling).catch(() => false);
    this.mayWrite = true;
    return reported;
  }

  private async identify(): Promise<void> {
    if (this.self !== undefined) return;
    const { octokit } = this.client;
    this.self = this.settings.access.token.startsWith("ghs_")
      ? null
      : await octokit.rest.users.getAuthenticated().then(
          ({ data }) => data.login,
          (error: unknown) => {
            if (isTransient(error)) throw error;
            return null;
          },
        );
  }

  private warnOnce(message: string): void {
    if (!this.warned.has(message)) this.settings.warn(message);
    this.warned.add(message);
  }

  /** Retries `call`, and warns if it still fails. Each call reads before it writes, so a retry duplicates nothing. */
  private async attempt<T>(
    verb: string,
    call: () => Promise<T>,
    limitWaitMs = MAX_LIMIT_WAIT_MS,
  ): Promise<T | undefined> {
    try {
      return await this.client.retry(call, { limitWaitMs });
    } catch (error) {
      const advice = statusOf(error) === 401 ? ` ${EXPIRED}` : "";
      if (!this.settings.signal.aborted) this.warnOnce(`Could not ${verb} GitHub. ${messageOf(error)}${advice}`);
      return undefined;
    }
  }
}
