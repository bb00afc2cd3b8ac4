import { isDropped } from "../../core/jobs/dependencies.js";
import { reasonsToLook } from "../../core/jobs/needs-review.js";
import type { TaskCommit } from "../../core/model/event.js";
import { workBranch } from "../../core/model/parts.js";
import { type JobRecord, openQuestions, type State } from "../../core/model/state.js";
import { oneLine } from "../../text/untrusted.js";
import { cost, criteriaLine, dotted, duration, plural, tasksDone } from "../figures.js";
import { OUTCOME_WORDS } from "../result.js";
import { unendedRun } from "./run.js";

/** A job's commit, or a revert of one. */
export interface LoggedCommit extends Pick<TaskCommit, "id" | "commit" | "subject" | "checks" | "attempts" | "model"> {
  kind: "landed" | "reverted";
  merged?: boolean;
  title?: string;
  /** Milliseconds since 1970. */
  at: number;
  /** The first paragraph of its message. */
  summary: string;
}

export interface Log {
  state: State;
  /** Oldest first. */
  commits: LoggedCommit[];
}

/** A job that was reverted or done again has no record of this commit. */
const recordFor = ({ jobs }: State, { commit }: LoggedCommit): JobRecord | undefined =>
  jobs.find((job) => job.commit === commit);

const titleFor = (state: State, logged: LoggedCommit): string =>
  logged.title ??
  (recordFor(state, logged) ?? [...state.jobs, ...state.tasks].find(({ id }) => id === logged.id))?.title ??
  logged.subject;

/** The jobs that were tried, or given up, and have no commit. */
function notLanded(state: State): { id: string; title: string; state: string; attempts: number; text: string }[] {
  return state.jobs
    .filter(({ status, attempts }) => status !== "landed" && (status !== "open" || attempts > 0))
    .map((record) => {
      const { id, title, status, attempts, failure } = record;
      const asked = openQuestions(state).find(({ job }) => job === id);
      const isRunning = state.leases.some(({ job }) => job === id);
      const text = asked?.text ?? (isRunning || status === "skipped" ? "" : (failure ?? ""));
      return { id, title, state: asked?.kind ?? (isDropped(state, record) ? "dropped" : status), attempts, text };
    });
}

const entry = (heading: string, lines: (string | false | undefined)[]): string =>
  [heading, ...lines.filter(Boolean).map((line) => `  ${line}`)].join("\n");

const localTime = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");

function commitEntry(state: State, logged: LoggedCommit): string {
  const { kind, id, commit, at, subject, summary, checks, attempts, model } = logged;
  const record = recordFor(state, logged);
  const name = `${oneLine(record?.id ?? id, 40)}: ${oneLine(titleFor(state, logged), 100)}`;
  const facts = dotted(
    logged.merged && "Merged",
    checks.length > 0 ? `Passed ${oneLine(checks.join(", "), 200)}` : "No check ran",
    attempts > 1 && plural(attempts, "attempt"),
    model && oneLine(model, 60),
    record && cost(record.usage),
  );
  const reasons = record ? reasonsToLook(state, record) : [];
  return entry(`${localTime(at)}  ${kind === "landed" ? "✓" : "↩ Reverted"} ${name}`, [
    `${commit.slice(0, 7)} ${oneLine(subject, 120)}`,
    oneLine(summary, 300),
    facts,
    ...reasons
      .filter(({ kind }) => kind !== "attempts" && kind !== "unverified")
      .map(({ text }) => `! ${oneLine(text, 200)}`),
  ]);
}

function lastRun(state: State): string | undefined {
  const { run } = state;
  if (!run) return undefined;
  const ending = run.outcome ? OUTCOME_WORDS[run.outcome] : unendedRun(state);
  const time = run.endedAt !== undefined && duration(run.endedAt - run.startedAt);
  return entry(`Last run: ${dotted(ending, plural(run.iterations, "iteration"), time, cost(run.usage))}`, [
    run.detail && oneLine(run.detail, 300),
  ]);
}

export function logText({ state, commits }: Log): string {
  const waiting = notLanded(state).map(({ id, title, state: word, attempts, text }) =>
    entry(`Not landed (${dotted(word, plural(attempts, "attempt"))})  ${oneLine(id, 40)}: ${oneLine(title, 100)}`, [
      oneLine(text, 300),
    ]),
  );
  const parts = [
    dotted(workBranch(state.name), tasksDone(state)),
    commits.length === 0 && (state.run ? "The branch has no commit that is not merged." : "No run has started yet."),
    ...commits.map((logged) => commitEntry(state, logged)),
    ...waiting,
    criteriaLine(state),
    lastRun(state),
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** A public format: add fields, and never rename or remove one. */
export function logJson({ state, commits }: Log): object {
  const { run } = state;
  const iso = (time: number | undefined): string | null => (time === undefined ? null : new Date(time).toISOString());
  return {
    branch: workBranch(state.name),
    entries: commits.map((logged) => {
      const { kind, id, commit, at, subject, summary, checks, attempts, model = null } = logged;
      const record = recordFor(state, logged);
      return {
        kind,
        task: record?.id ?? id,
        title: titleFor(state, logged),
        sha: commit,
        at: iso(at),
        merged: logged.merged === true,
        subject,
        summary,
        checks,
        attempts,
        model,
        usage: record?.usage ?? null,
        reasons: record ? reasonsToLook(state, record) : [],
        criteria: (record?.criteria ?? []).map(({ text, verdict, file = null, note = null }) => ({
          text,
          verdict,
          file,
          note,
        })),
      };
    }),
    notLanded: notLanded(state).map(({ id, ...rest }) => ({ task: id, ...rest })),
    run: run
      ? {
          outcome: run.outcome ?? null,
          startedAt: iso(run.startedAt),
          endedAt: iso(run.endedAt),
          iterations: run.iterations,
          usage: run.usage,
        }
      : null,
  };
}
