import { RunnerError } from "../errors/runner-error.js";
import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";
import { namesFor, OPTION_NAMES, type OptionName, type OptionPlace, rowOf } from "./options.js";

const PHRASES: Record<OptionPlace, string> = {
  flag: "as a flag",
  input: "as an input of the Action",
  file: "in the config file",
};

/** The option that `typed` names. Throws when there is none, or when it may not be given in this place. */
export function optionNamed(typed: string, place: OptionPlace, where: string): OptionName {
  const allowed = namesFor(place);
  const name = OPTION_NAMES.find(
    (known) => known === typed || (place === "file" && rowOf(known).keys?.includes(typed)),
  );
  if (name && allowed.includes(name)) return name;
  if (name) {
    const elsewhere = rowOf(name).places?.map((other) => PHRASES[other]) ?? [];
    throw new RunnerError(
      "invalid",
      `${where}: "${name}" cannot be given ${PHRASES[place]}. Give it ${elsewhere.join(" or ")}.`,
    );
  }
  const aliased = allowed.find((known) => rowOf(known).aliases?.includes(`--${typed}`));
  const hint = didYouMean(aliased ?? typed, allowed) || ` The options are ${allowed.join(", ")}.`;
  throw new RunnerError("invalid", `${where}: there is no option ${quote(typed)}.${hint}`);
}

/** The Action's inputs by option name. GitHub only warns of a mistyped one, which nobody would see overnight. */
export function givenInputs(env: Record<string, string | undefined>): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const [variable, value] of Object.entries(env)) {
    if (!variable.startsWith("INPUT_") || value === undefined) continue;
    const name = optionNamed(variable.slice("INPUT_".length).toLowerCase(), "input", `The workflow's "with:"`);
    if (value.trim() !== "") given[name] = value;
  }
  return given;
}
