import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const FILES = {
  "check.sh":
    'grep -qs broken slug.js || exit 0\necho "not ok 1 - slug drops accents"; seq 3000; echo "1 test failed"; exit 1\n',
  "slug.js": "// nothing yet\n",
  ".agent/ralph.yml": "checks: [sh check.sh]\nprotect: [VERSION]\n",
  VERSION: "1\n",
};

const sections = (prompt) => prompt.split(/^(?=# [A-Z])/m);

/** Each prompt is kept in `prompts/`. A section that is the same in the night's first prompt is left out of the later ones. */
async function night(context, ...tasks) {
  const repo = await plainRepo(context, { ...FILES, ".agent/tasks.json": taskList(...tasks) });
  const steady = (text) =>
    text
      .replace(/\/\S+\/files\/widgets/g, "WORKSPACE")
      .replace(/\b[\da-f]{12}\b/g, "0123456789ab")
      .replace(/(^…?\d+\n){9,}/gm, "[the end of the output]\n");
  async function keep(note, kind) {
    const known = note === "T1.1" ? [] : sections(repo.note("T1.1"));
    const shown = sections(repo.note(note)).map((text) =>
      known.includes(text) ? `${text.split("\n", 1)[0]} [as in the first prompt]\n\n` : text,
    );
    await context.expect(steady(shown.join(""))).toMatchFileSnapshot(`prompts/${kind}.txt`);
    return repo.note(note);
  }
  return { ...repo, keep, message: (rev = "ralph/main") => repo.sh(`git log -1 --format=%B ${rev}`) };
}

describe.concurrent("an agent is told", () => {
  test("what earlier attempts tried, which the commit leaves out, and a lesson until its file changes", async (context) => {
    const { expect } = context;
    const tasks = [
      { title: "Add slug()", description: "It drops accents.", acceptanceCriteria: ["slug('é') is 'e'"] },
      { title: "Use slugs in URLs", dependsOn: ["T1"] },
      "Rename the package",
    ];
    const repo = await night(context, ...tasks);
    const whole = 'cp "$(sed -n "s/^The whole output is in //p" "$NOTES/T1.2")" "$NOTES/whole"';
    const script = agent({
      "T1.1": 'echo broken > slug.js; echo "Replaced accents with a table."; tag DONE',
      "T1.2": `${whole}; echo "broken again" > slug.js; echo "Tried toLowerCase first."; tag DONE`,
      "T1.3": `echo fine > slug.js; echo "Used NFD."; echo "<subject>feat: add slug(), without accents</subject>"
        echo '<lesson file="slug.js">It expects NFC.</lesson>'; tag DONE`,
      "T2.1": "echo more >> slug.js; tag DONE",
    });
    await repo.run(script);
    await repo.keep("T1.1", "first");
    expect(await repo.keep("T1.2", "second-attempt")).toContain("Failing tests: slug drops accents");
    expect(await repo.keep("T1.3", "last-attempt")).toMatch(/attempt 3\. If it fails.*a table.*toLowerCase/s);
    expect(await repo.keep("T2.1", "dependent")).toMatch(/T1: Add slug\(\) \(done in commit [\da-f]{12}\)/);
    expect(repo.note("whole")).toMatch(/not ok 1.*\n1\n2\n.*\n3000\n1 test failed/s);
    expect(repo.note("runs")).toBe("T1 T1 T1 T2 T3 ");
    expect(["T2.1", "T3.1"].map((note) => repo.note(note).includes("It expects NFC."))).toEqual([true, false]);
    expect(await repo.message("ralph/main~2")).toMatch(
      /^feat: add slug\(\), without accents\n\nUsed NFD\.\n\nRalph-Task/,
    );
  });

  test("what to review, and the next attempt what the review found", async (context) => {
    const repo = await night(context, "Add slug()");
    const reviewer = 'cat > "$NOTES/review"; echo "<promise>REJECT:slug.js has no test</promise>"';
    await repo.run(`if [ "$RALPH_ROLE" = review ]; then ${reviewer}; else ${agent()}; fi`, ["--review", "-n", "2"]);
    await repo.keep("review", "review");
    context.expect(await repo.keep("T1.2", "after-review")).toContain("slug.js has no test");
  });
});
