import { test } from "vitest";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

test("an agent command that names no program ends the run", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two", "Three") });
  const { code, json } = await repo.run("no-such-agent");
  context.expect([code, json.questions]).toEqual([4, []]);
  context.expect(json.error).toContain("no-such-agent");
});
