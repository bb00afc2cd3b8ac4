import { describe, test } from "vitest";
import { taskOf } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { MODELS } from "../../support/stand-ins/model.js";
import { taskList } from "../../support/world.js";

const [FIRST, SECOND] = MODELS;
const honest = ({ prompt, turn }) =>
  turn === 0 ? { bash: `touch ${taskOf(prompt)}.txt` } : { say: "Done. <promise>DONE</promise>" };

describe.concurrent("models", () => {
  test("Copilot's cost is shown for each", async (context) => {
    const loop = await localLoop(context.onTestFinished, { ".agent/tasks.json": taskList({}, { model: SECOND }) });
    await loop.copilot(honest);
    await loop.run();
    const { json } = await loop.ralph("status");
    const usage = { inputTokens: 2000, outputTokens: 100, credits: 4 };
    context.expect(json.models).toEqual([FIRST, SECOND].map((model) => ({ model, ...usage })));
  });

  test.for([
    ["gone", "gpt-3-retired"],
    ["limited", FIRST],
  ])("the fallback takes over from one that is %s, at no attempt", async ([, first], context) => {
    const loop = await localLoop(context.onTestFinished, { ".agent/tasks.json": taskList({}, {}) });
    const limited = { status: 429, headers: { "retry-after": "0" } };
    const model = await loop.copilot((turn) => (model.requests.at(-1).model === FIRST ? limited : honest(turn)));
    const { json, stderr } = await loop.run("--models", `work: ${first}, fallback: ${SECOND}`);
    context.expect(json).toMatchObject({ outcome: "complete", iterations: 2 });
    context.expect(stderr).toContain(`${SECOND} takes over from ${first}`);
    const log = await loop.world.repo.git("log", "main..ralph/main");
    context
      .expect(log.match(/Ralph-(Model|Attempts).*/g).join())
      .toBe(Array(2).fill(`Ralph-Attempts: 1,Ralph-Model: ${SECOND}`).join());
  });
});
