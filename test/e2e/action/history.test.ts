import { test } from "vitest";
import { startApp, workflow, worldFor } from "../../support/app.js";
import { until } from "../../support/processes.js";
import { HONEST } from "../../support/world.js";

test.concurrent("through the App, an approval clears the flags and a drop is made, and a person's title stays", async (context) => {
  const world = await worldFor(context, "Add a tip", "Split a bill");
  const { repo } = world;
  const actions = workflow(world, { "agent-command": HONEST }, await startApp(world));
  async function after(act: () => unknown): Promise<void> {
    const before = actions.jobs.length;
    await act();
    await until(() => actions.jobs.length > before);
    await actions.idle();
  }
  await after(() => actions.run());
  const [pull] = repo.pulls;
  context
    .expect([pull.title, pull.body])
    .toEqual(["feat: add a tip and split a bill", context.expect.stringContaining("Look at 2 of 2")]);
  await after(() => repo.review("maintainer", 1, { state: "APPROVED" }));
  context.expect(pull.body).not.toContain("Look at");

  repo.edit("maintainer", 1, { title: "Tips" });
  await after(() => repo.comment("maintainer", 1, "/ralph drop T2"));
  context.expect([await world.landed(), pull.title]).toEqual([["T1"], "Tips"]);
});
