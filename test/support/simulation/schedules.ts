import type { Task } from "../../../src/core/model/task.js";
import type { Simulation, Step, Timing } from "./simulation.js";
import { MINUTE, type Timeline } from "./timeline.js";

// Many runs at once, and the best schedule that they could reach.

export interface Machine {
  /** How far its clock is ahead. */
  skewMs: number;
  /** How long after the others it starts. */
  lateMs?: number;
  msFor(step: Step, job?: string): number;
}

/** Starts one run on each machine, with the default time-outs, and gives their outcomes. */
export function runTogether(
  sim: Simulation,
  time: Timeline,
  machines: Machine[],
  random: () => number,
  more = {},
): Promise<string[]> {
  const settings = {
    ...{
      maxIterations: 10_000,
      maxAttempts: 3,
      retryWaitMs: 10_000,
      iterationTimeoutMs: 45 * MINUTE,
      checkTimeoutMs: 20 * MINUTE,
    },
    ...{ expectsPeers: machines.length > 1, ...more },
  };
  sim.now = () => time.now;
  const runs = machines.map(async ({ skewMs, lateMs, msFor }) => {
    const timing: Timing = {
      clock: { now: () => time.now + skewMs, sleep: (ms, signal) => time.sleep(ms, signal) },
      random,
      take: async (step, job) => (step === "other" ? undefined : time.sleep(msFor(step, job))),
    };
    if (lateMs) await time.sleep(lateMs);
    return sim.run(settings, timing);
  });
  return time.until(Promise.all(runs));
}

/** No schedule beats the longest chain, or all the work spread evenly. */
export function boundOf(
  tasks: readonly Pick<Task, "id" | "dependsOn">[],
  msOf: (id: string) => number,
  workers: number,
): number {
  const ends = new Map<string, number>();
  for (const { id, dependsOn } of tasks)
    ends.set(id, msOf(id) + Math.max(0, ...dependsOn.map((other) => ends.get(other))));
  return Math.max(...ends.values(), tasks.reduce((sum, { id }) => sum + msOf(id), 0) / workers);
}

/** Each task depends on up to two of the thirty before it, and takes from half to one and a half times the mean. */
export function graphOf(count: number, random: () => number): { id: string; dependsOn: string[]; length: number }[] {
  return Array.from({ length: count }, (_, index) => {
    const earlier = [0.5, 0.25].filter((chance) => random() < chance).map(() => index - 1 - Math.floor(random() * 30));
    const dependsOn = [...new Set(earlier)].filter((at) => at >= 0).map((at) => `T${at + 1}`);
    return { id: `T${index + 1}`, dependsOn, length: 0.5 + random() };
  });
}
