import { createHash } from "node:crypto";
import { posix } from "node:path";
import { readHabit } from "../checks/commit-habit.js";
import { newDependencies } from "../checks/dependencies.js";
import { detectProject } from "../checks/detect/index.js";
import { withNamedChecks } from "../checks/named-checks.js";
import { isScreenshot } from "../core/jobs/bookkeeping.js";
import type { Check } from "../core/model/check.js";
import type { Contents, SteeringVersion } from "../core/model/event.js";
import type { Habit } from "../core/model/job.js";
import type { Project } from "../core/model/ports.js";
import { type Files, holdsMarks, type Task, type TaskSource } from "../core/model/task.js";
import { sizeOf } from "../core/series/cuts.js";
import type { BranchStore } from "../core/series/store.js";
import type { Git } from "../git/git.js";
import { commitFiles } from "../git/objects.js";
import { doneByCommits, foreignSpecs } from "../git/task-history.js";
import { diskFiles } from "../tasks/common/disk.js";
import { foreignSpec } from "../tasks/formats/structured/specs.js";
import { hasPath } from "../tasks/moved-list.js";
import { type IssuePlan, plannedIssues, readIssuePlans } from "../tasks/planned-from.js";
import { readSteering, STEERING_FILE } from "../tasks/steering-file.js";
import { decode } from "../text/decode.js";
import type { Uses } from "./session.js";
import { interruptedJobs } from "./trackers.js";

type ProjectContext = Uses<
  "repository" | "own" | "repo" | "branches" | "baseName" | "host" | "stored",
  "checks" | "setup" | "sign-off"
>;

export interface Context {
  instructions: string | undefined;
  summary: string | undefined;
  checks: Check[];
  setup: string[];
  lockfiles: string[];
}

interface Read {
  files: Files;
  context?: Promise<Context>;
}

const COMMITS_KEPT = 3;
const MAX_DIFF_BYTES = 20_000_000;
const MAX_SCREENSHOTS = 6;
const FILES_KEPT = 5;

/** Reads the user's files from commits, where the agent cannot have touched them. */
export class CommittedProject implements Project {
  readonly directory: string;
  private readonly git: Git;
  private listFiles: ReadonlySet<string> = new Set();
  /** The latest few commits: the tip, and those that are being checked. */
  private readonly recent = new Map<string, Read>();
  /** Tasks to keep open in a tracker, once, because the last run could not. */
  private interruptedJobs: string[];
  /** STEERING.md, by the base's commit. */
  private readonly baseSteering = new Map<string, Promise<SteeringVersion>>();
  private plans: { base: string; read: Promise<IssuePlan[]> } | undefined;
  private knownHabit: Promise<Habit> | undefined;
  private readonly warned = new Set<string>();

  constructor(
    private readonly loop: ProjectContext,
    private readonly source: TaskSource,
    private readonly store: BranchStore,
  ) {
    this.directory = loop.repository.directory;
    this.git = loop.own.git;
    this.interruptedJobs = interruptedJobs(loop.stored);
  }

  private readonly base = (): string => this.loop.branches.base;

  private readonly warn = (text: string): void => this.loop.host.report({ type: "warning", text });

  /** Whether the file is the task list, one of its specs, or a tracker's own. */
  holdsTasks(path: string): boolean {
    return this.listFiles.has(path) || (this.source.owns?.(path) ?? false);
  }

  /** The task list and its specs, as files or folders. */
  get taskPaths(): string[] {
    const { mark, path } = this.source;
    return [...(mark ? [path] : []), ...this.listFiles];
  }

  filesAt(tip: string): Files {
    return this.at(tip).files;
  }

  async tasks(tip: string): Promise<Task[]> {
    const { git, source, directory, base, warn } = this;
    const here = commitFiles(git, tip);
    // A list that is new on the base reaches the work branch when the base is merged. One that the base
    // has only moved is read at its old path until then.
    const isHere =
      !source.mark ||
      (await hasPath(here, source.path)) ||
      (await source.read(here).catch(() => undefined)) !== undefined;
    const files = isHere ? here : commitFiles(git, base());
    const all = await source.read(files);
    this.listFiles = new Set(all.files);
    const foreign = await foreignSpecs(git, source, isHere ? tip : base(), all.tasks);
    const isForeign = (path: string): boolean => foreign.some(({ spec }) => spec?.path === path);
    const own: Files = {
      list: (folder) => files.list(folder),
      read: async (path) => (isForeign(path) ? undefined : files.read(path)),
    };
    const list = foreign.length > 0 ? await source.read(own) : all;
    list.warnings.push(...foreign.map(({ id, spec }) => foreignSpec(spec?.path ?? "", id)));
    for (const warning of list.warnings) {
      if (!this.warned.has(warning)) warn(warning);
      this.warned.add(warning);
    }
    const said = source.mark ? undefined : await this.doneByCommits(tip, list.tasks);
    // A task that the tracker closed without a commit of this loop is left out.
    const current = source.settle ? list.tasks.filter(({ id, done }) => !done || said?.has(id)) : list.tasks;
    const tasks = said
      ? current.map((task) => ({ ...task, done: said.get(task.id) ?? task.done }))
      : await this.withIssues(current);
    const named = (from: Files): Promise<Task[]> =>
      withNamedChecks(tasks, { files: from, directory, list: source.path, configured: this.loop.options.checks ?? [] });
    // A check's script may exist only on the base, so look there if the work branch lacks it.
    return named(files).catch(() => named(commitFiles(git, base())));
  }

  forgetTasks(): void {
    this.source.forget?.();
  }

