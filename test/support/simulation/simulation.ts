import { Mutex } from "async-mutex";
import { runLoop } from "../../../src/core/loop/loop.js";
import type { AgentResult } from "../../../src/core/model/agent.js";
import { workBranch } from "../../../src/core/model/parts.js";
import type { Ports } from "../../../src/core/model/ports.js";
import type { PushResult, RefUpdate, Remote, Repo, StoredCommit } from "../../../src/core/model/repo.js";
import { newState, type State } from "../../../src/core/model/state.js";
import { stateBranch } from "../../../src/core/model/state-commit.js";
import type { Task } from "../../../src/core/model/task.js";
import { publish } from "../../../src/core/publish/publish.js";
import { commitsOf, subjectOf } from "../../../src/core/series/commits.js";
import { commitState } from "../../../src/core/series/state-branch.js";
import { Secrets } from "../../../src/text/secrets.js";
import { RESUME } from "../core.js";
import type { Behaviour, Script } from "./agent.js";
import { SimulatedGitHub } from "./github.js";
import { type GitServer, memoryServer } from "./memory-git.js";
import { type Artifact, publishPorts, simulatedPorts } from "./ports.js";
import { type Edits, edit, FIRST_FILES, LIST, listLine, textOf } from "./project.js";
import type { Desk } from "./workspace.js";

// The real core, from the loop down to the store and the pull requests' state machine, on a git server and a GitHub that are
// simulated. The agent, the checks and the checkout are scripted.

export const [BASE, WORK, STATE] = ["main", workBranch("main"), stateBranch("main")];

/** What takes time. Without a `Timing`, nothing does. */
export type Step = "agent" | "check" | "fetch" | "push" | "other";

/** With two jobs the second pushes and reports, with the App that reports, and a local run has no pull requests. */
export type Mode = "one job" | "two jobs" | "app" | "local";

export interface Timing {
  clock: Ports["clock"];
  random(): number;
  take(step: Step, job?: string): Promise<void>;
}

export type TakeStep = (step?: Step, job?: string) => Promise<void>;

/** What a rule is told. It throws when it is broken. */
export interface Observer {
  runStarts?(run: string): void;
  agentStarts?(run: string, desk: Desk, repo: Repo): Promise<void>;
  checkPassed?(tree: string): void;
  checkRan?(run: string, commit: StoredCommit, passed: boolean): void;
  /** The first of two jobs has put this state into its bundle. */
  held?(state: State): void;
  /** The second job has failed. */
  notPublished?(run: string, error: Error): void;
  /** A run could not read the pull requests. */
  githubUnread?(): void;
  pushed?(by: "runner" | "person", updates: readonly RefUpdate[]): Promise<void>;
}

const LIMITS = { maxIterations: 50, maxAttempts: 2, maxCredits: 1e9, deadline: Infinity };
const WAITS = { iterationTimeoutMs: 1, retryWaitMs: 1, checkTimeoutMs: 1e9 };

export class Simulation {
  /** The look at the base right after a check finds nothing new, as when a merge comes a moment later. */
  missesMerges = false;
  readonly counts = { agents: 0, pushes: 0 };
  /** Where the server has each branch, and the state that was last pushed. */
  readonly branches = new Map<string, string>();
  state: State = newState("main", { ...RESUME, notify: [] }, 0);
  /** The state in the bundle of a first job that is at work. */
  heldState: State | undefined;
  readonly github = new SimulatedGitHub(this);
  readonly observers: Observer[] = [];
  /** What has happened, for whoever looks into a failure. */
  private readonly notes: (string | (() => Promise<string>))[] = [];
  /** The first rule that was broken. */
  broken: unknown;
  /** The time, for runs without a `Timing`. It passes whenever one of them looks at the clock. */
  ticks = 1e12;
  now = (): number => this.ticks;
  server: GitServer = memoryServer(() => this.now());
  /** Whether others can tell that a run has died. */
  deathsShow = true;
  signs = false;
  mode: Mode = "one job";
  maxSteps = 20_000;
  /** Called at each call of a port that takes time. */
  onStep: (step: number, die: () => void) => unknown = () => {};
  /** Where a job's work goes. */
  placeOf = (job: string): Pick<Script, "path" | "section"> => ({ path: `work-${job}`, section: "" });
  /** Whether these files fail the checks for a reason of the test's own. */
  fails = (_files: ReadonlyMap<string, string>): boolean => false;
  flakes = (): boolean => false;
  /** Gives the answer for a push that does not reach the server. */
  pushFails = (): PushResult | undefined => undefined;
  /** What the agent that judges the branch comes to. */
  judge: () => Partial<AgentResult> = () => ({});
  /** Changes the ports of the run with this id: r1, r2 and so on. */
  adapt: (ports: Ports, id: string) => void = () => {};
  private steps = 0;
  private runs = 0;
  private lines = 0;
  private listed = 0;
  /** The runs that others know to have died. */
  readonly ended = new Set<string>();
  private readonly pushing = new Mutex();
  private readonly listing = new Mutex();

