import { posix } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { orEmpty } from "../../checks/detect/project.js";
import type { Files } from "../../core/model/task.js";
import { decodeLossy, withLineFeeds } from "../../text/decode.js";
import { usesRalph } from "../../text/version.js";
import { allFilled, filled, type Known, mayRun, named, OTHER_SYSTEM } from "./expressions.js";
import { matrixRows } from "./matrix.js";

// What the project's own workflows do for a pull request.

export interface Step {
  uses: string;
  inputs: Known;
  run: string;
  /** From the repository's root; "." for the root. */
  directory: string;
  /** What it has from its job and workflow, and its own. */
  inherited: Known;
  env: Known;
}

/** One row of a matrix, with the steps of its local actions in place. */
export interface Job {
  workflow: string;
  hasServices: boolean;
  steps: Step[];
}

const FOLDER = ".github/workflows";
const MAX_DEPTH = 4;
const OTHER_WORK =
  /release|publish|deploy|pages|preview|nightly|canary|bench|msrv|min.version|size|secur|audit|codeql|autofix|docker|setup-steps/i;
const CHECKING = /(?<![a-z])(ci|tests?|lint|checks?)(?![a-z])/i;

const text = z.string().catch("");
const texts = z.record(z.string(), text).catch({});
const anything = z.record(z.string(), z.unknown()).catch({});
const loose = <T extends z.ZodRawShape>(shape: T): z.ZodType<z.infer<z.ZodObject<T>>> =>
  z.preprocess((value) => anything.parse(value), z.object(shape));
const Inputs = z.record(z.string(), loose({ default: text })).catch({});
const Defaults = loose({ run: loose({ "working-directory": text }) });
const common = { if: text, uses: text, with: texts, env: texts, "continue-on-error": text };
const Steps = z.array(loose({ ...common, name: text, run: text, shell: text, "working-directory": text })).catch([]);
const Action = loose({ inputs: Inputs, runs: loose({ steps: Steps }) });
const Workflow = loose({
  on: z.union([z.string(), z.array(z.string()), anything]),
  env: texts,
  defaults: Defaults,
  jobs: z
    .record(
      z.string(),
      loose({
        ...common,
        "runs-on": z.unknown().optional(),
        environment: z.unknown().optional(),
        services: anything,
        strategy: loose({ matrix: anything }),
        defaults: Defaults,
        steps: Steps,
      }),
    )
    .catch({}),
});
type Workflow = z.infer<typeof Workflow>;

interface Scope extends Pick<Step, "directory" | "inherited"> {
  known: Known;
  depth: number;
}

/** Every value is text, so that Python 3.10 does not become 3.1. */
async function readYaml(files: Files, path: string): Promise<object> {
  const bytes = await files.read(posix.normalize(path));
  return orEmpty(() => bytes && parse(withLineFeeds(decodeLossy(bytes)), { schema: "failsafe", logLevel: "error" }));
}

function inputsOf(declared: z.infer<typeof Inputs>, given: Known): Known {
  const defaults = Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default]));
  return named("inputs", { ...defaults, ...given });
}

async function stepsOf(files: Files, written: z.infer<typeof Steps>, scope: Scope): Promise<Step[]> {
  const steps: Step[] = [];
  for (const step of written) {
    if (!mayRun(step.if, scope.known) || step["continue-on-error"] === "true") continue;
    const env = allFilled(step.env, scope.known);
    const known = { ...scope.known, ...named("env", env) };
    const inputs = allFilled(step.with, known);
    if (step.uses.startsWith("./") && scope.depth < MAX_DEPTH) {
      const [yml, yaml] = await Promise.all(
        ["yml", "yaml"].map((end) => readYaml(files, `${step.uses}/action.${end}`)),
      );
      const action = Action.parse({ ...yaml, ...yml });
      const inside = {
        known: { ...known, ...inputsOf(action.inputs, inputs) },
        inherited: { ...scope.inherited, ...env },
      };
      // A job's default folder does not reach into an action.
      steps.push(...(await stepsOf(files, action.runs.steps, { ...inside, directory: "", depth: scope.depth + 1 })));
    } else if (/^((ba)?sh\b|$)/.test(step.shell)) {
      const directory = posix.join(filled(step["working-directory"] || scope.directory, known), ".");
      steps.push({ uses: step.uses, inputs, run: filled(step.run, known), directory, inherited: scope.inherited, env });
    }
  }
  return steps;
}

