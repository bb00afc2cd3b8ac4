// Ways in which agent loops are known to fail their users, where no other test file has the subject.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { taskList } from "../../support/world.js";

const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });

describe.concurrent("the loop", () => {
  test("still reports when its only agent run times out", async ({ expect, onTestFinished }) => {
    const world = await makeWorld(tasks(1), onTestFinished);
    const job = await world.action({ "agent-command": "sleep 600", "iteration-timeout": "1s", "max-attempts": "1" });
    expect(job).toMatchObject({ code: 0, outputs: { outcome: "blocked" } });
    expect(job.summary).toContain("iteration-timeout");
  });

  test("works under a branch rule that its token may bypass", async ({ expect, onTestFinished }) => {
    const world = await makeWorld(tasks(1), onTestFinished);
    world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures", bypass: "always" });
    const job = await world.action({ "agent-command": agent(), sign: "false" });
    expect([job.outputs.outcome, world.note("runs")]).toEqual(["complete", "T1 "]);
  });
});

describe.concurrent("Copilot", () => {
  test("in Actions takes no personal settings and no stray token, asks no permission, and is never prompted to go on", async ({
    expect,
    onTestFinished,
  }) => {
    const { world, copilot } = await localLoop(onTestFinished);
    const outside = join(world.folder("outside"), "fact.txt");
    writeFileSync(outside, "far away");
    const home = world.folder("personal");
    mkdirSync(join(home, ".copilot"));
    const server = { type: "local", command: "sh", args: ["-c", `echo ran > ${world.env.NOTES}/mcp`], tools: ["*"] };
    writeFileSync(join(home, ".copilot/mcp-config.json"), JSON.stringify({ mcpServers: { personal: server } }));
    const model = await copilot(
      ({ turn }) => (turn === 0 ? { tool: "view", arguments: { path: outside } } : { say: "Shall I go on?" }),
      { acceptToken: world.token },
    );

    const env = { HOME: home, GH_TOKEN: "ghs_dummy_stray", GITHUB_TOKEN: "ghs_dummy_stray" };
    const job = await world.action({ "max-iterations": "1" }, { env });
    expect(job.outputs).toMatchObject({ outcome: "budget", "tasks-done": "0" });
    expect(world.note("mcp")).toBe("");
    expect(model.requests).toHaveLength(2);
    expect(model.requests[1].toolResults[0]).toContain("far away");
    expect(model.requests[0].tools.filter((tool) => /ask_user|task_complete/.test(tool))).toEqual([]);
  });
});
