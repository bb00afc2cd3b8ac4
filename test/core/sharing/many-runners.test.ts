import { expect, test } from "vitest";
import { openQuestions } from "../../../src/core/model/state.js";
import { whatChanged } from "../../../src/core/model/state-commit.js";
import { task } from "../../support/core.js";
import { contentOf, LIST, passes } from "../../support/simulation/project.js";
import { boundOf, graphOf, type Machine, runTogether } from "../../support/simulation/schedules.js";
import { BASE, Simulation, WORK } from "../../support/simulation/simulation.js";
import { MINUTE, seeded, Timeline } from "../../support/simulation/timeline.js";

const MS = { agent: 8 * MINUTE, check: 4 * MINUTE, fetch: 500, push: 2000 };
const STEADY: Machine = { skewMs: 0, msFor: (step) => MS[step] };

const machine = (ms: Partial<typeof MS>, lateMs = 0): Machine => ({
  skewMs: 0,
  lateMs,
  msFor: (step) => ms[step] ?? MS[step],
});
const reply = (command) => ({ key: "reply", by: "maintainer", at: 0, place: { number: 1 }, commands: [command] });

function setUp(count: number, seed: number, behaviours = [], parallel = 1) {
  const random = seeded(seed);
  const tasks = graphOf(count, random).map(({ id, dependsOn }) => task(id, { dependsOn }));
  const sim = new Simulation(tasks, behaviours, parallel);
  sim.maxSteps = 100_000;
  const time = new Timeline();
  const landed = async () => (await sim.log()).map(({ job }) => job);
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

test("a runner goes on when a person ticks the task ahead of it in the queue", async () => {
  const { sim, night, landed } = setUp(0, 3);
  sim.tasks.push(task("A"), task("B"));
  sim.onStep = async () => {
    if (sim.state.queue.length < 2) return;
    sim.onStep = () => {};
    await sim.commit(WORK, { [LIST]: "[x] A\n[ ] B\n" });
  };
  // The first in the queue is still checking when the second is ready to land.
  const slowToCheck: Machine = {
    skewMs: 0,
    msFor: (step) => (step === "check" && sim.state.queue.length > 0 ? 15 * MINUTE : MS[step]),
  };
  await night([slowToCheck, machine({ agent: 9 * MINUTE, check: MINUTE }, 4 * MINUTE)]);
  expect(await landed()).toEqual([undefined, "B"]);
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
  expect(new Set(await landed()).size).toBe(12);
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
    expect((await landed()).sort(), `seed ${seed}`).toEqual(sim.tasks.map(({ id }) => id).sort());
    for (const { sha } of await sim.log()) expect(passes(await contentOf(sim.repo, sha))).toBe(true);
    expect([openQuestions(sim.state), sim.state.leases, sim.state.queue]).toEqual([[], [], []]);
  }
});

test.each([4, 20])("a red branch is repaired once, when one runner's checks take %i minutes", async (minutes) => {
  const { sim, night } = setUp(4, 6);
  await sim.commitList();
  await sim.commit(BASE, { broken: "x" });
  expect(await night([machine({ check: minutes * MINUTE }), STEADY, STEADY, STEADY])).toContain("complete");
  expect([sim.state.requests, sim.counts.agents]).toEqual([1, 5]);
});

test("the runner that reports shows the others' work while it waits, and no other does", async () => {
  const { sim, night } = setUp(0, 7);
  const chain = Array.from({ length: 9 }, (_, at) => task(`C${at}`, { dependsOn: at > 0 ? [`C${at - 1}`] : [] }));
  sim.tasks.push(task("A", { priority: 0 }), ...chain);
  const shown = new Set<string>();
  sim.adapt = ({ forge }, id) => {
    forge.sync = async ({ runners, run }) => void (runners.length > 1 && shown.add(`${id} ${run.landed.length}`));
  };
  await night([STEADY, machine({}, MINUTE)]);
  expect([...shown]).toEqual(expect.arrayContaining([2, 3, 4, 5, 6, 7, 8].map((count) => `r1 ${count}`)));
  expect([...shown].filter((entry) => entry.startsWith("r2"))).toEqual([]);
});

test("the App hears of a lease only where there are several runners", async () => {
  const { state } = setUp(0, 0).sim;
  const shows = (count: number) => {
    const before = { ...state, runners: Array(count).fill({}) };
    return whatChanged(before, { ...before, leases: [{ runner: "r1", worker: 1, job: "T1" }] });
  };
  expect([shows(1), shows(2)]).toEqual(["nothing", "progress"]);
});

