import { join } from "node:path";
import { Command } from "commander";
import { run } from "../../commands/run.js";
import { warnOfUncommittedTasks } from "../../commands/uncommitted-tasks.js";
import { addOptionFlags, givenFlags } from "../../config/flags.js";
import { namesFor, type Options } from "../../config/options.js";
import { preview } from "../../core/loop/preview.js";
import { isFailure } from "../../core/model/outcome.js";
import { backoff } from "../../errors/retry.js";
import { RunnerError } from "../../errors/runner-error.js";
import { clock } from "../../process/clock.js";
import { takeLock } from "../../process/lock.js";
import { duration } from "../../report/figures.js";
import { OUTCOME_WORDS, type RunReport } from "../../report/result.js";
import type { Host } from "../../session/host.js";
import { LOCKS, locate } from "../../session/locate.js";
import { learnSecrets } from "../../session/secrets.js";
import { openLedger, openSession } from "../../session/session.js";
import { didYouMean } from "../../text/nearest.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { localHost, optionsOf } from "../common/context.js";
import { finish, printJson } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";
import { addSbxFlags, handleSbxFlags } from "./sbx.js";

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
  return { ...bareOptions(program, command.args), "agent-args": agentArgs };
}

async function dryRun(options: Options, json: boolean): Promise<void> {
  const session = await openSession(options, localHost(), { fromOwnBranch: true, readOnly: true });
  try {
    await learnSecrets(session);
    await warnOfUncommittedTasks(session);
    const { prompt: text, promise, append, parallel } = options;
    const single = text === undefined ? undefined : { text, promise };
    const settings = {
      prompt: single,
      append,
      parallel,
      maxAttempts: options["max-attempts"],
      timeoutMs: options["iteration-timeout"],
    };
    const { jobs, prompt } = await preview(await openLedger(session), session.ports, settings);
    if (json) return printJson({ order: jobs.map(({ id }) => id), prompt: prompt ?? null });
    const max = options["max-iterations"];
    const order = jobs.map(
      ({ id, title }, index) =>
        `${index + 1}. ${id}: ${oneLine(title, 100)}${index === max ? `  (from here on, past max-iterations: ${max})` : ""}`,
    );
    const shown =
      prompt === undefined
        ? "There is nothing to do."
        : `The order, if every task lands at once:\n${order.join("\n")}\n\nThe first prompt:\n\n${prompt}`;
    process.stdout.write(`${printable(shown).trimEnd()}\n`);
  } finally {
    session.close();
  }
}

/** Runs again and again. `maxIterations` and `max-time` bound the whole watch, and `max-credits` holds across runs anyway. */
export async function watch(options: Options, host: Host, maxIterations: number): Promise<RunReport> {
  if (options.prompt !== undefined || options.resume !== undefined) {
    throw new RunnerError(
      "invalid",
      "--watch needs a task list. With a prompt or --resume it would do the same thing for ever.",
    );
  }
  const { folder, name, close } = await locate(options, host, {});
  close();
  const release = takeLock(join(folder, LOCKS.watch), name);
  const deadline = clock.now() + options["max-time"];
  try {
    for (let iterations = 0, idle = 0; ; ) {
      const left = {
        "max-time": deadline - clock.now(),
        "max-iterations": Math.min(options["max-iterations"], maxIterations - iterations),
      };
      const report = await run({ ...options, ...left }, host);
      iterations += report.iterations;
      idle = report.iterations > 0 ? 0 : idle + 1;
      const hasMore = report.outcome === "budget" && report.iterations === left["max-iterations"];
      const wait = hasMore ? 0 : backoff(options.sleep, Math.max(0, idle - 1));
      const isOver = iterations >= maxIterations || clock.now() + wait >= deadline;
      if (isOver || isFailure(report.outcome) || report.outcome === "interrupted") return { ...report, iterations };
      if (wait > 0)
        host.report({
          type: "info",
          text: `${OUTCOME_WORDS[report.outcome ?? "complete"]}. Looking again in ${duration(wait)}.`,
        });
      await clock.sleep(wait, host.signal);
      if (host.signal.aborted) return { ...report, outcome: "interrupted", detail: undefined, iterations };
    }
  } finally {
    release();
  }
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
