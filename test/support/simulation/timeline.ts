import { setImmediate } from "node:timers/promises";

export const MINUTE = 60_000;

export type Random = () => number;

export function seeded(seed: number): Random {
  let value = seed + 1;
  return () => {
    value = (Math.imul(value ^ (value >>> 15), 1_597_334_677) + 12_345) >>> 0;
    return value / 2 ** 32;
  };
}

export const pick = <T>(random: Random, items: readonly T[]): T | undefined =>
  items[Math.floor(random() * items.length)];

/** Simulated time. It passes only while everything waits for it. */
export class Timeline {
  now = 1e12;
  private readonly timers: { at: number; fire(): void }[] = [];
  private readonly pending = new Set<Promise<unknown>>();

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const fire = () => {
        signal?.removeEventListener("abort", fire);
        resolve();
      };
      const timer = { at: this.now + ms, fire };
      this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      signal?.addEventListener("abort", fire);
    });
  }

  /** Stops the clock while real work, such as a git process, is under way. */
  hold<T>(work: Promise<T>): Promise<T> {
    const settled = work.catch(() => {}).finally(() => this.pending.delete(settled));
    this.pending.add(settled);
    return work;
  }

  /** Lets time pass until the work is done. Throws if all of it waits for something other than time. */
  async until<T>(work: Promise<T>): Promise<T> {
    let over = false;
    work.finally(() => (over = true)).catch(() => {});
    for (await setImmediate(); !over; await setImmediate()) {
      if (this.pending.size > 0) {
        await Promise.all(this.pending);
        continue;
      }
      const next = this.timers.shift();
      if (!next) throw new Error("The runs wait for each other.");
      this.now = Math.max(this.now, next.at);
      next.fire();
    }
    return work;
  }
}
