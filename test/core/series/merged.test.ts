import { describe, expect, test } from "vitest";
import {
  appendsTo,
  BASE,
  LIST,
  meanwhile,
  type ScriptedLoop,
  scriptedLoop,
  tag,
  taskList,
  WORK,
  writes,
} from "../../support/scripted-loop.js";

// What the base has taken in, where no pull request tells of it.

const TITLES = ["One", "Two", "Three", "Four"];
const FOUR = { [LIST]: taskList(...TITLES) };
const TWO = { [LIST]: taskList("One", "Two") };
const local = (files = FOUR, resume = {}) => scriptedLoop(files, { mode: "local", resume });
const remove = ({ sim }: ScriptedLoop, path: string) => sim.commit(BASE, { [path]: undefined });
const textFiles = async ({ filesAt }: ScriptedLoop) =>
  Object.keys(await filesAt())
    .filter((path) => path.endsWith(".txt"))
    .join(" ");

describe.each([
  ["one pull request", {}],
  ["a stack", { pulls: "stack", pullSize: 1 }],
])("with %s, what the base once took in is gone for good", (_, layout) => {
  /** Three tasks land, people do something, and the next night does what is left. */
  async function morningAfter(act: (loop: ScriptedLoop) => Promise<unknown>) {
    const loop = await local(FOUR, layout);
    await loop.night({ maxIterations: 3 });
    await act(loop);
    await loop.night();
    return loop;
  }

  test.each<[string, (loop: ScriptedLoop) => Promise<unknown>, string, string]>([
    ["a squash", ({ squash }) => squash(WORK), "T1.txt", "T4"],
    ["a squash of the first task", ({ squash }) => squash(`${WORK}~2`), "T1.txt", "T2 T3 T4"],
    [
      "a rebase",
      ({ sim, cherryPick }) => sim.commit(BASE, {}, "other").then(() => cherryPick(`${WORK}~2`, `${WORK}~`, WORK)),
      "T1.txt",
      "T4",
    ],
    [
      "a squash with a person's commit",
      async (loop) => {
        await loop.sim.commit(WORK, { "mine.txt": "mine\n" });
        await loop.squash(WORK);
        await remove(loop, "mine.txt");
      },
      "T1.txt",
      "T4",
    ],
    ["one commit that was picked", ({ cherryPick }) => cherryPick(`${WORK}~`), "T2.txt", "T1 T3 T4"],
  ])("after %s, a file that the base deletes stays deleted", async (_, take, deleted, landed) => {
    const loop = await morningAfter((one) => take(one).then(() => remove(one, deleted)));
    const left = ["T1.txt", "T2.txt", "T3.txt", "T4.txt"].filter((path) => path !== deleted).join(" ");
    expect([await loop.landed(), await textFiles(loop), loop.runs()]).toEqual([landed, left, "T1 T2 T3 T4"]);
  });

  test("a file that the base rewrites after a squash is no conflict", async () => {
    const { runs, filesAt } = await morningAfter(({ sim, squash }) =>
      squash(WORK).then(() => sim.commit(BASE, { "T1.txt": "new\n" })),
    );
    expect([runs(), (await filesAt())["T1.txt"]]).toEqual(["T1 T2 T3 T4", "new\n"]);
  });

  test("a task that a person only ticks keeps its commit", async () => {
    const loop = await morningAfter(({ sim }) => sim.commit(BASE, { [LIST]: FOUR[LIST].replace("false", "true") }));
    expect(await textFiles(loop)).toBe("T1.txt T2.txt T3.txt T4.txt");
  });
});

test("the publish job takes a branch that starts again after a squash of which no pull request told", async () => {
  const loop = await scriptedLoop(FOUR);
  await loop.night({ maxIterations: 2 });
  await loop.squash(`${WORK}~`);
  await remove(loop, "T1.txt");
  loop.sim.mode = "two jobs";
  await loop.night();
  expect([await loop.landed(), await textFiles(loop)]).toEqual(["T2 T3 T4", "T2.txt T3.txt T4.txt"]);
});

test("what a reviewer removes before a squash during a run stays removed", async () => {
  const loop = await scriptedLoop(TWO);
  const { sim } = loop;
  sim.github.refuses = () => true;
  async function review() {
    await sim.commit(WORK, { "extra.txt": undefined });
    await loop.squash(WORK);
    await sim.setBranch(WORK, undefined);
  }
  await loop.night({
    agent: { "T1.1": writes({ "T1.txt": "work\n", "extra.txt": "x\n" }), "T2.1": meanwhile(review) },
  });
  expect([await loop.landed(), await textFiles(loop)]).toEqual(["T2", "T1.txt T2.txt"]);
});

test("each of the runner's commits has an id of its own, which a replay keeps", async () => {
  const { sim, night, say, trailers, commitAt } = await local(FOUR, { pulls: "stack" });
  await night({ maxIterations: 2 });
  say("done T3");
  await night({ maxIterations: 0 });
  const [ids, { tip }] = [await trailers("Change"), sim];
  await sim.commit(BASE, {}, "other");
  await night();
  expect(new Set(ids).size).toBe(3);
  expect(await commitAt(`${WORK}~`)).not.toBe(tip);
  expect((await trailers("Change")).slice(0, 3)).toEqual(ids);
});

