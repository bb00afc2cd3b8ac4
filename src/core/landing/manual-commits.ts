import { RunnerError } from "../../errors/runner-error.js";
import { changeTrailer } from "../../text/trailers.js";
import type { OwnCommitCheck } from "../checking/check-own-commit.js";
import type { Ledger } from "../events/ledger.js";
import { whyNotReverted } from "../events/rewrite-events.js";
import { isOnList } from "../jobs/records.js";
import { checkTrailers, laidOut } from "../message/commit-message.js";
import { revertSubject, subjectFrom } from "../message/commit-subject.js";
import type { Event } from "../model/event.js";
import type { Ports } from "../model/ports.js";
import type { CheckedEdit } from "../model/series.js";
import type { JobRecord } from "../model/state.js";
import { subjectOf } from "../series/commits.js";
import { append, markDone, mergedCommitOf, treeWithout } from "../series/edits.js";
import { asSavedWork } from "../series/rewrites.js";
import { submit } from "./submit.js";

type ManualCommitPorts = Pick<
  Ports,
  "repo" | "source" | "base" | "project" | "isBookkeeping" | "store" | "clock" | "secrets" | "report"
>;

async function commitFor(
  ledger: Ledger,
  ports: ManualCommitPorts,
  record: JobRecord,
  check: OwnCommitCheck,
): Promise<{ edit?: CheckedEdit; event: Event } | undefined> {
  const { id, title, chore } = record;
  const { tip, state } = ledger;
  const [by, at, habit] = [chore?.by ?? "", ports.clock.now(), await ports.project.habit()];
  const message = (subject: string, body: string[], trailers: string[]): string =>
    ports.secrets.redact(laidOut(habit, subject, body, [...trailers, changeTrailer(id, tip)]));
  if (chore?.kind === "done") {
    const subject = subjectFrom(habit, { id, title: `Mark ${id} done`, category: "chore" });
    const trailers = [`Ralph-Task: ${id}`, "Ralph-Checks: unverified", `Ralph-Attempts: ${record.attempts}`];
    const commit = await markDone(ports, tip, id, message(subject, [`Marked done by ${by}.`], trailers));
    const flags = [`marked done by ${by}`];
    return {
      edit: append(tip, commit),
      event: { type: "landed", job: id, commit, checks: [], flags, subject, summary: "", at },
    };
  }
  const refusal = { type: "not-reverted", job: id, conflicts: [], at } satisfies Event;
  const old = await mergedCommitOf(ports, tip, record, state.merged);
  const undone = old && (await treeWithout(ports, tip, record, old));
  if (!old || !undone || "conflicts" in undone) return { event: { ...refusal, ...undone } };
  // A tracker's task is opened again by the commit's trailer, even if no file changes.
  if (!isOnList(state, id) && undone.tree === (await ports.repo.treeOf(tip)))
    return { event: { ...refusal, isGone: true } };
  const subject = revertSubject(habit, { id, title }, subjectOf(old));
  const body = [`Reverts ${old.sha}, as asked by ${by}.`, chore?.reason ?? ""];
  const revert = (more: string[]): Promise<string> =>
    ports.repo.commit({ ...undone, parents: [tip], message: message(subject, body, [`Ralph-Revert: ${id}`, ...more]) });
  const checked = await check(await revert([]));
  if (checked.kind === "later") return undefined;
  if (checked.kind === "failed") return { event: { ...refusal, failed: checked.failed } };
  const commit = await revert(checkTrailers(checked));
  const patch = await asSavedWork(ports, old.parents[0] ?? old.sha, old.tree);
  return {
    edit: { ...append(tip, commit), changes: "list", patches: new Map(patch && [[id, patch]]) },
    event: { type: "taken-out", job: id, old: { commit: old.sha, message: old.message }, revert: commit, at },
  };
}

/** Makes the commits for `done`, and for taking out work that is merged already. One that cannot be checked now waits. */
export async function makeManualCommits(
  ledger: Ledger,
  ports: ManualCommitPorts,
  check: OwnCommitCheck,
): Promise<void> {
  const waiting = new Set<string>();
  for (;;) {
    const record = ledger.state.jobs.find((job) => job.chore && !job.commit && !waiting.has(job.id));
    if (!record) return;
    const made = await commitFor(ledger, ports, record, check);
    if (!made) {
      waiting.add(record.id);
      continue;
    }
    const { edit, event } = made;
    if (event.type === "not-reverted")
      ports.report({ type: "warning", text: `${event.job} ${whyNotReverted(event)}.` });
    const result = edit ? await submit({ ledger, ports }, edit, () => [event]) : await ledger.save(event);
    if (result?.kind === "refused") throw new RunnerError("environment", result.message);
  }
}
