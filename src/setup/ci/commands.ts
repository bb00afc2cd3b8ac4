import { posix } from "node:path";
import { shellQuote } from "../../text/untrusted.js";
import { isUnknown, type Known } from "./expressions.js";
import type { Job, Step } from "./jobs.js";
import { type Purpose, purposeOf, unwrapped } from "./purpose.js";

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
}

/** These are about the log, or about the runner's own Python. */
const NOISE = /COLOR|^(CI|TERM|UV_SYSTEM_PYTHON|UV_PYTHON|RUST_BACKTRACE|PYTHONUNBUFFERED)$|_VERSION$/;
const ALWAYS_SET = ["HOME", "PATH", "PWD"];
/** Also a command in the background, and quoted text of several lines. */
const CONTROL = /^\s*(if|for|while|until|case|function|trap)\s|<<|^\s*set \+e|[({|]\s*$|[^&]&\s*$|^[^"#\n]*"[^"\n]*$/m;
const BASH_ONLY = /\[\[|<\(|&>|\|&/;

const linesOf = (script: string): string[] =>
  script
    .replace(/^\s*#.*/gm, "")
    .replace(/[ \t]*\\\n\s*|(?<=&&|\|\|)[ \t]*\n\s*/g, " ")
    .split("\n")
    .map((line) => (/["']/.test(line) ? line : line.replace(/\s#.*/, "")))
    .flatMap((line) => (/\|\||[({]/.test(line) ? line : (line.match(/(?:"[^"]*"|'[^']*'|(?!&&)[^;])+(?:&&)?/g) ?? [])))
    .map((line) => line.replace(/&&$/, "").trim())
    .filter((line) => line !== "");

function obstacleOf(text: string, directory: string, step: Step, env: Known): string | undefined {
  const variables = [...text.replace(/'[^']*'/g, "").matchAll(/\$\{?([A-Za-z_]\w*)/g)].map(([, name = ""]) => name);
  const own = Object.entries(step.env).flatMap(([name, value]) => (NOISE.test(name) ? [] : value));
  if (
    [text, directory, ...own].some(isUnknown) ||
    variables.some((name) => !(name in env || ALWAYS_SET.includes(name)))
  )
    return "it needs a value that only the workflow has";
  if (CONTROL.test(step.run) || BASH_ONLY.test(text)) return "it is a part of a longer script";
  // `sh` has no pipefail.
  if (/\|\| *(true|:|echo [^;]*|exit 0)$|\| *tee\b/.test(text)) return "its failure would not be seen";
  return /^(\.\.|\/|~)/.test(directory) ? "it runs outside the repository" : undefined;
}

export function commandsOf({ steps }: Job): Command[] {
  const commands: Command[] = [];
  let venv: string | undefined;
  for (const step of steps) {
    let { directory } = step;
    const env = Object.fromEntries(
      Object.entries({ ...step.inherited, ...step.env }).filter(([, value]) => !isUnknown(value)),
    );
    for (const text of linesOf(step.run)) {
      const folder = /^cd ["']?([^"']+)["']?$/.exec(text)?.[1];
      const activated = /^(?:source|\.) (\S+)\/bin\/activate$/.exec(text)?.[1];
      const [, name, value = ""] = /^export (\w+)=["']?([^$`"']*)["']?$/.exec(text) ?? [];
      if (folder) directory = /^[/~$]/.test(folder) ? "/" : posix.join(directory, folder, ".");
      if (activated) venv = posix.join(directory, activated);
      if (name) env[name] = value;
      const purpose = purposeOf(text);
      // What follows is not about the project as it is committed.
      if (purpose === "variant") return commands;
      if (purpose === undefined) continue;
      // Nothing is installed into the machine's own Python.
      if (venv === undefined && purpose === "install" && /^(python[\d.]* -m )?pip3? |^uv pip .*--system/.test(text)) {
        venv = posix.join(directory, ".venv");
        const create = "python3 -m venv .venv && echo '*' > .venv/.gitignore";
        commands.push({ text: create, purpose, directory, env: {}, venv: undefined, obstacle: undefined });
      }
      const used = Object.entries(env).filter(([key]) => /^\w+$/.test(key) && (!NOISE.test(key) || text.includes(key)));
      commands.push({
        text:
          purpose === "tool" ? text : text.replace(/(?<=playwright install.*) --with-deps|(?<=^uv pip.*) --system/, ""),
        purpose,
        directory,
        env: Object.fromEntries(used),
        venv: purpose === "tool" ? undefined : venv,
        obstacle: obstacleOf(text, directory, purpose === "install" ? { ...step, env: {} } : step, env),
      });
    }
  }
  return commands;
}

const word = (text: string): string => (/^[\w./:=,@+][\w./:=,@+-]*$/.test(text) ? text : shellQuote(text));

/** The command as `sh` runs it from the folder `from`. */
export function standalone({ text, directory, env, venv }: Command, from: string): string {
  const way = posix.relative(`/${from}`, `/${directory}`);
  const variables = Object.entries(env).map(([name, value]) => `${name}=${word(value)}`);
  const isSimple = !/[$|&;(]/.test(text);
  const parts = [
    way && `cd ${word(way)}`,
    venv && `. ${word(`${posix.relative(`/${directory}`, `/${venv}`)}/bin/activate`)}`,
    variables.length > 0 && !isSimple && `export ${variables.join(" ")}`,
    [...(isSimple ? variables : []), text].join(" "),
  ];
  return parts.filter(Boolean).join(" && ");
}

/** Equal for two commands that differ only in their switches, as two jobs' `cargo test` may. */
export function gistOf({ text, directory }: Command): string {
  const words = unwrapped(text).split(/\s+/);
  return [directory, ...words.filter((one) => !/^(-(?!-(filter|project|workspace)=)|run$)/.test(one))].join(" ");
}
