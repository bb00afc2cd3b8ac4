import { createHash } from "node:crypto";
import { lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { exists, HAS_PROC, identify } from "./identity.js";

/** Containers can share a temporary folder, and a process id means nothing outside its own. */
function processTable(): string {
  const namespace = HAS_PROC ? readlinkSync("/proc/self/ns/pid") : "";
  return createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 8);
}

function hasEnded(pid: number, started: string): boolean {
  const now = identify(pid);
  return now ? now.zombie || now.started !== started : !exists(pid);
}

/** Makes a temporary folder whose name says which process owns it, and removes those whose owners were killed. */
export function makeTempFolder(prefix: string): string {
  const stem = `${prefix}${processTable()}-`;
  for (const name of readdirSync(tmpdir()).filter((entry) => entry.startsWith(stem))) {
    const [, pid, started] = /^([1-9]\d*)-(\w+)-\w+$/.exec(name.slice(stem.length)) ?? [];
    const path = join(tmpdir(), name);
    try {
      if (started && lstatSync(path).uid === process.getuid?.() && hasEnded(Number(pid), started))
        rmSync(path, { recursive: true, force: true });
    } catch {
      // Another run is removing it too.
    }
  }
  return mkdtempSync(join(tmpdir(), `${stem}${process.pid}-${identify(process.pid)?.started ?? ""}-`));
}
