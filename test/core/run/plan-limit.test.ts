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
