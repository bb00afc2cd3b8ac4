import type { Command } from "commander";
import { doctor } from "../../commands/doctor/doctor.js";
import { addOptionFlags } from "../../config/flags.js";
import { EXIT_CODES } from "../../core/model/outcome.js";
import { findingJson, findingsText, isHealthy } from "../../report/findings.js";
import { optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";
import { givenToRun } from "./run.js";
import { addSbxFlags, handleSbxFlags } from "./sbx.js";

export function addDoctor(program: Command, agentArgs: string[]): void {
  const command = program
    .command("doctor")
    .description("Check what would otherwise fail during a run, and say how to fix it. It takes the options of a run.")
    .option("--no-request", "Do not try the agent's login, which takes one tiny request.")
    .option("--json", "Print the findings as JSON, and progress on stderr.")
    .usage("[FILE.yaml] [options] [-- agent arguments]")
    .allowExcessArguments();
  addOptionFlags(command);
  addSbxFlags(command);
  command.action(async ({ request, json = false }: { request: boolean; json?: boolean }) => {
    const options = optionsOf(command, givenToRun(program, command, agentArgs));
    if (await handleSbxFlags(command, options)) return;
    await atTerminal(json, async (host, _, endProgress) => {
      // Its one request is no part of the user's conversation, and uses no tool.
      const apart = { ...options, resume: undefined, confirm: false };
      const findings = await doctor(apart, host, request && !options["dry-run"]);
      endProgress();
      // What was cut short would read as a fault in the set-up.
      if (host.signal.aborted) {
        process.exitCode = EXIT_CODES.interrupted;
        return json ? printJson({ ok: false, findings: [] }) : undefined;
      }
      if (json) printJson({ ok: isHealthy(findings), findings: findings.map(findingJson) });
      else process.stdout.write(`${findingsText(findings)}\n`);
      if (!isHealthy(findings)) process.exitCode = EXIT_CODES.environment;
    });
  });
}
