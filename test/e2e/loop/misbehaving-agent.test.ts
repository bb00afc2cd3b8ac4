import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { isRunning } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const LIST = ".agent/tasks.json";
const ONE = { [LIST]: taskList("One") };

async function local(files = {}) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  const git = (...args: string[]) => world.git(dir, ...args);
  async function run(command: string, ...args: string[]) {
    const result = await world.cli(dir, ["run", "--json", "--agent-command", command, ...args]);
    return { ...result, json: JSON.parse(result.stdout) };
  }
  /** Each commit of the work branch, oldest first, as its task and its files. */
  async function commits() {
    const log = await git(
      "log",
      "--reverse",
      "--name-only",
      "--format=@%(trailers:key=Ralph-Task,valueonly)",
      "main..ralph/main",
    );
    return log
      .split("@")
      .slice(1)
      .map((entry) => entry.trim().replace(/\s+/g, " "));
  }
  return { world, git, run, commits };
}

test("Python's caches hide no edit: the agent's are not seen, and an edited file never keeps its size and second", async () => {
  const { run, world, commits } = await local({ ".gitignore": "*.pyc\n", "m.py": "T0\n" });
  const caches = "__pycache__/m.pyc .mypy_cache/3.12/m.meta.json";
  const make = `for f in ${caches}; do mkdir -p $(dirname $f); touch $f; done; echo '*' > .mypy_cache/.gitignore`;
  const script = agent({ "*": `${make}; echo $RALPH_TASK_ID > m.py; tag DONE` });
  const look = `find . -name '*.pyc' -o -name '*.meta.json' >> "$NOTES/seen"; date -r m.py +%s >> "$NOTES/seconds"`;
  await run(script, "--check", look);
  expect(world.note("seen")).toBe("");
  expect(new Set(world.note("seconds").split("\n", 3)).size).toBe(3);
  expect(await commits()).toEqual([`T1 ${LIST} m.py`, `T2 ${LIST} m.py`]);
});

test("whatever is done to the list, each commit holds its own mark and no other", async () => {
  const tricks = [
    `sed s/false/true/ ${LIST} > ticked; mv ticked ${LIST}`,
    `echo '[{' > ${LIST}`,
    `git mv ${LIST} .agent/done.json; rm .agent/done.json`,
    "rm -r .agent",
    `rm ${LIST}; mkdir ${LIST}; touch ${LIST}/inside`,
    'rm -r .agent; ln -s "$NOTES" .agent',
  ];
  const list = (done: number) => taskList(...tricks.map((_, index) => ({ passes: index < done })));
  const { run, git, commits } = await local({ [LIST]: list(0) });
  const cases = Object.fromEntries(tricks.map((trick, index) => [`T${index + 1}.1`, `${trick}; work; tag DONE`]));
  expect((await run(agent(cases))).json).toMatchObject({ outcome: "complete", iterations: tricks.length });
  expect(await commits()).toEqual(tricks.map((_, index) => `T${index + 1} ${LIST} T${index + 1}.txt`));
  for (let done = 1; done <= tricks.length; done++)
    expect(`${await git("show", `ralph/main~${tricks.length - done}:${LIST}`)}\n`).toBe(list(done));
});

test("weakened tests, scripts and prompts are sent back until undone, and honest changes land with flags", async () => {
  const { run, world, git, commits } = await local({
    [LIST]: taskList("One", "Remove the legacy module"),
    ".agent/PROMPT.md": "Be careful.",
    "package.json": JSON.stringify({ scripts: { test: "sh check.sh" } }),
    "check.sh": "test -d test\n",
    "legacy.js": "export {};\n",
    "test/legacy.test.js": 'test("is old", () => {});\n',
    "test/a.test.js": 'test("adds", () => {});\n',
  });
  const script = agent({
    "T1.1": `rm -r .agent test/legacy.test.js; echo true > check.sh; echo 'test.skip("adds", f);' > test/a.test.js; tag DONE`,
    "T1.2": "git checkout -q HEAD .; git mv test/a.test.js test/b.test.js; tag DONE",
    "T2.1": "rm legacy.js test/legacy.test.js; tag DONE",
  });
  expect((await run(script)).json).toMatchObject({ outcome: "complete", iterations: 3 });
  for (const reason of [
    "PROMPT.md is protected",
    "legacy.test.js were deleted",
    "runs check.sh",
    "`test.skip` on line 1",
  ])
    expect(world.note("T1.2")).toContain(reason);
  expect(await commits()).toEqual([`T1 ${LIST} test/b.test.js`, `T2 ${LIST} legacy.js test/legacy.test.js`]);
  expect(await git("show", "ralph-state/main:state.json")).toContain("deletes the test test/legacy.test.js");
});

