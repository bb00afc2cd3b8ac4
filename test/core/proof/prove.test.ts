import { expect, test } from "vitest";
import { pullSection } from "../../../src/report/pull-request/section.js";
import { statusJson } from "../../../src/report/terminal/status.js";
import { LIST, MINUTE, scriptedLoop, taskList, writes } from "../../support/scripted-loop.js";

const library = (result: number) => ({
  "sum.js": `exports.sum = () => ${result};\n`,
  "test/sum.test.js": `test("sums up", () => assert.equal(sum(), ${result}));\n`,
});
const FILES = { ...library(3), [LIST]: taskList("a") };
/** It changes the code, and the test to match. */
const agent = { "T1.1": writes(library(2)), "T2.1": writes({ "other.txt": "\n" }) };
const passes = (files) =>
  /\d/.exec(files["sum.js"])[0] === /\d/.exec(files["test/sum.test.js"])[0] || "not ok 1 - sums up\nTests: 1 failed";

test("`off` runs nothing more and writes no trailer", async () => {
  const { night, checked, trailers } = await scriptedLoop(FILES);
  await night({ agent, passes, proof: "off" });
  expect(checked.test).toEqual(["Start", "feat: a"]);
  expect([await trailers("New-Tests"), await trailers("Old-Tests")]).toEqual([[], []]);
});

test("another worker lands while a proof runs", async () => {
  const { night, time, landed, trailers } = await scriptedLoop({ ...FILES, [LIST]: taskList("a", "b") });
  await night({
    agent: { ...agent, "T2.1": (turn) => turn.sleep(MINUTE).then(() => agent["T2.1"](turn)) },
    // Only the proof's runs fail.
    passes: (files) => passes(files) === true || time.sleep(10 * MINUTE).then(() => passes(files)),
    parallel: 2,
  });
  expect(await landed()).toBe("T2 T1");
  expect([await trailers("New-Tests"), await trailers("Old-Tests")]).toEqual([
    ["none", "fail without the change"],
    ["fail"],
  ]);
});

test("the pull request shows the proof, also when a second job publishes it", async () => {
  const { sim, night } = await scriptedLoop(FILES, { mode: "two jobs" });
  await night({ agent, passes });
  const section = pullSection(sim.state, "https://github.test/a/b", 60_000);
  expect(section).toContain("new tests fail without the change, **old tests fail**");
});

test("a refactoring that flips a test does not land, and another task that does names the test", async () => {
  const { night } = await scriptedLoop({ ...FILES, [LIST]: taskList("Refactor sum.js", "Count from two") });
  const result = await night({ agent: { "*": writes(library(2)) }, passes, maxAttempts: 1 });
  expect(statusJson({ ...result, flags: [] })).toMatchObject({
    questions: [{ task: "T1", text: expect.stringContaining("promises no change of behaviour") }],
    commits: [
      {
        task: "T2",
        reasons: expect.arrayContaining([expect.objectContaining({ text: expect.stringContaining("sums up") })]),
      },
    ],
  });
});
