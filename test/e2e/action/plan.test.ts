import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { night, pushState, startApp, worldFor } from "../../support/app.js";
import { agent, makeWorld, withCopilot } from "../../support/fixtures.js";
import { draft, FILES, PATHS, project, SPEC, write } from "../../support/plans.js";
import { until } from "../../support/processes.js";
import { type JobOptions, taskList } from "../../support/world.js";

/** Comments as someone, and runs the job that GitHub would start for it. */
function commenting(world, cases) {
  const inputs = { "agent-command": agent(cases) };
  let event: JobOptions["event"];
  world.repo.onEvent((name, payload) => {
    event = { name, payload };
  });
  const eventOf = async (act) => {
    event = undefined;
    act();
    await until(() => event);
    return event;
  };
  const after = async (act) => world.action(inputs, { event: await eventOf(act) });
  return { inputs, after, eventOf, say: (...comment) => after(() => world.repo.comment(...comment)) };
}

test.concurrent("a maintainer's /ralph plan is a pull request, and once it is merged the next run does it", async (context) => {
  const { world } = await project(context, {});
  const { repo } = world;
  const { inputs, say } = commenting(world, { "plan.1": draft({ "app.js": "new" }) });
  const { number } = repo.openIssue("stranger", { title: "A health route", body: "For probes.<!-- unseen -->" });
  expect((await say("stranger", number, "/ralph plan")).code).toBe(0);
  expect([world.note("runs"), repo.pulls.length, repo.comments.length]).toEqual(["", 0, 1]);

  const { code, stdout, outputs } = await say("maintainer", number, "/ralph plan: keep it small");
  expect(code, stdout).toBe(0);
  expect(world.note("plan.1")).toMatch(/A health route\s+For probes\.\s+maintainer adds: keep it small/);
  const [pull] = repo.pulls;
  expect(pull).toMatchObject({ title: "Plan: A health route", body: expect.stringContaining("Add the route") });
  expect(repo.commentsOn(number).at(-1).body).toContain(outputs["pull-request-url"]);
  expect((await repo.git("diff", "--name-only", "main", pull.head.ref)).trim().split("\n")).toEqual(
    PATHS.toSpliced(2, 0, ".agent/prd/issue-1.json"),
  );
  expect(await repo.git("branch", "--list", "ralph/*", "ralph-state/*")).toBe("");

  await repo.merge("maintainer", pull.number, "squash");
  expect((await world.action(inputs)).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["T1"]);
  expect(pull.body).not.toMatch(/closes? #/i);
  expect(repo.pulls[1].body).toMatch(/^Closes #1$/m);
});

test.concurrent("with the App and two jobs, only the pull request that finishes a plan closes its issue", async (context) => {
  const { world } = await project(context, {});
  const { repo } = world;
  const app = await startApp(world);
  const two = { ".agent/tasks.json": taskList("Add the route", "Document it"), ".agent/tasks/T2.json": SPEC };
  const stray = write({
    ".agent/prd/issue-7.json": JSON.stringify({
      list: ".agent/tasks.json",
      tasks: [{ id: "T2", title: "Document it" }],
    }),
  });
  const { inputs, say } = commenting(world, { "plan.1": draft(two), "T2.1": `${stray}; tag DONE` });
  Object.assign(inputs, { app: "true" });
  const { number } = repo.openIssue("stranger", { title: "A health route" });
  await say("maintainer", number, "/ralph plan");
  await repo.merge("maintainer", repo.pulls[0].number, "rebase");
  async function oneTask(run: number): Promise<string> {
    await world.action({ ...inputs, push: "false", "max-iterations": "1" }, { run });
    await world.action({ mode: "publish", app: "true" }, { run });
    await app.idle();
    return repo.pulls[1].body;
  }
  expect(await oneTask(100)).not.toContain("Closes");
  expect(await oneTask(101)).toMatch(/^Closes #1$/m);
});

test.concurrent("/ralph plan on a locked issue still opens the pull request", async (context) => {
  const { world } = await project(context, {});
  const { say } = commenting(world, { "plan.1": draft({ "app.js": "new" }) });
  const { number } = world.repo.openIssue("maintainer", { title: "A health route" });
  world.repo.lock(number);
  const { code, stdout } = await say("maintainer", number, "/ralph plan");
  expect([code, world.repo.pulls.length], stdout).toEqual([0, 1]);
  expect(stdout).toContain("The conversation is locked");
});

test.concurrent("a job that /ralph plan started never works the loop, and the loop takes it for no answer", async (context) => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One") }, context.onTestFinished);
  const { repo } = world;
  const { inputs, say, after } = commenting(world, { "T1.1": 'tag "DECIDE:A or B?"', "plan.1": 'tag "BLOCKED:vague"' });
  await world.action(inputs);
  const [{ number }] = repo.issues;
  await say("maintainer", number, "/ralph plan");
  expect(repo.commentsOn(number).at(-1).body).toContain("Say what to plan");
  await say("maintainer", number, "/ralph plan a logo");
  expect(repo.commentsOn(number).at(-1).body).toMatch(/No plan came.*vague/s);
  await world.action(inputs);
  expect(world.note("runs")).toBe("T1 plan ");

  repo.comment("maintainer", number, "B");
  const { id } = repo.comments.find(({ body }) => body === "/ralph plan");
  await after(() => repo.editComment("maintainer", id, "/ralph plan a banner"));
  expect(world.note("runs")).toBe("T1 plan ");
});

test.concurrent("the App starts no run and says nothing for /ralph plan", async (context) => {
  const world = await worldFor(context);
  const app = await startApp(world);
  await pushState(world, await night(world, {}));
  await app.idle();
  const { repo } = world;
  const before = repo.comments.length;
  const other = repo.openIssue("maintainer", { title: "A logo" });
  for (const number of [1, 2, other.number]) repo.comment("maintainer", number, "/ralph plan a logo");
  await app.idle();
  expect([repo.dispatches.length, repo.comments.length]).toEqual([0, before + 3]);
  repo.comment("maintainer", 2, "Take A.");
  await app.idle();
  expect(repo.dispatches).toHaveLength(1);
});

/** The two jobs that a comment starts. The first cannot write. */
async function twoJobs(world, cases, author: string, number: number, run: number) {
  const { inputs, eventOf } = commenting(world, cases);
  const event = await eventOf(() => world.repo.comment(author, number, "/ralph plan"));
  const token = world.github.token({ permissions: { contents: "read", issues: "read", pull_requests: "read" } });
  return {
    draft: (more = {}) => world.action({ ...inputs, ...more, push: "false", "github-token": token }, { event, run }),
    publish: () => world.action({ mode: "publish" }, { event, run }),
  };
}

test.concurrent("with two jobs, the first drafts, and the second proposes the plan or says why there is none and what that cost", async (context) => {
  const { world } = await project(context, {});
  const { repo } = world;
  const { number } = repo.openIssue("stranger", { title: "A health route" });
  await withCopilot(world, () => ({ say: "<promise>BLOCKED:vague</promise>", credits: 7 }));
  const vague = await twoJobs(world, {}, "maintainer", number, 100);
  await vague.draft({ "agent-command": "" });
  await vague.publish();
  expect(repo.commentsOn(number).at(-1).body).toMatch(/No plan came.*vague/s);
  expect((await world.state()).spend).toMatchObject([{ credits: 7, plan: true }]);

  const jobs = await twoJobs(world, { "plan.1": draft() }, "maintainer", number, 101);
  const first = await jobs.draft();
  expect([first.code, first.outputs.outcome, repo.pulls.length], first.stdout).toEqual([0, "complete", 0]);
  const { code, stdout, outputs } = await jobs.publish();
  expect(code, stdout).toBe(0);
  expect(repo.pulls).toMatchObject([
    { title: "Plan: A health route", body: expect.stringMatching(/One step.*Add the route/s) },
  ]);
  expect(repo.commentsOn(number).at(-1).body).toContain(outputs["pull-request-url"]);
  expect(await repo.readFile(repo.pulls[0].head.ref, ".agent/tasks/T1.json")).toBe(SPEC);
});

test.concurrent("the publish job takes only a plan's own files from the first job, and only for a maintainer", async (context) => {
  const { world, dir } = await project(context, {});
  const { repo, github } = world;
  const { number } = repo.openIssue("stranger", { title: "A health route" });
  const stranger = await twoJobs(world, {}, "stranger", number, 100);
  expect((await stranger.publish()).stdout).toContain("Only people with write permission");

  const jobs = await twoJobs(world, { "plan.1": draft() }, "maintainer", number, 100);
  await jobs.draft();
  async function publishForged(more) {
    const files = Object.entries({ ...FILES, ...more }).map(([path, text]) => [path, btoa(text as string)]);
    const plan = JSON.stringify({ files, summary: "Ask @stranger.", usage: NO_USAGE, rounds: 1 });
    await world.git(dir, "archive", "--output=plan.zip", `--add-virtual-file=plan.json:${plan}`, "HEAD");
    github.artifacts.find(({ name }) => name === "ralph-plan-loop-1").zip = readFileSync(join(dir, "plan.zip"));
    await jobs.publish();
  }
  const config = ".agent/ralph.yml";
  await publishForged({ ".agent/tasks.json": taskList({ specFilePath: config }), [config]: "checks: []" });
  expect([repo.pulls, repo.commentsOn(number).at(-1).body]).toEqual([
    [],
    expect.stringContaining(`${config} is protected`),
  ]);

  await publishForged({ "app.js": "new", [config]: "checks: []", ".agent/prd/issue-7.json": "{}" });
  const [pull] = repo.pulls;
  expect((await repo.git("diff", "--name-only", "main", pull.head.ref)).trim().split("\n")).toEqual(
    PATHS.toSpliced(2, 0, ".agent/prd/issue-1.json"),
  );
  expect(pull.body).not.toContain("@stranger");
});
