import type { Check } from "./check.js";

/** One entry of the user's task list, whatever its format. */
export interface Task {
  id: string;
  title: string;
  done: boolean;
  /** Set when the list itself says to leave the task alone. A deferred task does not keep a run from completing. */
  held?: "blocked" | "deferred" | undefined;
  /** Lower goes first. Tasks without one go last. */
  priority?: number | undefined;
  /** As the list words it. */
  priorityWord?: string | undefined;
  /** Ids of tasks in the same list, as the list spells them. */
  dependsOn: string[];
  /** It waits for the tasks of lower steps, except those on another track. */
  order?: { step: number; track?: string | undefined } | undefined;
  /** No agent starts on it unless a maintainer says so. */
  forPerson?: boolean | undefined;
  /** It asks for tests that fail until a later task is done. */
  testsFirst?: boolean | undefined;
  category?: string | undefined;
  /** The model that is to work on it. */
  model?: string | undefined;
  /** Markdown for the agent: everything that the list and the spec say about the task. */
  body: string;
  /** Commands that this task must pass besides the project's checks. */
  checks: string[];
  /** Those that it names with `ralph_verify`. */
  namedChecks?: Check[] | undefined;
  /** The GitHub issue that the pull request closes once this task is in it. */
  closes?: number | undefined;
  /** The GitHub issue that `/ralph plan` made it from. That is closed once all of its tasks are finished. */
  plannedFrom?: number | undefined;
  /** The file that says more about it. `byName` if only its name ties it to the task. */
  spec?: { path: string; byName: boolean } | undefined;
  /** Where the list's text has it, if it can be cut out. */
  span?: { start: number; end: number } | undefined;
  /** For a source without marks: only commits from this time on can be this task's. Without it, only those ahead of the base. */
  since?: number | undefined;
  /** When this loop closed it in a tracker, if that was before its commit was published. */
  closedAt?: number | undefined;
}

export interface TaskList {
  /** In file order. */
  tasks: Task[];
  /** The list and its specs, relative to the repository's root. The agent's edits to them are undone. */
  files: string[];
  warnings: string[];
}

/** Read-only files, on disk or in a commit. Paths are POSIX and relative to the repository's root. */
export interface Files {
  /** Undefined when there is no such file, or when it leads out of the repository. */
  read(path: string): Promise<Buffer | undefined>;
  /** The names in a directory; none when it is missing. */
  list(directory: string): Promise<string[]>;
}

export interface TaskSource {
  /** The list's file or folder, relative to the repository's root; or a tracker's name, such as `issues:LABEL`. */
  path: string;
  /** Throws an `invalid` RunnerError that names the file, the line and the cause. */
  read(files: Files): Promise<TaskList>;
  /**
   * The files that hold these tasks' marks, with the marks set and nothing else changed. Unknown ids are ignored. A task
   * that is opened again gets the mark that it had in `earlier`. A tracker has no marks: there the commits' trailers say
   * what is done.
   */
  mark?(files: Files, marks: ReadonlyMap<string, boolean>, earlier?: Files): Promise<Map<string, Buffer>>;
  /** Closes and reopens tasks in a tracker, once the commits that say so are pushed. */
  settle?(marks: ReadonlyMap<string, boolean>): Promise<void>;
  /** Drops what `read` remembers. */
  forget?(): void;
  /** Whether a file is the tracker's or the folder's own, so that the agent's edits to it are undone. */
  owns?(path: string): boolean;
}

/** Whether `tasks` names a tracker, and not a file. */
export const isTracker = (tasks: string | undefined): tasks is string => /^(beads$|issues:)/i.test(tasks ?? "");

/** Whether the file is the list, or is in the folder that is the list. */
export const holdsMarks = ({ path }: TaskSource, file: string): boolean => file === path || file.startsWith(`${path}/`);

/** Finds a task as people and agents spell its id: in any case, or `TASK-007` and `7` for `007`. */
export function findById<T extends { id: string }>(items: readonly T[], typed: string): T | undefined {
  const fold = (id: string): string => id.trim().toLowerCase();
  const bare = (id: string): string =>
    fold(id)
      .replace(/^(task[-_ ]?|#)/, "")
      .replace(/^0+(?=\d)/, "");
  const exact = items.find((item) => item.id === typed) ?? items.find((item) => fold(item.id) === fold(typed));
  if (exact) return exact;
  const loose = items.filter((item) => bare(item.id) === bare(typed));
  return loose.length === 1 ? loose[0] : undefined;
}
