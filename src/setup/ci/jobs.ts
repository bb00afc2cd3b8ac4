import { posix } from "node:path";
import type * as z from "zod";
import type { Files } from "../../core/model/task.js";
import { usesRalph } from "../../text/version.js";
import { type Equivalent, equivalentOf, nameOf } from "./actions.js";
import { allFilled, filled, type Known, mayRun, named, OTHER_SYSTEM } from "./expressions.js";
import { matrixRows } from "./matrix.js";
import { Action, calledInputs, eventsOf, type Inputs, readYaml, Steps, Workflow } from "./workflow-file.js";

// What the project's own workflows do for a pull request.

/** An action that has an equivalent command is given as that command. */
export interface Step extends Equivalent {
  name: string;
  uses: string;
  inputs: Known;
  /** From the repository's root; "." for the root. */
  directory: string;
  /** What it has from its job and workflow, and its own. */
  inherited: Known;
  env: Known;
  /** Why it does not have to pass for a change. */
  skipped: string | undefined;
}

/** One row of a matrix, with the steps of its local actions in place. */
export interface Job {
  workflow: string;
  id: string;
  hasServices: boolean;
  /** It calls a workflow of another repository, whose name suggests tests. */
  mayHideTests: boolean;
  /** Why none of its commands can run outside it. */
  obstacle: string | undefined;
  steps: Step[];
}

/** A command, action, job or workflow of CI that the runner does not take over. */
export interface LeftOut {
  command: string;
  reason: string;
}

interface Found {
  jobs: Job[];
  leftOut: LeftOut[];
}

export const jobName = ({ workflow, id }: Pick<Job, "workflow" | "id">): string =>
  `the job "${id}" of ${posix.basename(workflow)}`;

const FOLDER = ".github/workflows";
const MAX_DEPTH = 4;
const OTHER_WORK =
  /release|publish|deploy|pages|preview|nightly|canary|bench|perf(?![a-z])|fuzz|msrv|min(imal|imum)?.version|size|secur|audit|codeql|autofix|docker|setup-steps/i;
const CHECKING = /(?<![a-z])(ci|tests?|lint|checks?)(?![a-z])/i;
const isOtherWork = (name: string): boolean =>
  OTHER_WORK.test(name) && (!CHECKING.test(name) || /^(bench|perf|fuzz|deploy)/i.test(name));
const OTHER_WORK_REASON = "it seems to release, audit, measure or try old versions";
const NOT_FOR_CHANGES = "it does not run for an ordinary pull request on Linux";

interface Scope extends Pick<Step, "directory" | "inherited"> {
  known: Known;
  depth: number;
  skipped?: string | undefined;
}

function inputsOf(declared: z.infer<typeof Inputs>, given: Known): Known {
  const defaults = Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default]));
  return named("inputs", { ...defaults, ...given });
}

/** Why a step or a job does not have to pass for a change. */
function skippedFor(written: { if: string; "continue-on-error": string }, known: Known): string | undefined {
  if (!mayRun(written.if, known)) return NOT_FOR_CHANGES;
  return filled(written["continue-on-error"], known) === "true" ? "CI lets it fail" : undefined;
}

async function stepsOf(files: Files, written: z.infer<typeof Steps>, scope: Scope): Promise<Step[]> {
  const steps: Step[] = [];
  for (const step of written) {
    const env = allFilled(step.env, scope.known);
    const known = { ...named("env", scope.inherited), ...scope.known, ...named("env", env) };
    const inputs = allFilled(step.with, known);
    const otherShell = /^((ba)?sh\b|$)/.test(step.shell) ? undefined : `it is a script for ${step.shell}`;
    const skipped = scope.skipped ?? skippedFor(step, known) ?? otherShell;
    if (step.uses.startsWith("./") && scope.depth < MAX_DEPTH) {
      const [yml, yaml] = await Promise.all(
        ["yml", "yaml"].map((end) => readYaml(files, `${step.uses}/action.${end}`)),
      );
      const action = Action.parse({ ...yaml, ...yml });
      const inside = {
        known: { ...known, ...inputsOf(action.inputs, inputs) },
        inherited: { ...scope.inherited, ...env },
        // A job's default folder does not reach into an action.
        directory: "",
        depth: scope.depth + 1,
        skipped,
      };
      steps.push(...(await stepsOf(files, action.runs.steps, inside)));
      if (action.runs.steps.length > 0) continue;
    }
    const equivalent = equivalentOf(step.uses, inputs);
    const folder = step.uses ? (inputs["working-directory"] ?? "") : step["working-directory"] || scope.directory;
    steps.push({
      name: step.name,
      uses: equivalent ? "" : step.uses,
      inputs,
      run: otherShell ? `${step.run.trim().split("\n")[0]}` : filled(step.run, known),
      ...equivalent,
      directory: posix.join(filled(folder, known), "."),
      inherited: scope.inherited,
      env,
      skipped,
    });
  }
  return steps;
}

