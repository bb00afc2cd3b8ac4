import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { findMarked } from "../src/process/marker.js";

const PATIENCE_MS = 5000;

/** Names the processes of one series of runs. It is a number of seconds, so that `sleep` can carry it as its argument. */
export const newTag = (): string => `600.${randomInt(1e13, 1e14)}`;

/** The runner hands this variable to all that it starts, its watchdog included. */
export const tagged = (tag: string): Record<string, string> => ({ RUNNER_TRACKING_ID: tag });

/** One daemon stays in the agent's group, one leaves it, and one sheds its environment. */
export const DAEMONS = ["", "setsid", "env -i"].map((how) => `${how} sleep "$RUNNER_TRACKING_ID" &`).join("\n");

function commandOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim();
  } catch {
    return "";
  }
}

function living(tag: string): number[] {
  const daemons = readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0 && commandOf(pid) === `sleep ${tag}`);
  return [...new Set([...daemons, ...findMarked(`RUNNER_TRACKING_ID=${tag}`).pids])];
}

/** Describes and ends each tagged process that does not go by itself. */
export async function leftovers(tag: string): Promise<string[]> {
  const giveUp = performance.now() + PATIENCE_MS;
  let pids = living(tag);
  for (; pids.length > 0 && performance.now() < giveUp; pids = living(tag)) await sleep(50);
  return pids.map((pid) => {
    const breach = `Process ${pid} is left behind: ${commandOf(pid).slice(0, 100)}`;
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It went just now.
    }
    return breach;
  });
}
