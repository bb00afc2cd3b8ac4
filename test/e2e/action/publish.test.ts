import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_LIST } from "../../../src/core/jobs/single-prompt.js";
import { newRecord, newState } from "../../../src/core/model/state.js";
import { checkNothingLost, checkWork } from "../../../src/core/publish/validate-branches.js";
import { validateState } from "../../../src/core/publish/validate-state.js";
import { unbundle } from "../../../src/git/bundle/bundle.js";
import { Git } from "../../../src/git/git.js";
import { marked, startApp } from "../../support/app.js";
import { RESUME } from "../../support/core.js";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { repoOf } from "../../support/repo.js";
import { taskList, type World } from "../../support/world.js";

const reading = (world: World, more = {}) => ({
  "github-token": world.github.token({ permissions: { contents: "read", issues: "read", pull_requests: "read" } }),
  "agent-command": agent(),
  checks: "true",
  push: "false",
  ...more,
});
const publish = (world: World, run: number, more = {}) => world.action({ mode: "publish", ...more }, { run });

async function both(world: World, run: number, more = {}, env = {}) {
  const first = await world.action(reading(world, more), { run, env });
  const second = await publish(world, run);
  expect(second.code, first.stdout + second.stdout).toBe(0);
  return { first, second };
}

test("a run's work is published with its outputs, once, and goes on after a squash merge", async () => {
  const world = await makeWorld();
  const { first, second } = await both(world, 100, { "max-iterations": "1" });
  expect(await world.landed()).toEqual(["T1"]);
  expect(second.outputs).toEqual({ ...first.outputs, "pull-request-url": expect.stringContaining("/pull/1") });
  expect((await world.state()).resume).toMatchObject({ pushed: true, reporter: "runner", workflow: "ralph.yml" });
  expect((await publish(world, 100)).code).toBe(0);
  expect(world.repo.commentsOn(1)).toHaveLength(1);

  await world.repo.merge("maintainer", 1, "squash");
  await both(world, 100, {}, { GITHUB_RUN_ATTEMPT: "2" });
  expect(await world.landed()).toEqual(["T2"]);
  expect(world.repo.pulls).toHaveLength(2);
});

test.for([
  [
    "backlog/tasks",
    (mark) =>
      Object.fromEntries(
        [1, 2].map((n) => [`backlog/tasks/T${n} - A.md`, `---\nid: T${n}\nstatus: ${mark ? "Done" : "To Do"}\n---`]),
      ),
  ],
  [
    "PLAN.md",
    (mark) => ({
      "PLAN.md": `| Task | Status |\n|-|-|\n| T1 | @ |\n| T2 | @ |`.replaceAll("@", mark ? "Done" : "Todo"),
    }),
  ],
] as const)("the marks of parallel tasks in %s are published, although it is protected", async ([tasks, list]) => {
  const world = await makeWorld({ ...list(false), ".agent/ralph.yml": JSON.stringify({ tasks, protect: [tasks] }) });
  await both(world, 100, { parallel: "2" });
  expect(await world.landed()).toHaveLength(2);
  for (const [path, text] of Object.entries(list(true)))
    expect(await world.repo.git("show", `ralph/main:${path}`)).toBe(text);
});

test("without a bundle there is nothing to push; with a lost race the job fails and the bundle stays", async () => {
  const world = await makeWorld();
  expect(await publish(world, 100)).toMatchObject({ code: 0, stdout: expect.stringContaining("nothing to push") });
  await world.action(reading(world), { run: 100 });
  await both(world, 101, { "max-iterations": "1" });
  expect(await publish(world, 100)).toMatchObject({ code: 4, stdout: expect.stringContaining("branches moved") });
  expect(await world.landed()).toEqual(["T1"]);
  expect(world.github.artifacts.filter(({ name }) => name === "ralph-bundle-main-1")).toHaveLength(2);
});

test("a killed run's commits and unfinished work are published", async () => {
  const world = await makeWorld();
  const job = await world.startJob(reading(world, { "agent-command": agent({ "T2.1": `work; ${PAUSE}` }) }), {
    run: 100,
  });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGKILL");
  await job.finish();
  expect(await publish(world, 100)).toMatchObject({ code: 0, outputs: { outcome: "interrupted" } });
  expect(await world.landed()).toEqual(["T1"]);
  expect(await world.repo.git("grep", "T2.txt", "ralph-state/main", "--", "patches")).toContain("+++ b/T2.txt");
});

