import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const tasks = (count: number) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const SUBJECTS = `below=main; for b in $(git for-each-ref --format='%(refname:short)' refs/heads/ralph-part); do
  echo $(git rev-list --count main..$b) $b; done | sort -n | while read n b; do git merge-base --is-ancestor $below $b
  echo \${b##*/}: $(git log --reverse --format=%s $below..$b | sed 's/feat: task number /T/'); below=$b; done`;

/** Each part's number and commits, the lowest first. It fails unless each sits on the one before. */
const partsOf = async (repo) => (await repo.sh(SUBJECTS)).split("\n");

describe.concurrent("parts, on git alone", () => {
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
});
