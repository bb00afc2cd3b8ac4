import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { markDone, treeWithout } from "../../../src/core/series/edits.js";
import { Git } from "../../../src/git/git.js";
import { repoOf } from "../../support/repo.js";
import { listAt } from "../lists.js";

test("a revert gives a task its earlier mark, and keeps the marks set since", async () => {
  const dir = mkdtempSync(join(tmpdir(), "ralph-revert-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const git = new Git(dir, { PATH: process.env.PATH, HOME: dir }).with({
    config: [
      ["user.name", "maintainer"],
      ["user.email", "maintainer@example.com"],
    ],
  });
  const list = (second) => `- {id: a, status: In Progress}\r\n- {id: b, status: ${second}}\r\n`;
  writeFileSync(join(dir, "tasks.yaml"), list("Todo"));
  for (const args of ["init", "add .", "commit -m list"]) await git.text(args.split(" "));

  const ports = { repo: repoOf(git), source: (await listAt("tasks.yaml")).source, isBookkeeping: () => false };
  const first = await markDone(ports, await git.text(["rev-parse", "HEAD"]), "a", "a");
  const second = await markDone(ports, first, "b", "b");
  const { tree } = await treeWithout(
    ports,
    second,
    { id: "a" },
    { ...(await ports.repo.log([first], { only: true }))[0], job: "a" },
  );
  expect(String(await git.bytes(["show", `${tree}:tasks.yaml`]))).toBe(list("Done"));
});

test("a task is reopened even if the earlier list was broken", async () => {
  const { reopen } = await listAt("a.json");
  expect(await reopen('[{"id": 1, "passes": true}]', "1", "[{")).toBe('[{"id": 1, "passes": false}]');
});
