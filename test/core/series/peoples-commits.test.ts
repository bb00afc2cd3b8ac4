import { describe, expect, test } from "vitest";
import { reasonsToLook } from "../../../src/core/jobs/needs-review.js";
import { BASE, keepsBothSides, LIST, scriptedLoop, tag, tasks, WORK, writes } from "../../support/scripted-loop.js";
import { commitEdits } from "../../support/scripted-workspace.js";

const notices = (sim) => sim.state.notices.map(({ text }) => text).join("\n");

describe.each(["one job", "two jobs"])("a person's change inside a merge commit, with %s", (mode) => {
  async function merged() {
    const loop = await scriptedLoop(tasks(2), { mode });
    const { sim } = loop;
    await loop.night();
    const [fork, tip, base] = [sim.branches.get(BASE), sim.tip, await sim.commit(BASE, { "other.txt": "\n" })];
    const automatic = await sim.personsCommit((await sim.repo.merge(fork, tip, base)).tree, [], "automatic");
    const edited = await commitEdits(sim.repo, automatic, { "mine.txt": "mine\n" });
    await sim.setBranch(WORK, await sim.personsCommit(await sim.repo.treeOf(edited), [tip, base], "Merge and adapt"));
    return loop;
  }

  test.each(["drop T1", "fix T1 more", "ship T1"])("outlasts `%s`, with its author", async (command) => {
    const { sim, night, say, filesAt } = await merged();
    say(command);
    await night();
    const { message, author, parents } = (await sim.log()).at(-1);
    expect([message, author.name, parents.length]).toEqual(["Merge and adapt", "maintainer", 1]);
    expect((await filesAt())["mine.txt"]).toBe("mine\n");
  });

  test("outlasts a squash of the commits before it", async () => {
    const { night, squash, filesAt, subjects } = await merged();
    await squash(`${WORK}~2`);
    await night();
    expect([await subjects(), (await filesAt())["mine.txt"]]).toEqual([
      [expect.stringContaining("2"), "Merge and adapt"],
      "mine\n",
    ]);
  });

  test("does not return once the base has taken it in and deleted it", async () => {
    const { sim, night, filesAt, commitAt } = await merged();
    const messages = (await sim.log()).map(({ message }) => `* ${message}`).join("\n\n");
    const squash = await sim.personsCommit(
      await sim.repo.treeOf(sim.tip),
      [await commitAt(BASE)],
      `All\n\n${messages}`,
    );
    await sim.setBranch(BASE, squash);
    await sim.commit(BASE, { "mine.txt": undefined });
    await night();
    expect(Object.keys(await filesAt())).toEqual([LIST, "T1.txt", "T2.txt", "other.txt"]);
  });
});

test("a person's change in a merge commit outlasts a replay, also in a file that conflicted", async () => {
  const lines = (first: string, last: string) => `${first}\n2\n3\n4\n5\n6\n${last}\n`;
  const agent = { "T1.*": writes({ a: lines("work", "7") }), "conflict-*": keepsBothSides("a") };
  const { sim, night, say, filesAt } = await scriptedLoop({ ...tasks(2), a: lines("1", "7") }, { agent });
  await night();
  const [tip, base] = [sim.tip, await sim.commit(BASE, { a: lines("base", "7") })];
  const resolved = await commitEdits(sim.repo, tip, { a: lines("both", "mine") });
  await sim.setBranch(WORK, await sim.personsCommit(await sim.repo.treeOf(resolved), [tip, base], "Merge"));
  say("drop T2");
  await night();
  expect((await filesAt()).a).toBe(lines("base\nwork", "mine"));
});

describe("a conflict that a person resolved in a merge of the base", () => {
  const lines = (first: string, last = "7") => `${first}\n2\n3\n4\n5\n6\n${last}\n`;
  async function resolved(second: object, last: string) {
    const agent = { "T1.*": writes({ a: lines("work") }), ...second, "conflict-*": keepsBothSides("a") };
    const loop = await scriptedLoop({ ...tasks(2), a: lines("1") }, { agent });
    const { sim } = loop;
    await loop.night();
    const [tip, base] = [sim.tip, await sim.commit(BASE, { a: lines("base") })];
    const files = await commitEdits(sim.repo, tip, { a: lines("both", last) });
    await sim.setBranch(WORK, await sim.personsCommit(await sim.repo.treeOf(files), [tip, base], "Merge"));
    return loop;
  }

  test.each([
    ["drop T2", "T1 T2"],
    ["fix T1 more", "T1 T2 fix-1"],
  ])("stays as they left it after `%s`, with what the base changed since", async (command, agents) => {
    const { sim, night, say, filesAt, runs } = await resolved({}, "7");
    await sim.commit(BASE, { a: lines("base", "later") });
    say(command, "add More");
    await night();
    expect([(await filesAt()).a, runs().replace(/ add-\d/, "")]).toEqual([lines("both", "later"), agents]);
  });

  test("goes to an agent if their version also holds the work that is dropped", async () => {
    const { night, say, filesAt } = await resolved({ "T2.*": writes({ a: lines("work", "second") }) }, "second");
    say("drop T2");
    await night();
    expect((await filesAt()).a).toBe(lines("base\nwork"));
  });
});

