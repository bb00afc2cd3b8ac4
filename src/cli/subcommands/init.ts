import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { AGENT_NAMES, keysOf } from "../../agents/index.js";
import { CONFIG_FILES } from "../../config/file.js";
import { addOptionFlags } from "../../config/flags.js";
import type { Options } from "../../config/options.js";
import { EXIT_CODES } from "../../core/model/outcome.js";
import { isTracker } from "../../core/model/task.js";
import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { Git } from "../../git/git.js";
import { findRepository } from "../../git/repository.js";
import { plural } from "../../report/figures.js";
import { ADDRESS_FORM, installedAddress, isAddress } from "../../setup/action-address.js";
import { buildHosts } from "../../setup/build-hosts.js";
import { chooseChecks } from "../../setup/choose-checks.js";
import { findExistingList } from "../../setup/find-list.js";
import { skillFiles } from "../../setup/skills.js";
import {
  configText,
  EMPTY_STEERING,
  hostText,
  leftOutLines,
  PROMPTS,
  type PromptKind,
} from "../../setup/starter-files.js";
import { toolchainSteps } from "../../setup/toolchain.js";
import { workflowText } from "../../setup/workflow.js";
import { addressIn, ralphWorkflows } from "../../setup/workflow-findings.js";
import { diskFiles } from "../../tasks/common/disk.js";
import { STEERING_FILE } from "../../tasks/steering-file.js";
import { secureAddress } from "../../text/address.js";
import { printable } from "../../text/untrusted.js";
import { localHost, optionsOf } from "../common/context.js";
import { printJson } from "../common/output.js";

interface Choices {
  prompt: PromptKind;
  app: boolean;
  appUrl?: string | undefined;
  isolated: boolean;
  skills: boolean;
}

type Flags = Partial<Choices> & { yes?: boolean; json?: boolean; runners?: number; action?: string | undefined };

/** These flags only share their names with options. */
const NOT_OPTIONS = { prompt: undefined, app: undefined };
const WORKFLOW = ".github/workflows/ralph.yml";

function appAddress(value: string): string {
  const url = secureAddress(value.trim());
  if (url) return url;
  throw new InvalidArgumentError("Give an address such as https://ralph.example.com.");
}

/** GitHub's limit for a matrix. */
const MAX_RUNNERS = 256;

function runnerCount(value: string): number {
  if (/^\s*[1-9]\d*\s*$/.test(value) && Number(value) <= MAX_RUNNERS) return Number(value);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_RUNNERS}.`);
}

export const actionFlag = (): Option =>
  new Option("--action <OWNER/REPO@REF>", "The Action, for the workflow. Default: where this CLI came from.").argParser(
    (value) => {
      if (isAddress(value.trim())) return value.trim();
      throw new InvalidArgumentError(`Give ${ADDRESS_FORM}.`);
    },
  );

const hasTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

/** The prompts give a symbol when the user cancels. */
function answered<T>(answer: T | symbol): T {
  if (typeof answer !== "symbol") return answer;
  process.stderr.write("Nothing was written.\n");
  process.exit(EXIT_CODES.interrupted);
}

async function findAddress(): Promise<string> {
  // The program is dist/cli/index.js in its package.
  const installed = await installedAddress(join(realpathSync(process.argv[1] ?? "."), "../../.."), localHost().env);
  if (installed) return installed;
  if (!hasTerminal())
    throw new RunnerError(
      "invalid",
      `The workflow needs the address of Ralph Runner's repository, and this installation does not record it. Add --action ${ADDRESS_FORM}.`,
    );
  const { text } = await import("@clack/prompts");
  const answer = await text({
    message: `Where on GitHub is Ralph Runner? Give ${ADDRESS_FORM}.`,
    validate: (value = "") => (isAddress(value.trim()) ? undefined : `Give ${ADDRESS_FORM}.`),
  });
  return answered<string>(answer).trim();
}

