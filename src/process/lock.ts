import { linkSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { RunnerError } from "../errors/runner-error.js";
import { exists } from "./identity.js";

// The lock names its process, so that it is free as soon as that is killed. Libraries such as proper-lockfile go by a
// lock's age alone, and `flock` needs native code, which a bundled Action cannot hold.

const HEARTBEAT_MS = 15_000;
/** A process id can come round again, so a holder must also have a recent heartbeat. */
const SILENT_MS = 120_000;

/** The process that holds the lock, if it is alive. */
export function lockHolder(file: string): { pid: number; heartbeat: number } | undefined {
  try {
    const pid = Number(readFileSync(file, "utf8"));
    const heartbeat = statSync(file).mtimeMs;
    return pid > 0 && exists(pid) && Date.now() - heartbeat < SILENT_MS ? { pid, heartbeat } : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a second local run out of the private checkouts. Gives the function that releases them. */
export function takeLock(file: string, name: string): () => void {
  mkdirSync(dirname(file), { recursive: true });
  // Linking a finished file means that no one ever sees the lock without its process id.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, String(process.pid));
  try {
    for (let tries = 1; !linked(draft, file); tries++) {
      const holder = lockHolder(file);
      if (holder || tries === 3) {
        const who = holder ? ` (process ${holder.pid})` : "";
        throw new RunnerError(
          "environment",
          `The loop "${name}" is already running${who}. Let it finish, or use another --name.`,
        );
      }
      rmSync(file, { force: true });
    }
  } finally {
    rmSync(draft);
  }
  const timer = setInterval(() => {
    if (statSync(file, { throwIfNoEntry: false })) utimesSync(file, new Date(), new Date());
  }, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(timer);
    rmSync(file, { force: true });
  };
}

function linked(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
