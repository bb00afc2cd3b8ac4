import { posix } from "node:path";
import { decode } from "../config/text.js";
import type { Check } from "../core/evidence.js";
import type { Project } from "../core/ports.js";
import type { TaskCommit } from "../core/reconcile.js";
import type { Files, Task, TaskSource } from "../core/task.js";
import { commitFiles } from "../git/commit-files.js";
import type { Git } from "../git/git.js";
import { taskCommits } from "../git/trailers.js";
import { detectProject } from "../verify/detect.js";

export interface ProjectSettings {
  git: Git;
  source: TaskSource;
  directory: string;
  /** Undefined: detect them. */
  checks: Check[] | undefined;
  setup: string[] | undefined;
  base(): string;
  warn(message: string): void;
}

export interface Context {
  instructions: string | undefined;
  summary: string | undefined;
  checks: Check[];
  setup: string[];
  lockfiles: string[];
}

/** Reads the user's files from commits, where the agent cannot have touched them. */
export class CommittedProject implements Project {
  /** The task list and its specs. */
  listFiles: ReadonlySet<string> = new Set();
  private last: { tip: string; context: Promise<Context> } | undefined;
  private readonly warned = new Set<string>();

  constructor(private readonly settings: ProjectSettings) {}

  async tasks(tip: string): Promise<Task[]> {
    const { git, source, warn } = this.settings;
    const files = commitFiles(git, tip);
    // A list that is new on the base reaches the work branch when the base is merged.
    const list = await source.read((await files.read(source.path)) ? files : commitFiles(git, this.settings.base()));
    this.listFiles = new Set(list.files);
    for (const warning of list.warnings) {
      if (!this.warned.has(warning)) warn(warning);
      this.warned.add(warning);
    }
    return list.tasks;
  }

  commits(tip: string): Promise<TaskCommit[] | undefined> {
    return taskCommits(this.settings.git, this.settings.base(), tip);
  }

  context(tip: string): Promise<Context> {
    if (this.last?.tip !== tip) this.last = { tip, context: this.read(commitFiles(this.settings.git, tip)) };
    return this.last.context;
  }

  private async read(files: Files): Promise<Context> {
    const { directory, checks, setup } = this.settings;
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
