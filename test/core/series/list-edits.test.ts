import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { mergedCommits } from "../../../src/core/series/merged.js";
import { findTaskSource } from "../../../src/tasks/index.js";
import { realServer } from "../../support/repo.js";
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
    ["a task that both added, and one more", [LOG_IN, STORE, LOGO], [LOG_IN, STORE], [LOG_IN, STORE, LOGO]],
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
    const { night, listed, asked, path, runs } = await edited("JSON", work, base, always);
    await night();
    expect([(await night()).outcome, runs()]).toEqual(["blocked", "T001"]);
    expect([listed(), asked()]).toEqual([
      [GREET, ...work],
      [expect.stringContaining(`the edits contradict: ${path}.`)],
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
  const merged = list(`*${GREET}`, LOG_IN, STORE, LOGO);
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

describe("a task that a person put on the work branch is not lost to one that the base adds", () => {
  const list = (...tasks: string[]) => markdown(tasks.map(entry));

  test("if they folded it into the runner's commit", async () => {
    const { sim, night } = await scriptedLoop({ "PRD.md": list(GREET) });
    await night();
    const [{ parents, message }] = await sim.repo.log([sim.tip], { only: true });
    const tree = await sim.repo.treeOf(await commitEdits(sim.repo, sim.tip, { "PRD.md": list(`*${GREET}`, STORE) }));
    await sim.setBranch(WORK, await sim.personsCommit(tree, parents, message));
    await sim.commit(BASE, { "PRD.md": list(GREET, "T003 Draw a logo") });
    expect([(await night()).outcome, sim.state.tasks.at(-1).title]).toEqual(["blocked", "Store it"]);
  });

  test("with the same id in another place", async () => {
    const { night, listed } = await edited("JSON", ["T003 Paint it", LOG_IN], [LOG_IN, STORE]);
    expect([(await night()).outcome, listed()]).toEqual(["blocked", [GREET, "T003 Paint it", LOG_IN]]);
  });

  test("and neither is a note beside it, although the base adds the same task", async () => {
    const { sim, night, filesAt } = await scriptedLoop({ "PRD.md": list(GREET) });
    await sim.commit(WORK, { "PRD.md": `${list(GREET, STORE)}\n## Notes\n\nMind the gap.\n` });
    await sim.commit(BASE, { "PRD.md": list(GREET, STORE, LOGO) });
    await night();
    expect((await filesAt())["PRD.md"]).toContain("Mind the gap.");
  });
});

test("a spec that both branches edited goes to a person, and not to an agent", async () => {
  const spec = (text: string) => ({ ".agent/tasks/T002.md": `# Log in\n\n${text}\n` });
  const { sim, night, runs, filesAt } = await scriptedLoop({
    [LIST]: FORMATS.JSON[1]([GREET, LOG_IN].map(entry)),
    ...spec("Any way."),
  });
  await night({ maxIterations: 1 });
  await sim.commit(WORK, spec("With a key."));
  await sim.commit(BASE, spec("With a password."));
  expect([(await night()).outcome, runs()]).toEqual(["blocked", "T001"]);
  expect(await filesAt()).toMatchObject(spec("With a key."));
});

test.each([
  ["removes", [STORE, LOGO], [STORE], "T001 T002 T003"],
  ["rewords", [STORE], ["T003 Keep it in a file"], "T001 T002 T003"],
])("a reviewer who %s a person's task in the squash has the last word", async (_, added, taken, agents) => {
  const { night, squash, list, runs, listed } = await edited("JSON", [LOG_IN, ...added], [LOG_IN]);
  await squash(WORK, list(`*${GREET}`, LOG_IN, ...taken));
  expect([(await night()).outcome, runs(), listed()]).toEqual(["complete", agents, [GREET, LOG_IN, ...taken]]);
});

test("a squash of the first commit leaves a person's merge of the lists standing", async () => {
  const { sim, night, list, listed, landed, asked } = await edited("JSON", [LOG_IN, STORE], ["T002 Open a session"]);
  await sim.commit(WORK, list(`*${GREET}`, "T002 Sign in with a key", STORE));
  await night();
  const merged = { ...list(`*${GREET}`, "T002 Sign in with a key", STORE), "base.txt": "\n" };
  const [tip, tree] = [sim.tip, await sim.repo.treeOf(await commitEdits(sim.repo, sim.tip, merged))];
  await sim.setBranch(WORK, await sim.personsCommit(tree, [tip, sim.branches.get(BASE)], "Merge"));
  await sim.commit(BASE, { ...list(`*${GREET}`, "T002 Open a session"), "T001.txt": "work\n" });
  await night();
  expect([listed(), await landed(), asked()]).toEqual([[GREET, "T002 Sign in with a key", STORE], "T002 T003", []]);
});

test("on real git, a task that was added below one that is ticked later counts as squashed", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ralph-lists-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const { repo } = await (await realServer(folder)).clone(() => start);
  const files = (...tasks: string[]) => ({ [LIST]: FORMATS.JSON[1](tasks.map(entry)) });
  const start = await commitEdits(repo, undefined, files(GREET, LOG_IN));
  const added = await commitEdits(repo, start, files(GREET, LOG_IN, STORE));
  const done = { ...files(GREET, `*${LOG_IN}`, STORE), a: "work\n" };
  const [tip, base] = [
    await commitEdits(repo, added, done, "feat: log in\n\nRalph-Task: T002\n"),
    await commitEdits(repo, start, done),
  ];
  const source = await findTaskSource(repo.files(base), { tasks: undefined, directory: "" });
  expect(await mergedCommits({ repo, source }, base, tip)).toEqual(new Set([added, tip]));
});

test("once the lists agree, an agent resolves the conflict in the code", async () => {
  const agent = { "T001.*": writes({ "base.txt": "work\n" }), "conflict-*": writes({ "base.txt": "both\n" }) };
  const { sim, night, list, runs, asked } = await edited("JSON", [LOG_IN, STORE], [LOG_IN, "T003 Draw a logo"], {
    agent,
  });
  await night();
  await sim.commit(BASE, list(GREET, LOG_IN, LOGO));
  expect([(await night()).outcome, runs(), asked()]).toEqual(["complete", "T001 conflict-1 T002 T003 T004", []]);
});

test("a drop works after a person has renumbered their task to make way for the base's", async () => {
  const { sim, night, say, list, listed } = await edited("JSON", [LOG_IN, "T004 Store it"], [LOG_IN, LOGO]);
  await sim.commit(WORK, list(`*${GREET}`, LOG_IN, STORE));
  await night();
  say("drop T002");
  expect([(await night()).done, listed()]).toEqual([
    ["T001", "T003", "T004"],
    [GREET, LOG_IN, STORE, LOGO],
  ]);
});

test("a person's merge of a side branch does not make the tasks that were taken from the base theirs", async () => {
  const agent = { "T001.*": writes({ a: "work\n" }), "conflict-*": tag("BLOCKED:Which?") };
  const list = (...tasks: string[]) => ({ "PRD.md": markdown(tasks.map(entry)) });
  const { sim, night } = await scriptedLoop(list(GREET, LOG_IN), { agent });
  await night({ maxIterations: 1 });
  await sim.commit(BASE, { a: "base\n", ...list(GREET, LOG_IN, LOGO) });
  await night({ maxIterations: 2 });
  const side = await commitEdits(sim.repo, sim.tip, { side: "\n" });
  await sim.setBranch(WORK, await sim.personsCommit(await sim.repo.treeOf(side), [sim.tip, side], "Merge"));
  await sim.commit(BASE, list(GREET, LOG_IN, "T004 Paint the shed"));
  await night();
  expect(sim.state.tasks.map(({ title }) => title)).toEqual(["Greet", "Log in", "Paint the shed"]);
});

test.each([
  ["changes a file that the base then makes a spec", "work\n", [{ doc: "base\n" }]],
  ["deletes a file that the base deletes, restores and edits", undefined, [{ doc: undefined }, { doc: "base\n" }]],
])("an agent resolves the conflict of a task that %s", async (_, text, edits) => {
  const list = (...more: object[]) => ({ [LIST]: FORMATS.JSON[1]([entry(GREET), ...more]) });
  const agent = { "T001.*": writes({ doc: text, more: "\n" }), "conflict-*": writes({ doc: "both\n" }) };
  const { sim, night, filesAt } = await scriptedLoop({ ...list(), doc: "old\n" }, { agent });
  await night();
  for (const edit of edits) await sim.commit(BASE, edit);
  await sim.commit(BASE, list({ ...entry(LOG_IN), ...(text && { spec: "doc" }) }));
  await night();
  expect((await filesAt()).doc).toBe("both\n");
});
