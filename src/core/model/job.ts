import type { Check } from "./check.js";
import type { JobRecord } from "./state.js";
import type { Task } from "./task.js";

/** What sets one kind of job apart. The core reads these, and never asks where a job came from. */
export interface JobTraits {
  /** A hint for the commit's type. */
  category: string | undefined;
  /** Whether its commit sets a mark in the task list. */
  marks: boolean;
  needsDiff: boolean;
  needsTag: boolean;
  /** It is tried until the run's budget is spent, not just `max-attempts` times. */
  repeats: boolean;
  /** Other jobs depend on how it turns out, so none runs beside it. */
  alone: boolean;
  /** Whether it may edit STEERING.md. */
  steers: boolean;
  /** It exists only while the branch fails its checks. While it is parked no job starts. */
  fixesBranch: boolean;
  /** A maintainer's reply made it, so a run that a reply started works on it. */
  fromReply: boolean;
  /** It takes the place of the task list, and is counted as a task. */
  replacesList: boolean;
  /** Whether its question waits for a reply. If not, it clears by itself and holds up nothing. */
  answerable: boolean;
  /** Its text quotes logs or commits. No maintainer wrote that, so it permits nothing. */
  quotes: boolean;
  /** It goes before all other work. */
  first: boolean;
  /** The list counts as finished without it. */
  optional: boolean;
}

/** Anything that the agent is asked to do. */
export interface Job extends JobTraits {
  id: string;
  title: string;
  body: string;
  /** Its own checks, besides the project's. */
  checks: Check[];
  testsFirst?: boolean | undefined;
  /** Its own model. */
  model?: string | undefined;
  /** The only tag that says that it is done, where the user chose one. */
  promise?: string | undefined;
  /** What has happened to it so far. */
  record: JobRecord;
  /** The job whose commit it amends. What that one's text permits, this one may do too. */
  amends?: Job | undefined;
  /** For a task: the list as it was then. */
  pickedFrom?: readonly Task[] | undefined;
}

/** How a repository writes its commit messages. */
export interface Habit {
  /** `area` is a prefix that names the package or folder, as in Go and Linux. */
  style: "conventional" | "area" | "ticket" | "plain";
  /** Of the words after the prefix. `lower` is set by a linter, which lets not even a name begin with a capital. */
  firstLetter: "capital" | "small" | "lower";
  fullStop: boolean;
  subjectChars: number;
  /** A linter's limit for the other lines. */
  lineChars?: number | undefined;
  /** The only types and scopes that a linter allows, and whether it wants a scope. */
  types?: string[] | undefined;
  scopes?: string[] | undefined;
  needsScope?: boolean;
  /** A ticket's prefix, with the ticket left as `%`, and the projects that tickets belong to. */
  ticket?: { form: string; projects: string[] } | undefined;
  /** Recent subjects. */
  examples: string[];
  needsSignOff: boolean;
  /** The `sign-off` option. */
  signOff?: string | undefined;
}
