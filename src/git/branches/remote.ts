import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PushResult, RefUpdate, Remote } from "../../core/model/repo.js";
import { RunnerError } from "../../errors/runner-error.js";
import { checkedOutOf, type Repository, readRefs, refsUnder } from "../repository.js";
import { branchInTheWay, branchInUse, resultByHeads } from "./refusals.js";

const STALE_LOCK_MS = 1000;

/** Git holds a lock for a moment. One that stays was left by a process that was killed. */
export async function removeStaleLocks(gitDir: string, locks: readonly string[]): Promise<void> {
  const madeAt = (file: string): number | undefined =>
    existsSync(file) ? statSync(file, { throwIfNoEntry: false })?.mtimeMs : undefined;
  // With reftable, one lock covers all refs, and `refs/heads` is not a folder.
  const held = [...locks, "reftable/tables.list.lock"]
    .map((lock) => join(gitDir, lock))
    .map((file) => ({ file, at: madeAt(file) }))
    .filter(({ at }) => at !== undefined);
  if (held.length === 0) return;
  await sleep(STALE_LOCK_MS);
  for (const { file, at } of held) if (madeAt(file) === at) rmSync(file, { force: true });
}

/** The user's own repository, for a run that does not push. `note` goes into the reflog. */
export function localRemote(repository: Repository, note = "ralph"): Remote {
  const { git } = repository;
  async function heads(branches: readonly string[]): Promise<Map<string, string>> {
    const refs = branches.map((branch) => `refs/heads/${branch}`);
    return refsUnder("refs/heads/", await readRefs(git, refs));
  }
  return {
    heads,
    async push(updates: readonly RefUpdate[]): Promise<PushResult> {
      const moving = updates.flatMap(({ branch, from, to }) => (from === to ? [] : branch));
      const [inUse] = await checkedOutOf(repository, moving);
      if (inUse) return { kind: "refused", cause: "rules", message: branchInUse(inUse) };
      const lines = updates.map(({ branch, from, to }) => {
        if (to === undefined) return `delete refs/heads/${branch} ${from}\n`;
        return from === undefined
          ? `create refs/heads/${branch} ${to}\n`
          : `update refs/heads/${branch} ${to} ${from}\n`;
      });
      await removeStaleLocks(
        repository.gitDir,
        updates.map(({ branch }) => `refs/heads/${branch}.lock`),
      );
      const { code, stderr } = await git
        .with({ config: [["core.filesRefLockTimeout", "1100"]] })
        .try(["update-ref", "--create-reflog", "-m", note, "--stdin"], lines.join(""));
      if (code === 0) return { kind: "pushed" };
      const result = resultByHeads(updates, await heads(updates.map(({ branch }) => branch)));
      if (result) return result;
      if (/exists; cannot create/.test(stderr)) throw new RunnerError("environment", branchInTheWay(stderr));
      return { kind: "failed", message: `Cannot update the branches: ${stderr}` };
    },
  };
}
