import type { Check } from "../core/model/check.js";
import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";
import { BadValue, type Fields, type Kind, lines, parseCommands, paths, type Raw } from "./kinds.js";

const FIELDS = ["run", "paths"];

const unnamed = (command: string): Check => ({ name: lines(command).join("; "), command });

function parseCheck(name: string | undefined, value: string | Fields): Check[] {
  const fields: Fields = typeof value === "string" ? new Map([["run", value]]) : value;
  const which = name === undefined ? "a check" : quote(name);
  const unknown = [...fields.keys()].find((key) => !FIELDS.includes(key));
  if (unknown !== undefined)
    throw new BadValue(
      `has ${quote(unknown)} in ${which}, which takes "run" and "paths".${didYouMean(unknown, FIELDS)}`,
    );
  const run = fields.get("run") ?? "";
  if (typeof run !== "string") throw new BadValue(`takes one command as "run" of ${which}. Join several with &&.`);
  if (run.trim() === "") throw new BadValue(`has no command for ${which}.`);
  const given = fields.get("paths");
  const globs = given === undefined ? undefined : paths("glob").parse(given);
  if (globs?.every((glob) => glob.startsWith("!")))
    throw new BadValue(`has "paths" for ${which} that match nothing. Name a path, or leave "paths" out.`);
  return parseCommands([run]).map((command) => ({
    name: name ?? unnamed(command).name,
    command,
    ...(globs && { paths: globs }),
  }));
}

export const checks: Kind<Check[]> = {
  label: "command",
  shape: "list",
  fields: FIELDS,
  parse(raw: Raw): Check[] {
    if (raw instanceof Map) return [...raw].flatMap(([name, value]) => parseCheck(name, value));
    if (typeof raw === "string" || raw.every((item) => typeof item === "string"))
      return [...new Set(parseCommands(raw))].map(unnamed);
    return raw.flatMap((item) => parseCheck(undefined, item));
  },
};
