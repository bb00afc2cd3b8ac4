import type { Command } from "commander";
import { doctor } from "../../commands/doctor.js";
import { addOptionFlags } from "../../config/flags.js";
import { EXIT_CODES } from "../../core/model/outcome.js";
import { findingJson, findingsText, isHealthy } from "../../report/findings.js";
import { LOOP_FLAGS, optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";

export function addDoctor(program: Command): void {
  const command = program
    .command("doctor")
    .description("Check what would otherwise fail during a run, and say how to fix it.")
    .option("--no-request", "Do not try the agent's login, which takes one tiny request.")
    .option("--json", "Print the findings as JSON, and progress on stderr.");
  addOptionFlags(command, [
    ...LOOP_FLAGS,
    "agent",
    "agent-path",
    "agent-command",
    "model",
    "checks",
    "setup",
    "sandbox",
    "app",
  ]);
  command.action(({ request, json = false }: { request: boolean; json?: boolean }) =>
    atTerminal(json, async (host, _, endProgress) => {
      const findings = await doctor(optionsOf(command), host, request);
      endProgress();
      // What was cut short would read as a fault in the set-up.
      if (host.signal.aborted) {
        process.exitCode = EXIT_CODES.interrupted;
        return json ? printJson({ ok: false, findings: [] }) : undefined;
      }
      if (json) printJson({ ok: isHealthy(findings), findings: findings.map(findingJson) });
      else process.stdout.write(`${findingsText(findings)}\n`);
      if (!isHealthy(findings)) process.exitCode = EXIT_CODES.environment;
    }),
  );
}
