import { apply } from "../events/apply.js";
import type { Ledger } from "../events/ledger.js";
import type { PushAnswer } from "../events/push-with-retries.js";
import { NO_COMMIT, withDoneMark, withRecord } from "../jobs/records.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import { submit } from "../landing/submit.js";
import type { Ports } from "../model/ports.js";
import type { CheckedEdit } from "../model/series.js";
import { type JobRecord, recordOf, type State } from "../model/state.js";
import { patchPath } from "../model/state-commit.js";
import { isAncestor } from "../series/commits.js";
import { asSavedWork } from "../series/rewrites.js";
import { type Bundle, LastingRefusal } from "./bundle.js";

type Refusal = Extract<PushAnswer, { kind: "refused" }>;

export interface Publisher {
  ledger: Ledger;
  ports: Pick<Ports, "store" | "repo" | "source" | "base" | "report">;
}

/** The state gets commits of its own, so the bundle's state commits and their other files never reach the remote. */
export function push(run: Publisher, state: State, edit: Omit<CheckedEdit, "from">): Promise<PushAnswer> {
  const { ledger } = run;
  const before = ledger.stored;
  const holds = (): boolean => ledger.stored === before;
  return submit(run, { ...edit, from: ledger.tip, holds }, () => [{ type: "published", state }]);
}

/** A job whose commit was not pushed is open again. The attempt that made it was not its own to lose. */
function reopened(state: State, { id, commit, subject, attempts, forgiven }: JobRecord, saved: boolean): State {
  const next = withRecord(withDoneMark(state, id, false), id, () => ({
    status: "open",
    attempts: Math.max(forgiven, attempts - 1),
    saved,
    savedAs: undefined,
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
 * Pushes a bundle's work with `state`. Says whether it won the race. When the remote refuses one commit, those before it
 * are pushed, and those after it become their jobs' saved work.
 */
export async function pushWork(run: Publisher, { to, moves }: Bundle, state: State): Promise<boolean> {
  const { ledger, ports } = run;
  const { repo, report } = ports;
  const [{ stored }, { work }, base] = [ledger, ports.store.heads, await ports.base.head(false)];
  const files = repo.files(to.state);
  const patches = new Map<string, Buffer>();
  for (const job of state.jobs.filter(({ saved }) => saved)) {
    const patch = await files.read(patchPath(job));
    if (patch) patches.set(job.id, patch);
  }
  let edit: Omit<CheckedEdit, "from"> = { tip: to.work, moves };
  const whole = await push(run, state, { ...edit, patches });
  if (whole.kind !== "refused") return whole.kind === "pushed";

  const commits = await repo.log([to.work ?? base], { not: [base, work ?? base], firstParent: true });
  // A branch that starts over has to go whole, or the commits that it replaces would be lost.
  if (work && commits[0] && !(await isAncestor(repo, work, commits[0].sha))) throw new LastingRefusal(whole.message);
  let rest = state;
  for (const [index, { sha }] of commits.entries()) {
    const result = await push(run, { ...stored, baseTaken: state.baseTaken }, { tip: sha });
    if (result.kind === "pushed") continue;
    if (result.kind === "stale") return false;
    const offender = state.jobs.find((job) => job.commit === sha);
    if (result.cause === "rules" || !offender) throw new LastingRefusal(result.message);
    for (const { sha: commit, parents } of commits.slice(index))
      for (const job of state.jobs.filter((one) => one.commit === commit)) {
        const patch = job === offender ? undefined : await asSavedWork(ports, parents[0] ?? commit, commit);
        if (patch) patches.set(job.id, patch);
        rest = reopened(rest, job, patch !== undefined);
      }
    // The next run cuts the parts again.
    rest = { ...sentBack(rest, stored, offender, result), parts: stored.parts };
    const detail = `The remote refused the commit of ${offender.id}. The work after it is saved for the next run.`;
    const outcome = stopCondition(rest, "continue")?.outcome ?? "budget";
    rest = { ...rest, run: rest.run && { ...rest.run, outcome, detail } };
    edit = { tip: commits[index - 1]?.sha };
    report({ type: "warning", text: `${detail}\n${result.message}` });
    break;
  }
  let result = await push(run, rest, { ...edit, patches });
  if (result.kind === "refused") {
    report({
      type: "warning",
      text: `The remote refused the saved work, which stays in the bundle.\n${result.message}`,
    });
    result = await push(run, { ...rest, jobs: rest.jobs.map((job) => ({ ...job, saved: false })) }, edit);
  }
  if (result.kind === "refused") throw new LastingRefusal(result.message);
  return result.kind === "pushed";
}
