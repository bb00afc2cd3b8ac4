import { posix } from "node:path";
import { detectProject } from "../checks/detect/index.js";
import { makeRecipes } from "../checks/detect/make.js";
import { packageScripts } from "../checks/detect/node.js";
import { openProject } from "../checks/detect/project.js";
import type { Files } from "../core/model/task.js";
import { type Command, commandsOf, gistOf, standalone } from "./ci/commands.js";
import { ciJobs, type Job } from "./ci/jobs.js";
import { isRole, purposeOf, type Role, unwrapped } from "./ci/purpose.js";
import { sourceOf, withoutRewrites } from "./rewrites.js";

export interface LeftOut {
  command: string;
  reason: string;
}

export interface ChosenChecks {
  checks: string[];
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
}

const REWRITES = "it rewrites files";
const SERVICES = "its job has services, such as a database";
const NODE = /\b(npm|pnpm|yarn|bun)\b/;
const PYTHON = /\b(pip3?|uv|poetry|pdm|pipenv|venv)\b/;

const isWithin = (folder: string, path: string): boolean => !posix.relative(`/${folder}`, `/${path}`).startsWith("..");
const projectAt = (files: Files, folder: string): ReturnType<typeof openProject> =>
  openProject(files, folder === "." ? "" : folder);

/** With the purpose that its script shows, and without writing a lockfile. */
async function adapted(files: Files, command: Command): Promise<Command> {
  const project = await projectAt(files, command.directory);
  if (command.purpose === "unknown" || command.purpose === "prepare") {
    const source = await sourceOf(project, command.text);
    const purposes = source.split(/\s*[&|;\n][\s&|;]*/).map(purposeOf);
    if (command.purpose === "unknown" && !purposes.includes("install"))
      return { ...command, purpose: (!purposes.includes(undefined) && purposes.findLast(isRole)) || "unknown" };
    // Set-up also runs on the user's own machine.
    return { ...command, purpose: /\b(sudo|apt-get)\b/.test(source) ? "tool" : "prepare" };
  }
  const install = project.names.includes("package-lock.json") ? "npm ci" : "npm install --no-package-lock";
  return { ...command, text: command.text.replace(/^npm (i|install)$/, install) };
}

/** The same job with `nr`, which stands for the package manager, and each `make` that only calls pip spelled out. */
async function spelledOut(files: Files, job: Job): Promise<Job> {
  const steps = job.steps.map(async (step) => {
    const project = await projectAt(files, step.directory);
    const lines = step.run.split("\n").map(async (line) => {
      if (/(?<!\S)nr /.test(line))
        return line.replace(/(?<!\S)nr /g, `${(await packageScripts(project)).manager} run `);
      const recipe = /^make( \w+)?$/.test(line) ? await makeRecipes(project, line) : "";
      return /^(\s*(python3? -m )?pip3? install [^$\n]*(\n|$))+$/.test(recipe.trim()) ? recipe : line;
    });
    return { ...step, run: (await Promise.all(lines)).join("\n") };
  });
  return { ...job, steps: await Promise.all(steps) };
}

/** Each install once: two jobs' `uv sync` would undo each other. Those of pip add up. */
function setupOf(taken: readonly Taken[], directory: string): Command[] {
  const seen = new Map<string, Job>();
  return taken.flatMap(({ job, commands, checks }) =>
    commands.slice(0, commands.indexOf(checks.at(-1) as Command)).filter((command) => {
      const { purpose, obstacle, text } = command;
      const isNear = isWithin(directory, command.directory) || isWithin(command.directory, directory);
      if ((purpose !== "install" && purpose !== "prepare") || obstacle || !isNear) return false;
      const addsUp = purpose === "prepare" || /\bpip3? /.test(text);
      const key = `${command.directory} ${addsUp ? text : unwrapped(text).split(" ", 2).join(" ")}`;
      if (!seen.has(key)) seen.set(key, job);
      return seen.get(key) === job;
    }),
  );
}