test("a cancelled run's unfinished work is published, and the next run goes on with it", async () => {
  const world = await makeWorld();
  const script = { "agent-command": agent({ "T1.1": `echo half > half.txt; ${PAUSE}` }) };
  const job = await world.startJob(reading(world, script), { run: 100 });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGINT");
  await job.finish();
  expect(await publish(world, 100)).toMatchObject({ code: 0, outputs: { outcome: "interrupted" } });
  await both(world, 101);
  expect(await world.landed()).toEqual(["T1", "T2"]);
  expect(await world.repo.git("show", "ralph/main~1:half.txt")).toContain("half");
});

test("with the App, two jobs ask once, and an answer starts the run that applies it", async () => {
  const world = await makeWorld({ ".agent/ralph.yml": "app: true\napp-login: ralph[bot]\n" });
  const app = await startApp(world);
  const { repo } = world;
  async function night(run: number) {
    await world.action(reading(world, { "agent-command": agent({ "T1.1": 'tag "DECIDE:A or B?"' }) }), { run });
    const { outputs } = await world.action({ mode: "publish", "retry-wait": "2s" }, { run });
    await app.idle();
    return outputs.outcome;
  }
  expect(await night(100)).toBe("decide");
  repo.comment("maintainer", repo.issues.find(({ title }) => title.includes("questions")).number, "Take B.");
  await app.idle();
  expect(await night(101)).toBe("complete");
  expect(await repo.git("log", "-1", "ralph/main")).toContain("Take B.");
  expect([repo.dispatches.length, repo.pulls.length, marked(world, "question").length]).toEqual([1, 1, 1]);
});

test("a protected change is parked, and publishing goes on once a maintainer has applied it", async () => {
  const world = await makeWorld();
  await both(world, 100, { "agent-command": agent({ "T1.1": "echo Hi > .agent/PROMPT.md; tag DONE" }) });
  expect(await world.landed()).toEqual(["T2"]);
  const issue = world.repo.issues.find(({ title }) => title.includes("questions"))?.number ?? 0;
  expect(world.repo.commentsOn(issue)[0].body).toContain("[the patch]");

  await world.repo.commit("maintainer", { branch: "ralph/main", files: { ".agent/PROMPT.md": "Hi\n" } });
  await world.repo.commit("maintainer", { files: { ".agent/checks/new.sh": "true\n" } });
  await world.repo.comment("maintainer", issue, "/ralph done T1");
  expect((await both(world, 101)).second.outputs.outcome).toBe("complete");
  expect(world.repo.commentsOn(issue).at(-1)?.body).toContain("Marked `T1` done.");
});

test("the publish job refuses a protected path that the first job let through", async () => {
  const world = await makeWorld();
  await world.action(reading(world), { run: 100 });
  const job = await publish(world, 100, { protect: "T2.txt" });
  expect(job).toMatchObject({ code: 4, stdout: expect.stringContaining("protected files: T2.txt") });
  expect(await world.repo.git("branch", "--list", "ralph*")).toBe("");
});

