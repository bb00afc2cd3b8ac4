import { test } from "vitest";
import { worldFor } from "../../support/app.js";
import { HONEST } from "../../support/world.js";

test.concurrent("a branch in the merge queue is pushed again once it has left, and no rule is blamed", async (context) => {
  const world = await worldFor(context, {});
  const { settings } = world.repo;
  settings.queued = ["ralph/main"];
  const onOutput = (text: string) => {
    if (text.includes("is in the merge queue")) settings.queued = [];
  };
  const { stdout, outputs } = await world.action({ "agent-command": HONEST, "retry-wait": "1s" }, { onOutput });
  context.expect([outputs.outcome, settings.queued, await world.landed()], stdout).toEqual(["complete", [], ["T1"]]);
  context.expect(stdout).not.toContain("Exempt");
});
