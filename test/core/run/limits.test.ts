import { expect, test } from "vitest";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { DAY_MS } from "../../../src/core/model/state.js";
import { withAuthRetries } from "../../../src/core/run/retry-auth.js";
import { DONE, MINUTE, scriptedLoop, tag, tasks, writes } from "../../support/scripted-loop.js";

const hangs = (turn) => turn.sleep(DAY_MS).then(() => "");

test("max-iterations counts failed agent runs too, and each run has its own", async () => {
  const { night } = await scriptedLoop(tasks(3), { agent: { "T1.1": "no tag" }, maxIterations: 2 });
  expect(await night()).toMatchObject({
    outcome: "budget",
    iterations: 2,
    done: ["T1"],
    detail: expect.stringContaining("max-iterations (2)"),
  });
  expect(await night()).toMatchObject({ outcome: "complete", iterations: 2 });
});

test("max-iterations ends a run whose task has attempts left", async () => {
  const { night } = await scriptedLoop(tasks(1), {
    agent: { "*": "still going" },
    maxIterations: 10,
    maxAttempts: 1000,
  });
  expect(await night()).toMatchObject({ outcome: "budget", iterations: 10 });
});

test("a run that runs out of time hands on what is left of its iterations, but only after progress", async () => {
  const { night } = await scriptedLoop(tasks(4), { continues: true, maxIterations: 4, maxTimeMs: 30 * MINUTE });
  expect(await night({ agent: { "T2.*": hangs } })).toMatchObject({ outcome: "budget", iterations: 2, carry: 2 });
  expect(await night({ agent: { "*": hangs } })).toMatchObject({ outcome: "budget", iterations: 1, carry: undefined });
});

test("success on the last allowed iteration is complete, and an unfinished list is not", async () => {
  const { night } = await scriptedLoop(tasks(2), { maxIterations: 1 });
  const agent = { "T1.*": writes({ "T1.txt": "work\n" }, tag("COMPLETE")) };
  expect([(await night({ agent })).outcome, (await night()).outcome]).toEqual(["budget", "complete"]);
});

/** The agent works until it is told that its credits are spent, and then says this. */
const untilCap = (finalMessage: string) => (turn) =>
  writes(
    { [`${turn.jobId}.txt`]: "work\n" },
    {
      finalMessage,
      usage: { ...NO_USAGE, credits: turn.maxCredits },
      failure: { kind: "quota", message: "It stopped at `max-credits`.", cap: { concluded: true } },
    },
  )(turn);

test.each([
  ["BLOCKED", { agent: { "*": untilCap(tag("BLOCKED:out of credits")) } }],
  ["no tag", { agent: { "*": untilCap("Half of it is there.") }, parallel: 2 }],
  ["DONE too early", { agent: { "*": untilCap(DONE) }, passes: (files) => !files["T1.txt"] }],
  ["REJECT", { agent: { "review of *": untilCap(tag("REJECT:unread")) }, review: true }],
])("an agent that is told to stop at the credit cap and says %s costs no attempt", async (_, more) => {
  const { sim, night } = await scriptedLoop(tasks(2), { maxCredits: 60, maxAttempts: 1 });
  expect(await night(more)).toMatchObject({ outcome: "budget", done: [], questions: [] });
  expect(sim.state.jobs[0]).toMatchObject({ id: "T1", attempts: 0, saved: true });
});

test.each(["review of T1.1", "T2.1"])(
  "a token that is refused in passing, at the start of %s, costs no iteration",
  async (name) => {
    const { night, told } = await scriptedLoop(tasks(2), { review: true, maxIterations: 2, maxAttempts: 1 });
    const refusals = [{ failure: { kind: "auth", message: "403" } } as const];
    const acts = ({ role, work }) => (role === "review" ? tag("APPROVE") : work());
    const { outcome } = await night({
      agent: { [name]: (turn) => refusals.pop() ?? acts(turn), "*": acts },
      adapt({ agent, clock }) {
        agent.run = withAuthRetries(agent.run, clock, 1000);
      },
    });
    expect([outcome, told()]).toEqual(["complete", expect.stringContaining("The token has worked before")]);
  },
);
