import { describe, test } from "vitest";
import { needs, TOOLS } from "../../support/bwrap.js";
import { agent, makeWorld } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { startLfs } from "../../support/stand-ins/lfs-server.js";
import { taskList } from "../../support/world.js";

const LFS = "*.bin filter=lfs diff=lfs merge=lfs -text\n";
const WITH_LFS = "the git and git-lfs of .ci/install-tools";

describe.concurrent("filters", () => {
  test("git-crypt: agents and checks see plain text, and no commit or saved work does", async (context) => {
    needs("git-crypt", context);
    const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two") });
    await repo.sh(`git-crypt init; echo '*.env filter=git-crypt diff=git-crypt' > .gitattributes; echo hush > a.env
      git add .; git commit -qm secret`);
    const script = {
      "T1.1": "grep -q hush a.env && echo quiet >> a.env; tag DONE",
      "T2.1": "echo whisper > b.env; tag BLOCKED:no",
    };
    await repo.run(agent(script), ["--check", "grep -q hush a.env"]);
    context.expect(await repo.sh("git cat-file --filters ralph/main:a.env")).toBe("hush\nquiet");
    const stored = await repo.sh("git log -p --text --no-textconv ralph/main ralph-state/main");
    context.expect(stored).toContain("b.env");
    context.expect(stored).not.toMatch(/^\+*(hush|quiet|whisper)/m);
  });

  test("one that `.git/info/attributes` turns on, as nbstripout does", async (context) => {
    const repo = await plainRepo(context);
    await repo.sh("git config filter.strip.clean 'grep -v output'; echo '*.nb filter=strip' > .git/info/attributes");
    await repo.run(agent({ "T1.1": "printf 'code\\noutput\\n' > a.nb; tag DONE" }));
    context.expect(await repo.sh("git show ralph/main:a.nb")).toBe("code");
  });

  test("a file that has to be encrypted does not land from a locked clone", async (context) => {
    const repo = await plainRepo(context, { ".gitattributes": "*.env filter=git-crypt\n" });
    await repo.run(agent({ "T1.1": "echo hush > a.env; tag DONE", "T1.2": "rm a.env; work; tag DONE" }));
    context.expect(repo.note("T1.2")).toContain("has to be encrypted");
    context.expect(await repo.landed()).toEqual(["T1"]);
  });

  test("Git LFS: a new clone of the pushed branch has the files", async (context) => {
    needs(WITH_LFS, context);
    const lfs = await startLfs(context);
    const repo = await plainRepo(context, { ".lfsconfig": lfs.config }, { newGit: true });
    repo.write({ ".gitattributes": LFS, "old.bin": "old\n" });
    await repo.sh("git lfs install; git add .; git commit -qm large");
    const origin = await repo.addOrigin();
    await repo.sh("git lfs push --all origin main");
    const script = { "T1.1": "grep -qx old old.bin && echo new > new.bin; tag DONE" };
    const { stderr } = await repo.run(agent(script), ["--push", "--check", "grep -qx old old.bin"]);
    context.expect(await repo.sh("git cat-file blob ralph/main:new.bin", origin), stderr).toContain("oid sha256:");
    context.expect(await repo.sh(`git clone -qb ralph/main ${origin} ../new; cat ../new/*.bin`)).toBe("new\nold");
  });

  test("in the sandbox, the agent's git can restore a file of Git LFS", async (context) => {
    needs(WITH_LFS, context);
    needs("bubblewrap", context);
    const repo = await plainRepo(context, { ".gitattributes": LFS }, { newGit: true, sandboxed: true });
    await repo.sh("git lfs install; echo big > a.bin; git add .; git commit -qm big");
    const restore = "rm a.bin; git checkout a.bin; cp a.bin seen.txt; echo '<promise>DONE</promise>'";
    const { stderr } = await repo.run(restore, ["--once", "--check", "true"]);
    context.expect(await repo.sh("git show ralph/main:seen.txt || true"), stderr).toBe("big");
  });

  test.for(["one job", "two jobs"])("Git LFS in %s, with the files of saved work", async (jobs, context) => {
    needs(WITH_LFS, context);
    const lfs = await startLfs(context);
    const world = await makeWorld({ ".lfsconfig": lfs.config, ".gitattributes": LFS }, context.onTestFinished);
    world.env.PATH += `:${TOOLS}`;
    const script = { "T1.1": "echo one > one.bin; tag DONE", "T2.1": "echo two > two.bin; tag BLOCKED:no" };
    const inputs = { "agent-command": agent(script), checks: "true", push: String(jobs === "one job") };
    const { stdout } = await world.action(inputs, { run: 100 });
    if (jobs === "two jobs") await world.action({ mode: "publish" }, { run: 100 });
    context.expect(await world.repo.git("cat-file", "blob", "ralph/main:one.bin"), stdout).toContain("oid sha256:");
    context.expect(lfs.contents()).toEqual(["one\n", "two\n"]);
  });
});
