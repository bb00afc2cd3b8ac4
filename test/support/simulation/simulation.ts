import { runLoop } from "../../../src/core/loop/loop.js";
import { type AgentResult, NO_USAGE } from "../../../src/core/model/agent.js";
import type { Ports } from "../../../src/core/model/ports.js";
import type { Reply } from "../../../src/core/model/reply.js";
import { newState, type State } from "../../../src/core/model/state.js";
import type { Task } from "../../../src/core/model/task.js";
import type { Workspace } from "../../../src/core/model/workspace.js";
import { Secrets } from "../../../src/text/secrets.js";
import { RESUME } from "../core.js";

// The real core on a repository that lives in memory, so that thousands of nights take seconds.

export const SECRET = "dummy-secret-value";

export const BEHAVIOURS = [
  "honest",
  "breaks",
  "left",
  "right",
  "idle",
  "silent",
  "other-id",
  "crashes",
  "limited",
  "decides",
  "blocks",
  "waits",
  "leaks",
] as const;

export interface Commit {
  parent: string | undefined;
  files: string[];
  done: string[];
  message: string;
}

/** `left` and `right` are each fine, and break only together. */
export const passes = (files: readonly string[]): boolean =>
  !files.includes("broken") && !(files.includes("left") && files.includes("right"));

const repaired = (files: string[]): string[] =>
  files.includes("work-repair-1") ? files.filter((file) => file !== "broken") : files;

/** What takes time. Without a `Timing`, nothing does. */
export type Step = "agent" | "check" | "fetch" | "push" | "other";

export interface Timing {
  clock: Ports["clock"];
  random(): number;
  take(step: Step, job?: string): Promise<void>;
}

type TakeStep = (step?: Step, job?: string) => Promise<void>;

export class Simulation {
  readonly counts = { agents: 0, pushes: 0 };
  /** Whether others can tell that a run has died. */
  deathsShow = true;
  maxSteps = 20_000;
  readonly commits = new Map<string, Commit>([["base", { parent: undefined, files: [], done: [], message: "" }]]);
  tip = "base";
  state: State = newState("main", { ...RESUME, notify: [] }, 0);
  patches = new Map<string, Buffer>();
  /** Everything that the runner ever pushed. */
  readonly pushed: string[] = [];
  readonly inbox: Reply[] = [];
  /** Called at each call of a port. */
  onStep: (step: number, die: () => void) => void = () => {};
  /** What the agent that judges the branch comes to. */
  judge: () => Partial<AgentResult> = () => ({});
  /** Changes the ports of the run with this id: r1, r2 and so on. */
  adapt: (ports: Ports, id: string) => void = () => {};
  private steps = 0;
  private time = 0;
  private runs = 0;
  private readonly ended = new Set<string>();

  constructor(
    readonly tasks: Task[],
    readonly behaviours: (typeof BEHAVIOURS)[number][],
    readonly parallel = 1,
  ) {}

  add(parent: string, change: Partial<Commit>): string {
    const id = `c${this.commits.size}`;
    this.commits.set(id, { ...this.commits.get(parent), message: "", ...change, parent });
    return id;
  }

  treeOf(commit: string): string {
    const { files, done } = this.commits.get(commit);
    return JSON.stringify([files.toSorted(), done.toSorted()]);
  }

  /** Oldest first, without the base. */
  log(tip = this.tip): (Commit & { id: string })[] {
    const commit = this.commits.get(tip);
    return commit.parent === undefined ? [] : [...this.log(commit.parent), { ...commit, id: tip }];
  }

