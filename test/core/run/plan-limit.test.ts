import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { withPlanLimit } from "../../../src/core/run/plan-limit.js";
import { scriptedLoop, tasks } from "../../support/scripted-loop.js";

test.each([1, 2])("the monthly plan is not passed by default, with %i workers", async (parallel) => {
  const { night, told } = await scriptedLoop(tasks(2), { parallel });
  let left = 90;
  function spendsItsCap({ maxCredits }) {
    left -= maxCredits;
    const failure = { kind: "quota", message: "It stopped at its cap.", cap: { concluded: true } } as const;
    return { finalMessage: "Half of it is there.", usage: { ...NO_USAGE, credits: maxCredits }, failure };
  }
  const result = await night({
    agent: { "*": spendsItsCap },
    adapt({ agent, report }) {
      agent.run = withPlanLimit(agent.run, {
        read: async () => ({ kind: "credits", left, included: 1500 }),
        ...{ enforced: true, workers: parallel, minCredits: 30 },
        tell: (text) => report({ type: "info", text }),
      });
    },
  });
  expect(result).toMatchObject({
    outcome: "budget",
    questions: [],
    detail: expect.stringContaining("set `max-credits`"),
  });
  expect([left, told()]).toEqual([0, expect.stringContaining("has 90 of its 1,500 credits left")]);
});

test.each([
  ["that already counts the first one's spending", { kind: "credits", included: 1500 }, 0, [45, 35]],
  ["that is not known", { kind: "unknown" }, 1450, [30, 30]],
])("an agent waits for what another has reserved of a plan %s", async (_, plan, spentFromPlan, wanted) => {
  let left = 90;
  const caps = [];
  let end: () => void;
  async function agent({ maxCredits }) {
    if (caps.push(maxCredits) === 1)
      await new Promise<void>((resolve) => {
        end = resolve;
      });
    return { finalMessage: "", usage: { ...NO_USAGE, credits: 10 } };
  }
  const limit = { read: async () => ({ ...plan, left }), enforced: true, workers: 2, minCredits: 30, tell() {} };
  const run = withPlanLimit(agent, limit);
  const start = () => run({ maxCredits: Infinity, spentFromPlan });
  const first = start();
  await setImmediate();
  left = 70;
  const second = start();
  await setImmediate();
  end();
  expect((await Promise.all([first, second])).map(({ failure }) => failure)).toEqual([undefined, undefined]);
  expect(caps).toEqual(wanted);
});
