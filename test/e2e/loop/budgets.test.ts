import { describe, test } from "vitest";
import { DAY_MS } from "../../../src/core/model/state.js";
import { agent } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { isRunning } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const HANG = 'echo $$ >> "$NOTES/pids"; exec sleep 600';
const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const trailers = async (world, key) =>
  (await world.repo.git("log", "--reverse", `--format=%(trailers:key=${key},valueonly)`, "main..ralph/main"))
    .split("\n")
    .filter(Boolean);

describe.concurrent("budgets", () => {
  test("max-time stops an agent and a check, saves the work of both and costs no attempt", async ({
    expect,
    onTestFinished,
  }) => {
    const { run, world } = await localLoop(onTestFinished, tasks(2));
    const script = agent({ "T1.1": `work; ${HANG}`, "T2.1": "work; tag DONE" });
    const hanging = ["--parallel", "2", "--agent-command", script, "--check", `test -f T2.txt || exit 0; ${HANG}`];
    expect(await run("--max-time", "60s", "--max-attempts", "1", ...hanging)).toMatchObject({
      code: 1,
      json: { outcome: "budget", done: [], questions: [] },
      stderr: expect.stringContaining("reached max-time"),
    });
    expect(world.note("pids").trim().split("\n").map(Number).map(isRunning)).toEqual([false, false]);

    expect((await run("--max-attempts", "1", "--agent-command", agent({ "T?.1": "tag DONE" }))).code).toBe(0);
    expect(await world.repo.git("show", "ralph/main:T1.txt", "ralph/main:T2.txt")).toBe("work\nwork");
  });

  test("max-credits holds across runs, cuts the agent short, and is free again after 24 hours", async ({
    expect,
    onTestFinished,
  }) => {
    const { run, copilot, world, saved } = await localLoop(onTestFinished, tasks(2));
    const write = (id) => ({ bash: `echo work > ${id}.txt`, credits: 5 });
    const done = { say: "<promise>DONE</promise>", credits: 60 };
    const dear = { bash: "true", credits: 60 };
    const replies = [write("T1"), done, write("T2"), dear, { ...dear, credits: 120 }, done];
    const model = await copilot(() => replies.shift());
    const night = (...args) => run("--max-credits", "100", ...args);
    async function age(ms) {
      const state = await world.state();
      for (const entry of state.spend) entry.at -= ms;
      const files = { "state.json": JSON.stringify(state) };
      await world.repo.commit("maintainer", { branch: "ralph-state/main", files });
    }

    expect((await night("--once")).stderr).toContain("65 credits ($0.65)");
    expect(await night()).toMatchObject({
      code: 1,
      json: { outcome: "budget", done: ["T1"] },
      stderr: expect.stringMatching(/max-credits/),
    });
    expect(await saved()).toContain("T2.txt");

    await age(DAY_MS - 3_600_000);
    expect(await night()).toMatchObject({
      json: { outcome: "budget", iterations: 0 },
      stderr: expect.stringContaining("The last 24 hours used up max-credits (100)"),
    });
    expect(model.requests).toHaveLength(4);

    await age(3_600_000);
    // When the very first reply passes the cap, Copilot ends with an error that does not name it.
    expect((await night()).json).toMatchObject({ outcome: "budget", iterations: 1 });
    await age(DAY_MS);
    expect(await night()).toMatchObject({ code: 0, stderr: expect.stringContaining("310 credits ($3.10)") });
    expect(await trailers(world, "Ralph-Attempts")).toEqual(["1", "1"]);
  });

  test("each time-out costs an attempt, and the retry is told and has the work", async ({ expect, onTestFinished }) => {
    const { run, world } = await localLoop(onTestFinished, tasks(3));
    const command = agent({
      "T1.1": "work; tag DONE; while :; do echo busy; sleep 0.2; done",
      "T2.1": "work; tag DONE; sleep 600",
      "T3.1": "work; touch slow; tag DONE",
      "T?.2": "rm -f slow; tag DONE",
    });
    const limits = { "iteration-timeout": "15s", "idle-timeout": "10s", "check-timeout": "10s" };
    const flags = Object.entries(limits).map(([option, time]) => `--${option}=${time}`);
    const { code } = await run(
      ...flags,
      "--parallel",
      "3",
      "--check",
      "test ! -f slow || sleep 600",
      "--agent-command",
      command,
    );
    expect([code, await trailers(world, "Ralph-Attempts")]).toEqual([0, ["2", "2", "2"]]);
    for (const [at, option] of Object.keys(limits).entries()) {
      expect(world.note(`T${at + 1}.2`)).toContain(option);
      expect(await world.repo.readFile("ralph/main", `T${at + 1}.txt`)).toBe("work\n");
    }
  });
});
