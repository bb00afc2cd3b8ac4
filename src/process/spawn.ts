import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { EXIT_CODES } from "../core/model/outcome.js";
import { setAlarm } from "./clock.js";
import { pipesOnly } from "./descriptors.js";
import { ProcessGroup } from "./identity.js";
import { findMarked, newMarker, outerMarkers, RUNNER_MARKER, signalMarked } from "./marker.js";
import { DEFAULT_PATH, notOnPath, onPath } from "./programs.js";
import { watchGroups } from "./watchdog.js";

export interface ProcessSpec {
  file: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  /** A folder that is still to be put first on PATH. A sandbox does that, since it may have a PATH of its own. */
  bin?: string | undefined;
}

export type Sandbox = (command: ProcessSpec) => ProcessSpec;

export const withBinOnPath = ({ bin, ...command }: ProcessSpec): ProcessSpec =>
  bin === undefined
    ? command
    : { ...command, env: { ...command.env, PATH: `${bin}:${command.env.PATH ?? DEFAULT_PATH}` } };

export interface ProcessOptions {
  input?: string | undefined;
  /** Leaves its input open after `input`. */
  keepInput?: boolean;
  timeoutMs: number;

  signal?: AbortSignal | undefined;
  onStdout?: ((text: string) => void) | undefined;
  onStderr?: ((text: string) => void) | undefined;
}

export interface ProcessResult {
  code: number | null;
  signal: string | null;
  ended: "exit" | "timeout" | "stopped";
}

/** From SIGTERM to SIGKILL. */
const GRACE_MS = 1500;
/** How long to wait for what SIGKILL does not end, such as a process stuck on a dead disk. */
const GIVE_UP_MS = 2000;
const DRAIN_MS = 250;
const POLL_MS = 10;
const MAX_UNSURE_SWEEPS = 20;
const COLLECT_EVERY_CHARS = 8_000_000;

const groups = new Set<ProcessGroup>();
let uncollected = 0;
let collect: (() => void) | undefined;

/** Left to itself, V8 lets about 100 MB of spent chunks pile up in a flood. An Action cannot give Node a heap flag. */
function collectSpentOutput(chars: number): void {
  uncollected += chars;
  if (uncollected < COLLECT_EVERY_CHARS) return;
  uncollected = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("globalThis.gc") as (() => void) | undefined;
  }
  collect?.();
}

/** Runs a command, and then ends all that it started. Rejects if it cannot start, or if a listener throws. */
export async function runProcess(command: ProcessSpec, options: ProcessOptions): Promise<ProcessResult> {
  if (options.signal?.aborted) return { code: null, signal: null, ended: "stopped" };
  const file = command.file.includes("/") ? command.file : onPath(command.file, command.env.PATH)[0];
  if (file === undefined)
    throw Object.assign(new Error(`spawn ${command.file} ENOENT: ${notOnPath(command.file)}`), { syscall: "spawn" });
  const marker = newMarker();
  // The watchdog must be up before there is anything to orphan.
  watchGroups(groups);
  const child = spawn(file, command.args, {
    cwd: command.cwd,
    env: { ...outerMarkers(), ...command.env, PWD: command.cwd, [marker]: "1" },
    detached: true,
    stdio: pipesOnly(),
  }) as ChildProcessWithoutNullStreams;
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const group = new ProcessGroup(child.pid);
  watchGroups(groups.add(group));
  const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));

  let ended: ProcessResult["ended"] = "exit";
  let killAt: number | undefined;
  let killer: NodeJS.Timeout | undefined;
  const end = (reason: ProcessResult["ended"]): void => {
    if (killAt !== undefined) return;
    ended = reason;
    killAt = performance.now() + GRACE_MS;
    killer = setTimeout(() => group.signal("SIGKILL"), GRACE_MS);
    group.signal("SIGTERM");
  };
  const stop = (): void => end("stopped");
  const timeout = setAlarm(options.timeoutMs, () => end("timeout"));

  options.signal?.addEventListener("abort", stop);

  const thrown: unknown[] = [];
  const listen = (listener: ProcessOptions["onStdout"]) => (text: string) => {
    collectSpentOutput(text.length);
    try {
      if (thrown.length === 0) listener?.(text);
    } catch (error) {
      thrown.push(error);
      stop();
    }
  };
  child.stdout.setEncoding("utf8").on("data", listen(options.onStdout));
  child.stderr.setEncoding("utf8").on("data", listen(options.onStderr));
  // A command is free not to read its input.
  child.stdin.on("error", () => {});
  if (!options.keepInput) child.stdin.end(options.input);
  else if (options.input) child.stdin.write(options.input);

  const [code, signal] = (await once(child, "exit")) as [number | null, string | null];
  group.leaderExited();
  watchGroups(groups);
  end("exit");
  timeout.cancel();

  options.signal?.removeEventListener("abort", stop);
  await sweep(marker, killAt ?? 0);
  clearTimeout(killer);
  group.signal("SIGKILL");
  groups.delete(group);
  watchGroups(groups);
  await drain(child, closed);
  if (thrown.length > 0) throw thrown[0];
  return { code, signal, ended };
}

