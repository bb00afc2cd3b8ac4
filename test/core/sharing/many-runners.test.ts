import { expect, test } from "vitest";
import { openQuestions } from "../../../src/core/model/state.js";
import { task } from "../../support/core.js";
import {
  boundOf,
  graphOf,
  type Machine,
  MINUTE,
  runTogether,
  seeded,
  Timeline,
} from "../../support/simulation/many-runners.js";
import { passes, Simulation } from "../../support/simulation/simulation.js";

const MS = { agent: 8 * MINUTE, check: 4 * MINUTE, fetch: 500, push: 2000 };
const STEADY: Machine = { skewMs: 0, msFor: (step) => MS[step] };

function setUp(count: number, seed: number, behaviours = [], parallel = 1) {
  const random = seeded(seed);
  const tasks = graphOf(count, random).map(({ id, dependsOn }) => task(id, { dependsOn }));
  const sim = new Simulation(tasks, behaviours, parallel);
  sim.maxSteps = 100_000;
  const time = new Timeline();
  const landed = () => sim.log().map(({ message }) => /^Ralph-Task: (.+)$/m.exec(message)?.[1]);
  return {
    sim,
    tasks,
    time,
    random,
    landed,
    night: (machines, more = {}) => runTogether(sim, time, machines, random, more),
  };
}

test("a runner alone pushes once a task, and once each to begin and to end", async () => {
  const { sim, night } = setUp(10, 1);
  expect(await night([STEADY])).toEqual(["complete"]);
  expect(sim.counts).toEqual({ agents: 10, pushes: 12 });
});

test.each([
  [8, 1],
  [1, 8],
  [4, 2],
])("%i runners of %i workers start one agent a task, and check side by side", async (runners, workers) => {
  const { sim, tasks, time, night } = setUp(40, 2, [], workers);
  const start = time.now;
  expect(await night(Array(runners).fill(STEADY))).toContain("complete");
  expect([sim.counts.agents, sim.state.runners, sim.state.run.landed.length]).toEqual([40, [], 40]);
  // Simulated time. With one check at a time, the checks alone would take 160 minutes.
  expect(time.now - start - 2 * MS.check).toBeLessThan(1.35 * boundOf(tasks, () => MS.agent + MS.check, 8));
});

test("a change that fails only on top of one that does not land costs no attempt", async () => {
  const { sim, night } = setUp(0, 3, ["breaks"]);
  sim.tasks.push(task("A"), task("B"), task("C"));
  await night(
    [0, 1, 2].map(
      (late): Machine => ({ skewMs: 0, msFor: (step) => MS[step] + (step === "agent" ? late * MINUTE : 0) }),
    ),
  );
  expect(sim.state.jobs.map(({ attempts }) => attempts).sort()).toEqual([1, 1, 2]);
});

test("the jobs of one workflow run share `max-iterations`", async () => {
  const { sim, night } = setUp(20, 4);
  await night(Array(4).fill(STEADY), { maxIterations: 6, runner: { group: "one", seat: "", process: "" } });
  expect([sim.counts.agents, sim.state.run.outcome]).toEqual([6, "budget"]);
});

test("a machine whose checks take ten times as long gets its turn", async () => {
  const { landed, night } = setUp(12, 5);
  const slow: Machine = { skewMs: 0, msFor: (step) => MS[step] * (step === "check" ? 10 : 1) };
  await night([slow, STEADY, STEADY], { checkTimeoutMs: 60 * MINUTE });
  expect(new Set(landed()).size).toBe(12);
});

const SEEDS = Array.from({ length: Number(process.env.PROPERTY_RUNS ?? 25) }, (_, seed) => seed);

test("with lost races, crashes, slow pushes and clocks that are minutes apart, every task lands once and nothing unchecked does", async () => {
  for (const seed of SEEDS) {
    const draw = seeded(seed);
    const behaviours = Array.from(
      { length: 6 },
      () => ["honest", "breaks", "left", "right", "crashes"][Math.floor(draw() * 5)],
    );
    const { sim, time, landed, night } = setUp(8, seed, behaviours, 1 + (seed % 2));
    const machines = Array.from(
      { length: 2 + (seed % 3) },
      (): Machine => ({
        skewMs: (draw() - 0.5) * 14 * MINUTE,
        msFor: (step) => MS[step] * (0.5 + draw()) * (step === "push" && draw() < 0.1 ? 60 : 1),
      }),
    );
    const deaths = Array.from({ length: 3 }, () => Math.floor(draw() * 400));
    sim.deathsShow = seed % 4 === 0;
    sim.onStep = (step, die) => deaths.includes(step) && die();
    for (let nights = 0; sim.state.run?.outcome !== "complete"; nights++) {
      expect(nights, `seed ${seed}`).toBeLessThan(6);
      await night(machines, { maxAttempts: 10, retryWaitMs: 2 * MINUTE });
      time.now += 24 * 60 * MINUTE;
    }
    expect(landed().sort(), `seed ${seed}`).toEqual(sim.tasks.map(({ id }) => id).sort());
    expect(sim.log().filter(({ files }) => !passes(files))).toEqual([]);
    expect([openQuestions(sim.state), sim.state.leases, sim.state.queue]).toEqual([[], [], []]);
  }
});

test("a branch that every runner finds red is repaired once", async () => {
  const { sim, night } = setUp(4, 6);
  sim.tip = sim.add("base", { files: ["broken"] });
  expect(await night(Array(4).fill(STEADY))).toContain("complete");
  expect([sim.state.requests, sim.counts.agents]).toEqual([1, 5]);
});
