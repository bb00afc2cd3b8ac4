import type { Command } from "commander";
import { addOptionFlags } from "../config/flags.js";
import { standstill } from "../core/standing.js";
import { openLedger } from "../wiring/session.js";
import { LOOP_FLAGS, openLoop } from "./context.js";
import { printReport } from "./output.js";

export function addStatus(program: Command): void {
  const command = program
    .command("status")
    .description("Show how the loop stands, and its open questions.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json = false }: { json?: boolean }) => {
    const session = await openLoop(command);
    const { options } = session;
    try {
      const { state } = await openLedger(session);
      const { run } = state;
      const ending = standstill(state, options["on-question"]) ?? {
        outcome: run?.outcome ?? null,
        detail: run?.detail,
      };
      printReport({ ...ending, iterations: run?.iterations ?? 0, state }, json);
    } finally {
      session.close();
    }
  });
}
