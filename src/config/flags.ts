import { type Command, Option } from "commander";
import { describeDefault, namesFor, type OptionName, rowOf } from "./options.js";

/** Stores its value under the option's public name, so that every spelling of a flag shares one value. */
class Flag extends Option {
  constructor(
    private readonly key: OptionName,
    flags: string,
    description?: string,
  ) {
    super(flags, description);
  }

  override attributeName(): string {
    return this.key;
  }
}

/** What most users need. The help of a command with many more shows only these, and then the others' names. */
export const USUAL_OPTIONS: OptionName[] = [
  "tasks",
  "checks",
  "setup",
  "max-iterations",
  "max-credits",
  "max-time",
  "agent",
  "model",
  "pulls",
  "network",
];

/** Adds the named options' flags, or all of them. Values stay raw and get no default: `resolveOptions` does both. */
export function addOptionFlags(command: Command, names?: OptionName[]): void {
  const all = namesFor("flag").filter((name) => names?.includes(name) ?? true);
  const folded = all.length > 2 * USUAL_OPTIONS.length ? all.filter((name) => !USUAL_OPTIONS.includes(name)) : [];
  for (const name of all)
    for (const flag of flagsOf(name, all.length > USUAL_OPTIONS.length))
      command.addOption(folded.includes(name) ? flag.hideHelp() : flag);
  const listed = folded
    .map((name) => `--${name}`)
    .join(" ")
    .replace(/(.{1,76})(?: |$)/g, "  $1\n");
  if (folded.length > 0)
    command.addHelpText(
      "after",
      `\nMore options, which \`ralph options\` explains with all defaults:\n${listed.trimEnd()}`,
    );
}

export function givenFlags(command: Command): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const name of namesFor("flag")) {
    const value: unknown = command.getOptionValue(name);
    if (value !== undefined) given[name] = value;
  }
  if (command.getOptionValue("once")) given["max-iterations"] = "1";
  return given;
}

/** `brief` keeps the help to one sentence. */
function flagsOf(name: OptionName, brief: boolean): Option[] {
  const row = rowOf(name);
  const { shape, label } = row.kind;
  const short = row.aliases?.find((alias) => !alias.startsWith("--"));
  const others = row.aliases?.filter((alias) => alias !== short) ?? [];
  const fallback = describeDefault(row);
  const help = [
    row.description,
    shape === "list" && "May be repeated.",
    others.length > 0 && `Also ${others.join(", ")}.`,
    fallback && `Default: ${fallback}.`,
  ];
  const value =
    shape === "switch" ? "" : shape === "optional" ? ` [${label}]` : ` <${label.includes("|") ? "choice" : label}>`;
  const main = `${short ? `${short}, ` : ""}--${name}${value}`;
  const flags: Option[] = [
    new Flag(
      name,
      main,
      (brief ? row.description.replace(/[.:;] .*/, ".") : help.filter(Boolean).join(" ")).replaceAll("`", ""),
    ),
    ...others.map((alias) => new Flag(name, alias + value).hideHelp()),
  ];
  if (shape === "list") {
    // A repeated flag is the same as one item a line.
    for (const flag of flags) flag.argParser((item: string, before?: string) => (before ? `${before}\n${item}` : item));
  }
  if (shape === "switch") flags.push(new Flag(name, `--no-${name}`, `The opposite of --${name}.`));
  if (name === "max-iterations") {
    flags.push(new Option("--once", "The same as --max-iterations 1.").conflicts(name));
  }
  return flags;
}
