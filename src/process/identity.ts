import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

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

function membersOf(group: number): ProcessIdentity[] {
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

/** The process group that a detached child leads. Its id is ours only while a process that we know is in it. */
export class ProcessGroup {
  members: ProcessIdentity[];
  private leaderRuns = true;

  constructor(private readonly id: number) {
    const leader = identify(id);
    this.members = leader?.group === id ? [leader] : [];
  }

  /** Call this as soon as the child has exited. Until then the child held the group's id, even as a zombie. */
  leaderExited(): void {
    this.leaderRuns = false;
    this.members = exists(-this.id) && !exists(this.id) ? membersOf(this.id) : [];
  }

  signal(signal: NodeJS.Signals): void {
    const isStillInIt = ({ pid, started }: ProcessIdentity): boolean => {
      const now = identify(pid);
      return now?.started === started && now.group === this.id;
    };
    if (this.leaderRuns || this.members.some(isStillInIt)) sendSignal(-this.id, signal);
  }
}

export const shortHash = (...parts: string[]): string =>
  createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 16);

/** Names the table of processes that we see: containers on one machine each have their own. */
function processTable(): string {
  return HAS_PROC
    ? shortHash(readFileSync("/proc/sys/kernel/random/boot_id", "utf8"), readlinkSync("/proc/self/ns/pid"))
    : shortHash(hostname());
}

/** Identifies this process. The text is stored in the state, so it reveals nothing about the machine. */
export const thisProcess = (): string => `${processTable()} ${process.pid} ${identify(process.pid)?.started}`;

/** Undefined for a process that is on another machine. */
export function isAlive(described: string): boolean | undefined {
  const [table, pid, started] = described.split(" ");
  if (table !== processTable()) return undefined;
  const found = identify(Number(pid));
  return found !== undefined && found.started === started && !found.zombie;
}
