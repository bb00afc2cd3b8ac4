import { expect, test } from "vitest";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { withAuthRetries } from "../../../src/core/run/retry-auth.js";

const clock = { now: () => 0, sleep: async () => {} };
const REFUSED = { finalMessage: "", usage: NO_USAGE, failure: { kind: "auth", message: "403" } };
const DONE = { finalMessage: "Done", usage: { ...NO_USAGE, outputTokens: 5, credits: 7 } };
const request = {
  label: "a",
  timeoutMs: 60_000,
  maxCredits: 100,
  signal: new AbortController().signal,
  onWarning() {},
};

test("a worker that is refused at once tries again when another worker shows that the token is good", async () => {
  const results = [REFUSED, new Promise((resolve) => setImmediate(resolve, DONE)), DONE];
  const run = withAuthRetries(async () => results.shift(), clock, 10);
  expect(await Promise.all([run(request), run(request)])).toEqual([DONE, DONE]);
});

test("what the refused run spent is counted, and comes off the next one's cap", async () => {
  const [results, caps] = [[{ ...REFUSED, usage: DONE.usage }, DONE], []];
  const run = withAuthRetries(async ({ maxCredits }) => results[caps.push(maxCredits) - 1], clock, 10);
  expect([(await run(request)).usage.credits, caps]).toEqual([14, [100, 93]]);
});

test("with no time left to wait, the service counts as unavailable", async () => {
  const run = withAuthRetries(async () => ({ ...REFUSED, usage: DONE.usage }), clock, 60_000);
  expect((await run(request)).failure.kind).toBe("unavailable");
});

test.each([
  ["at once when the token has never worked", NO_USAGE, 1],
  ["after five more tries when it has", DONE.usage, 6],
])("a refusal that stays is given up %s", async (_, usage, tries) => {
  let runs = 0;
  const run = withAuthRetries(async () => (++runs === 1 ? { ...REFUSED, usage } : REFUSED), clock, 10);
  expect([(await run(request)).failure.kind, runs]).toEqual(["auth", tries]);
});
