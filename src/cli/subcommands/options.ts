import { Command } from "commander";
import { addOptionFlags } from "../../config/flags.js";
import { namesFor } from "../../config/options.js";

export function addOptions(program: Command): void {
  program
    .command("options")
    .description("Explain every option of a run.")
    .action(() => {
      const all = new Command("ralph run").helpOption(false);
      for (const name of namesFor("flag")) addOptionFlags(all, [name]);
      process.stdout.write(all.helpInformation());
    });
}
