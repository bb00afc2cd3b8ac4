import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";
import { taskList } from "../../support/world.js";

const THREE = { ".agent/tasks.json": taskList("One", "Two", "Three") };
const honest = { "agent-command": agent() };
const once = { ...honest, "max-iterations": "1" };
const pausesInT2 = { "agent-command": agent({ "T2.1": `work; ${PAUSE}; tag DONE` }) };
const marks = async (world) =>
  JSON.parse(await world.repo.git("show", "ralph/main:.agent/tasks.json")).map((task) => task.passes);

test.concurrent("tasks added on the base are seen, next to a ticked line too", async ({ expect, onTestFinished }) => {
  const list = (...ids: string[]) =>
    `[\n${ids.map((id) => `{"id": "${id}", "title": "Do ${id}", "passes": false}`).join(",\n")}\n]\n`;
  const world = await makeWorld({ ".agent/tasks.json": list("A") }, onTestFinished);
  await world.action(honest);
  await world.repo.commit("maintainer", { files: { ".agent/tasks.json": list("B", "A", "C"), "new.md": "new" } });
  expect((await world.action(honest)).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["A", "B", "C"]);
  expect(await world.repo.git("show", "ralph/main:new.md")).toBe("new");
});

test.concurrent("a base that only moved is not merged while there is nothing to do", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  await world.action(honest);
  const before = await world.repo.git("rev-parse", "ralph/main", "ralph-state/main");
  await world.repo.commit("maintainer", { files: { "new.md": "new" } });
  await world.action(honest);
  expect(await world.repo.git("rev-parse", "ralph/main", "ralph-state/main")).toBe(before);
});

test.concurrent("a conflict that the agent cannot resolve is asked about once, and the work goes on with its task list", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  await world.action(once);
  await world.repo.commit("maintainer", {
    files: { "T1.txt": "theirs", ".agent/tasks.json": taskList("Add the first", "Add the second", "Three", "Four") },
  });
  await world.action({ ...honest, "max-iterations": "3", "max-attempts": "2" });
  await world.action(once);
  expect(await marks(world)).toEqual([true, true, true, false]);
  const asked = () => world.repo.comments.filter(({ body }) => body.includes("ralph:question"));
  expect(asked()).toMatchObject([{ body: expect.stringContaining("T1.txt") }]);

  await world.repo.commit("maintainer", { files: { "T1.txt": null } });
  expect((await world.action(honest)).outputs.outcome).toBe("complete");
  expect(await marks(world)).toEqual([true, true, true, true]);
  expect(asked()).toMatchObject([{ body: expect.stringContaining("Nothing conflicts any more.") }]);
  expect(world.note("runs")).toBe("T1 conflict-1 conflict-1 T2 T3 T4 ");
});

test.concurrent("a push by a person mid-run is kept, and the work is checked again on top of it", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  const checks = 'ls *.txt | xargs >> "$NOTES/checked"';
  const job = world.action({ ...pausesInT2, checks });
  await meanwhile(world, () =>
    world.repo.commit("maintainer", { branch: "ralph/main", files: { "mine.txt": "mine" } }),
  );
  expect((await job).outputs).toMatchObject({ outcome: "complete", iterations: "2" });
  expect(world.note("checked").trimEnd().split("\n").at(-1)).toBe("T1.txt T2.txt mine.txt");
  expect(await world.repo.git("show", "ralph/main~1:mine.txt")).toBe("mine");
});

test.concurrent("a conflicting push is a retry that shows the other change", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = world.action({
    "agent-command": agent({
      "T2.1": `work; ${PAUSE}; tag DONE`,
      "T2.2": 'cp T2.txt "$NOTES/seen"; echo both > T2.txt; tag DONE',
    }),
  });
  await meanwhile(world, () =>
    world.repo.commit("maintainer", { branch: "ralph/main", files: { "T2.txt": "theirs\n" } }),
  );
  expect((await job).outputs.outcome).toBe("complete");
  expect(world.note("T2.2")).toMatch(/conflict: T2.txt.*\+theirs/s);
  expect(world.note("seen")).toMatch(/<<<<<<<.*theirs.*work/s);
  expect(await world.repo.git("show", "ralph/main:T2.txt")).toBe("both");
});

