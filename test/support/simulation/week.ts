import type { Repo } from "../../../src/core/model/repo.js";
import { DAY_MS } from "../../../src/core/model/state.js";
import { RESUME, task } from "../core.js";
import { BEHAVIOURS } from "./agent.js";
import type { GitServer } from "./memory-git.js";
import { People } from "./people.js";
import { LIST, SECTIONS, SHARED_FILES, textOf } from "./project.js";
import { everyCommitIsChecked } from "./rules/checked.js";
import { checkedOnce } from "./rules/checked-once.js";
import { noConflictWithMergedWork } from "./rules/no-conflict-with-merged.js";
import { noSecretIsPushed } from "./rules/no-secret.js";
import { oneCommitATask } from "./rules/one-commit-a-task.js";
import { checkPullsShowOwnChanges, isLinedUp } from "./rules/own-changes.js";
import { checkNothingReturned, removedStaysRemoved } from "./rules/removed-stays-removed.js";
import { checkAllArrived, workIsKept } from "./rules/work-is-kept.js";
import { workIsPublished } from "./rules/work-is-published.js";
import { BASE, type Mode, Simulation, STATE, type Step, WORK } from "./simulation.js";
import { MINUTE, pick, type Random, seeded, Timeline } from "./timeline.js";
import { WorkRecord } from "./work-record.js";

// A seed draws a whole week: the modes, the list, what agents do, what people do and when, and what goes wrong. Then nothing
// more does, and a maintainer answers and merges until the list is finished.

const MS: Record<Step, number> = { agent: 8 * MINUTE, check: 3 * MINUTE, fetch: 2000, push: 4000, other: 1000 };
const WAITS = { retryWaitMs: 6 * MINUTE, iterationTimeoutMs: 45 * MINUTE, checkTimeoutMs: 20 * MINUTE };
const QUIET_DAYS = 60;
const MODES: Mode[] = ["one job", "one job", "two jobs", "app", "local"];
const RARE_ACTIONS = ["rebaseBranch", "cherryPick", "reopen"] as const;

/** Has the clock stand still during each call of real git. */
function held(server: GitServer, time: Timeline): GitServer {
  const hold = <T extends object>(port: T): T =>
    new Proxy(port, {
      get: (target, name) =>
        target[name] &&
        ((...args) => (name === "files" ? hold((target as Repo).files(args[0])) : time.hold(target[name](...args)))),
    });
  return {
    repo: hold(server.repo),
    remote: hold(server.remote),
    async clone(base) {
      const clone = await time.hold(server.clone(base));
      const { fetch, pack, unpack } = hold(clone);
      return { repo: hold(clone.repo), remote: hold(clone.remote), fetch, pack, unpack };
    },
  };
}

/** Has every rule watch the simulation. */
export function withRules(sim: Simulation): WorkRecord {
  const record = new WorkRecord(sim);
  const rules = [
    everyCommitIsChecked(sim),
    noSecretIsPushed(sim),
    oneCommitATask(sim),
    workIsKept(record),
    workIsPublished(),
    removedStaysRemoved(sim, record),
  ];
  sim.observers.push(record, ...rules, noConflictWithMergedWork(record));
  return record;
}

class Week {
  readonly sim: Simulation;
  readonly record: WorkRecord;
  readonly people: People;
  private readonly time = new Timeline();
  private readonly random: Random;
  private readonly modes;
  private days = 0;
  /** Whether a person adds a task on the work branch this morning. It has draws of its own, so that a test can leave it out. */
  editsList: () => boolean;
  /** Whether a reviewer trims, squashes and deletes while an agent works tonight. It has draws of its own too. */
  trimsAtNight: () => boolean;
  /** What a person does to the pull requests after the morning's other actions, with draws of its own too. */
  rareAction: () => (typeof RARE_ACTIONS)[number] | undefined;
  /** The App has handled every webhook so far once this resolves. */
  private app: Promise<unknown> = Promise.resolve();

