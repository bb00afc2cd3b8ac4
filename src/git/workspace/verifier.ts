import {
  existsSync,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Check, CheckResult, CheckRun, Screenshot, Services } from "../../core/model/check.js";
import { SETUP } from "../../core/model/check.js";
import type { CheckRequest, Verifier } from "../../core/model/workspace.js";
import { makeFolderIn } from "../../files/empty-folders.js";
import { writtenSince } from "../../files/written-since.js";
import type { Git } from "../git.js";
import type { TreeChange } from "../trees.js";
import { diffTrees } from "../trees.js";
import type { Checkout } from "./checkout.js";
import type { Excludes } from "./excludes.js";

export interface VerifierSettings {
  checkout: Checkout;
  excludes: Excludes;
  git: Git;
  /** Records what the files were last set up for. */
  noteFile: string;
  /** The commit's set-up commands, and whether a change to these paths calls for them. */
  setupOf(commit: string): Promise<{ commands: readonly string[]; readsAny(paths: string[]): Promise<boolean> }>;
  /** Brings in what the commit does not hold and set-up does not make. */
  copyIn(root: string): string[];
  /** Says what is wrong, if anything is. */
  fillSubmodules(checkout: Checkout): Promise<string | undefined>;
  /** Learns the secrets in the `.env` files at or below these paths, which the commit does not hold. */
  learnEnvFiles(paths: string[], commit: string): Promise<void>;
  runSetup(commands: readonly string[]): Promise<CheckResult>;
  runCheck(check: Check): Promise<CheckResult>;
  services: Services;
  /** Logs and screenshots, which may differ on every run of a check. */
  isBookkeeping(path: string): boolean;
  /** Called before a check. What it gives is called after one that passed. */
  watchScreenshots?: (() => Promise<() => Promise<Screenshot[]>>) | undefined;
}

interface Note {
  commit: string;
  /** The set-up that has passed here. */
  commands: readonly string[];
  /** The tracked files that it wrote, if only with the same bytes. */
  written?: readonly string[];
  /** The empty folders that it made, or that were copied in. */
  folders?: readonly string[];
  /** The job whose unlanded work was last checked. */
  job: string | undefined;
}

const NOT_DUE: CheckResult = { name: SETUP, command: "", passed: true, output: "" };

/** The checks' own files. Only git, set-up and the checks ever write to them, so nothing of the agent's is among them. */
export class GitVerifier implements Verifier {
  /** Absent while the files are in no known state. */
  private note: Note | undefined;
  /** The tracked files that set-up changed, and a tree that has them so. The checks see them, and no commit does. */
  private edits: { tree: string; paths: string[] } | undefined;
  private written: readonly string[];
  private folders: readonly string[];
  private copiedIn = false;
  private staged = false;
  private startedAt = 0;
  private readonly rewritten = new Set<string>();

  constructor(private readonly settings: VerifierSettings) {
    const { noteFile } = settings;
    this.note = existsSync(noteFile) ? JSON.parse(readFileSync(noteFile, "utf8")) : undefined;
    this.written = this.note?.written ?? [];
    this.folders = this.note?.folders ?? [];
  }

  async check(commit: string, checks: readonly Check[], request: CheckRequest = {}): Promise<CheckRun> {
    const { checkout, services } = this.settings;
    const loaded = await this.load(commit, request);
    if (this.edits) await checkout.overlay(this.edits.tree, this.edits.paths);
    this.makeFolders(checkout.root);
    this.startedAt = checkout.now();
    this.staged = false;
    const runAll = (): Promise<CheckResult[]> => this.runAll(checks, request);
    if (!loaded.setup.passed) return { ...loaded, results: await runAll() };
    const { result: results, failed } = await services.during(runAll);
    if (services.any) checkout.touched();
    return { ...loaded, setup: failed ?? loaded.setup, results };
  }