test("a run in which a drop waits for a parked conflict ends as blocked", async () => {
  const agent = { "T1.*": writes({ a: "1\n" }), "T2.*": writes({ a: "2\n" }), "conflict-*": tag("BLOCKED:Which?") };
  const { night, say } = await scriptedLoop(tasks(2), { agent });
  await night();
  say("drop T1");
  expect([(await night()).outcome, (await night()).outcome]).toEqual(["blocked", "blocked"]);
});

test("a person's commit that fails once a task is dropped from under it goes to an agent", async () => {
  const passes = (files) => !files.needs || files.needs in files;
  const agent = { "conflict-*": writes({ needs: "T2.txt" }) };
  const { sim, night, say, runs, filesAt } = await scriptedLoop(tasks(2), { passes, agent });
  await night();
  await sim.commit(WORK, { needs: "T1.txt" });
  say("drop T1");
  await night();
  expect([runs(), Object.keys(await filesAt()).sort()]).toEqual(["T1 T2 conflict-1", [LIST, "T2.txt", "needs"]]);
  expect((await filesAt()).needs).toBe("T2.txt");
});

test("a run says why it does not revert merged work", async () => {
  const passes = (files) => !files["T2.txt"] || "T1.txt" in files;
  const { night, say, squash, told } = await scriptedLoop(tasks(2), { passes });
  await night();
  await squash(WORK);
  await night();
  say("revert T1");
  await night();
  expect(told()).toContain("T1 cannot be reverted by itself: without it these checks fail: test.");
});

describe("a task that a person adds on the work branch", () => {
  async function added() {
    const loop = await scriptedLoop({ "PRD.md": "- [ ] T001 Greet\n- [ ] T002 Log in\n" });
    await loop.night();
    await loop.sim.commit(WORK, { "PRD.md": "- [x] T001 Greet\n- [x] T002 Log in\n- [ ] T003 Store it\n" }, "Add T003");
    return loop;
  }

  test("stays when the task on the line above is dropped", async () => {
    const { night, say, filesAt } = await added();
    say("drop T002");
    await night();
    expect((await filesAt())["PRD.md"]).toBe("- [x] T001 Greet\n- [ ] T002 Log in\n- [x] T003 Store it\n");
  });

  test("stays while a conflict keeps the base from being merged", async () => {
    const { sim, night } = await added();
    await sim.commit(WORK, { README: "work\n" });
    await sim.commit(BASE, { README: "base\n" });
    expect((await night({ agent: { "conflict-*": tag("BLOCKED:Which?") } })).done).toEqual(["T001", "T002", "T003"]);
  });

  test("is not shipped ahead of that person's commit, and not done twice", async () => {
    const { sim, night, say, runs, parts } = await added();
    await night();
    say("ship only T003");
    await night();
    expect([runs(), await parts()]).toEqual(["T001 T002 T003", []]);
    expect(notices(sim)).toMatch(/cannot move to the front without .*the commit/);
  });
});

describe("while a conflict is parked, a folder of tasks follows the base", () => {
  const file = (id: number, name: string) => `backlog/tasks/task-${id} - ${name}.md`;
  const text = (id: number, title: string) => `---\nid: task-${id}\ntitle: ${title}\nstatus: To Do\n---\n`;

  test.each([
    ["a renamed file", { [file(2, "new")]: text(2, "Log in") }, ["task-1", "task-2", "task-3"]],
    ["a deleted file", {}, ["task-1", "task-3"]],
  ])("in %s, and keeps a person's own", async (_, edits, done) => {
    const files = { [file(1, "a")]: text(1, "Greet"), [file(2, "b")]: text(2, "Log in"), README: "hi\n" };
    const agent = { "task-1.*": writes({ README: "work\n" }), "conflict-*": tag("BLOCKED:Which?") };
    const { sim, night } = await scriptedLoop(files, { list: "backlog/tasks", agent });
    await night({ maxIterations: 1 });
    await sim.commit(WORK, { [file(3, "c")]: text(3, "Store it") });
    await sim.commit(BASE, { README: "base\n", [file(2, "b")]: undefined, ...edits });
    expect((await night()).done).toEqual(done);
  });
});

test.each([
  ["a squash by hand", ({ squash }) => squash(WORK)],
  ["a merge by hand", ({ merge }) => merge(WORK)],
  ["a squash on GitHub", ({ mergePull }) => mergePull(WORK, "squash", true)],
])("%s while a drop is checked turns the drop into a revert, and rewrites nothing", async (_, takes) => {
  const loop = await scriptedLoop(tasks(2));
  await loop.night();
  loop.say("drop T1");
  let merging: Promise<void> | undefined;
  function passes() {
    merging ??= takes(loop);
    return merging.then(() => true);
  }
  await loop.night({ passes });
  expect(await loop.subjects()).toEqual([expect.stringMatching(/^revert/)]);
});

test("a task that is dropped and brought back is not flagged for its attempts", async () => {
  const { sim, night, say } = await scriptedLoop(tasks(1));
  for (const commands of [[], ["drop T1"], ["retry T1"]]) {
    say(...commands);
    await night();
  }
  expect([sim.state.jobs[0].attempts, reasonsToLook(sim.state, sim.state.jobs[0])]).toEqual([2, []]);
});
