import { Mutex } from "async-mutex";
import { RunnerError } from "../../errors/runner-error.js";
import type { Event } from "../model/event.js";
import type { Ports, Snapshot, Store } from "../model/ports.js";
import type { Edit } from "../model/series.js";
import { recordOf, type State } from "../model/state.js";
import type { Task } from "../model/task.js";
import { jobCommits } from "../series/commits.js";
import { apply } from "./apply.js";
import { type PushAnswer, PushFailed, pushWithRetries } from "./push-with-retries.js";

const RACES = 100;

/** Gives the events for a state. After a lost race it is asked again. */
export type Decide = (state: State) => Event[];

interface Description {
  tip: string;
  tasks: Task[];
  events: Event[];
}

const idsOf = ({ tasks }: { tasks: readonly { id: string }[] }): string => tasks.map(({ id }) => id).join("\n");

export interface LedgerPorts
  extends Pick<Ports, "store" | "repo" | "base" | "clock" | "interrupt" | "report" | "secrets" | "random"> {
  project: Pick<Ports["project"], "tasks" | "forgetTasks">;
}

/** The only writer of the branches: it turns events into pushes, and settles races by applying them again. */
export class Ledger {
  state: State;
  tip: string;
  /** The task list at `tip`. */
  tasks: Task[] = [];
  /** Whether this run has pushed anything. */
  wrote = false;
  /** What the branch itself says at `tip`. */
  private described: Description | undefined;
  /** Once the remote has stayed down, what is left to save is not waited for again. */
  private gaveUp = false;
  /** The state as the store has it. */
  stored: State;
  /** The same, with what the branch itself says. */
  private unstaged: State;
  private waiting: (() => void)[] = [];
  private readonly mutex = new Mutex();
  private staged: Event[] = [];
  private readonly unpushed = new Map<string, Buffer>();
  /** Saved work that the remote will not take. It still serves this run's retries. */
  private readonly withheld = new Map<string, Buffer>();

  private constructor(
    private readonly ports: LedgerPorts,
    private readonly retryWaitMs: number,
    snapshot: Snapshot,
  ) {
    this.state = this.stored = this.unstaged = snapshot.state;
    this.tip = snapshot.tip;
  }

  static async open(ports: LedgerPorts, retryWaitMs: number): Promise<Ledger> {
    const snapshot = await ports.store.fetch();
    const ledger = new Ledger(ports, retryWaitMs, snapshot);
    await ledger.adopt(snapshot);
    return ledger;
  }

  /** Applies events now, and pushes them with the next save. */
  stage(...given: Event[]): Event[] {
    const events = this.ports.secrets.redactData(given);
    this.staged.push(...events);
    this.set(events.reduce(apply, this.state));
    return events;
  }

  /** The state as it would be without these staged events. */
  without(events: readonly Event[]): State {
    const rest = this.staged.filter((event) => !events.includes(event));
    return rest.length === this.staged.length ? this.state : rest.reduce(apply, this.unstaged);
  }

  /** Takes back an event that `stage` gave, unless it has been pushed. Says whether it did. */
  unstage(event: Event): Promise<boolean> {
    return this.mutex.runExclusive(() => {
      if (!this.staged.includes(event)) return false;
      this.set(this.without([event]));
      this.staged = this.staged.filter((other) => other !== event);
      return true;
    });
  }

  get hasStaged(): boolean {
    return this.staged.length > 0;
  }

