import { describe, expect, test } from "vitest";
import { BASE, LIST, scriptedLoop, tag, WORK, writes } from "../../support/scripted-loop.js";
import { commitEdits } from "../../support/scripted-workspace.js";

// A task is written as "ID Title", with a star in front once it is done.
const entry = (task: string) => {
  const [, star, id, title] = /^(\*?)(\S+) (.+)/.exec(task);
  return { id, title, passes: star === "*" };
};
const markdown = (tasks) => tasks.map(({ id, title, passes }) => `- [${passes ? "x" : " "}] ${id} ${title}\n`).join("");
const FORMATS = {
  JSON: [LIST, (tasks) => `${JSON.stringify(tasks, null, 2)}\n`],
  "JSON on one line": [LIST, (tasks) => JSON.stringify({ tasks })],
  YAML: [
    "tasks.yaml",
    (tasks) => tasks.map(({ id, title, passes }) => `- id: ${id}\n  title: ${title}\n  passes: ${passes}\n`).join(""),
  ],
  Markdown: ["PRD.md", markdown],
  "Markdown with CRLF": ["PRD.md", (tasks) => `# Café\n\n${markdown(tasks)}\nThe end\n`.replaceAll("\n", "\r\n")],
};
const [GREET, LOG_IN, STORE, LOGO] = ["T001 Greet", "T002 Log in", "T003 Store it", "T004 Draw a logo"];

/** The first task is done. Then a person leaves `work` after it on the work branch, and `base` on the base. */
async function edited(format: string, work: string[], base: string[], always = {}) {
  const [path, write] = FORMATS[format];
  const list = (...tasks: string[]) => ({ [path]: write(tasks.map(entry)) });
  const loop = await scriptedLoop(list(GREET, LOG_IN), { list: path, ...always });
  await loop.night({ maxIterations: 1 });
  await loop.sim.commit(WORK, list(`*${GREET}`, ...work), "Edit the list");
  await loop.sim.commit(BASE, { ...list(GREET, ...base), "base.txt": "\n" });
  const listed = () => loop.sim.state.tasks.map(({ id, title }) => `${id} ${title}`);
  const asked = () => loop.sim.state.questions.filter(({ closed }) => !closed).map(({ text }) => text);
  return { ...loop, path, list, listed, asked };
}

describe.each(Object.keys(FORMATS))("edits to neighbouring lines of a list in %s", (format) => {
  test.each([
    ["two added tasks", [LOG_IN, STORE], [LOG_IN, LOGO], [LOG_IN, STORE, LOGO]],
    ["a removed task and an added one", [], [LOG_IN, LOGO], [LOGO]],
    ["a new title and an added task", ["T002 Sign in with a key"], [LOG_IN, LOGO], ["T002 Sign in with a key", LOGO]],
    ["a task that both added", [LOG_IN, STORE], [LOG_IN, STORE, LOGO], [LOG_IN, STORE, LOGO]],
  ])("are both kept: %s", async (_, work, base, result) => {
    const { night, listed, filesAt } = await edited(format, work, base);
    const { outcome } = await night();
    expect([outcome, listed(), (await filesAt())["base.txt"]]).toEqual(["complete", [GREET, ...result], "\n"]);
  });
});

describe.each([
  ["a merge", {}],
  ["two jobs", { mode: "two jobs" }],
  ["a stack", { resume: { pulls: "stack" } }],
])("edits to the list on both branches, with %s", (_, always) => {
  test("outlast a replay, with their marks", async () => {
    const { night, say, listed, runs } = await edited("JSON", [LOG_IN, STORE], [LOG_IN, LOGO], always);
    await night();
    say("drop T002");
    const { done } = await night();
    expect([listed(), done]).toEqual([
      [GREET, LOG_IN, STORE, LOGO],
      ["T001", "T003", "T004"],
    ]);
    expect(runs()).toBe("T001 T002 T003 T004");
  });

  test.each([
    ["two tasks with one id", [LOG_IN, STORE], [LOG_IN, "T003 Draw a logo"]],
    ["two new titles", ["T002 Sign in with a key"], ["T002 Open a session"]],
  ])("are left to a person if they contradict: %s", async (_, work, base) => {
    const { night, listed, asked, path } = await edited("JSON", work, base, always);
    await night();
    await night();
    expect([listed(), asked()]).toEqual([
      [GREET, ...work],
      [expect.stringContaining(`These files conflict: ${path}.`)],
    ]);
  });
});

test("a person's merge of two lists that contradict answers the question, and outlasts a replay", async () => {
  const { sim, night, say, list, listed, asked, runs } = await edited(
    "JSON",
    [LOG_IN, STORE],
    [LOG_IN, "T003 Draw a logo"],
  );
  await night();
  const merged = list(`*${GREET}`, `*${LOG_IN}`, `*${STORE}`, LOGO);
  const tree = await sim.repo.treeOf(await commitEdits(sim.repo, sim.tip, { ...merged, "base.txt": "\n" }));
  await sim.setBranch(WORK, await sim.personsCommit(tree, [sim.tip, sim.branches.get(BASE)], "Merge"));
  await night();
  say("drop T001");
  const { done } = await night();
  expect([listed(), asked(), done]).toEqual([[GREET, LOG_IN, STORE, LOGO], [], ["T002", "T003", "T004"]]);
  expect(runs()).toBe("T001 T002 T003 T004");
});

test("tasks that both branches added are done while a conflict is parked, and stay once it is resolved", async () => {
  const agent = { "T001.*": writes({ "base.txt": "work\n" }), "conflict-*": tag("BLOCKED:Which?") };
  const { night, say, listed, asked, runs } = await edited("JSON", [LOG_IN, STORE], [LOG_IN, LOGO], { agent });
  await night();
  say("answer conflict-1 Both");
  await night({ agent: { "conflict-*": writes({ "base.txt": "both\n" }) } });
  expect([listed(), asked()]).toEqual([[GREET, LOG_IN, STORE, LOGO], []]);
  expect(runs()).toBe("T001 conflict-1 T002 T003 T004 conflict-1");
});

test.each(["one", "stack"])(
  "a task that the base adds and removes while a conflict is parked does not return, with `pulls: %s`",
  async (pulls) => {
    const agent = { "T001.*": writes({ a: "work\n" }), "conflict-*": tag("BLOCKED:Which?") };
    const list = (...tasks: string[]) => ({ "PRD.md": markdown(tasks.map(entry)) });
    const { sim, night, say } = await scriptedLoop(list(GREET, LOG_IN), { agent, resume: { pulls } });
    await night({ maxIterations: 1 });
    await sim.commit(BASE, { a: "base\n", ...list(GREET, LOG_IN, LOGO) });
    await night({ maxIterations: 2 });
    expect(sim.state.tasks).toHaveLength(3);
    await sim.commit(BASE, list(GREET, LOG_IN));
    say("answer conflict-1 Both");
    const { done } = await night({ agent: { "conflict-*": writes({ a: "both\n" }) } });
    expect(done).toEqual(["T001", "T002"]);
  },
);

test("a commit that only adds a task does not pass for merged because the base added another", async () => {
  const { sim, night } = await scriptedLoop({ "PRD.md": markdown([entry(GREET)]) });
  await sim.commit(WORK, { "PRD.md": markdown([GREET, STORE].map(entry)) });
  await sim.commit(BASE, { "PRD.md": markdown([GREET, LOGO].map(entry)) });
  expect((await night()).done).toEqual(["T001", "T003", "T004"]);
});
