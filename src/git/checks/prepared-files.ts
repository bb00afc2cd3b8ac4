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
import { type CheckResult, SETUP } from "../../core/model/check.js";
import type { CheckRequest } from "../../core/model/workspace.js";
import { makeFolderIn } from "../../files/folders.js";
import type { Checkout } from "../checkout/checkout.js";
import type { Excludes } from "../checkout/excludes.js";
import type { Git } from "../git.js";
import { diffTrees, type TreeChange } from "../trees.js";
import { type Extras, forgetInCaches, listSetUpFiles, resetToSetUp, type SetUpFiles } from "./set-up-files.js";

export interface PreparedFilesSettings {
  checkout: Checkout;
  excludes: Excludes;
  git: Git;
  /** Records what the files were last set up for. */
  noteFile: string;
  /** The commit's set-up commands, and whether a change to these paths calls for them. */
  setupOf(commit: string): Promise<{ commands: readonly string[]; readsAny(paths: string[]): Promise<boolean> }>;
  /** Copies in the files that neither the commit nor set-up provides, such as `.env`. */
  copyIn(root: string): string[];
  /** Returns an error message if it fails. */
  fillSubmodules(checkout: Checkout): Promise<string | undefined>;
  /** Learns the secrets in the `.env` files at or below these paths, which the commit does not hold. */
  learnEnvFiles(paths: string[], commit: string): Promise<void>;
  runSetup(commands: readonly string[]): Promise<CheckResult>;
  beforeSetup?: (() => void) | undefined;
  isCache(path: string): boolean;
  /** Removes what was written to the sandbox's home from that time on. Absent where the caches are trusted whatever ran. */
  forgetInHome?: ((time: number) => void) | undefined;
}

interface Note {
  commit: string;
  /** The set-up that has passed here. */
  commands: readonly string[];
  /** The tracked files that it wrote, if only with the same bytes. */
  written?: readonly string[];
  /** The empty folders that it made, or that were copied in. */
  folders?: readonly string[];
}

const NOT_DUE: CheckResult = { name: SETUP, command: "", passed: true, output: "" };

/** The checks' own files, at a commit and as set-up left them. Only git, set-up and the checks ever write to them. */
export class PreparedFiles {
  /** Absent while the files are in no known state. */
  private note: Note | undefined;
  /** The tracked files that set-up changed, and a tree that has them so. The checks see them, and no commit does. */
  edits: { tree: string; paths: string[] } | undefined;
  private written: readonly string[];
  private folders: readonly string[];
  private files: SetUpFiles | undefined;
  /** Since when work that has not landed has been running here, and whether set-up ran on it. */
  private unlanded: { since: number; wasSetUp: boolean } | undefined;
  private copiedIn = false;
  private readonly rewritten = new Set<string>();

  constructor(private readonly settings: PreparedFilesSettings) {
    const { noteFile } = settings;
    this.note = existsSync(noteFile) ? JSON.parse(readFileSync(noteFile, "utf8")) : undefined;
    this.written = this.note?.written ?? [];
    this.folders = this.note?.folders ?? [];
    this.unlanded = existsSync(this.unlandedFile) ? JSON.parse(readFileSync(this.unlandedFile, "utf8")) : undefined;
    this.files = this.note && existsSync(this.filesFile) ? JSON.parse(readFileSync(this.filesFile, "utf8")) : undefined;
  }

  private get filesFile(): string {
    return `${this.settings.noteFile}.files`;
  }

  private get unlandedFile(): string {
    return `${this.settings.noteFile}.unlanded`;
  }

  /** Makes the empty folders of set-up and `copy`, which git removes when it cleans up. */
  makeFolders(root: string): void {
    for (const path of this.folders) makeFolderIn(root, path);
  }

  /** Whether `makeFolders` makes `path`, which ends in a slash. */
  makesFolder(path: string): boolean {
    return this.folders.some((folder) => `${folder}/` === path);
  }

  landed(): void {
    this.noteUnlanded(undefined);
  }

  private noteUnlanded(unlanded: PreparedFiles["unlanded"]): void {
    this.unlanded = unlanded;
    if (unlanded) writeFileSync(this.unlandedFile, JSON.stringify(unlanded));
    else rmSync(this.unlandedFile, { force: true });
  }

  private async extras(): Promise<Extras> {
    const { checkout, isCache } = this.settings;
    return { root: checkout.root, tops: await checkout.extras(), isCache, keepsInodes: checkout.keepsInodes };
  }

