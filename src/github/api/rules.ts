import { RunnerError } from "../../errors/runner-error.js";
import type { RepoClient } from "./repo-client.js";

const OBSTACLES: Record<string, string> = {
  required_signatures: `demands signed commits, which GitHub makes only in a workflow, for the job's or an App's token, and not with "sign: false"`,
  creation: "forbids creating it",
  update: "forbids pushing to it",
  pull_request: "allows changes only through a pull request",
  required_status_checks: "demands status checks before a push",
};

/** An API that does not answer is no reason to stop, so it gives none. */
export function rulesOn(
  { octokit, repo }: RepoClient,
  branch: string,
): Promise<{ type: string; ruleset_id?: number }[]> {
  return octokit.rest.repos.getBranchRules({ ...repo, branch, per_page: 100 }).then(
    ({ data }) => data,
    () => [],
  );
}

/** Throws for a rule that would refuse our pushes. */
export async function checkRules(
  client: RepoClient,
  branch: { name: string; exists: boolean; signed: boolean },
): Promise<void> {
  const { octokit, repo } = client;
  for (const { type, ruleset_id } of await rulesOn(client, branch.name)) {
    const obstacle = OBSTACLES[type];
    if (!obstacle || (type === "creation" && branch.exists) || (type === "required_signatures" && branch.signed))
      continue;
    const ruleset =
      ruleset_id === undefined
        ? undefined
        : await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id }).catch(() => undefined);
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) continue;
    throw new RunnerError(
      "environment",
      `A rule on ${branch.name} ${obstacle}. Under Settings > Rules, exclude \`ralph/**\`, \`ralph-state/**\` and \`ralph-part/**\` from that ruleset.`,
    );
  }
}
