import { test } from "vitest";
import { taskOf } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { MODELS } from "../../support/stand-ins/model.js";
import { taskList } from "../../support/world.js";

const [FIRST, SECOND] = MODELS;
const honest = ({ prompt, turn }) =>
  turn === 0 ? { bash: `touch ${taskOf(prompt)}.txt` } : { say: "Done. <promise>DONE</promise>" };

test("the fallback takes over from a model that Copilot no longer has, and the cost is shown for each", async (context) => {
  const loop = await localLoop(context.onTestFinished, { ".agent/tasks.json": taskList({}, { model: SECOND }) });
  await loop.copilot(honest);
  const { json, stderr } = await loop.run("--models", `work: gpt-3-retired, fallback: ${FIRST}`);
  context.expect(json).toMatchObject({ outcome: "complete", iterations: 2 });
  context.expect(stderr).toContain(`${FIRST} takes over from gpt-3-retired`);
  const log = await loop.world.repo.git("log", "--reverse", "main..ralph/main");
  context
    .expect(log.match(/Ralph-(Model|Attempts).*/g))
    .toEqual([FIRST, SECOND].flatMap((model) => ["Ralph-Attempts: 1", `Ralph-Model: ${model}`]));
  const usage = { inputTokens: 2000, outputTokens: 100, credits: 4 };
  context
    .expect((await loop.ralph("status")).json.models)
    .toEqual([FIRST, SECOND].map((model) => ({ model, ...usage })));
});
