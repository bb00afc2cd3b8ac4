import { describe, expect, test } from "vitest";
import { needingReview } from "../../../src/core/jobs/needs-review.js";
import { openQuestions, recordOf } from "../../../src/core/model/state.js";
import { pullSection } from "../../../src/report/pull-request/section.js";
import { BASE, DONE, part, scriptedLoop, WORK, writes } from "../../support/scripted-loop.js";

const [GREET, LOG_IN, STORE] = ["T001 Greet", "T002 Log in", "T003 Store it"];
const list = (...tasks: string[]) => ({ "PRD.md": tasks.map((task) => `- [ ] ${task}\n`).join("") });

describe.each(["one job", "two jobs"])("a landed task that leaves the list, with %s", (mode) => {
  /** T002 needs review, for its two attempts. */
  async function left(...tasks: string[]) {
    const loop = await scriptedLoop(list(GREET, LOG_IN, STORE), { mode, agent: { "T002.1": "I gave up." } });
    await loop.night();
    await loop.sim.commit(BASE, list(...tasks));
    await loop.night({ agent: { "T002.*": writes({ logo: "\n" }) } });
    const flagged = () => needingReview(loop.sim.state, loop.sim.state.jobs).map(({ record }) => record.id);
    return { ...loop, flagged };
  }

  test.each([
    ["is deleted", [GREET, STORE], "T002"],
    ["gives its id to another task", [GREET, "T002 Draw a logo", STORE], "T002-old"],
  ])("and %s still needs review, until its commit is dropped", async (_, tasks, id) => {
    const { sim, flagged, say, night, subjects } = await left(...tasks);
    expect(flagged()).toEqual([id]);
    expect(pullSection(sim.state, "https://example.invalid", 60_000)).toContain("Took 2 attempts");
    say(`drop ${id}`);
    await night();
    expect(sim.state.merged).toEqual([]);
    expect([flagged(), (await subjects()).filter((subject) => /log in/i.test(subject))]).toEqual([[], []]);
  });

  test("is reverted if it is merged before its drop", async () => {
    const { say, night, squash, filesAt } = await left(GREET, "T002 Draw a logo", STORE);
    say("drop T002-old");
    await squash(WORK);
    await night();
    expect(Object.keys(await filesAt()).sort()).toEqual(["PRD.md", "T001.txt", "T003.txt", "logo"]);
  });

  test("and is restored on the base keeps its tick and its commit", async () => {
    const { sim, night, filesAt, flagged } = await left(GREET, STORE);
    await sim.commit(BASE, list(GREET, LOG_IN, STORE));
    await night({ agent: { "T002.*": writes({ again: "\n" }) } });
    const files = await filesAt();
    expect(Object.keys(files).sort()).toEqual(["PRD.md", "T001.txt", "T002.txt", "T003.txt"]);
    expect([files["PRD.md"].includes("[ ]"), flagged(), openQuestions(sim.state)]).toEqual([false, ["T002"], []]);
  });

  describe.each([
    ["is written again on the work branch", [GREET, STORE], WORK, LOG_IN],
    ["returns with a similar title", [GREET, LOG_IN, STORE], BASE, "T002 Log in again"],
  ])("and %s", (_, tasks, branch, task) => {
    async function calledDone() {
      const loop = await left(...tasks);
      const others = (await loop.filesAt(branch))["PRD.md"].replace(/.*T002.*\n/, "");
      await loop.sim.commit(branch, { "PRD.md": others.replace("Greet\n", `Greet\n- [ ] ${task}\n`) });
      await loop.night({ agent: { "T002.*": writes({ again: "\n" }) } });
      expect(openQuestions(loop.sim.state).map(({ text }) => text)).toEqual([expect.stringContaining("which is done")]);
      loop.say("done T002");
      await loop.night();
      return loop;
    }

    test("is not done again, and a fix goes into its real commit, which a drop then takes out", async () => {
      const { sim, say, night, filesAt } = await calledDone();
      say("fix T002 more");
      await night();
      const [, second] = await sim.repo.log([sim.branches.get(WORK)], { not: [sim.branches.get(BASE)] });
      expect(Object.keys(await filesAt(second.sha)).sort()).toEqual(["PRD.md", "T001.txt", "T002.txt", "fix-1.txt"]);
      say("drop T002");
      await night();
      expect(Object.keys(await filesAt()).sort()).toEqual(["PRD.md", "T001.txt", "T003.txt"]);
      expect(recordOf(sim.state, "T002").status).toBe("skipped");
    });

    test.each([false, true])("loses its work to a revert of its squash (asked before: %s)", async (before) => {
      const { say, night, squash, filesAt } = await calledDone();
      await squash(WORK);
      if (!before) await night();
      say("revert T002");
      await night();
      const files = await filesAt();
      expect(Object.keys(files).sort()).toEqual(["PRD.md", "T001.txt", "T003.txt"]);
      expect(files["PRD.md"]).toContain(`[ ] ${task}`);
    });

    test.each(["drop", "revert"])("loses its work to a %s", async (command) => {
      const { say, night, filesAt } = await calledDone();
      say(`${command} T002`);
      await night();
      const files = await filesAt();
      expect(Object.keys(files).sort()).toEqual(["PRD.md", "T001.txt", "T003.txt"]);
      expect(files["PRD.md"]).toContain(`[ ] ${task}`);
    });
  });

  test("is reverted by its id after the merge, once, and nobody is asked how to do it instead", async () => {
    const { sim, say, night, squash, filesAt, subjects } = await left(GREET, STORE);
    await squash(WORK);
    await night();
    for (const notice of ["was merged already", "needs no revert"]) {
      say("revert T002 It broke");
      expect((await night()).outcome).toBe("complete");
      expect(sim.state.notices.at(-1).text).toContain(notice);
    }
    expect([await subjects(), sim.state.questions]).toEqual([["revert: log in"], []]);
    expect(Object.keys(await filesAt()).sort()).toEqual(["PRD.md", "T001.txt", "T003.txt"]);
  });

  test("can be amended", async () => {
    const { say, night, landed, filesAt, flagged } = await left(GREET, STORE);
    say("fix T002 more");
    await night();
    expect([await landed(), flagged()]).toEqual(["T001 T002 T003", ["T002"]]);
    expect(Object.keys(await filesAt(`${WORK}~`))).toContain("fix-1.txt");
  });

  test("is forgotten once it is merged, except by the log", async () => {
    const { sim, night, squash } = await left(GREET, "T002 Draw a logo", STORE);
    await squash(WORK);
    await night();
    expect(sim.state.jobs).toEqual([]);
    expect(sim.state.merged.map(({ id, title }) => `${id} ${title}`)).toContain(LOG_IN);
  });
});

