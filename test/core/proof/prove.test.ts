import { expect, test } from "vitest";
import { pullSection } from "../../../src/report/pull-request/section.js";
import { statusJson } from "../../../src/report/terminal/status.js";
import { LIST, MINUTE, scriptedLoop, taskList, tasks, writes } from "../../support/scripted-loop.js";
import { SYNTAX_ERROR } from "../../support/scripted-workspace.js";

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

test("`require` sends back a test that proves nothing and a bent one, unless the task means it", async () => {
  const list = taskList("Count on", { title: "Count from two", description: "Update the tests." });
  const { night, prompt, trailers } = await scriptedLoop({ ...FILES, [LIST]: list }, { proof: "require" });
  const more = (assertion: string) => ({ "test/more.test.js": `test("has more", () => assert(${assertion}));\n` });
  await night({
    agent: {
      "T1.1": writes({ "more.js": "\n", ...more("sum") }),
      "T1.2": writes(library(2)),
      "T1.3": writes({ ...library(3), ...more("more()") }),
      "T2.1": writes(library(2)),
    },
    passes(files) {
      const lacksCode = files["test/more.test.js"]?.includes("more()") && !files["more.js"];
      if (files["test/more.test.js"] === SYNTAX_ERROR || lacksCode) return "not ok 1 - has more\nTests: 1 failed";
      return passes(files);
    },
  });
  expect(prompt("T1.2")).toContain("The new tests also pass without the change: test/more.test.js.");
  expect(prompt("T1.3")).toContain("fail on the new code: test/sum.test.js.");
  expect([await trailers("New-Tests"), await trailers("Old-Tests")]).toEqual([
    Array(2).fill("fail without the change"),
    ["fail"],
  ]);
});

test("old tests that no check runs are not said to pass", async () => {
  const { night, trailers } = await scriptedLoop({ ...tasks(1), "test/a.sh": "true\n", "e2e/b.sh": "true\n" });
  await night({
    agent: { "T1.1": writes({ "e2e/b.sh": "false\n" }) },
    checks: [{ name: "a", command: "sh test/a.sh" }],
    passes: (files) => files["test/a.sh"] === "true\n",
  });
  expect([await trailers("New-Tests"), await trailers("Old-Tests")]).toEqual([["not tried"], ["not tried"]]);
});

test("a class that Maven compiles and does not run is not said to pass", async () => {
  const { night, trailers } = await scriptedLoop({ ...tasks(2), "src/main/Sum.java": "\n" });
  const output = "[INFO] Running a.SumTest\n[INFO] Tests run: 1, Failures: 0\n";
  await night({
    agent: {
      "T1.1": writes({ "src/test/java/a/SumTest.java": "\n" }),
      "T2.1": writes({ "src/test/java/a/SumIT.java": "\n" }),
    },
    checks: [{ name: "build", command: "./build" }],
    passes: (files) => (Object.values(files).includes(SYNTAX_ERROR) ? "[ERROR] COMPILATION ERROR : " : { output }),
  });
  expect(await trailers("New-Tests")).toEqual(["pass without the change", "not tried"]);
});