  constructor(
    readonly tasks: Task[],
    readonly behaviours: Behaviour[] = [],
    readonly parallel = 1,
  ) {}

  get repo(): Repo {
    return this.server.repo;
  }

  get tip(): string {
    return this.branches.get(WORK) ?? this.branches.get(BASE);
  }

  /** A function is called only if the story is asked for. */
  note(text: string | (() => Promise<string>)): void {
    if (!this.broken) this.notes.push(text);
  }

  async story(): Promise<string[]> {
    const lines: string[] = [];
    for (const note of this.notes) lines.push(typeof note === "string" ? note : await note());
    return lines;
  }

  private async describe(head: string | undefined, from: string | undefined): Promise<string> {
    const commits = head ? await this.repo.log([head], { not: from ? [from] : [] }) : [];
    const shown = commits.map(
      (commit) => `${commit.sha.slice(0, 4)} ${subjectOf(commit).replace("feat: title of ", "")}`,
    );
    return head ? `${head.slice(0, 4)} = ${from?.slice(0, 4)} + [${shown.join(", ")}]` : "deleted";
  }

  /** A line of work that no other is like. */
  newLine(owner: string): string {
    return `${owner} 1.${++this.lines}.0`;
  }

  /** The work branch's commits that the base lacks, oldest first. */
  log() {
    return commitsOf(this.repo, [this.tip], { not: [this.branches.get(BASE)] });
  }

  /** Commits the tasks that were added to `tasks` since the last time. */
  commitList(): Promise<void> {
    return this.listing.runExclusive(async () => {
      if (!this.branches.has(BASE)) {
        const files = Object.entries({ ...FIRST_FILES, [LIST]: "" }).map(([path, text]) => [path, Buffer.from(text)]);
        await this.setBranch(BASE, await this.repo.commitFiles(undefined, new Map(files), "Start"));
      }
      const added = this.tasks.slice(this.listed).map(listLine).join("");
      this.listed = this.tasks.length;
      const list = await textOf(this.repo.files(this.branches.get(BASE)), LIST);
      if (added) await this.commit(BASE, { [LIST]: list + added }, "Add tasks");
    });
  }

  /** A person's commit. The work branch starts from the base if need be. */
  async commit(branch: string, edits: Edits, message = `Edit ${Object.keys(edits)}`): Promise<string> {
    const parent = this.branches.get(branch) ?? this.branches.get(BASE);
    const commit = await this.personsCommit(await edit(this.repo, parent, edits), [parent], message);
    await this.setBranch(branch, commit);
    return commit;
  }

  personsCommit(tree: string, parents: string[], message: string): Promise<string> {
    const author = {
      name: "maintainer",
      email: "maintainer@example.invalid",
      date: `${Math.floor(this.now() / 1000)} +0000`,
    };
    return this.repo.commit({ tree, parents, message, author });
  }

