import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { HAS_PROC, identify } from "./identity.js";

export const shortHash = (...parts: string[]): string =>
  createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 16);

/** Names the table of processes that we see: containers on one machine each have their own. */
function processTable(): string {
  return HAS_PROC
    ? shortHash(readFileSync("/proc/sys/kernel/random/boot_id", "utf8"), readlinkSync("/proc/self/ns/pid"))
    : shortHash(hostname());
}

/** This process, in words that tell a stranger nothing. */
export const thisProcess = (): string => `${processTable()} ${process.pid} ${identify(process.pid)?.started}`;

/** Undefined for a process that is on another machine. */
export function isAlive(described: string): boolean | undefined {
  const [table, pid, started] = described.split(" ");
  if (table !== processTable()) return undefined;
  const found = identify(Number(pid));
  return found !== undefined && found.started === started && !found.zombie;
}
