import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { markDone, treeWithout } from "../../../src/core/series/edits.js";
import { mergeWithEdits } from "../../../src/core/series/list-edits.js";
import { Git } from "../../../src/git/git.js";
import { withFile } from "../../../src/git/trees.js";
import { diskFiles } from "../../../src/tasks/common/disk.js";
import { findTaskSource } from "../../../src/tasks/index.js";
import { repoOf } from "../../support/repo.js";
import { memoryFiles } from "../memory.js";

const task = (id, status, more = "") =>
  `---\nid: task-${id}\ntitle: Part ${id}\nstatus: ${status}\n${more}---\n\n- [ ] #1 It works\n`;

test("each file is a task, in the order of their numbers, and is marked with the project's own word", async () => {
  const files = memoryFiles({
    "backlog/config.yml": 'statuses: ["Backlog", "Doing", "Shipped"]\n',
    "backlog/completed/task-1 - Old.md": task(1, "Shipped"),
    "backlog/tasks/task-10 - B.md": task(10, "Backlog", "assignee: @sam\ndependencies: [task-1]\n"),
    "backlog/tasks/task-10.1 - C.md": task("10.1", "Doing", "parent_task_id: task-10\n"),
    "backlog/tasks/task-9 - A.md": task(9, "Backlog"),
    "backlog/tasks/ideas.md": "Some day",
  });
  const source = await findTaskSource(files, { tasks: "backlog/", directory: "" });
  expect(await source.read(files)).toMatchObject({
    tasks: [
      { id: "task-9", title: "Part 9", body: expect.stringContaining("#1 It works") },
      { id: "task-10", dependsOn: ["task-10.1"] },
      { id: "task-10.1" },
    ],
    warnings: [expect.stringContaining("ideas.md:1: this file is not read as a task")],
  });
  expect(await source.mark(files, new Map([["task-9", true]]))).toEqual(
    new Map([["backlog/tasks/task-9 - A.md", Buffer.from(task(9, "Shipped"))]]),
  );
});

test("a mark in a task's own file survives a merge, and a revert takes it back", async () => {
  const dir = mkdtempSync(join(tmpdir(), "ralph-folder-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const git = new Git(dir, { PATH: process.env.PATH, HOME: dir }).with({
    config: [
      ["user.name", "maintainer"],
      ["user.email", "maintainer@example.com"],
    ],
  });
  const path = "tasks/task-1 - Café.md";
  mkdirSync(join(dir, "tasks"));
  writeFileSync(join(dir, path), task(1, "In Progress"));
  for (const args of ["init", "add .", "commit -m list"]) await git.text(args.split(" "));
  const show = async (tree) => String(await git.bytes(["show", `${tree}:${path}`]));
  const source = await findTaskSource(diskFiles(dir), { tasks: "tasks", directory: "" });
  const ports = { repo: repoOf(git), source, isBookkeeping: () => false };
  const base = await git.text(["rev-parse", "HEAD"]);

  const work = await markDone(ports, base, "task-1", "done");
  expect(await show(work)).toBe(task(1, "Done"));
  const edited = await withFile(git, base, path, Buffer.from(task(1, "In Progress", "priority: high\n")));
  const { tree, conflicts } = await mergeWithEdits(ports, base, edited, work);
  expect([conflicts, await show(tree)]).toEqual([[], task(1, "Done", "priority: high\n")]);
  const reverted = await treeWithout(
    ports,
    work,
    { id: "task-1" },
    { ...(await ports.repo.log([work], { only: true }))[0], job: "task-1" },
  );
  expect(await show(reverted.tree)).toBe(task(1, "In Progress"));
});
