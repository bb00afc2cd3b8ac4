import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change, FileChange, Violation } from "../../core/model/change.js";
import type { Check, CheckResult } from "../../core/model/check.js";
import type { Job } from "../../core/model/job.js";
import type { Workspace } from "../../core/model/ports.js";
import type { Files, TaskSource } from "../../core/model/task.js";
import type { Secrets } from "../../text/secrets.js";
import { fence, head } from "../../text/untrusted.js";
import { commitFiles } from "../commit-files.js";
import type { Git } from "../git.js";
import { commitTree, diffTrees, mergeTrees, type TreeChange, undoChanges } from "../trees.js";
import type { Checkout } from "./checkout.js";
import type { InFlight, Work } from "./in-flight.js";
import { conflictNote, makePatch, restorePatch } from "./saved-work.js";
import { scrub } from "./scrub.js";

export interface WorkspaceSettings {
  worker: number;
  checkout: Checkout;
  git: Git;
  /** The working directory, relative to the checkout's root. */
  directory: string;
  source: TaskSource;
  secrets: Secrets;
  /** Whether the agent's edits to this file are undone: the task list and its specs. */
  isPutBack(path: string, job: Job): boolean;
  inspect(
    job: Job,
    diff: { files: FileChange[]; before: Files; after: Files; peek: Checkout["peek"] },
  ): Promise<Change>;
  /** Runs `setup` if it is due. Undefined when it was not. */
  setUp(): Promise<CheckResult[] | undefined>;
  runChecks(checks: readonly Check[]): Promise<CheckResult[]>;
  inFlight: InFlight;
}

/** These go by a file's size and its time to the second, so after a quick edit a check could pass on the old code. */
const FALLIBLE_CACHES = ["__pycache__", ".mypy_cache"];

export class GitWorkspace implements Workspace {
  /** The commit that the change applies to. */
  private start = "";
  /** The tree with the change, and without the job's mark. */
  private tree = "";
  /** The tree that the checks ran on. */
  private checked = "";

  constructor(private readonly settings: WorkspaceSettings) {}

  get worker(): number {
    return this.settings.worker;
  }

  async begin(
    tip: string,
    work?: { job: Job; patch: Buffer | undefined },
  ): Promise<{ cwd: string; note: string | undefined }> {
    const { checkout, git, directory, inFlight } = this.settings;
    inFlight.clear();
    this.start = this.tree = tip;
    await checkout.switchTo(tip);
    checkout.detachAgentAt(tip);
    const cwd = join(checkout.root, directory);
    if (!work) return { cwd, note: undefined };
    // A set-up that fails here is tried again with the checks, where it counts.
    await this.setUp();
    const note = work.patch && (await restorePatch(checkout, git, tip, work.patch));
    checkout.touched();
    const { id, title, record } = work.job;
    inFlight.write({ id, title, attempt: record.attempts + 1, start: tip });
    return { cwd, note };
  }

  async collect(job: Job): Promise<Change> {
    const { checkout, git } = this.settings;
    checkout.touched();
    let tree = await checkout.snapshot();
    // An agent that checked out an older commit did not mean to undo the commits since.
    const fork = await checkout.forkPoint(this.start);
    if (fork !== undefined && !(await this.holdsWorkSince(fork, tree))) {
      tree = (await mergeTrees(git, fork, this.start, tree)).tree;
      await checkout.switchTo(tree);
    }
    const { change, tree: tidy } = await this.tidy(job, this.start, tree);
    this.tree = tidy;
    this.settings.inFlight.update({ tree: tidy });
    return change;
  }

  async moveTo(tip: string): Promise<string | undefined> {
    if (tip === this.start) return undefined;
    const { git, inFlight } = this.settings;
    const { start } = this;
    const { tree, conflicts } = await mergeTrees(git, start, tip, this.tree);
    inFlight.update({ start: tip, tree });
    [this.start, this.tree] = [tip, tree];
    if (conflicts.length === 0) return undefined;
    const theirs = await git.text(["diff-tree", "-p", start, tip, "--", ...conflicts.slice(0, 20)]);
    return `${conflictNote(conflicts)}\nThe other change:\n${fence(head(theirs, 5000))}`;
  }

  async check(checks: readonly Check[], job?: Job): Promise<CheckResult[]> {
    const { checkout, runChecks } = this.settings;
    await checkout.switchTo(this.tree, FALLIBLE_CACHES);
    const failedSetup = await this.setUp();
    const marked = job && this.mark(job);
    checkout.touched();
    const results = [...failedSetup, ...(await runChecks(checks))];
    checkout.touched();
    if (job) await this.takeRewrites(job, marked);
    return results;
  }

