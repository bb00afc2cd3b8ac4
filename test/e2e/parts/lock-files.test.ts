import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const PINS = ["a", "b", "c", "d", "e", "f"].map((name) => `${name} 1.0\n`).join("");
const UPGRADE = "sed -i '1s/1.0/2.0/'";
const MOVE = "mkdir app; mv uv.lock app/";

describe.concurrent("a lock file that conflicts", () => {
  test.for([
    ["the task deleted and the base changed stays deleted", "rm uv.lock", `${UPGRADE} uv.lock`, ""],
    ["the task deleted and the base moved stays deleted", "rm uv.lock", MOVE, ""],
    ["the task changed and the base deleted stays deleted", `${UPGRADE} uv.lock`, "rm uv.lock", ""],
    [
      "the task moved is made again in its new place",
      `${MOVE}; echo g 1.0 >> app/uv.lock`,
      "echo h 1.0 >> uv.lock",
      "app/uv.lock",
    ],
    [
      "the base moved is made again in its new place",
      "echo g 1.0 >> uv.lock",
      `${MOVE}; echo h 1.0 >> app/uv.lock`,
      "app/uv.lock",
    ],
  ])("and that %s", async ([, task, base, left], context) => {
    const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two"), "uv.lock": PINS });
    // The manifest asks for `g`.
    repo.write({ "../bin/uv.sh": "#!/bin/sh\necho g 1.0 >> uv.lock\n" });
    await repo.sh("ln -s uv.sh ../bin/uv");
    repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
    await repo.run(agent({ "T1.1": `${task}; tag DONE` }), ["-n", "1"]);
    await repo.sh(`${base}; git add -A; git commit -qm base`);
    await repo.run(agent());
    await repo.sh("git merge-base --is-ancestor main ralph/main");
    const locks = await repo.sh("git ls-tree -r --name-only ralph/main | grep uv.lock || true");
    context.expect([locks, repo.note("runs")]).toEqual([left, "T1 T2 "]);
    if (left) context.expect(await repo.sh(`git show ralph/main:${left}`)).toBe(`${PINS}h 1.0\ng 1.0`);
  });
});
