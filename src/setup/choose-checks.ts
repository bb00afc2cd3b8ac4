import { posix } from "node:path";
import { type Detected, detectProject } from "../checks/detect/index.js";
import { openProject } from "../checks/detect/project.js";
import type { Files } from "../core/model/task.js";
import { isInstaller, isPlumbing, nameOf } from "./ci/actions.js";
import { type Command, commandsOf, projectAt, standalone, withoutSwitches } from "./ci/commands.js";
import { ciJobs, type Job, jobName, type LeftOut } from "./ci/jobs.js";
import { hasNewerTwin, newest, pinsRust, rustOf } from "./ci/matrix.js";
import { isRole, type Purpose, type Role, unwrapped } from "./ci/purpose.js";
import { sourceOf, withoutRewrites } from "./ci/rewrites.js";

export type { LeftOut };

export interface ChosenChecks {
  checks: string[];
  /** Those of the checks that come from the project's files, and not from a workflow. */
  detected: string[];
  setup: string[];
  /** Whether a run would detect this set-up by itself. */
  isSetupDetected: boolean;
  leftOut: LeftOut[];
  /** The workflows that gave a check. */
  sources: string[];
  /** All that check changes: first those that gave tests, and then those that gave other checks. */
  jobs: { job: Job; isUsed: boolean }[];
  /** Commands by which those jobs install programs on their machine. */
  tools: string[];
}

interface Taken {
  job: Job;
  commands: Command[];
  checks: Command[];
  /** Why each of its other checks was not taken. */
  refused: Map<Command, string>;
}

const REWRITES = "it rewrites files";
const SERVICES = "its job has services, such as a database";
const NOT_A_CHECK = "it is not known to be a check";
const NOT_NEEDED = "no check that was taken needs it";
const BY_PURPOSE: Partial<Record<Purpose, string>> = {
  unknown: NOT_A_CHECK,
  other: NOT_A_CHECK,
  unrelated: "it publishes, audits or measures",
  variant: "it changes the project's files",
};
const NODE = /\b(npm|npx|pnpm|yarn|bun|node)\b/;

const isWithin = (folder: string, path: string): boolean => !posix.relative(`/${folder}`, `/${path}`).startsWith("..");
const isTest = ({ purpose }: Command): boolean => purpose === "test";

/** Picks each job's checks. A command that an earlier job gave, with other switches or the same, is not taken again. */
async function takeChecks(files: Files, directory: string, jobs: readonly Job[]): Promise<Taken[]> {
  const all: Taken[] = [];
  for (const job of jobs) all.push({ job, commands: await commandsOf(files, job), checks: [], refused: new Map() });
  const testing = all.filter(({ commands }) => commands.some((one) => isTest(one) && !one.obstacle && !one.skipped));
  const rust = newest((testing.length > 0 ? testing : all).map(({ job }) => rustOf(job)));
  const seen = new Set<string>();
  for (const { job, commands, checks, refused } of all) {
    const earlier = new Set(seen);
    for (const command of commands.filter(({ purpose, skipped }) => isRole(purpose) && !skipped)) {
      const project = await projectAt(files, command.directory);
      const readOnly = command.obstacle ? command.text : await withoutRewrites(project, command.text);
      const isPinned = await pinsRust(project);
      const isOtherRust = rustOf(job) !== rust && !isPinned && !/cargo \+/.test(command.text);
      const reasons = [
        !isWithin(directory, command.directory) && "it is for another folder",
        job.hasServices && isTest(command) && !/unit/.test(command.text) && SERVICES,
        command.obstacle,
        readOnly === undefined && REWRITES,
        earlier.has(withoutSwitches(command)) && "another job runs the same command",
        isOtherRust && command.purpose !== "lint" && `its job uses Rust ${rustOf(job)}, and the tests use ${rust}`,
      ];
      const reason = reasons.find((one) => typeof one === "string");
      if (reason) refused.set(command, reason);
      else {
        seen.add(withoutSwitches(command));
        // What a linter reports depends on its version.
        const env = { ...command.env, ...(isOtherRust && { RUSTUP_TOOLCHAIN: rustOf(job) }) };
        checks.push(Object.assign(command, { text: readOnly, env }));
      }
    }
  }
  return all;
}

/** What runs before the job's last check, and can run outside its workflow. */
const beforeChecks = ({ commands, checks }: Taken): Command[] =>
  commands
    .slice(0, commands.indexOf(checks.at(-1) as Command))
    .filter(({ obstacle, skipped }) => !obstacle && !skipped);

/** Each install once: two jobs' `uv sync` would undo each other. Those of pip add up. */
function setupOf(used: readonly Taken[], directory: string): Command[] {
  const seen = new Map<string, Job>();
  return used.flatMap((taken) =>
    beforeChecks(taken).filter((command) => {
      const { purpose, text } = command;
      const isNear = isWithin(directory, command.directory) || isWithin(command.directory, directory);
      if ((purpose !== "install" && purpose !== "prepare") || !isNear) return false;
      const addsUp = purpose === "prepare" || /\bpip3? /.test(text);
      const key = `${command.directory} ${addsUp ? text : unwrapped(text).split(" ", 2).join(" ")}`;
      if (!seen.has(key)) seen.set(key, taken.job);
      return seen.get(key) === taken.job;
    }),
  );
}

/**
 * Detected checks stand in for the workflows only where those give none. The one exception is the detected tests, when
 * the workflows do run tests, but in a way that cannot be copied or read.
 */