async function choose(flags: Flags): Promise<Choices> {
  if (flags.yes)
    return {
      prompt: flags.prompt ?? "implement",
      app: flags.app ?? false,
      isolated: flags.isolated ?? false,
      skills: flags.skills ?? false,
    };
  if (!hasTerminal())
    throw new RunnerError("invalid", "There is no terminal to ask in. Add --yes to take the defaults.");
  const { confirm, select } = await import("@clack/prompts");
  const options = (Object.keys(PROMPTS) as PromptKind[]).map((value) => ({ value }));
  const ask = async (message: string): Promise<boolean> =>
    answered<boolean>(await confirm({ message, initialValue: false }));
  return {
    prompt: flags.prompt ?? answered<PromptKind>(await select({ message: "What kind of work is it?", options })),
    isolated: flags.isolated ?? (await ask("Keep the write token away from the agent? This uses two jobs.")),
    app: flags.app ?? (await ask("Do you host the Ralph Runner App? Replies work without it too.")),
    skills:
      flags.skills ??
      (await ask("Add three short skills for the agent? They are on web pages, tests and splitting tasks.")),
  };
}

function nextSteps(edits: (string | false)[], hasTasks: boolean, { app }: Choices): string[] {
  return [
    ...edits,
    !hasTasks && 'Write the task list: ralph plan "what you want"',
    "Commit these files, and check the set-up: ralph doctor",
    'For runs on GitHub: under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    app && "Install the App on the repository.",
    "Push. The first run is tonight; or start one from the Actions tab, or work here and now, without GitHub: ralph run",
  ].filter((step) => typeof step === "string");
}

/** What `--agent` leaves to be done by hand. `config` is set if the file was already there. */
function agentEdits(
  command: Command,
  { agent }: Options,
  files: { config: string | false; workflow: string },
): (string | false)[] {
  if (command.getOptionValue("agent") === undefined) return [];
  const [key] = keysOf(agent);
  return [
    files.config &&
      optionsOf(command, { ...NOT_OPTIONS, agent: undefined }).agent !== agent &&
      `In ${files.config}, set "agent: ${agent}".`,
    agent !== "copilot" &&
      `In ${files.workflow}, give Ralph Runner's step the agent's key from a secret, such as ${key} under "env".`,
  ];
}

/** Writes the file unless it exists, and says whether it did. */
function create(file: string, text: string): boolean {
  if (existsSync(file)) return false;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    const fix = "Fix that, and run `ralph init` again.";
    throw new RunnerError("environment", `${relative(".", file)} cannot be written (${messageOf(error)}). ${fix}`);
  }
}

interface SetUp {
  files: { path: string; written: boolean }[];
  openTasks: number;
  /** For people: what was written and found, what has to be edited by hand, and all the next steps. */
  summary: string[];
  edits: string[];
  next: string[];
  json: object;
}

