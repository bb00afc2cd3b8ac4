import { posix } from "node:path";
import { makeRecipes } from "../../checks/detect/make.js";
import { packageScripts } from "../../checks/detect/node.js";
import { openProject, type ProjectFiles } from "../../checks/detect/project.js";
import type { Files } from "../../core/model/task.js";
import { shellQuote } from "../../text/untrusted.js";
import { isUnknown, type Known } from "./expressions.js";
import type { Job, Step } from "./jobs.js";
import { isRole, type Purpose, purposeOf, unwrapped } from "./purpose.js";
import { sourceOf } from "./rewrites.js";

// A job's scripts, taken apart into commands that can each run by themselves.

export interface Command {
  text: string;
  purpose: Purpose;
  /** From the repository's root; "." for the root. */
  directory: string;
  env: Known;
  /** The Python environment that it runs in, from the repository's root. */
  venv: string | undefined;
  /** Why it cannot run outside its workflow. */
  obstacle: string | undefined;
  /** Why its workflow does not require it to pass for a change. */
  skipped: string | undefined;
}

/** These are about the log, about paths of the runner, or for an action. So are names in lower case, but for npm's. */
const NOISE =
  /COLOR|^(CI|TERM|UV_SYSTEM_PYTHON|UV_PYTHON|RUST_BACKTRACE|PYTHONUNBUFFERED|GOPATH|GOBIN)$|^CIBW_|_VERSION(_CHECK)?$|^(?!npm_)[a-z]/;
