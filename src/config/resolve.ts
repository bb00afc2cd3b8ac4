import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isAddress } from "../core/model/check.js";
import { RunnerError } from "../errors/runner-error.js";
import { quote } from "../text/decode.js";
import { readConfigFile, type Setting } from "./file.js";
import { BadValue, type Raw } from "./kinds.js";
import { optionNamed } from "./names.js";
import { OPTION_NAMES, OPTIONS, type OptionName, type Options, rowOf } from "./options.js";

export interface OptionSources {
  /** Raw strings, string arrays or booleans, by option name. An empty one is unset. */
  given: Record<string, unknown>;
  givenAs: "flag" | "input";
  cwd: string;
  inActions: boolean;
}

/** A flag or input beats the config file, which beats the default. `file` stands in for the one on disk. Throws an `invalid` RunnerError. */
export function resolveOptions({ given, givenAs, cwd, inActions }: OptionSources, file?: Setting[]): Options {
  const subjectOf = (name: string): string => (givenAs === "flag" ? `--${name}` : `The input "${name}"`);
  const fromGiven = parseAll(
    Object.entries(given)
      .filter(([, value]) => value !== undefined && value !== null && value !== "")
      .map(([typed, value]) => ({
        name: optionNamed(typed, givenAs, subjectOf(typed)),
        raw: Array.isArray(value) ? value.map(String) : String(value),
        subject: subjectOf(typed),
      }))
      .filter(({ raw }) => !Array.isArray(raw) || raw.length > 0),
  );

  const directory = fromGiven["working-directory"] ?? OPTIONS["working-directory"].default;
  const absolute = resolve(cwd, directory);
  if (!existsSync(absolute) || !statSync(absolute).isDirectory()) {
    const subject = subjectOf("working-directory");
    throw new RunnerError(
      "invalid",
      `${subject} must be a directory, not ${quote(directory)}. There is none at ${absolute}.`,
    );
  }

  const defaults = Object.fromEntries(OPTION_NAMES.map((name) => [name, defaultOf(name, inActions)])) as Options;
  const fromFile = parseAll(file ?? readConfigFile(cwd, directory, fromGiven.config));
  // A list or a prompt that is given here beats the other kind of work in the file.
  const displaced = fromGiven.tasks
    ? { prompt: undefined, promise: undefined }
    : fromGiven.prompt
      ? { tasks: undefined }
      : {};
  const options = { ...defaults, ...fromFile, ...displaced, ...fromGiven };
  // `sandbox: none` is the whole way out. Only hosts that were listed together with it are a contradiction.
  const listsHosts = String(options.network) !== "defaults" && (fromGiven.network || !fromGiven.sandbox);
  if (options.sandbox === "none" && !listsHosts) options.network = "any";
  if (fromGiven.model && !fromGiven.models && options.models) options.models = { ...options.models, work: undefined };
  if (options.prompt !== undefined && options.tasks !== undefined)
    throw new RunnerError("invalid", 'Give "prompt" or "tasks", not both.');
  if (options.promise !== undefined && options.prompt === undefined) {
    throw new RunnerError(
      "invalid",
      '"promise" needs "prompt". With a task list, the list says when the work is done.',
    );
  }
  if (options.confirm && options.parallel > 1) {
    throw new RunnerError("invalid", "--confirm asks about one task at a time. Add --parallel 1.");
  }
  const oidc = options["pass-env"].find((name) => name.startsWith("ACTIONS_ID_TOKEN_"));
  if (oidc && options["app-url"] !== undefined) {
    throw new RunnerError("invalid", `With ${oidc} the agent could get the App's token. Take it out of "pass-env".`);
  }
  const shared = options.services?.find(({ ready }) => isAddress(ready) && !ready.includes("RALPH_WORKER"));
  if (shared && options.parallel > 1) {
    throw new RunnerError(
      "invalid",
      `With "parallel", each worker needs its own port for the service "${shared.name}". Use $((3000 + RALPH_WORKER)) in its "run" and "ready".`,
    );
  }
  return options.resume === undefined ? options : { ...options, "max-iterations": 1 };
}

function defaultOf(name: OptionName, inActions: boolean): unknown {
  const row = rowOf(name);
  return typeof row.default === "string" ? row.kind.parse(row.default) : row.default?.(inActions);
}

function parseAll(settings: Setting[]): Partial<Options> {
  const isSet = (raw: Raw): boolean => typeof raw !== "string" || raw.trim() !== "";
  return Object.fromEntries(settings.filter(({ raw }) => isSet(raw)).map((setting) => [setting.name, parse(setting)]));
}

function parse({ name, raw, subject }: Setting): unknown {
  try {
    return rowOf(name).kind.parse(raw);
  } catch (error) {
    throw error instanceof BadValue ? new RunnerError("invalid", `${subject} ${error.message}`) : error;
  }
}