/** With `plans`, the list may be missing or still be prose: the planner that follows says what it cannot add to. */
export async function setUp(command: Command, flags: Flags & { plans?: boolean }): Promise<SetUp> {
  const options = optionsOf(command, NOT_OPTIONS);
  const { root, directory } = await findRepository(resolve(options["working-directory"]), localHost().env);
  const files = diskFiles(root);
  const found = isTracker(options.tasks) ? undefined : findExistingList(files, directory, options.tasks);
  const list = await (flags.plans ? found?.catch(() => undefined) : found);
  const tasks = options.tasks ?? (list?.isUsual ? undefined : list?.path);
  const chosen = await chooseChecks(files, directory);
  const checks = options.checks?.map((check) => check.command) ?? chosen.checks;
  const setup = options.setup ?? chosen.setup;
  const { leftOut, sources, detected } = options.checks ? { leftOut: [], sources: [], detected: [] } : chosen;
  const appUrl = flags.appUrl ?? options["app-url"];
  const { runners = 1 } = flags;
  if (runners > 1 && flags.isolated)
    throw new RunnerError(
      "invalid",
      "Runners share a list by pushing, which the agent's job cannot do with --isolated. Leave one of the two out.",
    );
  const implied = { ...(appUrl && { app: true }), ...(runners > 1 && { isolated: false }) };
  const choices = { ...(await choose({ ...flags, ...implied })), appUrl, runners };
  const toolchain = await toolchainSteps(files, directory, [...setup, ...checks], chosen);
  const hosts = await buildHosts(files, directory, [...setup, ...checks]);
  const here = (path: string): string => posix.join(directory, path);
  const config = CONFIG_FILES.map(here).find((path) => existsSync(join(root, path))) ?? here(".agent/ralph.yml");
  // A second workflow would work on the same branch.
  const [workflow = WORKFLOW] = (await ralphWorkflows(files)).keys();
  const kept = await files.read(workflow);
  const action = flags.action ?? (kept ? [addressIn(kept) ?? ""].find(isAddress) : await findAddress());
  const isUnnamed = tasks !== undefined && optionsOf(command, { ...NOT_OPTIONS, tasks: undefined }).tasks !== tasks;
  const keepsConfig = existsSync(join(root, config));
  const shown = (path: string): string => relative(".", join(root, path));
  const wanted = {
    [workflow]: workflowText({ ...choices, action, toolchain, directory }),
    [config]: configText({
      action,
      checks,
      setup: chosen.isSetupDetected ? undefined : setup,
      leftOut,
      hosts,
      tasks,
      agent: options.agent,
      openTasks: list?.open ?? 0,
    }),
    [here(".agent/PROMPT.md")]: `${PROMPTS[choices.prompt]}\n`,
    [here(STEERING_FILE)]: EMPTY_STEERING,
    ...Object.fromEntries((choices.skills ? skillFiles(options.agent) : []).map(([path, text]) => [here(path), text])),
  };
  const results = Object.entries(wanted).map(([path, text]) => ({
    path: shown(path),
    written: create(join(root, path), text),
  }));
  const ignored = await new Git(root, localHost().env).maybe(["check-ignore", "--", ...Object.keys(wanted)]);
  const edits = [
    ignored !== undefined &&
      `Git ignores ${ignored.split("\n").map(shown).join(", ")}, which a run needs. Change .gitignore, or use \`git add --force\`.`,
    Boolean(kept?.includes("uses: OWNER/")) &&
      `In ${shown(workflow)}, replace OWNER with the account that hosts Ralph Runner.`,
    runners > 1 && `The runners share "max-iterations", which is 10 unless you set it in ${shown(config)}.`,
    ...agentEdits(command, options, { config: keepsConfig && shown(config), workflow: shown(workflow) }),
    keepsConfig && isUnnamed && `In ${shown(config)}, set "tasks: ${tasks}".`,
  ];
  const next = nextSteps(edits, list ? list.open > 0 : tasks !== undefined, choices);
  const json = { files: results, tasks: list?.path ?? tasks ?? null, checks, setup, leftOut, next };
  const summary = [
    ...results.map(({ path, written }) => (written ? `Wrote ${path}` : `Kept ${path}, which was already there`)),
    ...(kept ? [] : [`Action: ${action}`]),
    `Checks: ${(options.checks?.map(({ name }) => name) ?? checks).join(", ") || "none detected"}`,
    ...(sources.length > 0 ? [`Read from ${sources.join(", ")}`] : []),
    ...(detected.length > 0 ? [`Detected from the project's files, not read from CI: ${detected.join(", ")}`] : []),
    ...(keepsConfig ? [] : hosts.map(hostText)),
    ...leftOutLines(leftOut),
    `Task list: ${list ? `${list.path}, with ${plural(list.open, "open task")}` : (tasks ?? "none yet")}`,
  ];
  return {
    files: results,
    openTasks: list?.open ?? 0,
    summary,
    edits: edits.filter((edit) => edit !== false),
    next,
    json,
  };
}

async function init(command: Command, flags: Flags): Promise<void> {
  const { summary, next, json } = await setUp(command, flags);
  if (flags.json) return printJson(json);
  const lines = [...summary, "\nNext:", ...next.map((step, index) => `  ${index + 1}. ${step}`)];
  process.stdout.write(`${printable(lines.join("\n"))}\n`);
}

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("Set this repository up: a workflow, the config, a prompt and STEERING.md. No file is overwritten.")
    .option("-y, --yes", "Ask nothing, and take the defaults.")
    .addOption(new Option("--prompt <kind>", "The kind of work that PROMPT.md is for.").choices(Object.keys(PROMPTS)))
    .addOption(actionFlag())
    .option("--app", "Write the workflow for a repository that has the App.")
    .option("--app-url <url>", "As --app, and the job that pushes gets its tokens from the App there.", appAddress)
    .option("--runners <count>", "Write the workflow as a matrix of this many jobs, which share the list.", runnerCount)
    .option("--isolated", "Write the workflow with two jobs, of which the agent's cannot write.")
    .option("--skills", "Also write three short skills, in the folder where the agent finds them.")
    .addOption(
      new Option("-a, --agent <name>", "The coding agent, for the config and the skills.").choices(AGENT_NAMES),
    )
    .option("--json", "Print the result as JSON.");
  addOptionFlags(command, ["tasks", "working-directory", "debug"]);
  command.action((flags: Flags) => init(command, flags));
}
