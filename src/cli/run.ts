import type { Command } from "commander";
import { addOptionFlags } from "../config/flags.js";
import { didYouMean } from "../core/nearest.js";
import { Fault } from "../core/outcome.js";
import { interruptSignal } from "../process/interrupts.js";
import { run } from "../run.js";
import { localHost, optionsOf } from "./context.js";
import { finish } from "./output.js";
import { ProgressView } from "./progress.js";

export function addRun(program: Command, agentArgs: string[]): void {
  const command = program
    .command("run", { isDefault: true })
    .description("Work through the task list. This is the default command.")
    .usage("[options] [-- agent arguments]")
    .option("--json", "Print the result as JSON, and progress on stderr.")
    .allowExcessArguments();
  addOptionFlags(command);
  command.action(async ({ json = false }: { json?: boolean }) => {
    const [word] = command.args;
    if (word !== undefined) {
      const hint = didYouMean(
        word,
        program.commands.map((known) => known.name()),
      );
      throw new Fault("invalid", `There is no command "${word}".${hint} See ralph --help.`);
    }
    const options = optionsOf(command, agentArgs.length > 0 ? { "agent-args": agentArgs } : {});
    const view = new ProgressView(json ? process.stderr : process.stdout);
    const signal = interruptSignal(() =>
      view.show({ type: "info", text: "Saving the work. Press Ctrl+C again to quit at once." }),
    );
    const report = await run(options, localHost({ signal, report: (progress) => view.show(progress) }));
    view.close();
    finish(report, json);
  });
}
