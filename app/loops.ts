import { setTimeout } from "node:timers/promises";
import type { Probot } from "probot";
import type { State } from "../src/core/model/state.js";
import type { Shown } from "../src/core/model/state-commit.js";
import { type Hub, isTransient } from "../src/github/api/repo-client.js";
import { fetchState } from "../src/github/api/stored-state.js";
import { attend } from "../src/github/inbox/handle-replies.js";
import { View } from "../src/github/objects/cache.js";
import { sync } from "../src/github/sync.js";
import { Octokit } from "./settings.js";

export type Wish = { kind: "attend" } | { kind: "sync"; scope: Shown } | { kind: "run-ended"; workflow: string };

interface Delivered {
  installation?: { id: number | bigint } | undefined;
  repository: { full_name: string; html_url: string };
}

/** One loop's work. All that arrives during a turn is done together in the next. */
interface Lane {
  last: Promise<void>;
  /** What the turn that has not begun will do. */
  waiting: Wish[] | undefined;
  dispatched: Set<string>;
}

export interface Patience {
  /** The pause before each further try. */
  waitsMs: readonly number[];
  /** Cuts the pauses short, when the process has only seconds left. */
  hurry?: AbortSignal;
}

const HURRIED_WAIT_MS = 1000;

/** Unlike `Promise.all`, it leaves nothing running when it rejects. */
export async function allOf(work: readonly Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}

function scopeOf(wishes: readonly Wish[], { resume }: State): Shown {
  if (resume.reporter === "runner") return "nothing";
  const scopes = wishes.map((wish) => {
    if (wish.kind === "run-ended") return wish.workflow === resume.workflow ? "everything" : "nothing";
    return wish.kind === "sync" ? wish.scope : "nothing";
  });
  return (["everything", "progress"] as const).find((scope) => scopes.includes(scope)) ?? "nothing";
}

/** Does the App's work, one turn at a time for each repository and name. A loop at rest takes no memory. */
export class Loops {
  private readonly lanes = new Map<string, Lane>();
  private login: string | undefined;

  constructor(
    private readonly probot: Probot,
    private readonly patience: Patience,
  ) {}

  /** Probot spaces out writes for a whole installation, where one repository's backlog would hold up the others'. */
  async hubOf({ installation, repository }: Delivered): Promise<Hub> {
    const { full_name: id, html_url: url } = repository;
    const [owner = "", repo = ""] = id.split("/");
    const installationId = installation?.id;
    const factory = ({ octokitOptions: given }: { octokitOptions: { auth?: object; throttle?: object } }): unknown =>
      new Octokit({ ...given, auth: { ...given.auth, installationId }, throttle: { ...given.throttle, id } } as never);
    const octokit = await (await this.probot.auth()).auth({ type: "installation", installationId, factory });
    return { octokit: octokit as Hub["octokit"], repo: { owner, repo }, url };
  }

  /** Settles when a turn that began after this call has ended. */
  want(hub: Hub, name: string, wish: Wish): Promise<void> {
    const key = `${hub.url} ${name}`;
    const lane = this.lanes.get(key) ?? { last: Promise.resolve(), waiting: undefined, dispatched: new Set() };
    this.lanes.set(key, lane);
    if (lane.waiting) {
      lane.waiting.push(wish);
      return lane.last;
    }
    const wishes = [wish];
    const begin = async (): Promise<void> => {
      lane.waiting = undefined;
      try {
        await this.patiently(() => this.turn(hub, name, wishes, lane.dispatched));
      } finally {
        if (!lane.waiting) this.lanes.delete(key);
      }
    };
    lane.waiting = wishes;
    lane.last = lane.last.then(begin, begin);
    return lane.last;
  }

  /** Only for calls that look before they write. */
  async patiently<T>(call: () => Promise<T>): Promise<T> {
    const { waitsMs, hurry } = this.patience;
    for (const ms of waitsMs) {
      try {
        return await call();
      } catch (error) {
        if (!isTransient(error)) throw error;
        await setTimeout(ms, undefined, hurry ? { signal: hurry } : {}).catch(() => setTimeout(HURRIED_WAIT_MS));
      }
    }
    return call();
  }

  private async turn(hub: Hub, name: string, wishes: readonly Wish[], dispatched: Set<string>): Promise<void> {
    const state = await fetchState(hub, name);
    if (!state) return;
    const self = await this.self();
    const view = new View(hub, (login) => login === self);
    // Replies go first, because someone is watching for the reaction. Neither step's failure holds up the other.
    const failures: unknown[] = [];
    const note = (error: unknown): void => void failures.push(error);
    if (wishes.some(({ kind }) => kind === "attend")) await attend(view, state, self, dispatched).catch(note);
    await sync(view, state, scopeOf(wishes, state)).catch(note);
    if (failures.length > 0) throw failures.find(isTransient) ?? failures[0];
  }

  private async self(): Promise<string> {
    this.login ??= `${(await (await this.probot.auth()).rest.apps.getAuthenticated()).data?.slug}[bot]`;
    return this.login;
  }
}
