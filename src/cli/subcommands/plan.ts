import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Command } from "commander";
import { type Plan, plan, writeFiles } from "../../commands/plan.js";
import { run } from "../../commands/run.js";
import { addOptionFlags } from "../../config/flags.js";
import { namesFor, type OptionName, type Options } from "../../config/options.js";
import { RunnerError } from "../../errors/runner-error.js";
import { Git } from "../../git/git.js";
import { takeLock } from "../../process/lock.js";
import { cost, dotted, plural } from "../../report/figures.js";
import type { Host } from "../../session/host.js";
import { LOCKS } from "../../session/locate.js";
import { openScratchSession } from "../../session/session.js";
import { diskFiles } from "../../tasks/common/disk.js";
import { decode } from "../../text/decode.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { optionsOf } from "../common/context.js";
import { finish, printJson, printWarning } from "../common/output.js";
import { atTerminal } from "../common/terminal.js";

const NOT_FOR_PLANS: OptionName[] = ["prompt", "promise", "resume", "watch", "sleep", "confirm", "dry-run"];

export function goalIn(words: readonly string[], command = "plan"): string {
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
    throw new RunnerError(
      "invalid",
      `Say what you want, or name a file that does: ralph ${command} "add a health route"`,
    );
  return text;
}

/** `paths` are its files, from the current directory. */
type Written = Extract<Plan, { draft: unknown }> & { paths: string[] };

function planText({ draft, summary, usage, paths, archived }: Written): string {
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
      ...(archived.length > 0 ? [`Moved ${plural(archived.length, "finished task")} to .agent/archive/`] : []),
      `Wrote ${paths.join(", ")}`,
    ]
      .join("\n")
      .trim(),
  );
}

/** Plans, writes the plan into the user's folder, and prints it. Without a plan, it reports why. `commits` is what will commit it. */
export async function draftHere(
  options: Options,
  { host, endProgress, json }: { host: Host; endProgress(): void; json: boolean },
  { goal, ask, commits }: { goal: string; ask: Host["ask"]; commits: string | undefined },
): Promise<Written | undefined> {
  const session = await openScratchSession({ ...options, push: false }, host, "plan");
  const { root, branch } = session.repository;
  let planned: Plan;
  try {
    if (commits && branch !== session.baseName)
      throw new RunnerError("invalid", `${commits} commits the plan, so switch to ${session.baseName} first.`);
    const release = takeLock(join(session.folder, LOCKS.run), session.name);
    planned = await plan(session, goal, { existing: diskFiles(root), tasks: options.tasks, ask }).finally(release);
  } finally {
    session.close();
  }
  endProgress();
  if ("ending" in planned) return void finish({ ...planned.ending, iterations: planned.rounds }, json);
  if (planned.editedMeanwhile.length > 0) {
    const draftFolder = mkdtempSync(join(session.folder, "draft-"));
    writeFiles(draftFolder, planned.files);
    const cause = `${planned.editedMeanwhile.join(", ")} changed while the agent was planning, so nothing was written here.`;
    throw new RunnerError("invalid", `${cause} Plan again, or take the plan from ${draftFolder}`);
  }
  writeFiles(root, planned.files);
  for (const path of planned.removed) rmSync(join(root, path), { force: true });
  const fromHere = (path: string): string => relative(".", join(root, path));
  const written = {
    ...planned,
    paths: [...planned.files.keys()].map(fromHere),
    removed: planned.removed.map(fromHere),
  };
  const next = commits ? "" : "\nRead, edit and commit them. Then push for tonight's run, or start here: ralph run";
  (json ? process.stderr : process.stdout).write(`${planText(written)}${next}\n`);
  for (const warning of planned.draft.warnings) printWarning(warning);
  return written;
}

/** A git that uses the user's own config and hooks. */
export const usersGit = ({ env }: Host): Git => new Git(process.cwd(), { ...env, GIT_LITERAL_PATHSPECS: "1" }, []);

/** Naming the paths leaves what the user has staged alone. */
export async function commitPlan(
  host: Host,
  written: readonly string[],
  message: string,
  removed: readonly string[] = [],
): Promise<void> {
  const paths = [
    ...written,
    ...(removed.length > 0 ? await usersGit(host).fields(["ls-files", "-z", "--", ...removed]) : []),
  ];
  await usersGit(host).text(["add", "--", ...paths]);
  await usersGit(host).text(["commit", "--quiet", "-m", message, "--", ...paths]);
}

export function addPlanFlags(command: Command): void {
  addOptionFlags(
    command,
    namesFor("flag").filter((name) => !NOT_FOR_PLANS.includes(name)),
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
  addPlanFlags(command);
  command.action(
    async (words: string[], { yes, run: andRun, json = false }: { yes?: boolean; run?: boolean; json?: boolean }) => {
      const goal = goalIn(words);
      const options = optionsOf(command, { "agent-args": agentArgs });
      await atTerminal(json, async (host, ask, endProgress) => {
        const request = { goal, ask: yes ? undefined : ask, commits: andRun ? "--run" : undefined };
        const written = await draftHere(options, { host, endProgress, json }, request);
        if (!written) return;
        const { paths, draft } = written;
        const { added, warnings } = draft;
        if (!andRun) return json ? printJson({ tasks: added.map(({ id }) => id), files: paths, warnings }) : undefined;
        await commitPlan(host, paths, `docs: plan ${plural(added.length, "task")}`, written.removed);
        const report = await run(options, host);
        endProgress();
        finish(report, json);
      });
    },
  );
}
