import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "../config/options.js";
import { type OwnCommitCheck, ownCommitCheck } from "../core/checking/check-own-commit.js";
import type { Ledger } from "../core/events/ledger.js";
import { followBase } from "../core/landing/follow-base.js";
import { makeManualCommits } from "../core/landing/manual-commits.js";
import type { Forge } from "../core/model/ports.js";
import { lockHolder, takeLock } from "../process/lock.js";
import { LOCKS } from "../session/locate.js";
import { prepareSandbox } from "../session/sandbox.js";
import { openSession, type Session, type Uses } from "../session/session.js";
import { openWorkspaces, type Workspaces } from "../session/workspaces.js";

const CHECK_OPTIONS = [
  "checks",
  "setup",
  "services",
  "check-timeout",
  "sandbox",
  "network",
  "agent",
  "copy",
  "cache",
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
 * Makes the edits that `done`, `drop`, `revert` and `ship` ask for. New commits have to pass the checks, and those run the agents'
 * code. So such an edit is left to the next run, unless the loop has run on this machine and is not running now.
 */
export async function commitForReplies(session: Session, ledger: Ledger, forge: Forge | undefined): Promise<void> {
  const { folder, host, ports } = session;
  const lock = join(folder, LOCKS.run);
  const undo: (() => void)[] = [];
  async function checkHere(): Promise<OwnCommitCheck> {
    const remembered: Partial<Options> = JSON.parse(readFileSync(fileOf(session), "utf8"));
    undo.push(takeLock(lock, session.name));
    const here = await openSession({ ...session.options, ...remembered, parallel: 1 }, host, { resuming: true });
    undo.push(here.close);
    let opened: Workspaces | undefined;
    return ownCommitCheck(
      { ledger, ports: { repo: ports.repo, project: here.ports.project, signal: host.signal } },
      async () => {
        await prepareSandbox(here);
        opened ??= await openWorkspaces(here, host.signal);
        return opened.workspaces[0].verifier;
      },
    );
  }
  const unchecked = [...ledger.state.jobs, ...ledger.state.merged].every(({ checks }) => checks.length === 0);
  const withoutRunningChecks: OwnCommitCheck = unchecked
    ? ownCommitCheck({ ledger, ports: { ...ports, signal: host.signal } }, async () => undefined)
    : async () => ({ kind: "later" });
  const { resume, shipping, parts, jobs } = ledger.state;
  const replays = jobs.some(({ chore }) => chore && chore.kind !== "done") || shipping.some(({ only }) => only);
  try {
    const check =
      replays && existsSync(fileOf(session)) && !lockHolder(lock) ? await checkHere() : withoutRunningChecks;
    const settings = { resume, runId: "cli", runUrl: undefined, onQuestion: "continue" } as const;
    const run = { ledger, ports: { ...ports, ...(forge && { forge }) }, settings, followed: {} };
    const rebuildSeries = (): Promise<unknown> => followBase(run, { refetch: false, withBase: false, check });
    if (replays) await rebuildSeries();
    await makeManualCommits(ledger, ports, check);
    if (shipping.length + parts.length > 0) await rebuildSeries();
    if (replays) await ports.project.settle(ledger.tip, []);
    if (ledger.hasStaged) await ledger.save();
  } finally {
    for (const step of undo) step();
  }
}
