import { checks } from "./checks.js";
import * as kinds from "./kinds.js";
import { mcpServers } from "./mcp-servers.js";
import { models } from "./models.js";
import { network } from "./network.js";
import { services } from "./services.js";

export type OptionPlace = "flag" | "input" | "file";

export interface OptionRow<T = unknown> {
  kind: kinds.Kind<T>;
  /** Markdown, on one line. */
  description: string;
  /** Written as a user would write it, or computed. Without one, an option that is not given is undefined. */
  default?: string | ((inActions: boolean) => T);
  /** What the reference says of a default that is not plain text. */
  defaultText?: string;
  /** Other flags for it. */
  aliases?: readonly string[];
  /** Other keys for it in the config file, as copilot-loop's files spell them. */
  keys?: readonly string[];
  /** Everywhere, unless this says otherwise. */
  places?: readonly OptionPlace[];
  /** Any default in action.yml would beat the config file, so only options that the file cannot hold have one. */
  inputDefault?: string;
}

const empty = (): string[] => [];

const TOKEN = {
  kind: kinds.token,
  places: ["input"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
  inputDefault: "${{ github.token }}",
  defaultText: "the workflow's token",
} as const;

/** The Action's inputs, the CLI's flags, the config file's keys and the reference page all come from here. */
export const OPTIONS = {
  tasks: {
    kind: kinds.text("path"),
    description: "The task list, relative to the working directory; or `issues:LABEL`, or `beads`.",
    defaultText: "the first list found, starting with `.agent/tasks.json`",
  },
  prompt: {
    kind: kinds.prose,
    description: "One prompt in place of a task list. It is repeated until the agent is done and the checks pass.",
    aliases: ["-p"],
  },
  promise: {
    kind: kinds.text("phrase"),
    description: "The phrase by which the agent says that `prompt` is done.",
    defaultText: "the usual tags",
  },
  append: { kind: kinds.prose, description: "Text to add to the prompt." },
  config: {
    kind: kinds.text("path"),
    description: "The config file. A copilot-loop file works as it is.",
    defaultText: "`.agent/ralph.yml` in the working directory",
    places: ["flag", "input"],
  },
  name: {
    kind: kinds.text("name"),
    description: "Names the branches `ralph/NAME` and `ralph-state/NAME`. Give each task list its own.",
    defaultText: "the base's name",
  },
  base: {
    kind: kinds.text("branch"),
    description: "The branch that the work starts from and the pull request targets.",
    defaultText: "the current branch",
  },
  "working-directory": {
    kind: kinds.text("path"),
    description: "The project's directory: it holds `.agent/`, and the agent and the checks run in it.",
    default: ".",
    aliases: ["-C"],
    places: ["flag", "input"],
  },
  "max-iterations": {
    kind: kinds.count,
    description: "The most agent runs in this run.",
    default: "10",
    aliases: ["-n", "--max"],
  },
  "max-attempts": {
    kind: kinds.count,
    description: "The attempts that a task gets before it is parked.",
    default: "3",
  },
  "max-time": {
    kind: kinds.duration(),
    description: "How long the whole run may take. Every other time-out is cut to what is left of it.",
    default: (inActions: boolean): number => (inActions ? 5.5 * 3_600_000 : Number.POSITIVE_INFINITY),
    defaultText: "`5h30m` in Actions, else no limit",
  },
  "max-credits": {
    kind: kinds.amount,
    description:
      "The most credits, at one US cent each, to spend in any 24 hours: across runs, workers and the jobs of a matrix, planning included. Setting it allows spending past what the Copilot plan includes.",
    defaultText: "`5000`, and no more than the Copilot plan has left",
  },
  "iteration-timeout": {
    kind: kinds.duration(),
    description: "How long one agent run may take.",
    default: "45m",
    aliases: ["--timeout"],
    keys: ["timeout"],
  },
  "idle-timeout": {
    kind: kinds.duration(),
    description: "How long the agent may be silent before it is stopped.",
    defaultText: "`15m`, off for `agent-command`",
  },
  "check-timeout": {
    kind: kinds.duration(),
    description: "How long one check may take.",
    default: "20m",
  },
  "retry-wait": {
    kind: kinds.duration({ zero: true }),
    description: "The first wait after a rate limit or a failed push. It doubles each time.",
    default: "10s",
  },
  checks: {
    kind: checks,
    description:
      "Commands that must pass before a task lands. `none` turns checks off. In the config file one may be `{ run, paths }`.",
    defaultText: "detected",
    aliases: ["--check"],
  },
  setup: {
    kind: kinds.commands,
    description: "Commands that install dependencies. The checks start from what they leave. `none` runs none.",
    defaultText: "detected",
  },
  services: {
    kind: services,
    description:
      "What the agent and the checks need running, such as a dev server, by name: each has `run`, `ready` (a URL or a command) and `timeout`.",
  },
  proof: {
    kind: kinds.choice("report", "require", "off"),
    description:
      "Whether a change's tests are also tried on the old code, and the old tests on its code: `report` the results, `require` good ones, or `off`.",
    default: "report",
  },
  "stop-hook": {
    kind: kinds.toggle,
    description:
      "Whether a claim of done that fails the guards or the checks is handed back to the same agent, twice at most.",
    default: "true",
  },
  "on-question": {
    kind: kinds.choice("continue", "stop"),
    description: "Whether to `continue` with other tasks or `stop` when a task is parked with a question.",
    default: "continue",
  },
  review: {
    kind: kinds.toggle,
    description: "Whether a second, fresh agent run reviews each change that passes the checks. It can only reject.",
    default: "false",
  },
  accept: {
    kind: kinds.toggle,
    description:
      "Whether a fresh agent compares the finished branch with the tasks' criteria. What it finds missing becomes jobs.",
    default: "false",
  },
  parallel: {
    kind: kinds.count,
    description: "How many tasks are worked on at once, each in a private checkout. They land one at a time.",
    default: "1",
  },
  "matrix-size": {
    kind: kinds.count,
    description: "How many jobs the workflow's matrix has. Leave it as it is.",
    default: "1",
    defaultText: "the matrix's size",
    places: ["input"],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
    inputDefault: "${{ strategy.job-total }}",
  },
  agent: {
    kind: kinds.text("name"),
    description: "The coding agent to run.",
    default: "copilot",
    aliases: ["-a"],
  },
  "agent-path": {
    kind: kinds.text("path"),
    description: "The agent's executable.",
    defaultText: "found on `PATH`",
  },
  "agent-version": {
    kind: kinds.text("version"),
    description: "The version of the agent that the Action installs when it finds none.",
    defaultText: "the tested version",
  },
  "agent-command": {
    kind: kinds.script,
    description: "A shell command to run as the agent. It reads the prompt on stdin and prints its final message.",
  },
  "agent-args": {
    kind: kinds.list("argument"),
    description: "More arguments for the agent, passed on as they are.",
    default: empty,
  },
  model: {
    kind: kinds.text("name"),
    description: "The model that the agent uses.",
    defaultText: "the agent's own",
  },
  models: {
    kind: models,
    description:
      "A model for each role: `work`, `review`, `plan`, `last-attempt`, and `fallback` for when another is limited or gone.",
    defaultText: "`model` for all",
  },
  "reasoning-effort": {
    kind: kinds.text("level"),
    description: "How hard the model thinks, in the agent's own words, such as `low` or `high`.",
    defaultText: "the agent's own",
    aliases: ["--think"],
    keys: ["reasoningEffort"],
  },
  persona: {
    kind: kinds.text("name"),
    description: "The custom agent to act as, such as `.github/agents/NAME.agent.md`.",
  },
  "mcp-servers": {
    kind: mcpServers,
    description:
      "MCP servers for the agent, by name: each has a `command` with `args` and `env`, or a `url` with `headers`.",
    keys: ["mcpServers"],
  },
  sandbox: {
    kind: kinds.choice("none", "auto", "bwrap", "sbx"),
    description:
      "What isolates the agent, `setup`, the checks and git's filters: `none`, `bwrap` (bubblewrap), `sbx` (Docker Sandboxes), or `auto` for the first of those two that works.",
    default: "auto",
  },
  network: {
    kind: network,
    description:
      "The hosts that can be reached from the sandbox, or `none`, or `any`. `defaults` stands for the agent's service and the project's registries.",
    default: "defaults",
    defaultText: "`defaults`, wherever the sandbox can close the network",
  },
  protect: {
    kind: kinds.paths("glob"),
    description: "Paths that the agent may not change, besides the runner's own files.",
    default: empty,
  },
  "pass-env": {
    kind: kinds.variables,
    description: "Environment variables that the agent and the checks get, although the runner would hold them back.",
    default: empty,
  },
  cache: {
    kind: kinds.paths("path"),
    description:
      "Ignored folders that the checks keep from one commit to the next. Name only what its tool keeps sound.",
    default: empty,
  },
  copy: {
    kind: kinds.paths("path"),
    description: "Ignored files, such as `.env`, to bring into a private checkout, for the agent and the checks.",
    default: empty,
  },
  notify: {
    kind: kinds.logins,
    description: "GitHub users or teams to mention when a run ends. The workflow's token cannot mention a team.",
    default: empty,
  },
  pulls: {
    kind: kinds.choice("one", "stack"),
    description:
      "Whether the work goes into `one` pull request, or a `stack` of small ones that each target the one before.",
    default: "one",
  },
  "pull-size": {
    kind: kinds.count,
    description:
      "The most changed lines in a part of a stack, unless one commit has more. Lock files and the task list do not count.",
    default: "400",
  },
  "fix-ci": {
    kind: kinds.toggle,
    description: "Whether a check that fails on one of the loop's pull requests becomes a job.",
    default: "true",
  },
  reviewers: {
    kind: kinds.logins,
    description: "GitHub users or teams to ask for a review when a pull request is ready.",
    default: empty,
  },
  "auto-merge": {
    kind: kinds.choice("off", "squash", "rebase", "merge"),
    description:
      "Turns on GitHub's auto-merge, by `squash`, `rebase` or `merge`, for a pull request in which nothing needs review.",
    default: "off",
  },
  push: {
    kind: kinds.toggle,
    description: "Whether to push the work branch and the state branch to `origin`.",
    default: (inActions: boolean): boolean => inActions,
    defaultText: "`true` in Actions, else `false`",
  },
  "sign-off": {
    kind: kinds.person,
    description: "Who signs the runner's commits off, as `Name <email>`, where the repository wants `Signed-off-by`.",
  },
  sign: {
    kind: kinds.toggle,
    description: "Whether GitHub makes and signs each commit that a job pushes, so that it shows as verified.",
    defaultText: "on where a ruleset demands signatures",
    places: ["input", "file"],
  },
  mode: {
    kind: kinds.choice("run", "publish", "doctor", "verify"),
    description:
      "`run` works through the list. `publish` pushes what an earlier job with `push: false` left. `doctor` checks the set-up. `verify` checks each commit of the work branch.",
    default: "run",
    places: ["input"],
  },
  continue: {
    kind: kinds.toggle,
    description: "Whether a run that lands work and then runs out of time starts the next. It needs `actions: write`.",
    default: "false",
    places: ["input", "file"],
  },
  resume: {
    kind: kinds.idOrLast,
    description: "Continue the agent's last conversation, or the one with this id, for one iteration.",
    aliases: ["-r"],
    places: ["flag"],
  },
  "dry-run": {
    kind: kinds.toggle,
    description: "Whether only to print the order of the tasks and the first prompt.",
    default: "false",
    places: ["flag"],
  },
  confirm: {
    kind: kinds.toggle,
    description: "Whether the agent asks before it runs a command, and the runner before it lands a change.",
    default: "false",
    places: ["flag"],
  },
  debug: {
    kind: kinds.toggle,
    description: "Whether to log each git command, check, GitHub request and verdict, with its time.",
    default: "false",
    defaultText: "`false`, but always on in a job that has debug logging",
    places: ["flag", "input"],
  },
  watch: {
    kind: kinds.toggle,
    description: "Whether to sleep and look again when there is nothing to do.",
    default: "false",
    places: ["flag"],
  },
  sleep: {
    kind: kinds.duration(),
    description: "The first sleep of `watch`. It doubles while nothing happens, up to 15 minutes.",
    default: "1m",
    places: ["flag", "file"],
  },
  "transcript-age": {
    kind: kinds.duration(),
    description: "How long local transcripts are kept.",
    default: "336h",
    places: ["flag", "file"],
  },
  "transcript-size": {
    kind: kinds.amount,
    description: "How many megabytes of local transcripts are kept for each name.",
    default: "200",
    places: ["flag", "file"],
  },
  app: {
    kind: kinds.toggle,
    description: "Whether the App keeps the pull request and the issue. The run then only does what the App has not.",
    default: "false",
  },
  "app-login": {
    kind: kinds.text("login"),
    description: "The App's login, such as `my-ralph[bot]`. No other bot's comments can pass for the App's.",
    defaultText: "learnt from the App",
  },
  "app-url": {
    kind: kinds.address,
    description:
      "The App's address. A job that pushes then uses the App's tokens, so CI starts without approval. It needs `id-token: write`.",
    places: ["input", "file"],
  },
  "github-token": { ...TOKEN, description: "The token that pushes the branches and opens the pull request." },
  "copilot-token": { ...TOKEN, description: "The token that Copilot authenticates with." },
} as const satisfies Record<string, OptionRow>;

type Table = typeof OPTIONS;

export type OptionName = keyof Table;

export type Options = {
  [Name in OptionName]:
    | ReturnType<Table[Name]["kind"]["parse"]>
    | (Table[Name] extends { default: unknown } ? never : undefined);
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export function rowOf(name: OptionName): OptionRow {
  return OPTIONS[name];
}

export function namesFor(place: OptionPlace): OptionName[] {
  return OPTION_NAMES.filter((name) => rowOf(name).places?.includes(place) ?? true);
}

/** The default in Markdown, or undefined when it is nothing. */
export function describeDefault(row: OptionRow): string | undefined {
  return row.defaultText ?? (typeof row.default === "string" ? `\`${row.default}\`` : undefined);
}

/** `max-credits` has no default in the table, because setting it to any value lifts the plan's limit. */
export const maxCreditsOf = (options: Pick<Options, "max-credits">): number => options["max-credits"] ?? 5000;