const ALWAYS_SET = ["HOME", "PATH", "PWD"];
/** A tool is installed by a step of the new workflow, where these are set too. */
const SET_IN_WORKFLOW = /^(GITHUB_(PATH|WORKSPACE)|RUNNER_\w+)$/;
/** Matches control flow, a command in the background, and quoted text of several lines. */
const CONTROL = /^\s*(if|for|while|until|case|function|trap)\s|<<|^\s*set \+e|[({|]\s*$|[^&]&\s*$|^[^"#\n]*"[^"\n]*$/m;
const BASH_ONLY = /\[\[|<\(|&>|\|&/;
/** Commands that only print, or whose effect is carried in a command's folder and variables. */
const PLUMBING =
  /^(cd|export|set|unset|source|\.|exit|printenv|which) |^(true|pwd|env|printenv)$|^(echo|printf|ls|cat)\b[^>|]*(>> *"?\$\{?GITHUB_\w+\}?"?)?$|^\S+ (--?version|version|-V)$/;
const PIP_INSTALL = /\bpip3? install\b|\buv pip .*--system/;

export const projectAt = (files: Files, folder: string): Promise<ProjectFiles> =>
  openProject(files, folder === "." ? "" : folder);

const linesOf = (script: string): string[] =>
  script
    .replace(/^\s*#.*/gm, "")
    .replace(/[ \t]*\\\n\s*|(?<=&&|\|\|)[ \t]*\n\s*/g, " ")
    .split("\n")
    .map((line) => (/["']/.test(line) ? line : line.replace(/\s#.*/, "")))
    // What follows a test, as in `[ -f a ] && b`, depends on it, so that line stays whole.
    .flatMap((line) =>
      /\|\||[({]|^\s*(\[|test) /.test(line) ? line : (line.match(/(?:"[^"]*"|'[^']*'|(?!&&)[^;])+(?:&&)?/g) ?? []),
    )
    .map((line) => line.replace(/&&$/, "").trim())
    .filter((line) => line !== "");

/** `nr` becomes the package manager, `make a b` two commands, and a recipe that only calls pip its commands. */
async function spelledOut(project: ProjectFiles, text: string): Promise<string[]> {
  if (/(?<!\S)nr /.test(text)) return [text.replace(/(?<!\S)nr /g, `${(await packageScripts(project)).manager} run `)];
  if (!/^make( \w[\w-]*)*$/.test(text)) return [text];
  const targets = text.split(" ").slice(1);
  const lines = (targets.length > 1 ? targets.map((target) => `make ${target}`) : [text]).map(async (make) => {
    const recipe = await makeRecipes(project, make);
    return /^(\s*(python3? -m )?pip3? install [^$\n]*(\n|$))+$/.test(recipe.trim()) ? linesOf(recipe) : make;
  });
  return (await Promise.all(lines)).flat();
}

/** The purpose that the command's name shows, or else the project's script that it runs. */
function purposeIn(text: string, source: string): Purpose {
  const purpose = purposeOf(text) ?? "other";
  if (purpose !== "unknown" && purpose !== "prepare") return purpose;
  const inside = source.split(/\s*[&|;\n][\s&|;]*/).map(purposeOf);
  if (purpose === "unknown" && !inside.includes("install"))
    return (!inside.some((one) => one === undefined || one === "unrelated") && inside.findLast(isRole)) || "unknown";
  // Set-up also runs on the user's own machine.
  return /\b(sudo|apt-get)\b/.test(source) ? "tool" : "prepare";
}

/** The command without what needs root or writes a lockfile. */
function adapted(text: string, { names }: ProjectFiles): string {
  const install = names.includes("package-lock.json") ? "npm ci" : "npm install --no-package-lock";
  return text
    .replace(/(?<=playwright install.*) --with-deps|(?<=^uv pip.*) --system/, "")
    .replace(/^npm (i|install)(?=( --\S+)*$)(?!.*package-lock)/, install);
}

const NO_VALUE = "it needs a value that only the workflow has";

function lacksValue(text: string, purpose: Purpose, step: Step, env: Known): boolean {
  const variables = [...text.replace(/'[^']*'/g, "").matchAll(/\$\{?([A-Za-z_]\w*)/g)].map(([, name = ""]) => name);
  const isSet = (name: string): boolean =>
    name in env ||
    ALWAYS_SET.includes(name) ||
    (purpose === "tool" && (SET_IN_WORKFLOW.test(name) || text.includes(`${name}=`)));
  // An install's own variables are mostly a registry's token, and it is worth trying without.
  const own = Object.entries(purpose === "install" ? {} : step.env).filter(([name]) => !NOISE.test(name));
  return [text, ...own.map(([, value]) => value)].some(isUnknown) || !variables.every(isSet);
}

function obstacleOf(text: string, purpose: Purpose, directory: string, step: Step, env: Known): string | undefined {
  if (isUnknown(directory) || lacksValue(text, purpose, step, env)) return NO_VALUE;
  if (CONTROL.test(step.run) || BASH_ONLY.test(text)) return "it is a part of a longer script";
  // `sh` has no pipefail.
  if (/\|\| *(true|:|echo [^;]*|exit 0)$|\| *tee\b/.test(text)) return "its failure would not be seen";
  return /^(\.\.|\/|~)/.test(directory) ? "it runs outside the repository" : undefined;
}

/** What the job's earlier steps have left for the later ones. */
interface Carried {
  env: Record<string, string>;
  venv?: string | undefined;
  /** Set once a step has changed the project, to try it in another way. */
  obstacle?: string | undefined;
}

/** A script that downloads a program and puts it in place. Its lines only work together. */
const installsByHand = ({ run }: Step, commands: readonly Command[]): boolean =>
  /\b(curl|wget) (?!.*(codecov|coveralls))/.test(run) &&
  /GITHUB_PATH|\/bin\b|\b(dpkg|apt|apt-get) |\| *(sudo )?((ba)?sh|python3?)\b/.test(run) &&
  !commands.some(({ purpose }) => isRole(purpose) || purpose === "install");

async function commandsIn(files: Files, step: Step, carried: Carried): Promise<Command[]> {
  const commands: Command[] = [];
  const { skipped } = step;
  let { directory } = step;
  const all = Object.entries({ ...step.inherited, ...carried.env, ...step.env });
  const env = Object.fromEntries(all.filter(([name, value]) => /^\w+$/.test(name) && !isUnknown(value)));
  for (const line of linesOf(step.run)) {
    const folder = /^cd ["']?([^"']+)["']?$/.exec(line)?.[1];
    const activated = /^(?:source|\.) (\S+)\/bin\/activate$/.exec(line)?.[1];
    const [, name, value = ""] = /^export (\w+)=["']?([^$`"']*)["']?$/.exec(line) ?? [];
    const [, later, laterValue = ""] = /^echo ["']?(\w+)=([^$`"'\\]*?)["']? *>> *"?\$\{?GITHUB_ENV/.exec(line) ?? [];
    if (folder) directory = /^[/~$]/.test(folder) ? "/" : posix.join(directory, folder, ".");
    if (activated && !skipped) carried.venv = posix.join(directory, activated);
    if (name) env[name] = value;
    if (later && !skipped && !CONTROL.test(step.run)) carried.env[later] = laterValue;
    const project = await projectAt(files, /^(\.\.|\/)/.test(directory) ? "." : directory);
    for (const text of await spelledOut(project, line)) {
      const source = await sourceOf(project, text);
      const purpose = purposeIn(text, source);
      if (purpose !== "tool" && PLUMBING.test(text)) continue;
      const obstacle = carried.obstacle ?? obstacleOf(text, purpose, directory, step, env);
      if (purpose === "variant" && !skipped) carried.obstacle = "an earlier step changes the project's files";
      // Nothing is installed into the machine's own Python.
      const usesPip = PIP_INSTALL.test(source) && !/venv\b|^uv pip (?!.*--system)|^(poetry|uv|pdm) run/.test(source);
      if (usesPip && !carried.venv && !skipped && purpose !== "tool") {
        carried.venv = posix.join(directory, ".venv");
        const create = "python3 -m venv .venv && echo '*' > .venv/.gitignore";
        commands.push({
          text: create,
          purpose: "install",
          directory,
          env: {},
          venv: undefined,
          obstacle: undefined,
          skipped,
        });
      }
      const used = Object.entries(env).filter(([key, set]) => (set !== "" && !NOISE.test(key)) || text.includes(key));
      commands.push({
        text: purpose === "tool" ? text : adapted(text, project),
        purpose,
        directory,
        env: Object.fromEntries(used),
        venv: purpose === "tool" ? undefined : carried.venv,
        obstacle,
        skipped,
      });
    }
  }
  if (installsByHand(step, commands)) {
    const text = step.run.trim();
    const obstacle = carried.obstacle ?? (lacksValue(text, "tool", step, env) ? NO_VALUE : undefined);
    return [{ text, purpose: "tool", directory: step.directory, env, venv: undefined, obstacle, skipped }];
  }
  if (!CONTROL.test(step.run)) return commands;
  // The lines of a longer script mean nothing by themselves, so it is named once, unless it runs checks.
  const checks = commands.filter(({ purpose }) => isRole(purpose));
  const text = step.name ? `the step "${step.name}"` : `${linesOf(step.run)[0]} …`;
  return checks.length > 0 ? checks : commands.slice(-1).map((last) => ({ ...last, text, directory: step.directory }));
}

export async function commandsOf(files: Files, { steps, obstacle }: Job): Promise<Command[]> {
  const carried: Carried = { env: {}, obstacle };
  const commands: Command[] = [];
  for (const step of steps) commands.push(...(await commandsIn(files, step, carried)));
  return commands;
}

const word = (text: string): string => (/^[\w./:=,@+][\w./:=,@+-]*$/.test(text) ? text : shellQuote(text));

/** The command as `sh` runs it from the folder `from`. */
export function standalone({ text, directory, env, venv }: Command, from: string): string {
  const way = posix.relative(`/${from}`, `/${directory}`);
  const variables = Object.entries(env).map(([name, value]) => `${name}=${word(value)}`);
  const isSimple = !/[$|&;(\n]/.test(text);
  const parts = [
    way && `cd ${word(way)}`,
    venv && `. ${word(`${posix.relative(`/${directory}`, `/${venv}`)}/bin/activate`)}`,
    variables.length > 0 && !isSimple && `export ${variables.join(" ")}`,
    [...(isSimple ? variables : []), text].join(" "),
  ];
  return parts.filter(Boolean).join(" && ");
}

/** Equal for two commands that differ only in their switches, as two jobs' `cargo test` may. */
export function withoutSwitches({ text, directory }: Command): string {
  const words = unwrapped(text).split(/\s+/);
  return [directory, ...words.filter((one) => !/^(-(?!-(filter|project|workspace)=)|run$)/.test(one))].join(" ");
}
