import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";

const STORY = `## Phase 3: User Story 1

### Tests for User Story 1

- [ ] T001 [P] [US1] Test the sum in sum.test.js

### Implementation for User Story 1

- [ ] T002 [US1] Note the plan
- [ ] T003 [US1] Add the sum
`;
const FILES = { "tasks.md": STORY, "sum.js": "", "old.test.js": "" };
const WRITE_TEST = `echo 'require("node:test")("sums", () => require("./sum.js").sum())' > sum.test.js; tag DONE`;
const WRITE_CODE = "echo 'exports.sum = () => 0' > sum.js; tag DONE";
const FLAGS = ["--tasks", "tasks.md", "--check", "node --test"];

test.concurrent("failing tests are held and shown to later agents, and land once they pass", async (context) => {
  const repo = await plainRepo(context, FILES);
  const { json, stderr } = await repo.run(agent({ "T001.1": WRITE_TEST, "T003.1": WRITE_CODE }), FLAGS);
  context.expect([json.iterations, await repo.landed()], stderr).toEqual([3, ["T002", "T003", "T001"]]);
  context.expect(repo.note("T003.1")).toContain('("sums"');
  context.expect((await repo.trailers("Ralph-New-Tests")).at(-1)).toBe("fail without the change");
  context.expect((await repo.ralph(["verify", ...FLAGS.slice(2)])).code).toBe(0);
});
