import { head } from "../../text/untrusted.js";
import { landedDependents } from "../jobs/dependencies.js";
import { withDoneMark, withNotices, withQuestion, withRecord } from "../jobs/records.js";
import type { EventOf } from "../model/event.js";
import { liveParts } from "../model/parts.js";
import { recordOf, type State } from "../model/state.js";
import { noticeText } from "./notices.js";
import { isSubjectFor } from "./reconcile.js";

export function reverted(state: State, { job, commit: revert, by, at }: EventOf<"reverted">): State {
  const { title = "", subject, chore, commit = "" } = recordOf(state, job) ?? {};
  // Entries of the first version name no job, and their subjects are made from the title.
  const isItsCommit = (entry: State["recent"][number]): boolean =>
    entry.job === undefined ? isSubjectFor(entry.subject, title) : entry.subject === subject;
  const forgotten = {
    ...state,
    recent: state.recent.filter((entry) => !isItsCommit(entry)),
    lessons: state.lessons.filter((lesson) => lesson.job !== job),
    reverts: [...(state.reverts ?? []), { job, commit: revert, undoes: commit }],
  };
  const undone = withRecord(withDoneMark(forgotten, job, false), job, () => ({
    reverted: { commit, by, reason: chore?.reason },
    subject: undefined,
    model: undefined,
    status: "parked",
    chore: undefined,
    commit: undefined,
    landedAs: undefined,
    checks: [],
    flags: [],
    proof: undefined,
  }));
  const dependents = head(landedDependents(state, job).join(", "), 500);
  const staying = dependents && ` These depend on it, and are still on the branch: ${dependents}.`;
  const why = chore?.reason ? `: "${head(chore.reason, 2000)}"` : ".";
  const text = `${by} reverted this task${why}${staying} How should it be done instead?`;
  return withQuestion(undone, {
    key: `revert-${at.toString(36)}-${job}`,
    job,
    title,
    kind: "blocked",
    text,
    tried: "",
  });
}

export function notReverted(state: State, { job, conflicts, failed, at }: EventOf<"not-reverted">): State {
  // Another runner may have found the same.
  const { chore, commit = "" } = recordOf(state, job) ?? {};
  if (!chore) return state;
  const listed = (names: string[]): string => head(names.join(", "), 300);
  let why = "its commit is no longer on the branch";
  if (conflicts.length > 0) why = `later commits changed the same lines in ${listed(conflicts)}`;
  if (failed) why = `without it these checks fail: ${listed(failed)}`;
  const cause = `cannot be reverted by itself: ${why}`;
  const next = withRecord(state, job, ({ flags }) => ({ chore: undefined, flags: [...flags, `It ${cause}.`] }));
  const part = liveParts(state).find(({ commits }) => commits.includes(commit));
  const number = part?.pull ?? state.github.pull ?? state.github.issue;
  const about = { kind: "not-reverted", job, cause } as const;
  const notice = { key: `revert-${at}`, text: noticeText(about), about };
  return withNotices(next, at, number === undefined ? [] : [{ ...notice, place: { number } }]);
}