  private async runAll(checks: readonly Check[], request: CheckRequest): Promise<CheckResult[]> {
    const { checkout, runCheck, watchScreenshots } = this.settings;
    const results: CheckResult[] = [];
    for (const check of checks) {
      const taken = request.job === undefined ? undefined : await watchScreenshots?.();
      const ran = await runCheck(check);
      checkout.touched();
      const result = ran.passed && taken ? { ...ran, screenshots: await taken() } : ran;
      results.push(request.nameRewriters ? { ...result, rewrote: await this.stageRewrites() } : result);
    }
    return results;
  }

  /** The tree that the last checks left, if they changed a tracked file. */
  async rewrites(): Promise<string | undefined> {
    await this.stageRewrites();
    return this.staged ? this.settings.checkout.git.text(["write-tree"]) : undefined;
  }

  /** Says whether a tracked file has changed since the last call. */
  private async stageRewrites(): Promise<boolean> {
    const { checkout, isBookkeeping } = this.settings;
    // Each line is `add 'PATH'` or `remove 'PATH'`.
    const { stdout } = await checkout.add(["--update", "--verbose"], this.edits?.paths);
    const lines = stdout.toString().split("\n").filter(Boolean);
    const changed = lines.some((line) => !isBookkeeping(line.replace(/^\w+ '|'$/g, "")));
    this.staged ||= changed;
    return changed;
  }

  async leftFiles(): Promise<boolean> {
    const { checkout } = this.settings;
    return (await checkout.extras()).some((path) => !writtenSince(checkout.root, path, this.startedAt).next().done);
  }

  /** Makes the empty folders of set-up and `copy`, which git removes when it cleans up. */
  makeFolders(root: string): void {
    for (const path of this.folders) makeFolderIn(root, path);
  }

  /** Whether `path`, with its closing slash, is one of them. */
  makesFolder(path: string): boolean {
    return this.folders.some((folder) => `${folder}/` === path);
  }

  distrust(): void {
    this.record(undefined);
  }

  /** The job's work is on the branch, so what its checks left is no litter. */
  landed(): void {
    this.record(this.note && { ...this.note, job: undefined });
  }

  /** Sets the files up for the commit, without running a check. Gives the tracked paths that were written since the last call. */
  async prepare(commit: string): Promise<string[]> {
    const { note } = this;
    const ready = note && !note.job && this.copiedIn && (await this.changesTo(commit))?.length === 0;
    if (!ready) await this.load(commit, {});
    const paths = [...this.rewritten];
    this.rewritten.clear();
    return paths;
  }

  private async changesTo(commit: string): Promise<TreeChange[] | undefined> {
    if (this.note?.commit === commit) return [];
    // A commit that never landed may have been pruned.
    return this.note && diffTrees(this.settings.git, this.note.commit, commit).catch(() => undefined);
  }

  private async load(commit: string, { job, fromNothing: asked }: CheckRequest): Promise<Omit<CheckRun, "results">> {
    const { checkout, setupOf } = this.settings;
    const { note } = this;
    const [{ commands, readsAny }, changes] = await Promise.all([setupOf(commit), this.changesTo(commit)]);
    const paths = changes?.map(({ path }) => path) ?? [];
    for (const path of paths) this.rewritten.add(path);
    // Attributes also change how the files that stay the same are written.
    const all = !changes || paths.some((path) => /(^|\/)\.gitattributes$/.test(path));
    const fromNothing =
      asked ||
      all ||
      (note?.job !== undefined && note.job !== job) ||
      // An old build would hide that its source is gone, and an old installation that a package is.
      changes.some(({ status, mode }) => status === "deleted" || mode === "160000") ||
      note?.commands.join("\0") !== commands.join("\0") ||
      this.written.some((path) => paths.includes(path)) ||
      (await readsAny(paths));
    this.record(undefined);
    if (fromNothing) await checkout.wipe({ all });
    const setup = fromNothing ? await this.setUp(commit, commands) : await this.update(commit, changes);
    checkout.detachAt(commit);
    if (setup.passed) this.record({ commit, commands, written: this.written, folders: this.folders, job });
    return { setup, fromNothing };
  }