test.concurrent("a force-push that drops a task's commit opens the task again", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = world.action(pausesInT2);
  await meanwhile(world, async () => {
    await world.repo.commit("maintainer", { branch: "other", from: "main", files: { "mine.txt": "mine" } });
    await world.repo.git("branch", "--force", "ralph/main", "other");
  });
  expect((await job).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["T2", "T1"]);
});

test.concurrent.for([
  ["merge", false],
  ["squash", false],
  ["squash", true],
])(
  "after a %s mid-run (branch deleted: %s) the rest is carried over to a new pull request",
  async ([how, deleted], { expect, onTestFinished }) => {
    const world = await makeWorld(THREE, onTestFinished);
    world.repo.settings.deleteBranchOnMerge = deleted;
    const job = world.action(pausesInT2);
    await meanwhile(world, () => world.repo.merge("maintainer", 1, how));
    expect((await job).outputs).toMatchObject({
      outcome: "complete",
      "pull-request-url": expect.stringContaining("/pull/2"),
    });
    expect(await world.landed()).toEqual(["T2", "T3"]);
    expect(await world.repo.git("rev-parse", "ralph/main~2")).toBe(await world.repo.sha("main"));
    expect((await world.state()).jobs.map(({ id, commit }) => [id, commit])).toEqual([
      ["T2", await world.repo.sha("ralph/main~1")],
      ["T3", await world.repo.sha("ralph/main")],
    ]);
    expect(world.note("runs")).toBe("T1 T2 T3 ");
  },
);

test.concurrent("saved work outlives a squash between runs", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  world.repo.settings.deleteBranchOnMerge = true;
  const script = { "agent-command": agent({ "T2.1": "echo more >> T1.txt", "T2.2": "tag DONE" }) };
  await world.action({ ...script, "max-iterations": "2" });
  await world.repo.merge("maintainer", 1, "squash");
  expect((await world.action(script)).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["T2"]);
  expect(await world.repo.git("show", "ralph/main:T1.txt")).toBe("work\nmore");
});

test.concurrent("a local squash merge starts the branch over", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const dir = await world.clone();
  await world.cli(dir, ["--once", "--agent-command", agent()]);
  await world.git(dir, "merge", "--squash", "ralph/main");
  await world.git(dir, "commit", "-m", "Take the first");
  await world.cli(dir, ["--agent-command", agent()]);
  expect(await world.git(dir, "log", "--format=%s", "main..ralph/main")).toBe("feat: add the second");
});

test.concurrent.for(["closed", "deleted"])(
  "a %s pull request's loop pauses until /ralph resume",
  async (how, { expect, onTestFinished }) => {
    const world = await makeWorld({}, onTestFinished);
    await world.action(once);
    await (how === "closed" ? world.repo.close("maintainer", 1) : world.repo.deleteBranch("maintainer", "ralph/main"));
    expect((await world.action(honest)).outputs).toMatchObject({ outcome: "paused", iterations: "0" });
    world.repo.comment("maintainer", 1, "/ralph resume");
    expect((await world.action(honest)).outputs.outcome).toBe("complete");
    expect(await world.landed()).toEqual(["T1", "T2"]);
    expect(world.repo.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
  },
);

test.concurrent("without its state branch, a loop goes on from the work branch", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  await world.action(once);
  await world.repo.deleteBranch("maintainer", "ralph-state/main");
  await world.action(honest);
  expect(world.note("runs")).toBe("T1 T2 ");
  expect(world.repo.pulls).toMatchObject([{ body: expect.stringContaining(await world.repo.sha("ralph/main~1")) }]);
});

test.concurrent("set-up runs for the work branch's lockfile, not the base's", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({ "package.json": "{}", "package-lock.json": "old" }, onTestFinished);
  const inputs = {
    "agent-command": agent({ "T1.1": "echo new > package-lock.json; tag DONE" }),
    setup: "cp package-lock.json installed",
    checks: "cmp installed package-lock.json",
  };
  await world.action({ ...inputs, "max-iterations": "1" });
  expect((await world.action(inputs)).outputs).toMatchObject({ outcome: "complete", iterations: "1" });
});

test.concurrent.for([503, "drop"])(
  "pushes that fail for a while (%s) lose and double nothing",
  async (kind, { expect, onTestFinished }) => {
    const world = await makeWorld({}, onTestFinished);
    const job = world.action(pausesInT2);
    await meanwhile(world, () => world.repo.failPushes(3, kind));
    expect((await job).outputs).toMatchObject({ outcome: "complete", iterations: "2" });
    expect(await world.landed()).toEqual(["T1", "T2"]);
    expect((await world.state()).run).toMatchObject({ iterations: 2, landed: ["T1", "T2"] });
  },
);

