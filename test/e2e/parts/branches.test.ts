import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const STACK = ["--pulls", "stack", "--pull-size", "2"];
const tasks = (count: number) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const SUBJECTS = `below=main; for b in $(git for-each-ref --format='%(refname:short)' refs/heads/ralph-part); do
  echo $(git rev-list --count main..$b) $b; done | sort -n | while read n b; do git merge-base --is-ancestor $below $b
  echo \${b##*/}: $(git log --reverse --format=%s $below..$b | sed 's/feat: task number /T/'); below=$b; done`;

/** Each part's number and commits, the lowest first. It fails unless each sits on the one before. */
const partsOf = async (repo) => (await repo.sh(SUBJECTS)).split("\n");

describe.concurrent("parts, on git alone", () => {
  test("a part ends before the commit that would take it past the size, and lock files do not count", async (context) => {
    const repo = await plainRepo(context, tasks(5));
    const script = agent({ "T2.1": "work; seq 500 > yarn.lock; tag DONE", "T4.1": "seq 9 > big.txt; tag DONE" });
    await repo.run(script, [...STACK, "-n", "1"]);
    await repo.run(script, STACK);
    context.expect(await partsOf(repo)).toEqual(["1: T1 T2", "2: T3", "3: T4", "4: T5"]);
  });

  test.for(["merge -q --no-ff --no-edit", "merge -q --squash", "cherry-pick"])(
    "after a part's %s, the rest is carried over",
    async (how, context) => {
      const repo = await plainRepo(context, tasks(5));
      const script = agent({ "*": "echo $RALPH_TASK_ID >> log.txt; tag DONE" });
      await repo.run(script, [...STACK, "-n", "4"]);
      await repo.sh(`echo > other.txt; git add .; git commit -qm other
      git ${how} ${how === "cherry-pick" ? "main.." : ""}ralph-part/main/1; git commit -qm squash || true`);
      await repo.run(script, STACK);
      context.expect(await partsOf(repo)).toEqual(["2: T3 T4", "3: T5"]);
      context.expect(await repo.sh("git show ralph/main:log.txt")).toBe("T1\nT2\nT3\nT4\nT5");
    },
  );

  test("a person's commit on a part stays there, and the later ones are replayed and checked", async (context) => {
    const repo = await plainRepo(context, tasks(4));
    const flags = [...STACK, "--check", 'git log -1 --format=%s >> "$NOTES/checked"'];
    await repo.run(agent(), flags);
    await repo.sh(
      'rm "$NOTES/checked"; git switch -q ralph-part/main/1; echo > mine.txt; git add .; git commit -qm mine; git switch -q main',
    );
    await repo.run(agent(), flags);
    context.expect(await partsOf(repo)).toEqual(["1: T1 T2 mine", "2: T3 T4"]);
    context.expect(repo.note("checked")).toBe("feat: task number 3\nfeat: task number 4\n");
    context.expect(await repo.sh("git rev-parse ralph/main")).toBe(await repo.sh("git rev-parse ralph-part/main/2"));
  });

  test("a commit that a person drops, from a part or from the work branch, does not come back", async (context) => {
    const repo = await plainRepo(context, tasks(4));
    await repo.run(agent(), STACK);
    await repo.sh("git branch -f ralph-part/main/1 ralph-part/main/1~; git branch -f ralph/main ralph/main~");
    await repo.run(agent({ "*": "tag BLOCKED:no" }), STACK);
    context.expect(await partsOf(repo)).toEqual(["1: T1", "2: T3"]);
  });

  test("a revert of a merged part is a new commit", async (context) => {
    const repo = await plainRepo(context, tasks(1));
    const flags = ["--pulls", "stack", "--pull-size", "1"];
    await repo.run(agent(), flags);
    await repo.sh("git merge -q --squash ralph-part/main/1; git commit -qm squash");
    await repo.ralph(["revert", "T1"]);
    context.expect((await repo.run(agent(), flags)).json.open).toEqual(["T1"]);
    context.expect(await partsOf(repo)).toEqual(["2: revert: task number 1"]);
  });

  test("a later commit that an edit breaks goes to an agent", async (context) => {
    const repo = await plainRepo(context, tasks(3));
    const flags = [...STACK, "--check", "test ! -e T3.txt -o ! -e mine.txt -o -e fixed.txt"];
    await repo.run(agent(), flags);
    await repo.sh(
      "git switch -q ralph-part/main/1; echo > mine.txt; git add .; git commit -qm mine; git switch -q main",
    );
    await repo.run(agent({ "conflict-1.1": "echo > fixed.txt; tag DONE" }), flags);
    context.expect(await partsOf(repo)).toEqual(["1: T1 T2 mine", "2: T3"]);
    context.expect(await repo.sh("git show --name-only ralph/main")).toMatch(/task number 3.*fixed\.txt/s);
  });

  test("`ralph ship` ends a part at the task, also inside another and after the base was merged", async (context) => {
    const repo = await plainRepo(context, tasks(4));
    await repo.run(agent(), ["-n", "2"]);
    await repo.sh("echo > other.txt; git add .; git commit -qm other");
    await repo.run(agent(), ["-n", "1"]);
    context.expect((await repo.ralph(["ship", "T4"])).code).toBe(64);
    context.expect((await repo.ralph(["ship", "T2"])).json.message).toContain("ralph-part/main/1");
    await repo.ralph(["ship", "T1"]);
    await repo.run(agent());
    context.expect(await partsOf(repo)).toEqual(["2: T1", "1: T2"]);
    context
      .expect(await repo.sh("git log --format=%s ralph-part/main/1..ralph/main"))
      .toBe("feat: task number 4\nfeat: task number 3");
  });

  test("without the state, the parts are found again", async (context) => {
    const repo = await plainRepo(context, tasks(4));
    await repo.run(agent(), [...STACK, "-n", "3"]);
    await repo.sh("git branch -D ralph-state/main");
    await repo.run(agent(), STACK);
    context.expect(await partsOf(repo)).toEqual(["1: T1 T2", "2: T3", "3: T4"]);
  });
});
