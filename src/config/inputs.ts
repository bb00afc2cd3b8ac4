import { optionNamed } from "./names.js";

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