/** Kills all that this process's commands started, before it returns. */
export function killAll(): void {
  for (const group of groups) group.signal("SIGKILL");
  const giveUpAt = performance.now() + GRACE_MS;
  while (performance.now() < giveUpAt) {
    const { pids } = findMarked(RUNNER_MARKER);
    if (pids.length === 0) return;
    for (const pid of pids) signalMarked(pid, RUNNER_MARKER, "SIGKILL");
  }
}

async function sweep(marker: string, killAt: number): Promise<void> {
  const asked = new Set<number>();
  const giveUpAt = Math.max(killAt, performance.now()) + GIVE_UP_MS;
  let unsureSweeps = 0;
  for (;;) {
    const { pids, unsure } = findMarked(marker);
    if (pids.length === 0 && (!unsure || ++unsureSweeps > MAX_UNSURE_SWEEPS)) return;
    for (const pid of pids) {
      if (performance.now() >= killAt) signalMarked(pid, marker, "SIGKILL");
      else if (!asked.has(pid)) signalMarked(pid, marker, "SIGTERM");
      asked.add(pid);
    }
    if (performance.now() >= giveUpAt) return;
    await sleep(POLL_MS);
  }
}

/** Reads what is left in the pipes. A daemon that left its group and dropped its marker may hold them open for ever. */
async function drain(child: ChildProcessWithoutNullStreams, closed: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // An immediate runs after the pipes are polled, however late the timer was.
  const overdue = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
  });
  await Promise.race([closed, overdue]);
  clearTimeout(timer);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
}

/** The last `chars` characters of a stream of any length. */
export class Tail {
  private text = "";

  constructor(private readonly chars: number) {}

  add(text: string): void {
    this.text += text;
    // Trimming copies, so it waits until there is as much to drop as to keep.
    if (this.text.length > 2 * this.chars) this.text = this.toString();
  }

  toString(): string {
    if (this.text.length <= this.chars) return this.text;
    return this.text.slice(this.text.length - this.chars).replace(/^[\udc00-\udfff]/, "");
  }
}

/** A wrapper such as npx can pass on a Ctrl+C that the terminal has already sent us. */
const ECHO_MS = 200;

/** Aborts at the first signal, so that the run can save its work. A second Ctrl+C quits at once. */
export function interruptSignal(onFirst: () => void): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (!controller.signal.aborted) {
        first = Date.now();
        controller.abort();
        onFirst();
      } else if (name === "SIGINT" && Date.now() - first > ECHO_MS) {
        killAll();
        process.exit(EXIT_CODES.interrupted);
      }
    });
  }
  return controller.signal;
}
