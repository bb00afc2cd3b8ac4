import { head } from "../../text/untrusted.js";
import { landedDependents, withoutDeadlock } from "../jobs/dependencies.js";
import { traitsOf } from "../jobs/kinds.js";
import { withLessons } from "../jobs/lessons.js";
import { closeQuestions, withDoneMark, withNotices, withQuestion, withRecord, withRequest } from "../jobs/records.js";
import { withPrompt } from "../jobs/single-prompt.js";
import { withSteering, withSteeringLeft } from "../jobs/steering.js";
import { hasRunnableWork, replyAwaitsWork } from "../jobs/stop-conditions.js";
import { addUsage, sumByModel } from "../model/agent.js";
import { SETUP } from "../model/check.js";
import type { Event, EventOf } from "../model/event.js";
import { liveParts } from "../model/parts.js";
import { BASE_QUESTION, DAY_MS, type JobRecord, type RunRecord, recordOf, type State } from "../model/state.js";
import { respond } from "../replies/respond.js";
import { judged, judging, notJudged, withAcceptance } from "./acceptance-events.js";
import { withAttemptHistory } from "./attempt-history.js";
import { conflicted, conflictsSettled, resolved } from "./conflict-events.js";
import { withList } from "./follow-list.js";
import { noticeText } from "./notices.js";
import { partClosed, partMerged, partOpen, pullEnded, restacked, withoutCiJobs } from "./part-events.js";
import { isSubjectFor, pruned, withCommits } from "./reconcile.js";
import { ciFailed } from "./red-ci.js";
import { leased, queued, released, runStarted, unqueued, withoutRunner, withPresence } from "./runner-events.js";

const RECENT_COMMITS = 5;

/** What the record says if the runner dies before it can judge the attempt. */
export const CUT_SHORT = "The run died during the attempt.";

function withRun(state: State, change: (run: RunRecord) => Partial<RunRecord>): State {
  return state.run ? { ...state, run: { ...state.run, ...change(state.run) } } : state;
}

const pendingRepair = (state: State): JobRecord | undefined =>
  state.jobs.find((job) => traitsOf(job).fixesBranch && (job.status === "open" || job.status === "parked"));

function green(state: State): State {
  const repair = pendingRepair(state);
  const next = { ...state, red: undefined, jobs: state.jobs.filter((job) => job !== repair) };
  return repair ? closeQuestions(next, repair.id, { text: "The checks pass again." }) : next;
}

function baseline(state: State, { tip, failed, passed, output }: EventOf<"baseline">): State {
  const next = { ...state, advisory: state.advisory.filter((name) => !passed.includes(name)) };
  const repair = pendingRepair(state);
  if (failed.length === 0) {
    return green(next);
  }
  const body =
    "The project's checks fail on the branch itself, with nothing but its commits and set-up. Find the cause and fix it, so that they pass. " +
    `Do not start on the task list.\n\n${output}`;
  const red = { ...next, red: { tip, checks: failed } };
  if (repair) return withRecord(red, repair.id, () => ({ request: { kind: "repair", body } }));
  return withRequest(red, "Make the failing checks pass", { kind: "repair", body }).state;
}

function spent(state: State, { job, usage, usageByModel = [], at }: EventOf<"spent">): State {
  const spend = state.spend.filter((entry) => entry.at > at - DAY_MS);
  if (usage.credits > 0) spend.push({ at, credits: usage.credits });
  const charge = (to: JobRecord | RunRecord): Pick<JobRecord, "usage" | "usageByModel"> => ({
    usage: addUsage(to.usage, usage),
    ...(usageByModel.length > 0 && { usageByModel: sumByModel([...(to.usageByModel ?? []), ...usageByModel]) }),
  });
  return withRun(withRecord({ ...state, spend }, job, charge), charge);
}

const MAX_REFUSED_HOSTS = 20;

function hostsRefused(state: State, { hosts, job }: EventOf<"hosts-refused">): State {
  const next = job === undefined ? state : withRecord(state, job, () => ({ refusedHosts: hosts }));
  return withRun(next, ({ refusedHosts = [] }) => ({
    refusedHosts: [...new Set([...refusedHosts, ...hosts])].slice(0, MAX_REFUSED_HOSTS),
  }));
}

