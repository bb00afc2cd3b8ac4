import { head } from "../../text/untrusted.js";
import type { Event } from "../model/event.js";
import { type AttemptRecord, type JobRecord, recordOf, type State } from "../model/state.js";

const ATTEMPTS_KEPT = 20;
const SAID_CHARS = 1000;
/** For all jobs together, since the state is read and written whole. */
const TEXT_KEPT_CHARS = 200_000;

function withHistory(state: State, id: string, history: AttemptRecord[]): State {
  return { ...state, jobs: state.jobs.map((job) => (job.id === id ? { ...job, history } : job)) };
}

/** Cuts texts to their first line until all fit: those of finished jobs first, and the oldest first. */
function withinBound(state: State): State {
  const isFinished = ({ status }: JobRecord): number => Number(status === "landed" || status === "skipped");
  const all = state.jobs.toSorted((a, b) => isFinished(b) - isFinished(a)).flatMap(({ history = [] }) => history);
  let excess = all.reduce((sum, { text, said = "" }) => sum + text.length + said.length, -TEXT_KEPT_CHARS);
  const shorter = new Map<AttemptRecord, AttemptRecord>();
  for (const attempt of all) {
    if (excess <= 0) break;
    const text = head(attempt.text.split("\n", 1)[0] ?? "", 200);
    excess -= attempt.text.length - text.length + (attempt.said?.length ?? 0);
    if (text !== attempt.text || attempt.said) shorter.set(attempt, { ...attempt, text, said: undefined, cut: true });
  }
  if (shorter.size === 0) return state;
  const jobs = state.jobs.map((job) => ({ ...job, history: job.history?.map((one) => shorter.get(one) ?? one) }));
  return { ...state, jobs };
}

/** Without a verdict the attempt is forgotten. */
function settle(state: State, id: string, verdict: AttemptRecord["verdict"] | undefined, text = "", said = ""): State {
  const history = recordOf(state, id)?.history ?? [];
  const last = history.at(-1);
  if (last?.verdict !== "unfinished") return state;
  return withinBound(
    withHistory(state, id, [
      ...history.slice(0, -1),
      ...(verdict ? [{ ...last, verdict, text, ...(said && { said: head(said, SAID_CHARS) }) }] : []),
    ]),
  );
}

/** Notes what became of each attempt. `state` already has the event's other effects. */
export function withAttemptHistory(before: State, state: State, event: Event): State {
  switch (event.type) {
    case "attempt-started": {
      const { attempts: number = 0, history = [] } = recordOf(state, event.job) ?? {};
      const started: AttemptRecord = { number, verdict: "unfinished", text: "" };
      return withHistory(state, event.job, [...history, started].slice(-ATTEMPTS_KEPT));
    }
    case "attempt-failed":
      return settle(state, event.job, "failed", event.reason, event.said);
    case "attempt-refunded":
      if (event.iteration) return settle(state, event.job, undefined);
      return settle(state, event.job, event.waitsFor === undefined ? "stopped" : "waits", event.waitsFor);
    case "parked": {
      const { question, failure } = event;
      return settle(
        state,
        question.job,
        failure === undefined ? "asked" : "failed",
        failure ?? question.text,
        event.said,
      );
    }
    case "tests-held":
    case "resolved":
      return settle(state, event.job, "passed", event.summary);
    case "landed":
      // A maintainer's `done` is no verdict on an attempt that died.
      return recordOf(before, event.job)?.chore ? state : settle(state, event.job, "passed", event.summary);
    default:
      return state;
  }
}
