import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Git, NO_HOOKS_OR_GC } from "../../src/git/git.js";
import { writeObject } from "../../src/git/objects.js";
import { withEntries } from "../../src/git/trees.js";
import { repoOf } from "../support/repo.js";

// What the fake of git has no notion of: modes, renames, binary files and processes. The rest is in contract.test.ts.

async function open() {
  const folder = mkdtempSync(join(tmpdir(), "ralph-union-"));
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1", GIT_DIR: folder };
  const git = new Git(folder, env, [...NO_HOOKS_OR_GC, ["user.name", "Test"], ["user.email", "test@example.invalid"]]);
  await git.text(["init", "--quiet", "--bare"]);
  const close = git.keepBatches();
  onTestFinished(() => {
    close();
    rmSync(folder, { recursive: true, force: true });
  });
  const rules = new Map([[".gitattributes", Buffer.from("*.md merge=union\n")]]);
  const root = await repoOf(git).commitFiles(undefined, rules, "Start");
  const repo = repoOf(git, root);
  const tree = async (path: string, text: string, mode = "100644") =>
    withEntries(git, root, `${mode} ${await writeObject(git, "blob", Buffer.from(text))}\t${path}\0`);
  async function merge(path: string, ...sides: Promise<string>[]) {
    const { tree, conflicts } = await repo.merge(...(await Promise.all(sides)));
    return { tree, conflicts, text: String(await repo.files(tree).read(path)) };
  }
  return { repo, tree, merge };
}

test("a removed line stays removed from a file that one side renamed and made executable", async () => {
  const { tree, merge } = await open();
  const [path, start] = ["docs/it's $new %A é.md", "a\nb\nc\nd\n"];
  const sides = [tree("old.md", `${start}1\n`), tree(path, start, "100755"), tree("old.md", `${start}1\n2\n`)];
  expect(await merge(path, ...sides)).toEqual({
    tree: await tree(path, `${start}2\n`, "100755"),
    conflicts: [],
    text: `${start}2\n`,
  });
});

test("a binary union file still conflicts", async () => {
  const { tree, merge } = await open();
  const sides = ["\0\n1\n", "\0\n", "\0\n1\n2\n"].map((text) => tree("a.md", text));
  expect(await merge("a.md", ...sides)).toMatchObject({ conflicts: ["a.md"], text: "\0\n" });
});

test("where both sides only add, git's result stands, even though it repeats a line between two additions", async () => {
  const { tree, merge } = await open();
  const sides = ["1\n", "a\n1\nb\n", "x\n1\ny\n"].map((text) => tree("a.md", text));
  expect(await merge("a.md", ...sides)).toMatchObject({ conflicts: [], text: "a\n1\nb\nx\n1\ny\n" });
});

test("a merge of other files starts git only for its three commits and the merge", async () => {
  const { repo, tree } = await open();
  const sides = await Promise.all(["1\n2\n3\n", "2\n3\n", "1\n2\n"].map((text) => tree("a.txt", text)));
  await repo.merge(...sides);
  const started = vi.spyOn(Git.prototype, "try");
  onTestFinished(() => started.mockRestore());
  await repo.merge(...sides);
  expect(started.mock.calls.map(([args]) => args[0])).toEqual([...Array(3).fill("commit-tree"), "merge-tree"]);
});

test.each([
  ["progress.txt", "2\n"],
  [".agent/logs/LOG.md", "2\n"],
  [".agent/screenshots/home.png", "1\n2\n"],
])("%s does not conflict when the commit that created it is gone", async (path, text) => {
  const { tree, merge } = await open();
  const [fork, without, changed] = [tree(path, "1\n"), tree("other", "x\n"), tree(path, "1\n2\n")];
  expect(await merge(path, fork, without, changed)).toMatchObject({ conflicts: [], text });
  expect(await merge(path, fork, changed, without)).toMatchObject({ conflicts: [], text });
});

test("a project's own union file that one side deleted and the other changed still conflicts", async () => {
  const { tree, merge } = await open();
  const sides = [tree("a.md", "1\n"), tree("other", "x\n"), tree("a.md", "1\n2\n")];
  expect(await merge("a.md", ...sides)).toMatchObject({ conflicts: ["a.md"] });
});
