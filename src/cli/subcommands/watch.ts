import { join } from "node:path";
import { run } from "../../commands/run.js";
import type { Options } from "../../config/options.js";
import { isFailure } from "../../core/model/outcome.js";
import { backoff } from "../../errors/retry.js";
import { RunnerError } from "../../errors/runner-error.js";
import { clock } from "../../process/clock.js";
import { takeLock } from "../../process/lock.js";
import { duration } from "../../report/figures.js";
import { OUTCOME_WORDS, type RunReport } from "../../report/result.js";
import type { Host } from "../../session/host.js";
import { LOCKS, locate } from "../../session/locate.js";

/** Runs again and again. `maxIterations` and `max-time` bound the whole watch, and `max-credits` holds across runs anyway. */
export async function watch(options: Options, host: Host, maxIterations: number): Promise<RunReport> {
  if (options.prompt !== undefined || options.resume !== undefined) {
    throw new RunnerError(
      "invalid",
      "--watch needs a task list. With a prompt or --resume it would do the same thing for ever.",
    );
  }
  const { folder, name, close } = await locate(options, host, {});
  close();
  const release = takeLock(join(folder, LOCKS.watch), name);
  const deadline = clock.now() + options["max-time"];
  try {
    for (let iterations = 0, idle = 0; ; ) {
      const left = {
        "max-time": deadline - clock.now(),
        "max-iterations": Math.min(options["max-iterations"], maxIterations - iterations),
      };
      const report = await run({ ...options, ...left }, host);
      iterations += report.iterations;
      idle = report.iterations > 0 ? 0 : idle + 1;
      const hasMore = report.outcome === "budget" && report.iterations === left["max-iterations"];
      const wait = hasMore ? 0 : backoff(options.sleep, Math.max(0, idle - 1));
      const isOver = iterations >= maxIterations || clock.now() + wait >= deadline;
      if (isOver || isFailure(report.outcome) || report.outcome === "interrupted") return { ...report, iterations };
      if (wait > 0)
        host.report({
          type: "info",
          text: `${OUTCOME_WORDS[report.outcome ?? "complete"]}. Looking again in ${duration(wait)}.`,
        });
      await clock.sleep(wait, host.signal);
      if (host.signal.aborted) return { ...report, outcome: "interrupted", detail: undefined, iterations };
    }
  } finally {
    release();
  }
}
