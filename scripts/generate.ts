// Writes what follows from the table of options and from src/text/version.ts: npx tsx scripts/generate.ts
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { USUAL_OPTIONS } from "../src/config/flags.js";
import {
  describeDefault,
  namesFor,
  OPTION_NAMES,
  type OptionName,
  type OptionPlace,
  rowOf,
} from "../src/config/options.js";
import { EXIT_CODES } from "../src/core/model/outcome.js";
import { workflowText } from "../src/setup/workflow.js";
import { EXAMPLE_ADDRESS, REPOSITORY } from "../src/text/version.js";
import { configSchema, tasksSchema } from "./schemas.js";

const NOTICE = "Generated from src/config/options.ts by `npx tsx scripts/generate.ts`. Do not edit.";
/** This Action in a workflow: any that is not one of GitHub's own. */
const USES = /(?<=- uses: )(?!actions\/)[\w.-]+\/[\w.-]+@v\d+/g;
const OWN_POLICY = /\S+(?=: ref-pin # This Action)/;
const ENTRY = "dist/action/index.js";

const code = (text: string): string => `\`${text}\``;

const OUTPUTS: Record<string, string> = {
  outcome: `How the run ended: one of ${Object.keys(EXIT_CODES).map(code).join(", ")}.`,
  branch: "The work branch.",
  iterations: "The number of agent runs in this run.",
  "tasks-done": "The number of tasks that are done, in this run or before it.",
  "tasks-open": "The number of tasks that are not done, parked ones included.",
  "pull-request-url": "The pull request's address, if there is one.",
  "issue-url": "The tracking issue's address, if there is one.",
};

function input(name: OptionName): object {
  const row = rowOf(name);
  const fallback = describeDefault(row);
  const list = row.kind.shape === "list" && `One ${row.kind.label} a line.`;
  const description = [row.description, list, fallback && `Default: ${fallback}.`].filter(Boolean).join(" ");
  return { description, required: false, default: row.inputDefault };
}

function actionYml(): string {
  const action = {
    name: "Ralph Runner",
    description: "Runs a coding agent over a task list and leaves a pull request with one checked commit per task.",
    branding: { icon: "repeat", color: "yellow" },
    inputs: Object.fromEntries(namesFor("input").map((name) => [name, input(name)])),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: "node24", main: ENTRY, post: ENTRY },
  };
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0 })}`;
}

const PLACES: Record<OptionPlace, string> = { flag: "a flag", input: "an input", file: "a key of the config file" };

function optionRow(name: OptionName): string {
  const row = rowOf(name);
  const { shape, label } = row.kind;
  const cells = [
    [name, ...(row.aliases ?? [])].map(code).join(", "),
    shape === "list" ? `list of ${label}s` : label.includes("|") ? label.split("|").map(code).join(" or ") : label,
    describeDefault(row) ?? "none",
    row.description + (row.places ? ` Only as ${row.places.map((place) => PLACES[place]).join(" or ")}.` : ""),
  ];
  return `| ${cells.join(" | ")} |`;
}

const optionTable = (names: readonly OptionName[]): string =>
  ["| Option | Value | Default | Meaning |", "|---|---|---|---|", ...names.map(optionRow)].join("\n");

function optionsMd(): string {
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => `| ${code(name)} | ${description} |`);
  return `<!-- ${NOTICE} -->

# Options

An option has one name: it is an input of the Action, a flag of the CLI (\`--max-iterations 5\`) and a key of the
config file. A flag or input beats the file, which beats the default. An empty value is unset. A wrong name or
value exits ${EXIT_CODES.invalid} before any agent starts.

## The usual ten

${optionTable(USUAL_OPTIONS)}

## The others

${optionTable(OPTION_NAMES.filter((name) => !USUAL_OPTIONS.includes(name)))}

On the command line, \`--once\` is \`--max-iterations 1\`, and \`--no-push\` turns \`push\` off.

## Values

- A duration is \`500ms\`, \`90s\`, \`45m\`, \`5h30m\` or a bare number of seconds, up to \`576h\`.
- A list is one item a line, a repeated flag or, in the config file, a YAML list. A list from a flag or input
  replaces the file's.
- A command is run by \`sh -c\` in the working directory. With one command a line, a final \`\\\` continues the line,
  and a line that starts with \`#\` is a comment.

## The config file

The file is \`.agent/ralph.yml\` or \`.agent/ralph.yaml\` in the working directory, in UTF-8 or UTF-16.

\`\`\`yaml
max-iterations: 20
iteration-timeout: 30m
checks:
  unit: npm test
  types: npx tsc --noEmit
protect:
  - migrations/**
  - "*.lock"
\`\`\`

Only here can \`checks\` be a map from name to command. In a list, a check's name is its command. Put a value in
quotes when it starts with \`*\`, \`!\`, \`@\` or \`[\`, or when it holds a colon before a space or a \`#\` after one.

## The Action's outputs

| Output | Meaning |
|---|---|
${outputs.join("\n")}
`;
}

/** Each generated file's text, by its path from the project's root. */
export function generated(): Record<string, string> {
  const inProject = (path: string): URL => new URL(`../${path}`, import.meta.url);
  const pages = [
    "README.md",
    ...["docs", "examples"].flatMap((folder) =>
      readdirSync(inProject(folder))
        .filter((name) => /\.(md|yml)$/.test(name))
        .map((name) => `${folder}/${name}`),
    ),
  ];
  const named = pages.map((path) => [path, readFileSync(inProject(path), "utf8").replace(USES, EXAMPLE_ADDRESS)]);
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const replies = workflowText({ app: false, isolated: false, toolchain: [], directory: "" });
  return {
    ...Object.fromEntries(named),
    ".github/zizmor.yml": readFileSync(inProject(".github/zizmor.yml"), "utf8").replace(OWN_POLICY, REPOSITORY),
    "action.yml": actionYml(),
    "docs/options.md": optionsMd(),
    "examples/replies.yml": `# What \`ralph init\` writes: the nightly workflow, which a maintainer's reply also starts. It needs no App.\n${replies}`,
    "examples/runners.yml": `# What \`ralph init --runners 8\` writes: eight jobs that share one task list.\n${workflowText({ app: false, isolated: false, toolchain: [], directory: "", runners: 8 })}`,
    "schemas/config.json": json(configSchema()),
    "schemas/tasks.json": json(tasksSchema()),
  };
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  for (const [path, text] of Object.entries(generated())) writeFileSync(new URL(`../${path}`, import.meta.url), text);
}
