import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nextTask } from "../../../src/core/jobs/pick.js";
import { bdCommand, beadsSource } from "../../../src/tasks/trackers/beads.js";
import { createBeads, installBd, waitsFor } from "../../support/stand-ins/bd.js";

function setUp(beads, { script = undefined, env = {}, timeoutMs = 30_000 } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "ralph-beads-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  installBd(cwd, script);
  if (beads) createBeads(cwd, beads);
  const source = beadsSource(
    bdCommand({ cwd, env: { PATH: cwd, ...env }, timeoutMs }),

    (id) => id === "ours",
  );
  return async () => (await source.read(undefined)).tasks;
}

test.each([{}, { BD_STAND_IN_WRAPS: "1" }])("the highest-priority ready bead is next, with %o", async (env) => {
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`a-${index}`, {}]));
  const best = { priority: 1, description: "Why", design: "How", acceptance_criteria: "It sings", notes: "Careful" };
  const tasks = await setUp({ ...many, waiting: { priority: 0, ...waitsFor("a-59") }, best }, { env })();
  expect(tasks.filter((task) => !task.held)).toHaveLength(62);
  expect(nextTask({ jobs: [] }, tasks)).toMatchObject({
    id: "best",
    body: expect.stringMatching(/Why.*How.*It sings.*Careful/s),
  });
});

test("a bead that bd does not call ready is left alone, unless this loop's agent claimed it", async () => {
  const tasks = await setUp({
    blocked: { status: "blocked" },
    gated: waitsFor("blocked", "waits-for"),
    theirs: { status: "in_progress" },
    pinned: { status: "pinned" },
    later: { defer_until: "2999-01-01T00:00:00Z" },
    ours: { status: "in_progress" },
  })();
  expect(tasks.map(({ held }) => held)).toEqual(["blocked", "blocked", "deferred", "deferred", "deferred", undefined]);
});

test("a bead names its own model as other tasks do", async () => {
  const beads = { line: { description: "Why\nModel: gpt-5.4" }, title: { title: "Sing (model: o3)" }, none: {} };
  expect((await setUp(beads)()).map(({ model }) => model)).toEqual(["gpt-5.4", "o3", undefined]);
});

test("an epic waits for its children", async () => {
  const tasks = await setUp({ epic: { priority: 0, issue_type: "epic" }, child: waitsFor("epic", "parent-child") })();
  expect(nextTask({ jobs: [] }, tasks).id).toBe("child");
});

test.each([
  ["missing", { env: { PATH: "/nonexistent" } }, /not on the PATH. Install beads/],
  ["without a database", {}, /`bd list .*` failed \(1\).*bd doctor.*no beads database found/s],
  ["stuck", { script: "exec /bin/sleep 60", timeoutMs: 100 }, /did not finish in 0.1 s/],
  ["not printing JSON", { script: "echo Welcome" }, /no list of beads.*Welcome/],
  ["giving an empty id", { script: `echo '[{"id":"","title":"A","status":"open"}]'` }, /no list of beads.*\[0\].id/],
])("a bd that is %s is a clear fault", async (_, options, message) => {
  await expect(setUp(undefined, options)()).rejects.toMatchObject({
    outcome: "environment",
    message: expect.stringMatching(message),
  });
});
