import { expect, test } from "vitest";
import { RESUME, task } from "../../support/core.js";
import { Simulation } from "../../support/simulation/simulation.js";

test.each([true, false])("fix-ci: %s counts in the first run that has it", async (fixCi) => {
  const sim = new Simulation([task("T1")], []);
  await sim.run({ resume: { ...RESUME, fixCi: !fixCi } });
  await sim.editState(({ github }) => ({ github: { ...github, pull: 1 } }));
  const red = [{ type: "ci-failed", pull: 1, head: sim.tip, checks: ["test"], log: "" } as const];
  sim.adapt = ({ forge }) => {
    forge.pendingEvents = async ({ resume }) => (resume.fixCi ? red.splice(0) : []);
  };
  await sim.run({ resume: { ...RESUME, fixCi } });
  expect(sim.state.jobs.map(({ id }) => id)).toEqual(fixCi ? ["T1", "ci-1"] : ["T1"]);
});

test.each([
  ["squash", undefined],
  [undefined, "squash"],
])(
  "auto-merge goes from %s to %s in a run with nothing to do, and the next writes nothing",
  async (before, autoMerge) => {
    const sim = new Simulation([task("T1")], []);
    await sim.run({ resume: { ...RESUME, autoMerge: before } });
    await sim.run({ resume: { ...RESUME, autoMerge } });
    const { pushes } = sim.counts;
    expect([sim.state.resume.autoMerge, sim.state.run.outcome]).toEqual([autoMerge, "complete"]);
    await sim.run({ resume: { ...RESUME, autoMerge } });
    expect(sim.counts.pushes).toBe(pushes);
  },
);

test("with auto-merge, GitHub hears that a finished list has grown before any agent starts", async () => {
  const sim = new Simulation([task("T1")], []);
  const resume = { ...RESUME, autoMerge: "squash" };
  await sim.run({ resume });
  sim.tasks.push(task("T2"));
  const shown = [];
  sim.adapt = ({ forge }) => {
    forge.sync = async ({ run }) => void shown.push([sim.counts.agents, run.outcome]);
  };
  await sim.run({ resume });
  expect(shown[0]).toEqual([1, undefined]);
});
