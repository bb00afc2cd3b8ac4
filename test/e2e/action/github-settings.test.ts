import { test } from "vitest";
import { workflowText } from "../../../src/setup/workflow.js";
import { marked, workflow, worldFor } from "../../support/app.js";
import { agent } from "../../support/fixtures.js";
import { HONEST } from "../../support/world.js";

test.concurrent("with issues off, a question waits for the pull request, and its answer there resumes the work", async (context) => {
  const { expect } = context;
  const world = await worldFor(context, {}, {});
  world.repo.settings.hasIssues = false;
  const actions = workflow(world, { "agent-command": agent({ "T1.1": 'tag "DECIDE:A or B?"' }) });
  expect((await actions.run()).outputs.outcome).toBe("decide");
  expect(marked(world, "question")).toMatchObject([{ number: 1, body: expect.stringContaining("A or B?") }]);

  world.repo.comment("maintainer", 1, "/ralph answer T1 Take B.");
  await actions.idle();
  expect(await world.landed()).toEqual(["T2", "T1"]);
  expect(world.note("T1.2")).toContain("maintainer answered: Take B.");
  expect([marked(world, "digest").length, world.repo.pulls[0].draft]).toEqual([2, false]);
});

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

test.concurrent("the doctor names issues that are off, a disabled workflow, and a team that will not hear", async (context) => {
  const world = await worldFor(context, {});
  const text = workflowText({ app: false, isolated: false, toolchain: [], directory: "" });
  const files = { ".github/workflows/ralph.yml": text, ".agent/ralph.yml": "notify: [acme/core]\n" };
  await world.repo.commit("maintainer", { files });
  Object.assign(world.repo.settings, { hasIssues: false, disabledWorkflows: ["ralph.yml"] });
  const { summary } = await world.action({ mode: "doctor", "agent-command": HONEST });
  for (const words of ["questions go on the pull request", "is disabled on GitHub", "acme/core will hear nothing"])
    context.expect(summary).toContain(words);
});
