import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { linkObjects } from "../own-git.js";
import type { Repository } from "../repository.js";
import { emptyGitDir, KEPT_IN_PLACE } from "./agent-git.js";
import type { Checkout } from "./checkout.js";

// In Actions the agent works in the job's checkout, which holds what earlier steps installed. Later steps get it back
// as they would have found it.

const ALTERNATES = "objects/info/alternates";

/** Sets the checkout's own `.git` aside in `backup`, with any credentials that actions/checkout left in it. */
export async function borrowCheckout(repository: Repository, checkout: Checkout, backup: string): Promise<void> {
  if (existsSync(join(backup, "tree"))) return;
  const { gitDir, git } = repository;
  const commit = await git.maybe(["rev-parse", "--verify", "--quiet", "HEAD^{commit}"]);
  if (commit === undefined) return;
  await checkout.git.text(["read-tree", commit]);
  checkout.leaveAlone(await checkout.untracked());
  const tree = await checkout.snapshot();
  mkdirSync(join(backup, "git"), { recursive: true });
  const names = [...readdirSync(gitDir).filter((name) => !KEPT_IN_PLACE.has(name)), ALTERNATES];
  for (const name of names.filter((path) => existsSync(join(gitDir, path)))) {
    cpSync(join(gitDir, name), join(backup, "git", name), { recursive: true, verbatimSymlinks: true });
  }
  writeFileSync(join(backup, "from"), gitDir);
  // This file says that the backup is whole, so it comes last and goes first.
  writeFileSync(join(backup, "tree.new"), tree);
  renameSync(join(backup, "tree.new"), join(backup, "tree"));
}

/** After a step that died: makes `.git` safe to read, but keeps the HEAD that the agent's work is based on. */
export function disarmGitDir(backup: string): void {
  if (!existsSync(join(backup, "tree"))) return;
  const gitDir = readFileSync(join(backup, "from"), "utf8");
  // The step may have died while it rebuilt the folder.
  const isWhole = statSync(join(gitDir, "HEAD"), { throwIfNoEntry: false })?.size && existsSync(join(gitDir, "refs"));
  if (isWhole) cpSync(join(backup, "git/config"), join(gitDir, "config"));
  else restoreGitDir(backup);
}

function restoreGitDir(backup: string): void {
  const gitDir = readFileSync(join(backup, "from"), "utf8");
  emptyGitDir(gitDir);
  linkObjects(join(backup, "../git/objects"), join(gitDir, "objects"));
  rmSync(join(gitDir, ALTERNATES), { force: true });
  cpSync(join(backup, "git"), gitDir, { recursive: true, verbatimSymlinks: true });
}

export async function returnCheckout(checkout: Checkout, backup: string): Promise<void> {
  if (!existsSync(join(backup, "tree"))) return;
  checkout.touched();
  await checkout.switchTo(readFileSync(join(backup, "tree"), "utf8"));
  restoreGitDir(backup);
  rmSync(join(backup, "tree"));
  rmSync(backup, { recursive: true });
}
