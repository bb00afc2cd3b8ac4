import { EXAMPLE_ADDRESS, STEP_NAME, usesRalph } from "../text/version.js";

export interface WorkflowChoices {
  /** The Action's address. Only the examples leave it out. */
  action?: string | undefined;
  /** The App reports and dispatches, so comments need not start runs. */
  app: boolean;
  /** The job that pushes gets its tokens from the App there. */
  appUrl?: string | undefined;
  /** The loop's job cannot write; a second job publishes. */
  isolated: boolean;
  /** How many jobs share the list. */
  runners?: number | undefined;
  /** Steps that install the project's toolchain, each as lines of YAML without indentation. */
  toolchain: string[];
  /** From the repository's root; "" for the root. */
  directory: string;
}

const expression = (text: string): string => `\${{ ${text} }}`;
const indented = (text: string, spaces: number): string => text.replace(/^(?=.)/gm, " ".repeat(spaces));

const IS_PLAN = "startsWith(github.event.comment.body, '/ralph plan')";
const IS_OUR_PULL = `github.event.pull_request.head.repo.full_name == github.repository &&
(startsWith(github.event.pull_request.head.ref, 'ralph/') || startsWith(github.event.pull_request.head.ref, 'ralph-part/'))`;
const IS_MERGE = `(
  github.event_name == 'pull_request' && github.event.pull_request.merged &&
${indented(IS_OUR_PULL, 2)}
)`;
const IS_REPLY = `(
  (github.event.issue.user.type == 'Bot' ||
    contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)) &&
  (contains(github.event.issue.body, '<!-- ralph:issue ') ||
    (contains(github.event.issue.body, '<!-- ralph:section ') && contains(github.event.comment.body, '/ralph')))
) || (
${indented(IS_OUR_PULL, 2)} &&
  (github.event.review.state == 'changes_requested' || github.event.review.state == 'approved' ||
    contains(github.event.review.body, '/ralph') || contains(github.event.comment.body, '/ralph'))
)`;

function triggers({ app }: WorkflowChoices): string {
  const replies = [
    "issue_comment: { types: [created, edited] }",
    "pull_request_review: { types: [submitted] }",
    "pull_request_review_comment: { types: [created] }",
    "pull_request: { types: [closed] }",
  ];
  const comments = app ? ["issue_comment: { types: [created] }"] : replies;
  return `schedule: [{ cron: "17 2 * * *" }]
workflow_dispatch:
  inputs:
    iterations: { type: string, description: The most agent runs in this run }
    doctor: { type: boolean, description: Only check the set-up }
${comments.join("\n")}`;
}

/** The events that are worth a job. */
function wanted({ app }: WorkflowChoices): string {
  const reasons = [IS_PLAN, ...(app ? [] : [IS_REPLY])];
  return `github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
(github.event.sender.type == 'User' && (
${indented(reasons.join(" || "), 2)}
))${app ? "" : ` || ${IS_MERGE}`}`;
}

const condition = (choices: WorkflowChoices): string =>
  `# This only saves runner time. The Action itself asks GitHub who may steer.\nif: >-\n${indented(wanted(choices), 2)}\n`;

const ONE_AT_A_TIME = `# On the job, so that a skipped run does not replace one that waits.
concurrency: ${expression(`${IS_PLAN} && format('ralph-plan-{0}', github.event.issue.number) || 'ralph'`)}
`;

function runsInTurn(choices: WorkflowChoices): string {
  const why = choices.isolated
    ? "# On the workflow, so that no run starts before the last one's work is pushed.\n"
    : "# On the workflow: on the job, it would let only one runner work at a time.\n";
  const group = expression(`(\n${indented(wanted(choices), 2)}\n) && !${IS_PLAN} && 'ralph' || github.run_id`);
  return `${why}# A run that will be skipped gets a group of its own, so that it does not replace one that waits.\nconcurrency: >-\n${indented(group, 2)}\n`;
}

