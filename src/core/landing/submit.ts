import type { OwnCommitCheck, OwnCommitResult } from "../checking/check-own-commit.js";
import type { Decide } from "../events/ledger.js";
import type { PushAnswer } from "../events/push-with-retries.js";
import { checksOfTask } from "../jobs/pick.js";
import type { Ports } from "../model/ports.js";
import { withNewIds } from "../model/repo.js";
import type { CheckedEdit, Edit, UncheckedCommit } from "../model/series.js";
import type { RunContext } from "../run/context.js";

// The one way in which a run, a command or the publish job moves the work branch or a part's branch.

export interface Submitter extends Pick<RunContext, "ledger">, Partial<Pick<RunContext, "checks">> {
  ports: Pick<Ports, "store">;
}

/** `later`: a commit could not be checked now. `failed`: it did not pass. In both cases nothing was pushed. */
export type NotChecked = Exclude<OwnCommitResult, { kind: "passed" }> & { commit: UncheckedCommit };

async function firstNotPassing(
  { ledger }: Submitter,
  commits: readonly UncheckedCommit[],
  check: OwnCommitCheck | undefined,
): Promise<NotChecked | undefined> {
  for (const commit of commits) {
    const id = ledger.state.jobs.find(({ landedAs }) => landedAs && landedAs.id === commit.job)?.id ?? commit.job;
    const task = ledger.tasks.find((candidate) => candidate.id === id);
    const result = (await check?.(commit.commit, task && checksOfTask(task))) ?? { kind: "later" };
    if (result.kind !== "passed") return { ...result, commit };
  }
  return undefined;
}

/**
 * Checks the edit's commits that have no verdict yet, signs the new ones, and pushes its branches together with the state,
 * in one atomic and leased push. `decide` gives the events, and may name the commits by their ids from before the signing.
 */
export function submit(run: Submitter, edit: CheckedEdit, decide: Decide): Promise<PushAnswer>;
export function submit(
  run: Submitter,
  edit: Edit,
  decide: Decide,
  check: OwnCommitCheck,
): Promise<PushAnswer | NotChecked>;
export async function submit(
  run: Submitter,
  edit: Edit,
  decide: Decide,
  check?: OwnCommitCheck,
): Promise<PushAnswer | NotChecked> {
  const { ledger, ports } = run;
  const notPassing = await firstNotPassing(run, edit.unchecked ?? [], check);
  if (notPassing) return notPassing;
  const ids = await ports.store.sign([edit.tip, ...(edit.moves ?? []).map(({ to }) => to)].flatMap((tip) => tip ?? []));
  run.checks?.followIds(ids);
  const signed = { ...edit, ...withNewIds({ tip: edit.tip, moves: edit.moves, added: edit.added }, ids) };
  const result = await ledger.move(signed, (state) => withNewIds(decide(state), ids));
  // A push whose answer was lost can look like a race that our own commit won.
  return signed.added && ledger.state.jobs.some(({ commit }) => commit === signed.added) ? { kind: "pushed" } : result;
}
