import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Check, CheckResult } from "../core/model/check.js";
import { type ProcessResult, runProcess, type Sandbox } from "../process/spawn.js";
import { Tail } from "../process/tail.js";
import type { Secrets } from "../text/secrets.js";
import { printable, tail } from "../text/untrusted.js";

export interface CheckSettings {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal;
  secrets: Secrets;
  sandbox?: Sandbox | undefined;
  onActivity(line: string): void;
}

const OUTPUT_CHARS = 6000;
/** More is kept than is shown, so that no secret is cut in two before it is redacted. */
const KEPT_CHARS = 64_000;

function ending({ ended, code, signal }: ProcessResult, timeoutMs: number): string {
  if (ended === "timeout") return `[stopped after ${Math.round(timeoutMs / 1000)} s: check-timeout]`;
  return ended === "exit" ? `[${signal ? `killed by ${signal}` : `exit code ${code}`}]` : "[stopped]";
}

async function runCheck(check: Check, settings: CheckSettings): Promise<CheckResult> {
  const { cwd, env, timeoutMs, signal, secrets } = settings;
  if (!existsSync(cwd)) return { ...check, passed: false, output: "The working directory no longer exists." };
  const output = new Tail(KEPT_CHARS);
  const add = (text: string): void => output.add(text);
  // CI keeps test runners out of their watch modes.
  const command = { file: "/bin/sh", args: ["-c", check.command, "sh"], cwd, env: { CI: "true", ...env } };
  const result = await runProcess(settings.sandbox?.(command) ?? command, {
    timeoutMs,
    signal,
    onStdout: add,
    onStderr: add,
  });
  const text = tail(secrets.redact(printable(secrets.redact(output.toString()))).trim(), OUTPUT_CHARS);
  return {
    ...check,
    passed: result.ended === "exit" && result.code === 0,
    output: `${text}\n${ending(result, timeoutMs)}`,
  };
}

/** Runs them all, so that one retry can fix every failure. */
export async function runChecks(checks: readonly Check[], settings: CheckSettings): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const check of checks) {
    settings.onActivity(`Checking: ${check.command}`);
    results.push(await runCheck(check, settings));
  }
  return results;
}

export interface Setup {
  commands: readonly string[];
  /** Relative to `root`. */
  lockfiles: readonly string[];
  root: string;
  /** Records what the workspace was last set up for. */
  stamp: string;
}

/** Runs set-up when the workspace is new or a lockfile has changed. Undefined when it was not due. */
export async function setUpIfDue(setup: Setup, settings: CheckSettings): Promise<CheckResult[] | undefined> {
  const { commands, lockfiles, root, stamp } = setup;
  if (commands.length === 0) return undefined;
  const hash = createHash("sha256").update(JSON.stringify(commands));
  for (const path of lockfiles) {
    const file = join(root, path);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) hash.update(path).update(readFileSync(file));
  }
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return undefined;
  rmSync(stamp, { force: true });
  for (const command of commands) {
    settings.onActivity(`Setting up: ${command}`);
    const result = await runCheck({ name: "setup", command }, settings);
    if (!result.passed) return [{ ...result, output: `$ ${command}\n${result.output}` }];
  }
  writeFileSync(stamp, fingerprint);
  return [];
}
