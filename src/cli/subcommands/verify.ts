import type { Command } from "commander";
import { verify } from "../../commands/verify.js";
import { addOptionFlags } from "../../config/flags.js";
import { allPassed, verifiedJson, verifiedTotal } from "../../report/verified.js";
import { LOOP_FLAGS, optionsOf, sourcesOf } from "../common/context.js";
import { finish, printJson } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("Check each commit of the work branch from nothing, with the base's config.")
    .argument("[range]", "Other commits to check, such as main..ralph/main~2.")
    .option("--json", "Print the results as JSON, and progress on stderr.");
  addOptionFlags(command, [
    ...LOOP_FLAGS,
    "checks",
    "setup",
    "services",
    "check-timeout",
    "sandbox",
    "network",
    "copy",
    "pass-env",
  ]);
  command.action((range: string | undefined, { json = false }: { json?: boolean }) =>
    atTerminal(json, async (host, _, endProgress) => {
      // This only starts the debug log. The options that count are read from the base.
      optionsOf(command);
      const commits = await verify(sourcesOf(command), host, range);
      endProgress();
      if (host.signal.aborted) return finish({ outcome: "interrupted", iterations: 0 }, json);
      if (json) printJson(verifiedJson(commits));
      else process.stdout.write(`${verifiedTotal(commits)}\n`);
      if (!allPassed(commits)) process.exitCode = 1;
    }),
  );
}
