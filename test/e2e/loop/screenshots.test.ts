import { expect, test } from "vitest";
import { plainRepo } from "../../support/plain-repo.js";
import { HONEST, taskList } from "../../support/world.js";

const FOLDER = ".agent/screenshots";
/** It differs on every run. */
const shoot = (name: string) => `mkdir -p ${FOLDER}; head -c 16 /dev/urandom > ${FOLDER}/${name}`;
const shotsIn = async (repo, commit: string) =>
  (await repo.sh(`git show --format= --name-only ${commit} -- ${FOLDER}`)).replaceAll(`${FOLDER}/`, "").split("\n");

test("a passing check's screenshot joins each change, and is neither a rewrite nor work", async (context) => {
  const repo = await plainRepo(context, {
    ".agent/tasks.json": taskList({}, {}, {}),
    ".gitignore": "private.png\n",
  });
  // It fails once on T2, and what it saw then is no part of the commit.
  const flaky = `if [ -e T2.txt -a ! -e "$NOTES/once" ]; then touch "$NOTES/once"; ${shoot("failure.png")}; false; fi`;
  const check = `${shoot("home.png")}; ${shoot("private.png")}; ${shoot("trace.zip")}; ln -sf "$HOME/.gitconfig" ${FOLDER}/link.png`;
  const agent = `if [ $RALPH_TASK_ID = T3 ]; then echo "<promise>NO_CHANGE:it is there</promise>"; else ${HONEST}; fi`;
  const { json } = await repo.run(agent, ["--checks", check, "--checks", flaky]);
  expect(json).toMatchObject({ outcome: "complete", iterations: 3 });
  const commits = ["ralph/main~2", "ralph/main~", "ralph/main"];
  expect(await Promise.all(commits.map((commit) => shotsIn(repo, commit)))).toEqual([["home.png"], ["home.png"], [""]]);
  expect(await repo.sh("git show ralph-state/main:state.json")).toContain(`"screenshots":["${FOLDER}/home.png"]`);
});

test("a screenshot that would fail a check once it is committed is left out", async (context) => {
  const repo = await plainRepo(context);
  const check = `${shoot("home.png")}; git diff --exit-code`;
  const { json, stderr } = await repo.run(HONEST, ["--checks", check]);
  expect(json).toMatchObject({ outcome: "complete", iterations: 1 });
  expect(stderr).toContain("leaves out the checks' screenshots");
  expect(await repo.passesInClone(check)).toBe(true);
});

test("the agent's and the checks' screenshots together are bounded in number and size", async (context) => {
  const repo = await plainRepo(context);
  const many = (who: string) =>
    `for n in 1 2 3 4 5 6; do ${shoot(`${who}$n.png`)}; done; head -c 3000000 /dev/zero > ${FOLDER}/${who}-huge.png`;
  const { stderr } = await repo.run(`${many("a")}; ${HONEST}`, ["--checks", many("c")]);
  expect((await shotsIn(repo, "ralph/main")).join(" ").replaceAll(".png", "")).toBe("a1 a2 a3 a4 a5 a6 c1 c2 c3 c4");
  expect(stderr).toMatch(/leaves out c-huge.png, c5.png, c6.png: .*leaves out a-huge.png/s);
});
