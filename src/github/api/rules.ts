import { partOfBranch } from "../../core/model/parts.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { RunnerError } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import type { RunnerClient } from "./client.js";
import { isTransient, type RepoClient } from "./repo-client.js";

const OBSTACLES: Record<string, string> = {
  required_signatures: `demands signed commits, which GitHub makes only in a workflow, for the job's or an App's token, and not with "sign: false"`,
  creation: "forbids creating it",
  update: "forbids pushing to it",
  pull_request: "allows changes only through a pull request",
  required_status_checks: "demands status checks before a push",
};

const NO_REWRITES = {
  non_fast_forward:
    "blocks force pushes, which the runner needs to replay work on a new base and to start over after a merge",
};
const NO_MERGES = { required_linear_history: "forbids merge commits, with which the runner takes in the base" };

export async function rulesOn(
  { octokit, repo }: RepoClient,
  branch: string,
): Promise<{ type: string; ruleset_id?: number }[]> {
  return (await octokit.rest.repos.getBranchRules({ ...repo, branch, per_page: 100 })).data;
}

export interface RuledBranch {
  name: string;
  exists: boolean;
  signed: boolean;
}

/** In a ruleset's pattern, two stars at the end match no slash. */
const patternFor = (branch: string): string => `${branch.split("/")[0]}/**/*`;

/** One message for each rule in `obstacles` that applies to the branch, and that this token cannot bypass. */
async function messagesFor(
  client: RepoClient,
  branch: RuledBranch,
  obstacles: Record<string, string>,
): Promise<string[]> {
  const { octokit, repo } = client;
  const messages: string[] = [];
  for (const { type, ruleset_id } of await rulesOn(client, branch.name)) {
    const obstacle = obstacles[type];
    if (!obstacle || (type === "creation" && branch.exists) || (type === "required_signatures" && branch.signed))
      continue;
    const ruleset =
      ruleset_id === undefined
        ? undefined
        : await octokit.rest.repos
            .getRepoRuleset({ ...repo, ruleset_id })
            .catch((error: unknown) => (isTransient(error) ? Promise.reject(error) : undefined));
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) continue;
    const which = ruleset ? `the ruleset "${oneLine(ruleset.data.name, 100)}"` : "that ruleset";
    messages.push(
      `A rule on ${branch.name} (${type}) ${obstacle}. Under Settings > Rules, exclude \`${patternFor(branch.name)}\` from ${which}.`,
    );
  }
  return messages;
}

/** Throws for the rules that would refuse our first push. A failing API is no reason to stop. */
export async function checkRules(client: RunnerClient, branch: RuledBranch): Promise<void> {
  const messages = await client.retry(() => messagesFor(client, branch, OBSTACLES)).catch(() => []);
  if (messages.length > 0) throw new RunnerError("environment", messages.join("\n"));
}

/** For `doctor`: every rule that would refuse a push to one of the loop's branches, at once or on a later night. */
export async function ruleProblems(client: RepoClient, branches: readonly RuledBranch[]): Promise<string[]> {
  const isStack = branches.some(({ name }) => partOfBranch(name));
  const found = branches.map((branch) => {
    // The state branch only grows, one commit after another. A stack is replayed on its base, and never merges it.
    if (branch.name.startsWith(stateBranch(""))) return messagesFor(client, branch, OBSTACLES);
    return messagesFor(client, branch, { ...OBSTACLES, ...NO_REWRITES, ...(!isStack && NO_MERGES) });
  });
  return (await Promise.all(found)).flat();
}
