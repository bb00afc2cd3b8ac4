#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { endingOf } from "../core/loop/ending.js";
import { RunnerError } from "../errors/runner-error.js";
import { VERSION } from "../text/version.js";
import { finish } from "./common/output.js";
import { addDoctor } from "./subcommands/doctor.js";
import { addGo } from "./subcommands/go.js";
import { addInit } from "./subcommands/init.js";
import { addPlan } from "./subcommands/plan.js";
import { addReplies } from "./subcommands/reply.js";
import { addOptions, addRun } from "./subcommands/run.js";
import { addLog, addShow, addStatus, addTasks } from "./subcommands/status.js";
import { addVerify } from "./subcommands/verify.js";

const words = process.argv.slice(2);
const dashes = words.includes("--") ? words.indexOf("--") : words.length;
const [ours, afterDashes] = [words.slice(0, dashes), words.slice(dashes + 1)];

// A reader that has seen enough, such as `head`, must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const FOR_AGENTS =
  "`ralph check` is for an agent at work: the runner puts its own `ralph` first on that agent's PATH. " +
  "To run the checks yourself, use `ralph doctor` for the base, or `ralph verify` for the work branch.";

const program = new Command("ralph")
  .description("Runs a coding agent over a task list, and makes one checked commit per task.")
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: () => {} })
  .addHelpText("after", "\nFor the options of a run: ralph run --help");
addRun(program, afterDashes);
addGo(program, afterDashes);
addInit(program);
addPlan(program, afterDashes);
addDoctor(program, afterDashes);
addVerify(program);
program
  .command("check", { hidden: true })
  .argument("[name...]")
  .action(() => {
    throw new RunnerError("invalid", FOR_AGENTS);
  });
addTasks(program);
addStatus(program);
addShow(program);
addLog(program);
addOptions(program);
addReplies(program, afterDashes);

try {
  await program.parseAsync(ours, { from: "user" });
} catch (error) {
  const usage = error instanceof CommanderError ? error : undefined;
  if (usage?.exitCode !== 0) {
    const cause = usage ? new RunnerError("invalid", usage.message.replace(/^error: /, "")) : error;
    finish({ ...endingOf(cause), iterations: 0 }, ours.includes("--json"));
  }
}
