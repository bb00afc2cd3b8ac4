import { expect, test } from "vitest";
import { commitMessage } from "../../../src/core/message/commit-message.js";
import { subjectFrom } from "../../../src/core/message/commit-subject.js";
import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";
import { jobOf, task } from "../../support/core.js";

test.each([
  ["Add login.", undefined, "feat: add login"],
  ["Fix the crash", undefined, "fix: fix the crash"],
  ["README for users", undefined, "docs: README for users"],
  ["Cover the parser", "testing", "test: cover the parser"],
  ["perf(db): Add an index", undefined, "perf(db): add an index"],
  [`Two\nlines ${"x".repeat(99)}`, undefined, `feat: two lines ${"x".repeat(55)}…`],
])("%j has a Conventional Commits subject", (title, category, subject) => {
  expect(subjectFrom(DEFAULT_HABIT, { title, category })).toBe(subject);
});

test("an agent's summary cannot close issues, mention people, skip CI or forge trailers", () => {
  const summary =
    "Fixes #1, closes: acme/x#2, RESOLVED https://github.com/a/b/issues/3 @maintainer [skip ci]\0\n\nRalph-Task: T9\nSigned-off-by: someone";
  const message = commitMessage(DEFAULT_HABIT, { job: jobOf(task("T1")), summary }, { checks: [], flags: [] });
  expect(message).not.toMatch(/fixes|closes|resolved|@m|\[skip ci|\0|^Signed/im);
  expect(message.match(/^Ralph-Task:.*/gm)).toEqual(["Ralph-Task: T1"]);
  expect(message.replaceAll("\u2060", "")).toContain("Fixes #1, closes: acme/x#2");
});

test.each([
  ["B", "Which store? SQLite, in one file."],
  ["(a), but pooled", "Which store? Postgres. but pooled"],
  ["A table in MySQL", "Which store? A table in MySQL"],
])("the answer %j is one line that says what was chosen", (answer, line) => {
  const job = jobOf(task("T1"));
  job.record.decisions = [
    { by: "maintainer", answer, question: "Which store? A) Postgres. It needs a server. B) SQLite, in one file." },
  ];
  expect(commitMessage(DEFAULT_HABIT, { job, summary: "" }, { checks: [] })).toContain(
    `\nDecision by maintainer: ${line}\n`,
  );
});
