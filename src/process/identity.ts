import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** A process id is given out again once its process has gone. With the start time, it names one process only. */
export interface ProcessIdentity {
  pid: number;
  group: number;
  /** Letters and digits, only for comparing. */
  started: string;
  zombie: boolean;
}

export const HAS_PROC = existsSync("/proc/self/environ");

/** `ps` prints a start time in the local language and zone. */
export const PS_ENV = { LC_ALL: "C", TZ: "UTC" };

export function ps(args: string[]): string[] {
  const { stdout } = spawnSync("/bin/ps", args, { env: PS_ENV, encoding: "latin1", maxBuffer: 256 * 1024 * 1024 });
  return (stdout ?? "").split("\n").filter((line) => line.trim() !== "");
}

export const procIds = (): number[] => readdirSync("/proc").map(Number).filter(Number.isInteger);

/** The fields with these numbers in proc(5). Throws if the process has gone. */
export function procStat(pid: number, numbers: number[]): (string | undefined)[] {
  const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return numbers.map((number) => fields[number - 3]);
}

function identifyWithPs(selection: string[]): ProcessIdentity[] {
  return ps([...selection, "-o", "pid=,pgid=,stat=,lstart="]).map((line) => {
    const [pid, group, state = "", ...time] = line.trim().split(/[\s:]+/);
    return { pid: Number(pid), group: Number(group), started: time.join(""), zombie: state.startsWith("Z") };
  });
}

export function identify(pid: number): ProcessIdentity | undefined {
  if (!HAS_PROC) return identifyWithPs(["-p", String(pid)])[0];
  try {
    const [state, group, started = ""] = procStat(pid, [3, 5, 22]);
    return { pid, group: Number(group), started, zombie: state === "Z" };
  } catch {
    return undefined;
  }
}

export function membersOf(group: number): ProcessIdentity[] {
  const all = HAS_PROC ? procIds().flatMap((pid) => identify(pid) ?? []) : identifyWithPs(["-ax"]);
  return all.filter((found) => found.group === group);
}

/** Whether a process has this id or, for a negative number, a group. */
export function exists(target: number): boolean {
  try {
    return process.kill(target, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A negative number is a group. To `kill`, 0 means our own group and -1 every process, so those are never sent. */
export function sendSignal(target: number, signal: NodeJS.Signals): void {
  if (Math.abs(target) <= 1 || Math.abs(target) === process.pid) return;
  try {
    process.kill(target, signal);
  } catch {
    // It has gone already, or has become another user's.
  }
}
