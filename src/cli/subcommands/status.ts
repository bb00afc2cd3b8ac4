import { join } from "node:path";
import type { Command } from "commander";
import { listTasks } from "../../commands/list-tasks.js";
import { describeJob, readLog, readStatus, withoutDeadRunners } from "../../commands/status.js";
import { warnOfUncommittedTasks } from "../../commands/uncommitted-tasks.js";
import { addOptionFlags } from "../../config/flags.js";
import { nextJob, openRequests } from "../../core/jobs/pick.js";
import { stopCondition } from "../../core/jobs/stop-conditions.js";
import type { RunRecord } from "../../core/model/state.js";
import { isTracker } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { lockHolder } from "../../process/lock.js";
import type { RunReport } from "../../report/result.js";
import { jobJson, jobText } from "../../report/terminal/job.js";
import { logJson, logText } from "../../report/terminal/log.js";
import { tasksText } from "../../report/terminal/run.js";
import { statusJson, statusText } from "../../report/terminal/status.js";
import { LOCKS, locate } from "../../session/locate.js";
import type { Session } from "../../session/session.js";
import { printable } from "../../text/untrusted.js";
import { LOOP_FLAGS, localHost, loopFlagsOf, openLoop, optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";

// The commands that only read a loop: `tasks`, `status`, `show` and `log`.

async function readLoop<T>(command: Command, read: (session: Session) => Promise<T>): Promise<T> {
  const session = await openLoop(command, { readOnly: true });
  return read(session).finally(session.close);
}

export function addTasks(program: Command): void {
  const command = program
    .command("tasks")
    .description("List the tasks, and what is next. With --tasks FILE, read only that file and its specs.")
    .option("--json", "Print them as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json }: { json?: boolean }) => {
    const options = optionsOf(command);
    const oneFile = command.getOptionValue("tasks") !== undefined && !isTracker(options.tasks);
    const { tasks, state } = await listTasks(options, localHost(), oneFile);
    const next = nextJob(state, tasks, { chainsFirst: options.parallel > 1 })?.id;
    if (json)
      printJson({
        tasks: tasks.map(({ id, title, done, dependsOn }) => ({ id, title, done, dependsOn })),
        jobs: openRequests(state).map(({ id, title }) => ({ id, title })),
        next: next ?? null,
      });
    else process.stdout.write(`${tasksText(state, tasks, next)}\n`);
  });
}

async function printHealth(command: Command, json: boolean): Promise<void> {
  const { folder, name, close } = await locate({ ...optionsOf(command), push: false }, localHost(), {
    fromOwnBranch: true,
  });
  close();
  const holder = lockHolder(join(folder, LOCKS.run)) ?? lockHolder(join(folder, LOCKS.watch));
  if (json)
    printJson({
      alive: holder !== undefined,
      pid: holder?.pid ?? null,
      heartbeat: holder ? new Date(holder.heartbeat).toISOString() : null,
    });
  else
    process.stdout.write(
      `The loop "${name}" is ${holder ? `alive, as process ${holder.pid}` : "not running, or has no recent heartbeat"}.\n`,
    );
  process.exitCode = holder ? 0 : 1;
}

/** How the last run ended. It is used when there is work that could start, so a reason to wait no longer holds. */
function lastEnding(run: RunRecord | undefined): Pick<RunReport, "outcome" | "detail"> {
  const outcome = run?.outcome ?? null;
  const outdated = outcome !== null && ["complete", "decide", "blocked", "paused"].includes(outcome);
  return outdated ? { outcome: "budget" } : { outcome, detail: run?.detail };
}

export function addStatus(program: Command): void {
  const command = program
    .command("status")
    .description("Show the commits and which need review, the parts, the queue, and the open questions.")
    .option("--health", "Only say whether the loop is alive on this machine, and exit 1 if it is not.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json = false, health }: { json?: boolean; health?: boolean }) => {
    if (health) return printHealth(command, json);
    const {
      state: stored,
      next,
      onQuestion,
    } = await readLoop(command, async (session) => {
      await warnOfUncommittedTasks(session);
      return { ...(await readStatus(session)), onQuestion: session.options["on-question"] };
    });
    const state = withoutDeadRunners(stored);
    const { run } = state;
    const ending = stopCondition(state, onQuestion) ?? lastEnding(run);
    const status = { ...ending, iterations: run?.iterations ?? 0, state, next, flags: loopFlagsOf(command) };
    if (json) printJson(statusJson(status));
    (json ? process.stderr : process.stdout).write(`${statusText(status)}\n`);
  });
}

export function addShow(program: Command): void {
  const command = program
    .command("show")
    .description("Show a job: each attempt with its verdict and output, and its saved diff or its commit.")
    .argument("<id...>", "The id of a task or another job.")
    .option("--diff", "Print only the diff, for `git apply`.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async (words: string[], { json, diff: onlyDiff }: { json?: boolean; diff?: boolean }) => {
    const { diff, ...job } = await readLoop(command, (session) => describeJob(session, words.join(" ")));
    const view = { ...job, diff: diff?.toString(), flags: loopFlagsOf(command) };
    if (json) printJson(jobJson(view));
    else if (!onlyDiff) process.stdout.write(`${jobText(view)}\n`);
    else if (!diff) throw new RunnerError("invalid", `${job.row.id} has neither saved work nor a commit.`);
    else process.stdout.write(process.stdout.isTTY ? printable(diff.toString()) : diff);
  });
}

export function addLog(program: Command): void {
  const command = program
    .command("log")
    .description("Show what happened, oldest first, in a few lines for each task.")
    .option("--json", "Print it as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json }: { json?: boolean }) => {
    const log = await readLoop(command, readLog);
    if (json) printJson(logJson(log));
    else process.stdout.write(`${logText(log)}\n`);
  });
}
