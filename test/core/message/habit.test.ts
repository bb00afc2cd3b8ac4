import { expect, test } from "vitest";
import { laidOut } from "../../../src/core/message/commit-message.js";
import { subjectFrom } from "../../../src/core/message/commit-subject.js";
import { DEFAULT_HABIT, habitOf } from "../../../src/core/message/habit.js";
import { squashSubject } from "../../../src/core/message/squash-subject.js";

const commit = (message, name = "maintainer") => ({ message, parents: ["p"], author: { name } });
const habit = (subject, config?) => habitOf(Array(3).fill(commit(subject)), config);
const JOB = { id: "T1", title: "Add a retry limit", body: "See WEB-41." };
const files = [{ path: "src/net/http.go" }, { path: "src/net/http_test.go" }];

test.each([
  ["fix(cli): keep the flag (#12)", "feat: add a retry limit"],
  ["cmp: remove a dead branch", "net: add a retry limit"],
  ["Remove a dead branch", "Add a retry limit"],
  ["Remove a dead branch.", "Add a retry limit."],
  ["[WEB-7] Remove a dead branch", "[WEB-41] Add a retry limit"],
  ["APP-7: remove a dead branch", "add a retry limit"],
])("after commits like %j comes %j", (earlier, expected) => {
  expect(subjectFrom(habit(earlier), JOB, { files })).toBe(expected);
});

test("bots and the runner itself set no habit", () => {
  const others = [commit("chore: bump x", "renovate[bot]"), commit("feat: x\n\nRalph-Task: T1")];
  expect(habitOf([...others, ...others, ...Array(3).fill(commit("Add x"))], undefined).style).toBe("plain");
});

test.each([
  [{ title: "Parser crashes on an empty file" }, undefined],
  [{ title: "Keep the query", category: "bug" }, "feat: keep the query"],
  [{ title: "Keep the query", body: "Bug: it is lost." }, "feat(url): keep the query"],
])("the bug fix %j is never a feat", (job, proposed) => {
  expect(subjectFrom(DEFAULT_HABIT, job, { proposed, files })).toMatch(/^fix\b/);
});

test.each([
  ['{"rules":{"type-enum":[2,"always",["change","chore"]]}}', "chore: add a retry limit"],
  [
    "export default { extends: ['@commitlint/config-conventional'], rules: { 'scope-enum': [2, 'always', ['ui', 'net']], 'scope-empty': [2, 'never'] } }",
    "feat(net): add a retry limit",
  ],
  [
    '{"extends":["@commitlint/config-conventional"],"rules":{"subject-case":[2,"always","sentence-case"]}}',
    "feat: Add a retry limit",
  ],
])("commitlint's config %s beats the habit", (config, expected) => {
  expect(subjectFrom(habit("Remove a dead branch", config), JOB, { files })).toBe(expected);
});

test("a scope that commitlint would have to compute is left out", () => {
  const config = '{"extends":["@commitlint/config-conventional","@commitlint/config-workspace-scopes"]}';
  const proposed = "feat(http): add a limit";
  expect(subjectFrom(habit("Remove it", config), JOB, { proposed, files })).toBe("feat: add a limit");
});

test("a body is wrapped, but not its code, and a long trailer is folded for commitlint", () => {
  const [words, code] = ["word ".repeat(30).trim(), `    ${"code ".repeat(16).trim()}`];
  const message = laidOut(
    { ...DEFAULT_HABIT, lineChars: 100 },
    "fix: x",
    [`- ${words}`, `As in:\n${code}`],
    [`Ralph-Checks: ${words}`],
  );
  const [, list, example, footer] = message.split("\n\n");
  expect(list).toMatch(/^- .{1,70}(\n {2}\S.{1,69}){2}$/);
  expect(example).toContain(code);
  expect(footer).toMatch(/^Ralph-Checks: .{1,86}\n \S.*\n$/);
});

test.each([
  [["fix(cli): keep the flag"], "fix(cli): keep the flag"],
  [["docs: note it", "feat: add a tip", "fix: round it"], "feat: add a tip, note it and round it"],
  [["Add a tip", "Split a bill"], "Add a tip and split a bill"],
  [["net: add a limit", "fs: close files"], "all: add a limit and close files"],
  [Array(30).fill("feat: add one more long-winded thing"), "feat: add one more long-winded thing and 29 more changes"],
])("the squash of %j is called %j", (subjects, expected) => {
  expect(squashSubject(subjects)).toBe(expected);
});
