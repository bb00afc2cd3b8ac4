import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const lesson = (file, text) => `echo '<lesson file="${file}">${text}</lesson>'`;
const FILES = { "db.js": "1\n", "check.sh": "! test -f broken\n", ".agent/ralph.yml": "checks: [sh check.sh]\n" };
const listOf = (count) => ({ ...FILES, ".agent/tasks.json": taskList(...Array(count).fill({})) });

test("a lesson is kept if its work lands, and shown while its file is unchanged", async (context) => {
  const repo = await plainRepo(context, listOf(3));
  const script = agent({
    "T1.1": `touch broken; ${lesson("db.js", "From failed work.")}; tag DONE`,
    "T1.2": `rm broken; work; ${lesson("./db.js", "Ids start at 1.")}; ${lesson("gone.js", "No file.")}; tag DONE`,
    "T2.1": "echo 2 > db.js; tag DONE",
  });
  await repo.run(script);
  context.expect(repo.note("T2.1")).toContain('```text\ndb.js: "Ids start at 1."\n```');
  context.expect(repo.note("T3.1")).not.toContain("Ids start");
  context.expect(await repo.sh("git log main..ralph/main")).not.toContain("<lesson");
});