test.concurrent("when pushes stay down, the work is in the artifact", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = world.action(pausesInT2);
  await meanwhile(world, () => world.repo.failPushes(1000, 503));
  expect(await job).toMatchObject({ code: 4, outputs: { outcome: "environment" } });
  expect(world.github.artifacts[0].zip.toString("latin1")).toMatch(/patches\/T2-/);
});

test.concurrent("push protection's refusal goes back to the agent, with its work", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  world.repo.settings.secrets = ["known-only-to-github"];
  const script = agent({
    "T1.1": "work; echo known-only-to-github > key.txt; tag DONE",
    "T1.2": "rm key.txt && tag DONE",
  });
  expect((await world.action({ "agent-command": script })).outputs).toMatchObject({
    outcome: "complete",
    iterations: "3",
  });
  expect(world.note("T1.2")).toContain("push protection");
  expect(await world.repo.git("show", "ralph/main:T1.txt")).toBe("work");
});

test.concurrent("a change to a workflow file is parked at once, with a patch that a maintainer can apply", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  await world.action({ "agent-command": agent({ "T1.*": "echo 'on: push' > .github/workflows/ci.yml; tag DONE" }) });
  expect(world.note("runs")).toBe("T1 T2 ");
  const [, path] = /blob\/ralph-state\/main\/(\S+\.patch)/.exec(world.repo.comments[0].body);
  const dir = await world.clone();
  writeFileSync(join(world.dir, "saved.patch"), await world.repo.readFile("ralph-state/main", path));
  await world.git(dir, "apply", "../saved.patch");
  expect(await world.git(dir, "status", "--porcelain")).toBe("?? .github/workflows/ci.yml");
});

test.concurrent.for([
  [
    "a rule that demands signatures of a person's token",
    (world) => {
      world.token = world.github.token({ login: "maintainer" });
      world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures" });
    },
    /demands signed commits/,
  ],
  [
    "a rule on the parts",
    (world) => {
      world.repo.settings.rules.push({ pattern: "ralph-part/**", type: "update" });
      return world.repo.commit("maintainer", { files: { ".agent/ralph.yml": "pulls: stack\n" } });
    },
    /A rule on ralph-part/,
  ],
  [
    "a rule on the state branch",
    (world) => world.repo.settings.rules.push({ pattern: "ralph-state/*", type: "creation" }),
    /refused the push/,
  ],
  ["a branch named ralph", (world) => world.repo.git("branch", "ralph", "main"), /a branch named "ralph"/],
  [
    "a read-only token",
    (world) => Object.assign(world, { token: world.github.token({ permissions: { contents: "read" } }) }),
    /contents: write/,
  ],
])("%s is found before any agent starts", async ([, arrange, message], { expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  await arrange(world);
  expect(await world.action(honest)).toMatchObject({ code: 4, stdout: expect.stringMatching(message) });
  expect(world.note("runs")).toBe("");
});

test.concurrent.for([
  ['{"version": 99}', /version 99.*Upgrade/],
  ['{"version": 1, "na', /damaged.*delete/],
  ['{"version": 1}', /damaged \(name/],
])("the state %s is refused and left as it is", async ([content, message], { expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const commit = await world.repo.commit("maintainer", {
    branch: "ralph-state/main",
    from: null,
    files: { "state.json": content },
  });
  expect(await world.action(honest)).toMatchObject({ code: 4, stdout: expect.stringMatching(message) });
  expect(await world.repo.sha("ralph-state/main")).toBe(commit);
});

test.concurrent("a pull request that was closed and reopened is the loop's again, so closing it pauses again", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld(THREE, onTestFinished);
  await world.action(once);
  await world.repo.close("maintainer", 1);
  await world.action(once);
  await world.repo.reopen("maintainer", 1);
  world.repo.comment("maintainer", 1, "/ralph resume");
  await world.action(once);
  await world.repo.close("maintainer", 1);
  expect((await world.action(honest)).outputs).toMatchObject({ outcome: "paused", "tasks-done": "2" });
  expect(world.repo.pulls).toHaveLength(1);
});
