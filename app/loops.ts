import { setTimeout } from "node:timers/promises";
import type { Probot } from "probot";
import type { State } from "../src/core/model/state.js";
import type { Shown } from "../src/core/model/state-commit.js";
import { retry } from "../src/errors/retry.js";
import { rateLimitWait, SHORT_LIMIT_MS } from "../src/github/api/rate-limit.js";
import { isTransient, type RepoClient } from "../src/github/api/repo-client.js";
import { Steps } from "../src/github/api/steps.js";
import { fetchState } from "../src/github/api/stored-state.js";
import { handleReplies } from "../src/github/inbox/handle-replies.js";
import { GitHubCache } from "../src/github/objects/cache.js";
import { handleMerge, handleRedCi } from "../src/github/start-runs.js";
import { sync } from "../src/github/sync.js";
import { unheardTeams } from "../src/report/comments.js";
import { Octokit } from "./settings.js";

export type LoopRequest =
  | { kind: "replies" }
  | { kind: "merged" }
  | { kind: "red-ci"; head: string }
  | { kind: "sync"; scope: Shown }
  | { kind: "run-ended"; workflow: string };

export interface Delivered {
  installation?: { id: number | bigint } | undefined;
  repository: { full_name: string; html_url: string };
}

/** One loop's work. All that arrives during one pass is done together in the next. */
interface LoopQueue {
  last: Promise<void>;
  /** What the pass that has not begun will do. */
  waiting: LoopRequest[] | undefined;
  dispatched: Set<string>;
  /** For the cache, which is new at each try. */
  unfinished: Set<string>;
}

export interface RetryPolicy {
  /** The pause before each further try. */
  waitsMs: readonly number[];
  /** A longer rate limit is not waited for. */
  longestLimitMs: number;
  /** Cuts the pauses short, and the wait for a long rate limit, when the process has only seconds left. */
  hurry?: AbortSignal;
}

const HURRIED_WAIT_MS = 1000;

/** Unlike `Promise.all`, it leaves nothing running when it rejects. */
export async function allOf(work: readonly Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}

function scopeOf(requests: readonly LoopRequest[], { resume }: State): Shown {
  if (resume.reporter === "runner") return "nothing";
  const scopes = requests.map((request) => {
    if (request.kind === "run-ended") return request.workflow === resume.workflow ? "everything" : "nothing";
    return request.kind === "sync" ? request.scope : "nothing";
  });
  return (["everything", "progress"] as const).find((scope) => scopes.includes(scope)) ?? "nothing";
}

/** Does the App's work, one pass at a time for each repository and name. A loop at rest takes no memory. */
export class Loops {
  private readonly queues = new Map<string, LoopQueue>();
  private login: string | undefined;

  constructor(
    private readonly probot: Probot,
    private readonly retryPolicy: RetryPolicy,
  ) {}

  /** Probot spaces out writes for a whole installation, where one repository's backlog would hold up the others'. */
  async clientOf({ installation, repository }: Delivered): Promise<RepoClient> {
    const { full_name: id, html_url: url } = repository;
    const [owner = "", repo = ""] = id.split("/");
    const installationId = installation?.id;
    const factory = ({ octokitOptions: given }: { octokitOptions: { auth?: object; throttle?: object } }): unknown =>
      new Octokit({ ...given, auth: { ...given.auth, installationId }, throttle: { ...given.throttle, id } } as never);
    const octokit = await (await this.probot.auth()).auth({ type: "installation", installationId, factory });
    return { octokit: octokit as RepoClient["octokit"], repo: { owner, repo }, url };
  }

  /** Settles when a pass that began after this call has ended. */
  enqueue(client: RepoClient, name: string, request: LoopRequest): Promise<void> {
    const key = `${client.url} ${name}`;
    const queue = this.queues.get(key) ?? {
      last: Promise.resolve(),
      waiting: undefined,
      dispatched: new Set(),
      unfinished: new Set(),
    };
    this.queues.set(key, queue);
    if (queue.waiting) {
      queue.waiting.push(request);
      return queue.last;
    }
    const requests = [request];
    const begin = async (): Promise<void> => {
      queue.waiting = undefined;
      try {
        await this.withRetry(() => this.process(client, name, requests, queue));
      } finally {
        if (!queue.waiting) this.queues.delete(key);
      }
    };
    queue.waiting = requests;
    queue.last = queue.last.then(begin, begin);
    return queue.last;
  }

  /** The App's only retries of GitHub's API. For calls that read before they write, so that a retry duplicates nothing. */
  withRetry<T>(call: () => Promise<T>): Promise<T> {
    const { waitsMs, longestLimitMs, hurry } = this.retryPolicy;
    const limitOf = (error: Error): number => rateLimitWait(error, Date.now()) ?? 0;
    return retry(call, {
      tries: waitsMs.length + 1,
      when: (error) => isTransient(error) && limitOf(error) <= (hurry?.aborted ? SHORT_LIMIT_MS : longestLimitMs),
      async wait(error, failures) {
        const limitEnd = Date.now() + limitOf(error);
        await setTimeout(Math.max(waitsMs[failures] ?? 0, limitOf(error)), undefined, { signal: hurry }).catch(
          () => {},
        );
        const left = limitEnd - Date.now();
        if (hurry?.aborted) await setTimeout(left > SHORT_LIMIT_MS ? 0 : Math.max(left, HURRIED_WAIT_MS));
      },
    });
  }

  private async process(
    client: RepoClient,
    name: string,
    requests: readonly LoopRequest[],
    { dispatched, unfinished }: LoopQueue,
  ): Promise<void> {
    const state = await fetchState(client, name);
    if (!state) return;
    const self = await this.self();
    const cache = new GitHubCache(
      client,
      (login) => login === self,
      (text) => this.probot.log.warn(`${client.url}: ${text}`),
      unfinished,
    );
    // Replies go first, because someone is waiting for the reaction. A failed step does not stop the others.
    const steps = new Steps();
    if (requests.some(({ kind }) => kind === "replies"))
      await steps.run(() => handleReplies(cache, state, self, dispatched));
    if (requests.some(({ kind }) => kind === "merged")) await steps.run(() => handleMerge(cache, state, dispatched));
    const heads = requests.flatMap((request) => (request.kind === "red-ci" ? [request.head] : []));
    if (heads.length > 0) await steps.run(() => handleRedCi(cache, state, heads, dispatched));
    const scope = scopeOf(requests, state);
    await steps.run(() => sync(cache, state, scope));
    if (scope === "everything" && state.run?.endedAt !== undefined)
      await steps.run(() => this.warnOfTeams(client, state));
    steps.end();
  }

  private async warnOfTeams({ octokit, url }: RepoClient, { resume }: State): Promise<void> {
    const warning = unheardTeams(resume.notify);
    if (warning === undefined) return;
    const token = await (octokit as unknown as InstanceType<typeof Octokit>).auth({ type: "installation" });
    if (!(token as { permissions: { members?: string } }).permissions.members)
      this.probot.log.warn(`${url}: ${warning}`);
  }

  private async self(): Promise<string> {
    this.login ??= `${(await (await this.probot.auth()).rest.apps.getAuthenticated()).data?.slug}[bot]`;
    return this.login;
  }
}
