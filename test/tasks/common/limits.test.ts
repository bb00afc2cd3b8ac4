import { describe, expect, test } from "vitest";
import { listAt, repeat } from "../lists.js";

const invalid = (message) => ({ outcome: "invalid", message: expect.stringMatching(message) });
const id = (n) => `T${10_000 + n}`;

describe.each([
  ["a.json", (count, need) => `[${repeat(count, (n) => `{"id": "${id(n)}", "needs": "${need(n)}"}`, ",\n")}]`],
  ["a.yaml", (count, need) => repeat(count, (n) => `- {id: ${id(n)}, needs: ${need(n)}}\n`)],
  ["a.md", (count, need) => repeat(count, (n) => `- [ ] ${id(n)} (depends on ${need(n)})\n`)],
])("%s", async (path, write) => {
  const { read, markBytes } = await listAt(path);

  test("10,000 tasks with unknown dependencies are read, with a screenful of warnings", async () => {
    const { tasks, warnings } = await read(write(10_000, (n) => id(n + 10_000)));
    expect(tasks).toHaveLength(10_000);
    expect(warnings.slice(19)).toEqual([
      expect.stringContaining(":20: task T10019"),
      `${path} has 9980 more warnings.`,
    ]);
  });

  test("the 10,001st task is refused", async () => {
    await expect(read(write(10_001, () => "T01"))).rejects.toMatchObject(invalid(/:10001: .* more than 10000 entries/));
  });

  test("a long cycle is shown by its ends", async () => {
    await expect(read(write(100, (n) => id((n + 1) % 100)))).rejects.toMatchObject(
      invalid(/T10004 -> 91 more -> T10096/),
    );
  });

  test("many tasks are marked at once", async () => {
    const marks = new Map(Array.from({ length: 500 }, (_, n) => [id(n * 2), true]));
    const { tasks } = await read(
      await markBytes(
        write(1000, () => "T01"),
        marks,
      ),
    );
    expect(tasks.filter(({ done }) => done).map((task) => task.id)).toEqual([...marks.keys()]);
  });

  test("more than 10 MB is refused", async () => {
    await expect(read(" ".repeat(10 * 1024 * 1024 + 1))).rejects.toMatchObject(invalid(/larger than 10 MB/));
  });
});

test("steps do not count as tasks", async () => {
  const plan = repeat(2, (n) => `## Task ${n}\n${"- [ ] a\n".repeat(5001)}`);
  expect((await (await listAt("a.md")).read(plan)).tasks).toHaveLength(2);
});

test.each([
  ["a.json", (depth) => `[{"id": 1, "x": ${"[".repeat(depth - 2)}${"]".repeat(depth - 2)}}]`],
  ["a.yaml", (depth) => `- id: 1\n  x: ${"[\n   ".repeat(depth - 2)}1${"]".repeat(depth - 2)}`],
  ["a.yaml", (depth) => `- id: 1\n${repeat(depth - 1, (n) => `${" ".repeat(n + 2)}x:\n`)}`],
  ["a.md", (depth) => repeat(depth, (n) => `${"  ".repeat(n)}- [ ] a\n`)],
  ["a.md", (depth) => `${"- ".repeat(depth)}[ ] a\n`],
])("%s may be nested 64 levels deep, and no more (%#)", async (path, write) => {
  const { read } = await listAt(path);
  expect((await read(write(64))).tasks).toHaveLength(1);
  for (const depth of [65, 2000]) await expect(read(write(depth))).rejects.toMatchObject(invalid(/:\d+: .* 64 levels/));
});

test.each([
  [
    "values",
    `a0: &a0 [x]\n${repeat(12, (n) => `a${n + 1}: &a${n + 1} [${repeat(9, () => `*a${n}`, ",")}]\n`)}`,
    /aliases/,
  ],
  ["text", `- id: &a ${"x".repeat(10_000)}\n  x: [${repeat(2000, () => "*a", ",")}]`, /aliases/],
  ["itself", "- &a {id: 1, x: *a}", /64 levels/],
  ["its own fields", "- &a {id: 1, <<: *a}", /64 levels/],
])("YAML that multiplies %s through aliases is refused", async (_, text, cause) => {
  await expect((await listAt("a.yaml")).read(text)).rejects.toMatchObject(invalid(cause));
});

test("more than 500,000 values are refused", async () => {
  const text = `[${repeat(51, () => `[${"1,".repeat(10_000)}]`, ",")}]`;
  await expect((await listAt("a.json")).read(text)).rejects.toMatchObject(invalid(/more than 500000 values/));
});
