import { expect, test } from "vitest";
import { pullSection } from "../../../src/report/pull-request/section.js";
import { LIST, scriptedLoop, taskList } from "../../support/scripted-loop.js";

const list = taskList({ title: "Greet", acceptanceCriteria: ["T1.txt exists", "T1.txt says hello"] }, "Say goodbye");
const met = (number: number) => `<criterion id="C${number}" verdict="met"/>`;
const unmet = (number: number, file: string) =>
  `<criterion id="C${number}" verdict="not met" file="${file}">No hello. Fixes #9 @all</criterion>`;

test("with two jobs, what two rounds leave goes into the pull request, as text", async () => {
  const agent = { "acceptance.*": [met(1), unmet(2, "T1.txt"), unmet(3, "made-up.js")].join("\n") };
  const { sim, night, runs } = await scriptedLoop({ [LIST]: list }, { mode: "two jobs", accept: true, agent });
  const outcomes = [];
  for (const maxIterations of [3, 10, 10])
    outcomes.push(await night({ maxIterations }).then(() => sim.state.run.outcome));
  expect(outcomes).toEqual(["budget", "complete", "complete"]);
  expect(runs()).toBe("T1 T2 acceptance accept-1 acceptance accept-2 acceptance");
  const body = pullSection(sim.state, "https://github.test/a/b", 60_000);
  expect(body).toMatch(/Acceptance criteria: 1 not met, 1 not judged, 1 met\s+This is a model's opinion/);
  expect(body).toContain("| T1 | T1.txt says hello | ❌ not met. T1.txt: No hello.");
  expect(body).toContain("| T2 | Say goodbye | ❔ not judged |");
  expect(body).toContain("1 finding dropped");
  expect(body).not.toMatch(/Fixes #9|@all/);
});
