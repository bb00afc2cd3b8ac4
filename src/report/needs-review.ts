import { NOT_TRIED } from "../core/model/proof.js";
import type { JobRecord, State } from "../core/model/state.js";
import { plural } from "./figures.js";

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
  const { criteria = [] } = record;
  const texts: Record<Reason["kind"], (string | false)[]> = {
    "old-tests": [proof?.oldTests === "fail" && "An old test fails on the new code"],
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
    ci: [request?.kind === "ci" && "Written from a CI log"],
    decision: decisions.map(({ by, answer }) => `Follows a decision by ${by}: ${answer}`),
    "new-tests": [
      proof?.newTests === "pass without the change" && "Its new tests pass without the change",
      proof?.oldTests === NOT_TRIED && "It changes old tests, which could not be tried on the new code",
    ],
    size: [lines > resume.pullSize && `Large: ${plural(lines, "changed line")}`],
    attempts: [attempts > 1 && `Took ${plural(attempts, "attempt")}`],
  };
  return KINDS.flatMap((kind) => texts[kind].flatMap((text) => (text ? [{ kind, text }] : [])));
}

/** Those of the jobs whose commits need review: by their weightiest reason, and then in the order given. */
export function needingReview(state: Pick<State, "resume">, jobs: readonly JobRecord[]): NeedsReview[] {
  const rank = ({ reasons }: NeedsReview): number => Math.min(...reasons.map(({ kind }) => KINDS.indexOf(kind)));
  return jobs
    .map((record) => ({ record, reasons: reasonsToLook(state, record) }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => rank(a) - rank(b));
}
