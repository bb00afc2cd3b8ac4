import { join } from "node:path";
import { describe, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const CHANGED = "git diff --name-only main ralph/main -- . ':!.agent'";

describe.concurrent("repositories as people have them", () => {
  test("line endings that git calls modified are no work, and a real edit of such a file is", async (context) => {
    const repo = await plainRepo(context, { "a.bat": "a\r\n", "b.bat": "b\r\n" });
    await repo.sh("echo '*.bat text eol=crlf' > .gitattributes; git add .gitattributes; git commit -qm eol");
    const script = { "T1.1": "touch *.bat; tag DONE", "T1.2": "touch *.bat; printf 'c\\r\\n' >> b.bat; tag DONE" };
    await repo.run(agent(script), ["--check", "touch a.bat"]);
    context.expect(repo.note("T1.2")).toContain("there is no diff");
    context.expect(await repo.sh(CHANGED)).toBe("b.bat");
  });

  test("reftable, where a branch that is checked out is not moved either", async (context) => {
    needs("the git and git-lfs of .ci/install-tools", context);
    const files = { ".agent/tasks.json": taskList("One", "Two") };
    const repo = await plainRepo(context, files, {
      init: "--ref-format=reftable",
      newGit: true,
    });
    await repo.run(agent(), ["--check", "git rev-parse main", "-n", "1"]);
    await repo.sh("git worktree add -q ../other ralph/main");
    const { json } = await repo.run(agent());
    context
      .expect([json.error, json.iterations])
      .toEqual([context.expect.stringContaining("ralph/main is checked out"), 0]);
    context.expect(await repo.landed()).toEqual(["T1"]);
  });

  test("a file can be added with -f, untracked or moved into an ignored folder, and no other ignored file lands", async (context) => {
    const repo = await plainRepo(context, { "made.txt": "1\n", "docs/a.txt": "2\n", ".gitignore": "*.snap\nout/\n" });
    const script = `echo x | tee a.snap > b.snap; git add -f a.snap
      git rm -q --cached made.txt; echo made.txt >> .gitignore; mkdir out; git mv docs out; tag DONE`;
    await repo.run(agent({ "T1.1": script }), ["--check", "test ! -e b.snap"]);
    context
      .expect(await repo.sh("git ls-tree -r --name-only ralph/main"))
      .toBe(".agent/tasks.json\n.gitignore\na.snap\nout/docs/a.txt");
  });

  test("where git minds neither modes nor case, the agent can still change both", async (context) => {
    const repo = await plainRepo(context, { "a.js": "1\n" });
    await repo.sh("git config core.filemode false; git config core.ignorecase true");
    const script = "git mv a.js A.js; echo true > run; git add --chmod=+x run; tag DONE";
    await repo.run(agent({ "T1.1": script }));
    const listing = await repo.sh("git ls-tree --format='%(objectmode) %(path)' ralph/main a.js A.js run");
    context.expect(listing).toBe("100644 A.js\n100755 run");
  });

  test("checks see a submodule, an edit inside it does not pass for work, and a new one is sent back", async (context) => {
    const repo = await plainRepo(context, { ".agent/tasks.json": taskList({}, {}) });
    const add = "git -c protocol.file.allow=always submodule add -q";
    await repo.sh(`git init -q ../part; cd ../part; echo true > lib.sh; git add .; git commit -qm lib; cd ../widgets
      ${add} ../part part; git commit -qm part`);
    const script = {
      "T1.1": "echo 'export FIXED=1' >> part/lib.sh; tag DONE",
      "T2.1": `${add} "$NOTES/../part" other; tag DONE`,
      "T2.2": "rm -rf other; git checkout -q HEAD .gitmodules; work; tag DONE",
    };
    await repo.run(agent(script), ["--check", '. ./part/lib.sh && test -z "$FIXED"']);
    context.expect(repo.note("runs")).toBe("T1 T1 T2 T2 ");
    context.expect(repo.note("T2.2")).toContain("other would be a new or moved submodule");
    context.expect(await repo.sh(CHANGED)).toBe("T1.txt\nT2.txt");
  });

  test.for(["--filter=blob:none --sparse", "--filter=tree:0", "--depth=1"])(
    "a clone with %s",
    async (flags, context) => {
      const repo = await plainRepo(context, { "other/a.txt": "1\n" });
      await repo.sh("echo 2 > other/a.txt; git commit -qam two");
      const origin = await repo.addOrigin();
      await repo.sh(
        `git -C ../origin config uploadpack.allowFilter true; git clone -q ${flags} file://${origin} ../clone`,
      );
      const { stderr } = await repo.run(
        agent(),
        ["--push", "--check", "grep -q 2 other/a.txt"],
        join(repo.home, "clone"),
      );
      context.expect(await repo.sh(CHANGED, origin), stderr).toBe("T1.txt");
    },
  );

  test("a signer that does not work is found before any agent starts", async (context) => {
    const repo = await plainRepo(context);
    await repo.sh("git config commit.gpgsign true; git config gpg.program false");
    const { code, json } = await repo.run(agent());
    context.expect([code, repo.note("runs")]).toEqual([4, ""]);
    context.expect(json.error).toContain("git config commit.gpgsign false");
  });
});
