import { expect, test } from "vitest";
import { listAt } from "../lists.js";

const { read, mark } = await listAt("tasks.yaml");
const marks = async (text) => (await read(text)).tasks.map(({ done, held }) => held ?? done);

test("ids keep their spelling, and merged and unknown fields reach the agent", async () => {
  const { tasks } = await read(`---
base: &base {parallel_group: 2, completed: no}
Tasks:
  - {id: 007, title: One, completed: yes}
  - <<: *base
    id: 1.10
    depends-on: [7]
---
`);
  expect(tasks).toMatchObject([
    { id: "007", done: true },
    { id: "1.10", done: false, dependsOn: ["007"], body: expect.stringContaining("**Parallel group:** 2") },
  ]);
});

test.each([
  ["- id: a\n  done: False # soon\n", "- id: a\n  done: True # soon\n"],
  ["- {id: a, status: 'TODO'}", "- {id: a, status: 'DONE'}"],
  ["- id: a\n  status: >-\n    pending\n  x: 1\n", "- id: a\n  status: >-\n    completed\n  x: 1\n"],
  ["- id: a\n  done: |\n    no\n", "- id: a\n  done: |\n    yes\n"],
  ["- id: a\n  done: !!bool false\n", "- id: a\n  done: !!bool true\n"],
  ["- id: a\r  done: no\r", "- id: a\r  done: yes\r"],
  ["x: &a {id: a, done: 0}\ntasks: [*a]", "x: &a {id: a, done: 1}\ntasks: [*a]"],
  ["x: &d {done: no}\ntasks:\n- id: a\n  <<: *d\n", "x: &d {done: no}\ntasks:\n- id: a\n  done: yes\n  <<: *d\n"],
  ["x: &d {done: no}\ntasks: [{<<: *d, id: a}]", "x: &d {done: no}\ntasks: [{<<: *d, id: a, done: yes}]"],
  ["- id: a # first\r\n\r\n# next\r\n- id: b", "- id: a # first\r\n  passes: true\r\n\r\n# next\r\n- id: b"],
  ["- id: a\n  x: |\n    # text\n\n- id: b", "- id: a\n  x: |\n    # text\n  passes: true\n\n- id: b"],
  ["-   id: a\n    x:\n    - 1\n-   id: b", "-   id: a\n    x:\n    - 1\n    passes: true\n-   id: b"],
  ["[{id: a, x: [1], }, {id: b}]", "[{id: a, x: [1], passes: true, }, {id: b}]"],
])("%j is marked in place, and back", async (open, done) => {
  expect(await mark(open, "a")).toBe(done);
  expect((await marks(done))[0]).toBe(true);
  expect(await mark(done, "a", false)).toBe(open);
});

test.each([
  ["- id: a\n  done:\n- id: b", "- id: a\n  done: true\n- id: b"],
  ["- id: a\n  done:   # soon\n", "- id: a\n  done: true   # soon\n"],
  ["- {id: a, done: ~}", "- {id: a, done: true}"],
  ["- {id: a, done}", "- {id: a, done: true}"],
  ["- id: a\n  x:\n- id: b", "- id: a\n  x:\n  passes: true\n- id: b"],
])("the empty value in %j is no obstacle", async (open, done) => expect(await mark(open, "a")).toBe(done));

test.each([
  "- {id: a, done: &no false}\n- {id: b, done: *no, blocked: *no}\n- {id: c, done: *no}",
  "- &first\n  id: a\n  done: false\n- <<: *first\n  id: b\n- {<<: *first, id: c}",
  "- &a {id: a}\n- &b {<<: *a, id: b}\n- {<<: *b, id: c}",
  "- &a {id: a, done: false}\n- &b {<<: *a, id: b}\n- {<<: *b, id: c}",
  "- {id: a, done: &no false}\n- &b {id: b, done: *no}\n- {<<: *b, id: c}",
])("tasks that share a mark through an anchor are marked one at a time: %j", async (list) => {
  for (const id of "abc")
    expect(await marks(await mark(list, id)), id).toEqual([..."abc"].map((other) => other === id));
});

test.each([
  ["- id: a\n<<<<<<< HEAD\n- id: b\n=======\n>>>>>>> x\n", "2: this is a merge conflict marker"],
  ["- id: a\n- id: A\n", '2: the id "A" is already used at tasks.yaml:1'],
  ["- {id: a, needs: b}\n- {id: b, needs: a}\n", "2: the dependencies form a cycle: a -> b -> a."],
  ["- id: a\n  status: shelved\n", '2: "shelved" is not a known status'],
  ["- id: a\n  title: Fix: this\n", "2: broken YAML"],
  ["- id: a\n\tdone: true\n", "2: broken YAML"],
  ["- id: a\n  done:\u00A0no\n  x: 1\n", "2: this line has a no-break space"],
  ["- id: a\n  id: b\n", '2: "id" is given twice'],
  ["- id: a\n  done: *no\n", '2: there is no anchor "no"'],
  ["- id: a\n---\n- id: b\n", "3: a second YAML document"],
  ["# Nothing yet\n", "1: the file is empty"],
])("%j is refused with its line and cause", async (list, cause) => {
  await expect(read(list)).rejects.toMatchObject({
    outcome: "invalid",
    message: expect.stringContaining(`tasks.yaml:${cause}`),
  });
});

test.each(["tasks:\n", "tasks: []", "[]"])("%j is an empty list", async (list) =>
  expect(await marks(list)).toEqual([]),
);
