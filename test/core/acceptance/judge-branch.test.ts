import { expect, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { needingReview } from "../../../src/core/jobs/needs-review.js";
import { type AgentResult, NO_USAGE } from "../../../src/core/model/agent.js";
import { reverting, task } from "../../support/core.js";
import { runTogether } from "../../support/simulation/schedules.js";
import { Simulation } from "../../support/simulation/simulation.js";
import { MINUTE, seeded, Timeline } from "../../support/simulation/timeline.js";

const MET = { finalMessage: '<criterion id="C1" verdict="met"/>' };
const UNMET = { finalMessage: '<criterion id="C1" verdict="not met" file="work-T1">No.</criterion>' };
const failing = (kind: AgentResult["failure"]["kind"]) => ({ failure: { kind, message: "Down." } });

/** The judge gives these answers in turn, and then the last again. */
function judgedBy(answers: Partial<AgentResult>[], ids = ["T1"], behaviours = []) {
  const sim = new Simulation(
    ids.map((id) => task(id)),
    behaviours,
  );
  let asked = 0;
  sim.judge = () => answers[Math.min(asked++, answers.length - 1)];
  return {
    sim,
    asked: () => asked,
    run: (more = {}) => sim.run({ accept: true, ...more }),
    jobs: () => sim.state.jobs.map(({ id }) => id).join(" "),
    verdict: () => sim.state.jobs.find(({ id }) => id === "T1").criteria?.[0].verdict,
  };
}

test("findings become jobs for two rounds, and a new task starts the rounds over", async () => {
  const { sim, run, jobs, asked, verdict } = judgedBy([UNMET]);
  expect([await run(), await run()]).toEqual(["complete", "complete"]);
  expect([jobs(), asked(), verdict()]).toEqual(["T1 accept-1 accept-2", 3, "not met"]);
  expect(needingReview(sim.state, sim.state.jobs)[0].reasons[0].kind).toBe("criterion");
  sim.tasks.push(task("T2"));
  await run();
  expect(jobs()).toBe("T1 accept-1 accept-2 T2 accept-3 accept-4");
});

test("nothing is judged without the option, or while the list is unfinished; turned on later, it judges", async () => {
  const parked = judgedBy([MET], ["T1", "T2"], ["honest", "blocks"]);
  expect([await parked.run(), parked.asked()]).toEqual(["blocked", 0]);
  const { run, asked } = judgedBy([MET]);
  await run({ accept: false });
  await run({ startedByReply: true });
  expect(asked()).toBe(0);
  expect([await run(), asked()]).toEqual(["complete", 1]);
});

test("judging takes no iteration, but the job that it makes does", async () => {
  const { run, jobs, verdict } = judgedBy([UNMET, MET]);
  expect([await run({ maxIterations: 1 }), jobs()]).toEqual(["budget", "T1 accept-1"]);
  expect([await run({ maxIterations: 1 }), verdict()]).toEqual(["complete", "met"]);
});

test("the judge's credits count, and without any the run is not complete and then writes nothing", async () => {
  const { sim, run, asked } = judgedBy([{ ...failing("quota"), usage: { ...NO_USAGE, credits: 5 } }, MET]);
  expect(await run({ maxCredits: 5 })).toBe("budget");
  const { pushes } = sim.counts;
  expect([await run({ maxCredits: 5 }), asked(), sim.counts.pushes]).toEqual(["budget", 1, pushes]);
  expect([await run({ maxCredits: 9 }), asked(), sim.state.acceptance.usage.credits]).toEqual(["complete", 2, 5]);
});

test.for([
  ["waits for a service that is down", [failing("unavailable"), failing("unavailable"), MET], "complete", "met", 3],
  ["tries again after a crash", [failing("crash"), MET], "complete", "met", 2],
  ["gives up on an agent that says nothing twice", [{}], "complete", "not judged", 2],
  ["stops for a refused login, and asks again the next night", [failing("auth")], "auth", undefined, 2],
] as const)("it %s", async ([, answers, outcome, expected, times]) => {
  const { run, asked, verdict } = judgedBy([...answers]);
  expect([await run(), await run(), verdict(), asked()]).toEqual([outcome, outcome, expected, times]);
});

test("a finding that a maintainer skipped makes no second job", async () => {
  const { sim, run, jobs, asked } = judgedBy([UNMET], ["T1"], ["honest", "blocks"]);
  expect(await run()).toBe("blocked");
  await sim.editState(({ jobs }) => ({ jobs: jobs.map((job) => (job.request ? { ...job, status: "skipped" } : job)) }));
  sim.tasks.push(task("T2"));
  expect([await run(), jobs(), asked()]).toEqual(["complete", "T1 accept-1 T2", 2]);
});

test("a finding follows its task through a renumbered list", async () => {
  const { sim, run } = judgedBy([UNMET, MET]);
  await run();
  const { jobs } = apply(sim.state, { type: "listed", tasks: [{ ...sim.state.tasks[0], id: "T7" }] });
  expect(jobs.map(({ id, request }) => request?.meets.task ?? id)).toEqual(["T7", "T7"]);
});

test("a revert takes the task's verdicts along, and a merge of everything takes the rest", async () => {
  const { sim, run } = judgedBy([MET]);
  await run();
  const reverted = reverting(sim.state, "T1");
  expect([reverted.jobs[0].criteria, reverted.acceptance.outdated]).toEqual([undefined, true]);
  expect(apply(sim.state, { type: "history", commits: [], prune: true }).acceptance).toBeUndefined();
});

test("wherever a run dies, the next ends with one job for the finding", async () => {
  for (let [at, died] = [1, true]; died; at++) {
    const { sim, run, jobs, verdict } = judgedBy([]);
    sim.judge = () => (jobs().includes("accept") ? MET : UNMET);
    sim.onStep = (step, die) => step === at && die();
    died = (await run()) === "died";
    sim.onStep = () => {};
    expect([at, await run(), jobs(), verdict()]).toEqual([at, "complete", "T1 accept-1", "met"]);
  }
});

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  "of many runners only one judges, on that night or the next (seed %i)",
  async (seed) => {
    for (const late of [false, true]) {
      const { sim, run, jobs, asked } = judgedBy([UNMET, MET], ["T1", "T2", "T3", "T4", "T5"]);
      const random = seeded(seed);
      const msFor = (step: string) => (step === "agent" ? 5 * MINUTE : 1000) * (0.5 + random());
      if (late) await run({ accept: false });
      await runTogether(sim, new Timeline(), Array(4).fill({ skewMs: 0, msFor }), random, { accept: true });
      expect([asked(), jobs().match(/accept/g).length, sim.state.run.outcome]).toEqual([2, 1, "complete"]);
    }
  },
);
