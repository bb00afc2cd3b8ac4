import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { unbundle } from "../../src/git/bundle/bundle.js";
import { Git } from "../../src/git/git.js";

test("a bundle with another ref or damaged objects is refused, and the commits that it builds on are fetched", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ralph-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const git = new Git(folder, { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" }, [
    ["user.name", "maintainer"],
    ["user.email", "maintainer@example.invalid"],
  ]);
  await git.text(["init", "--quiet", "--initial-branch=main"]);
  await git.text(["commit", "--allow-empty", "-m", "Work"]);
  await git.text(["branch", "ralph-state/main"]);
  const manifest = { name: "main", from: {}, to: { state: await git.text(["rev-parse", "HEAD"]) }, moves: [] };

  await git.text(["bundle", "create", "ralph.bundle", "ralph-state/main", "main"]);
  await expect(unbundle(git, folder, manifest)).rejects.toThrow('refs/heads/main", which is not');
  await git.text(["bundle", "create", "ralph.bundle", "ralph-state/main"]);
  await unbundle(git, folder, manifest);
  const file = join(folder, "ralph.bundle");
  writeFileSync(file, readFileSync(file).subarray(0, -30));
  await expect(unbundle(git, folder, manifest)).rejects.toThrow("fault with its objects");

  await git.text(["commit", "--allow-empty", "-m", "More"]);
  await git.text(["branch", "ralph/main"]);
  await git.text(["bundle", "create", "ralph.bundle", "ralph/main", "^ralph-state/main"]);
  await git.text(["init", "--quiet", "other"]);
  const other = new Git(join(folder, "other"), { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" });
  const to = { ...manifest.to, work: await git.text(["rev-parse", "HEAD"]) };
  await unbundle(other, folder, { ...manifest, to }, (commit) => other.text(["fetch", "--quiet", folder, commit]));
});
