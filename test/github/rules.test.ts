import { test } from "vitest";
import { checkRules } from "../../src/github/api/rules.js";
import { worldFor } from "../support/app.js";
import { newView } from "./view.js";

test.concurrent.for([
  ["always", "is no obstacle", undefined],
  ["exempt", "is no obstacle", undefined],
  ["pull_requests_only", "ends the run", "environment"],
])("a branch rule whose bypass is %s %s", async ([bypass, , outcome], context) => {
  const world = await worldFor(context);
  world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures", bypass });
  const checking = checkRules(
    { ...newView(world).client, retry: (call) => call() },
    { name: "ralph/main", exists: false, signed: false },
  );
  context.expect(await checking.catch((error) => error.outcome)).toBe(outcome);
});
