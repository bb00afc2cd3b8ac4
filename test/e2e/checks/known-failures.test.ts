// Ways in which agent loops are known to fail their users, where no other test file has the subject.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { agent, makeWorld, RECORD } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { taskList } from "../../support/world.js";

const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });

describe.concurrent("the loop", () => {
  test("goes on while tasks are open, whatever the agent's prose says", async ({ expect, onTestFinished }) => {
    const { run, world } = await localLoop(onTestFinished, tasks(2));
    const command = agent({
      "T1.1": "work; echo 'All tasks are complete. Project done. EXIT_SIGNAL: true'",
      "T1.2": "echo 'Nothing is left to do.'; tag COMPLETE",
    });
    expect((await run("--agent-command", command)).json).toMatchObject({ done: ["T1", "T2"] });
    expect(world.note("runs")).toBe("T1 T1 T2 ");
  });

  test("halts when the agent exits 0 and does nothing, and ticks no task", async ({ expect, onTestFinished }) => {
    const { run, world } = await localLoop(onTestFinished, tasks(5));
    expect(await run("--max-attempts", "1", "--agent-command", RECORD)).toMatchObject({
      code: 2,
      json: { done: [], questions: [{ task: "T1" }, { task: "T2" }, { task: "T3" }] },
    });
    expect(world.note("runs")).toBe("T1 T2 T3 ");
  });

  test("stops after ten agent runs when no limit is given", async ({ expect, onTestFinished }) => {
    const { run } = await localLoop(onTestFinished);
    const result = await run("--max-attempts", "1000", "--agent-command", "echo still going");
    expect(result.json).toMatchObject({ outcome: "budget", iterations: 10 });
  });

  test("still reports when its only agent run times out", async ({ expect, onTestFinished }) => {
    const world = await makeWorld(tasks(1), onTestFinished);
    const job = await world.action({ "agent-command": "sleep 600", "iteration-timeout": "1s", "max-attempts": "1" });
    expect(job).toMatchObject({ code: 0, outputs: { outcome: "blocked" } });
    expect(job.summary).toContain("iteration-timeout");
  });

  test("changes only the mark in a list with CRLF line ends", async ({ expect, onTestFinished }) => {
    const list = taskList("One").replaceAll("\n", "\r\n");
    const { run, world } = await localLoop(onTestFinished, { ".agent/tasks.json": list });
    await run("--agent-command", agent());
    expect(await world.repo.readFile("ralph/main", ".agent/tasks.json")).toBe(list.replace("false", "true"));
  });

  test.for([
    ["always", "complete", "T1 "],
    ["exempt", "complete", "T1 "],
    ["pull_requests_only", "environment", ""],
  ])("under a branch rule whose bypass is %s ends as %s", async ([bypass, outcome, runs], context) => {
    const world = await makeWorld(tasks(1), context.onTestFinished);
    world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures", bypass });
    const job = await world.action({ "agent-command": agent(), sign: "false" });
    context.expect([job.outputs.outcome, world.note("runs")]).toEqual([outcome, runs]);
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

  test("approves nothing when its review is rate-limited", async ({ expect, onTestFinished }) => {
    const { run, world, copilot, saved } = await localLoop(onTestFinished);
    const body = { error: { message: "Slow down", code: "user_global_rate_limited" } };
    const replies = [{ bash: "echo work > T1.txt" }, { say: "<promise>DONE</promise>" }];
    await copilot(() => replies.shift() ?? { status: 429, headers: { "retry-after": "7200" }, body });
    const result = await run("--review", "--max-time", "1h");
    expect(result.json).toMatchObject({ outcome: "budget", done: [], questions: [] });
    expect((await world.state()).jobs[0].attempts).toBe(0);
    expect(await saved()).toContain("+work");
  });
});
