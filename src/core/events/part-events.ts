import { closeQuestions, withNotices } from "../jobs/records.js";
import type { EventOf } from "../model/event.js";
import { liveParts } from "../model/parts.js";
import type { Part, State } from "../model/state.js";
import { noticeText } from "./notices.js";

function withPart(state: State, number: number, change: (part: Part) => Partial<Part>): State {
  return { ...state, parts: state.parts.map((part) => (part.number === number ? { ...part, ...change(part) } : part)) };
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

/** For the work branch's own pull request. */
export function pullEnded(before: State, event: EventOf<"pull-merged" | "pull-closed">): State {
  const { number } = event;
  if (number <= before.github.retired) return before;
  const state = withoutCiJobs(before, number, "The pull request has ended.");
  const github = { ...state.github, pull: undefined, retired: number, superseded: undefined };
  if (event.type === "pull-merged")
    return { ...state, github: { ...github, merged: event.head, mergedInto: event.into } };
  if (event.branchGone || number === state.github.superseded) return { ...state, github };
  return { ...state, paused: pausedByClosing(number), github: { ...github, pull: number } };
}

export function partOpen(state: State, { part: number, pull }: EventOf<"part-open">): State {
  return withPart(state, number, ({ status, retired }) =>
    status === "open" || status === "closed" ? { status: "open", pull, retired: Math.min(retired, pull - 1) } : {},
  );
}

export function partMerged(state: State, { part: number, pull, head, into }: EventOf<"part-merged">): State {
  const next = withPart(state, number, ({ status, retired }) =>
    pull <= retired || status === "finished" ? {} : { status: "merged", pull, retired: pull, merged: { head, into } },
  );
  return withoutCiJobs(next, pull, "The pull request is merged.");
}

export function partClosed(before: State, { part: number, pull, branchGone }: EventOf<"part-closed">): State {
  const part = liveParts(before).find((candidate) => candidate.number === number);
  if (!part || pull <= part.retired) return before;
  const state = withoutCiJobs(before, pull, "The pull request is closed.");
  if (branchGone) return withPart(state, number, () => ({ pull: undefined, retired: pull }));
  // The last part that was shipped by hand goes back into the work branch's pull request.
  if (state.resume.pulls === "one" && part === liveParts(state).at(-1))
    return withPart(state, number, () => ({ status: "closed", sealed: false, pull, retired: pull }));
  const closed = withPart(state, number, () => ({ status: "closed", pull, retired: pull }));
  return { ...closed, paused: pausedByClosing(pull) };
}

export function restacked(state: State, { parts, shipped, superseded, at }: EventOf<"restacked">): State {
  const notices = shipped.flatMap(({ job, part }) => {
    const { place } = state.shipping.find((asked) => asked.job === job) ?? {};
    const about = { kind: "shipped", job, part } as const;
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
