import type { Command } from "commander";
import { RunnerError } from "../../errors/runner-error.js";

const FOR_AGENTS =
  "`ralph check` is for an agent at work: the runner puts its own `ralph` first on that agent's PATH. " +
  "To run the checks yourself, use `ralph doctor` for the base, or `ralph verify` for the work branch.";

export function addCheck(program: Command): void {
  program
    .command("check", { hidden: true })
    .argument("[name...]")
    .action(() => {
      throw new RunnerError("invalid", FOR_AGENTS);
    });
}