test("of the jobs of a matrix that all find a reply, one answers it", async () => {
  const { sim, night } = setUp(4, 8);
  sim.github.inbox.push(reply({ kind: "status" }));
  const answering = new Set<string>();
  sim.adapt = ({ forge }, id) => {
    forge.sync = async () => void (sim.counts.agents === 0 && answering.add(id));
  };
  // In the same second they would make the very same commit, and each push of it would succeed.
  await night([0, 1000, 2000].map((lateMs) => machine({ push: 5000 }, lateMs)));
  expect([answering.size, sim.state.runners]).toEqual([1, []]);
});

test("a revert that fails for every runner is refused once", async () => {
  const { sim, night } = setUp(1, 9);
  await night([STEADY]);
  await sim.setBranch("main", sim.tip);
  await sim.commit("main", { other: "x" });
  await night([STEADY]);
  sim.github.inbox.push({ ...reply({ kind: "revert", id: "T1" }), place: { number: 1 } });
  sim.flakes = () => true;
  await night(Array(3).fill(STEADY));
  expect([sim.state.notices.map(({ text }) => text), sim.state.runners]).toEqual([
    [expect.stringContaining("these checks fail")],
    [],
  ]);
});

test("the agents that a matrix starts together may not spend more than `max-credits` between them", async () => {
  const { sim, night } = setUp(0, 10);
  sim.tasks.push(...["A", "B", "C", "D"].map((id) => task(id)));
  let allowed = 0;
  sim.adapt = ({ agent }) => {
    const { run } = agent;
    agent.run = (request) => {
      allowed += request.maxCredits;
      return run(request);
    };
  };
  await night(Array(4).fill(STEADY), { maxCredits: 1000, runners: 4 });
  expect(allowed).toBe(1000);
});

test("a runner that joins with a newer base gets to work, although the others never let it merge", async () => {
  const { sim, time, night } = setUp(30, 11);
  let agents = 0;
  void time.sleep(4 * MINUTE).then(() => sim.commit(BASE, { newer: "x" }));
  sim.adapt = ({ agent }, id) => {
    if (id !== "r2") return;
    const { run } = agent;
    agent.run = (request) => {
      agents++;
      return run(request);
    };
  };
  await night([machine({ agent: MINUTE, check: MINUTE }), machine({}, 5 * MINUTE)], { expectsPeers: false });
  expect(agents).toBeGreaterThan(0);
});

test("a conflict that a slow runner finds too is resolved once", async () => {
  const { sim, night } = setUp(4, 12);
  await sim.commitList();
  await sim.commit(WORK, { file: "person 1.1.0\n" });
  await sim.commit(BASE, { file: "person 1.2.0\n" });
  await night([STEADY, machine({ check: 18 * MINUTE }, 6 * MINUTE)], { expectsPeers: false });
  expect([sim.state.requests, sim.counts.agents]).toEqual([1, 5]);
});

test("a task that is new in a tracker keeps its question when a runner that read the list earlier pushes", async () => {
  const { sim, time, night } = setUp(1, 13, ["decides"]);
  const tracked = [];
  void time.sleep(5 * MINUTE).then(() => tracked.push(task("NEW")));
  sim.adapt = ({ project }) => {
    const { tasks } = project;
    project.tasks = async (tip) => [...(await tasks(tip)), ...tracked];
  };
  await night([machine({ agent: 30 * MINUTE }), machine({}, 6 * MINUTE)]);
  expect([openQuestions(sim.state).map(({ job }) => job), sim.counts.agents]).toEqual([["NEW"], 2]);
});

test("an edit to STEERING.md on one runner's disk gets one iteration", async () => {
  const { sim, night } = setUp(12, 14);
  sim.adapt = ({ project }, id) => {
    const local = id === "r1" ? [{ place: "local", hash: "edited", text: "Use tabs." } as const] : [];
    project.steering = async () => ({ versions: [...local, { place: "work", hash: "", text: "" }], baseMoved: false });
  };
  await night([STEADY, STEADY], { maxIterations: 20 });
  expect(sim.state.requests).toBe(1);
});

test("no more agents run at once than the credits cover at the agent's lowest cap", async () => {
  const { sim, night } = setUp(0, 10);
  sim.tasks.push(...["A", "B", "C", "D"].map((id) => task(id)));
  let [allowed, most] = [0, 0];
  sim.adapt = ({ agent }) => {
    const { run } = agent;
    agent.minCredits = 30;
    agent.run = (request) => {
      allowed += request.maxCredits;
      most = Math.max(most, allowed);
      return run(request).finally(() => {
        allowed -= request.maxCredits;
      });
    };
  };
  await night(Array(4).fill(STEADY), { maxCredits: 80, runners: 4 });
  expect([Math.round(most), (await sim.log()).length]).toEqual([60, 4]);
});