  /** Work that did not land may have written to the caches, to make its next version pass. */
  async forgetUnlanded(): Promise<void> {
    const { unlanded, settings } = this;
    if (unlanded && settings.forgetInHome) {
      settings.forgetInHome(unlanded.since);
      if (existsSync(settings.checkout.root)) forgetInCaches(await this.extras(), unlanded.since);
    }
    if (unlanded?.wasSetUp && settings.forgetInHome) this.record(undefined);
    this.noteUnlanded(undefined);
  }

  /** Sets the files up for the commit, without running a check. Gives the tracked paths that were written since the last call. */
  async prepare(commit: string): Promise<string[]> {
    const { note } = this;
    const ready = note && !this.unlanded && this.copiedIn && (await this.changesTo(commit))?.length === 0;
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

  /** Brings the files to the commit, and runs set-up if that is due. */
  async load(commit: string, { job, fromNothing: asked }: CheckRequest): Promise<CheckResult> {
    const { checkout, setupOf } = this.settings;
    const [{ commands, readsAny }, changes] = await Promise.all([setupOf(commit), this.changesTo(commit)]);
    const paths = changes?.map(({ path }) => path) ?? [];
    for (const path of paths) this.rewritten.add(path);
    if (changes?.length !== 0) await this.forgetUnlanded();
    const { note } = this;
    // Attributes also change how the files that stay the same are written.
    const all = !changes || paths.some((path) => /(^|\/)\.gitattributes$/.test(path));
    const isStale =
      asked ||
      all ||
      // What set-up built, or a cache, would hide that its source is gone.
      changes.some(({ status, mode }) => status === "deleted" || mode === "160000") ||
      note?.commands.join("\0") !== commands.join("\0") ||
      this.written.some((path) => paths.includes(path)) ||
      (await readsAny(paths));
    this.record(undefined);
    const since = this.unlanded?.since ?? (job === undefined ? 0 : checkout.now());
    const isSetUp = !isStale && (await this.update(commit, changes));
    if (since > 0) this.noteUnlanded({ since, wasSetUp: !isSetUp || this.unlanded?.wasSetUp === true });
    if (!isSetUp) await checkout.wipe({ all });
    const setup = isSetUp ? NOT_DUE : await this.setUp(commit, commands);
    checkout.detachAt(commit);
    if (!setup.passed) return setup;
    if (!isSetUp) await this.noteFiles();
    this.record({ commit, commands, written: this.written, folders: this.folders });
    return setup;
  }

  private async noteFiles(): Promise<void> {
    this.files = listSetUpFiles(await this.extras());
    writeFileSync(this.filesFile, JSON.stringify(this.files));
  }

  /** Runs set-up, and records what it created or edited, so that none of that is committed. */
  private async setUp(commit: string, commands: readonly string[]): Promise<CheckResult> {
    const { checkout, excludes, runSetup } = this.settings;
    excludes.clear();
    this.settings.beforeSetup?.();
    [this.written, this.folders, this.edits] = [[], [], undefined];
    await checkout.checkOut(commit);
    const problem = await this.settings.fillSubmodules(checkout);
    if (problem) return { ...NOT_DUE, passed: false, output: problem };
    await this.copyIn(commit);
    if (commands.length === 0) return NOT_DUE;
    checkout.detachAt(commit);
    const result = await runSetup(commands);
    await this.noteEdits(commit);
    // Set-up may have removed some of the folders that were copied in.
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

  /** Brings the files to the commit and to what set-up left. Says whether that could be done. */
  private async update(commit: string, changes: readonly TreeChange[]): Promise<boolean> {
    const { checkout } = this.settings;
    checkout.activate();
    const statOf = (path: string): Stats | undefined => lstatSync(join(checkout.root, path), { throwIfNoEntry: false });
    const before = changes
      .filter(({ status }) => status === "modified")
      .map(({ path }) => ({ path, old: statOf(path) }));
    await checkout.checkOut(commit);
    if (!this.files || !resetToSetUp(await this.extras(), this.files)) return false;
    // Python's caches go by a file's size and its time to the second, so a quick edit could pass for no edit.
    const second = (stat: Stats): number => Math.floor(stat.mtimeMs / 1000);
    const sameSizeAndSecond = before.flatMap(({ path, old }) => {
      const now = statOf(path);
      return old && now?.isFile() && now.size === old.size && second(now) <= second(old)
        ? [{ path, at: second(old) + 1 }]
        : [];
    });
    for (const { path, at } of sameSizeAndSecond) utimesSync(join(checkout.root, path), at, at);
    if (sameSizeAndSecond.length > 0) await checkout.refresh();
    if (this.copiedIn) return true;
    await this.copyIn(commit);
    await this.noteFiles();
    return true;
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