test("a bundle's state cannot aim the runner elsewhere, or choose what a comment says", () => {
  const resume = {
    base: "main",
    tasks: "t.json",
    workflow: "ralph.yml",
    reporter: "runner" as const,
    pushed: true,
    notify: [],
  };
  const stored = { ...newState("main", resume, 1), github: { retired: 0, writers: [], pull: 1 } };
  const known = {
    stored,
    resume,
    pendingEvents: [],
    runsUrl: "https://github.test/a/b/actions/runs/",
    closable: [],
    steeringFiles: [],
    now: 1,
  };
  const notice = (number: number, about?: object) => ({
    key: `${number}${!about}`,
    place: { number },
    text: "# Hi",
    at: 1,
    about,
  });
  const state = validateState(
    {
      ...stored,
      resume: { ...resume, workflow: "deploy.yml", notify: ["stranger"] },
      github: { retired: 0, writers: ["stranger"], pull: 7, issue: 8, merged: "abc" },
      tasks: [{ id: "T1", title: "", done: true, dependsOn: [], closes: 9 }],
      notices: [
        notice(1),
        notice(7, { kind: "landed", summary: "" }),
        notice(1, { kind: "landed", summary: "@x [a](b)" }),
      ],
    },
    known,
  );
  expect([state.resume, state.github, state.tasks[0].closes]).toEqual([resume, stored.github, undefined]);
  expect(state.notices.map(({ text }) => text)).toEqual(["Nothing needed to change. @\u2060x \\[a\\](b)"]);
  for (const change of [
    { name: "other" },
    { resume: { ...resume, base: "release" } },
    { github: { retired: 1, writers: [] } },
    { jobs: [{ ...newRecord("T1", ""), commit: ") @stranger" }] },
  ])
    expect(() => validateState({ ...stored, ...change }, known)).toThrow("refused");
});

test("a bundle with another ref, damaged objects or fewer commits than the remote is refused", async () => {
  const world = await makeWorld();
  const remote = await world.repo.commit("maintainer", { branch: "ralph/main", files: { "theirs.txt": "x" } });
  const folder = await world.clone();
  const git = new Git(folder, world.env);
  const base = await git.text(["rev-parse", "HEAD"]);
  await git.text(["commit", "--allow-empty", "-m", "Work"]);
  await git.text(["branch", "ralph-state/main"]);
  const work = await git.text(["rev-parse", "HEAD"]);
  const manifest = { name: "main", from: {}, to: { state: work }, moves: [] };

  await git.text(["bundle", "create", "ralph.bundle", "ralph-state/main", "main"]);
  await expect(unbundle(git, folder, manifest)).rejects.toThrow('refs/heads/main", which is not');
  await git.text(["bundle", "create", "ralph.bundle", "ralph-state/main"]);
  await unbundle(git, folder, manifest);
  const file = join(folder, "ralph.bundle");
  writeFileSync(file, readFileSync(file).subarray(0, -30));
  await expect(unbundle(git, folder, manifest)).rejects.toThrow("fault with its objects");

  const rules = { base, remote, mayRestart: false, isProtected: () => false };
  await expect(checkWork(repoOf(git), work, rules)).rejects.toThrow("drop commits");
  await expect(checkWork(repoOf(git), work, { ...rules, mayRestart: true })).resolves.toBeUndefined();
});

test("what the first job lands before the pull request is merged is still published", async () => {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One", "Two", "Three") });
  await world.action(reading(world, { "max-iterations": "1" }), { run: 100 });
  await world.action({ mode: "publish" }, { run: 100 });
  const job = world.action(reading(world, { "agent-command": agent({ "T3.1": `${PAUSE}; work; tag DONE` }) }), {
    run: 101,
  });
  await meanwhile(world, () => world.repo.merge("maintainer", 1, "squash"));
  await job;
  await world.action({ mode: "publish" }, { run: 101 });
  expect([world.note("runs"), await world.landed()]).toEqual(["T1 T2 T3 ", ["T2", "T3"]]);
});

test("a bundle whose parts lack a person's commit is refused", async () => {
  const world = await makeWorld();
  const theirs = await world.repo.commit("maintainer", { branch: "ralph-part/main/1", files: { "theirs.txt": "x" } });
  const git = new Git(await world.clone(), world.env);
  const base = await git.text(["rev-parse", "HEAD"]);
  const stateAt = (head: string) => ({
    ...newState("main", RESUME, 0),
    parts: [{ number: 1, head, commits: [], status: "open" }],
  });
  const before = { work: undefined, parts: new Map([[1, theirs]]), state: stateAt(base) };
  const movedTo = (to: string) =>
    checkNothingLost(
      { repo: repoOf(git), source: NO_LIST },
      {
        base,
        before,
        after: { work: to, moves: [{ number: 1, to }], state: stateAt(to) },
        purged: [],
        merged: new Set(),
      },
    );
  await expect(movedTo(base)).rejects.toThrow("Update theirs.txt");
  await expect(movedTo(theirs)).resolves.toBeUndefined();
});
