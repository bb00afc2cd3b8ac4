import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { workflowText } from "../../src/setup/workflow.js";
import { makeWorld } from "../support/fixtures.js";
import { HONEST, ROOT } from "../support/world.js";
import { runWorkflow } from "./act.js";

test.each([
  ["the example's", readFileSync(join(ROOT, "examples/isolated.yml"), "utf8")],
  ["init's", workflowText({ app: false, isolated: true, toolchain: [], directory: "" })],
])("%s two-job workflow leaves a pull request, although the agent's job cannot write", async (_, text) => {
  const world = await makeWorld({ ".agent/ralph.yml": JSON.stringify({ "agent-command": HONEST, checks: ["true"] }) });
  // act gives every job the same token, so each gets one here with the permissions that the workflow names.
  const workflow = parseDocument(text);
  const secrets: Record<string, string> = {};
  for (const [job, { permissions }] of Object.entries<{ permissions: Record<string, "read" | "write"> }>(
    workflow.toJS().jobs,
  )) {
    const { contents, issues, "pull-requests": pull_requests } = permissions;
    secrets[job] = world.github.token({ permissions: { contents, issues, pull_requests } });
    workflow.setIn(["jobs", job, "steps", 1, "with", "github-token"], `\${{ secrets.${job} }}`);
  }
  const pushing = world.git(
    await world.clone(),
    "push",
    world.repo.cloneUrlWith(secrets.ralph),
    "HEAD:refs/heads/stray",
  );
  await expect(pushing).rejects.toThrow(/403/);

  const { code, stdout, stderr } = await runWorkflow(world, String(workflow), { event: "schedule", secrets });
  expect(code, stdout + stderr).toBe(0);
  expect(await world.landed(), stdout).toEqual(["T1", "T2"]);
  expect(world.repo.pulls).toMatchObject([{ draft: false, head: { ref: "ralph/main" }, base: { ref: "main" } }]);
});
