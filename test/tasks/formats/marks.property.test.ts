import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listAt } from "../lists.js";

const quoted = JSON.stringify;
const saved = fc.record({
  ending: fc.constantFrom("\n", "\r\n", "\r"),
  last: fc.constantFrom("", "\n"),
  bom: fc.constantFrom("", "\uFEFF"),
  encoding: fc.constantFrom("utf8", "utf16le", "utf16be"),
});

function save(text, { ending, last, bom, encoding }) {
  const whole = (encoding === "utf8" ? bom : "\uFEFF") + (text + last).replaceAll("\n", ending);
  return encoding === "utf16be" ? Buffer.from(whole, "utf16le").swap16() : Buffer.from(whole, encoding);
}

const rows = fc.array(
  fc.record({
    words: fc.array(fc.constantFrom("é", "日本", "🙂", "[ ]", "[x]", '"', "passes: false", "# a", "todo", "\\", "}")),
    done: fc.boolean(),
    layout: fc.nat(2),
    odd: fc.option(fc.nat(), { freq: 2 }),
  }),
  { minLength: 1, maxLength: 6 },
);

const FIELDS = [
  ["passes", "false", "true"],
  ["Completed", '"No"', '"Yes"'],
  ["done", "0", "1"],
  ["status", '"pending"', '"completed"'],
  ["STATE", '"TODO"', '"DONE"'],
];
const BOXES = [["", " ", "x"]];

/** `odd` are open marks that cannot be told from the marked file. */
describe.each([
  {
    path: "list.json",
    habits: FIELDS,
    odd: ['"in_progress"', "null", '""', undefined],
    entry(title, key, word, layout) {
      const gap = [" ", "\n\t", ' /* "passes": false */ '][layout];
      const fields = [`"title":${quoted(title)}`, `"x":{"${key}":false}`, word && `"${key}":${gap}${word}`];
      return `{${gap}${fields.filter(Boolean).join(`,${gap}`)}${layout === 1 ? "," : ""}}`;
    },
    list: (entries) => `// plan\n{"tasks": [${entries.join(",\n")},]}`,
  },
  {
    path: "list.yaml",
    habits: [...FIELDS, ["done", "no", "yes"], ["status", "'open'", "'closed'"]],
    odd: ["doing", "~", "''", undefined],
    entry: (title, key, word, layout) =>
      [
        `- {title: ${quoted(title)}${word ? `, ${key}: ${word}` : ""}} # ${key}: no`,
        `- title: ${quoted(title)}${word ? `\n  ${key}:   ${word} # soon` : ""}\n  x: {${key}: false}`,
        `-   title: >-\n      ${title}${word ? `\n    ${key}: ${word}` : ""}\n\n# ${key}: no`,
      ][layout],
    list: (entries) => `tasks:\n${entries.join("\n")}`,
  },
  {
    path: "checklist.md",
    habits: BOXES,
    odd: ["~", "", "/"],
    entry: (title, _, word, layout) =>
      [
        `- [${word}] ${title}`,
        `*   [${word}] ${title}\n    - [-] step\n\n~~~\n- [ ] sample\n~~~`,
        `\n1. [${word}] ${title}\n<!--\n- [x] old\n-->`,
      ][layout],
    list: (entries) => `# Plan\n\n${entries.join("\n")}`,
  },
  {
    path: "spec-kit.md",
    habits: [["", " ", "X"]],
    odd: ["~"],
    entry: (title, _, word, layout) => `- [${word}] T0${title.replace(" ", [" ", " [P] ", " [P] [US1] "][layout])}`,
    list: (entries) => `## Phase 1\n${entries.join("\n")}`,
  },
  {
    path: "plan.md",
    habits: BOXES,
    odd: ["x] first\n- [ ", "~] first\n- [x"],
    entry: (title, _, word, layout) =>
      `### Task ${title.replace(" ", ": ")}\n${`- [${word}] step\n`.repeat(layout + 1)}`,
    list: (entries) => `# Plan\n${entries.join("\n")}`,
  },
])("$path", async ({ path, habits, odd, entry, list }) => {
  const { markBytes, read } = await listAt(path);
  const cases = fc.record({ rows, saved, habit: fc.constantFrom(...habits), pick: fc.nat() });
  const check = (property) => fc.assert(fc.asyncProperty(cases, property), { seed: 1, numRuns: 60 });
  const entries = ({ rows, habit: [key, open, done] }, openWord = () => open) =>
    rows.map((row, n) => entry(`${n} Do ${row.words.join(" ")}.`, key, row.done ? done : openWord(row), row.layout));
  const write = (given, openWord) => save(list(entries(given, openWord)), given.saved);
  const mark = (bytes, { id }, done) => markBytes(bytes, [[id, done]]);
  const reopen = (bytes, { id }, earlier) => markBytes(bytes, [[id, false]], earlier);
  const standing = async (bytes) => (await read(bytes)).tasks.map(({ id, title, done }) => ({ id, title, done }));

  test("a mark changes exactly one task, and undoing it restores every byte", () =>
    check(async (given) => {
      const before = write(given);
      const tasks = await standing(before);
      expect(tasks.map(({ done }) => done)).toEqual(given.rows.map(({ done }) => done));
      const index = given.pick % tasks.length;
      const task = tasks[index];
      const marked = await mark(before, task, !task.done);
      expect(marked).toEqual(
        write({ ...given, rows: given.rows.with(index, { ...given.rows[index], done: !task.done }) }),
      );
      expect(await standing(marked)).toEqual(tasks.with(index, { ...task, done: !task.done }));
      expect(await mark(marked, task, task.done)).toEqual(before);
    }));

  test("a task that is reopened after another was marked gets its earlier bytes back", () =>
    check(async (given) => {
      const before = write(given, (row) => (row.odd === null ? given.habit[1] : odd[row.odd % odd.length]));
      const tasks = await standing(before);
      const [first, second] = tasks.filter(({ done }) => !done).slice(given.pick % 2);
      fc.pre(second !== undefined);
      const both = await mark(await mark(before, first, true), second, true);
      const reopened = await reopen(both, first, before);
      expect(await standing(reopened)).toEqual(tasks.map((task) => ({ ...task, done: task.done || task === second })));
      expect(await reopen(reopened, second, await mark(before, first, true))).toEqual(before);
    }));

  test("ids survive tasks being moved and added", () =>
    check(async (given) => {
      const moved = [entry("99 New", given.habit[0], given.habit[1], 0), ...entries(given).reverse()];
      const after = await standing(save(list(moved), given.saved));
      expect(after.slice(1).reverse()).toEqual(await standing(list(entries(given))));
    }));
});

test("made ids are short and fixed, and equal titles are told apart by their headings", async () => {
  const { read } = await listAt("a.md");
  const ids = async (text) => (await read(text)).tasks.map(({ id }) => id);
  const [api, web] = ["## API\n- [ ] Add tests\n", "## Web\n- [ ] Add tests\n"];
  expect(await ids(api)).toEqual(["w3j4pc"]);
  expect(await ids(web + api)).toEqual((await ids(api + web)).reverse());
  expect(new Set(await ids(api + api + web)).size).toBe(3);
});
