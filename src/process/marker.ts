import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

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

export const HAS_PROC = existsSync("/proc/self/environ");

export function findMarked(marker: string): MarkedProcesses {
  return HAS_PROC ? findInProc(marker) : findWithPs(marker);
}

const MAX_LISTINGS = 5;

function findInProc(marker: string): MarkedProcesses {
  const marked: MarkedProcesses = { pids: [], unsure: false };
  const seen = new Set<string>();
  // A daemon may fork and exit while the list is being read, so list again until nothing is new.
  for (let listing = 0; listing < MAX_LISTINGS; listing++) {
    const fresh = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && !seen.has(name));
    if (fresh.length === 0) break;
    for (const pid of fresh) {
      seen.add(pid);
      try {
        const environment = readFileSync(`/proc/${pid}/environ`, "latin1");
        if (environment.includes(marker)) marked.pids.push(Number(pid));
        else if (environment === "" && isChangingProgram(pid)) marked.unsure = true;
      } catch {
        // It has gone, or is another user's.
      }
    }
  }
  return marked;
}

/** Tells a process inside `exec` from a zombie, a kernel thread, or one whose environment really is empty. */
function isChangingProgram(pid: string): boolean {
  const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  // Numbered as in proc(5).
  const [memory, codeStart, environmentStart, environmentEnd] = [23, 26, 50, 51].map((number) => fields[number - 3]);
  return memory !== "0" && (codeStart === "0" || environmentStart !== environmentEnd);
}

/** Makes the `ps` of macOS print each process's id, command line and environment. */
export const PS_ARGS = ["-axEww", "-o", "pid=,command="];

function findWithPs(marker: string): MarkedProcesses {
  const { stdout } = spawnSync("/bin/ps", PS_ARGS, { encoding: "latin1", maxBuffer: 256 * 1024 * 1024 });
  const lines = (stdout ?? "").split("\n").filter((line) => line.includes(marker));
  return { pids: lines.map((line) => Number.parseInt(line, 10)).filter((pid) => pid > 1), unsure: false };
}
