import { expect, test } from "vitest";
import { subjectFrom } from "../../../src/core/message/commit-subject.js";
import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";

const subject = (proposed, ...paths) =>
  subjectFrom(DEFAULT_HABIT, { title: "Note the new flag" }, { proposed, files: paths.map((path) => ({ path })) });

test.each([
  ["fix(cli): keep the flag.", "cli.js", "fix(cli): keep the flag"],
  ["docs: note --fast", "CHANGELOG.md", "docs: note --fast"],
  ["feat: note --fast", "CHANGELOG.md", "docs: note the new flag"],
  [undefined, "test/flag.test.js", "test: note the new flag"],
])("the proposal %j for %s gives %j", (proposed, path, expected) => {
  expect(subject(proposed, path)).toBe(expected);
});

test.each([
  "Added the flag",
  "feat!: drop the flag",
  "revert: the flag",
  "test: cover the flag",
  "fix: closes #12",
  "feat: tell @maintainer",
  "feat: the flag [skip ci]",
  "feat: add the flag, and…",
  `feat: ${"long ".repeat(20)}`,
])("the proposal %j is not taken", (proposed) => {
  expect(subject(proposed, "cli.js")).toBe("feat: note the new flag");
});

test("a long title is cut at the end of a clause", () => {
  const title = "Add a flag that skips the cache entirely, so that people can measure a cold start";
  expect(subjectFrom(DEFAULT_HABIT, { title })).toBe("feat: add a flag that skips the cache entirely");
});

test("and not inside brackets", () => {
  const title = "Implement addTask() in src/tasks.js (validate, check limit, create task, persist)";
  expect(subjectFrom(DEFAULT_HABIT, { title })).toBe("feat: implement addTask() in src/tasks.js");
});

test("a task's choice of a model is no part of its subject", () => {
  expect(subjectFrom(DEFAULT_HABIT, { title: "Add login (model: gpt-5.4).", model: "gpt-5.4" })).toBe(
    "feat: add login",
  );
  expect(subjectFrom(DEFAULT_HABIT, { title: "Add a table (model: User)" })).toBe("feat: add a table (model: User)");
});
