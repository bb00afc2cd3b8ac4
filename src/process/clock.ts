import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "../core/model/ports.js";

export const clock: Clock = {
  now: Date.now,
  sleep: (ms, signal) => sleep(ms, undefined, signal ? { signal } : {}).catch(() => undefined),
};

/** `setTimeout` fires at once when given more than this. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface Alarm {
  /** Starts the wait again. Cheap enough to call for every chunk of output. */
  reset(): void;
  cancel(): void;
}

/** Calls `ring` once, `ms` after the last reset. `ms` may be of any size, Infinity too. */
export function setAlarm(ms: number, ring: () => void): Alarm {
  let since = performance.now();
  let timer = setTimeout(check, Math.min(Math.max(ms, 0), MAX_TIMER_MS));

  function check(): void {
    const left = since + ms - performance.now();
    if (left > 0) timer = setTimeout(check, Math.min(left, MAX_TIMER_MS));
    else ring();
  }

  return {
    reset: () => {
      since = performance.now();
    },
    cancel: () => clearTimeout(timer),
  };
}
