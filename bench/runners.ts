// Many runs on one list: with real processes and git, and for more than a machine holds, in the simulation.
import { task } from "../test/support/core.js";
import { boundOf, graphOf, type Machine, runTogether } from "../test/support/simulation/schedules.js";
import { Simulation } from "../test/support/simulation/simulation.js";
import { MINUTE, seeded, Timeline } from "../test/support/simulation/timeline.js";
import { HONEST, taskList, World } from "../test/support/world.js";
import type { Row } from "./loop.js";

const TASKS = 100;
/** For 8 minutes. The runner's own time is not scaled down with it, so it weighs 48 times as much as in a real night. */
const TASK_SECONDS = 10;

async function night(
  runners: number,
  graph: ReturnType<typeof graphOf>,
  taskSeconds: number,
  checkSeconds = taskSeconds / 2,
) {
  const world = await World.create({ ".agent/tasks.json": taskList(...graph.map(({ dependsOn }) => ({ dependsOn }))) });
  try {
    const clones = await Promise.all(Array.from({ length: runners }, (_, index) => world.clone(`runner-${index}`)));
    const arms = graph.map(({ id, length }) => `${id}) sleep ${(length * taskSeconds).toFixed(2)};;`).join(" ");
    const agent = `echo >> "$NOTES/agents"; case $RALPH_TASK_ID in ${arms} esac; ${HONEST}`;
    const args = [
      "--push",
      "-n",
      "1000",
      "--retry-wait",
      "1s",
      "--check",
      `sleep ${checkSeconds}`,
      "--agent-command",
      agent,
      "--debug",
    ];
    const from = performance.now();
    const results = await Promise.all(clones.map((clone) => world.cli(clone, args)));
    const seconds = (performance.now() - from) / 1000;
    if ((await world.landed()).length !== graph.length)
      throw new Error(results.map(({ stdout }) => stdout.slice(-500)).join(""));
    const pushes = results.flatMap(({ stderr }) => stderr.match(/ git push --atomic/g) ?? []).length;
    return { seconds, pushes: pushes / graph.length, agents: world.note("agents").length / graph.length };
  } finally {
    await world.close();
  }
}

export async function fourRunners(): Promise<Row[]> {
  const graph = Array.from({ length: 8 }, (_, index) => ({ id: `T${index + 1}`, dependsOn: [], length: 1 }));
  const { seconds } = await night(4, graph, 3, 2);
  return [
    {
      measure: "8 tasks of 3 s with checks of 2 s, on 4 runners",
      result: `${seconds.toFixed(1)} s`,
      reached: seconds < 20,
    },
  ];
}

export async function manyRunners(): Promise<Row[]> {
  const graph = graphOf(TASKS, seeded(1));
  const lengths = new Map(graph.map(({ id, length }) => [id, length]));
  const bound = boundOf(graph, (id) => (lengths.get(id) + 0.5) * TASK_SECONDS, 8);
  const [eight, one] = [await night(8, graph, TASK_SECONDS), await night(1, graph, 0)];
  const ratio = eight.seconds / bound;
  return [
    {
      measure: `${TASKS} tasks with dependencies on 8 runners`,
      result: `${ratio.toFixed(2)}x: ${eight.seconds.toFixed(0)} s against a bound of ${bound.toFixed(0)} s`,
      reached: ratio <= 1.35,
    },
    { measure: "agent runs a task on 8 runners", result: eight.agents.toFixed(2), reached: eight.agents === 1 },
    {
      measure: "pushes a task on 8 runners, lost races included",
      result: eight.pushes.toFixed(2),
      reached: eight.pushes <= 5,
    },
    // A run also pushes once to begin and once to end.
    { measure: "pushes a task on one runner", result: one.pushes.toFixed(2), reached: one.pushes <= 1 + 2 / TASKS },
  ];
}

export async function simulatedRunners(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const runners of [8, 16, 64]) {
    const random = seeded(1);
    const graph = graphOf(TASKS, random);
    const agentMs = (id: string): number => graph.find((one) => one.id === id).length * 8 * MINUTE;
    const machine: Machine = {
      skewMs: 0,
      msFor: (step, job) => (step === "agent" ? agentMs(job) : { check: 4 * MINUTE, fetch: 1000, push: 2000 }[step]),
    };
    const sim = new Simulation(
      graph.map(({ id, dependsOn }) => task(id, { dependsOn })),
      [],
    );
    sim.maxSteps = Infinity;
    const time = new Timeline();
    const from = time.now;
    const outcomes = await runTogether(sim, time, Array(runners).fill(machine), random);
    const minutes = (time.now - from) / MINUTE;
    const ratio = (minutes * MINUTE) / boundOf(graph, (id) => agentMs(id) + 4 * MINUTE, runners);
    const { pushes, agents } = sim.counts;
    rows.push({
      measure: `${TASKS} tasks on ${runners} runners, simulated`,
      result: `${minutes.toFixed(0)} minutes, ${ratio.toFixed(2)}x the bound; ${(pushes / TASKS).toFixed(1)} pushes a task, ${(pushes / minutes).toFixed(1)} a minute`,
      reached: outcomes.includes("complete") && agents === TASKS,
    });
  }
  return rows;
}