  constructor(seed: number, mode: Mode, server?: GitServer) {
    const random = seeded(Math.imul(seed, 7919));
    for (let warmUp = 0; warmUp < 5; warmUp++) random();
    const mornings = seeded(Math.imul(seed, 104_729));
    this.editsList = () => mornings() < 0.15;
    const nights = seeded(Math.imul(seed, 15_485_863));
    this.trimsAtNight = () => nights() < 0.1;
    const rare = seeded(Math.imul(seed, 32_452_843));
    this.rareAction = () => (rare() < 0.3 ? pick(rare, RARE_ACTIONS) : undefined);
    const one = <T>(...items: T[]): T => pick(random, items);
    const tasks = Array.from({ length: one(2, 3, 4, 6) }, (_, at) =>
      task(`T${at + 1}`, { dependsOn: at > 0 && random() < 0.3 ? [`T${1 + Math.floor(random() * at)}`] : [] }),
    );
    const behaviours = Array.from({ length: 40 }, () => (random() < 0.7 ? "honest" : pick(random, BEHAVIOURS)));
    const sim = new Simulation(tasks, behaviours, one(1, 1, 2, 3));
    const resume = { ...RESUME, pulls: one("one", "stack"), pullSize: one(1, 2, 400) };
    sim.mode = mode;
    const drawn = one(1, 1, 2, 3);
    const runners = mode === "two jobs" || mode === "local" ? 1 : drawn;
    this.modes = { resume, runners, maxIterations: one(2, 3, 10), maxAttempts: one(2, 3) };
    Object.assign(sim, {
      signs: random() < 0.25 && sim.mode !== "local",
      deathsShow: random() < 0.5,
      maxSteps: 50_000,
      now: () => this.time.now,
    });
    sim.note(
      JSON.stringify({
        ...this.modes,
        resume: [resume.pulls, resume.pullSize],
        parallel: sim.parallel,
        signs: sim.signs,
        mode: sim.mode,
      }),
    );
    if (server) sim.server = held(server, this.time);
    sim.placeOf = (job) => ({
      path: one(`work-${job}`, `work-${job}`, one(...SHARED_FILES)),
      section: one(...SECTIONS),
    });
    const record = withRules(sim);
    if (sim.mode === "app") sim.observers.push({ pushed: async () => this.deliverWebhook() });
    [this.sim, this.record, this.people, this.random] = [sim, record, new People(sim, record, random), random];
  }

  /** The App hears of a push a little later, and shows the state as it is by then. */
  private deliverWebhook(): void {
    const { sim, time, random } = this;
    const request = () => time.sleep(MS.other * (0.5 + random()));
    this.app = this.app.then(async () => {
      await time.sleep(random() * MINUTE);
      if (sim.branches.has(STATE)) await sim.github.forge(request).sync(sim.state);
    });
  }

  private async appIsIdle(): Promise<void> {
    const { app } = this;
    await app;
    if (app !== this.app) await this.appIsIdle();
  }

  /** Throws if a rule is broken. */
  async live(): Promise<void> {
    const { sim, people, record, random } = this;
    await this.time.until(sim.commitList());
    const rate = pick(random, [0, 0.5, 1, 2]);
    const chance = (share: number) => (): boolean => random() < share * rate;
    // Runners that start together cannot know of each other's first checks. A branch that was red is always checked again from nothing.
    sim.observers.push(
      checkedOnce(() => this.modes.runners === 1 && !sim.state.red && (rate === 0 || people.trustRunner)),
    );
    const [dies, drops] = [chance(0.004), chance(0.02)];
    sim.onStep = (_, die) => dies() && die();
    sim.pushFails = () => (drops() ? { kind: "failed", message: "The connection was lost." } : undefined);
    [sim.flakes, sim.github.refuses] = [chance(0.04), chance(0.04)];
    while (this.days < 7)
      await this.day({ atNight: pick(random, [0, 0, 1, 2]), inTheMorning: pick(random, [0, 1, 2, 3]) });

    sim.note("nothing more goes wrong");
    sim.behaviours.length = 0;
    sim.onStep = sim.pushFails = () => undefined;
    sim.flakes = sim.github.refuses = () => false;
    people.trustRunner = true;
    Object.assign(this.modes, { maxIterations: 50 });
    while (!(await this.time.until(this.isFinished())) || this.days === 7) {
      if (this.days > 7 + QUIET_DAYS) throw new Error("The list is never finished and merged.");
      await this.day({ atNight: 0, inTheMorning: 0 });
      await this.time.until(this.quietMorning());
    }
    await this.time.until(checkAllArrived(sim, record).then(() => checkNothingReturned(sim, record)));
  }

