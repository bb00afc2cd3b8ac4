import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { realServer } from "../support/repo.js";
import { memoryServer } from "../support/simulation/memory-git.js";

// What the core may rely on. The simulation's fake has to answer as real git does.

const SERVERS = {
  "real git": () => {
    const folder = mkdtempSync(join(tmpdir(), "ralph-contract-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    return realServer(folder);
  },
  "the fake in memory": async () => memoryServer(Date.now),
};

const MISSING = "1234567".padEnd(40, "0");
const lines = (words: string) => `${words.split(" ").join("\n")}\n`;

describe.each(Object.entries(SERVERS))("%s", (_, serve) => {
  async function open(first: Record<string, string> = { a: "1 2 3 4 5" }) {
    const server = await serve();
    const { repo, remote, fetch } = await server.clone(() => root);
    const add = (parent, files: Record<string, string | undefined>, message = Object.keys(files).join()) =>
      repo.commitFiles(
        parent,
        new Map(Object.entries(files).map(([path, words]) => [path, words && Buffer.from(lines(words))])),
        message,
      );
    const root = await add(undefined, first, "root");
    const text = async (tree, path) => (await repo.files(tree).read(path))?.toString();
    const messages = async (...query) => (await repo.log(...query)).map(({ message }) => message).join(" ");
    return { server, repo, remote, fetch, root, add, text, messages };
  }

  test("a commit keeps its tree, parents, author and message", async () => {
    const { repo, root } = await open();
    const author = { name: "maintainer", email: "maintainer@example.invalid", date: "1700000000 +0130" };
    const sha = await repo.commit({ tree: root, parents: [root], message: "Subject\n\nBody\n", author });
    expect(await repo.log([sha], { only: true })).toMatchObject([
      { sha, tree: await repo.treeOf(root), parents: [root], author, message: "Subject\n\nBody" },
    ]);
    const undated = await repo.commit({ tree: root, parents: [], message: "Again\n", undated: true });
    expect((await repo.log([undated]))[0].author.date).toBe("0 +0000");
  });

  test("the log has parents first, and leaves out what it is told to", async () => {
    const { repo, root, add, messages } = await open();
    const [left, right] = [await add(root, { left: "x" }), await add(root, { right: "x" })];
    const merge = await repo.commit({ tree: left, parents: [left, right], message: "merge" });
    expect(await messages([merge])).toBe("root left right merge");
    expect(await messages([merge], { not: [left, MISSING] })).toBe("right merge");
    expect(await messages([merge], { firstParent: true })).toBe("root left merge");
    expect(await messages([left], { limit: 1 })).toBe("left");
    expect(await messages([merge], { containing: "igh" })).toBe("right");
    expect(await messages([left, MISSING], { only: true })).toBe("left");
    expect([await messages([MISSING]), await messages([])]).toEqual(["", ""]);

    const other = await add(undefined, { other: "x" });
    const bases = [right, merge, other, MISSING].map((commit) => repo.mergeBase(left, commit));
    expect(await Promise.all(bases)).toEqual([root, left, undefined, undefined]);
  });

  test("files are read, written, copied and deleted, and the same files are the same tree", async () => {
    const { repo, root, add, text } = await open({ a: "1", "dir/b": "2", 'dir/sub/"c': "3" });
    const files = repo.files(root);
    expect(await Promise.all([".", "dir", "none"].map(files.list))).toEqual([["a", "dir"], ["b", "sub"], []]);
    expect([await text(root, "dir"), await text(root, "none"), await text(MISSING, "a")]).toEqual(
      Array(3).fill(undefined),
    );
    const written = await repo.writeFile(
      await repo.writeFile(root, "a", Buffer.from("é\n")),
      "new",
      Buffer.from("4\n"),
    );
    expect([await text(written, "a"), await text(written, "new")]).toEqual(["é\n", "4\n"]);
    expect(await repo.treeOf(await repo.copyFiles(written, root, new Set(["a", "new"])))).toBe(await repo.treeOf(root));
    expect(await text(await add(root, { a: undefined }), "a")).toBeUndefined();
  });

  test("changes are given by file, by line and as counts", async () => {
    const { repo, root, add } = await open({ a: "1 2 3", b: "x" });
    const first = await add(root, { a: "1 3 4 4", b: undefined });
    const second = await add(first, { c: "1 3 4 4" });
    const [one, other, none] = await repo.changedFiles([[first], [second, root], [first, first]]);
    expect([[...one.keys()], [...other.keys()], none.size]).toEqual([["a", "b"], ["a", "b", "c"], 0]);
    expect([one.get("b"), one.get("a")]).toEqual(["0".repeat(40), other.get("c")]);
    const changed = await repo.changedLines([[first], [second]], ["a"]);
    expect([...changed].map(([sha, sum]) => [sha, Object.fromEntries(sum)])).toEqual([[first, { 2: -1, 4: 2 }]]);
    const merge = await repo.commit({ tree: second, parents: [first, root], message: "merge" });
    const counts = await repo.countLines([first, merge]);
    expect([Object.fromEntries(counts.get(first)), counts.has(merge)]).toEqual([{ a: 3, b: 1 }, false]);
  });

  test.each([
    ["lines apart", "x 2 3 4 5", "1 2 3 4 y", "x 2 3 4 y"],
    ["the same change", "1 x 3 4 5", "1 x 3 4 5", "1 x 3 4 5"],
    ["the same change and another", "1 x 3 4 5", "1 x 3 4 5 y", "1 x 3 4 5 y"],
    ["a deleted file", undefined, "1 2 3 4 5", undefined],
    ["adjacent lines", "x 2 3 4 5", "1 y 3 4 5", "< x 2 = 1 y > 3 4 5"],
    ["two additions in one place", "1 2 3 4 5 x", "1 2 3 4 5 y", "1 2 3 4 5 < x = y >"],
  ])("a merge of %s", async (_, onto, work, result) => {
    const { repo, root, add, text } = await open();
    const { tree, conflicts } = await repo.merge(root, await add(root, { a: onto }), await add(root, { a: work }));
    const merged = (await text(tree, "a"))?.replace(/^([<>])\1{6} [\da-f]{40}$|^(=){7}$/gm, "$1$2");
    expect([merged, conflicts]).toEqual([result && lines(result), result?.includes("<") ? ["a"] : []]);
  });

  test("a file that one side deletes and the other edits conflicts, as does one that both add", async () => {
    const { repo, root, add, text } = await open();
    const sides = [await add(root, { a: undefined, b: "x" }), await add(root, { a: "1 2", b: "y" })];
    const { tree, conflicts } = await repo.merge(root, ...sides);
    expect([conflicts, await text(tree, "a")]).toEqual([["a", "b"], lines("1 2")]);
  });

  test("merge=union counts in the base's .gitattributes, and not in the work's", async () => {
    const { server, repo, remote, root, add } = await open();
    const union = await repo.writeFile(root, ".gitattributes", Buffer.from("a merge=union\n"));
    const attributes = await repo.commit({ tree: union, parents: [root], message: "attributes" });
    const [onto, work] = [await add(root, { a: "1 2 3 4 5 x" }), await add(attributes, { a: "1 2 3 4 5 y" })];
    expect((await repo.merge(root, onto, work)).conflicts).toEqual(["a"]);

    await remote.push([onto, work].map((to, index) => ({ branch: `side-${index}`, from: undefined, to })));
    const other = await server.clone(() => attributes);
    await other.remote.heads(["side-*"]);
    const { tree, conflicts } = await other.repo.merge(root, onto, work);
    expect([conflicts, String(await other.repo.files(tree).read("a"))]).toEqual([[], lines("1 2 3 4 5 x y")]);
  });

  /** Gives a function that merges three texts of a union file. They are Latin-1, to hold any byte. */
  async function openUnion() {
    const { repo } = await (await serve()).clone(() => root);
    const add = (parent, path, text) => repo.commitFiles(parent, new Map([[path, Buffer.from(text, "latin1")]]), path);
    const root = await add(undefined, ".gitattributes", "NEWS merge=union\n");
    return async (...texts: string[]) => {
      const sides = await Promise.all(texts.map((text) => add(root, "NEWS", text)));
      const { tree, conflicts } = await repo.merge(...sides);
      return [(await repo.files(tree).read("NEWS")).toString("latin1"), ...conflicts];
    };
  }

  test.each([
    ["onto removed the line before work's", "0 1", "0", "0 1 2", "0 2"],
    ["work removed the line before onto's", "0 1", "0 1 2", "0", "0 2"],
    ["onto reworded the line before work's", "0 1", "0 x", "0 1 2", "0 x 2"],
    ["work added above a removed line", "0 1", "0", "0 2 1", "0 2"],
    ["work added among removed lines", "0 1 2 3", "0 3", "0 1 x 2 3", "0 x 3"],
    ["each removed one of two adjacent lines", "0 1 2 3", "0 2 3", "0 1 3", "0 3"],
    ["both reworded the lines around a kept one", "1 2 3", "a 2 b", "x 2 y", "a x 2 b y"],
    ["both added the same line", "0 1", "0 2", "0 1 2 3", "0 2 3"],
    ["both added the same four lines among others", "0 1", "0 a 2 3 4 5 b", "0 1 x 2 3 4 5 y", "0 a x 2 3 4 5 b y"],
    ["two new entries have a blank line each", "0 1", "0 a  b", "0 1 x  y", "0 a  b x  y"],
    ["entries repeat their lines", "0  1 done", "0", "0  1 done  2 done", "0  2 done"],
    ["lines look like markers", "======= @@", "=======", "======= @@ <<<<<<< +x -y", "======= <<<<<<< +x -y"],
  ])("a line removed from a union file stays removed when %s", async (_, fork, onto, work, result) => {
    const merge = await openUnion();
    expect(await merge(...[fork, onto, work].map(lines))).toEqual([lines(result)]);
  });

  test.each([
    ["CRLF", "0\r\n1\r\n", "0\r\n", "0\r\n1\r\n2\r\n", "0\r\n2\r\n"],
    ["no final newline", "0\n1", "0", "0\n1\n2", "0\n2"],
    ["CRLF and no final newline", "0\r\n1", "0\r\nx", "0\r\n1\r\n2", "0\r\nx\r\n2"],
    ["a final newline that one side adds", "0\n1", "0", "0\n1\n2\n", "0\n2\n"],
    ["invalid UTF-8 and a lone CR", "\xff\n\xfe\n", "\xff\n", "\xff\n\xfe\n\xc3\r-\n", "\xff\n\xc3\r-\n"],
    ["no line left", "1\n2\n", "1\n", "2\n", ""],
    // Where the sides only add, the result is git's own.
    ["the same added line and another", "0\n", "0\n1\n", "0\n1\n2\n", "0\n1\n2\n"],
    ["added entries that have a blank line", "0\n", "0\na\n\nb\n", "0\nx\n\ny\n", "0\na\n\nb\nx\n\ny\n"],
    ["added lines that have no final newline", "0", "0\n1", "0\n2", "0\n1\n2"],
  ])("a union file keeps its bytes with %s", async (_, fork, onto, work, result) => {
    expect(await (await openUnion())(fork, onto, work)).toEqual([result]);
  });

  test("a file that only moves is a rename, and one that is copied or replaced is none", async () => {
    const { repo, root, add } = await open({ a: "1 2 3 4 5", b: "6 7 8", c: "x y z" });
    const after = await add(root, { a: undefined, moved: "1 2 3 4 5", copy: "6 7 8", c: undefined, d: "other" });
    expect([...(await repo.renames(root, after))]).toEqual([["a", "moved"]]);
  });

  test("a diff applies where it fits, also below a line of other text", async () => {
    const { repo, root, add, text } = await open();
    const diff = await repo.diff(root, await add(root, { a: "1 x 3 4 5", new: "y" }));
    const applied = await repo.apply(await add(root, { other: "z" }), Buffer.concat([Buffer.from("Note\n\n"), diff]));
    expect(await Promise.all(["a", "new", "other"].map((path) => text(applied, path)))).toEqual(
      ["1 x 3 4 5", "y", "z"].map(lines),
    );
    const unfit = [
      repo.apply(await add(root, { a: "1 y 3 4 5" }), diff),
      repo.apply(MISSING, diff),
      repo.diff(root, root),
    ];
    expect(await Promise.all(unfit)).toEqual(Array(3).fill(undefined));
  });

  test("a push moves all of its branches or none, and only from where they were seen", async () => {
    const { remote, root, add } = await open();
    const next = await add(root, { b: "x" });
    const push = async (...updates) =>
      (await remote.push(updates.map(([branch, from, to]) => ({ branch, from, to })))).kind;
    const heads = async () => Object.fromEntries(await remote.heads(["one", "part/*", "none"]));
    expect(await push(["one", undefined, root], ["part/1", undefined, next], ["other", undefined, root])).toBe(
      "pushed",
    );
    expect(await push(["one", root, next], ["part/1", root, undefined])).toBe("stale");
    expect(await push(["one", undefined, next])).toBe("stale");
    expect(await heads()).toEqual({ one: root, "part/1": next });
    expect(await push(["one", next, root], ["part/1", next, root])).toBe("pushed");
    expect(await push(["one", root, undefined])).toBe("pushed");
    expect(await heads()).toEqual({ "part/1": root });
  });

  test("a clone has only the commits that it made or fetched", async () => {
    const { server, remote, root, add } = await open();
    const [pushed, kept] = [await add(root, { b: "x" }), await add(root, { c: "x" })];
    await remote.push([{ branch: "main", from: undefined, to: pushed }]);
    await remote.push([{ branch: "main", from: pushed, to: root }]);
    const other = await server.clone(() => root);
    const has = async () => (await other.repo.log([root, pushed, kept], { only: true })).map(({ sha }) => sha).sort();
    await other.remote.heads(["main"]);
    expect(await has()).toEqual([root]);
    await expect(other.repo.treeOf(kept)).rejects.toThrow();
    await other.fetch(pushed);
    expect(await has()).toEqual([root, pushed].sort());
  });
});