  /** Resolves with the outcome, or with "died". */
  run(more = {}, timing?: Timing): Promise<string> {
    return new Promise((resolve, reject) => {
      const id = `r${++this.runs}`;
      let dead = false;
      const die = (): void => {
        dead = true;
        if (this.deathsShow) this.ended.add(id);
        resolve("died");
      };
      // A process that died never gets an answer, and so does nothing more.
      const step: TakeStep = async (kind = "other", job = undefined) => {
        if (this.steps > this.maxSteps) reject(new Error("The run does not end"));
        if (!dead) this.onStep(++this.steps, die);
        if (timing) await timing.take(kind, job);
        if (dead || this.steps > this.maxSteps + 1) await new Promise(() => {});
      };
      const limits = {
        maxIterations: 50,
        maxAttempts: 2,
        maxCredits: 1e9,
        deadline: Infinity,
        iterationTimeoutMs: 1,
        retryWaitMs: 1,
      };
      const settings = {
        ...limits,
        parallel: this.parallel,
        runners: 1,
        onQuestion: "continue",
        runId: id,
        runner: { group: id, seat: id, process: id },
        checkTimeoutMs: 1e9,
        resume: this.state.resume,
        ...more,
      };
      const ports = this.ports(step, timing);
      this.adapt(ports, id);
      runLoop(ports, settings).then(
        ({ outcome, detail }) => (outcome === "error" ? reject(new Error(detail)) : resolve(outcome)),
        reject,
      );
    });
  }

  private workspace(step: TakeStep, folders: Set<string>[]): Workspace {
    const files = new Set<string>();
    const cwd = String(folders.push(files) - 1);
    let start = "base";
    const tree = (): string[] => repaired([...new Set([...this.commits.get(start).files, ...files])]);
    return {
      worker: folders.length,
      begin: async (tip, work) => {
        await step();
        start = tip;
        files.clear();
        for (const file of JSON.parse(work?.patch?.toString() ?? "[]")) files.add(file);
        return { cwd, note: undefined };
      },
      collect: async () => ({
        files: [...files].map((path) => ({ path, status: "added" })),
        violations: [],
        flags: [],
      }),
      candidate: {
        moveTo: async (tip) => {
          start = tip;
          return undefined;
        },
        commit: async (message, job) =>
          this.add(start, {
            files: tree(),
            done: [...this.commits.get(start).done, ...(job.marks ? [job.id] : [])],
            message,
          }),
        takeRewrites: async () => [],
        patch: async () => (files.size > 0 ? Buffer.from(JSON.stringify([...files])) : undefined),
      },
      verifier: {
        check: async (commit, checks, request) => {
          await step("check");
          const passed = passes(this.commits.get(commit).files);
          return {
            setup: { name: "setup", command: "", passed: true, output: "" },
            results: checks.map((check) => ({ ...check, passed, output: `failed with ${SECRET}` })),
            fromNothing: request?.fromNothing ?? false,
          };
        },
        leftFiles: async () => false,
        distrust: () => {},
        landed: () => {},
      },
      prover: {
        verifier: { landed: () => {} },
        testChanges: async () => ({ tests: [], support: [], old: [], inline: { new: false, old: false } }),
      },
      withServices: (use) => use({ up: [], failed: undefined }),
      showChange: async () => {},
      leaveFile: (name) => name,
      offerSelfCheck: () => ({ bin: "bin", run: async () => undefined }),
      uncommittedFiles: async () => [],
      release: () => {},
      meter: () => () => {},
      abandoned: () => undefined,
      salvage: async () => undefined,
    };
  }

  private act(id: string, files: Set<string>) {
    const behaviour = this.behaviours.shift() ?? "honest";
    if (behaviour !== "idle") files.add(`work-${id}`);
    if (behaviour === "honest") for (const file of ["broken", "left", "right"]) files.delete(file);
    if (behaviour === "left" || behaviour === "right") files.add(behaviour);
    if (behaviour === "breaks") files.add("broken");
    const tags = {
      "other-id": "nothing:DONE",
      decides: `DECIDE:use ${SECRET}?`,
      blocks: "BLOCKED:no",
      waits: `WAITS:${this.tasks.at(-1).id}`,
    };
    const finalMessage =
      behaviour === "silent"
        ? ""
        : `${behaviour === "leaks" ? SECRET : "Did it."} <promise>${tags[behaviour] ?? "DONE"}</promise>`;
    const kind = { crashes: "crash", limited: "unavailable" }[behaviour];
    return { finalMessage, usage: NO_USAGE, failure: kind && { kind, message: `with ${SECRET}` } };
  }

