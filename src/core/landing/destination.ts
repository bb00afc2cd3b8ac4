import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import { partFor } from "../model/parts.js";
import type { RunContext } from "../run/context.js";
import { joinChecks } from "../run/known-checks.js";
import { commitWithMarkers } from "../series/conflicts.js";

type Context = Pick<RunContext, "ledger" | "ports">;

/** What a job's work goes on top of. */
export type Destination = {
  commit: string;
} /** If `speculative`, the commit is what the tip will be once the changes ahead in the queue have landed. */ & (
  | { kind: "tip"; speculative?: boolean }
  | { kind: "part"; number: number }
  /** The files with their markers. Nothing is pushed on it: the merge or the replay is made again with the resolution. */
  | { kind: "conflict" }
);

/** `started` is the commit that the job's agent was given, once it has been. */
export async function destinationOf(
  { ledger, ports }: Context,
  { record }: Job,
  started?: string,
): Promise<Destination> {
  const conflict = record.request?.conflict;
  if (conflict) return { kind: "conflict", commit: started ?? (await commitWithMarkers(ports, conflict)) };
  const number = partFor(ledger.state, record)?.number;
  const commit = number === undefined ? undefined : ports.store.partHeads.get(number);
  return number && commit ? { kind: "part", number, commit } : { kind: "tip", commit: ledger.tip };
}

/** Away from the tip, the checks are those of that place: later commits may have added others. */
export async function checksAt(
  { ports }: Context,
  job: Job,
  { kind, commit }: Destination,
): Promise<Check[] | undefined> {
  if (kind === "tip") return undefined;
  const conflict = job.record.request?.conflict;
  const contexts = await Promise.all(
    (conflict ? [conflict.onto, conflict.work] : [commit]).map((at) => ports.project.context(at)),
  );
  return contexts.map(({ checks }) => checks).reduce(joinChecks, []);
}