  async restore(): Promise<void> {
    this.settings.checkout.touched();
    await this.settings.checkout.switchTo(this.checked);
  }

  async commit(message: string, job: Job): Promise<string | undefined> {
    const { checkout, git } = this.settings;
    if (!job.marks && this.checked === (await git.text(["rev-parse", `${this.start}^{tree}`]))) return undefined;
    const commit = await commitTree(git, this.checked, [this.start], message);
    checkout.committed(commit);
    return commit;
  }

  patch(): Promise<Buffer | undefined> {
    return makePatch(this.settings.git, this.start, this.tree);
  }

  release(): void {
    this.settings.inFlight.clear();
  }

  abandoned(): Work | undefined {
    return this.settings.inFlight.read();
  }

  async salvage(job: Job): Promise<Buffer | undefined> {
    const work = this.abandoned();
    const exists = (object: string): Promise<unknown> => this.settings.git.maybe(["cat-file", "-t", object]);
    if (!work || !(await exists(work.start))) return undefined;
    this.start = work.start;
    if (work.tree && (await exists(work.tree))) this.tree = work.tree;
    else await this.collect(job);
    return this.patch();
  }

  /** After an amend or a soft reset HEAD has moved, but the files still have the later commits' work. */
  private async holdsWorkSince(fork: string, tree: string): Promise<boolean> {
    const { git } = this.settings;
    const [later, changes] = await Promise.all([diffTrees(git, fork, this.start), diffTrees(git, this.start, tree)]);
    const differing = new Set(changes.map(({ path }) => path));
    return later.some(({ path, status }) => status !== "deleted" && !differing.has(path));
  }

  /** What set-up creates is not work, and what it edits is put back. */
  private async setUp(): Promise<CheckResult[]> {
    const { checkout, setUp } = this.settings;
    const results = await setUp();
    if (!results) return [];
    checkout.touched();
    checkout.leaveAlone(await checkout.untracked());
    await checkout.switchTo(this.tree);
    return results.filter((result) => !result.passed);
  }

  private mark(job: Job): { file: string; content: Buffer } | undefined {
    const { checkout, source } = this.settings;
    if (!job.marks || !source.mark) return undefined;
    const file = realpathSync(join(checkout.root, source.path));
    const content = source.mark(readFileSync(file), new Map([[job.id, true]]));
    writeFileSync(file, content);
    return { file, content };
  }

  /** Tracked files that a check rewrote join the commit, unless a guard objects. Files that it created do not. */
  private async takeRewrites(job: Job, marked: { file: string; content: Buffer } | undefined): Promise<void> {
    const { checkout, git, source } = this.settings;
    const updated = await checkout.git.text(["add", "--update", "--verbose"]);
    this.checked = await checkout.git.text(["write-tree"]);
    const markStands = marked && existsSync(marked.file) && readFileSync(marked.file).equals(marked.content);
    if (marked ? markStands && updated === `add '${source.path}'` : updated === "") return;

    await checkout.git.text(["clean", "-ffdq"]);
    const { change, tree } = await this.tidy(job, this.tree, this.checked);
    const rejected = new Set(change.violations.map((violation) => violation.path));
    const rewrites = rejected.size === 0 ? [] : await diffTrees(git, this.tree, tree);
    this.tree = await undoChanges(
      git,
      tree,
      rewrites.filter(({ path }) => rejected.has(path)),
    );
    await checkout.switchTo(this.tree);
    this.mark(job);
    this.checked = await checkout.snapshot();
  }

  /** Puts back the runner's files, removes secrets, and asks the guards about the rest. The checkout holds `tree`. */
  private async tidy(job: Job, from: string, dirty: string): Promise<{ change: Change; tree: string }> {
    const { checkout, git, secrets, isPutBack, inspect } = this.settings;
    let tree = dirty;
    let files: TreeChange[] = await diffTrees(git, from, tree, true);
    const putBack = ({ path, from: old }: TreeChange): boolean =>
      isPutBack(path, job) || (old !== undefined && isPutBack(old, job));
    if (files.some(putBack)) {
      tree = await undoChanges(git, tree, (await diffTrees(git, from, tree)).filter(putBack));
      await checkout.switchTo(tree);
      files = await diffTrees(git, from, tree, true);
    }
    const removed: Violation[] = scrub(checkout.root, files, secrets);
    if (removed.length > 0) {
      tree = await checkout.snapshot();
      files = await diffTrees(git, from, tree, true);
    }
    const [before, after] = [commitFiles(git, from), commitFiles(git, tree)];
    const change = await inspect(job, { files, before, after, peek: (path) => checkout.peek(path) });
    return { change: { ...change, violations: [...removed, ...change.violations] }, tree };
  }
}
