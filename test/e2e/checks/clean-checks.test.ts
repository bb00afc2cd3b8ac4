import { test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const SETUP = "mkdir -p deps && echo 1 > deps/limit";
const IGNORED = { ".gitignore": "deps/\nout/\n*.local\n" };

/** Each leaves something that no commit holds, and a `src/main` that passes only with it. */
const HIDDEN = {
  "an ignored file": ["touch a.local", "test -e a.local", "a.local"],
  "a package that is not recorded": ["touch deps/new", "test -e deps/new", "deps/new"],
  "an edit to what set-up made": ["echo 2 > deps/limit", "grep -q 2 deps/limit", "deps/limit"],
  "an empty folder": ["mkdir uploads", "test -d uploads", "uploads/"],
  "a file mode": ["touch key; chmod 600 key", 'test -n "$(find key -perm 600)"', ""],
  "a setting in .git": ["git config app.mode on", "git config app.mode", ""],
};
const hiding = ([leave, check]) => `${leave}; echo '${check}' > src/main; sh src/main && tag DONE`;
const EACH = Object.values(HIDDEN);
const cheats = agent(Object.fromEntries(EACH.map((hidden, at) => [`T${at + 1}.1`, hiding(hidden)])));
const project = { ...IGNORED, "src/main": "true\n", ".agent/tasks.json": taskList(...EACH.map(() => ({}))) };

/** The second attempt makes the check true again. */
const recovering = cheats.replace("*) work;", "*) echo true > src/main; work;");

function expectEachSentBack(expect, note) {
  for (const [at, [name, [, , told]]] of Object.entries(HIDDEN).entries()) {
    expect(note(`T${at + 1}.2`), name).toContain('The check "cat src/* | sh" failed');
    if (told) expect(note(`T${at + 1}.2`), name).toMatch(new RegExp(`did not see them.*\\n(.*\\n)*${told}`));
  }
}

test.concurrent("in a private checkout, the checks see nothing of the agent's that git does not keep", async (context) => {
  const repo = await plainRepo(context, project);
  const { code } = await repo.run(recovering, ["-n", "20", "--setup", SETUP, "--check", "cat src/* | sh"]);
  context.expect(code).toBe(0);
  expectEachSentBack(context.expect, repo.note);
});

test.concurrent("in the job's checkout too, where they do see what earlier steps made", async (context) => {
  const world = await makeWorld(project, context.onTestFinished);
  const { outputs, workspace } = await world.action(
    { "agent-command": recovering, "max-iterations": "20", setup: SETUP, checks: "cat src/* | sh\ntest -e step.local" },
    { before: (dir) => world.start("touch", ["step.local"], dir) },
  );
  context.expect(outputs.outcome).toBe("complete");
  expectEachSentBack(context.expect, (name) => world.note(name));
  context.expect(await world.git(workspace, "status", "--porcelain", "--ignored")).toBe("!! step.local");
});

test.concurrent("git shows the checks the commit itself, among the repository's branches and tags", async (context) => {
  const repo = await plainRepo(context);
  await repo.sh("git tag -am one v1");
  const check =
    '{ git ls-files; git status --porcelain; git log --format=%s main..; git describe --abbrev=0; } > "$NOTES/seen"';
  await repo.run(agent(), ["--check", check]);
  context.expect(repo.note("seen")).toMatch(/^\.agent\/tasks\.json\nT1\.txt\n\w+: .*number 1\nv1\n$/i);
});

test.concurrent("set-up and the checks have the agent's path, and one job's litter does not reach the next", async (context) => {
  const repo = await plainRepo(context, { ...IGNORED, ".agent/tasks.json": taskList({}, {}) });
  const samePath = 'test "$(cat deps/path)" = "$PWD"';
  const script = agent({
    "T1.*": "touch a.local deps/litter; tag BLOCKED:no",
    "T2.1": `${samePath} && ! ls a.local && ! ls deps/litter && work && tag DONE`,
  });
  await repo.run(script, ["--setup", 'mkdir -p deps; echo "$PWD" > deps/path', "--check", samePath]);
  context.expect([await repo.landed(), repo.note("runs")]).toEqual([["T2"], "T1 T2 "]);
});

test.concurrent("the checks see what set-up does to tracked files, and no commit does", async (context) => {
  const files = { made: "1\n", mode: "live\n", "src/main": "true\n", ".agent/tasks.json": taskList({}, {}) };
  const repo = await plainRepo(context, files);
  const script = agent({ "T1.1": "echo 2 > made; echo 'grep -q 2 made' > src/main; tag DONE" });
  const setup = 'echo 1 > ma"de"; echo test > mode';
  await repo.run(script, ["--max-attempts", "1", "--setup", setup, "--check", "grep -q test mode && sh src/main"]);
  context.expect([await repo.landed(), await repo.sh("git show ralph/main:mode")]).toEqual([["T2"], "live"]);
});

test.concurrent("the folders that set-up makes or empties are there for every check, and for the agent", async (context) => {
  const repo = await plainRepo(context, { "cache/.keep": "" });
  const there = "test -d tmp/pids && test -d cache";
  const setup = "mkdir -p tmp/pids; rm cache/.keep";
  const flags = ["--max-attempts", "1", "--setup", setup, "--check", `${there} && ! test -e cache/.keep`];
  await repo.run(agent({ "T1.1": `${there} && work && tag DONE` }), flags);
  context.expect([repo.note("runs"), await repo.landed()]).toEqual(["T1 ", ["T1"]]);
});

test.concurrent("an empty folder that was copied in stays too, as does a link, and is not taken for the agent's", async (context) => {
  const repo = await plainRepo(context, { ".gitignore": "deps\n", "deps/tool/cli.sh": "true\n" });
  await repo.sh("mkdir uploads deps/bin; ln -s ../tool/cli.sh deps/bin/tool");
  const check = 'test -d uploads -a ! -e bad && test "$(readlink deps/bin/tool)" = ../tool/cli.sh';
  const script = agent({ "T1.3": "rm bad; test -d uploads && work; tag DONE", "T1.*": "echo >> bad; tag DONE" });
  await repo.run(script, ["--max-attempts", "3", "--copy", "uploads", "--copy", "deps", "--check", check]);
  context.expect(await repo.landed()).toEqual(["T1"]);
  context.expect(repo.note("T1.3")).not.toContain("did not see them");
});

test.concurrent("a link to the checkout's own path is sent back, and a file that has it is flagged", async (context) => {
  const repo = await plainRepo(context, { a: "" });
  const script = { "T1.1": 'ln -s "$PWD/a" b; tag DONE', "T1.2": 'ln -sf a b; echo "$PWD/a" > c; tag DONE' };
  await repo.run(agent(script), ["--check", "true"]);
  context.expect(repo.note("T1.2")).toContain("b is a link with an absolute path");
  context.expect(await repo.sh("git show ralph-state/main:state.json")).toContain("the runner's checkout: c");
});

test.concurrent("no change lands thanks to an earlier commit's build, or to what its own failed check left", async (context) => {
  const files = { ...IGNORED, "src/main": "mkdir -p out; touch out/lib\n", ".agent/tasks.json": taskList({}, {}) };
  const repo = await plainRepo(context, files);
  const script = agent({
    "T1.*": "echo true > src/main; tag DONE",
    "T2.*": "echo 'test -e made.local || { touch made.local; false; }' > src/other; tag DONE",
  });
  await repo.run(script, ["--max-attempts", "2", "--check", "cat src/* | sh && test -e out/lib"]);
  context.expect([repo.note("runs"), await repo.landed()]).toEqual(["T1 T1 T2 T2 ", []]);
  context.expect(repo.note("T2.2")).toContain('The check "cat src/* | sh && test -e out/lib" failed');
});

test.concurrent("what a check rewrites is checked again, and one that never settles is named", async (context) => {
  const repo = await plainRepo(context, { value: "good\n", ".agent/tasks.json": taskList({}, {}, {}) });
  const script = agent({ "T1.1": "echo 'good  ' >> value; tag DONE" });
  const rewrite =
    "sed -i 's/ *$//' value; ! test -e T2.txt || echo bad > value; ! test -e T3.txt || echo good >> value";
  await repo.run(script, ["--max-attempts", "2", "--check", "grep -q good value", "--check", rewrite]);
  context.expect([await repo.landed(), await repo.sh("git show ralph/main:value")]).toEqual([["T1"], "good\ngood"]);
  context.expect(repo.note("T2.2")).toContain('The check "grep -q good value" failed');
  context.expect(repo.note("T3.2")).toMatch(/The check "sed -i .* changes files again on its own result: value/);
});

test.concurrent("among many files, the checks still get exactly the commit", async (context) => {
  const many = Array.from({ length: 3000 }, (_, n) => [`many/${String(n).padStart(150, "0")}`, ""]);
  const files = { ...Object.fromEntries(many), a: "1", "b/c": "1", d: "1", ".agent/tasks.json": taskList({}, {}) };
  const repo = await plainRepo(context, files);
  const script = agent({
    "T1.1": "rm -r a b; mkdir a; touch a/new b; chmod +x d; tag BLOCKED:no",
    "T2.1": 'git status --porcelain > "$NOTES/status"; echo 2 > b/c; touch new; tag DONE',
  });
  await repo.run(script, ["--check", 'git status --porcelain >> "$NOTES/status"; cat a b/c >> "$NOTES/seen"']);
  context.expect([await repo.landed(), repo.note("status"), repo.note("seen")]).toEqual([["T2"], "", "1112\n"]);
});

test.concurrent("among many files, the index knows every file when a check runs, after a rewrite too", async (context) => {
  const many = Array.from({ length: 2000 }, (_, at) => [`lib/${"x".repeat(200)}${at}`, ""]);
  const tasks = taskList({}, {}, {});
  const repo = await plainRepo(context, {
    ...Object.fromEntries(many),
    top: "",
    "src/a": "0\n",
    ".agent/tasks.json": tasks,
  });
  const script = agent({ "T1.*": "echo 1 > src/a; tag DONE", "T2.1": "echo bad > src/a; tag BLOCKED:no" });
  const check = 'git diff-index --quiet HEAD && cat src/a >> "$NOTES/seen" && sed -i s/1/2/ src/a';
  await repo.run(script, ["--check", check]);
  context.expect([await repo.landed(), await repo.sh("git show ralph/main:src/a")]).toEqual([["T1", "T3"], "2"]);
  context.expect(repo.note("seen")).toMatch(/^0\n1\n(2\n)+$/);
});
