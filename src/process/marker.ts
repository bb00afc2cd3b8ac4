import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { HAS_PROC, procIds, procStat, ps, sendSignal } from "./identity.js";

const PREFIX = "RALPH_PROCESS_";

/**
 * Every command gets a variable whose name starts with this, and hands it down even to daemons that leave its group.
 * The name is what is unique, so that a nested runner adds its markers to the outer one's.
 */
export const RUNNER_MARKER = `${PREFIX}${randomBytes(8).toString("hex")}_`;

let commands = 0;

/** The last underscore keeps command 1 from matching command 10. */
export function newMarker(): string {
  return `${RUNNER_MARKER}${++commands}_`;
}

/** The variables by which an outer runner, or the Actions runner, finds what this process started. */
export function outerMarkers(): Record<string, string> {
  const markers = Object.entries(process.env).filter(
    ([name]) => name.startsWith(PREFIX) || name === "RUNNER_TRACKING_ID",
  );
  return Object.fromEntries(markers.map(([name, value]) => [name, value ?? ""]));
}

export interface MarkedProcesses {
  pids: number[];
  /** Some process was between two programs, when its environment cannot be read. */
  unsure: boolean;
}

export function findMarked(marker: string): MarkedProcesses {
  return HAS_PROC ? findInProc(marker) : { pids: findWithPs(marker, ["-ax"]), unsure: false };
}

/** Looks again first, because the id may have gone to another process since it was listed. */
export function signalMarked(pid: number, marker: string, signal: NodeJS.Signals): void {
  const isMarked = HAS_PROC ? environmentOf(pid)?.includes(marker) : findWithPs(marker, ["-p", String(pid)]).length > 0;
  if (isMarked) sendSignal(pid, signal);
}

function environmentOf(pid: number): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    // It has gone, or is another user's.
    return undefined;
  }
}

const MAX_LISTINGS = 5;

function findInProc(marker: string): MarkedProcesses {
  const marked: MarkedProcesses = { pids: [], unsure: false };
  const seen = new Set<number>();
  // A daemon may fork and exit while the list is being read, so list again until nothing is new.
  for (let listing = 0; listing < MAX_LISTINGS; listing++) {
    const fresh = procIds().filter((pid) => !seen.has(pid));
    if (fresh.length === 0) break;
    for (const pid of fresh) {
      seen.add(pid);
      const environment = environmentOf(pid);
      if (environment?.includes(marker)) marked.pids.push(pid);
      else if (environment === "" && isChangingProgram(pid)) marked.unsure = true;
    }
  }
  return marked;
}

/** Tells a process inside `exec` from a zombie, a kernel thread, or one whose environment really is empty. */
function isChangingProgram(pid: number): boolean {
  try {
    const [memory, codeStart, environmentStart, environmentEnd] = procStat(pid, [23, 26, 50, 51]);
    return memory !== "0" && (codeStart === "0" || environmentStart !== environmentEnd);
  } catch {
    return false;
  }
}

/** Makes the `ps` of macOS print each process's id, command line and environment. */
export const PS_WITH_ENVIRONMENT = ["-Eww", "-o", "pid=,command="];

function findWithPs(marker: string, selection: string[]): number[] {
  const lines = ps([...selection, ...PS_WITH_ENVIRONMENT]).filter((line) => line.includes(marker));
  return lines.map((line) => Number.parseInt(line, 10)).filter((pid) => pid > 1);
}
