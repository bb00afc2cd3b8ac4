import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { diskFiles } from "../../../src/tasks/common/disk.js";

const top = mkdtempSync(join(tmpdir(), "ralph-disk-"));
afterAll(() => rmSync(top, { recursive: true }));
mkdirSync(join(top, "repo/docs"), { recursive: true });
writeFileSync(join(top, "repo/docs/a.md"), "inside");
writeFileSync(join(top, "repo-notes"), "outside");
const links = {
  alias: "repo",
  "repo/in": "docs/a.md",
  "repo/out": "../repo-notes",
  "repo/up": "..",
  "repo/loop": "loop",
};
for (const [path, target] of Object.entries(links)) symlinkSync(target, join(top, path));
const files = diskFiles(join(top, "alias"));

test("files inside the root are read, through symlinks too", async () => {
  expect(String(await files.read("in"))).toBe("inside");
  expect(await files.list("")).toEqual(["docs", "in", "loop", "out", "up"]);
});

test("no path or symlink leads outside the root", async () => {
  for (const path of ["out", "up/repo-notes", "../repo-notes", join(top, "repo-notes")]) {
    expect(await files.read(path)).toBeUndefined();
  }
  expect(await files.list("up")).toEqual([]);
});

test.each(["missing", "docs", "docs/a.md/b", "loop", "a\0b"])("%j is no file", async (path) => {
  expect(await files.read(path)).toBeUndefined();
});