test.each([
  ["a revert that is taken back at once", [["revert T002", "retry T002"]], ["T002.txt"]],
  ["a revert that is taken back later", [["revert T002"], ["retry T002"]], ["T002.txt"]],
  ["a fix that is taken back", [["fix T002 more"], ["retry T002"]], ["T002.txt"]],
  ["a drop that overtakes a fix", [["fix T002 more", "drop T002"]], []],
])("a task whose work is in an unlisted job's commit has the right files after %s", async (_, nights, kept) => {
  const { sim, say, night, filesAt } = await scriptedLoop(list(GREET, LOG_IN), { mode: "two jobs" });
  await night();
  await sim.commit(BASE, list(GREET, "T002 Log in again"));
  for (const commands of [[], ["done T002"], ...nights]) {
    say(...commands);
    await night({ agent: { "{T002,fix-2}.*": DONE } });
  }
  expect(Object.keys(await filesAt()).sort()).toEqual(["PRD.md", "T001.txt", ...kept]);
});

test("a merged job that a reply added is reverted with its amend, and another with the same title stays", async () => {
  const { say, night, squash, shown, filesAt } = await scriptedLoop(list(GREET));
  await night();
  say("add Paint it", "add Paint it");
  await night();
  say("fix add-1 in green");
  await night();
  await squash(WORK);
  await night();
  say("revert add-1");
  await night();
  expect(Object.keys(await filesAt()).sort()).toEqual(["PRD.md", "T001.txt", "add-2.txt"]);
  expect(await shown()).toHaveLength(1);
});

test("a task that leaves its tracker when its part gets a merge commit is logged as merged", async () => {
  const resume = { pulls: "stack", pullSize: 1 } as const;
  const { sim, night, mergePull } = await scriptedLoop(list(GREET, LOG_IN), { resume });
  await night();
  await mergePull(part(1), "merge");
  await night({
    adapt({ project }) {
      const { tasks } = project;
      project.tasks = async (tip) => (await tasks(tip)).slice(1);
    },
  });
  expect(sim.state.merged.map(({ id }) => id)).toEqual(["T001"]);
});
