import { traitsOf } from "../../src/core/jobs/kinds.js";
import { inspect } from "../../src/guards/index.js";
import { jobOf, task } from "../support/core.js";
import { memoryFiles } from "../tasks/memory.js";

/** `edits` maps a path to its new content, to null for a deletion, or to `{ from, text? }` for a rename. */
export async function guard(
  old,
  edits,
  { checks = ["npm test"], job = {}, record = {}, policy = {}, onDisk = false } = {},
) {
  const now = { ...old };
  const files = Object.entries(edits).map(([path, edit]) => {
    now[path] = edit?.from ? (edit.text ?? old[edit.from]) : (edit ?? undefined);
    if (!edit?.from) return { path, status: edit === null ? "deleted" : path in old ? "modified" : "added" };
    now[edit.from] = undefined;
    return { path, status: "renamed", from: edit.from };
  });
  const [before, after] = [memoryFiles(old), memoryFiles(now)];
  const peek = onDisk ? (path) => Buffer.from(now[path]) : undefined;
  const base = jobOf(task("T1", job));
  const change = await inspect(
    { ...base, ...traitsOf(record), record: { ...base.record, ...record } },
    { files, before, after, peek },
    {
      directory: "",
      protect: [],
      workflows: "protected",
      proves: true,
      checks: checks.map((command) => ({ name: command, command })),
      ...policy,
    },
  );
  const rejected = change.violations.map(({ guard, path }) => `${guard} ${path}`);
  return { ...change, rejected, rounds: before.rounds + after.rounds };
}
