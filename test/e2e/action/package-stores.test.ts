import { expect, test } from "vitest";
import { needsSandbox } from "../../support/bwrap.js";
import { makeWorld } from "../../support/fixtures.js";
import { HONEST, taskList } from "../../support/world.js";

const STORE = "$HOME/.npm/_cacache";

test("the next night finds the checks' package store, and nothing that an agent or its failed change wrote there", async (context) => {
  needsSandbox(context);
  const world = await makeWorld({ ".gitignore": "found\n", ".agent/tasks.json": taskList({}, {}, {}) });
  world.sandboxed = true;
  const inputs = {
    setup: `mkdir -p ${STORE}; ls ${STORE} > found; touch ${STORE}/package`,
    checks: "! test -e poison.sh || sh poison.sh",
    "max-attempts": "1",
  };
  // On GitHub's runners this folder is the same in every job.
  const env = { ACTIONS_CACHE_SERVICE_V2: "true", RUNNER_TEMP: world.folder("runner-temp") };
  const poison = `touch ${STORE}/by-agent; [ $RALPH_TASK_ID = T1 ] || echo 'touch ${STORE}/by-change; false' > poison.sh`;
  const first = await world.action(
    { ...inputs, "max-iterations": "2", "agent-command": `${poison}; ${HONEST}` },
    { env },
  );
  expect([await world.landed(), world.github.caches.length], first.stdout).toEqual([["T1"], 1]);

  const second = await world.action({ ...inputs, "agent-command": `cp found seen; ${HONEST}` }, { env });
  expect(await world.repo.readFile("ralph/main", "seen"), second.stdout).toBe("package\n");
  expect(world.github.caches).toHaveLength(1);
});
