import { isFailure, type Outcome } from "../core/model/outcome.js";
import { workBranch } from "../core/model/parts.js";
import { openQuestions, type State } from "../core/model/state.js";
import { counted } from "./figures.js";

/** How a run ended, or how a loop stands. */
export interface RunReport {
  outcome: Outcome | null;
  detail?: string | undefined;
  iterations: number;
  /** Missing when the run ended before it could read one. */
  state?: State | undefined;
  repositoryUrl?: string | undefined;
  pullRequestUrl?: string | undefined;
  issueUrl?: string | undefined;
  /** The folder of a local run's transcripts. */
  transcripts?: string | undefined;
}

export interface ResultJson {
  outcome: Outcome | null;
  branch: string | null;
  iterations: number;
  done: string[];
  open: string[];
  questions: { task: string; kind: "blocked" | "decide"; text: string }[];
  error?: string;
}

export const OUTCOME_WORDS: Record<Outcome, string> = {
  invalid: "The options or the task list are not valid",
  auth: "The agent could not authenticate",
  environment: "The run could not go on here",
  error: "Ralph Runner failed",
  interrupted: "Interrupted",
  complete: "Complete",
  paused: "Paused",
  budget: "Stopped, with work left",
  decide: "Waiting for a decision",
  blocked: "Blocked",
  shared: "Done here",
};

/** A public format: add fields, and never rename or remove one. */
export function resultJson({ outcome, detail, iterations, state }: RunReport): ResultJson {
  const ids = (done: boolean): string[] =>
    (state ? counted(state) : []).filter((task) => task.done === done).map((task) => task.id);
  return {
    outcome,
    branch: state ? workBranch(state.name) : null,
    iterations,
    done: ids(true),
    open: ids(false),
    questions: state ? openQuestions(state).map(({ job, kind, text }) => ({ task: job, kind, text })) : [],
    ...(isFailure(outcome) && detail !== undefined ? { error: detail } : {}),
  };
}
