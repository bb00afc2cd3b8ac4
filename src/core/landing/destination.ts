import type { Destination } from "../attempt/attempt.js";
import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import { partFor } from "../model/parts.js";
import type { Ports } from "../model/ports.js";
import type { RunContext } from "../run/context.js";
import { joinChecks } from "../run/known-checks.js";
import { commitsOf } from "../series/commits.js";
import { commitWithMarkers } from "../series/conflicts.js";
import { asSavedWork, commitOfJob, withPatch } from "../series/rewrites.js";

export type SeriesContext = Pick<RunContext, "ledger"> & {
  ports: Pick<Ports, "repo" | "source" | "base" | "store" | "project">;
};

/** `started` is where the job's agent began, once it has. */
export async function destinationOf(
  { ledger, ports }: SeriesContext,
  { record, amends }: Job,
  started?: Destination,
): Promise<Destination> {
  if (started?.kind === "conflict" || started?.kind === "amend") return started;
  const conflict = record.request?.conflict;
  if (conflict) return { kind: "conflict", commit: await commitWithMarkers(ports, conflict) };
  const ahead =
    amends && !started ? await commitsOf(ports.repo, [ledger.tip], { not: [await ports.base.head(false)] }) : [];
  const old = await commitOfJob(ports, ahead, amends?.record);
  if (old?.parents[0]) return { kind: "amend", commit: old.parents[0], old };
  const commit = ports.store.partHeads.get(partFor(ledger.state, record)?.number ?? 0);
  return commit ? { kind: "part", commit } : { kind: "tip", commit: ledger.tip };
}

/** The commit's change from before its last amend, if the job is to bring that back. A new clone may lack what it was made on. */
export async function versionToRestore(
  { ledger, ports }: SeriesContext,
  job: Job,
  to: Destination,
): Promise<{ patch: Buffer; applies: boolean } | undefined> {
  const patch = to.kind === "amend" && job.record.request?.restores && (await ledger.savedWork(job.amends?.id ?? ""));
  return patch ? { patch, applies: (await withPatch(ports.repo, to.commit, patch)) !== undefined } : undefined;
}

/** The patch that the agent's files start with. An amend's saved work is what it changes in the old commit. */
export async function workToStartFrom(
  { ledger, ports }: SeriesContext,
  job: Job,
  to: Destination,
): Promise<Buffer | undefined> {
  const saved = await ledger.savedWork(job.id);
  if (to.kind !== "amend") return saved;
  const old = saved ? undefined : await versionToRestore({ ledger, ports }, job, to);
  if (old?.applies) return old.patch;
  return asSavedWork(ports, to.commit, (await withPatch(ports.repo, to.old.sha, saved))?.tree ?? to.old.tree);
}

/** What the agent's files change at the destination, as the job's saved work. */
export async function workToSave(
  { ports }: SeriesContext,
  patch: Buffer | undefined,
  to: Destination,
): Promise<Buffer | undefined> {
  if (to.kind !== "amend") return patch;
  const { tree = to.commit } = (await withPatch(ports.repo, to.commit, patch)) ?? {};
  return asSavedWork(ports, to.old.sha, tree);
}

/** Away from the tip, the checks are those of that place: later commits may have added others. */
export async function checksAt(
  { ports }: SeriesContext,
  job: Job,
  { kind, commit }: Destination,
): Promise<Check[] | undefined> {
  if (kind === "tip") return undefined;
  const conflict = job.record.request?.conflict;
  const contexts = await Promise.all(
    (conflict ? [conflict.onto, conflict.work] : [commit]).map((at) => ports.project.context(at)),
  );
  return [...contexts, ...(job.amends ? [job.amends] : [])].map(({ checks }) => checks).reduce(joinChecks, []);
}
