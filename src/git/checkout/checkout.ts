import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { RunnerError } from "../../errors/runner-error.js";
import { emptyFolders, makeWritable, removeTree } from "../../files/folders.js";
import { fileTime } from "../../files/written-since.js";
import type { Git, GitConfig, GitResult } from "../git.js";
import type { Excludes } from "./excludes.js";
import type { Owner, SharedPath } from "./shared-path.js";
import { type Submodule, submodulesOf } from "./submodules.js";
import { configText, resetThrowawayGit, type ThrowawayGit } from "./throwaway-git.js";

const LARGE_FOLDER = 200;
const LARGE_INDEX_BYTES = 500_000;
const FEW_FILES = 20;
const MAX_PEEK_BYTES = 100_000_000;
export function orThrow(command: string | undefined, { code, stderr }: GitResult, more = ""): void {
  if (code === 0) return;
  const fix = /filter/.test(stderr)
    ? "\nA git filter failed. Install its program, or unlock it. In a sandbox it cannot read your home: give it its key with `pass-env`."
    : "";
  throw new RunnerError(
    "environment",
    `git ${command} failed: ${stderr.slice(-2000)}\n${more.slice(-1000)}`.trim() + fix,
  );
}

export interface CheckoutSettings {
  shared: SharedPath;
  owner: Owner;
  throwaway: ThrowawayGit;
  excludes: Excludes;
  /** A folder outside the checkout that lasts as long as the checkout does. */
  notes: string;
}

/** The agent's files or the checks', as the runner's own git sees them. */
export class Checkout {
  private readonly index: string;
  /** The commit or tree that the index and the files are known to match. */
  private holds: string | undefined;
  /** Whether the index is known to match the tracked files, whatever tree that is. */
  private indexed = false;
  /** The number of swaps at the time when the index's file times were last refreshed. */
  private refreshedAt = -1;
  private hadSubmodules = false;
  /** The untracked paths that `isUnchanged` saw, until something is written here. */
  private others: string[] | undefined;

  constructor(private readonly settings: CheckoutSettings) {
    this.index = join(settings.notes, "index");
    mkdirSync(settings.notes, { recursive: true });
    rmSync(`${this.index}.lock`, { force: true });
  }

  get filters(): GitConfig {
    return this.settings.throwaway.filters;
  }

  /** Where the files are at the moment. */
  get root(): string {
    return this.settings.shared.pathOf(this.settings.owner);
  }