/** What the project's workflows run for a change in `directory`. What they lack is detected from its files. */
export async function chooseChecks(files: Files, directory: string): Promise<ChosenChecks> {
  const leftOut = new Map<string, string>();
  const settled = new Set<Role>();
  const gists = new Set<string>();
  const all: Taken[] = [];
  for (const job of await ciJobs(files)) {
    const commands = await Promise.all(commandsOf(await spelledOut(files, job)).map((one) => adapted(files, one)));
    const checks: Command[] = [];
    const earlier = new Set(gists);
    for (const command of commands) {
      const { purpose, text, obstacle } = command;
      const shown = standalone({ ...command, env: {}, venv: undefined }, directory);
      if (!isWithin(directory, command.directory) || earlier.has(gistOf(command))) continue;
      if (purpose === "unknown" && !obstacle) leftOut.set(shown, "it is not known to be a check");
      if (!isRole(purpose)) continue;
      const needsServices = job.hasServices && purpose === "test" && !/unit/.test(text);
      const looking = await withoutRewrites(await projectAt(files, command.directory), text);
      const reason = needsServices ? SERVICES : looking === undefined ? REWRITES : obstacle;
      if (needsServices || !reason) settled.add(purpose);
      if (reason) leftOut.set(shown, reason);
      else {
        gists.add(gistOf(command));
        checks.push(Object.assign(command, { text: looking }));
      }
    }
    for (const { uses } of job.steps.filter((step) => /lint|clippy|ruff-action|pre-commit/.test(step.uses)))
      leftOut.set(uses.replace(/@.*/, ""), "it is an action, and no command");
    all.push({ job, commands, checks });
  }

  const detected = await detectProject(files, directory);
  const project = await openProject(files, directory);
  // Where the workflows run the tests, a script that they leave alone may well be failing.
  const wanted = settled.has("test") ? [] : detected.checks.filter(({ role }) => !settled.has(role));
  const added: string[] = [];
  for (const { command } of wanted) {
    const looking = await withoutRewrites(project, command);
    if (looking === undefined) leftOut.set(command, REWRITES);
    else added.push(looking);
  }

  const rank = ({ checks }: Taken): number =>
    Math.min(checks.length, 1) + Number(checks.some(({ purpose }) => purpose === "test"));
  const ranked = all.toSorted((a, b) => rank(b) - rank(a));
  const used = ranked.filter(({ checks }) => checks.length > 0);
  const own = setupOf(used, directory);
  // A workflow may install by an action, and so have no command for it.
  const isInstalled = (command: string): boolean => {
    const family = [NODE, PYTHON].find((one) => one.test(command));
    // A detected Python check expects the detected environment.
    const isNeeded = family === PYTHON && added.some((check) => PYTHON.test(check));
    return !isNeeded && own.some(({ purpose, text }) => purpose === "install" && family?.test(text));
  };
  const missing = detected.setup.filter((command) => !isInstalled(command));
  const setup = [...new Set([...missing, ...own.map((command) => standalone(command, directory))])];
  const fromWorkflows = all.flatMap(({ checks }) => checks.map((command) => standalone(command, directory)));
  const builds = added.filter((command) => wanted.some((check) => check.command === command && check.role === "build"));
  const checks = [...new Set([...builds, ...fromWorkflows, ...added])];
  const tools = used.flatMap(({ commands }) =>
    commands.filter(({ purpose, obstacle }) => purpose === "tool" && !obstacle),
  );
  return {
    checks,
    setup,
    isSetupDetected: setup.join("\n") === detected.setup.join("\n"),
    leftOut: [...leftOut].flatMap(([command, reason]) => (checks.includes(command) ? [] : { command, reason })),
    sources: [...new Set(used.map(({ job }) => job.workflow))],
    jobs: ranked.map(({ job, checks }) => ({ job, isUsed: checks.length > 0 })),
    tools: [...new Set(tools.map((command) => standalone({ ...command, env: {} }, "")))],
  };
}
