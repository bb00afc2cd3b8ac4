#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { endingOf } from "../core/loop/ending.js";
import { RunnerError } from "../errors/runner-error.js";
import { VERSION } from "../text/version.js";
import { finish } from "./common/output.js";
import { addCheck } from "./subcommands/check.js";
import { addDoctor } from "./subcommands/doctor.js";
import { addGo } from "./subcommands/go.js";
import { addInit } from "./subcommands/init.js";
import { addLog } from "./subcommands/log.js";
import { addOptions } from "./subcommands/options.js";
import { addPlan } from "./subcommands/plan.js";
import { addReplies } from "./subcommands/reply.js";
import { addRun } from "./subcommands/run.js";
import { addShow } from "./subcommands/show.js";
import { addStatus } from "./subcommands/status.js";
import { addTasks } from "./subcommands/tasks.js";
import { addVerify } from "./subcommands/verify.js";

const words = process.argv.slice(2);
const dashes = words.includes("--") ? words.indexOf("--") : words.length;
const ours = words.slice(0, dashes);

// A reader that has seen enough, such as `head`, must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const program = new Command("ralph")
  .description("Runs a coding agent over a task list, and makes one checked commit per task.")
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: () => {} })
  .addHelpText("after", "\nFor the options of a run: ralph run --help");
addRun(program, words.slice(dashes + 1));
addGo(program, words.slice(dashes + 1));
addInit(program);
addPlan(program, words.slice(dashes + 1));
addDoctor(program, words.slice(dashes + 1));
addVerify(program);
addCheck(program);
addTasks(program);
addStatus(program);
addShow(program);
addLog(program);
addOptions(program);
addReplies(program, words.slice(dashes + 1));

try {
  await program.parseAsync(ours, { from: "user" });
} catch (error) {
  const usage = error instanceof CommanderError ? error : undefined;
  if (usage?.exitCode !== 0) {
    const cause = usage ? new RunnerError("invalid", usage.message.replace(/^error: /, "")) : error;
    finish({ ...endingOf(cause), iterations: 0 }, ours.includes("--json"));
  }
}