  /** What set-up creates or edits is not work. */
  private async setUp(commit: string, commands: readonly string[]): Promise<CheckResult> {
    const { checkout, excludes, runSetup } = this.settings;
    excludes.clear();
    [this.written, this.folders, this.edits] = [[], [], undefined];
    await checkout.checkOut(commit);
    const problem = await this.settings.fillSubmodules(checkout);
    if (problem) return { ...NOT_DUE, passed: false, output: problem };
    await this.copyIn(commit);
    if (commands.length === 0) return NOT_DUE;
    checkout.detachAt(commit);
    const result = await runSetup(commands);
    await this.noteEdits(commit);
    // It may have removed some that were copied in.
    this.folders = [];
    await this.keepUntracked(commit);
    return result;
  }

  private async noteEdits(commit: string): Promise<void> {
    const { checkout, git } = this.settings;
    checkout.touched();
    this.written = await checkout.git.fields(["diff-files", "-z", "--name-only", "--ignore-submodules"]);
    if (this.written.length === 0) return;
    await checkout.add(["--update"]);
    const tree = await checkout.git.text(["write-tree"]);
    const paths = (await diffTrees(git, commit, tree)).map(({ path }) => path);
    if (paths.length > 0) this.edits = { tree, paths };
  }

  private async copyIn(commit: string): Promise<void> {
    const { checkout, copyIn } = this.settings;
    this.copiedIn = true;
    if (copyIn(checkout.root).length > 0) await this.keepUntracked(commit);
  }

  private async keepUntracked(commit: string): Promise<void> {
    const { checkout, excludes } = this.settings;
    checkout.touched();
    this.folders = [...new Set([...this.folders, ...(await checkout.emptyFolders())])];
    await checkout.checkOut(commit);
    excludes.add(await checkout.untracked());
    await this.learnEnvFiles(checkout.root, await checkout.extras(), commit);
  }

  learnEnvFiles(root: string, paths: readonly string[], commit: string): Promise<void> {
    return this.settings.learnEnvFiles(
      paths.map((path) => join(root, path)),
      commit,
    );
  }

  private async update(commit: string, changes: readonly TreeChange[]): Promise<CheckResult> {
    const { checkout } = this.settings;
    checkout.activate();
    const statOf = (path: string): Stats | undefined => lstatSync(join(checkout.root, path), { throwIfNoEntry: false });
    const before = changes
      .filter(({ status }) => status === "modified")
      .map(({ path }) => ({ path, old: statOf(path) }));
    // A check that runs again on the same files may need what the ones before it made.
    await (changes.length === 0 && this.copiedIn ? checkout.checkOut(commit) : checkout.switchTo(commit));
    // Python's caches go by a file's size and its time to the second, so a quick edit could pass for no edit.
    const second = (stat: Stats): number => Math.floor(stat.mtimeMs / 1000);
    const lookalikes = before.flatMap(({ path, old }) => {
      const now = statOf(path);
      return old && now?.isFile() && now.size === old.size && second(now) <= second(old)
        ? [{ path, at: second(old) + 1 }]
        : [];
    });
    for (const { path, at } of lookalikes) utimesSync(join(checkout.root, path), at, at);
    if (lookalikes.length > 0) await checkout.refresh();
    if (!this.copiedIn) await this.copyIn(commit);
    return NOT_DUE;
  }

  private record(note: Note | undefined): void {
    const { noteFile } = this.settings;
    this.note = note;
    // The tree of the edits may be pruned before another run.
    if (!note || this.edits) {
      rmSync(noteFile, { force: true });
      return;
    }
    writeFileSync(`${noteFile}.new`, JSON.stringify(note));
    renameSync(`${noteFile}.new`, noteFile);
  }
}