function parked(state: State, { question, failure, code }: EventOf<"parked">): State {
  if (recordOf(state, question.job)?.status !== "open") return state;
  const next = withRecord(state, question.job, () => ({ status: "parked", failure, failureCode: code }));
  return { ...withQuestion(next, question), parkedInARow: state.parkedInARow + 1 };
}

function landed(state: State, event: EventOf<"landed">): State {
  const { job, commit, checks, setupPassed, flags, proof, contents, model, subject, summary } = event;
  const passed = setupPassed ? [...checks, SETUP] : checks;
  const record = recordOf(state, job);
  const about = { kind: "landed", commit, summary } as const;
  const notices = (record?.request?.tell ?? []).map((place) => ({
    key: `${commit ?? `${job}-${state.run?.id}`}-${place.thread ?? place.number}`,
    place,
    text: noticeText(about),
    about,
  }));
  const told = withNotices(state, state.run?.startedAt ?? 0, notices);
  const done = withRecord(withDoneMark(told, job, true), job, () => ({
    status: "landed",
    commit,
    subject: commit && subject,
    model,
    checks,
    flags,
    proof,
    ...contents,
    failure: undefined,
    failureCode: undefined,
    chore: undefined,
    saved: false,
    savedAs: undefined,
    landedAs: undefined,
  }));
  const next = {
    ...withRun(closeQuestions(done, job, { text: "The task is done." }), (run) => ({ landed: [...run.landed, job] })),
    recent: commit ? [...state.recent, { job, subject, summary }].slice(-RECENT_COMMITS) : state.recent,
    advisory: state.advisory.filter((name) => !passed.includes(name)),
    parkedInARow: 0,
  };
  const fixed = (record && traitsOf(record).fixesBranch) || state.red?.checks.every((name) => passed.includes(name));
  return fixed ? green(next) : next;
}

function replied(state: State, { reply }: EventOf<"reply">): State {
  if (state.consumed.includes(reply.key)) return state;
  const { state: next, message } = respond(state, reply);
  const { key, place, at } = reply;
  return withNotices(
    { ...next, consumed: [...next.consumed, key] },
    at,
    place && message ? [{ key, place, text: message }] : [],
  );
}

