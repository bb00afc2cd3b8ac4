import { existsSync, mkdtempSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Command } from "commander";
import { type Plan, plan, writeFiles } from "../../commands/plan.js";
import { run } from "../../commands/run.js";
import { addOptionFlags } from "../../config/flags.js";
import { namesFor, type OptionName } from "../../config/options.js";
import { RunnerError } from "../../errors/runner-error.js";
import { Git } from "../../git/git.js";
import { takeLock } from "../../process/lock.js";
import { cost, dotted, plural } from "../../report/figures.js";
import { LOCKS } from "../../session/locate.js";
import { openScratchSession } from "../../session/scratch-session.js";
import { diskFiles } from "../../tasks/common/disk.js";
import { decode } from "../../text/decode.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { optionsOf } from "../common/context.js";
import { finish, printJson, printWarning } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";

const NOT_FOR_PLANS: OptionName[] = ["prompt", "promise", "resume", "watch", "sleep", "confirm", "dry-run"];

function goalIn(words: readonly string[]): string {
  const text = words.join(" ").trim();
  if (existsSync(text) && statSync(text).isFile()) {
    const requirements = decode(readFileSync(text), text).text;
    if (requirements.trim() === "") throw new RunnerError("invalid", `${text} is empty. Write in it what you want.`);
    return requirements;
  }
  if (/^\S+\.(md|txt|rst|adoc)$/i.test(text))
    throw new RunnerError(
      "invalid",
      `There is no file ${text}. Give its path from here, or say what you want in a sentence.`,
    );
  if (text === "")
    throw new RunnerError("invalid", 'Say what you want, or name a file that does: ralph plan "add a health route"');
  return text;
}

function planText({ draft, summary, usage }: Extract<Plan, { draft: unknown }>, paths: readonly string[]): string {
  const tasks = draft.added.map(
    ({ id, title, dependsOn }) =>
      `  ${id}  ${oneLine(title, 80)}${dependsOn.length > 0 ? ` (after ${dependsOn.join(", ")})` : ""}`,
  );
  return printable(
    [
      summary,
      "",
      dotted(`Planned ${plural(tasks.length, "task")}`, cost(usage)),
      ...tasks,
      "",
      `Wrote ${paths.join(", ")}`,
    ]
      .join("\n")
      .trim(),
  );
}

export function addPlan(program: Command, agentArgs: string[]): void {
  const command = program
    .command("plan")
    .description("Have the agent turn a goal, or a requirements file, into a task list with specs.")
    .argument("[goal...]")
    .option("-y, --yes", "Ask nothing: the agent lists its assumptions instead.")
    .option("--run", "Commit the plan, and start on it.")
    .option("--json", "Print the result as JSON, and progress on stderr.");
  addOptionFlags(
    command,
    namesFor("flag").filter((name) => !NOT_FOR_PLANS.includes(name)),
  );
  command.action(
    async (words: string[], { yes, run: andRun, json = false }: { yes?: boolean; run?: boolean; json?: boolean }) => {
      const goal = goalIn(words);
      const options = optionsOf(command, agentArgs.length > 0 ? { "agent-args": agentArgs } : {});
      await atTerminal(json, async (host, ask, endProgress) => {
        const session = await openScratchSession({ ...options, push: false }, host, "plan");
        const { root, branch } = session.repository;
        let planned: Plan;
        try {
          if (andRun && branch !== session.baseName)
            throw new RunnerError("invalid", `--run commits the plan, so switch to ${session.baseName} first.`);
          const release = takeLock(join(session.folder, LOCKS.run), session.name);
          const from = { existing: diskFiles(root), tasks: options.tasks, ask: yes ? undefined : ask };
          planned = await plan(session, goal, from).finally(release);
        } finally {
          session.close();
        }
        endProgress();
        if ("ending" in planned) return finish({ ...planned.ending, iterations: planned.rounds }, json);
        if (planned.editedMeanwhile.length > 0) {
          const draftFolder = mkdtempSync(join(session.folder, "draft-"));
          writeFiles(draftFolder, planned.files);
          const cause = `${planned.editedMeanwhile.join(", ")} changed while the agent was planning, so nothing was written here.`;
          throw new RunnerError("invalid", `${cause} Plan again, or take the plan from ${draftFolder}`);
        }
        writeFiles(root, planned.files);
        const paths = [...planned.files.keys()].map((path) => relative(".", join(root, path)));
        const next = andRun
          ? ""
          : "\nRead, edit and commit them. Then push for tonight's run, or start here: ralph run";
        (json ? process.stderr : process.stdout).write(`${planText(planned, paths)}${next}\n`);
        const { added, warnings } = planned.draft;
        for (const warning of warnings) printWarning(warning);
        if (!andRun) return json ? printJson({ tasks: added.map(({ id }) => id), files: paths, warnings }) : undefined;

        // The user's own commit, with their hooks; naming the paths leaves what they have staged alone.
        const git = new Git(process.cwd(), { ...host.env, GIT_LITERAL_PATHSPECS: "1" }, []);
        await git.text(["add", "--", ...paths]);
        await git.text(["commit", "--quiet", "-m", `docs: plan ${plural(added.length, "task")}`, "--", ...paths]);
        const report = await run(options, host);
        endProgress();
        finish(report, json);
      });
    },
  );
}
