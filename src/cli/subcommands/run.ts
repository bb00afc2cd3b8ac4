import type { Command } from "commander";
import { run } from "../../commands/run.js";
import { addOptionFlags, givenFlags } from "../../config/flags.js";
import { RunnerError } from "../../errors/runner-error.js";
import { didYouMean } from "../../text/nearest.js";
import { optionsOf } from "../common/context.js";
import { finish } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";
import { dryRun } from "./dry-run.js";
import { addSbxFlags, handleSbxFlags } from "./sbx.js";
import { watch } from "./watch.js";

/** Other loop tools take a config file or a number of iterations with no flag. */
function bareOptions(program: Command, words: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    words.map((word) => {
      if (/\.ya?ml$/i.test(word)) return ["config", word];
      if (/^\d+$/.test(word)) return ["max-iterations", word];
      const hint = didYouMean(
        word,
        program.commands.map((known) => known.name()),
      );
      throw new RunnerError("invalid", `There is no command "${word}".${hint} See ralph --help.`);
    }),
  );
}

/** The options that come without a flag: bare words, and the agent's arguments after `--`. */
export function givenToRun(program: Command, command: Command, agentArgs: string[]): Record<string, unknown> {
  return { ...bareOptions(program, command.args), ...(agentArgs.length > 0 && { "agent-args": agentArgs }) };
}

export function addRun(program: Command, agentArgs: string[]): void {
  const command = program
    .command("run", { isDefault: true })
    .description("Work through the task list, or repeat one prompt. This is the default command.")
    .usage("[FILE.yaml] [options] [-- agent arguments]")
    .option("--json", "Print the result as JSON, and progress on stderr.")
    .allowExcessArguments();
  addOptionFlags(command);
  addSbxFlags(command);
  command.action(async ({ json = false }: { json?: boolean }) => {
    const more = givenToRun(program, command, agentArgs);
    const options = optionsOf(command, more);
    if (await handleSbxFlags(command, options)) return;
    if (options["dry-run"]) return dryRun(options, json);
    const cap =
      "max-iterations" in { ...givenFlags(command), ...more } ? options["max-iterations"] : Number.POSITIVE_INFINITY;
    await atTerminal(json, async (plain, ask, endProgress) => {
      const host = options.confirm ? { ...plain, ask } : plain;
      const report = await (options.watch ? watch(options, host, cap) : run(options, host));
      endProgress();
      finish(report, json);
    });
  });
}
