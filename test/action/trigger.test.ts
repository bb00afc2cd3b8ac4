import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { hasPartCheckedOut, readTrigger } from "../../src/action/context.js";

const folder = mkdtempSync(join(tmpdir(), "trigger-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [PART, BELOW] = ["ralph-part/v2/x/3", "ralph-part/v2/x/2"];

test.for([
  ["pull_request_review", "submitted", PART, BELOW, "refs/pull/3/merge", "trunk", "v2/x"],
  ["pull_request_review", "submitted", PART, "v2/x", "refs/pull/3/merge", "v2/x", "v2/x"],
  ["pull_request", "closed", "ralph/v2/x", BELOW, `refs/heads/${BELOW}`, "trunk", "v2/x"],
  ["pull_request", "closed", "feature", "trunk", "refs/heads/trunk", "trunk", undefined],
  ["pull_request", "opened", PART, "trunk", "refs/pull/3/merge", "trunk", undefined],
])("%s %s, from %s into %s", ([event, action, head, base, ref, branch, name]) => {
  const pull_request = { head: { ref: head, repo: { full_name: "a/b" } }, base: { ref: base } };
  const file = join(folder, "event.json");
  writeFileSync(file, JSON.stringify({ action, pull_request, repository: { default_branch: "trunk" } }));
  const env = { GITHUB_EVENT_PATH: file, GITHUB_EVENT_NAME: event, GITHUB_REF: ref, GITHUB_REPOSITORY: "a/b" };
  expect(readTrigger(env)).toEqual({ branch, startedByReply: name && { name }, fromFork: false });
});

test("a checkout of a part's branch is noticed", () => {
  expect(hasPartCheckedOut(folder)).toBe(false);
  mkdirSync(join(folder, ".git"));
  for (const branch of ["main", BELOW]) {
    writeFileSync(join(folder, ".git/HEAD"), `ref: refs/heads/${branch}\n`);
    expect(hasPartCheckedOut(folder)).toBe(branch === BELOW);
  }
});
