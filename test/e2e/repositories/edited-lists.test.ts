import { describe, test } from "vitest";
import { agent, PAUSE } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const LIST = ".agent/tasks.json";
const TITLES = ["Greet visitors", "Store the sessions", "Log people out"];

async function afterOneNight(context) {
  const repo = await plainRepo(context, { [LIST]: taskList(...TITLES) });
  const script = {
    "T1.1": "echo hi > greet.txt; tag DONE",
    "T2.1": "echo half > half.txt; tag 'DECIDE:Files or a database?'",
  };
  await repo.run(agent(script), ["-n", "2"]);
  await repo.sh('rm "$NOTES"/*');
  async function edit(...titles: string[]) {
    repo.write({ [LIST]: taskList(...titles) });
    await repo.sh("git commit -qam 'Edit the list'");
  }
  return { ...repo, edit };
}

describe.concurrent("a list that is edited between runs", () => {
  test("new numbers and corrected titles redo nothing, and keep questions, saved work and commits", async (context) => {
    const repo = await afterOneNight(context);
    await repo.edit("Draw a logo", "Greet the visitors.", "Store the sesions", TITLES[2]);
    const { json } = await repo.run(agent());
    context.expect(repo.note("runs")).toBe("T1 T4 ");
    context.expect(json.questions).toMatchObject([{ task: "T3", text: "Files or a database?" }]);
    await repo.ralph(["answer", "T3", "Files."]);
    await repo.run(agent());
    context.expect(repo.note("T3.2")).toMatch(/Files or a database\?.*Files\./s);
    // Two commits now say T1. This one is about the first.
    await repo.ralph(["revert", "T2"]);
    context
      .expect(await repo.sh("git ls-tree --name-only ralph/main"))
      .toBe(".agent\nT1.txt\nT3.txt\nT4.txt\nhalf.txt");
    context.expect((await repo.run(agent())).json.done).toEqual(["T1", "T3", "T4"]);
  });

  test("a replaced list inherits nothing, even where a title comes up again", async (context) => {
    const repo = await afterOneNight(context);
    await repo.edit("Draw a logo", "Write the manual", TITLES[0]);
    context.expect((await repo.run(agent())).json).toMatchObject({ outcome: "complete", questions: [] });
    context.expect(repo.note("runs")).toBe("T1 T2 T3 ");
    context.expect(await repo.sh("git ls-tree ralph/main half.txt")).toBe("");
  });

  test("a title that may be another task's is asked about", async (context) => {
    const repo = await afterOneNight(context);
    await repo.edit("Greet visitors by name", ...TITLES.slice(1));
    const { json } = await repo.run(agent());
    context.expect(repo.note("runs")).toBe("T3 ");
    context.expect(json.questions[1].text).toMatch(/"Greet visitors" \(T1\), which is done.*ralph done T1/);
    await repo.ralph(["done", "T1"]);
    context.expect((await repo.run(agent())).json.done).toEqual(["T1", "T3"]);
  });

  test("a task that is renumbered while its agent works lands under its new id", async (context) => {
    const repo = await plainRepo(context, { [LIST]: taskList(...TITLES) });
    const running = repo.run(agent({ "T2.1": `echo > store.txt; ${PAUSE}; tag DONE` }), ["-n", "2"]);
    await until(() => repo.note("paused"));
    await repo.sh("git switch -q ralph/main");
    repo.write({ [LIST]: taskList({ title: TITLES[0], passes: true }, "Draw a logo", ...TITLES.slice(1)) });
    await repo.sh('git commit -qam "Edit the list"; git switch -q main; touch "$NOTES/go"');
    context.expect((await running).json.done).toEqual(["T1", "T3"]);
  });
});
