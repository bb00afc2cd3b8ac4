import { type ChildProcessByStdio, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { setAlarm } from "../process/clock.js";
import { pipesOnly } from "../process/descriptors.js";
import { findMarked, signalMarked } from "../process/marker.js";

/** When git has to stop: at a time since 1970, and on an interrupt. */
export interface GitLimit {
  deadline: number;
  interrupt: AbortSignal;
}

export interface GitExit {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: Buffer;
  stderr: string;
  /** It was ended for passing the limit. */
  timedOut: boolean;
}

/** Each command gets at least this long, even past the limit, because work still has to be saved then. */
const LEAST_MS = 5000;
const GRACE_MS = 300;

/** Hooks, filters, signers and ssh are git's children. Git stays in our process group, so that they can ask at the terminal. */
async function endAll(marker: string): Promise<void> {
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    for (const pid of findMarked(marker).pids) signalMarked(pid, marker, signal);
    if (signal === "SIGTERM") await sleep(GRACE_MS);
  }
}

/** Calls `end` once the limit has passed. Returns a function that cancels this. */
export function atLimit({ deadline, interrupt }: GitLimit, end: () => void): () => void {
  const started = Date.now();
  const alarmAt = (time: number) => setAlarm(Math.max(time, started + LEAST_MS) - Date.now(), end);
  let alarm = alarmAt(interrupt.aborted ? 0 : deadline);
  const hurry = (): void => {
    alarm.cancel();
    alarm = alarmAt(0);
  };
  // Many commands run at once, and Node would warn of their listeners.
  setMaxListeners(0, interrupt);
  interrupt.addEventListener("abort", hurry);
  return () => {
    alarm.cancel();
    interrupt.removeEventListener("abort", hurry);
  };
}

export async function runGit(
  file: string,
  args: string[],
  options: {
    cwd: string;
    env: Record<string, string>;
    input: Buffer | string | undefined;
    limit: GitLimit | undefined;
  },
): Promise<GitExit> {
  const { cwd, env, input, limit } = options;
  const marker = `RALPH_GIT_${randomBytes(8).toString("hex")}`;
  const child = spawn(file, args, {
    cwd,
    env: { ...env, [marker]: "1" },
    stdio: pipesOnly().with(0, input === undefined ? "ignore" : "pipe"),
  }) as ChildProcessByStdio<Writable | null, Readable, Readable>;
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  child.stdout.on("data", (data) => stdout.push(data));
  child.stderr.on("data", (data) => stderr.push(data));
  child.stdin?.on("error", () => {}).end(input);
  const closed = new Promise((resolve) => child.on("close", resolve));
  let ending: Promise<void> | undefined;
  const cancel =
    limit &&
    atLimit(limit, () => {
      ending ??= endAll(marker).then(() => void child.kill("SIGKILL"));
    });
  const [code] = await once(child, "exit").finally(cancel);
  await ending;
  // A daemon that it started, such as ssh's shared connection, can hold the pipes open.
  if (child.stdout.readable || child.stderr.readable)
    await Promise.race([closed, sleep(1000, undefined, { ref: false }).then(() => setImmediate())]);
  child.stdout.destroy();
  child.stderr.destroy();
  const timedOut = ending !== undefined && code !== 0;
  return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim(), timedOut };
}