  private async quietMorning(): Promise<void> {
    const { sim, people } = this;
    if (sim.state.runners.length > 0) throw new Error("A runner is still at work in the morning.");
    await checkPullsShowOwnChanges(sim, this.record);
    await people.answerAll();
    await people.openOwnPull();
    if (!isLinedUp(sim.state)) return;
    (await people.merge(people.lowestPull())) ?? (await people.merge(people.lowestPull(), "squash"));
  }

  private async isFinished(): Promise<boolean> {
    const { state, branches, repo, github, tip } = this.sim;
    const [onBase, onWork] = await Promise.all([branches.get(BASE), tip].map((commit) => this.record.linesAt(commit)));
    return (
      !(await textOf(repo.files(branches.get(BASE)), LIST)).includes("[ ]") &&
      state.run?.outcome === "complete" &&
      state.consumed.length === github.inbox.length &&
      github.open.length === 0 &&
      [...onBase].every(
        (line) => onWork.has(line) || !this.record.removed.has(line) || this.record.optional.has(line),
      ) &&
      [...onWork].every((line) => onBase.has(line) || this.record.delivered.has(line) || this.record.optional.has(line))
    );
  }

  private async day({ atNight, inTheMorning }): Promise<void> {
    const { sim, time, random, modes } = this;
    const start = time.now;
    sim.note(`night ${++this.days}`);
    const timing = {
      clock: { now: () => time.now, sleep: (ms, signal) => time.sleep(ms, signal) },
      random,
      take: (step: Step) => time.sleep(MS[step] * (0.5 + random())),
    };
    const { runners, ...options } = modes;
    const runs = Array.from({ length: runners }, async (_, index) => {
      await time.sleep(index * random() * MINUTE);
      const runner = { group: `night-${this.days}`, seat: "", process: "" };
      await sim.run({ ...WAITS, ...options, runner, runners, expectsPeers: runners > 1 }, timing);
    });
    const act = async (count: number, gapMs: number): Promise<void> => {
      for (let done = 0; done < count; done++) {
        await time.sleep(random() * gapMs);
        await pick(random, this.people.actions)();
      }
    };
    // A change waits in the queue for too short a time to be hit by chance.
    const tickInQueue = async (): Promise<void> => {
      for (let minutes = 0; minutes < 30 && sim.state.queue.length < 2; minutes++) await time.sleep(MINUTE);
      if (sim.state.queue.length >= 2) await this.people.tick(WORK);
    };
    const meddling = act(atNight, 30 * MINUTE).then(
      () => atNight === 0 && this.days <= 7 && random() < 0.3 && tickInQueue(),
    );
    const trimming =
      this.days <= 7 && this.trimsAtNight() && time.sleep(MS.agent / 2).then(() => this.people.trimAndSquash());
    await time.until(Promise.all([...runs, meddling, trimming]));
    if (sim.mode === "local") await time.until(this.people.lookAtBranches());
    if (this.days <= 7 && this.editsList()) await time.until(this.people.addTaskToWork());
    await time.until(act(inTheMorning, 30 * MINUTE));
    const rare = this.days <= 7 && this.rareAction();
    if (rare) await time.until(this.people[rare]());
    await time.until(this.appIsIdle());
    if (sim.broken) throw sim.broken;
    time.now = Math.max(time.now, start + DAY_MS);
  }
}

interface WeekOptions {
  server?: GitServer;
  mode?: Mode;
  givesFeedback?: boolean;
  editsList?: boolean;
  trimsAtNight?: boolean;
  rareActions?: boolean;
  missesMerges?: boolean;
}

/** `error` is set if a rule was broken. */
export async function simulateWeek(
  seed: number,
  {
    server,
    mode = MODES[seed % MODES.length],
    givesFeedback = true,
    editsList = true,
    trimsAtNight = true,
    rareActions = true,
    missesMerges = false,
  }: WeekOptions = {},
): Promise<{ error?: string; story(): Promise<string[]> }> {
  const week = new Week(seed, mode, server);
  week.people.givesFeedback = givesFeedback;
  week.sim.missesMerges = missesMerges;
  if (!trimsAtNight) week.trimsAtNight = () => false;
  if (!rareActions) week.rareAction = () => undefined;
  if (!editsList) week.editsList = () => false;
  const error = await week.live().catch((cause) => `Seed ${seed}: ${cause.message}`);
  return { error: error || undefined, story: () => week.sim.story() };
}
