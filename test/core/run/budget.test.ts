import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/core/model/state.js";
import { sumOf } from "../../../src/core/run/budget.js";
import { task } from "../../support/core.js";
import { runTogether } from "../../support/simulation/schedules.js";
import { Simulation } from "../../support/simulation/simulation.js";
import { MINUTE, seeded, Timeline } from "../../support/simulation/timeline.js";

const CALL = 3;
const MACHINE = { skewMs: 0, msFor: (step) => (step === "check" ? MINUTE : 1000) };

/** A list whose agents call the model as they would through the gateway. `billed` is the provider's own count. */
function setUp({
  calls = (job: string) => 5 + ((Number(job.slice(1)) * 37) % 60),
  agent: traits = {},
  parallel = 1,
} = {}) {
  const sim = new Simulation(
    Array.from({ length: 60 }, (_, index) => task(`T${index}`)),
    [],
    parallel,
  );
  sim.maxSteps = 100_000;
  const [time, bill] = [new Timeline(), { credits: 0, lost: false }];
  sim.adapt = ({ agent }) => {
    const { run } = Object.assign(agent, traits);
    agent.run = async (request) => {
      const usage = { inputTokens: 0, outputTokens: 0, credits: 0 };
      for (let call = 0; call < calls(request.jobId); call++) {
        if (!(await request.reserve(0)))
          return { finalMessage: "", usage, failure: { kind: "quota", message: "Cap.", cap: { concluded: false } } };
        await time.sleep(5000);
        usage.credits += CALL;
        bill.credits += CALL;
        request.onUsage(usage);
      }
      return { ...(await run(request)), usage };
    };
  };
  const night = (jobs: number, more) => runTogether(sim, time, Array(jobs).fill(MACHINE), seeded(1), more);
  return { sim, time, bill, night };
}

const GROUP = (id = "run") => ({ runner: { group: id, seat: "workflow", process: "" } });

test.for([
  ["eight jobs on one list", 8, 1, { runners: 8 }],
  ["eight jobs whose list has a name", 8, 1, { unknownMatrix: 8, ...GROUP() }],
  ["runs that know nothing of each other", 3, 1, { expectsPeers: false }],
  ["four workers", 1, 4, {}],
])("%s spend max-credits, and at most one call more for each agent", async ([, jobs, parallel, more]) => {
  const { sim, bill, night } = setUp({ parallel });
  expect(new Set(await night(jobs, { maxCredits: 2000, ...more }))).toEqual(new Set(["budget"]));
  expect(bill.credits).toBeGreaterThanOrEqual(2000);
  expect(bill.credits).toBeLessThanOrEqual(2000 + CALL * jobs * parallel);
  expect([sumOf(sim.state.spend), sim.state.reserved, sim.state.questions]).toEqual([bill.credits, [], []]);
  expect(sim.state.jobs.filter(({ status, attempts }) => status === "open" && attempts > 0)).toEqual([]);
});

test("a list that has one of a matrix's eight jobs spends an eighth, however often the matrix runs", async () => {
  const { bill, night } = setUp();
  for (const run of ["first", "second"]) await night(1, { maxCredits: 2400, unknownMatrix: 8, ...GROUP(run) });
  expect(bill.credits).toBe(300);
});

test("a lost machine is charged what it had spent, and at most a twentieth of max-credits more", async () => {
  const { sim, time, bill, night } = setUp({ calls: () => 10_000 });
  sim.onStep = (_, die) => bill.credits > 700 && die();
  expect(await night(1, { maxCredits: 2000 })).toEqual(["died"]);
  const unseen = bill.credits;
  sim.onStep = () => {};
  time.now += MINUTE;
  await night(1, { maxCredits: 2000 });
  const { credits } = sim.state.spend.find(({ lost }) => lost);
  expect(credits).toBeGreaterThanOrEqual(unseen - CALL);
  expect(credits).toBeLessThanOrEqual(unseen + 100);
  expect(bill.credits).toBeLessThanOrEqual(2000 + 2 * CALL);
});

test("a plan that cannot be read is kept to its monthly credits in any 30 days", async () => {
  const { time, bill, night } = setUp({ agent: { billsPlan: true, monthlyCredits: 1500 } });
  const billedAfter = async (days: number) => {
    time.now += days * DAY_MS;
    await night(1, { maxCredits: 900 });
    return bill.credits;
  };
  expect([await billedAfter(0), await billedAfter(2), await billedAfter(27), await billedAfter(2)]).toEqual([
    900, 1500, 1500, 2400,
  ]);
});