/** The steps with their folders counted from where the job checks this repository out. Undefined if it only checks out another. */
function fromCheckout(steps: Step[]): Step[] | undefined {
  const checkouts = steps.filter(({ uses }) => uses.startsWith("actions/checkout@"));
  const own = checkouts.find(({ inputs }) => !inputs.repository || inputs.repository.includes("github."));
  if (!own) return checkouts.length > 0 ? undefined : steps;
  const root = posix.join("/", own.inputs.path ?? "");
  if (root === "/") return steps;
  return steps.map((step) => ({ ...step, directory: posix.relative(root, posix.join("/", step.directory)) || "." }));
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

/** The official images of languages that the new workflow sets up. */
const LANGUAGE_IMAGE = /^(docker\.io\/)?(library\/)?(node|python|golang|rust|maven|gradle|eclipse-temurin)(:|$)/;

async function jobsOf(files: Files, path: string, workflow: Workflow, given: Known, depth: number): Promise<Found> {
  const event = eventsOf(workflow).includes("pull_request") || depth > 0 ? "pull_request" : "push";
  const always = {
    "runner.os": "Linux",
    "github.event_name": event,
    "github.workspace": ".",
    ...inputsOf(calledInputs(workflow), given),
  };
  const found: Found = { jobs: [], leftOut: [] };

  /** Adds one row of a job's matrix, or says why not. */
  async function add(id: string, job: Workflow["jobs"][string], row: Known): Promise<string | undefined> {
    const outer = allFilled(workflow.env, always);
    const inherited = { ...outer, ...allFilled(job.env, { ...always, ...row, ...named("env", outer) }) };
    const known = { ...always, ...row, ...named("env", inherited) };
    if (job.environment !== undefined || isOtherWork(id)) return OTHER_WORK_REASON;
    if (OTHER_SYSTEM.test(filled(JSON.stringify(job["runs-on"] ?? ""), known))) return NOT_FOR_CHANGES;
    const skipped = skippedFor(job, known);
    if (skipped) return skipped;
    if (job.uses.startsWith("./") && depth < MAX_DEPTH) {
      const called = Workflow.parse(await readYaml(files, job.uses));
      const inner = await jobsOf(files, posix.normalize(job.uses), called, allFilled(job.with, known), depth + 1);
      found.jobs.push(...inner.jobs);
      found.leftOut.push(...inner.leftOut);
      return undefined;
    }
    const directory = job.defaults.run["working-directory"] || workflow.defaults.run["working-directory"];
    const written = job.uses ? guessedSteps(job.with) : job.steps;
    if (written.some(usesRalph)) return undefined;
    const steps = fromCheckout(await stepsOf(files, written, { known, inherited, directory, depth: 0 }));
    if (!steps) return "it checks out another repository";
    if (job.uses) found.leftOut.push({ command: nameOf(job.uses), reason: "it is a workflow of another repository" });
    const image = filled(typeof job.container === "string" ? job.container : (job.container.image ?? ""), known);
    found.jobs.push({
      workflow: path,
      id,
      hasServices: Object.keys(job.services).length > 0,
      mayHideTests: job.uses !== "" && /(?<![a-z])(ci|tests?|build)(?![a-z])/i.test(`${id} ${nameOf(job.uses)}`),
      obstacle: image && !LANGUAGE_IMAGE.test(image) ? `its job runs in the container ${image}` : undefined,
      steps,
    });
    return undefined;
  }

  for (const [id, job] of Object.entries(workflow.jobs)) {
    const reasons: (string | undefined)[] = [];
    for (const row of matrixRows(job.strategy.matrix)) reasons.push(await add(id, job, row));
    if (!reasons.includes(undefined))
      found.leftOut.push({ command: jobName({ workflow: path, id }), reason: reasons[0] ?? NOT_FOR_CHANGES });
  }
  return found;
}

/** The jobs that check a change, those of the main workflow first, and the jobs and workflows that were passed over. */
export async function ciJobs(files: Files): Promise<Found> {
  const names = (await files.list(FOLDER)).filter((name) => /\.ya?ml$/.test(name));
  names.sort((a, b) => Number(CHECKING.test(b)) - Number(CHECKING.test(a)) || a.length - b.length);
  const parts = names.map(async (name): Promise<Found> => {
    const path = `${FOLDER}/${name}`;
    const workflow = Workflow.parse(await readYaml(files, path));
    const passedOver = (reason: string): Found => ({ jobs: [], leftOut: [{ command: path, reason }] });
    if (Object.keys(workflow.jobs).length === 0) return passedOver("it cannot be read as a workflow");
    if (!eventsOf(workflow).some((event) => ["pull_request", "merge_group", "push"].includes(event)))
      return { jobs: [], leftOut: [] };
    return isOtherWork(name) ? passedOver(OTHER_WORK_REASON) : jobsOf(files, path, workflow, {}, 0);
  });
  const all = await Promise.all(parts);
  return { jobs: all.flatMap(({ jobs }) => jobs), leftOut: all.flatMap(({ leftOut }) => leftOut) };
}