const CHECKOUT = `- uses: actions/checkout@v7
  with:
    # A review would otherwise check out the pull request, and take the runner's config from there.
    # Nor may it come from the part that a pull request targets.
    ref: ${expression("startsWith(github.event.pull_request.base.ref, 'ralph-part/') && github.event.repository.default_branch || github.event.pull_request.base.ref || github.ref")}
    persist-credentials: false`;

function ralphStep({ action = EXAMPLE_ADDRESS, app, directory }: WorkflowChoices, inputs: string[]): string {
  const all = [
    ...inputs,
    ...(app ? ["app: true"] : []),
    ...(directory ? [`working-directory: ${JSON.stringify(directory)}`] : []),
  ];
  const name = usesRalph({ uses: action }) ? "" : `\n  name: ${STEP_NAME}`;
  return `- uses: ${action}${name}\n  with:\n${indented(all.join("\n"), 4)}`;
}

const appInput = ({ appUrl }: WorkflowChoices): string[] => (appUrl ? [`app-url: ${JSON.stringify(appUrl)}`] : []);
const forApp = ({ appUrl }: WorkflowChoices): string => (appUrl ? "\n  id-token: write # to get the App's token" : "");

/** With the App, it is the App that runs failed CI again. */
const forCi = (reruns: boolean): string =>
  `checks: read\nstatuses: read\nactions: ${reruns ? "write # to run failed CI again; read is enough for its logs" : "read"}`;

const isMatrix = ({ runners = 1 }: WorkflowChoices): boolean => runners > 1;

function matrix({ runners = 1 }: WorkflowChoices): string {
  const all = JSON.stringify(Array.from({ length: runners }, (_, index) => index + 1));
  const isNight = "(github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && !inputs.doctor";
  return `strategy:
  # One runner that fails must not cancel the others.
  fail-fast: false
  matrix:
    # A comment, a review or the doctor gets one runner.
    runner: ${expression(`fromJSON(${isNight} && '${all}' || '[1]')`)}
`;
}

function loopJob(choices: WorkflowChoices): string {
  const { isolated, toolchain } = choices;
  const access = isolated ? "read" : "write";
  const inputs = [
    `mode: ${expression("inputs.doctor && 'doctor' || 'run'")}`,
    `max-iterations: ${expression("inputs.iterations")}`,
    ...(isolated ? ["push: false"] : appInput(choices)),
  ];
  return `${condition(choices)}runs-on: ubuntu-24.04
${isolated ? "" : isMatrix(choices) ? matrix(choices) : ONE_AT_A_TIME}permissions:
  contents: ${access}
  pull-requests: ${access}
  issues: ${access}
${indented(forCi(!isolated && !choices.app), 2)}
  copilot-requests: write${isolated ? "" : forApp(choices)}
steps:
${indented([CHECKOUT, ...toolchain, ralphStep(choices, inputs)].join("\n"), 2)}`;
}

function publishJob(choices: WorkflowChoices): string {
  return `# Runs none of the repository's code, and pushes only the loop's branches.
needs: ralph
if: ${expression("always() && needs.ralph.result != 'skipped' && !inputs.doctor")}
runs-on: ubuntu-24.04
permissions:
  contents: write
  pull-requests: write
  issues: write
${indented(forCi(false), 2)}${forApp(choices)}
steps:
${indented([CHECKOUT, ralphStep(choices, ["mode: publish", ...appInput(choices)])].join("\n"), 2)}`;
}

export function workflowText(choices: WorkflowChoices): string {
  const jobs = [
    `ralph:\n${indented(loopJob(choices), 2)}`,
    ...(choices.isolated ? [`publish:\n${indented(publishJob(choices), 2)}`] : []),
  ];
  return `name: Ralph\non:\n${indented(triggers(choices), 2)}\n${choices.isolated || isMatrix(choices) ? runsInTurn(choices) : ""}permissions: {}\njobs:\n${indented(jobs.join("\n\n"), 2)}\n`;
}
