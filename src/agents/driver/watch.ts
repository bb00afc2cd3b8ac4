import type { AgentFailure } from "../../core/model/agent.js";
import { type Alarm, setAlarm } from "../../process/clock.js";
import type { ProcessResult } from "../../process/spawn.js";
import type { Report } from "./cli.js";

// When the driver ends an agent's process, and what it then says.

/** How long a CLI may stay after its error or its result. */
const LINGER_MS = 3000;

export type StopCause = ProcessResult["ended"] | "idle" | "lingered" | "credits";

interface ProgressWatcher extends Pick<Report, "progress" | "over" | "waitFor" | "outOfCredits"> {
  /** Its reason is a StopCause. */
  signal: AbortSignal;
  cancel(): void;
}

/** Silence is measured here and not on the pipes, because a CLI that retries a dead model keeps printing. */
export function watchProgress(idleMs: number, outer: AbortSignal): ProgressWatcher {
  const controller = new AbortController();
  const end = (cause: StopCause) => (): void => controller.abort(cause);
  const stop = end("stopped");
  const startIdle = (): Alarm => setAlarm(idleMs, end("idle"));
  let idle = startIdle();
  let questions = 0;
  let cancelled = false;
  let linger: Alarm | undefined;
  if (outer.aborted) stop();
  outer.addEventListener("abort", stop);
  return {
    signal: controller.signal,
    outOfCredits: end("credits"),
    progress(): void {
      idle.reset();
      linger?.cancel();
      linger = undefined;
    },
    over(): void {
      linger ??= setAlarm(LINGER_MS, end("lingered"));
    },
    async waitFor<T>(answer: () => Promise<T>): Promise<T> {
      questions++;
      idle.cancel();
      try {
        return await answer();
      } finally {
        if (--questions === 0 && !cancelled) idle = startIdle();
      }
    },
    cancel(): void {
      cancelled = true;
      idle.cancel();
      linger?.cancel();
      outer.removeEventListener("abort", stop);
    },
  };
}

export function interruption(
  title: string,
  cause: StopCause,
  timeoutMs: number,
  idleMs: number,
): AgentFailure | undefined {
  switch (cause) {
    case "stopped":
      return { kind: "stopped", message: `${title} was stopped.` };
    case "timeout":
      return { kind: "timeout", message: `${title} timed out after ${duration(timeoutMs)} (\`iteration-timeout\`).` };
    case "idle":
      return { kind: "timeout", message: `${title} was silent for ${duration(idleMs)} (\`idle-timeout\`).` };
    default:
      return undefined;
  }
}

function duration(ms: number): string {
  return ms < 120_000 ? `${Number((ms / 1000).toFixed(1))}s` : `${Math.round(ms / 60_000)}m`;
}
