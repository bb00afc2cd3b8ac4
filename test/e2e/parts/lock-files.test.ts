import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const UPGRADE = "sed -i '1s/1.0/2.0/' uv.lock";
const MOVE = "mkdir app; mv uv.lock app/; cd app";

/** What the task and the base each do to the lock file in a folder of that name. */
const CASES = {
  "deleted-and-changed": ["rm uv.lock", UPGRADE],
  "deleted-and-moved": ["rm uv.lock", MOVE],
  "changed-and-deleted": [UPGRADE, "rm uv.lock"],
  "moved-and-changed": [`${MOVE}; echo g 1.0 >> uv.lock`, "echo h 1.0 >> uv.lock"],
  "changed-and-moved": ["echo g 1.0 >> uv.lock", `${MOVE}; echo h 1.0 >> uv.lock`],
};
const FOLDERS = Object.keys(CASES);

/** Each folder has packages of its own, so that git takes no lock file for another's new name. */
const pins = (folder: string) => [..."abcdef"].map((name) => `${folder}-${name} 1.0\n`).join("");
const inEach = (side: 0 | 1) => FOLDERS.map((folder) => `(cd ${folder}; ${CASES[folder][side]})`).join("; ");

test("a lock file that conflicts stays deleted if either side deleted it, and is made again where either side moved it", async (context) => {
  const files = FOLDERS.flatMap((folder) => [
    [`${folder}/uv.lock`, pins(folder)],
    [`${folder}/README`, folder],
  ]);
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two"), ...Object.fromEntries(files) });
  // The manifest asks for `g`.
  repo.write({ "../bin/uv.sh": "#!/bin/sh\necho g 1.0 >> uv.lock\n" });
  await repo.sh("ln -s uv.sh ../bin/uv");
  repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
  await repo.run(agent({ "T1.1": `${inEach(0)}; tag DONE` }), ["-n", "1"]);
  await repo.sh(`${inEach(1)}; git add -A; git commit -qm base`);
  await repo.run(agent());
  await repo.sh("git merge-base --is-ancestor main ralph/main");
  const moved = ["changed-and-moved", "moved-and-changed"];
  const locks = (await repo.sh("git ls-tree -r --name-only ralph/main | grep uv.lock")).split("\n");
  context.expect([locks, repo.note("runs")]).toEqual([moved.map((folder) => `${folder}/app/uv.lock`), "T1 T2 "]);
  for (const folder of moved)
    context.expect(await repo.sh(`git show ralph/main:${folder}/app/uv.lock`)).toBe(`${pins(folder)}h 1.0\ng 1.0`);
});
