/** One entry of the user's task list, whatever its format. */
export interface Task {
  id: string;
  title: string;
  done: boolean;
  /** Set when the list itself says to leave the task alone. A deferred task does not keep a run from completing. */
  held?: "blocked" | "deferred" | undefined;
  /** Lower goes first. Tasks without one go last. */
  priority?: number | undefined;
  /** Ids of tasks in the same list, as the list spells them. */
  dependsOn: string[];
  category?: string | undefined;
  /** Markdown for the agent: everything that the list and the spec say about the task. */
  body: string;
  /** Commands that this task must pass besides the project's checks. */
  checks: string[];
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
  /** The list's path, relative to the repository's root. */
  path: string;
  /** Throws an `invalid` Fault that names the file, the line and the cause. */
  read(files: Files): Promise<TaskList>;
  /** The list's bytes with these tasks' marks set, and nothing else changed. Unknown ids are ignored. */
  mark(content: Buffer, marks: ReadonlyMap<string, boolean>): Buffer;
}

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
