import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "../config/options.js";
import type { Ledger } from "../core/events/ledger.js";
import type { OwnCommitCheck } from "../core/landing/check-own-commit.js";
import { ownCommitCheck } from "../core/landing/check-own-commit.js";
import { followBase } from "../core/landing/follow-base.js";
import { makeManualCommits } from "../core/landing/manual-commits.js";
import { lockHolder, takeLock } from "../process/lock.js";
import { LOCKS } from "../session/locate.js";
import { prepareSandbox } from "../session/sandbox.js";
import type { Session, Uses } from "../session/session.js";
import { openSession } from "../session/session.js";
import type { Workspaces } from "../session/workspaces.js";
import { openWorkspaces } from "../session/workspaces.js";

const CHECK_OPTIONS = [
  "checks",
  "setup",
  "services",
  "check-timeout",
  "sandbox",
  "network",
  "agent",
  "copy",
  "pass-env",
] as const;

const fileOf = ({ folder }: Uses<"folder">): string => join(folder, "last-checks.json");

/** Keeps how this run checks commits, flags included, so that `ralph revert` can do the same. */
export function rememberChecks(session: Uses<"folder", (typeof CHECK_OPTIONS)[number]>): void {
  mkdirSync(session.folder, { recursive: true });
  const entries = CHECK_OPTIONS.map((name) => [name, session.options[name]]);
  writeFileSync(fileOf(session), JSON.stringify(Object.fromEntries(entries)));
}

/**
 * Makes the commits that `ralph done` and `ralph revert` ask for, and the part for `ralph ship`. A revert has to pass the checks, and those run the
 * agents' code. So it is left to the next run, unless the loop has run on this machine and is not running now.
 */
export async function commitForReplies(session: Session, ledger: Ledger): Promise<void> {
  const { folder, host, ports } = session;
  const lock = join(folder, LOCKS.run);
  const undo: (() => void)[] = [];
  async function checkHere(): Promise<OwnCommitCheck> {
    const remembered: Partial<Options> = JSON.parse(readFileSync(fileOf(session), "utf8"));
    undo.push(takeLock(lock, session.name));
    const here = await openSession({ ...session.options, ...remembered, parallel: 1 }, host, { resuming: true });
    undo.push(here.close);
    let opened: Workspaces | undefined;
    return ownCommitCheck({ ledger, ports: { project: here.ports.project, signal: host.signal } }, async () => {
      await prepareSandbox(here);
      opened ??= await openWorkspaces(here, host.signal);
      return opened.workspaces[0]?.verifier;
    });
  }
  const unchecked = ledger.state.jobs.every(({ checks }) => checks.length === 0);
  const elsewhere: OwnCommitCheck = unchecked
    ? ownCommitCheck({ ledger, ports: { ...ports, signal: host.signal } }, async () => undefined)
    : async () => ({ kind: "later" });
  const reverts = ledger.state.jobs.some(({ chore }) => chore?.kind === "revert");
  try {
    const canCheck = reverts && existsSync(fileOf(session)) && !lockHolder(lock);
    const check = canCheck ? await checkHere() : elsewhere;
    await makeManualCommits(ledger, ports, check);
    const { resume, shipping, parts } = ledger.state;
    if (shipping.length + parts.length === 0) return;
    const settings = { resume, runId: "cli", runUrl: undefined, onQuestion: "continue" } as const;
    await followBase(
      { ledger, ports, settings, followed: { passedTrees: new Set() } },
      { refetch: false, withBase: false, check },
    );
  } finally {
    for (const step of undo) step();
  }
}