function fallbackChecks(all: readonly Taken[], detected: Detected): Detected["checks"] {
  const refused = all.flatMap((taken) => [...taken.refused]);
  const checks = all.flatMap((taken) => taken.checks);
  if (checks.some(isTest)) return [];
  const needServices = refused.some(([, reason]) => reason === SERVICES);
  const runsTests = all.some(
    ({ job, commands }) =>
      job.mayHideTests || commands.some((one) => !one.skipped && (isTest(one) || / test\b/.test(one.text))),
  );
  const isWanted = (role: Role): boolean =>
    role === "test" ? !needServices && (checks.length === 0 || runsTests) : checks.length === 0;
  return detected.checks.filter(({ role }) => isWanted(role));
}

/** Each command and action of the jobs that the runner does not take over, with the reason. */
function leftOutOf(all: readonly Taken[], kept: ReadonlySet<Command>, directory: string): LeftOut[] {
  const shown = (command: Command): string => standalone({ ...command, env: {}, venv: undefined }, directory);
  const installers = all.flatMap(({ job, checks }) => (checks.length > 0 ? job.steps : []));
  const carried = new Set([
    ...[...kept].map(shown),
    ...installers.filter(({ uses, skipped }) => isInstaller(uses) && !skipped).map(({ uses }) => nameOf(uses)),
  ]);
  // The rows of a matrix that gave no check are all named by the first.
  const named = all.filter(
    (taken) => taken.checks.length > 0 || taken === all.find(({ job }) => jobName(job) === jobName(taken.job)),
  );
  const found = named.flatMap(({ job, commands, refused }) => [
    ...commands.map((command) => ({
      command: shown(command),
      reason: command.skipped ?? refused.get(command) ?? command.obstacle ?? BY_PURPOSE[command.purpose] ?? NOT_NEEDED,
    })),
    // The new workflow sets the project's languages up in any case.
    ...job.steps
      .filter(({ uses }) => uses !== "" && !isPlumbing(uses) && !/^(actions\/setup-|pnpm\/)/.test(uses))
      .map(({ uses, skipped }) => ({
        command: nameOf(uses),
        reason: skipped ?? (isInstaller(uses) ? NOT_NEEDED : "it is an action, with no command to run in its place"),
      })),
  ]);
  return found.filter(({ command }) => !carried.has(command));
}

/** What the project's workflows run for a change in `directory`. Without such workflows, it is detected from its files. */
export async function chooseChecks(files: Files, directory: string): Promise<ChosenChecks> {
  const { jobs, leftOut } = await ciJobs(files);
  const older = jobs.filter((job) => hasNewerTwin(job, jobs));
  for (const job of older)
    leftOut.push({ command: jobName(job), reason: "another job runs the same with a newer version" });
  const current = jobs.filter((job) => !older.includes(job));
  const all = await takeChecks(files, directory, current);

  const detected = await detectProject(files, directory);
  const project = await openProject(files, directory);
  const added: string[] = [];
  for (const { command } of fallbackChecks(all, detected)) {
    const readOnly = await withoutRewrites(project, command);
    if (readOnly === undefined) leftOut.push({ command, reason: REWRITES });
    else added.push(readOnly);
  }
  const fromWorkflows = all.flatMap((taken) => taken.checks);
  const checks = [...new Set([...fromWorkflows.map((command) => standalone(command, directory)), ...added])];

  const rank = (taken: Taken): number => Math.min(taken.checks.length, 1) + Number(taken.checks.some(isTest));
  const ranked = all.toSorted((a, b) => rank(b) - rank(a));
  const used = ranked.filter((taken) => taken.checks.length > 0);
  const own = setupOf(used, directory);
  const tools = used.flatMap(beforeChecks).filter(({ purpose }) => purpose === "tool");

  const textOf = async (commands: readonly Command[]): Promise<string> =>
    (await Promise.all(commands.map(({ text }) => sourceOf(project, text)))).join("\n");
  const [installs, runs] = await Promise.all([textOf(own), textOf(fromWorkflows)]);
  // A workflow may install by an action, and so have no command for it. Detected checks expect the detected set-up.
  const isMissing = (command: string): boolean => {
    if (NODE.test(command)) return !/\b(npm|pnpm|bun)\b.* (ci|i|install)\b|\byarn( install| --|$)/m.test(installs);
    const [manager] = /\b(uv|poetry|venv)\b/.exec(command) ?? [];
    if (!manager) return true;
    const isOwn = runs.includes(`${manager} run`) && !installs.includes(`${manager} `);
    return isOwn || used.length === 0 || added.some((check) => check.includes(manager));
  };
  const setup = [...new Set([...detected.setup.filter(isMissing), ...own.map((one) => standalone(one, directory))])];

  const reasons = new Map<string, string>();
  for (const { command, reason } of [
    ...leftOutOf(all, new Set([...fromWorkflows, ...own, ...tools]), directory),
    ...leftOut,
  ])
    if (!reasons.has(command) && !checks.includes(command)) reasons.set(command, reason);
  return {
    checks,
    detected: added,
    setup,
    isSetupDetected: setup.join("\n") === detected.setup.join("\n"),
    leftOut: [...reasons].map(([command, reason]) => ({ command, reason })),
    sources: [...new Set(used.map(({ job }) => job.workflow))],
    jobs: ranked.map((taken) => ({ job: taken.job, isUsed: taken.checks.length > 0 })),
    tools: [...new Set(tools.map((command) => standalone({ ...command, env: toolEnv(command) }, "")))],
  };
}

/** Only the variables that the command names, since a job's others are for its checks. */
const toolEnv = ({ env, text }: Command): Command["env"] =>
  Object.fromEntries(Object.entries(env).filter(([name]) => text.includes(name)));