function reverted(state: State, { job, commit: revert, by, at }: EventOf<"reverted">): State {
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

function notReverted(state: State, { job, conflicts, failed, at }: EventOf<"not-reverted">): State {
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

/** The last of the runs that shared the list ends it. */
function runEnded(before: State, { at, outcome, detail, carry, runner }: EventOf<"run-ended">): State {
  const state = runner === undefined ? before : withoutRunner(before, runner);
  if (state.runners.length > 0) return state;
  // With nothing left to start, a reply must not stay armed for some later comment to set off.
  const settled = ["complete", "decide", "blocked"].includes(outcome) && !hasRunnableWork(state);
  const next = settled ? { ...state, wake: undefined, allowance: undefined } : state;
  const armed = carry === undefined ? next : { ...next, wake: "continue", allowance: carry };
  // Auto-merge could take a task that joins a part later along with it, unseen.
  const parts = state.resume.autoMerge
    ? state.parts.map((part) => ({ ...part, sealed: part.sealed || part.status === "open" }))
    : state.parts;
  return withRun({ ...armed, parts }, () => ({ endedAt: at, endedBy: runner, outcome, detail }));
}

function baseUnmerged(state: State, { question, purged }: EventOf<"base-unmerged">): State {
  if (state.unmerged && Boolean(state.purged) === purged) return state;
  const next = closeQuestions(state, BASE_QUESTION, { text: "A later question takes its place." });
  return withQuestion({ ...next, unmerged: true, purged: purged || undefined }, question);
}

export const apply = (state: State, event: Event): State =>
  withAcceptance(withAttemptHistory(state, effectOf(state, event), event), event);

function effectOf(state: State, event: Event): State {
  switch (event.type) {
    case "run-started":
      return runStarted(state, event);
    case "alive":
      return withPresence(state, event.runner);
    case "runner-gone":
      return state.runners.some(({ id, beat }) => id === event.id && beat === event.beat)
        ? withoutRunner(state, event.id)
        : state;
    case "leased":
      return leased(state, event);
    case "released":
      return released(state, event, (next) => event.events.reduce(apply, next));
    case "queued":
      return queued(state, event);
    case "unqueued":
      return unqueued(state, event);
    case "run-ended":
      return runEnded(state, event);
    case "listed":
      return withList(state, event.tasks);
    case "history": {
      const reverts = event.reverts?.length ? event.reverts : undefined;
      return { ...withCommits(event.prune ? pruned(state, event.commits) : state, event.commits), reverts };
    }
    case "pull-merged":
    case "pull-closed":
      return pullEnded(state, event);
    case "pull-reopened":
      return { ...state, github: { ...state.github, retired: Math.min(state.github.retired, event.number - 1) } };
    case "part-open":
      return partOpen(state, event);
    case "part-merged":
      return partMerged(state, event);
    case "part-closed":
      return partClosed(state, event);
    case "restacked":
      return restacked(state, event);
    case "ci-failed":
      return ciFailed(state, event);
    case "ci-passed":
      return withoutCiJobs(state, event.pull, "CI passes again.");
    case "conflicted":
      return conflicted(state, event);
    case "resolved":
      return resolved(state, event);
    case "conflicts-settled":
      return conflictsSettled(state, event);
    case "merge-settled":
      return { ...state, github: { ...state.github, merged: undefined, mergedInto: undefined } };
    case "base-unmerged":
      return baseUnmerged(state, event);
    case "base-taken":
      return { ...state, baseTaken: event.taken };
    case "steering":
      return withSteering(state, event.versions);
    case "steering-left":
      return withSteeringLeft(state, event.version);
    case "prompted":
      return withPrompt(state, event.prompt);
    case "base-merged":
      return closeQuestions({ ...state, unmerged: undefined, purged: undefined }, BASE_QUESTION, {
        text: "The base is merged.",
      });
    case "found":
      return { ...state, github: { ...state.github, ...event.github } };
    case "reply":
      return replied(state, event);
    case "reverted":
      return reverted(state, event);
    case "not-reverted":
      return notReverted(state, event);
    case "baseline":
      return baseline(state, event);
    case "judging":
      return judging(state, event);
    case "judged":
      return judged(state, event);
    case "not-judged":
      return notJudged(state, event);
    case "hosts-refused":
      return hostsRefused(state, event);
    case "flaked": {
      const flaky = [...new Set([...state.flaky, ...event.checks])];
      return withRun({ ...state, flaky }, (run) => ({ flakes: [...run.flakes, ...event.checks] }));
    }
    case "attempt-started": {
      const next = withRecord({ ...state, allowance: undefined }, event.job, (record) => ({
        attempts: record.attempts + 1,
        failure: record.failure ?? CUT_SHORT,
      }));
      const wake = state.wake !== undefined && replyAwaitsWork(next) ? state.wake : undefined;
      return withRun({ ...next, wake }, (run) => ({ iterations: run.iterations + 1 }));
    }
    case "spent":
      return spent(state, event);
    case "lessons":
      return withLessons(state, event);
    case "work-saved":
      return withRecord(state, event.job, (record) => ({
        saved: event.saved && record.status !== "landed",
        savedAs: undefined,
      }));
    case "attempt-failed":
      return withRecord(state, event.job, (record) =>
        record.status === "landed" ? {} : { failure: event.reason, failureCode: event.code },
      );
    case "attempt-refunded": {
      const next = withRecord(state, event.job, (record) => ({
        attempts: Math.max(record.forgiven, record.attempts - 1),
        waits: event.waitsFor === undefined ? record.waits : [...record.waits, event.waitsFor],
        failure: event.failure,
      }));
      return event.iteration
        ? withRun(next, (run) => ({ iterations: Math.max(0, run.iterations - 1) }))
        : withoutDeadlock(next);
    }
    case "parked":
      return parked(state, event);
    case "landed":
      return landed(state, event);
  }
}
