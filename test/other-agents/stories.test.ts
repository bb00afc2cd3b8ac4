import { describe, test } from "vitest";
import { localLoop } from "../support/local.js";
import { taskList } from "../support/world.js";
import { AGENTS, modelFor } from "./agents.js";

async function runRalph(agent, finished, script) {
  const { world, dir } = await localLoop(finished, { ".agent/tasks.json": taskList("Write", "Choose") });
  const { settings } = await modelFor(agent, finished, script);
  const args = ["run", "--json", "--agent", agent.name, "--model", agent.model, "--", ...settings.args];
  const result = await world.cli(dir, args, settings.env);
  return { ...result, json: JSON.parse(result.stdout), git: (...words) => world.git(dir, ...words) };
}

describe.concurrent.each(AGENTS)("$name", (agent) => {
  test("lands a task, parks a DECIDE, and sees no other agent's key", async ({ expect, onTestFinished }) => {
    const { json, git, stderr } = await runRalph(agent, onTestFinished, ({ text, usedTool }) => {
      if (text.includes("# Your task: T2")) return { say: "<promise>DECIDE: Red or blue?</promise>" };
      if (usedTool) return { say: "Wrote it. <promise>DONE</promise>" };
      return { say: "<promise>BLOCKED: not the last word</promise>", shell: "env | cut -d= -f1 > names.txt" };
    });
    expect(json.done, stderr).toEqual(["T1"]);
    expect(JSON.stringify(json.questions)).toContain("Red or blue?");
    const names = (await git("show", "ralph/main:names.txt")).split("\n");
    expect(names).toContain("PATH");
    expect(AGENTS.filter((other) => other !== agent && names.includes(other.key))).toEqual([]);
  });

  test("stops at a refused key, and names the mend", async ({ expect, onTestFinished }) => {
    const { json, stderr } = await runRalph(agent, onTestFinished, () => ({ status: 401 }));
    expect(stderr).toMatch(/could not authenticate.*on your own machine/s);
    expect(json.done).toEqual([]);
  });
});
