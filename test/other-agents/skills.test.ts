import { test } from "vitest";
import { localLoop } from "../support/local.js";
import { AGENTS, modelFor } from "./agents.js";

test.for(AGENTS)("$name finds the skills that init writes for it", async (agent, { expect, onTestFinished }) => {
  const { world, dir, ralph } = await localLoop(onTestFinished);
  await ralph("init", "--yes", "--skills", "--agent", agent.name);
  await world.git(dir, "add", ".");
  await world.git(dir, "commit", "-m", "Set up");
  const { bodies, settings } = await modelFor(agent, onTestFinished, () => ({ say: "<promise>BLOCKED:no</promise>" }));
  const flags = ["--once", "--sandbox", "none", "--network", "any", "--model", agent.model];
  const { stdout } = await world.cli(dir, [...flags, "--", ...settings.args], settings.env);
  for (const name of ["split-a-task", "test-a-web-page", "write-a-test-that-bites"])
    expect(bodies.join().includes(name), `${name}\n${stdout}`).toBe(true);
});
