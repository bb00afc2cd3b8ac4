import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { refuseTracker } from "../../commands/plan-draft.js";
import { run } from "../../commands/run.js";
import { CONFIG_FILES } from "../../config/file.js";
import { givenFlags } from "../../config/flags.js";
import { maxCreditsOf, type Options } from "../../config/options.js";
import { EXIT_CODES } from "../../core/model/outcome.js";
import { RunnerError } from "../../errors/runner-error.js";
import { findRepository } from "../../git/repository.js";
import { plural } from "../../report/figures.js";
import { iterationsFor } from "../../setup/starter-files.js";
import { printable, shellQuote } from "../../text/untrusted.js";
import { localHost, optionsOf } from "../common/context.js";
import { finish } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";
import { actionFlag, setUp } from "./init.js";
import { addPlanFlags, commitPlan, draftHere, goalIn, usersGit } from "./plan.js";

interface Prepared {
  /** Its files that git does not track yet. */
  paths: string[];
  /** Whether the config is new, and so was written for a list without the plan's tasks. */
  wroteConfig: boolean;
  openTasks: number;
}

/** Runs `init`, unless the config is committed: such a project lacks the other files by choice. */
async function setUpIfMissing(command: Command, options: Options, out: NodeJS.WriteStream): Promise<Prepared> {
  const host = localHost();
  const { root, directory, git } = await findRepository(resolve(options["working-directory"]), host.env);
  if ((await git.maybe(["rev-parse", "--verify", "--quiet", "HEAD"])) === undefined)
    throw new RunnerError(
      "invalid",
      "This repository has no commit yet. Make one first: the runner works from commits.",
    );
  const configs = CONFIG_FILES.map((name) => relative(".", join(root, directory, name)));
  const listed = (...args: string[]): Promise<string[]> => usersGit(host).fields(["ls-files", "-z", ...args]);
  if (options.config !== undefined || (await listed("--", ...configs)).length > 0)
    return { paths: [], wroteConfig: false, openTasks: 0 };
  const wroteConfig = !configs.some((path) => existsSync(path));
  const { files, summary, edits, openTasks } = await setUp(command, {
    yes: true,
    plans: true,
    action: command.getOptionValue("action"),
  });
  out.write(`${printable([...summary, ...edits].join("\n"))}\n\n`);
  const paths = await listed("--others", "--exclude-standard", "--", ...files.map(({ path }) => path));
  return { paths, wroteConfig, openTasks };
}

export function addGo(program: Command, agentArgs: string[]): void {
  const command = program
    .command("go")
    .description("From an idea to a run: set up what is missing, plan, show the list for approval, and start on it.")
    .argument("[idea...]", "A sentence, or a requirements file.")
    .option("-y, --yes", "Ask nothing, and run whatever is planned. Needed where there is no terminal.")
    .addOption(actionFlag())
    .option("--json", "Print the result as JSON, and progress on stderr.");
  addPlanFlags(command);
  command.action(async (words: string[], { yes = false, json = false }: { yes?: boolean; json?: boolean }) => {
    const goal = goalIn(words, "go");
    const out = json ? process.stderr : process.stdout;
    const optionsNow = (): Options => optionsOf(command, { "agent-args": agentArgs });
    if (!yes && !process.stdin.isTTY)
      throw new RunnerError(
        "invalid",
        "There is no terminal in which to approve the plan. Add --yes to run it unread, or use `ralph plan` and then `ralph run`.",
      );
    refuseTracker(optionsNow().tasks);
    const { paths: setUpPaths, wroteConfig, openTasks } = await setUpIfMissing(command, optionsNow(), out);
    await atTerminal(json, async (host, ask, endProgress) => {
      const drafted = await draftHere(
        optionsNow(),
        { host, endProgress, json },
        { goal, ask: yes ? undefined : ask, commits: "ralph go" },
      );
      if (!drafted) return;
      const { added } = drafted.draft;
      const paths = [...setUpPaths, ...drafted.paths];
      const isSized = !wroteConfig || "max-iterations" in givenFlags(command);
      const sized = isSized ? {} : { "max-iterations": iterationsFor(openTasks + added.length) };
      const limits = { ...optionsNow(), ...sized };
      const budget = `${plural(limits["max-iterations"], "iteration")} and ${plural(maxCreditsOf(limits), "credit")}`;
      const question = `\nYou can edit these files before you answer. The run may use ${budget}.\nCommit ${plural(paths.length, "file")}, and start? [y/N]`;
      if (!yes && !/^y(es)?$/i.test((await ask(question)) ?? "")) {
        const commands = `git add -- ${paths.map(shellQuote).join(" ")} && git commit && ralph run`;
        const detail = `Nothing was committed or started, and the files are kept. When they are right: ${commands}`;
        const outcome = host.signal.aborted ? "interrupted" : "paused";
        if (json) return finish({ outcome, detail, iterations: 0 }, json);
        out.write(`${printable(detail)}\n`);
        process.exitCode = EXIT_CODES[outcome];
        return;
      }
      const tasks = `plan ${plural(added.length, "task")}`;
      await commitPlan(
        host,
        paths,
        setUpPaths.length > 0 ? `chore: set up Ralph Runner, and ${tasks}` : `docs: ${tasks}`,
        drafted.removed,
      );
      // The config may have been edited meanwhile.
      const options = optionsNow();
      const isEdited = options["max-iterations"] !== iterationsFor(openTasks);
      const report = await run({ ...options, ...(!isEdited && sized) }, host);
      endProgress();
      finish(report, json);
    });
  });
}