  async setBranch(branch: string, to: string | undefined, by: "runner" | "person" = "person"): Promise<void> {
    const from = this.branches.get(branch);
    if (from !== to) await this.push(by, this.server.remote, [{ branch, from, to }]);
  }

  async editState(change: (state: State) => Partial<State>): Promise<void> {
    const previous = { commit: this.branches.get(STATE), state: this.state };
    this.state = { ...this.state, ...change(this.state) };
    const next = { state: this.state, patches: new Map(), secrets: new Secrets(), fixedFiles: new Map() };
    await this.setBranch(STATE, await commitState(this.repo, previous, next));
  }

  /** One run, in a clone of its own. Resolves with the outcome, or with "died". */
  run(more = {}, timing?: Timing): Promise<string> {
    return new Promise((resolve, reject) => {
      const id = `r${++this.runs}`;
      let dead = false;
      const die = (): void => {
        dead = true;
        this.note(`${id} dies`);
        if (this.deathsShow) this.ended.add(id);
        resolve("died");
      };
      // A process that died never gets an answer, and so does nothing more.
      const step: TakeStep = async (kind = "other", job = undefined) => {
        if (!dead) await this.onStep(this.count(), die);
        if (timing) await timing.take(kind, job);
        if (dead) await new Promise(() => {});
      };
      const runner = { group: id, seat: id, process: id };
      const same = { ...LIMITS, ...WAITS, parallel: this.parallel, runners: 1, onQuestion: "continue" };
      const settings = { ...same, runId: id, runner, resume: this.state.resume, ...more };
      const secondJob = async (artifact: Artifact): Promise<State | undefined> => {
        if (!artifact.bundle) return this.branches.has(STATE) ? this.state : undefined;
        const ports = await publishPorts(this, id, settings.resume, step, timing, artifact);
        const published = await publish(ports, artifact.bundle).catch(async (error) => {
          this.note(`${id} is not published: ${error.message}`);
          await this.tell((observer) => observer.notPublished?.(id, error));
        });
        return published?.state;
      };
      const start = async (): Promise<string> => {
        await this.commitList();
        const artifact: Artifact | undefined = this.mode === "two jobs" ? {} : undefined;
        const ports = await simulatedPorts(this, id, settings.resume, step, timing, artifact);
        this.adapt(ports, id);
        const { outcome, detail, state, reports } = await runLoop(ports, settings);
        this.note(`${id} ends as ${outcome} ${detail ?? ""}`);
        if (outcome === "error") throw new Error(detail);
        const toReport = artifact ? await secondJob(artifact) : reports && state;
        if (toReport && this.mode !== "local") await this.github.forge(step).sync(toReport);
        return outcome;
      };
      start().then(resolve, (error) => reject(this.broken ?? error));
    });
  }

  count(): number {
    if (++this.steps > this.maxSteps) throw new Error("A run does not end.");
    return this.steps;
  }

  /** A broken rule must not pass for a failed push, so it is noted, and every run ends at its next step. */
  async tell(call: (observer: Observer) => unknown): Promise<void> {
    try {
      for (const observer of this.observers) await call(observer);
    } catch (error) {
      this.maxSteps = 0;
      this.broken ??= error;
    }
  }

  push(by: "runner" | "person", remote: Remote, updates: readonly RefUpdate[], state?: State): Promise<PushResult> {
    return this.pushing.runExclusive(async () => {
      const result = await remote.push(updates);
      if (result.kind !== "pushed") return result;
      const moves = updates
        .map(({ branch, to }) => ({ branch, from: this.branches.get(branch), to }))
        .filter(({ from, to }) => from !== to);
      for (const { branch, to } of moves) {
        const base = this.branches.get(BASE);
        to ? this.branches.set(branch, to) : this.branches.delete(branch);
        if (branch !== STATE) this.note(async () => `  ${by}: ${branch} ${await this.describe(to, base)}`);
      }
      this.state = state ?? this.state;
      await this.github.follow(moves.map(({ branch }) => branch));
      await this.tell((observer) => observer.pushed?.(by, moves));
      return result;
    });
  }
}
