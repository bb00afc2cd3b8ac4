import { existsSync } from "node:fs";
import { type Check, type CheckResult, SETUP } from "../core/model/check.js";
import { type ProcessResult, type ProcessSpec, runProcess, type Sandbox, Tail } from "../process/spawn.js";
import { debug } from "../text/debug-log.js";
import type { Secrets } from "../text/secrets.js";
import { printable, tail } from "../text/untrusted.js";

export interface CheckSettings {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal;
  secrets: Secrets;
  sandbox?: Sandbox | undefined;
  /** The result says which hosts the sandbox has refused since. */
  watchRefusals?: () => () => string[];
  /** What a person must do, if the sandbox is why this command failed. */
  obstacleOf?(command: string, output: string, refusedHosts: readonly string[]): string | undefined;
  /** How much of the output to give, where a program reads it and not a person. */
  outputChars?: number;
  onActivity(line: string): void;
}

const OUTPUT_CHARS = 6000;
/** More is kept than is shown, so that no secret is cut in two before it is redacted. */
const SPARE_CHARS = 58_000;
const WHOLE_OUTPUT_CHARS = 1_000_000;

function ending({ ended, code, signal }: ProcessResult, timeoutMs: number): string {
  if (ended === "timeout") return `[stopped after ${Math.round(timeoutMs / 1000)} s: check-timeout]`;
  return ended === "exit" ? `[${signal ? `killed by ${signal}` : `exit code ${code}`}]` : "[stopped]";
}

/** The end of what a command printed, safe to show. */
export class OutputTail {
  private readonly chars: number;
  private readonly kept: Tail;
  private readonly refused: (() => string[]) | undefined;

  constructor(private readonly settings: Pick<CheckSettings, "secrets" | "outputChars" | "watchRefusals">) {
    this.refused = settings.watchRefusals?.();
    this.chars = settings.outputChars ?? OUTPUT_CHARS;
    this.kept = new Tail(Math.max(this.chars, WHOLE_OUTPUT_CHARS) + SPARE_CHARS);
  }

  add(text: string): void {
    this.kept.add(text);
  }

  text(chars = this.chars): string {
    const { secrets } = this.settings;
    const end = this.kept.toString().slice(-chars - SPARE_CHARS);
    const printed = tail(secrets.redact(printable(secrets.redact(end))).trim(), chars);
    const hosts = this.refused?.() ?? [];
    return hosts.length > 0 ? `${printed}\n[the \`network\` option does not allow: ${hosts.join(", ")}]` : printed;
  }
}

export function commandSpec(script: string, { cwd, env, sandbox }: CheckSettings): ProcessSpec {
  // CI keeps test runners out of their watch modes.
  const command = { file: "/bin/sh", args: ["-c", script, "sh"], cwd, env: { CI: "true", ...env } };
  return sandbox?.(command) ?? command;
}

export async function runCommand(check: Check, settings: CheckSettings): Promise<CheckResult> {
  const { cwd, timeoutMs, signal } = settings;
  if (!existsSync(cwd)) return { ...check, passed: false, output: "The working directory no longer exists." };
  const output = new OutputTail(settings);
  const add = (text: string): void => output.add(text);
  const since = performance.now();
  const result = await runProcess(commandSpec(check.command, settings), {
    timeoutMs,
    signal,
    onStdout: add,
    onStderr: add,
  });
  debug(since, () => `ran ${JSON.stringify(check.command)} -> ${ending(result, timeoutMs)}`);
  const passed = result.ended === "exit" && result.code === 0;
  const shown = (chars?: number): string => `${output.text(chars)}\n${ending(result, timeoutMs)}`;
  return { ...check, passed, output: shown(), ...(!passed && { wholeOutput: shown(WHOLE_OUTPUT_CHARS) }) };
}

export async function runCheck(check: Check, settings: CheckSettings): Promise<CheckResult> {
  settings.onActivity(`Checking: ${check.command}`);
  const result = await runCommand(check, settings);
  // A test that calls an unlisted host may be the fault itself, so here a refusal is no obstacle.
  const obstacle = result.passed ? undefined : settings.obstacleOf?.(check.command, result.output, []);
  return obstacle ? { ...result, obstacle } : result;
}

/** Stops at the first command that fails. */
export async function runSetup(commands: readonly string[], settings: CheckSettings): Promise<CheckResult> {
  for (const command of commands) {
    settings.onActivity(`Setting up: ${command}`);
    const refused = settings.watchRefusals?.();
    const result = await runCommand({ name: SETUP, command }, settings);
    if (result.passed) continue;
    const obstacle = settings.obstacleOf?.(command, result.output, refused?.() ?? []);
    return { ...result, output: `$ ${command}\n${result.output}`, ...(obstacle && { obstacle }) };
  }
  return { name: SETUP, command: commands.join("\n"), passed: true, output: "" };
}
