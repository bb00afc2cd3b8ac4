import { apply } from "../../core/events/apply.js";
import { type PushAnswer, pushWithRetries } from "../../core/events/push-with-retries.js";
import { NO_COMMIT, withDoneMark, withRecord } from "../../core/jobs/records.js";
import { NO_LIST } from "../../core/jobs/single-prompt.js";
import { stopCondition } from "../../core/jobs/stop-conditions.js";
import type { Store } from "../../core/model/ports.js";
import type { Repo } from "../../core/model/repo.js";
import { type JobRecord, recordOf, type State } from "../../core/model/state.js";
import { patchPath } from "../../core/model/state-commit.js";
import type { TaskSource } from "../../core/model/task.js";
import { isAncestor } from "../../core/series/commits.js";
import { asSavedWork } from "../../core/series/rewrites.js";
import { RunnerError } from "../../errors/runner-error.js";
import type { Manifest } from "../../git/bundle/held.js";
import { clock } from "../../process/clock.js";
import type { Located } from "../../session/locate.js";
import { openStore } from "../../session/session.js";

export interface Work {
  /** The state on the remote, or a new one. */
  stored: State;
  state: State;
  to: Manifest["to"];
  moves: Manifest["moves"];
  list: TaskSource | undefined;
}

type Refusal = Extract<PushAnswer, { kind: "refused" }>;

async function savedWorkOf(repo: Repo, commit: string, list: TaskSource | undefined): Promise<Buffer | undefined> {
  const [parent = commit] = (await repo.log([commit], { only: true }))[0]?.parents ?? [];
  return asSavedWork({ repo, source: list ?? NO_LIST }, parent, commit);
}

/** A job whose commit was not pushed is open again. The attempt that made it was not its own to lose. */
function reopened(state: State, { id, commit, subject, attempts, forgiven }: JobRecord, saved: boolean): State {
  const next = withRecord(withDoneMark(state, id, false), id, () => ({
    ...{ status: "open", attempts: Math.max(forgiven, attempts - 1), saved, savedAs: undefined },
    ...NO_COMMIT,
  }));
  const notices = state.notices.filter(({ about }) => about?.kind !== "landed" || about.commit !== commit);
  return {
    ...next,
    notices,
    recent: state.recent.filter((entry) => entry.job !== id || entry.subject !== subject),
    lessons: state.lessons.filter(({ job }) => job !== id),
    run: state.run && { ...state.run, landed: state.run.landed.filter((job) => job !== id) },
  };
}

/** The refusal goes to the job's next agent. If the remote refused its work before, a maintainer is asked. */
function sentBack(state: State, stored: State, { id, title, attempts }: JobRecord, { message }: Refusal): State {
  const next = withRecord(state, id, () => ({ attempts, failure: message, failureCode: "refused" }));
  if (recordOf(stored, id)?.failureCode !== "refused") return next;
  const key = `refused-${state.run?.id}-${id}`;
  const question = { key, job: id, title, kind: "blocked", text: message, tried: "", runUrl: state.run?.url } as const;
  return apply(next, { type: "parked", question, failure: message, code: "refused" });
}

/**
 * Pushes a bundle's work, and gives the state that went with it, or nothing after a lost race. When the remote refuses
 * one commit, those before it are pushed, and those after it become their jobs' saved work.
 */
export async function pushWork(located: Located, { stored, state, to, moves, list }: Work): Promise<State | undefined> {
  const { repo, branches, host, options } = located;
  const { seen, base } = branches;
  const files = repo.files(to.state);
  const patches = new Map<string, Buffer>();
  for (const job of state.jobs.filter(({ saved }) => saved)) {
    const patch = await files.read(patchPath(job));
    if (patch) patches.set(job.id, patch);
  }
  // The state gets commits of its own, so the bundle's state commits and their other files never reach the remote.
  const store = openStore(located, seen, stored);
  const waiting = { clock, interrupt: host.signal, report: host.report, retryWaitMs: options["retry-wait"] };
  const push = (update: Parameters<Store["push"]>[0]): Promise<PushAnswer> =>
    pushWithRetries(() => store.push(update), waiting);

  const whole = await push({ state, commit: to.work, patches, moves });
  if (whole.kind !== "refused") return whole.kind === "pushed" ? state : undefined;

  const query = { not: [base, seen.work ?? base], firstParent: true };
  const commits = (await repo.log([to.work ?? base], query)).map(({ sha }) => sha);
  // A branch that starts over has to go whole, or the commits that it replaces would be lost.
  if (seen.work && commits[0] && !(await isAncestor(repo, seen.work, commits[0])))
    throw new RunnerError("environment", whole.message);
  let rest = state;
  for (const [index, commit] of commits.entries()) {
    const result = await push({ state: { ...stored, baseTaken: state.baseTaken }, commit, patches: new Map() });
    if (result.kind === "pushed") continue;
    if (result.kind === "stale") return undefined;
    const offender = state.jobs.find((job) => job.commit === commit);
    if (result.cause === "rules" || !offender) throw new RunnerError("environment", result.message);
    for (const job of state.jobs.filter((job) => commits.includes(job.commit ?? "", index))) {
      const patch = job === offender ? undefined : await savedWorkOf(repo, job.commit ?? "", list);
      if (patch) patches.set(job.id, patch);
      rest = reopened(rest, job, patch !== undefined);
    }
    // The next run cuts the parts again.
    rest = { ...sentBack(rest, stored, offender, result), parts: stored.parts };
    const detail = `The remote refused the commit of ${offender.id}. The work after it is saved for the next run.`;
    const outcome = stopCondition(rest, "continue")?.outcome ?? "budget";
    rest = { ...rest, run: rest.run && { ...rest.run, outcome, detail } };
    host.report({ type: "warning", text: `${detail}\n${result.message}` });
    break;
  }
  const branchMoves = rest === state ? { commit: to.work, moves } : { commit: undefined };
  let result = await push({ state: rest, ...branchMoves, patches });
  if (result.kind === "refused") {
    host.report({
      type: "warning",
      text: `The remote refused the saved work, which stays in the bundle.\n${result.message}`,
    });
    rest = { ...rest, jobs: rest.jobs.map((job) => ({ ...job, saved: false })) };
    result = await push({ state: rest, ...branchMoves, patches: new Map() });
  }
  if (result.kind === "refused") throw new RunnerError("environment", result.message);
  return result.kind === "pushed" ? rest : undefined;
}
