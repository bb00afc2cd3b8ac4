import { setTimeout } from "node:timers/promises";
import type { Clock } from "../core/model/ports.js";

export const clock: Clock = {
  now: Date.now,
  sleep: (ms, signal) => setTimeout(ms, undefined, signal ? { signal } : {}).catch(() => undefined),
};
