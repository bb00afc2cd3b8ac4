import { trailersOf } from "../../text/trailers.js";
import { head, oneLine } from "../../text/untrusted.js";
import { landedDependents, withdrawalOf } from "../jobs/dependencies.js";
import { FROM_CI_LOG, withFlagsCleared } from "../jobs/needs-review.js";
import {
  isOnList,
  NO_COMMIT,
  placeFor,
  withDoneMark,
  withNotices,
  withQuestion,
  withRecent,
  withRecord,
  withRequest,
  withRun,
} from "../jobs/records.js";
import type { EventOf } from "../model/event.js";
import { type CommentTarget, type NoticeTopic, type Request, recordOf, type State } from "../model/state.js";
import { noticeText } from "./notices.js";
import { isSubjectFor } from "./reconcile.js";

// What becomes of the edits inside the series: amends, fixes on a part, and commits that are taken out.

function withNotice(
  state: State,
  at: number,
  places: readonly (CommentTarget | undefined)[],
  key: string,
  about: NoticeTopic,
): State {
  const text = noticeText(about);
  return withNotices(
    state,
    at,
    places.flatMap((place) => (place ? { key: `${key}-${place.thread ?? place.number}`, place, text, about } : [])),
  );
}

export function takenOut(state: State, { job, old, revert, at }: EventOf<"taken-out">): State {
  const { title = "", subject, chore, landedAs } = recordOf(state, job) ?? {};
  if (!chore) return state;
  const { by, reason } = chore;
  // Entries of the first version name no job, and their subjects are made from the title.
  const isItsCommit = (entry: State["recent"][number]): boolean =>
    entry.job === undefined ? isSubjectFor(entry.subject, title) : entry.job === job || entry.subject === subject;
  const forgotten = {
    ...state,
    recent: state.recent.filter((entry) => !isItsCommit(entry)),
    lessons: state.lessons.filter((lesson) => lesson.job !== job),
    // Its commit has just left the branch, which made it seem merged.
    merged: revert
      ? state.merged
      : state.merged.filter((entry) => ![job, landedAs?.id].includes(entry.id) || entry.title !== title),
  };
  const how = revert ? `was merged already, so ${revert} reverts it` : "is out of the branch";
  const canReturn = isOnList(state, job);
  const cause = canReturn
    ? `${how}, and the task is ${chore.kind === "drop" ? "withdrawn" : "parked"}. To bring it back, say /ralph retry ${job}`
    : `${how}. It is on no list, so no agent does it again`;
  const told = withNotice(forgotten, at, [chore.place], `out-${at}-${job}`, { kind: "edit", job, cause });
  const undone = withRecord(withDoneMark(told, job, false), job, () => ({
    ...NO_COMMIT,
    status: chore.kind === "drop" ? "skipped" : "parked",
    reverted: { commit: old.commit, by, reason },
    chore: undefined,
    replaced: old,
    saved: true,
    savedAs: undefined,
  }));
  if (chore.kind === "drop" || !canReturn) return undone;
  const dependents = head(landedDependents(state, job).join(", "), 500);
  const staying = dependents && ` These depend on it, and are still on the branch: ${dependents}.`;
  const why = reason ? `: "${head(reason, 2000)}"` : ".";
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

function staysIn(state: State, job: string, about: Extract<NoticeTopic, { cause: string }>, at: number): State {
  const { chore, commit, title = "" } = recordOf(state, job) ?? {};
  // Another runner may have found the same.
  if (!chore) return state;
  const withdrawn = state.withdrawn.filter((entry) => entry !== withdrawalOf(state, title));
  const next = withRecord({ ...state, withdrawn }, job, ({ flags }) => ({
    chore: undefined,
    flags: [...flags, `It ${about.cause}.`],
  }));
  return withNotice(next, at, [chore.place ?? placeFor(state, commit)], `revert-${at}`, about);
}

export function whyNotReverted({ conflicts, failed, isGone }: EventOf<"not-reverted">): string {
  if (isGone) return "needs no revert: the branch no longer has its changes";
  const listed = (names: string[]): string => head(names.join(", "), 300);
  let why = "it has no commit of its own on the branch";
  if (conflicts.length > 0) why = `later commits changed the same lines in ${listed(conflicts)}, or moved its files`;
  if (failed) why = `without it these checks fail: ${listed(failed)}`;
  return `cannot be reverted by itself: ${why}`;
}

export function notReverted(state: State, event: EventOf<"not-reverted">): State {
  const { job, isGone, at } = event;
  return staysIn(state, job, { kind: isGone ? "edit" : "not-reverted", job, cause: whyNotReverted(event) }, at);
}

export function notRewritten(state: State, { job, kind, cause, at }: EventOf<"not-rewritten">): State {
  const record = recordOf(state, job);
  const about = { kind: "edit", job, cause } as const;
  // A commit that turned out to be merged is reverted instead.
  if (kind === "take-out") return record?.commit ? staysIn(state, job, about, at) : state;
  if (kind === "move") {
    const asked = state.shipping.filter((one) => one.job === job);
    const shipping = state.shipping.filter((one) => !asked.includes(one));
    return withNotice(
      { ...state, shipping },
      at,
      asked.map(({ place }) => place ?? placeFor(state, record?.commit)),
      `ship-${at}`,
      about,
    );
  }
  if (!record?.pending) return state;
  const text = `The fix is finished, but it ${cause}.`;
  const parked = withRecord(state, job, () => ({ ...NO_COMMIT, status: "parked", pending: undefined }));
  return withQuestion(parked, {
    key: `fix-${at.toString(36)}-${job}`,
    job,
    title: record.title,
    kind: "blocked",
    text,
    tried: "",
  });
}

export function rewritten(state: State, { job, commit, old, at }: EventOf<"rewritten">): State {
  const record = recordOf(state, job);
  if (!record?.pending) return state;
  const {
    pending,
    request,
    subject = "",
    model,
    checks,
    flags,
    proof,
    lines,
    files,
    dependencies,
    screenshots,
  } = record;
  const holder = (old && request?.amends) || job;
  const summary = oneLine(pending.summary, 400);
  const told = withNotice(state, at, request?.tell ?? [], commit, {
    kind: "landed",
    commit,
    old: old?.commit,
    summary,
  });
  const next = withRun(withRecent(told, { job: holder, subject, summary }), ({ landed }) => ({
    landed: [...new Set([...landed, holder])],
  }));
  if (!old) return withRecord(next, job, () => ({ commit, pending: undefined, saved: false }));
  const { Change: change = "", Attempts } = trailersOf(pending.message);
  const amended = withRecord(next, holder, () => ({
    commit,
    subject,
    model,
    checks,
    proof,
    lines,
    files,
    dependencies,
    screenshots,
    flags: request?.kind === "ci" ? [...flags, FROM_CI_LOG] : flags,
    cleared: undefined,
    replaced: old,
    saved: true,
    savedAs: undefined,
  }));
  return withRecord(amended, job, () => ({
    ...NO_COMMIT,
    pending: undefined,
    amended: { change, attempts: Number(Attempts) },
  }));
}

const MISFIT =
  "The commit changed while the fix was made, in the same lines. Remove the conflict markers, if there are any.";

/** The fix goes on from its saved work, and has lost no attempt. */
export function reopened(state: State, { job, isGone }: EventOf<"rewrite-reopened">): State {
  return withRecord(state, job, ({ request, pending, amended, attempts }) =>
    request && (pending || amended)
      ? {
          ...NO_COMMIT,
          status: "open",
          pending: undefined,
          amended: undefined,
          forgiven: attempts,
          request: isGone ? { ...request, amends: undefined, restores: undefined, part: undefined } : request,
          failure: isGone ? undefined : MISFIT,
        }
      : {},
  );
}

/** A review becomes one job for each commit that it comments on. What belongs to none is a last job. */
export function routed(state: State, { job, targets }: EventOf<"routed">): State {
  const { request: given, title = "" } = recordOf(state, job) ?? {};
  if (!given?.unrouted) return state;
  const request = { ...given, unrouted: undefined };
  const { comments, tell } = request;
  if (!comments) return withRecord(state, job, () => ({ request: { ...request, amends: targets[0] ?? undefined } }));
  const about = (amends: string | undefined): Request => {
    const its = comments.filter((_, index) => (targets[index] ?? undefined) === amends);
    const threads = tell?.filter(({ thread }) => its.some((comment) => comment.thread === thread));
    return {
      ...request,
      amends,
      comments: its,
      tell: its.length > 0 ? threads : tell?.slice(0, 1).map(({ number }) => ({ number })),
    };
  };
  const hasRest = request.body !== "" || targets.includes(null);
  const [first, ...others] = [...new Set(targets.filter((id) => id !== null)), ...(hasRest ? [undefined] : [])].map(
    about,
  );
  return others.reduce(
    (next, other) => withRequest(next, title, other).state,
    withRecord(state, job, () => ({ request: first })),
  );
}

export const approved = (state: State, { head: seen, jobs }: EventOf<"approved">): State => ({
  ...withFlagsCleared(state, jobs),
  approvals: state.approvals.filter((approval) => approval.head !== seen),
});
