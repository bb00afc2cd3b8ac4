import { join } from "node:path";
import type { Command } from "commander";
import { readStatus, withoutDeadRunners } from "../../commands/status.js";
import { warnOfUncommittedTasks } from "../../commands/uncommitted-tasks.js";
import { addOptionFlags } from "../../config/flags.js";
import { stopCondition } from "../../core/jobs/stop-conditions.js";
import type { RunRecord } from "../../core/model/state.js";
import { lockHolder } from "../../process/lock.js";
import type { RunReport } from "../../report/result.js";
import { statusJson, statusText } from "../../report/terminal/status.js";
import { LOCKS, locate } from "../../session/locate.js";
import { LOOP_FLAGS, localHost, loopFlagsOf, openLoop, optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";

async function printHealth(command: Command, json: boolean): Promise<void> {
  const { folder, name, close } = await locate({ ...optionsOf(command), push: false }, localHost(), {
    fromOwnBranch: true,
  });
  close();
  const holder = lockHolder(join(folder, LOCKS.run)) ?? lockHolder(join(folder, LOCKS.watch));
  if (json)
    printJson({
      alive: holder !== undefined,
      pid: holder?.pid ?? null,
      heartbeat: holder ? new Date(holder.heartbeat).toISOString() : null,
    });
  else
    process.stdout.write(
      `The loop "${name}" is ${holder ? `alive, as process ${holder.pid}` : "not running, or has no recent heartbeat"}.\n`,
    );
  process.exitCode = holder ? 0 : 1;
}

/** With work that could start, an earlier run's reason to wait no longer holds. */
function lastEnding(run: RunRecord | undefined): Pick<RunReport, "outcome" | "detail"> {
  const outcome = run?.outcome ?? null;
  const outdated = outcome !== null && ["complete", "decide", "blocked", "paused"].includes(outcome);
  return outdated ? { outcome: "budget" } : { outcome, detail: run?.detail };
}

export function addStatus(program: Command): void {
  const command = program
    .command("status")
    .description("Show the commits and which need review, the parts, the queue, and the open questions.")
    .option("--health", "Only say whether the loop is alive on this machine, and exit 1 if it is not.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json = false, health }: { json?: boolean; health?: boolean }) => {
    if (health) return printHealth(command, json);
    const session = await openLoop(command, { readOnly: true });
    const { options } = session;
    try {
      await warnOfUncommittedTasks(session);
      const { state: stored, next } = await readStatus(session);
      const state = withoutDeadRunners(stored);
      const { run } = state;
      const ending = stopCondition(state, options["on-question"]) ?? lastEnding(run);
      const status = { ...ending, iterations: run?.iterations ?? 0, state, next, flags: loopFlagsOf(command) };
      if (json) printJson(statusJson(status));
      (json ? process.stderr : process.stdout).write(`${statusText(status)}\n`);
    } finally {
      session.close();
    }
  });
}
