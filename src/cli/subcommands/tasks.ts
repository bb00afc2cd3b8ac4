import type { Command } from "commander";
import { listTasks } from "../../commands/list-tasks.js";
import { addOptionFlags } from "../../config/flags.js";
import { nextJob, openRequests } from "../../core/jobs/pick.js";
import { tasksText } from "../../report/terminal/run.js";
import { isTracker } from "../../session/trackers.js";
import { LOOP_FLAGS, localHost, optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";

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