describe("work that the base has not taken in stays", () => {
  test.each(["squash", "merge"])("a task that was done again, after a %s of its first commit", async (how) => {
    const loop = await local(TWO);
    const { night, say } = loop;
    await night({ agent: { "T1.*": writes({ "test.txt": "same\n", "code.txt": "1\n" }) }, maxIterations: 1 });
    const first = loop.sim.tip;
    say("revert T1");
    await night({ maxIterations: 0 });
    say("answer T1 Again");
    await night({ agent: { "T1.*": writes({ "test.txt": "same\n", "code.txt": "2\n" }) }, maxIterations: 1 });
    await loop[how](first);
    await night({ agent: { "conflict-*": writes({ "code.txt": "2\n" }) } });
    expect((await loop.filesAt())["code.txt"]).toBe("2\n");
  });

  test("a task that a person ticks while they squash the one before it", async () => {
    const { night, squash, filesAt } = await local();
    const agent = { "T*": appendsTo("all.txt") };
    await night({ agent, maxIterations: 2 });
    await squash(`${WORK}~`, { [LIST]: (await filesAt())[LIST] });
    await night({ agent, maxIterations: 1 });
    expect((await filesAt())["all.txt"]).toBe("T1\nT2\nT3\n");
  });

  test("a task whose number the base has given to the one that it squashed", async () => {
    const { night, squash, filesAt } = await local({ ...FOUR, "all.txt": "1\n2\n3\n4\n" });
    const agent = {
      "T1.1": writes({ "T1.txt": "work\n", "all.txt": "1\none\n3\n4\n" }),
      "T2.1": writes({ "all.txt": "1\none\n3\n4\ntwo\n" }),
    };
    await night({ agent, maxIterations: 2 });
    const renumbered = (await filesAt(`${WORK}~`))[LIST].replace(/T(\d)/g, (_, number) => `T${Number(number) + 1}`);
    await squash(`${WORK}~`, { [LIST]: renumbered, "all.txt": "0\n1\none\n3\n4\n" });
    await night({ maxIterations: 1 });
    expect((await filesAt())["all.txt"]).toBe("0\n1\none\n3\n4\ntwo\n");
  });
});

test("work that was squashed after a conflict with the base was resolved is gone for good", async () => {
  const loop = await local(TWO);
  const { sim } = loop;
  await loop.night({ maxIterations: 1 });
  const parents = [sim.tip, await sim.commit(BASE, { "T1.txt": "theirs\n" })];
  const tree = await sim.repo.writeFile(sim.tip, "T1.txt", Buffer.from("both\n"));
  await sim.setBranch(WORK, await sim.personsCommit(tree, parents, "merged"));
  await loop.squash(WORK);
  await remove(loop, "T1.txt");
  await loop.night();
  expect([loop.runs(), await loop.landed()]).toEqual(["T1 T2", "T2"]);
});

test("a base that keeps changing the same file costs no trial merge for each of its commits", async () => {
  const { sim, night, filesAt, landed } = await local({ ...FOUR, "all.txt": "1\n2\n3\n" });
  await night({ agent: { "T*": appendsTo("all.txt") }, maxIterations: 3 });
  for (let number = 1; number <= 30; number++)
    await sim.commit(BASE, { "all.txt": `base ${number}\n${(await filesAt(BASE))["all.txt"]}` });
  let merges = 0;
  await night({
    adapt({ repo }) {
      const { merge } = repo;
      repo.merge = (...sides) => ++merges && merge(...sides);
    },
  });
  expect(await landed()).toBe("T1 T2 T3 T4");
  expect(merges).toBeGreaterThan(0);
  expect(merges).toBeLessThan(10);
});

test("a task that was taken out before a squash stays parked, whatever the base does to its file", async () => {
  const { sim, night, say, squash, runs, landed } = await local();
  await night({ maxIterations: 2 });
  say("revert T2");
  await night({ agent: { "T3.*": tag("BLOCKED:later") }, maxIterations: 1 });
  await squash(WORK);
  await sim.commit(BASE, { "T2.txt": "mine\n" });
  const { open } = await night();
  expect([runs(), await landed(), open]).toEqual(["T1 T2 T3 T4", "T4", ["T2", "T3"]]);
});

test("a local squash starts the branch over", async () => {
  const { night, squash, subjects } = await local(TWO);
  await night({ maxIterations: 1 });
  await squash(WORK);
  await night();
  expect(await subjects()).toEqual(["feat: two"]);
});

test("the revert of a merged task stays when only its new version is picked", async () => {
  const { night, say, squash, cherryPick, filesAt } = await local({ [LIST]: taskList("One") });
  await night();
  await squash(WORK);
  await night();
  say("revert T1");
  await night();
  say("answer T1 another way");
  await night({ agent: { "T1.*": writes({ "new.txt": "new\n" }) } });
  await cherryPick(WORK);
  await night({ maxIterations: 0 });
  expect(Object.keys(await filesAt()).sort()).toEqual([LIST, "new.txt"]);
});

test("a file that the base took from a commit before its amend, and then deleted, stays deleted", async () => {
  const loop = await local({ [LIST]: taskList("One") }, { pulls: "stack" });
  await loop.night();
  const before = loop.sim.tip;
  loop.say("fix T1 more");
  await loop.night();
  await loop.squash(before);
  await remove(loop, "T1.txt");
  await loop.sim.commit(BASE, { [LIST]: taskList({ title: "One", passes: true }, "Two") });
  await loop.night();
  expect(await textFiles(loop)).toBe("T2.txt fix-1.txt");
});
