import { expect, onTestFinished, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { localLoop } from "../../support/local.js";
import { taskList } from "../../support/world.js";

test("the state branch turns Vercel off, for each app of a monorepo, and so does one that was stored without that", async () => {
  const files = { ".agent/tasks.json": taskList({}, {}), "apps/web/next.config.mjs": "", "apps/api/main.js": "" };
  const { run, world } = await localLoop(onTestFinished, files);
  const configs = ["apps/web/vercel.json", "vercel.json"];
  const stored = async () => (await world.repo.git("ls-tree", "-r", "--name-only", "ralph-state/main")).split("\n");
  await run("--once", "--agent-command", agent());
  expect(await stored()).toEqual([configs[0], "state.json", configs[1]]);

  const removed = Object.fromEntries(configs.map((path) => [path, null]));
  await world.repo.commit("maintainer", { branch: "ralph-state/main", files: removed });
  expect(await stored()).toEqual(["state.json"]);
  expect((await run("--agent-command", agent())).code).toBe(0);
  for (const path of configs)
    expect(JSON.parse(await world.repo.readFile("ralph-state/main", path))).toEqual({
      git: { deploymentEnabled: false },
    });
});
