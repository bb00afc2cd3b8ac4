import picomatch from "picomatch";
import { readHabit } from "../../src/checks/commit-habit.js";
import { detectProject } from "../../src/checks/detect/index.js";
import { runLoop } from "../../src/core/loop/loop.js";
import { type AgentRequest, type AgentResult, type Models, NO_USAGE } from "../../src/core/model/agent.js";
import type { Check } from "../../src/core/model/check.js";
import { liveParts, partOfBranch } from "../../src/core/model/parts.js";
import type { Ports, Progress } from "../../src/core/model/ports.js";
import type { ResumeInfo } from "../../src/core/model/state.js";
import { publish } from "../../src/core/publish/publish.js";
import { withModels } from "../../src/core/run/choose-model.js";
import type { Settings } from "../../src/core/run/context.js";
import { commitsOf, isAncestor, subjectOf } from "../../src/core/series/commits.js";
import { resultJson } from "../../src/report/result.js";
import { findTaskSource } from "../../src/tasks/index.js";
import { withOldPaths } from "../../src/tasks/moved-list.js";
import { readSteering, STEERING_FILE } from "../../src/tasks/steering-file.js";
import { RESUME } from "./core.js";
import { commitEdits, type Edits, scriptedWorkspace, type Texts, textsAt } from "./scripted-workspace.js";
import { People } from "./simulation/people.js";
import { type Artifact, publishPorts, simulatedPorts } from "./simulation/ports.js";
import { passes } from "./simulation/project.js";
import { everyCommitIsChecked } from "./simulation/rules/checked.js";
import { BASE, type Mode, Simulation, WORK } from "./simulation/simulation.js";
import { MINUTE, Timeline } from "./simulation/timeline.js";
import { WorkRecord } from "./simulation/work-record.js";
import { taskList } from "./task-list.js";

// A loop on the simulation's git, GitHub and clock, for tests that say what each agent run and each person does. Unlike `loop` in
// simulation/scenario.ts it has files of the test's own, and the real list formats, prompts and guards.

export { BASE, MINUTE, taskList, WORK };

export const LIST = ".agent/tasks.json";
export const part = (number: number): string => `ralph-part/main/${number}`;
export const tag = (text: string): string => `<promise>${text}</promise>`;
export const DONE = tag("DONE");

/** A list of this many tasks. */
export const tasks = (count: number): Texts => ({ [LIST]: taskList(...Array(count).fill({})) });

export interface Turn extends AgentRequest {
  /** The agent's files, which it edits in place. */
  files: Texts;
  /** Writes the file `ID.txt`, and gives the message that says that the job is done. */
  work(): string;
  /** Lets time pass, unless the run is stopped first. */
  sleep(ms: number): Promise<void>;
  /** Kills the run. */
  die(): Promise<never>;
}

/** A text is the final message. */
type Answer = string | Partial<AgentResult>;

/** What agents do, by globs on `ID.ATTEMPT`, of which the first that matches counts. Any other run calls `work`. */
export type Script = Record<string, Answer | ((turn: Turn) => Answer | Promise<Answer>)>;

function applyEdits(files: Texts, edits: Edits): void {
  for (const [path, text] of Object.entries(edits))
    if (text === undefined) delete files[path];
    else files[path] = text;
}

export const writes =
  (edits: Edits, answer: Answer = DONE) =>
  ({ files }: Turn): Answer => {
    applyEdits(files, edits);
    return answer;
  };

/** Adds the job's id to the file as a line. */
export const appendsTo =
  (path: string) =>
  ({ files, jobId }: Turn): Answer => {
    files[path] = `${files[path] ?? ""}${jobId}\n`;
    return DONE;
  };

export const keepsBothSides =
  (path: string) =>
  ({ files }: Turn): Answer => {
    files[path] = files[path].replace(/^[<=>]{7}.*\n/gm, "");
    return `Kept both. ${DONE}`;
  };

/** Does the job, after something else has happened while the agent is at work. */
export const meanwhile =
  (happens: () => unknown, then: (turn: Turn) => Answer = ({ work }) => work()) =>
  async (turn: Turn): Promise<Answer> => {
    await happens();
    return then(turn);
  };

/** Whether a check passes. A text is the output of one that fails, and an object has the output of one that passes. */
type Played = boolean | string | { output: string };

export interface Night extends Partial<Omit<Settings, "resume">> {
  agent?: Script;
  resume?: Partial<ResumeInfo>;
  /** `detect` finds them in the files. */
  checks?: Check[] | "detect";
  setup?: string[];
  /** Plays a check or the set-up. */
  passes?: (files: Texts, check: Check) => Played | Promise<Played>;
  models?: Models;
  protect?: string[];
  signOff?: string;
  maxTimeMs?: number;
  /** Changes the ports of the run. */
  adapt?: (ports: Ports) => void;
}

