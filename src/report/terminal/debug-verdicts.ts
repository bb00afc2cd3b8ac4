import type { Progress } from "../../core/model/ports.js";
import { debug } from "../../text/debug-log.js";
import { verdictLines } from "./run.js";

/** Passes progress on, and writes each verdict to the debug log, with the time that its iteration took. */
export function debugVerdicts(report: (progress: Progress) => void): (progress: Progress) => void {
  const startedAt = new Map<number, number>();
  return (progress) => {
    if (progress.type === "iteration") startedAt.set(progress.worker, performance.now());
    report(progress);
    if (progress.type !== "verdict") return;
    const { worker, job, verdict } = progress;
    debug(
      startedAt.get(worker) ?? performance.now(),
      () => `verdict ${job.id} -> ${verdict.kind}: ${verdictLines(progress).join(" ")}`,
    );
  };
}