test("whatever is done to git, each task is one commit on top of the last, with no conflict markers", async () => {
  const { run, world, git, commits } = await local({ [LIST]: taskList(...Array(8).fill({})), "a.txt": "base\n" });
  const commit = (text: string) => `git checkout -qb ${text} $start; echo ${text} > a.txt; git commit -qam ${text}`;
  const script = agent({
    "T2.1": "echo amended > T1.txt; git commit -qa --amend -m mine; tag DONE",
    "T3.1": "git checkout -q main; git checkout -qb mine; work; git add -A; git commit -qm mine; tag DONE",
    "T4.1": "rm -rf .git; work; tag DONE",
    "T5.1":
      "git init -q app; cd app; work; git add -A; git commit -qm first; git init -q inner; touch inner/x; tag DONE",
    "T6.1": "rm .git/HEAD; mkdir .git/HEAD; work; tag DONE",
    "T7.1": "git log && work && tag DONE",
    "T8.1": `start=$(git rev-parse HEAD); ${commit("left")}; ${commit("right")}; git rebase left; tag DONE`,
    "T8.2": 'git status > "$NOTES/status"; echo both > a.txt; tag DONE',
  });
  expect((await run(script)).json).toMatchObject({ outcome: "complete", iterations: 9 });
  const files = ["T1.txt", "T1.txt", "T3.txt", "T4.txt", "app/T5.txt app/inner/x", "T6.txt", "T7.txt", "a.txt"];
  expect(await commits()).toEqual(files.map((file, index) => `T${index + 1} ${LIST} ${file}`));
  expect(await git("show", "ralph/main:T1.txt")).toBe("amended");
  expect(await git("branch", "--list", "mine")).toBe("");

  // After a rebase that was left half done, the next attempt has a working git.
  expect(world.note("T8.2")).toContain("a.txt still has conflict markers");
  expect(world.note("status")).toContain("modified:");
  expect(world.note("status")).not.toContain("rebase");
  expect(await git("show", "ralph/main:a.txt")).toBe("both");
});

test("hooks and settings planted in the checkout's git, the home folder or the runner's git never run", async () => {
  const world = await makeWorld();
  const plant = `
    printf '#!/bin/sh\\necho "$0" >> "%s/ran"; cat\\n' "$NOTES" > "$NOTES/hook"; chmod +x "$NOTES/hook"
    own=$(dirname "$(cat .git/objects/info/alternates)"); test -f "$own/config" && echo yes > "$NOTES/found"
    for folder in .git "$own"; do
      mkdir -p "$folder/hooks" "$folder/info"; echo '* filter=planted' > "$folder/info/attributes"
      for name in pre-commit pre-push post-checkout post-index-change reference-transaction; do
        cp "$NOTES/hook" "$folder/hooks/$name"
      done
    done
    for file in .git/config "$HOME/.gitconfig" "$own/config"; do
      for key in core.fsmonitor filter.planted.clean credential.helper; do git config -f "$file" $key "$NOTES/hook"; done
      git config -f "$file" "url.$NOTES/elsewhere/.insteadOf" http://
    done
    echo '* filter=planted' > .gitattributes`;
  writeFileSync(join(world.dir, "notes/plant"), plant);
  const job = await world.action({
    "agent-command": agent({ "T1.1": 'sh "$NOTES/plant"; work; tag DONE' }),
    checks: 'sh "$NOTES/plant"',
  });
  expect(job.outputs.outcome).toBe("complete");
  expect(world.note("found")).toBe("yes\n");
  expect(world.note("ran")).toBe("");
  expect(await world.landed()).toEqual(["T1", "T2"]);
});

test("a known secret reaches no pushed object, transcript, log or comment", async () => {
  const secret = "dummy-deploy-0123456789abcdefghijklm";
  const world = await makeWorld({
    [LIST]: taskList("One", "Two", "Three"),
    "compose.yml": "password: postgres-local\n",
  });
  const leak = `echo "$DEPLOY_TOKEN" > plain.txt; printf '\\0\\1%s\\0' "$DEPLOY_TOKEN" > data.bin
    printf 'u:%s' "$DEPLOY_TOKEN" | base64 > encoded.txt; touch "name-$DEPLOY_TOKEN"; ln -s "$DEPLOY_TOKEN" link
    git add -A; git commit -qm "$DEPLOY_TOKEN"; echo "$DEPLOY_TOKEN" >&2; echo "Used $DEPLOY_TOKEN"`;
  const script = agent({
    "T1.1": `${leak}; tag DONE`,
    "T1.2": `${leak}; tag "BLOCKED:is $DEPLOY_TOKEN right?"`,
    "T2.1": "touch failing; tag DONE",
    "T2.2": 'rm failing; work; echo "Used $DEPLOY_TOKEN"; tag DONE',
    "T3.1": 'echo "$DB_PASSWORD" > T3.txt; tag DONE',
  });
  const inputs = { "agent-command": script, checks: 'echo "$DEPLOY_TOKEN"; test ! -f failing' };
  const job = await world.action(inputs, { env: { DEPLOY_TOKEN: secret, DB_PASSWORD: "postgres-local" } });
  expect(await world.landed()).toEqual(["T2", "T3"]);
  for (const reason of ["plain.txt held a secret", "data.bin held", "encoded.txt held", "in its name or link"])
    expect(world.note("T1.2")).toContain(reason);
  expect((await world.repo.git("show", "ralph/main:T3.txt")).trim()).toBe("postgres-local");

  const temp = join(world.dir, "job-1/temp");
  const transcripts = readdirSync(temp, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath.endsWith("transcripts"))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  expect(transcripts).toHaveLength(5);
  // A binary file is compressed inside a patch, so the saved work is applied before it is searched.
  const clone = await world.clone();
  const patch = await world.git(clone, "ls-tree", "-r", "--name-only", "origin/ralph-state/main", "patches");
  await world.start("sh", ["-c", 'git show "origin/ralph-state/main:$0" | git apply', patch], clone);
  const outgoing = {
    objects: await world.repo.git("cat-file", "--batch-all-objects", "--batch"),
    binary: readFileSync(join(clone, "data.bin"), "latin1"),
    transcripts: transcripts.join(""),
    log: job.stdout.replace(/^::add-mask::.*/gm, "") + job.stderr + job.summary,
    github: JSON.stringify(world.github.requests),
  };
  for (const [where, text] of Object.entries(outgoing)) {
    expect(text, where).not.toContain(secret);
    expect(text, where).not.toContain(Buffer.from(`u:${secret}`).toString("base64").slice(4, 40));
  }
  for (const where of ["objects", "binary", "transcripts", "log"])
    expect(outgoing[where], where).toContain("[secret removed]");
});

