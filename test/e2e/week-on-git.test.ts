import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { realServer } from "../support/repo.js";
import { simulateWeek } from "../support/simulation/week.js";

test("every rule holds in a simulated week on real git", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ralph-week-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const { error, story } = await simulateWeek(0, { server: await realServer(folder) });
  expect(error).toBeUndefined();
  expect(await story()).toContainEqual(expect.stringMatching(/pull request \d+ is merged/));
});
