import { NOT_TRIED } from "../model/proof.js";
import type { JobRecord, State } from "../model/state.js";

/** The weightiest first. */
const KINDS = [
  "old-tests",
  "unverified",
  "criterion",
  "flag",
  "dependency",
  "ci",
  "decision",
  "new-tests",
  "size",
  "attempts",
] as const;

export const FROM_CI_LOG = "Written from a CI log";

/** Why a reviewer should read a commit. `text` is plain, and untrusted. */
export interface Reason {
  kind: (typeof KINDS)[number];
  text: string;
}

export interface NeedsReview {
  record: JobRecord;
  reasons: Reason[];
}

/** The weightiest first. A resolved conflict is among the flags. */
export function reasonsToLook({ resume }: Pick<State, "resume">, record: JobRecord): Reason[] {
  const { commit, checks, flags, proof, dependencies = [], decisions, lines = 0, attempts, request } = record;
  if (!commit) return [];
  const { criteria = [], cleared = [] } = record;
  // To ask a question is no failure, and neither is an attempt that landed and was taken out.
  const earlier = record.history?.filter(({ number }) => number < attempts) ?? [];
  const tries = attempts - earlier.filter(({ verdict }) => verdict === "asked" || verdict === "passed").length;
  const texts: Record<Reason["kind"], (string | false)[]> = {
    "old-tests": [
      proof?.oldTests === "fail" && `An old test fails on the new code${proof.failing ? `: ${proof.failing}` : ""}`,
    ],
    unverified: [checks.length === 0 && "No check ran on it"],
    criterion: [
      ...criteria.map(({ verdict, text }) => verdict === "not met" && `Not met, in a model's opinion: ${text}`),
      criteria.length > 0 &&
        criteria.every(({ verdict }) => verdict === "not judged") &&
        "None of its criteria was judged",
    ],
    flag: flags,
    dependency: [
      dependencies.length > 0 &&
        `${dependencies.length === 1 ? "New dependency" : "New dependencies"}: ${dependencies.join(", ")}`,
    ],
    ci: [request?.kind === "ci" && FROM_CI_LOG],
    decision: decisions.map(({ by, answer }) => `Follows a decision by ${by}: ${answer}`),
    "new-tests": [
      proof?.newTests === "pass without the change" && "Its new tests pass without the change",
      proof?.oldTests === NOT_TRIED && "It changes old tests, which could not be tried on the new code",
    ],
    size: [lines > resume.pullSize && `Large: ${lines.toLocaleString("en-US")} changed lines`],
    attempts: [tries > 1 && `Took ${tries} attempts`],
  };
  return KINDS.flatMap((kind) =>
    texts[kind].flatMap((text) => (text && !cleared.includes(text) ? [{ kind, text }] : [])),
  );
}

/** Those of the jobs whose commits need review: by their weightiest reason, and then in the order given. */
export function needingReview(state: Pick<State, "resume">, jobs: readonly JobRecord[]): NeedsReview[] {
  const rank = ({ reasons }: NeedsReview): number => Math.min(...reasons.map(({ kind }) => KINDS.indexOf(kind)));
  return jobs
    .map((record) => ({ record, reasons: reasonsToLook(state, record) }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => rank(a) - rank(b));
}

/** A maintainer has seen the reasons that these commits have now. Reasons that come later show again. */
export function withFlagsCleared(state: State, ids: readonly string[]): State {
  const clear = (record: JobRecord): JobRecord => {
    const seen = reasonsToLook(state, record).map(({ text }) => text);
    return { ...record, cleared: [...(record.cleared ?? []), ...seen] };
  };
  return { ...state, jobs: state.jobs.map((record) => (ids.includes(record.id) ? clear(record) : record)) };
}