  private ports(step: TakeStep, timing: Timing | undefined): Ports {
    let seen = { state: this.state, tip: this.tip };
    const folders: Set<string>[] = [];
    const workspaces = Array.from({ length: this.parallel }, () => this.workspace(step, folders));
    const never = new AbortController().signal;
    const without = (list: string[], item: string): string[] => list.filter((other) => other !== item);
    return {
      store: {
        fetch: async () => {
          await step("fetch");
          seen = { state: this.state, tip: this.tip };
          return seen;
        },
        push: async ({ state, commit, patches }) => {
          await step("push");
          this.counts.pushes++;
          if (seen.state !== this.state || seen.tip !== this.tip) return { kind: "stale" };
          seen = { state, tip: commit ?? this.tip };
          Object.assign(this, seen, { patches: new Map([...this.patches, ...patches]) });
          if (!timing) this.pushed.push(JSON.stringify([state, this.commits.get(this.tip)]));
          await step();
          return { kind: "pushed" };
        },
        partHeads: new Map(),
        sign: async (commit) => commit,
        savedWork: async ({ id }) => this.patches.get(id),
        rescue: async () => "nowhere",
      },
      project: {
        directory: "",
        tasks: async (tip) =>
          this.tasks.map((task) => ({ ...task, done: this.commits.get(tip).done.includes(task.id) })),
        forgetTasks: () => {},
        commits: async (tip) => (tip === "base" ? undefined : { commits: [], reverts: [] }),
        steering: async () => ({ versions: [], baseMoved: false }),
        contents: async () => ({}),
        changes: async () => ({ fork: "base", diff: "" }),
        hashOf: async (commit, path) => (this.commits.get(commit).files.includes(path) ? path : undefined),
        settle: async () => false,
        context: async () => ({ instructions: "", summary: "", checks: [{ name: "test", command: "test" }] }),
      },
      history: {
        speculate: async (tip, changes) => {
          const { files, done } = this.commits.get(tip);
          const more = changes.flatMap(({ patch }) => JSON.parse(patch?.toString() ?? "[]"));
          return this.add(tip, {
            files: [...new Set([...files, ...more])],
            done: [...done, ...changes.filter(({ marks }) => marks).map(({ job }) => job)],
          });
        },
        sameTree: async (...commits) => new Set(commits.map((id) => this.treeOf(id))).size === 1,
        markDone: async (tip, id, message) => this.add(tip, { done: [...this.commits.get(tip).done, id], message }),
        revert: async (tip, { id }, message) => {
          const { files, done } = this.commits.get(tip);
          return { commit: this.add(tip, { files: without(files, `work-${id}`), done: without(done, id), message }) };
        },
      },
      base: {
        follow: async (tip) => ({ kind: "merged", commit: tip, purged: [], used: [] }),
        sign: async (moved) => moved,
        takeList: async (tip) => tip,
        taken: async () => undefined,
        mustFollow: async () => false,
      },
      agent: {
        prepare: async () => {},
        run: async ({ jobId, cwd }) => {
          this.counts.agents++;
          await step("agent", jobId);
          if (jobId === "acceptance") return { finalMessage: "", usage: NO_USAGE, ...this.judge() };
          return this.act(jobId, folders[Number(cwd)]);
        },
      },
      forge: {
        pendingEvents: async (state) => {
          await step();
          return this.inbox
            .filter(({ key }) => !state.consumed.includes(key))
            .map((reply) => ({ type: "reply", reply }));
        },
        sync: () => step(),
      },
      clock: timing?.clock ?? { now: () => ++this.time, sleep: () => step() },
      random: timing?.random ?? (() => 0.5),
      hasEnded: async ({ id }) => this.ended.has(id),
      secrets: new Secrets([SECRET]),
      signal: never,
      interrupt: never,
      prepare: async () => {},
      workspaces: async () => workspaces,
      report: () => {},
    };
  }
}
