import { awaitsCi } from "../../../src/core/events/red-ci.js";
import type { Event } from "../../../src/core/model/event.js";
import type { Pull, PullHost } from "../../../src/core/model/parts.js";
import { branchOf, targetOf } from "../../../src/core/model/parts.js";
import type { Forge } from "../../../src/core/model/ports.js";
import type { Reply } from "../../../src/core/model/reply.js";
import type { State } from "../../../src/core/model/state.js";
import { pullEvents } from "../../../src/core/pulls/read-pulls.js";
import { syncPulls } from "../../../src/core/pulls/sync-pulls.js";
import { isAncestor } from "../../../src/core/series/commits.js";
import { Steps } from "../../../src/github/api/steps.js";
import type { Simulation } from "./simulation.js";

/** GitHub's pull requests and comments, by the rules of the stand-in in test/support/github/pulls.ts. */
export class SimulatedGitHub {
  readonly pulls: Pull[] = [];
  readonly inbox: Reply[] = [];
  /** The pull requests whose CI is red: its log, the heads on which it has failed, and on how many more it will. */
  readonly red = new Map<number, { log: string; heads: Set<string>; more: number }>();
  /** Whether the API refuses the request that is being made. */
  refuses = (): boolean => false;

  constructor(private readonly sim: Simulation) {}

  get open(): Pull[] {
    return this.pulls.filter(({ status }) => status === "open");
  }

  add(branch: string, target: string, draft: boolean): Pull {
    const [number, head] = [this.pulls.length + 1, this.sim.branches.get(branch)];
    this.pulls.push({ number, status: "open", draft, branch, target, head, closedAt: undefined });
    this.sim.note(`pull request ${number} is opened: ${branch} into ${target}`);
    return this.pulls.at(-1);
  }

  end(pull: Pull, status: "merged" | "closed"): void {
    Object.assign(pull, { status, closedAt: this.sim.now() });
    this.sim.note(`pull request ${pull.number} is ${status}`);
  }

  /** Keeps the pull requests in step with the branches, of which these have just moved. */
  async follow(moved: readonly string[]): Promise<void> {
    const { branches, repo } = this.sim;
    for (const pull of this.open.filter(({ branch, target }) => moved.includes(branch) || moved.includes(target))) {
      const [before, head, target] = [pull.head, branches.get(pull.branch), branches.get(pull.target)];
      pull.head = head ?? before;
      if (!head || !target) this.end(pull, "closed");
      // A head that was pushed into its target counts as merged, and one that was reset to its target is closed.
      else if (await isAncestor(repo, head, target)) this.end(pull, head === before ? "merged" : "closed");
    }
  }

  private ciEvents(state: State): Event[] {
    return this.open.flatMap(({ number: pull, head }): Event[] => {
      const red = this.red.get(pull);
      if (red && !red.heads.has(head) && red.more-- > 0) red.heads.add(head);
      if (!red?.heads.has(head))
        return state.redCi.some((one) => one.pull === pull) ? [{ type: "ci-passed", pull }] : [];
      return awaitsCi(state, pull, head) ? [{ type: "ci-failed", pull, head, checks: ["build"], log: red.log }] : [];
    });
  }

  /** GitHub as one run sees it. `request` takes as long as a request does. */
  forge(request: () => Promise<void>): Forge {
    const unread = (): Event[] => {
      if (this.sim.mode !== "local") this.sim.note("GitHub cannot be read");
      for (const observer of this.sim.observers) observer.githubUnread?.();
      return [];
    };
    const read = async (state: State): Promise<Event[]> => {
      await request();
      if (this.refuses()) return unread();
      const replies = this.inbox.filter(({ key }) => !state.consumed.includes(key));
      const changes =
        this.sim.mode === "local" ? unread() : await pullEvents(this.host(state, request), state).catch(unread);
      const ci = this.sim.mode === "local" || state.paused !== undefined ? [] : this.ciEvents(state);
      return [...changes, ...ci, ...replies.map((reply) => ({ type: "reply", reply }) as const)];
    };
    return {
      pendingEvents: read,
      pullChanges: async (state) => (await read(state)).filter(({ type }) => type === "pull"),
      sync: async (state) => {
        await request();
        if (!this.refuses()) await syncPulls(this.host(state, request), state, new Steps());
      },
    };
  }

  private async checkOpenable(branch: string, target: string): Promise<void> {
    const [head, base] = [branch, target].map((name) => this.sim.branches.get(name));
    if (!head || !base || (await isAncestor(this.sim.repo, head, base)))
      throw new Error(`No commits between ${target} and ${branch}`);
  }

  /** It has its own copies, which go stale as people act. */
  private host(state: State, request: () => Promise<void>): PullHost {
    const { sim } = this;
    const seen = this.pulls.map((pull) => ({ ...pull }));
    const send = async (): Promise<void> => {
      await request();
      if (this.refuses()) throw new Error("GitHub refused the request.");
    };
    const change = async ({ number }: Pull, edit: (pull: Pull) => unknown): Promise<void> => {
      await send();
      const pull = this.pulls[number - 1];
      if (pull.status === "open") await edit(pull);
      Object.assign(seen[number - 1] ?? {}, pull);
    };
    return {
      all: () => seen.filter(Boolean),
      into: async (branch) => this.open.filter(({ target }) => target === branch).map((pull) => ({ ...pull })),
      branchHead: (branch) => send().then(() => sim.branches.get(branch)),
      open: async (part, draft) => {
        const [branch, target] = [branchOf(state, part), targetOf(state, part)];
        await send();
        await this.checkOpenable(branch, target);
        if (this.open.some((pull) => pull.branch === branch && pull.target === target)) throw new Error("It exists.");
        const pull = this.add(branch, target, draft);
        seen[pull.number - 1] = { ...pull };
      },
      retarget: (which, target) =>
        change(which, async (pull) => {
          await this.checkOpenable(pull.branch, target);
          pull.target = target;
          sim.note(`the runner retargets pull request ${pull.number} to ${target}`);
        }),
      close: (which) => change(which, (pull) => this.end(pull, "closed")),
      markReady: (which) => change(which, (pull) => Object.assign(pull, { draft: false })),
      syncBody: async () => {},
      syncAutoMerge: async () => {},
      mayDelete: () => true,
      deleteBranch: (branch) => send().then(() => sim.setBranch(branch, undefined, "runner")),
      syncStack: async () => {},
    };
  }
}