  /** Resolves when the state next changes here. */
  changed(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stageWork(job: string, patch: Buffer | undefined): void {
    this.withheld.delete(job);
    if (patch) this.unpushed.set(job, patch);
    else this.unpushed.delete(job);
    this.stage({ type: "work-saved", job, saved: patch !== undefined });
  }

  async savedWork(job: string): Promise<Buffer | undefined> {
    const record = recordOf(this.state, job);
    const atHand = this.unpushed.get(job) ?? this.withheld.get(job);
    return atHand ?? (record?.saved ? this.ports.store.savedWork(record) : undefined);
  }

  /** Sees what others have pushed. */
  refresh(): Promise<void> {
    return this.mutex.runExclusive(() => this.fetch());
  }

  /** Reads the task list again, although the branch has not moved. */
  reread(): Promise<void> {
    return this.mutex.runExclusive(() => {
      this.described = undefined;
      return this.adopt({ state: this.stored, tip: this.tip });
    });
  }

  async save(...events: Event[]): Promise<void> {
    this.stage(...events);
    // Another worker's push may have taken these events along.
    await this.pushState(() => (this.staged.length > 0 ? [] : undefined));
  }

  /** Pushes what `decide` makes of the latest state. With no events there is no push. */
  transact(decide: Decide): Promise<void> {
    return this.pushState((state) => {
      const events = decide(state);
      return events.length > 0 ? events : undefined;
    });
  }

  /** Pushes an edit together with its events. `stale` means that one of its branches has moved. Only `submit` calls this. */
  async move(edit: Edit, decide: Decide): Promise<PushAnswer> {
    const { tip, changes } = edit;
    const description = tip && changes ? await this.describe(tip, changes === "history") : undefined;
    return this.mutex.runExclusive(async () => {
      const result = await this.pushOn(edit, (state) => [...(description?.events ?? []), ...decide(state)]);
      if (result.kind === "pushed" && description) this.tasks = description.tasks;
      return result;
    });
  }

  /** Reads a commit's task list and trailers, as the events that bring a state into line with them. */
  async describe(tip: string, prune: boolean, { baseTaken }: Pick<State, "baseTaken"> = {}): Promise<Description> {
    const { project, repo, base } = this.ports;
    // Another runner may have followed a newer base than this one has seen.
    const onBase = [await base.head(false), ...(baseTaken ? [baseTaken.commit] : [])];
    const [tasks, ahead] = await Promise.all([project.tasks(tip), jobCommits(repo, onBase, tip)]);
    const listed = tasks.map(({ id, title, done, held, dependsOn, order, forPerson, closes, plannedFrom }) => ({
      id,
      title,
      done,
      held,
      dependsOn,
      order,
      forPerson,
      closes,
      plannedFrom,
    }));
    const history = { type: "history", commits: [], ...ahead, prune: prune || ahead === undefined } satisfies Event;
    return { tip, tasks, events: [{ type: "listed", tasks: listed }, history] };
  }

  /** Moves unpushed work to where a person can find it. */
  async withhold(): Promise<void> {
    for (const [job, patch] of [...this.unpushed]) {
      const where = await this.ports.store.rescue({ id: job, title: recordOf(this.state, job)?.title ?? "" }, patch);
      this.ports.report({ type: "warning", text: `The work on ${job} could not be pushed. It is kept in ${where}.` });
      this.stageWork(job, undefined);
      this.withheld.set(job, patch);
    }
  }

  private async adopt({ state, tip }: Snapshot): Promise<void> {
    // A runner that started later has found other tasks in a tracker. Going by the old ones would drop their records.
    const relisted = state !== this.stored && [this.stored, this].every((known) => idsOf(known) !== idsOf(state));
    if (relisted) this.ports.project.forgetTasks();
    if (relisted || this.described?.tip !== tip) this.described = await this.describe(tip, false, state);
    const { tasks, events } = this.described;
    this.tip = tip;
    this.tasks = tasks;
    this.stored = state;
    // Before the staged events, which may name new tasks; and after them, because the branch has the last word.
    this.unstaged = events.reduce(apply, state);
    this.set((this.staged.length === 0 ? [] : [...this.staged, ...events]).reduce(apply, this.unstaged));
  }

  private set(state: State): void {
    this.state = state;
    for (const wake of this.waiting.splice(0)) wake();
  }

  private pushState(decide: (state: State) => Event[] | undefined): Promise<void> {
    return this.mutex.runExclusive(async () => {
      for (let race = 0; race < RACES; race++) {
        const events = decide(this.state);
        const result = events && (await this.push(events));
        if (!result || result.kind === "pushed") return;
        if (result.kind === "stale") await this.afterLostRace(race);
        else if (this.unpushed.size > 0) await this.withhold();
        else throw new RunnerError("environment", result.message);
      }
      throw new RunnerError("environment", "The branches keep moving. Let fewer runs share the loop's name.");
    });
  }

  /** Those who lost together wait for different times, so that they do not meet again. */
  private async afterLostRace(race: number): Promise<void> {
    const { clock, random, interrupt } = this.ports;
    await clock.sleep(random() * Math.min((this.retryWaitMs / 5) * 2 ** race, 2 * this.retryWaitMs), interrupt);
    await this.fetch();
  }

  private async fetch(): Promise<void> {
    const snapshot = await this.ports.store.fetch();
    if (snapshot.state !== this.stored || snapshot.tip !== this.tip) await this.adopt(snapshot);
  }

  private async pushOn(edit: Edit, decide: Decide): Promise<PushAnswer> {
    const { from: parent, fromParts, moves = [] } = edit;
    const holds = (): boolean =>
      this.tip === parent &&
      edit.holds?.() !== false &&
      moves.every(({ number, from }) => this.ports.store.partHeads.get(number) === from) &&
      (!fromParts || JSON.stringify(this.state.parts) === JSON.stringify(fromParts));
    for (let race = 0; race < RACES && holds(); race++) {
      const result = await this.push(decide(this.state), edit);
      if (result.kind === "refused" && this.unpushed.size > 0) await this.withhold();
      else if (result.kind !== "stale") return result;
      else await this.afterLostRace(race);
    }
    return { kind: "stale" };
  }

  /** Pushes what is staged, and these events. Other workers may stage more meanwhile, which stays for the next push. */
  private async push(events: Event[], edit?: Edit): Promise<PushAnswer> {
    const { tip: commit, moves } = edit ?? {};
    const state = this.ports.secrets.redactData(events).reduce(apply, this.state);
    const patches = new Map([...this.unpushed, ...(edit?.patches ?? [])]);
    const { length } = this.staged;
    const result = await this.send({ state, commit, patches, moves });
    if (result.kind !== "pushed") return result;
    this.wrote = true;
    this.stored = this.unstaged = state;
    this.staged = this.staged.slice(length);
    this.set(this.staged.reduce(apply, state));
    for (const [job, patch] of patches) if (this.unpushed.get(job) === patch) this.unpushed.delete(job);
    if (commit !== undefined) {
      // Our own commits change only marks, so the list need not be read again.
      const done = new Set(state.tasks.filter((task) => task.done).map((task) => task.id));
      this.tasks = this.tasks.map((task) => (task.done === done.has(task.id) ? task : { ...task, done: !task.done }));
      this.tip = commit;
    }
    return result;
  }

  private async send(update: Parameters<Store["push"]>[0]): Promise<PushAnswer> {
    const waiting = { ...this.ports, retryWaitMs: this.retryWaitMs, hurried: this.gaveUp };
    try {
      return await pushWithRetries(() => this.ports.store.push(update), waiting);
    } catch (error) {
      this.gaveUp ||= error instanceof PushFailed;
      throw error;
    }
  }
}
