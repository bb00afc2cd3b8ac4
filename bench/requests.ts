// How much of the workflow token's hourly allowance a night takes.
import { HONEST, taskList, World } from "../test/support/world.js";
import type { Row } from "./loop.js";

const TASKS = 100;
const ALLOWANCE = 1000;

/** Every request counts, also those that GitHub would answer with 304 and not charge for. */
export async function stackRequests(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const perPart of [4, 1]) {
    const world = await World.create({ ".agent/tasks.json": taskList(...Array(TASKS).fill({})) });
    world.repo.settings.stacks = true;
    const inputs = { "agent-command": HONEST, checks: "true", "max-iterations": String(TASKS), pulls: "stack" };
    const { outputs, stdout } = await world.action({ ...inputs, "pull-size": String(perPart) });
    const [parts, count] = [world.repo.pulls.length, world.github.requests.length];
    await world.close();
    if (outputs.outcome !== "complete" || parts !== TASKS / perPart) throw new Error(stdout.slice(-3000));
    rows.push({
      measure: `requests for ${TASKS} tasks in a stack of ${parts} parts`,
      result: String(count),
      reached: count <= ALLOWANCE,
    });
  }
  return rows;
}