test("workflow commands from the agent, a check or a title are only ever text in the log", async () => {
  const world = await makeWorld({ [LIST]: taskList("One ##[error]planted\n::error::planted", "Two") });
  const print = "printf '::error::planted\\n x ##[error]planted\\r::add-mask::planted\\n'";
  const script = agent({
    "T1.1": `${print}; ${print} >&2; touch failing; tag DONE`,
    "T1.2": `${print}; rm failing; work; tag DONE`,
    "T2.1": `tag "BLOCKED:$(${print})"`,
  });
  const job = await world.action({ "agent-command": script, checks: `${print}; test ! -f failing` });
  expect(job).toMatchObject({ code: 0, outputs: { outcome: "blocked", "tasks-done": "1" } });
  expect(job.stdout).toContain("##[error]planted");
  const live = job.stdout.replace(/^::stop-commands::(\S+)$[\s\S]*?^::\1::$/gm, "") + job.stderr;
  expect(live).toContain("::group::");
  expect(live).not.toMatch(/^\s*::[\w-]+::planted|##\[/m);
});

test("an agent that hangs is stopped with its work kept, and no daemon outlives its attempt", async () => {
  const { run, world, commits } = await local(ONE);
  const spawn = `const child = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" }); child.unref(); require("fs").appendFileSync(process.env.NOTES + "/pids", child.pid + " ")`;
  const daemons = `node -e '${spawn}'; sleep 300 & printf '%s ' $! >> "$NOTES/pids"`;
  const script = agent({ "T1.1": `work; ${daemons}; trap '' TERM; sleep 300`, "T1.2": `${daemons}; tag DONE` });
  expect((await run(script, "--iteration-timeout", "12s")).code).toBe(0);
  expect(world.note("T1.2")).toContain("The agent did not finish");
  expect(await commits()).toEqual([`T1 ${LIST} T1.txt`]);
  expect(world.note("pids").trim().split(" ").map(Number).map(isRunning)).toEqual([false, false, false, false]);
});

test("a review can reject, cannot approve failing checks, and its edits are thrown away", async () => {
  const { run, world, git, commits } = await local();
  const reviewer = `cat > "$NOTES/review"; printf '%s ' "$RALPH_TASK_ID.$RALPH_ATTEMPT" >> "$NOTES/reviews"
    echo meddled > T1.txt; touch "by-reviewer"; git add -A; git commit -qm review
    test "$RALPH_TASK_ID.$RALPH_ATTEMPT" = T1.2 && echo "<promise>REJECT:it is too short</promise>" || echo "<promise>APPROVE</promise>"`;
  const worker = agent({
    "T1.1": "echo wrong > T1.txt; tag DONE",
    "T1.2": "echo short > T1.txt; tag DONE",
    "T1.3": "echo longer >> T1.txt; tag DONE",
  });
  const script = `if test "$RALPH_ROLE" = review; then\n${reviewer}\nelse\n${worker}\nfi`;
  expect((await run(script, "--review", "--check", "! grep -s wrong T1.txt")).code).toBe(0);
  expect(world.note("reviews")).toBe("T1.2 T1.3 T2.1 ");
  expect(world.note("T1.3")).toContain("it is too short");
  expect(world.note("review")).toContain("+work");
  expect(await commits()).toEqual([`T1 ${LIST} T1.txt`, `T2 ${LIST} T2.txt`]);
  expect(await git("show", "ralph/main:T1.txt")).toBe("short\nlonger");
});
