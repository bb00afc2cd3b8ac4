import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Loops } from "../../app/loops.js";

const failure = (status: number, headers = {}) => Object.assign(new Error("No"), { status, response: { headers } });
const limited = (seconds: number) => failure(429, { "retry-after": String(seconds) });
const loops = (hurry?: AbortSignal) => new Loops(undefined, { waitsMs: [0, 0], longestLimitMs: 3_600_000, hurry });

test.each([
  ["a server's error", failure(502), 3],
  ["a refusal", failure(403), 1],
  ["a rate limit that is over", limited(0), 3],
  ["a rate limit that lasts too long", limited(7200), 1],
])("%s is tried the right number of times", async (_, error, tries) => {
  const call = vi.fn().mockRejectedValue(error);
  await expect(loops().withRetry(call)).rejects.toBe(error);
  expect(call).toHaveBeenCalledTimes(tries);
});

test("a short rate limit is waited out even while the App stops", async () => {
  const call = vi.fn().mockRejectedValueOnce(limited(2)).mockImplementation(Date.now);
  const start = Date.now();
  expect(await loops(AbortSignal.abort()).withRetry(call)).toBeGreaterThan(start + 1900);
});

test("a long rate limit is waited for until the App has to stop, and then gets one last try", async () => {
  const stopping = new AbortController();
  const call = vi.fn().mockRejectedValue(limited(1800));
  const result = loops(stopping.signal).withRetry(call);
  // By then a call with the usual waits has used all its tries.
  await expect(loops().withRetry(() => Promise.reject(failure(502)))).rejects.toThrow();
  await setImmediate();
  expect(call).toHaveBeenCalledTimes(1);
  stopping.abort();
  await expect(result).rejects.toThrow();
  expect(call).toHaveBeenCalledTimes(2);
});
