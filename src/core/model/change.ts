/** One file of a diff. Paths are relative to the repository's root. */
export interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted" | "renamed";
  /** The old path of a renamed file. */
  from?: string | undefined;
}

/** A guard's objection to a diff. */
export interface Violation {
  guard: "secret" | "protected" | "weakened" | "workflow" | "conflict";
  path: string;
  message: string;
}

/** What the runner found in the workspace. */
export interface Change {
  /** Without logs, screenshots and progress notes, which are committed but are not work. */
  files: FileChange[];
  violations: Violation[];
  /** What a reviewer should look at. */
  flags: string[];
  /** New files that look like scratch work. The agent is told of them, and they are flagged if they stay. */
  scratch?: string[];
}