/** Another repository's workflow cannot be read, but its inputs may name versions, commands and package scripts. */
function guessedSteps(inputs: Known): z.infer<typeof Steps> {
  const commands = Object.entries(inputs)
    .filter(([name]) => /command|script/i.test(name))
    .flatMap(([, value]) => value.match(/(?<=")[^",\s][^"]*(?=")/g) ?? value.trim().split("\n"));
  // `nr` runs a script with the project's package manager.
  return Steps.parse([
    { with: inputs },
    ...commands.map((run) => ({ run: /^[\w:-]+$/.test(run) ? `nr ${run}` : run })),
  ]);
}

async function jobsOf(files: Files, path: string, workflow: Workflow, given: Known, depth: number): Promise<Job[]> {
  const call = loose({ workflow_call: loose({ inputs: Inputs }) }).parse(workflow.on).workflow_call;
  const event = eventsOf(workflow).includes("pull_request") || depth > 0 ? "pull_request" : "push";
  const always = {
    "runner.os": "Linux",
    "github.event_name": event,
    "github.workspace": ".",
    ...inputsOf(call.inputs, given),
  };
  const jobs: Job[] = [];
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const isOtherWork = job.environment !== undefined || (OTHER_WORK.test(id) && !CHECKING.test(id));
    if (isOtherWork || job["continue-on-error"] === "true" || !mayRun(job.if, always)) continue;
    for (const row of matrixRows(job.strategy.matrix)) {
      const outer = allFilled(workflow.env, always);
      const inherited = { ...outer, ...allFilled(job.env, { ...always, ...row, ...named("env", outer) }) };
      const known = { ...always, ...row, ...named("env", inherited) };
      if (OTHER_SYSTEM.test(filled(String(job["runs-on"]), known))) continue;
      if (job.uses.startsWith("./") && depth < MAX_DEPTH) {
        const called = Workflow.parse(await readYaml(files, job.uses));
        jobs.push(...(await jobsOf(files, posix.normalize(job.uses), called, allFilled(job.with, known), depth + 1)));
        continue;
      }
      const directory = job.defaults.run["working-directory"] || workflow.defaults.run["working-directory"];
      const written = job.uses ? guessedSteps(job.with) : job.steps;
      const steps = await stepsOf(files, written, { known, inherited, directory, depth: 0 });
      // Its commands are about other folders than the repository's.
      const isElsewhere = steps.some(({ uses, inputs }) => uses.startsWith("actions/checkout@") && inputs.path);
      const isOurs = written.some(usesRalph);
      if (!isElsewhere && !isOurs)
        jobs.push({ workflow: path, hasServices: Object.keys(job.services).length > 0, steps });
    }
  }
  return jobs;
}

function eventsOf({ on }: Workflow): string[] {
  if (typeof on === "string" || Array.isArray(on)) return [on].flat();
  const push = anything.parse(on.push);
  const isForTags = "tags" in push && !("branches" in push);
  return Object.keys(on).filter((event) => !(event === "push" && isForTags));
}

/** The jobs that check a change, those of the main workflow first. One that cannot be parsed has none. */
export async function ciJobs(files: Files): Promise<Job[]> {
  const names = (await files.list(FOLDER)).filter(
    (name) => /\.ya?ml$/.test(name) && (CHECKING.test(name) || !OTHER_WORK.test(name)),
  );
  names.sort((a, b) => Number(CHECKING.test(b)) - Number(CHECKING.test(a)) || a.length - b.length);
  const jobs: Job[] = [];
  for (const name of names) {
    const workflow = Workflow.parse(await readYaml(files, `${FOLDER}/${name}`));
    if (eventsOf(workflow).some((event) => ["pull_request", "merge_group", "push"].includes(event)))
      jobs.push(...(await jobsOf(files, `${FOLDER}/${name}`, workflow, {}, 0)));
  }
  return jobs;
}