const DEFAULTS = {
  ...{ maxIterations: 50, maxAttempts: 3, maxCredits: 1e9, parallel: 1, runners: 1, onQuestion: "continue" },
  ...{ iterationTimeoutMs: 45 * MINUTE, checkTimeoutMs: 20 * MINUTE, retryWaitMs: 1000, proof: "report" },
  checks: [{ name: "test", command: "test" }],
  passes: (files: Texts) => passes(new Map(Object.entries(files))),
} as const;

/** `always` holds for every night, and `list` is the path of the task list, if that is not a usual one. */
export async function scriptedLoop(files: Texts, always: Night & { mode?: Mode; list?: string } = {}) {
  const sim = new Simulation([]);
  const time = new Timeline();
  Object.assign(sim, { mode: always.mode ?? "one job", now: () => time.now, maxSteps: 200_000 });
  sim.observers.push(everyCommitIsChecked(sim));
  await sim.setBranch(BASE, await commitEdits(sim.repo, undefined, files, "Start"));
  let source = await findTaskSource(sim.repo.files(sim.tip), { tasks: always.list, directory: "" });
  const people = new People(sim, new WorkRecord(sim), () => 0);
  const requests: AgentRequest[] = [];
  /** The subject of each commit that a check ran on, by the check's name. */
  const checked: Record<string, string[]> = {};
  const progress: Progress[] = [];
  let [runCount, running] = [0, 0];

  const clock = { now: () => time.now, sleep: (ms: number, signal?: AbortSignal) => time.sleep(ms, signal) };
  const timing = { clock, random: () => 0.5, take: () => time.sleep(1000) };
  const report = (event: Progress): void => void progress.push(event);

  /** A branch or a commit, with `~` or `~N` for an ancestor. */
  async function commitAt(revision: string): Promise<string> {
    const [name, back] = revision.split("~");
    const count = back === undefined ? 0 : Number(back || 1);
    return (await sim.repo.log([sim.branches.get(name) ?? name], { firstParent: true })).at(-1 - count).sha;
  }
  const filesAt = async (revision = sim.tip): Promise<Texts> => textsAt(sim.repo, await commitAt(revision));

  function withProject(ports: Ports, night: Night): void {
    const { repo, base } = ports;
    const steeringAt = async (place: "work" | "base", commit: string) => ({
      place,
      ...readSteering(await repo.files(commit).read(STEERING_FILE), STEERING_FILE),
    });
    Object.assign(ports.project, {
      tasks: async (tip) => (await source.read(repo.files(tip))).tasks,
      steering: async (tip) => ({
        versions: [await steeringAt("work", tip), await steeringAt("base", await base.head(false))],
        baseMoved: false,
      }),
      async habit() {
        const head = await base.head(false);
        return readHabit({ repo, base: () => head, signOff: night.signOff, warn: () => {} });
      },
      async context(commit) {
        const { read, list } = repo.files(commit);
        const files = { read, list: (folder: string) => list(folder || ".") };
        const checks = night.checks === "detect" ? (await detectProject(files, "")).checks : night.checks;
        return { instructions: undefined, summary: undefined, checks, setup: night.setup ?? [] };
      },
    } satisfies Partial<Ports["project"]>);
  }

  function workspacesFor({ repo }: Ports, night: Night, step: () => Promise<void>) {
    async function check(commit: string, checks: readonly Check[]) {
      await step();
      const [[stored], texts] = [await repo.log([commit], { only: true }), await textsAt(repo, commit)];
      async function play(one: Check) {
        checked[one.name] = [...(checked[one.name] ?? []), subjectOf(stored)];
        const result = await night.passes(texts, one);
        if (typeof result === "object") return { ...one, passed: true, ...result };
        return { ...one, passed: result === true, output: typeof result === "string" ? result : "" };
      }
      const setup = { name: "setup", command: night.setup?.join("\n") ?? "" };
      const run = {
        setup: night.setup ? await play(setup) : { ...setup, passed: true, output: "" },
        results: await Promise.all(checks.map(play)),
      };
      if (run.results.every(({ passed }) => passed)) await sim.tell((observer) => observer.checkPassed?.(stored.tree));
      return run;
    }
    return Array.from({ length: night.parallel }, (_, at) =>
      scriptedWorkspace({ repo, source }, at + 1, check, night.protect ?? []),
    );
  }

  async function play(script: Script, turn: Omit<Turn, "work" | "sleep">): Promise<AgentResult> {
    const { jobId, attempt, role, signal } = turn;
    const name = role === "review" && jobId !== "acceptance" ? `review of ${jobId}.${attempt}` : `${jobId}.${attempt}`;
    const work = () => writes({ [`${jobId}.txt`]: "work\n" }, `Wrote it. ${DONE}`)(turn as Turn) as string;
    const part = Object.entries(script).find(([glob]) => picomatch.isMatch(name, glob))?.[1] ?? work;
    await time.sleep(MINUTE, signal);
    const answer =
      typeof part === "function" ? await part({ ...turn, work, sleep: (ms) => time.sleep(ms, signal) }) : part;
    const stopped = signal.aborted ? ({ kind: "stopped", message: "It was stopped." } as const) : undefined;
    const said = typeof answer === "string" ? { finalMessage: answer } : answer;
    return { finalMessage: "", usage: NO_USAGE, failure: stopped, ...said };
  }

  /** Lets time pass while the work is under way. Work that starts during other work shares its time. */
  async function inTime<T>(work: () => Promise<T>): Promise<T> {
    if (running > 0) return work();
    running++;
    const result = await time.until(work()).finally(() => running--);
    time.now += 10 * MINUTE;
    if (sim.broken) throw sim.broken;
    return result;
  }

  /** A run up to the end of its first job. If there is a second, `publish` plays that. */
  async function firstJob(more: Night) {
    const night = { ...DEFAULTS, ...always, ...more } as Night;
    const runId = `r${++runCount}`;
    const local = sim.mode === "local" && ({ pushed: false, reporter: "nobody" } as const);
    const resume = { ...RESUME, tasks: source.path, ...local, ...always.resume, ...more.resume } as ResumeInfo;
    const timeUp = new AbortController();
    const deadline = time.now + (night.maxTimeMs ?? Infinity);
    if (night.maxTimeMs) void time.sleep(night.maxTimeMs).then(() => timeUp.abort());
    let onDeath: (nothing: undefined) => void;
    const death = new Promise<undefined>((resolve) => (onDeath = resolve));
    // A process that died never gets an answer, and so does nothing more.
    const step = async (): Promise<void> => {
      sim.count();
      await timing.take();
      if (sim.ended.has(runId)) await new Promise(() => {});
    };
    function die(): Promise<never> {
      sim.ended.add(runId);
      onDeath(undefined);
      return new Promise(() => {});
    }
    const artifact: Artifact | undefined = sim.mode === "two jobs" ? {} : undefined;
    const ports = { ...(await simulatedPorts(sim, runId, resume, step, timing, artifact)), source, report };
    const workspaces = workspacesFor(ports, night, step);
    const run = (request: AgentRequest): Promise<AgentResult> => {
      requests.push(request);
      return play(night.agent ?? {}, { ...request, files: workspaces[request.worker - 1].files, die });
    };
    withProject(ports, night);
    ports.agent.run = withModels(run, night.models ?? {}, clock);
    Object.assign(ports, { signal: timeUp.signal, workspaces: async () => workspaces });
    night.adapt?.(ports);
    const runner = { group: runId, seat: runId, process: runId };
    const settings = { runId, runner, deadline, ...night, resume } as Settings;
    const result = await Promise.race([runLoop(ports, settings), death]);
    if (result?.outcome === "error") throw sim.broken ?? new Error(result.detail);
    const sync = (state = sim.state) => sim.github.forge(timing.take).sync(state);
    if (result?.reports && !artifact && !local) await sync(result.state);
    async function secondJob(): Promise<void> {
      const own = artifact?.bundle && (await publishPorts(sim, runId, resume, timing.take, timing, artifact));
      if (own) await publish({ ...own, source, report }, artifact.bundle);
      if (artifact) await sync();
    }
    const ending = result ? { ...result, ...resultJson(result) } : { outcome: "died" };
    return { ...ending, publish: () => inTime(secondJob) };
  }

  /** A person's commit on the base with the changes from `from` to `to`, and then with the edits. */
  async function take(from: string, to: string, edits: Edits, message: string, more: string[] = []): Promise<void> {
    const base = sim.branches.get(BASE);
    const { tree, conflicts } = await sim.repo.merge(from, base, to);
    if (conflicts.some((path) => !(path in edits))) throw new Error(`A person's merge conflicts in ${conflicts}.`);
    const edited = await commitEdits(sim.repo, await sim.personsCommit(tree, [], message), edits);
    await sim.setBranch(BASE, await sim.personsCommit(await sim.repo.treeOf(edited), [base, ...more], message));
  }
  const forkOf = (commit: string) => sim.repo.mergeBase(sim.branches.get(BASE), commit);
  const subjectsOf = async (head: string, below: string) =>
    (await sim.repo.log([head], { not: [below] })).map(subjectOf);
  const pullOf = (branch: string) => sim.github.pulls.findLast((pull) => pull.branch === branch);

  return {
    sim,
    time,
    requests,
    checked,
    progress,
    commitAt,
    filesAt,
    pullOf,
    firstJob: (more: Night = {}) => inTime(() => firstJob(more)),
    night: (more: Night = {}) =>
      inTime(async () => {
        const result = await firstJob(more);
        await result.publish();
        return result;
      }),

    /** After the base has moved the list to another usual path, finds it there as a new session would. */
    async findMovedList() {
      const base = () => sim.repo.files(sim.branches.get(BASE));
      const found = await findTaskSource(base(), { tasks: undefined, directory: "" });
      source = withOldPaths(found, { base, directory: "", lastPath: source.path });
    },

    /** The jobs that agents have worked on, in order. */
    runs: () => requests.map(({ jobId }) => jobId).join(" "),
    /** The prompt of the last work on `ID.ATTEMPT`. */
    prompt: (name: string) =>
      requests.findLast(
        ({ jobId, attempt, role }) => `${jobId}.${attempt}` === name && (role === "work" || jobId === "acceptance"),
      )?.prompt,
    /** What a person who watched the runs was told, besides the verdicts. */
    told: () => progress.flatMap((event) => ("text" in event ? event.text : [])).join("\n"),
    /** The jobs of the commits that the work branch adds, oldest first. */
    landed: async () => (await sim.log()).flatMap(({ job }) => job ?? []).join(" "),
    subjects: () => subjectsOf(sim.tip, sim.branches.get(BASE)),
    trailers: async (name: string) => (await sim.log()).flatMap(({ trailers }) => trailers[name] ?? []),
    /** Each part's number and its commits' jobs or subjects, the lowest first. It throws unless each sits on the one before. */
    async parts() {
      const lines: string[] = [];
      let below = sim.branches.get(BASE);
      for (const { number } of liveParts(sim.state)) {
        const head = sim.branches.get(part(number));
        if (!(await isAncestor(sim.repo, below, head))) throw new Error(`Part ${number} is not on the one below.`);
        const commits = await commitsOf(sim.repo, [head], { not: [below] });
        lines.push(`${number}: ${commits.map((commit) => commit.job ?? subjectOf(commit)).join(" ")}`);
        below = head;
      }
      return lines;
    },
    partBranches: () => [...sim.branches.keys()].flatMap((branch) => partOfBranch(branch)?.number ?? []).sort(),
    /** Each open pull request, as `HEAD on TARGET: the lines that it adds outside the list`. */
    async shown() {
      const short = (branch: string) => partOfBranch(branch)?.number ?? branch;
      const lines = sim.github.open.map(async ({ branch, target, head }) => {
        const [before, after] = [
          await filesAt(await sim.repo.mergeBase(head, sim.branches.get(target))),
          await filesAt(head),
        ];
        const added = Object.keys(after)
          .filter((path) => path !== source.path)
          .sort()
          .flatMap((path) => after[path].replace(before[path] ?? "", "").match(/.+/g) ?? []);
        return `${short(branch)} on ${short(target)}: ${added.join(" ")}`;
      });
      return (await Promise.all(lines)).sort();
    },

    /** A maintainer's `/ralph` commands, which the next run reads. */
    say: (...commands: string[]) => {
      for (const words of commands) people.say(words, sim.github.pulls[0]?.number);
    },
    /** Presses a merge button of the branch's pull request. */
    async mergePull(branch: string, method: "merge" | "squash" | "rebase", deleteBranch = false) {
      if (!(await people.merge(pullOf(branch), method, deleteBranch))) throw new Error(`${branch} cannot be merged.`);
      time.now += 1000;
    },
    // These three are done by hand, so no pull request tells of them.
    async merge(revision: string) {
      const commit = await commitAt(revision);
      await take(await forkOf(commit), commit, {}, "Merge it", [commit]);
    },
    /** Its message names no commit. */
    async squash(revision: string, edits: Edits = {}) {
      const commit = await commitAt(revision);
      await take(await forkOf(commit), commit, edits, "Take it");
    },
    async cherryPick(...revisions: string[]) {
      const commits = await sim.repo.log(await Promise.all(revisions.map(commitAt)), { only: true });
      for (const { sha, parents, message } of commits) await take(parents[0], sha, {}, message);
    },
  };
}

export type ScriptedLoop = Awaited<ReturnType<typeof scriptedLoop>>;
