// The `ralph` on an agent's PATH. It runs where the agent does, and has no line to the runner.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { setAlarm } from "../process/clock.js";
import { onPath } from "../process/programs.js";
import { printable } from "../text/untrusted.js";
import { BRIEF_VARIABLE, type Brief, FOR_STOP_HOOK } from "./brief.js";
import { selfCheck } from "./self-check.js";

const USAGE = `Usage: ralph check [NAME]
Tries the runner's guards and checks on your files as they are now, or the guards and one check.
Exits with 0 if they pass, 1 if not, and 2 if it could not tell. The runner still checks your work itself.`;

const briefFile = process.env[BRIEF_VARIABLE] ?? "";

/** Passes any other command on to the next `ralph` on PATH, which this one hides. */
function passOn(words: string[]): number {
  const own = join(dirname(briefFile), "bin/ralph");
  const all = onPath("ralph", process.env.PATH);
  const next = all[all.lastIndexOf(own) + 1];
  if (next === undefined) throw new RunnerError("invalid", `There is only one command here.\n${USAGE}`);
  return spawnSync(next, words, { stdio: "inherit" }).status ?? 2;
}

async function main([command, ...words]: string[]): Promise<number> {
  if (command !== "check") return passOn(process.argv.slice(2));
  if (words[0] === "--help" || words[0] === "-h") {
    console.log(USAGE);
    return 0;
  }
  const brief: Brief = JSON.parse(readFileSync(briefFile, "utf8"));
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  const forStopHook = words[0]?.startsWith(FOR_STOP_HOOK) ?? false;
  const alarm = setAlarm(forStopHook ? Number(words.shift()?.slice(FOR_STOP_HOOK.length)) : Infinity, () =>
    stop.abort(),
  );
  const name = words.join(" ").trim() || undefined;
  const finding = await selfCheck(brief, { name, forStopHook, signal: stop.signal }).finally(() => alarm.cancel());
  console.log(forStopHook ? JSON.stringify(finding) : printable(finding.text));
  if (forStopHook) return 0;
  if (!finding.passed) return 1;
  return stop.signal.aborted ? 2 : 0;
}

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`error: ${printable(messageOf(error))}`);
  return 2;
});
