import { closeQuestions, withNotices } from "../jobs/records.js";
import type { EventOf } from "../model/event.js";
import { isGivenUp, knownPull, liveParts } from "../model/parts.js";
import type { Part, State } from "../model/state.js";
import { noticeText } from "./notices.js";

/** The state machine of a pull request, as a part stores it. */
type PullState = Pick<Part, "status" | "sealed" | "pull" | "shown" | "shownHead" | "retired" | "merged">;

/** The work branch's is stored under `github`, where a merged one leaves only its head, and a closed one only the pause. */
function withPull(state: State, part: Part | undefined, change: Partial<PullState>): State {
  if (part)
    return { ...state, parts: state.parts.map((one) => (one.number === part.number ? { ...one, ...change } : one)) };
  const { pull, shown, retired, merged } = { ...state.github, merged: undefined, ...change };
  const superseded = (state.github.superseded ?? 0) > retired ? state.github.superseded : undefined;
  const mergeFacts = { at: merged?.at, shown: merged?.shown };
  const ending = merged && { pull: undefined, merged: merged.head, mergedInto: merged.into, mergeFacts };
  return { ...state, github: { ...state.github, pull, shown, retired, superseded, ...ending } };
}

/** A fix for a pull request's CI has no use once that has ended, or is green. */
export function withoutCiJobs(state: State, pull: number, why: string): State {
  const moot = state.jobs.filter(({ request, status }) => request?.pull === pull && status !== "landed");
  const jobs = state.jobs.filter((job) => !moot.includes(job));
  const next = { ...state, jobs, redCi: state.redCi.filter((entry) => entry.pull !== pull) };
  return moot.reduce((now, { id }) => closeQuestions(now, id, { text: why }), next);
}

const pausedByClosing = (pull: number): string =>
  `Pull request ${pull} was closed without being merged. Say /ralph resume there to go on.`;

/** Ends the pause that closing this pull request caused, unless another is still closed. Any other pause stays. */
function withoutPauseFor(state: State, pull: number | undefined): State {
  if (pull === undefined || state.paused !== pausedByClosing(pull)) return state;
  const closed = [
    ...state.parts.filter((part) => part.status === "closed" && !isGivenUp(state.resume, part)),
    state.github,
  ].find((known) => known.pull !== undefined && known.pull <= known.retired);
  return { ...state, paused: closed?.pull === undefined ? undefined : pausedByClosing(closed.pull) };
}

/** An event may come twice, or late, since several runners read GitHub. So one about a retired pull request has no effect. */
export function pullChanged(before: State, event: EventOf<"pull">): State {
  const { number: pull } = event;
  const parts =
    event.status === "merged" ? before.parts.filter(({ status }) => status !== "merged") : liveParts(before);
  const part = parts.find(({ number }) => number === event.part);
  if (event.part !== undefined && !part) return before;
  const { retired, shown, pull: known } = knownPull(before, part);
  if (pull <= retired && !event.reopened) return before;
  // A deleted branch's commits are read from the part's own head, so it must stay known that the reviewer saw that.
  const shownHead = [shown, part?.shownHead].find((head) => head === part?.head);
  if (event.status === "open") {
    const open = { status: "open", pull, shown: event.head, shownHead, retired: Math.min(retired, pull - 1) } as const;
    return withoutPauseFor(withPull(before, part, open), known);
  }

  const state = withoutCiJobs(before, pull, `The pull request is ${event.status}.`);
  const ended = { pull, shown: undefined, shownHead: undefined, retired: Math.max(retired, pull) };
  if (event.status === "merged") {
    const { head, into, at } = event;
    const merged = { head, into, at, shown: known === pull ? (shownHead ?? shown) : undefined };
    return withoutPauseFor(withPull(state, part, { ...ended, status: "merged", merged }), known);
  }
  // Nobody said no to the work, so it gets a new pull request.
  if (event.branchGone || pull === state.github.superseded) return withPull(state, part, { ...ended, pull: undefined });
  // The last part that was shipped by hand goes back into the work branch's pull request.
  if (part && state.resume.pulls === "one" && part === liveParts(state).at(-1))
    return withPull(state, part, { ...ended, status: "closed", sealed: false });
  return { ...withPull(state, part, { ...ended, status: "closed" }), paused: state.paused ?? pausedByClosing(pull) };
}

export function restacked(state: State, { parts, shipped, superseded, at }: EventOf<"restacked">): State {
  const notices = shipped.flatMap(({ job, part }) => {
    const { place, only } = state.shipping.find((asked) => asked.job === job) ?? {};
    const about = { kind: "shipped", job, part, only: only && true } as const;
    return place ? [{ key: `ship-${at.toString(36)}-${job}`, place, text: noticeText(about), about }] : [];
  });
  const next = {
    ...state,
    parts,
    partsMade: Math.max(state.partsMade, ...parts.map(({ number }) => number)),
    shipping: state.shipping.filter(({ job }) => !shipped.some((one) => one.job === job)),
    github: superseded === undefined ? state.github : { ...state.github, superseded },
  };
  return notices.length > 0 ? withNotices(next, at, notices) : next;
}
