// Credit caps, monthly plans, logins and passing errors, as the real Copilot CLI meets them.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { DAY_MS } from "../../../src/core/model/state.js";
import { needs } from "../../support/bwrap.js";
import { localLoop } from "../../support/local.js";
import type { Reply, Turn } from "../../support/stand-ins/model.js";
import { taskList } from "../../support/world.js";

const DONE = { say: "<promise>DONE</promise>" };
const WRITE = { bash: "echo work > $RANDOM.txt" };
const TWO_TASKS = { ".agent/tasks.json": taskList({}, {}) };

const isLastCall = ({ prompt }: Turn) => prompt.includes("Final model call");
const isReview = ({ prompt }: Turn) => prompt.includes("# Review");
const works = (turn: Turn): Reply =>
  isReview(turn) ? { say: "<promise>APPROVE</promise>" } : turn.turn ? DONE : WRITE;
/** Works until Copilot tells it to stop. */
const untilCap = (say: string) => (turn: Turn) => ({ ...(isLastCall(turn) ? { say } : WRITE), credits: 9 });

describe.concurrent("the credit cap", () => {
  test("holds for a resumed conversation, which keeps its first cap", async ({ expect, onTestFinished }) => {
    const { run, copilot } = await localLoop(onTestFinished);
    const model = await copilot(({ turn }) => (turn === 0 ? { say: "Not yet." } : { bash: "sleep 2", credits: 20 }));
    await run("--once", "--max-credits", "5000");
    expect((await run("--resume", "--max-credits", "52")).json).toMatchObject({ outcome: "budget", questions: [] });
    expect(model.requests).toHaveLength(4);
  });

  test("work that is finished in the last call lands, and no agent starts with under 30 left", async (context) => {
    const { run, copilot } = await localLoop(context.onTestFinished, TWO_TASKS);
    await copilot(untilCap(DONE.say));
    context.expect(await run("--max-credits", "100")).toMatchObject({
      json: { outcome: "budget", done: ["T1"], iterations: 1 },
      stderr: context.expect.stringContaining("no cap under 30 credits"),
    });
  });
});

describe.concurrent("the monthly plan", () => {
  test.for([[["--parallel", "2"]], [["--sandbox", "bwrap"]]])(
    "is not passed by default: %j",
    async ([args], { expect, onTestFinished }) => {
      const { run, copilot } = await localLoop(onTestFinished, TWO_TASKS);
      const plan = { entitlement: 1500, remaining: 90 };
      await copilot(untilCap("Half of it is there."), { plan });
      const { json, stderr } = await run(...args);
      expect(json, stderr).toMatchObject({ outcome: "budget", questions: [] });
      expect(stderr).toMatch(/has 90 of its 1,500 credits left.*set `max-credits`/s);
      expect(plan.remaining).toBeLessThan(30);
      expect(plan.remaining).toBeGreaterThanOrEqual(0);
    },
  );

  test("is read again before each agent, with the login of `gh`, and is passed once max-credits is set", async ({
    expect,
    onTestFinished,
  }) => {
    const { run, copilot, world } = await localLoop(onTestFinished, TWO_TASKS);
    const plan = { entitlement: 1500, remaining: 900 };
    await copilot(
      (turn) => {
        plan.remaining = 0;
        return works(turn);
      },
      { plan },
    );
    const bin = world.folder("gh-bin");
    writeFileSync(join(bin, "gh"), "#!/bin/sh\necho gho_dummy_gh_login\n", { mode: 0o755 });
    Object.assign(world.env, { COPILOT_GITHUB_TOKEN: "", PATH: `${bin}:${world.env.PATH}` });
    expect((await run()).json).toMatchObject({ outcome: "budget", done: ["T1"] });
    expect((await run("--max-credits", "5000")).json).toMatchObject({ outcome: "complete" });
  });

  test("is taken for the smallest paid one when the token cannot read it", async ({ expect, onTestFinished }) => {
    const { run, copilot, world } = await localLoop(onTestFinished, TWO_TASKS);
    await copilot((turn) => ({ ...works(turn), credits: turn.turn ? 1480 : 1 }));
    world.env.COPILOT_GITHUB_TOKEN = "ghs_dummy_job_token";
    expect(await run()).toMatchObject({
      json: { outcome: "budget", done: ["T1"] },
      stderr: expect.stringContaining("at most 1,500 credits in any 30 days"),
    });
    const state = await world.state();
    for (const entry of state.spend) entry.at -= 29 * DAY_MS;
    await world.repo.commit("maintainer", {
      branch: "ralph-state/main",
      files: { "state.json": JSON.stringify(state) },
    });
    expect(await run()).toMatchObject({
      json: { outcome: "budget", iterations: 0 },
      stderr: expect.stringContaining("19 are left. To spend more, set `max-credits`"),
    });
  });
});

test.concurrent("`copilot login` serves in the sandbox", async (context) => {
  needs("bubblewrap", context);
  const { run, copilot, world } = await localLoop(context.onTestFinished);
  await copilot(works, { acceptToken: "gho_dummy_stored" });
  delete world.env.COPILOT_GITHUB_TOKEN;
  const user = { host: "https://github.com", login: "maintainer" };
  const authTokens = { "https://github.com:maintainer": { token: "gho_dummy_stored" } };
  const home = world.folder("home/.copilot");
  writeFileSync(
    join(home, "config.json"),
    JSON.stringify({ authTokens, loggedInUsers: [user], lastLoggedInUser: user }),
  );
  writeFileSync(join(home, "settings.json"), '{"storeTokenPlaintext": true}');
  const { json, stderr } = await run("--sandbox", "auto");
  context.expect(json.done, stderr).toEqual(["T1"]);
});

test.concurrent("a 403 in mid-session passes, and costs no iteration", async ({ expect, onTestFinished }) => {
  const { run, copilot } = await localLoop(onTestFinished, TWO_TASKS);
  let count = 0;
  await copilot((turn) => (++count === 2 ? { status: 403 } : works(turn)));
  expect(await run("--review", "-n", "2", "--max-attempts", "1")).toMatchObject({
    json: { outcome: "complete" },
    stderr: expect.stringContaining("The token has worked before"),
  });
});

test.concurrent("in Actions, Copilot takes no personal settings and no stray token, asks no permission, and is never prompted to go on", async ({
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
