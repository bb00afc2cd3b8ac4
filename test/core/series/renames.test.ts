import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mergedCommits } from "../../../src/core/series/merged.js";
import { findTaskSource } from "../../../src/tasks/index.js";
import { realServer } from "../../support/repo.js";
import { taskList } from "../../support/task-list.js";

// What the base has taken in, when it renames files. These use real git, since the fake follows no renames.

type Edits = Record<string, string | undefined>;

const LIST = ".agent/tasks.json";
const TICK = { [LIST]: taskList("One").replace("false", "true") };
const text = (name: string) => Array.from({ length: 20 }, (_, at) => `${name} ${at}\n`).join("");
const [OLD, OTHER, NEW] = [text("old"), text("other"), text("new")];
const EDITED = `${OLD}feature\n`;
const START = { [LIST]: taskList("One"), "src/a": OLD, "src/other": OTHER };

const [EDIT, ADD] = [{ "src/a": EDITED }, { "src/deep/new": NEW }];
const RENAME = { "src/a": undefined, "src/b": OLD };
const RENAME_FOLDER = { "src/a": undefined, "src/other": undefined, "lib/a": OLD, "lib/other": OTHER };

/** Whether T1's commit counts as merged after these commits of the base, and how many trial merges it took to say. */
async function after(work: Edits, commits: Edits[]) {
  const folder = mkdtempSync(join(tmpdir(), "ralph-renames-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const { repo } = await (await realServer(folder)).clone(() => base);
  const add = (parent: string | undefined, edits: Edits, message = "By a person") =>
    repo.commitFiles(
      parent,
      new Map(Object.entries(edits).map(([path, content]) => [path, content && Buffer.from(content)])),
      message,
    );
  let base = await add(undefined, START);
  const head = await add(base, { ...work, ...TICK }, "feat: one\n\nRalph-Task: T1\n");
  for (const edits of commits) base = await add(base, edits);
  const source = await findTaskSource(repo.files(base), { tasks: undefined, directory: "" });
  const [merge, renames] = [vi.spyOn(repo, "merge"), vi.spyOn(repo, "renames")];
  const merged = (await mergedCommits({ repo, source }, base, head)).has(head);
  return { merged, merges: merge.mock.calls.length, searches: renames.mock.calls.length };
}

describe.each([
  ["that brings the tick", (commits: Edits[]) => commits.with(-1, { ...commits.at(-1), ...TICK })],
  ["that follows the tick", (commits: Edits[]) => [TICK, ...commits]],
])("a commit of the base %s", (_, withTick) => {
  test.each<[string, Edits, Edits[]]>([
    ["after the file was renamed", EDIT, [RENAME, { "src/b": EDITED }]],
    ["after it was renamed twice", EDIT, [RENAME, { "src/b": undefined, c: OLD }, { c: EDITED }]],
    ["that renames the file itself", EDIT, [{ ...RENAME, "src/b": EDITED }]],
    ["that deletes the renamed file", { "src/a": undefined }, [RENAME, { "src/b": undefined }]],
    ["after the folder was renamed", EDIT, [RENAME_FOLDER, { "lib/a": EDITED }]],
    ["that adds a file to the renamed folder", { "src/new": NEW }, [RENAME_FOLDER, { "lib/new": NEW }]],
    [
      "that renames the folder itself",
      { ...EDIT, "src/new": NEW },
      [{ ...RENAME_FOLDER, "lib/a": EDITED, "lib/new": NEW }],
    ],
    [
      "after the folder's files moved to the top",
      { "src/new": NEW },
      [{ "src/a": undefined, "src/other": undefined, a: OLD, other: OTHER }, { new: NEW }],
    ],
  ])("takes the work in: one %s", async (_, work, commits) => {
    expect((await after(work, withTick(commits))).merged).toBe(true);
  });

  test.each<[string, Edits, Edits[]]>([
    ["that only renames the file", EDIT, [RENAME]],
    ["that only renames a file which the task deletes", { "src/a": undefined, new: NEW }, [RENAME, { mine: OTHER }]],
    ["that changes the renamed file in another way", EDIT, [RENAME, { "src/b": `${OLD}mine\n` }]],
    ["that puts the same line into another file", EDIT, [RENAME, { "src/other": `${OTHER}feature\n` }]],
    [
      "that adds another file to the renamed folder",
      { "src/new": NEW },
      [RENAME_FOLDER, { "lib/new": `${NEW}mine\n` }],
    ],
    ["that adds a binary file of its own there", { "src/new": "\0ours" }, [RENAME_FOLDER, { "lib/new": "\0theirs" }]],
  ])("does not take the work in: one %s", async (_, work, commits) => {
    expect((await after(work, withTick(commits))).merged).toBe(false);
  });
});

test("a squash stays merged when the base then removes or rewords its line in the renamed file", async () => {
  for (const later of [OLD, `${OLD}reworded\n`])
    expect((await after(EDIT, [RENAME, { "src/b": EDITED, ...TICK }, { "src/b": later }])).merged).toBe(true);
});

test("a new file under another name counts only in the commit that brings the tick", async () => {
  const moved = { "src/a": undefined, "lib/a": OLD };
  expect((await after(ADD, [moved, { "lib/new": NEW, ...TICK }])).merged).toBe(true);
  expect((await after({ ...ADD, more: EDITED }, [{ "lib/new": NEW, ...TICK }])).merged).toBe(false);
  expect((await after(ADD, [TICK, moved, { "lib/new": NEW }])).merged).toBe(false);
});

test("a new folder counts inside a renamed one", async () => {
  expect((await after(ADD, [RENAME_FOLDER, { "lib/deep/new": NEW, ...TICK }])).merged).toBe(true);
});

test("a busy base costs no trial merge, and one search for the rename", async () => {
  const busy = Array.from({ length: 20 }, (_, at) => ({
    "src/b": `base ${at}\n${OLD}`,
    [`src/file-${at}`]: NEW,
    [`src/file-${at - 1}`]: undefined,
  }));
  expect(await after(EDIT, [RENAME, ...busy])).toEqual({ merged: false, merges: 0, searches: 1 });
});
