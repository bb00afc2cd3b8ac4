import { head, tail } from "../../text/untrusted.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import type { Parked, Rejection } from "../model/outcome.js";
import type { RunContext } from "../run/context.js";

// What the state is told of an attempt that did not land.

type Asking = Pick<RunContext, "settings" | "ports">;

function conflictLine({ record }: Job): string | undefined {
  const paths = record.request?.conflict?.paths;
  if (!paths?.length) return undefined;
  return `These files conflict: ${head(paths.join(", "), 1000)}. Say how to resolve that, or do it by hand. The work goes on meanwhile.`;
}

/** The options that a question refers to mostly stand last. */
const bothEnds = (text: string): string => (text.length <= 3000 ? text : `${head(text, 800)}\n${tail(text, 2200)}`);

export function parkEvent(run: Asking, job: Job, verdict: Parked, summary: string): Event {
  const question = {
    key: `${run.settings.runId}-${run.ports.clock.now().toString(36)}-${job.id}`,
    job: job.id,
    title: job.title,
    kind: verdict.question,
    text: head([conflictLine(job), verdict.text].filter(Boolean).join("\n"), 4000),
    tried: [bothEnds(summary), verdict.failure].filter(Boolean).join("\n\n"),
    patch: verdict.patch,
    runUrl: run.settings.runUrl,
  };
  return { type: "parked", question, failure: verdict.failure, code: verdict.code, said: summary };
}

export function eventOf(run: Asking, job: Job, verdict: Rejection, summary: string, subject?: string): Event {
  const refund = { type: "attempt-refunded", job: job.id, failure: job.record.failure } as const;
  switch (verdict.kind) {
    case "retry":
      return { type: "attempt-failed", job: job.id, reason: verdict.reason, code: verdict.code, said: summary };
    case "park":
      return parkEvent(run, job, verdict, summary);
    case "wait":
      return verdict.on === "task"
        ? { ...refund, iteration: false, waitsFor: verdict.id }
        : { ...refund, iteration: verdict.on === "service" };
    case "hold":
      return { type: "tests-held", job: job.id, proof: verdict.proof, summary, subject };
    case "stop":
      return { ...refund, iteration: false };
  }
}
