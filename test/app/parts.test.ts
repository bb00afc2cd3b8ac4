import { type TestContext, test } from "vitest";
import { installApp, MANIFEST, marked, pushState, watchApi } from "../support/app.js";
import { ended, stackOf } from "../support/parts.js";
import { until } from "../support/processes.js";

/** The App has opened pull requests 1 and 2, for two parts. */
async function morning(context: TestContext, permissions = MANIFEST.default_permissions) {
  const made = await stackOf(context, 2, { reporter: "app" });
  const app = await installApp(made.world, permissions);
  await app.start();
  await pushState(made.world, ended(made.state));
  await app.idle();
  return { ...made, app };
}

test.concurrent("a review of a part, and a merge, each start one run; a green check costs no request", async (context) => {
  const { world, repo, app, state, expect } = await morning(context);
  const requests = watchApi(world);
  await repo.setCheck({ ref: "ralph-part/main/1", result: "success" });
  await repo.setCheck({ ref: "main", result: "failure", from: "status" });
  await app.idle();
  expect(requests()).toEqual([]);
  await repo.review("maintainer", 2, { state: "CHANGES_REQUESTED", body: "Say hello." });
  await app.idle();
  await repo.merge("maintainer", 1, "squash");
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);

  await pushState(world, { ...ended(state), resume: { ...state.resume, reporter: "runner" } });
  await repo.merge("maintainer", 2, "squash");
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);
});

test.concurrent("red CI is run again, and then starts one run for that head, however often it is told", async (context) => {
  const { world, repo, app, expect } = await morning(context);
  const red = { ref: "ralph-part/main/2", result: "failure" } as const;
  const check = await repo.setCheck(red);
  await app.idle();
  expect([check.attempt, repo.dispatches]).toEqual([2, []]);
  for (const from of ["actions", "status"] as const) {
    await repo.setCheck({ ...red, from });
    await app.idle();
  }
  expect([check.attempt, repo.dispatches.length, marked(world, "dispatch").length]).toEqual([2, 1, 1]);
  await repo.setCheck({ ...red, ref: "ralph-part/main/1", from: "status" });
  await app.idle();
  expect(repo.dispatches).toHaveLength(2);
});

test.concurrent("an App that may not read checks says so in its log, and goes on", async (context) => {
  const { checks: _, statuses: __, ...before } = MANIFEST.default_permissions;
  const { repo, app, expect } = await morning(context, before);
  repo.settings.private = true;
  await repo.setCheck({ ref: "ralph-part/main/2", result: "failure" });
  await app.idle();
  await until(() => app.log.includes("may not read checks"));
  expect([repo.dispatches, app.log.includes("Gave up")]).toEqual([[], false]);
});
