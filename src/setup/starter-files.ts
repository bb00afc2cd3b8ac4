import { stringify } from "yaml";
import { DEFAULT_PROMPT } from "../core/attempt/contract.js";
import { printable } from "../text/untrusted.js";
import { schemaUrl } from "./action-address.js";
import type { BuildHost } from "./build-hosts.js";
import type { LeftOut } from "./choose-checks.js";

const READER = "Someone who was not here will review your change as a single commit.";

export const PROMPTS = {
  implement: DEFAULT_PROMPT,
  refactor: `You are refactoring this repository. ${READER}

1. Read the task, the code that it names, and its callers. Run the tests first.
2. Change structure, never behaviour: public names, outputs and errors stay as they are unless the task says otherwise.
3. Where no test covers the code that you move, add one that passes before and after.
4. Remove what your change leaves unused. If you find a bug, say so in your final message and leave it.`,
  test: `You are adding tests to this repository. ${READER}

1. Read the task, the code under test, and a few existing tests, whose style you follow.
2. Test behaviour through the public interface: the usual case, the edges, and the errors. Name each test for what it promises.
3. See each new test fail once, by breaking the code for a moment. No test may depend on time, order or the network.
4. Leave the code under test as it is. If a test shows a bug, ask rather than bend the test to it.`,
  review: `You are reviewing this repository, and fixing what you find. ${READER}

1. Read the code that the task names as its maintainer would: for wrong results, lost data, unhandled errors and unsafe input.
2. Prove each fault with a test that fails, and then fix it with the smallest change.
3. Leave matters of taste alone, and ask before you change a public interface.
4. In your final message, list what you fixed and what you only suspect. Finding nothing is a fine result.`,
};

export type PromptKind = keyof typeof PROMPTS;

export const EMPTY_STEERING = `# Steering

<!-- What you write here is acted on before the next task, and what stays here guides every later one. -->
`;

/** One and a half iterations for each task, to leave room for retries. */
export const iterationsFor = (openTasks: number): number => Math.max(10, Math.ceil(openTasks * 1.5));

const yaml = (value: object): string => stringify(value, { lineWidth: 0 });

const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ");

export const hostText = ({ host, file }: BuildHost): string => `${file} fetches from ${host}, so "network" allows it.`;

/** Sorted by reason. */
export const leftOutLines = (leftOut: readonly LeftOut[]): string[] =>
  leftOut
    .toSorted((a, b) => a.reason.localeCompare(b.reason))
    .map(({ command, reason }) => oneLine(`Left out, since ${reason}: ${command}`));

function checksText(checks: readonly string[], leftOut: readonly LeftOut[]): string {
  const notes = leftOutLines(leftOut)
    .map((line) => `# ${line}\n`)
    .join("");
  if (checks.length > 0) return `# A task is committed only when all of these pass.\n${yaml({ checks })}${notes}`;
  // Without "none", a run would detect what was left out.
  if (notes !== "") return `# Until you list checks here, commits are labelled unverified.\nchecks: none\n${notes}`;
  return "# No checks were detected. Until some are, or you list them here, commits are labelled unverified.\n# checks:\n#   - make test\n";
}

export function configText({
  action,
  checks,
  setup,
  leftOut = [],
  hosts = [],
  tasks,
  agent = "copilot",
  openTasks,
}: {
  /** The Action's address, where the schema is. */
  action?: string | undefined;
  checks: readonly string[];
  /** Undefined: each run detects it. */
  setup?: readonly string[] | undefined;
  leftOut?: readonly LeftOut[];
  hosts?: readonly BuildHost[];
  tasks: string | undefined;
  agent?: string;
  openTasks: number;
}): string {
  return [
    action && `# yaml-language-server: $schema=${schemaUrl(action, "config")}\n`,
    tasks !== undefined && yaml({ tasks }),
    agent !== "copilot" && yaml({ agent }),
    `# The most agent runs in one night.\n${yaml({ "max-iterations": iterationsFor(openTasks) })}`,
    hosts.length > 0 &&
      "# `defaults` stands for the agent's service and your registries.\n" +
        hosts.map((host) => `# ${oneLine(hostText(host))}\n`).join("") +
        `network: [${["defaults", ...hosts.map(({ host }) => host)].join(", ")}]\n`,
    setup && `# Installs what the checks need.\n${yaml({ setup: setup.length > 0 ? setup : "none" })}`,
    checksText(checks, leftOut),
  ]
    .filter(Boolean)
    .join("\n");
}