  get git(): Git {
    const { root, settings } = this;
    return settings.throwaway.own.git.with({
      cwd: root,
      env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: this.index },
      // Git LFS would fetch a missing file from whatever address the agent has put in `.lfsconfig`.
      config: [
        ["core.excludesFile", settings.excludes.file],
        ["lfs.url", "file:///dev/null"],
        ...settings.throwaway.filters,
      ],
    });
  }

  get keepsInodes(): boolean {
    return !this.settings.shared.copies;
  }

  /** The tracked files that differ from the index, or seem to. */
  modified(): Promise<string[]> {
    return this.git.fields(["diff", "-z", "--name-only", "--ignore-submodules"]);
  }

  /** Brings these files to the path where programs run. */
  activate(): void {
    this.settings.shared.giveTo(this.settings.owner);
  }

  /** The current time by the file system's clock, for comparing with files' times. */
  now(): number {
    return fileTime(join(this.settings.notes, "now"));
  }

  /** The untracked files and top-most untracked folders, ignored or not, and the submodules. */
  async extras(): Promise<string[]> {
    const others = this.others ?? (await this.git.fields(["ls-files", "-z", "--others", "--directory"]));
    return [...others.map((path) => path.replace(/\/$/, "")), ...(await this.submodulePaths())];
  }

  /** Whether the tracked files match the index. */
  async isUnchanged(): Promise<boolean> {
    const lines = await this.git.fields(["ls-files", "-z", "-t", "--modified", "--others", "--directory"]);
    this.indexed = lines.every((line) => line.startsWith("? "));
    this.others = this.indexed ? lines.map((line) => line.slice(2)) : undefined;
    return this.indexed;
  }

  /** Whether an attributes file could give one of these paths a filter. */
  mayFilter(paths: readonly string[]): boolean {
    const folders = new Set(
      paths.flatMap((path) => path.split("/").map((_, depth, names) => join(...names.slice(0, depth)))),
    );
    const own = readFileSync(join(this.settings.throwaway.own.gitDir, "info/attributes"), "utf8");
    return (
      own.includes("filter") || [...folders].some((folder) => existsSync(join(this.root, folder, ".gitattributes")))
    );
  }

  async submodules(): Promise<Submodule[]> {
    this.hadSubmodules ||= existsSync(join(this.root, ".gitmodules"));
    return this.hadSubmodules ? submodulesOf(this.git) : [];
  }

  async submodulePaths(): Promise<string[]> {
    return (await this.submodules()).map(({ path }) => path);
  }

  /** `git add`, except in submodules: there git would read a config that the agent can write. */
  async add(flags: readonly string[], except: readonly string[] = []): Promise<GitResult> {
    const outside = [...(await this.submodulePaths()), ...except].map((path) => `:(exclude,literal)${path}`);
    const result = await this.git.withGlobs.try(["add", ...flags, "--", ...outside]);
    this.indexed = result.code === 0 && result.stderr === "" && except.length === 0;
    return result;
  }

  /** Removes all untracked files, or with `all` the tracked ones too. */
  async wipe({ all }: { all: boolean }): Promise<void> {
    this.activate();
    this.touched();
    const paths = all ? readdirSync(this.root) : [".git", ...(await this.submodulePaths())];
    for (const path of paths) removeTree(join(this.root, path));
    if (all) rmSync(this.index, { force: true });
    else await this.force(["clean", "-ffdxq"]);
  }

  /**
   * The untracked paths that are not ignored. Files are listed one by one, so that the agent can still add to their
   * folder. Only a large folder, such as an installation, is listed as a whole.
   */
  async untracked(): Promise<string[]> {
    const others = ["ls-files", "-z", "--others", "--exclude-standard"];
    const [files, tops] = await Promise.all([this.git.fields(others), this.git.fields([...others, "--directory"])]);
    const large = tops.filter(
      (top) => top.endsWith("/") && files.filter((file) => file.startsWith(top)).length > LARGE_FOLDER,
    );
    return [...large, ...files.filter((file) => !large.some((top) => file.startsWith(top)))];
  }

  /** The empty folders that are not ignored, which `switchTo` would remove. */
  async emptyFolders(): Promise<string[]> {
    const tops = await this.git.fields(["ls-files", "-z", "--others", "--exclude-standard", "--directory"]);
    return tops.filter((top) => top.endsWith("/")).flatMap((top) => emptyFolders(this.root, top.slice(0, -1)));
  }

  /** Call this when another program writes here. It drops what is known, and resets the runner's git settings. */
  touched(): void {
    this.holds = this.others = undefined;
    this.indexed = false;
    this.settings.throwaway.own.reset();
  }

  /** A file's bytes, without following a link. Nothing for one that is too large to hold. */
  peek(path: string): Buffer | undefined {
    const file = join(this.root, path);
    const stat = lstatSync(file, { throwIfNoEntry: false });
    return stat?.isFile() && stat.size < MAX_PEEK_BYTES ? readFileSync(file) : undefined;
  }

  /** Whether these bytes are the runner's own index, of which the throwaway `.git` got a copy. */
  hasIndex(content: Buffer | undefined): boolean {
    return content?.equals(readFileSync(this.index)) ?? false;
  }

  /** Makes the tracked files match the commit or tree. */
  async checkOut(tree: string): Promise<void> {
    this.activate();
    // Which paths are untracked depends on the tree, unless there are none.
    if (this.others?.length !== 0) this.others = undefined;
    const { swaps, copies } = this.settings.shared;
    if (this.holds !== tree && !(await this.restoreFew(tree))) {
      // A swap changes the top files' ctime, so git would write them anew, and builds would take them for changed. While the
      // files are known to match the index, it is enough to ignore ctime.
      const isKnown = (this.holds !== undefined || this.indexed) && !copies;
      if (!isKnown) await this.refresh();
      await this.force(["read-tree", "--reset", "-u", tree], tree, [["core.trustctime", String(!isKnown)]]);
    } else if (this.holds === tree && this.refreshedAt !== swaps) await this.refresh();
    this.refreshedAt = swaps;
    this.hadSubmodules ||= existsSync(join(this.root, ".gitmodules"));
    this.holds = tree;
  }

  /** In a large repository, naming the few files that differ takes a third of the time. Says whether it did the job. */
  private async restoreFew(tree: string): Promise<boolean> {
    if ((statSync(this.index, { throwIfNoEntry: false })?.size ?? 0) < LARGE_INDEX_BYTES) return false;
    const names = ["-z", "--name-only", "--no-renames", "--ignore-submodules=dirty", tree, "--"];
    const onlyMoved = this.indexed && !this.hadSubmodules && !this.settings.shared.copies;
    const lists = await Promise.all([
      // Both commands refresh the index's times, but `diff` has to look at every file.
      onlyMoved
        ? this.git.withGlobs.try(["add", "--refresh", "--", ":(glob)*"]).then(() => [])
        : this.git.fields(["diff", ...names]),
      this.git.fields(["diff-index", "--cached", ...names]),
    ]).catch(() => undefined);
    const paths = new Set(lists?.flat());
    if (!lists || paths.size > FEW_FILES) return false;
    if (paths.size === 0) return true;
    const restore = ["restore", "--staged", "--worktree", `--source=${tree}`, "--", ...paths];
    const { code, stderr } = await this.git.try(restore);
    return code === 0 && stderr === "";
  }

  /** Like `checkOut`, but also removes the untracked files that are not ignored. */
  async switchTo(tree: string): Promise<void> {
    await this.checkOut(tree);
    await this.force(["clean", "-ffdq"]);
  }

  /** Writes these files as the tree has them, and leaves the index as it is. */
  async overlay(tree: string, paths: readonly string[]): Promise<void> {
    const args = ["restore", `--source=${tree}`, "--pathspec-from-file=-", "--pathspec-file-nul"];
    await this.git.text(args, paths.join("\0"));
    this.touched();
  }

  async refresh(): Promise<void> {
    await this.git.try(["update-index", "-q", "--ignore-submodules", "--refresh"]);
  }

  /** Gives the files a new `.git`, with this commit as HEAD. */
  detachAt(commit: string): void {
    const { throwaway, excludes, owner } = this.settings;
    // A check may ask the index whether files have changed, and the index may have their ctime from before a swap.
    const config = throwaway.config + (owner === "agent" ? "" : configText([["core.trustctime", "false"]]));
    resetThrowawayGit(this.root, { ...throwaway, config }, { commit, index: this.index, excludes: excludes.file });
  }

  /**
   * Runs a command, and once more after repairing what can stop it: a read-only folder, an index that names pruned
   * objects, or a file that Git LFS has not fetched.
   */
  private async force(args: string[], tree?: string, config: GitConfig = []): Promise<void> {
    const { code, stderr } = await this.git.with({ config }).try(args);
    if (code === 0 && !stderr.includes("Permission denied")) return;
    makeWritable(this.root);
    if (code !== 0 && tree) rmSync(this.index, { force: true });
    const { online } = this.settings.throwaway.own;
    const fetched =
      tree && /filter lfs failed/.test(stderr) ? await online.try(["lfs", "fetch", "origin", tree]) : undefined;
    orThrow(args[0], await this.git.try(args), fetched?.stderr);
  }

  /** Writes the index as a tree. Call it only when the index matches the files. */
  async writeTree(): Promise<string> {
    this.holds = await this.git.text(["write-tree"]);
    return this.holds;
  }
}
