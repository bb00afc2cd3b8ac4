import { traitsOf } from "../jobs/kinds.js";
import {
  closeQuestions,
  withDoneMark,
  withNotices,
  withQuestion,
  withRecent,
  withRecord,
  withRequest,
  withRun,
} from "../jobs/records.js";
import { SETUP } from "../model/check.js";
import type { EventOf } from "../model/event.js";
import { type JobRecord, recordOf, type State } from "../model/state.js";
import { noticeText } from "./notices.js";

// What an attempt, or a check of the branch itself, comes to.

const pendingRepair = (state: State): JobRecord | undefined =>
  state.jobs.find((job) => traitsOf(job).fixesBranch && (job.status === "open" || job.status === "parked"));

function green(state: State): State {
  const repair = pendingRepair(state);
  const next = { ...state, red: undefined, jobs: state.jobs.filter((job) => job !== repair) };
  return repair ? closeQuestions(next, repair.id, { text: "The checks pass again." }) : next;
}

export function baseline(state: State, { tip, failed, passed, output, culprit }: EventOf<"baseline">): State {
  const next = { ...state, advisory: state.advisory.filter((name) => !passed.includes(name)) };
  const repair = pendingRepair(state);
  if (failed.length === 0) {
    return green(next);
  }
  const body =
    "The project's checks fail on the branch itself, with nothing but its commits and set-up. Find the cause and fix it, so that they pass. " +
    `Do not start on the task list.\n\n${output}`;
  const red = { ...next, red: { tip, checks: failed } };
  const request = { kind: "repair", body, amends: culprit } as const;
  if (repair) return withRecord(red, repair.id, () => ({ request }));
  return withRequest(red, "Make the failing checks pass", request).state;
}

const MAX_REFUSED_HOSTS = 20;

export function hostsRefused(state: State, { hosts, job }: EventOf<"hosts-refused">): State {
  const next = job === undefined ? state : withRecord(state, job, () => ({ refusedHosts: hosts }));
  return withRun(next, ({ refusedHosts = [] }) => ({
    refusedHosts: [...new Set([...refusedHosts, ...hosts])].slice(0, MAX_REFUSED_HOSTS),
  }));
}

export function parked(state: State, { question, failure, code }: EventOf<"parked">): State {
  if (recordOf(state, question.job)?.status !== "open") return state;
  const next = withRecord(state, question.job, () => ({ status: "parked", failure, failureCode: code }));
  return { ...withQuestion(next, question), parkedInARow: state.parkedInARow + 1 };
}

export function landed(state: State, event: EventOf<"landed">): State {
  const { job, commit, checks, setupPassed, flags, proof, contents, model, subject, summary, pending } = event;
  const passed = setupPassed ? [...checks, SETUP] : checks;
  const record = recordOf(state, job);
  const about = { kind: "landed", commit, summary } as const;
  const notices = ((!pending && record?.request?.tell) || []).map((place) => ({
    key: `${commit ?? `${job}-${state.run?.id}`}-${place.thread ?? place.number}`,
    place,
    text: noticeText(about),
    about,
  }));
  const told = withNotices(state, state.run?.startedAt ?? 0, notices);
  const done = withRecord(withDoneMark(told, job, true), job, () => ({
    status: "landed",
    commit,
    subject: commit || pending ? subject : undefined,
    landedAt: event.at,
    pending,
    model,
    checks,
    flags,
    proof,
    ...contents,
    failure: undefined,
    failureCode: undefined,
    chore: undefined,
    saved: pending !== undefined && record?.saved === true,
    replaced: undefined,
    heldTests: undefined,
    cleared: undefined,
    savedAs: undefined,
    landedAs: undefined,
  }));
  const closed = closeQuestions(done, job, { text: "The task is done." });
  if (pending) return { ...closed, parkedInARow: 0 };
  const next = {
    ...withRun(commit ? withRecent(closed, { job, subject, summary }) : closed, (run) => ({
      landed: [...run.landed, job],
    })),
    jobs: closed.jobs.map((other) =>
      other.heldTests && record?.heldTests === undefined
        ? { ...other, heldTests: { ...other.heldTests, tried: false } }
        : other,
    ),
    advisory: state.advisory.filter((name) => !passed.includes(name)),
    parkedInARow: 0,
  };
  const fixed = (record && traitsOf(record).fixesBranch) || state.red?.checks.every((name) => passed.includes(name));
  return fixed ? green(next) : next;
}

const PASSES_KEPT = 200;

export function checked(state: State, { tree, text, passed, failed }: EventOf<"checked">): State {
  const same = state.passes.find((entry) => entry.tree === tree && entry.text === text);
  const others = state.passes
    .filter((entry) => entry !== same)
    .map((entry) =>
      entry.tree === tree ? { ...entry, checks: entry.checks.filter((key) => !failed.includes(key)) } : entry,
    );
  const checks = [...new Set([...(same?.checks ?? []), ...passed])].filter((key) => !failed.includes(key));
  return { ...state, passes: [...others, ...(checks.length > 0 ? [{ tree, text, checks }] : [])].slice(-PASSES_KEPT) };
}
