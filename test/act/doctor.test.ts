import { expect, test } from "vitest";
import { workflowText } from "../../src/setup/workflow.js";
import { makeWorld, withCopilot } from "../support/fixtures.js";
import { runWorkflow } from "./act.js";

test.each([false, true])("init's workflow can only check the set-up (isolated: %s)", async (isolated) => {
  const workflow = workflowText({ app: false, isolated, toolchain: [], directory: "" });
  const world = await makeWorld({ ".github/workflows/ralph.yml": workflow });
  const model = await withCopilot(world, () => ({ say: "ready" }), { acceptToken: world.token });
  const trigger = { event: "workflow_dispatch", inputs: { doctor: "true" } };
  const { code, stdout, stderr } = await runWorkflow(world, workflow, trigger);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain("copilot answered a request");
  expect(stdout).not.toContain("Ralph/publish");
  expect(model.requests).toHaveLength(1);
  expect(await world.repo.git("branch", "--format=%(refname:short)")).toBe("main");
});