  async settle(tip: string, keepOpen: readonly string[]): Promise<boolean> {
    const { source } = this;
    source.forget?.();
    if (!source.settle) return source.forget !== undefined;
    const { tasks } = await source.read(this.filesAt(tip));
    const open = [...this.interruptedJobs, ...keepOpen];
    this.interruptedJobs = [];
    const said = new Map([...open.map((id) => [id, false] as const), ...(await this.doneByCommits(tip, tasks))]);
    const wrong = tasks.filter(({ id, done }) => done !== (said.get(id) ?? done));
    if (wrong.length > 0) await source.settle(new Map(wrong.map(({ id, done }) => [id, !done])));
    return true;
  }

  /** Looks for STEERING.md on the user's disk, on the work branch and on the base. */
  async steering(tip: string): ReturnType<Project["steering"]> {
    // The next job needs this too, and reads that are made together share one process.
    this.context(tip).catch(() => {});
    const { repository, branches, host, baseName } = this.loop;
    const path = posix.join(this.directory, STEERING_FILE);
    const read = async (place: SteeringVersion["place"], files: Files): Promise<SteeringVersion> => ({
      place,
      ...readSteering(await files.read(path), path),
    });
    const onBase = (commit: string): Promise<SteeringVersion> => {
      const version = this.baseSteering.get(commit) ?? read("base", commitFiles(this.git, commit));
      this.baseSteering.set(commit, version);
      return version;
    };
    const { remote, local } = branches.baseAtStart;
    const { remoteBase } = this.store;
    const committed = !host.actions && repository.branch === baseName ? local : undefined;
    const latest = remoteBase !== undefined && remoteBase !== remote ? remoteBase : branches.base;
    const [work, base, merged] = await Promise.all([
      read("work", this.filesAt(tip)),
      onBase(latest),
      onBase(branches.base),
    ]);
    const disk = committed === undefined ? undefined : await read("local", diskFiles(repository.root));
    const edited = disk && committed && disk.hash !== (await onBase(committed)).hash;
    return { versions: [...(edited ? [disk] : []), work, base], baseMoved: base.hash !== merged.hash };
  }

  habit(): Promise<Habit> {
    const { repo, options } = this.loop;
    this.knownHabit ??= readHabit({ repo, base: this.base, signOff: options["sign-off"], warn: this.warn });
    return this.knownHabit;
  }

  async contents(parent: string, commit: string): Promise<Contents> {
    const counts = (await this.loop.repo.countLines([commit])).get(commit);
    const [lines, paths] = [sizeOf({ source: this.source }, counts), [...(counts?.keys() ?? [])]];
    const [before, after] = [commitFiles(this.git, parent), this.filesAt(commit)];
    const dependencies = await newDependencies(paths, before, after);
    const screenshots: string[] = [];
    for (const path of paths.filter(isScreenshot).slice(0, MAX_SCREENSHOTS))
      if ((await after.list(posix.dirname(path))).includes(posix.basename(path))) screenshots.push(path);
    const own = paths.filter((path) => !holdsMarks(this.source, path));
    const files = { paths: own.slice(0, FILES_KEPT), count: own.length };
    return {
      lines,
      files,
      ...(dependencies.length > 0 && { dependencies }),
      ...(screenshots.length > 0 && { screenshots }),
    };
  }

  async changes(tip: string): Promise<{ fork: string; diff: string }> {
    const { git, base } = this;
    const fork = (await git.maybe(["merge-base", base(), tip])) ?? base();
    const diff = await git.bytes(["diff-tree", "-p", "-M", fork, tip]);
    return { fork, diff: diff.subarray(0, MAX_DIFF_BYTES).toString() };
  }

  async hashOf(commit: string, path: string): Promise<string | undefined> {
    const content = await this.filesAt(commit).read(path);
    return content && createHash("sha256").update(content).digest("hex").slice(0, 16);
  }

  context(tip: string): Promise<Context> {
    const last = this.at(tip);
    last.context ??= this.read(last.files);
    return last.context;
  }

  private async withIssues(tasks: Task[]): Promise<Task[]> {
    const { git, source, directory, base, warn } = this;
    if (this.plans?.base !== base())
      this.plans = { base: base(), read: readIssuePlans(commitFiles(git, base()), directory, warn) };
    const issues = plannedIssues(await this.plans.read, source.path, tasks);
    return tasks.map((task) => (issues.has(task.id) ? { ...task, plannedFrom: issues.get(task.id) } : task));
  }

  private at(tip: string): Read {
    const read = this.recent.get(tip) ?? { files: commitFiles(this.git, tip) };
    this.recent.delete(tip);
    this.recent.set(tip, read);
    for (const old of [...this.recent.keys()].slice(0, -COMMITS_KEPT)) this.recent.delete(old);
    return read;
  }

  private doneByCommits(tip: string, tasks: readonly Task[]): Promise<Map<string, boolean>> {
    return doneByCommits(this.git, tasks, { tip, base: this.base(), state: this.store.snapshot.state });
  }

  private async read(files: Files): Promise<Context> {
    const { directory } = this;
    const { checks, setup } = this.loop.options;
    const text = async (name: string): Promise<string | undefined> => {
      const path = posix.join(directory, name);
      const content = await files.read(path);
      return content && decode(content, path).text;
    };
    const [instructions, summary, detected] = await Promise.all([
      text(".agent/PROMPT.md"),
      text(".agent/prd/SUMMARY.md"),
      detectProject(files, directory),
    ]);
    return {
      instructions,
      summary,
      checks: checks ?? detected.checks,
      setup: setup ?? detected.setup,
      lockfiles: detected.lockfiles,
    };
  }
}
