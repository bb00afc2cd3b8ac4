import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "../checks/run-checks.js";
import { describeFailures, judgeGuards, scratchAdvice } from "../core/attempt/judge.js";
import { isLockFile } from "../core/jobs/lock-files.js";
import type { Check, CheckResult } from "../core/model/check.js";
import { definedEnv, secretValues } from "../process/environment.js";
import { Secrets } from "../text/secrets.js";
import { head } from "../text/untrusted.js";
import { BRIEF_VARIABLE, type Brief } from "./brief.js";
import { checksDue, checksNamed, diffOf, guardsOn, oldTestsIn } from "./inspect-files.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";

export interface Asking {
  /** One check to run, in place of those that are due. */
  name: string | undefined;
  /** The runner asks while the agent waits, so whatever changes meanwhile is the checks' doing, and is undone. */
  forStopHook: boolean;
  signal: AbortSignal;
}

export interface Finding {
  passed: boolean;
  text: string;
  /** For the stop hook. */
  scratch?: string[] | undefined;
  diff?: string;
}

const STALE_SERVICES =
  "The services that are running may serve the code as it was when you began. The runner's checks get fresh ones.";

const STALE_LOCKS =
  "The lock files that conflict are still the base's, which may be the cause. The runner makes them again before it checks.";

async function runChecks(brief: Brief, checks: readonly Check[], env: Record<string, string>, signal: AbortSignal) {
  const settings = {
    cwd: join(brief.root, brief.policy.directory),
    env,
    timeoutMs: brief.checkTimeoutMs,
    signal,
    secrets: new Secrets(secretValues(process.env)),
    onActivity: () => {},
  };
  const results: CheckResult[] = [];
  for (const check of checks) {
    const result = await runCommand(check, settings);
    // A check that was interrupted has no result.
    if (!signal.aborted) results.push(result);
  }
  return results;
}

/** The tree on which the agent last saw everything pass. The stop hook does not try that again. */
const passedFile = ({ root }: Brief): string => join(root, ".git/ralph-check-passed");

async function tryFiles(
  brief: Brief,
  snapshot: Snapshot,
  env: Record<string, string>,
  asking: Asking,
): Promise<Finding> {
  const { name, forStopHook, signal } = asking;
  const note = passedFile(brief);
  const runnerChecks = forStopHook && brief.runnerChecks;

  const change = await guardsOn(brief, snapshot);
  const objection = judgeGuards(change);
  // The work goes to a maintainer as it is, so the agent should not be told to undo it.
  if (objection?.kind === "park" && forStopHook) return { passed: true, text: "" };
  const awaitsLocks = brief.job.record.request?.conflict?.paths.some(isLockFile) ?? false;
  const { scratch } = change;
  if (runnerChecks && !objection && !awaitsLocks)
    return { passed: true, text: "", scratch, diff: await diffOf(brief, snapshot) };
  const hasPassed = forStopHook && existsSync(note) && readFileSync(note, "utf8") === snapshot.tree;
  const due = await (name === undefined ? checksDue(brief, snapshot, change) : checksNamed(brief, snapshot, name));
  // The agent was told to leave those files alone, so it cannot be held to checks that may need them.
  const checks = forStopHook && (awaitsLocks || runnerChecks || hasPassed || brief.job.testsFirst) ? [] : due;
  const results = await snapshot.asCommit(() => runChecks(brief, checks, env, signal));
  if (forStopHook && checks.length > 0) await snapshot.restore();
  const left = forStopHook ? [] : await snapshot.changedSince();

  const failed = results.filter(({ passed }) => !passed);
  const failures = [
    objection?.kind === "retry" && objection.reason,
    failed.length > 0 && describeFailures(failed),
    scratch && !forStopHook && scratchAdvice(scratch),
    failed.length > 0 && brief.hasServices && STALE_SERVICES,
    failed.length > 0 && awaitsLocks && STALE_LOCKS,
  ].filter(Boolean);
  const oldTests = brief.keepsBehaviour ? await oldTestsIn(brief, snapshot, change) : [];
  const good = results.filter(({ passed }) => passed).map((check) => check.name);
  const notes = [
    objection?.kind === "park" &&
      `${objection.text}\nIf the task needs that, keep it: the work then goes to a maintainer.`,
    `Passed: ${[...(objection ? [] : ["the guards"]), ...good].join(", ") || "nothing"}.`,
    oldTests.length > 0 &&
      `The task promises no change of behaviour, and you changed ${head(oldTests.join(", "), 500)}. The runner runs the old ` +
        "version on your code, and refuses the change if that fails.",
    signal.aborted && "It was stopped before all checks had run.",
    left.length > 0 &&
      `These changed while the checks ran, and will be committed unless you undo that: ${head(left.join(", "), 1000)}`,
  ].filter(Boolean);
  if (snapshot.writable && !forStopHook) {
    if (failures.length > 0) rmSync(note, { force: true });
    else if (name === undefined && !signal.aborted) writeFileSync(note, snapshot.tree);
  }
  return { passed: failures.length === 0, text: [...failures, ...notes].join("\n\n"), scratch };
}

/** Tries the guards and the checks on the agent's files as they are, with no rights but this process's own. */
export async function selfCheck(brief: Brief, asking: Asking): Promise<Finding> {
  const isKept = ([name]: [string, string]): boolean => !brief.withheld.includes(name) && name !== BRIEF_VARIABLE;
  const env = Object.fromEntries(Object.entries(definedEnv(process.env)).filter(isKept));
  const gitDir = mkdtempSync(join(tmpdir(), "ralph-check-"));
  try {
    return await tryFiles(brief, await takeSnapshot(brief, gitDir, env), env, asking);
  } finally {
    rmSync(gitDir, { recursive: true, force: true });
  }
}
