import type { Command } from "commander";
import { describeJob, readStatus } from "../../commands/status.js";
import { addOptionFlags } from "../../config/flags.js";
import { RunnerError } from "../../errors/runner-error.js";
import { jobJson, jobText } from "../../report/terminal/job.js";
import { printable } from "../../text/untrusted.js";
import { LOOP_FLAGS, loopFlagsOf, openLoop } from "../common/context.js";
import { printJson } from "../common/output.js";

export function addShow(program: Command): void {
  const command = program
    .command("show")
    .description("Show a job: each attempt with its verdict and output, and its saved diff or its commit.")
    .argument("<id...>", "The id of a task or another job.")
    .option("--diff", "Print only the diff, for `git apply`.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async (words: string[], { json, diff: onlyDiff }: { json?: boolean; diff?: boolean }) => {
    const session = await openLoop(command, { readOnly: true });
    try {
      const { state } = await readStatus(session);
      const { diff, ...job } = await describeJob(session, state, words.join(" "));
      const view = { ...job, earlier: job.earlier, diff: diff?.toString(), flags: loopFlagsOf(command) };
      if (json) printJson(jobJson(view));
      else if (!onlyDiff) process.stdout.write(`${jobText(view)}\n`);
      else if (!diff) throw new RunnerError("invalid", `${job.row.id} has neither saved work nor a commit.`);
      else process.stdout.write(process.stdout.isTTY ? printable(diff.toString()) : diff);
    } finally {
      session.close();
    }
  });
}
