import { describe, test } from "vitest";
import { DAY_MS } from "../../../src/core/model/state.js";
import { agent } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { isRunning } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const HANG = 'echo $$ > "$NOTES/pid"; exec sleep 600';
const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const trailers = async (world, key) =>
  (await world.repo.git("log", "--reverse", `--format=%(trailers:key=${key},valueonly)`, "main..ralph/main"))
    .split("\n")
    .filter(Boolean);

describe.concurrent("budgets", () => {
  test.for([
    ["the agent", ["--agent-command", `echo half > half.txt; ${HANG}`]],
    [
      "a check",
      [
        "--agent-command",
        agent({ "*": "echo half > half.txt; tag DONE" }),
        "--check",
        `test -f half.txt || exit 0; ${HANG}`,
      ],
    ],
  ])("max-time stops %s, saves the work and costs no attempt", async ([, args], { expect, onTestFinished }) => {
    const { run, world } = await localLoop(onTestFinished);
    expect(await run("--max-time", "60s", "--max-attempts", "1", ...args)).toMatchObject({
      code: 1,
      json: { outcome: "budget", done: [], questions: [] },
      stderr: expect.stringContaining("reached max-time"),
    });
    expect(world.note("pid")).toMatch(/^\d+/);
    expect(isRunning(Number(world.note("pid")))).toBe(false);

    expect((await run("--max-attempts", "1", "--agent-command", agent({ "T1.1": "tag DONE" }))).code).toBe(0);
    expect(await world.repo.readFile("ralph/main", "half.txt")).toBe("half\n");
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

  test.for([
    ["iteration-timeout", "tag DONE; while :; do echo busy; sleep 0.2; done"],
    ["idle-timeout", "tag DONE; sleep 600"],
    ["check-timeout", "touch slow; tag DONE"],
  ])("%s costs an attempt, and the retry is told and has the work", async ([option, script], context) => {
    const { expect } = context;
    const { run, world } = await localLoop(context.onTestFinished);
    const command = agent({ "T1.1": `echo half > half.txt; ${script}`, "T1.2": "rm -f slow; tag DONE" });
    const result = await run(
      `--${option}`,
      "10s",
      "--check",
      "test ! -f slow || sleep 600",
      "--agent-command",
      command,
    );
    expect(result.code).toBe(0);
    expect(world.note("T1.2")).toContain(option);
    expect(await trailers(world, "Ralph-Attempts")).toEqual(["2"]);
    expect(await world.repo.readFile("ralph/main", "half.txt")).toBe("half\n");
  });
});

test.concurrent("a check that a landing brings binds later tasks, even once it is no longer detected", async ({
  expect,
  onTestFinished,
}) => {
  const { run, world } = await localLoop(onTestFinished, {
    ".agent/tasks.json": taskList("Add a test target", "Move the test target out of Makefile", "Three"),
  });
  const command = agent({
    "T1.1": "printf 'test:\\n\\ttest ! -f bad\\n' > Makefile; tag DONE",
    "T2.1": "mv Makefile rules.mk; echo 'include rules.mk' > Makefile; tag DONE",
    "T3.1": "touch bad; tag DONE",
    "T3.2": "rm bad; work; tag DONE",
  });
  expect((await run("--agent-command", command)).code).toBe(0);
  expect(world.note("runs")).toBe("T1 T2 T3 T3 ");
  expect(await trailers(world, "Ralph-Checks")).toEqual(["unverified", "make test", "make test"]);
});
