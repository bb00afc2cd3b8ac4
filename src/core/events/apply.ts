import { head } from "../../text/untrusted.js";
import { withoutDeadlock } from "../jobs/dependencies.js";
import { withLessons } from "../jobs/lessons.js";
import {
  closeQuestions,
  whyUnmerged,
  withNotices,
  withQuestion,
  withRecord,
  withRun,
  withWhyUnmerged,
} from "../jobs/records.js";
import { withPrompt } from "../jobs/single-prompt.js";
import { withSteering, withSteeringLeft } from "../jobs/steering.js";
import { replyAwaitsWork } from "../jobs/stop-conditions.js";
import type { Event, EventOf } from "../model/event.js";
import { BASE_QUESTION, type State } from "../model/state.js";
import { respond } from "../replies/respond.js";
import { judged, judging, notJudged, withAcceptance } from "./acceptance-events.js";
import { withAttemptHistory } from "./attempt-history.js";
import { conflicted, conflictsSettled, resolved, withoutOpenConflicts } from "./conflict-events.js";
import { withList } from "./follow-list.js";
import { baseline, checked, hostsRefused, landed, parked } from "./job-events.js";
import { noticeText } from "./notices.js";
import { pullChanged, restacked, withoutCiJobs } from "./pull-events.js";
import { pruned, withCommits } from "./reconcile.js";
import { ciFailed } from "./red-ci.js";
import { approved, notReverted, notRewritten, reopened, rewritten, routed, takenOut } from "./rewrite-events.js";

import {
  leased,
  queued,
  released,
  runEnded,
  runStarted,
  unqueued,
  withoutRunner,
  withPresence,
} from "./runner-events.js";
import {
  matrixJoined,
  reserved,
  spent,
  spentOutside,
  withLostReservations,
  withoutReservation,
} from "./spending-events.js";

/** What the record says if the runner dies before it can judge the attempt. */
export const CUT_SHORT = "The run died during the attempt.";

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

function baseUnmerged(state: State, { why, question }: EventOf<"base-unmerged">): State {
  // Another runner may have asked meanwhile.
  if (whyUnmerged(state) === why) return state;
  const next = closeQuestions(state, BASE_QUESTION, { text: "A later question takes its place." });
  return withQuestion(withWhyUnmerged(next, why), question);
}

/** Signing may have changed the ids from which the notices were written. */
const published = (state: State): State => ({
  ...state,
  notices: state.notices.map((notice) => (notice.about ? { ...notice, text: noticeText(notice.about) } : notice)),
});

export const apply = (state: State, event: Event): State =>
  event.type === "published"
    ? published(event.state)
    : withAcceptance(withAttemptHistory(state, effectOf(state, event), event), event);

function effectOf(state: State, event: Exclude<Event, { type: "published" }>): State {
  switch (event.type) {
    case "run-started":
      return runStarted(state, event);
    case "alive":
      return withPresence(state, event.runner);
    case "runner-gone": {
      const runner = state.runners.find(({ id, beat }) => id === event.id && beat === event.beat);
      return runner ? withoutRunner(withLostReservations(state, runner), event.id) : state;
    }
    case "leased":
      return leased(state, event);
    case "released":
      return released(withoutReservation(state, event), event, (next) => event.events.reduce(apply, next));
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
    case "pull":
      return pullChanged(state, event);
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
    case "conflicts-outdated":
      return withoutOpenConflicts(state);
    case "merge-settled":
      return { ...state, github: { ...state.github, merged: undefined, mergedInto: undefined, mergeFacts: undefined } };
    case "base-unmerged":
      return baseUnmerged(state, event);
    case "base-taken":
      return event.over && event.over.commit !== state.baseTaken?.commit ? state : { ...state, baseTaken: event.taken };
    case "steering":
      return withSteering(state, event.versions);
    case "steering-left":
      return withSteeringLeft(state, event.version);
    case "prompted":
      return withPrompt(state, event.prompt);
    case "lists-agree":
    case "base-merged":
      return closeQuestions(withWhyUnmerged(state, undefined), BASE_QUESTION, {
        text: event.type === "base-merged" ? "The base is merged." : "The two versions of the list agree.",
      });
    case "found":
      return { ...state, github: { ...state.github, ...event.github } };
    case "reply":
      return replied(state, event);
    case "taken-out":
      return takenOut(state, event);
    case "rewritten":
      return rewritten(state, event);
    case "rewrite-reopened":
      return reopened(state, event);
    case "not-rewritten":
      return notRewritten(state, event);
    case "routed":
      return routed(state, event);
    case "approved":
      return approved(state, event);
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
    case "checked":
      return checked(state, event);
    case "tests-held": {
      const { job, proof, summary, subject } = event;
      const heldTests = { proof, summary: head(summary, 2000), subject, tried: true };
      return withRecord(state, job, ({ attempts }) => ({
        heldTests,
        forgiven: attempts,
        failure: undefined,
        failureCode: undefined,
      }));
    }
    case "held-tests-tried":
      return withRecord(state, event.job, ({ heldTests }) => ({
        heldTests: heldTests && { ...heldTests, tried: true },
      }));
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
    case "spent-outside":
      return spentOutside(state, event);
    case "reserved":
      return reserved(state, event);
    case "matrix-joined":
      return matrixJoined(state, event);
    case "lessons":
      return withLessons(state, event);
    case "work-saved":
      return withRecord(state, event.job, ({ status }) =>
        status === "landed" ? {} : { saved: event.saved, savedAs: undefined, replaced: undefined },
      );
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
