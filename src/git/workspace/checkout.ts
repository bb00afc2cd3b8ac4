import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Git } from "../git.js";
import { type AgentGit, agentHead, resetAgentGit } from "./agent-git.js";

/** Never committed unless already tracked, even where a project forgot to ignore them. */
const ALWAYS_IGNORED = ["node_modules/", "__pycache__/", ".venv/", ".pytest_cache/", "**/.agent/history/"];

const LARGE_FOLDER = 200;

const asPattern = (path: string): string => `/${path.replace(/[\\*?[\] #!]/g, "\\$&")}`;

/** A folder of files, as the runner's own git sees it. */
export class Checkout {
  readonly git: Git;
  readonly root: string;
  private readonly index: string;
  private readonly excludes: string;
  /** The commit or tree that the index and the files are known to match. */
  private holds: string | undefined;

  /** `notes` is a folder outside the checkout that lasts as long as the checkout does. */
  constructor(
    private readonly agentGit: AgentGit,
    private readonly notes: string,
    userExcludes: string,
  ) {
    this.root = agentGit.root;
    this.index = join(notes, "index");
    this.excludes = join(notes, "excludes");
    for (const folder of [this.root, notes]) mkdirSync(folder, { recursive: true });
    rmSync(`${this.index}.lock`, { force: true });
    const learnt = join(notes, "left-alone");
    const patterns = [...ALWAYS_IGNORED, userExcludes, existsSync(learnt) ? readFileSync(learnt, "utf8") : ""];
    writeFileSync(this.excludes, `${patterns.join("\n")}\n`);
    this.git = agentGit.own.git.with({
      cwd: this.root,
      env: { GIT_WORK_TREE: this.root, GIT_INDEX_FILE: this.index },
      config: [["core.excludesFile", this.excludes]],
    });
  }

  /** From now on these untracked paths are neither committed nor removed. */
  leaveAlone(paths: readonly string[]): void {
    const lines = paths.filter((path) => !path.includes("\n")).map((path) => `${asPattern(path)}\n`);
    for (const file of [this.excludes, join(this.notes, "left-alone")]) appendFileSync(file, lines.join(""));
  }

  /** File by file, so that the agent can still add to a folder that has one; only a whole installation goes as a folder. */
  async untracked(): Promise<string[]> {
    const others = ["ls-files", "-z", "--others", "--exclude-standard"];
    const [files, tops] = await Promise.all([this.git.fields(others), this.git.fields([...others, "--directory"])]);
    const large = tops.filter(
      (top) => top.endsWith("/") && files.filter((file) => file.startsWith(top)).length > LARGE_FOLDER,
    );
    return [...large, ...files.filter((file) => !large.some((top) => file.startsWith(top)))];
  }

  /** Something else is about to write here, or just did. */
  touched(): void {
    this.holds = undefined;
    this.agentGit.own.reset();
  }

  /** A file's bytes, without following a link. */
  peek(path: string): Buffer | undefined {
    const file = join(this.root, path);
    return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }

  /** The index already holds this commit's tree, and the tracked files match it. */
  committed(commit: string): void {
    this.holds = commit;
  }

  /** Makes the files match the commit or tree. Ignored files stay, except in folders with a name in `discard`. */
  async switchTo(tree: string, discard: readonly string[] = []): Promise<void> {
    mkdirSync(this.root, { recursive: true });
    if (this.holds !== tree) {
      const args = ["read-tree", "--reset", "-u", tree];
      // An index kept from an earlier run may name objects that git has since pruned.
      if ((await this.git.try(args)).code !== 0) {
        rmSync(this.index, { force: true });
        await this.git.text(args);
      }
    }
    const unignored = discard.flatMap((name) => [`--exclude=!${name}/`, `--exclude=!**/${name}/**`]);
    await this.git.text(["clean", "-ffdq", ...unignored]);
    this.holds = tree;
  }

  detachAgentAt(commit: string): void {
    resetAgentGit(this.agentGit, { commit, index: this.index, excludes: this.excludes });
  }

  /** The tree of all files that are not ignored. */
  async snapshot(): Promise<string> {
    mkdirSync(this.root, { recursive: true });
    const added = await this.git.try(["add", "--all"]);
    if (/embedded git repository|does not have a commit checked out/.test(added.stderr))
      await this.dissolveNested(added.stderr);
    else if (added.code !== 0) await this.git.text(["add", "--all"]);
    this.holds = await this.git.text(["write-tree"]);
    return this.holds;
  }

  /** Project generators often run `git init`. Their files are the work; a link to a commit that nobody has is not. */
  private async dissolveNested(complaints: string): Promise<void> {
    const linked = [...complaints.matchAll(/adding embedded git repository: (.+)$/gm)].map((match) => match[1] ?? "");
    if (linked.length > 0) await this.git.text(["update-index", "--force-remove", "--", ...linked]);
    for (let depth = 0; depth < 5; depth++) {
      const others = await this.git.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
      const nested = others.filter((path) => path.endsWith("/") && readdirSync(join(this.root, path)).includes(".git"));
      if (nested.length === 0) break;
      for (const path of nested) rmSync(join(this.root, path, ".git"), { recursive: true, force: true });
    }
    await this.git.text(["add", "--all"]);
  }

  /** The commit that the agent's work is based on, if it moved HEAD off the one that it was given. */
  async forkPoint(start: string): Promise<string | undefined> {
    const head = agentHead(this.root);
    if (head === undefined || head === start) return undefined;
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: join(this.root, ".git/objects") };
    const fork = await this.agentGit.own.git.with({ env }).maybe(["merge-base", start, head]);
    return fork === start ? undefined : fork;
  }
}
