import type { Event } from "../core/model/event.js";
import type { Clock, Forge } from "../core/model/ports.js";
import type { State } from "../core/model/state.js";
import { messageOf } from "../errors/runner-error.js";
import { connect, type GitHubAccess } from "./api/client.js";
import { isTransient, ONCE, statusOf } from "./api/repo-client.js";
import { checkRules } from "./api/rules.js";
import { readReplies } from "./inbox/read-replies.js";
import { GitHubCache } from "./objects/cache.js";
import { readIssue } from "./objects/issue.js";
import type { Pull } from "./objects/pull-request.js";
import { sync } from "./sync.js";

export interface ForgeSettings {
  access: GitHubAccess;
  /** Set when the App does the reporting: its login, or true when that is not known. */
  app: string | boolean;
  /** Off for a run whose token may not write. */
  writes: boolean;
  retryWaitMs: number;
  clock: Clock;
  signal: AbortSignal;
  warn(message: string): void;
}

function pullEvents(pull: Pull | undefined, state: State): Event[] {
  if (!pull) return [];
  const retired = pull.number <= state.github.retired;
  if (pull.status === "open") return retired ? [{ type: "pull-reopened", number: pull.number }] : [];
  if (retired) return [];
  const { number, head } = pull;
  return [pull.status === "merged" ? { type: "pull-merged", number, head } : { type: "pull-closed", number }];
}

const TRIES = 3;
const POLLS_FOR_APP = 6;

/** GitHub as the loop sees it. A failing API is a warning, given once. */
export class GitHubForge implements Forge {
  private readonly cache: GitHubCache;
  private readonly warned = new Set<string>();
  /** The token's owner; null for a token of Actions or of an App. */
  private self: string | null | undefined;
  private mayWrite = true;

  constructor(private readonly settings: ForgeSettings) {
    const { access, app, retryWaitMs } = settings;
    const client = connect(access, { retryWaitMs, signal: settings.signal, mayWrite: () => this.mayWrite });
    const isApp = (login: string): boolean => (app === true ? login.endsWith("[bot]") : login === app);
    this.cache = new GitHubCache(client, (login) => login === this.self || isApp(login));
  }

  get links(): { pullRequestUrl: string | undefined; issueUrl: string | undefined } {
    const { pull, issue, client } = this.cache;
    return { pullRequestUrl: pull?.url, issueUrl: issue === undefined ? undefined : `${client.url}/issues/${issue}` };
  }

  async pendingEvents(state: State): Promise<Event[]> {
    const inbox = await this.attempt("read replies on", async () => {
      await this.identify();
      return readReplies(this.cache, state);
    });
    const { pull, issue, authors } = this.cache;
    const github: State["github"] = {
      ...state.github,
      issue: issue ?? state.github.issue,
      pull: pull?.number ?? state.github.pull,
      writers: [...new Set([...state.github.writers, ...authors, ...(this.self ? [this.self] : [])])],
      readTo:
        inbox?.posts.reduce(
          (latest, post) => Math.max(latest, post.updatedAt),
          state.github.readTo ?? state.createdAt,
        ) ?? state.github.readTo,
    };
    const { retired: _, merged: __, ...found } = github;
    return [
      { type: "found", github: found },
      ...pullEvents(pull, state),
      ...(inbox?.pending ?? []).map(({ reply }): Event => ({ type: "reply", reply })),
    ];
  }

  /** Starts the next run. The state holds the iterations too, for a workflow that has no such input. */
  async dispatch({ resume: { workflow = "", ref = "" } }: State, iterations: number): Promise<void> {
    const { octokit, repo } = this.cache.client;
    const start = (inputs: Record<string, string>): Promise<unknown> =>
      octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs, ...ONCE });
    await start({ iterations: String(iterations) })
      .catch((error: unknown) => (statusOf(error) === 422 ? start({}) : Promise.reject(error)))
      .catch((error: unknown) => {
        const fix = "`continue` needs a `workflow_dispatch` trigger and `actions: write`.";
        this.settings.warn(`Could not start the next run: ${messageOf(error)} ${fix}`);
      });
  }

  checkRules(branch: Parameters<typeof checkRules>[1]): Promise<void> {
    return checkRules(this.cache.client, branch);
  }

  async sync(state: State): Promise<void> {
    if (this.settings.writes && !this.settings.app) await this.attempt("update", () => sync(this.cache, state));
  }

  /** The last `sync` of a run. With the App, it does only what the App has not done in good time. */
  async finish(state: State): Promise<void> {
    const { app, writes, clock, retryWaitMs, signal } = this.settings;
    if (!writes) return;
    for (let poll = 0; app && poll < POLLS_FOR_APP && !signal.aborted; poll++) {
      this.mayWrite = false;
      // The App edits the questions' comments, so our copies of them go stale.
      const synced = await readIssue(this.cache, state)
        .then(() => sync(this.cache, state))
        .then(
          () => true,
          () => false,
        );
      this.mayWrite = true;
      if (synced) return;
      await clock.sleep(retryWaitMs / 2, signal);
    }
    await this.attempt("update", () => sync(this.cache, state));
  }

  private async identify(): Promise<void> {
    if (this.self !== undefined) return;
    const { octokit } = this.cache.client;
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

  /** Both calls look before they write, so trying again doubles nothing. */
  private async attempt<T>(verb: string, call: () => Promise<T>): Promise<T | undefined> {
    const { clock, signal, retryWaitMs, warn } = this.settings;
    for (let tries = 1; ; tries++) {
      try {
        return await call();
      } catch (error) {
        if (signal.aborted) return undefined;
        if (tries < TRIES && isTransient(error)) {
          await clock.sleep(retryWaitMs / 5, signal);
          continue;
        }
        const message = `Could not ${verb} GitHub. ${messageOf(error)}`;
        if (!this.warned.has(message)) warn(message);
        this.warned.add(message);
        return undefined;
      }
    }
  }
}
