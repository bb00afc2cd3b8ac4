import fc from "fast-check";
import { expect, test } from "vitest";
import { compareTitles } from "../../../src/core/jobs/compare-titles.js";
import { matchTasks } from "../../../src/core/jobs/match-tasks.js";

test.each([
  ["Add teh login form", "Add the login form", "same"],
  ["Recieve webhooks", "Receive webhooks", "same"],
  ["Add a note 1.", "add note 1", "same"],
  ["Set up `eslint`", "Setup ESLint", "same"],
  ["Ad cafe menu", "Add café menu", "same"],
  ["Support Node 18", "Support Node 20", "close"],
  ["Release 1.10", "Release 11.0", "close"],
  ["Install the hook", "Uninstall the hook", "close"],
  ["Add a getter", "Add a setter", "close"],
  ["Bind to C", "Bind to C++", "close"],
  ["Export users", "Export users as CSV", "close"],
  ["Add note 1", "Add page 1", "different"],
  ["Greet visitors", "Draw a logo", "different"],
  ["🎉", "🔥", "different"],
])("%s, and then %s: %s", (before, after, likeness) => {
  expect([compareTitles(before, after), compareTitles(after, before)]).toEqual([likeness, likeness]);
});

const list = (...titles: string[]) => titles.map((title, index) => ({ id: String(index + 1), title }));
const moves = (before, after) =>
  [...matchTasks(before, after)].map(([id, { task, sure }]) => `${id}${sure ? ">" : "?"}${task.id}`).sort();

test("tasks with one title keep their order when they are renumbered, and their ids when they are moved", () => {
  expect(moves(list("Test", "Test"), list("Build", "Test", "Test"))).toEqual(["1>2", "2>3"]);
  expect(moves(list("Test", "Test"), list("Test", "Test").reverse())).toEqual(["1>1", "2>2"]);
});

test("two issues are never one task", () => {
  expect(moves([{ id: "1", title: "Crash", closes: 1 }], [{ id: "2", title: "Crash", closes: 2 }])).toEqual([]);
});

test("no two tasks become one, and an unchanged list matches itself", () => {
  const titles = fc.array(fc.constantFrom("Add login", "Add logn", "Add login form", "Test", "Ship 1", "Ship 2"), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(titles, titles, (a, b) => {
      const found = [...matchTasks(list(...a), list(...b)).values()].map(({ task }) => task.id);
      expect(new Set(found).size).toBe(found.length);
      expect(moves(list(...a), list(...a))).toEqual(a.map((_, index) => `${index + 1}>${index + 1}`));
    }),
    { seed: 1 },
  );
});
