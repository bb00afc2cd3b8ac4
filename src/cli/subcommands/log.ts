import type { Command } from "commander";
import { readLog } from "../../commands/status.js";
import { addOptionFlags } from "../../config/flags.js";
import { logJson, logText } from "../../report/terminal/log.js";
import { LOOP_FLAGS, openLoop } from "../common/context.js";
import { printJson } from "../common/output.js";

export function addLog(program: Command): void {
  const command = program
    .command("log")
    .description("Show what happened, oldest first, in a few lines for each task.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json }: { json?: boolean }) => {
    const session = await openLoop(command, { readOnly: true });
    try {
      const log = await readLog(session);
      if (json) printJson(logJson(log));
      else process.stdout.write(`${logText(log)}\n`);
    } finally {
      session.close();
    }
  });
}
