import { posix } from "node:path";
import { messageOf } from "../../errors/runner-error.js";
import type { Finding, FindingResult } from "../../report/findings.js";
import { oneLine } from "../../text/untrusted.js";
import type { RunnerClient } from "./client.js";
import { ENABLE_WORKFLOW } from "./dispatch.js";
import type { RepoClient } from "./repo-client.js";
import { type RuledBranch, ruleProblems } from "./rules.js";

/** Someone is waiting for the answer, perhaps with no network. */
const BRIEFLY = { tries: 3 };

const PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';

async function rules(client: RepoClient, branches: RuledBranch[]): Promise<FindingResult> {
  const problems = await ruleProblems(client, branches);
  if (problems.length > 0) return { status: "problem", text: problems.join("\n") };
  return { status: "ok", text: "No ruleset keeps this token from the runner's branches." };
}

async function protection({ octokit, repo }: RepoClient, branch: string): Promise<FindingResult> {
  const [{ data }, { data: applied }] = await Promise.all([
    octokit.rest.repos.getBranch({ ...repo, branch }),
    octokit.rest.repos.getBranchRules({ ...repo, branch }),
  ]);
  const guarded =
    applied.some(({ type }) => type === "pull_request" || type === "update") ||
    (data.protected && applied.length === 0);
  if (guarded) return { status: "ok", text: `${branch} is protected.` };
  return {
    status: "warning",
    text: `${branch} is not protected, so an agent that got hold of the job's token could push to it.`,
    fix: "Under Settings > Rules, require a pull request for it.",
  };
}

async function pulls({ octokit, repo }: RepoClient): Promise<FindingResult> {
  const { data } = await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
  if (data.can_approve_pull_request_reviews) return { status: "ok", text: "Actions may open pull requests." };
  return { status: "problem", text: "Actions may not open pull requests.", fix: `Turn on ${PULLS}.` };
}

async function issues({ octokit, repo }: RepoClient): Promise<Finding[]> {
  if ((await octokit.rest.repos.get(repo)).data.has_issues !== false) return [];
  const text =
    "They are turned off, so questions go on the pull request. Until a task has landed there is none, and a question shows only in the run's summary.";
  return [{ topic: "Issues", status: "warning", text, fix: "Turn them on under Settings > General > Features." }];
}

async function disabled({ octokit, repo }: RepoClient, path: string): Promise<Finding[]> {
  const { data } = await octokit.rest.actions.getWorkflow({ ...repo, workflow_id: posix.basename(path) });
  if (!data.state.startsWith("disabled")) return [];
  const text = `${path} is disabled on GitHub, so neither its schedule nor a reply starts it.`;
  return [{ topic: "Workflow", status: "problem", text, fix: ENABLE_WORKFLOW }];
}

/** The repository's settings on GitHub. Without a client, or where the token may not read one, they are unknown. */
export async function settingsFindings(
  client: RunnerClient | undefined,
  loop: { base: string; branches: RuledBranch[]; opensPulls: boolean; workflows: string[] },
): Promise<Finding[]> {
  const look = async (
    topic: string,
    fix: string,
    read: (client: RepoClient) => Promise<FindingResult>,
  ): Promise<Finding> => {
    const unknown = (text: string): Finding => ({ topic, status: "unknown", text, fix });
    if (!client) return unknown("Not checked: there is no `gh` login, or `origin` is not on GitHub.");
    return client
      .retry(() => read(client), BRIEFLY)
      .then(
        (found) => ({ topic, ...found }),
        (error: unknown) => unknown(`This token cannot read that. ${oneLine(messageOf(error), 300)}`),
      );
  };
  // These are seldom wrong, so they show only when they are.
  const rare = [issues, ...loop.workflows.map((path) => (found: RepoClient) => disabled(found, path))];
  const found = await Promise.all([
    look("Branch rules", "See that no rule covers `ralph/**/*`, `ralph-state/**/*` or `ralph-part/**/*`.", (found) =>
      rules(found, loop.branches),
    ),
    look("Base branch", `See that ${loop.base} requires a pull request.`, (found) => protection(found, loop.base)),
    ...(loop.opensPulls ? [look("Pull requests", `See that ${PULLS} is on.`, pulls)] : []),
    ...rare.map((read) => client?.retry(() => read(client), BRIEFLY).catch(() => []) ?? []),
  ]);
  return found.flat();
}
