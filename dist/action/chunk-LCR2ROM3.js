import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  RunnerError
} from "./chunk-CWWOJLVN.js";

// src/github/api/rules.ts
var OBSTACLES = {
  required_signatures: `demands signed commits, which GitHub makes only in a workflow, for the job's or an App's token, and not with "sign: false"`,
  creation: "forbids creating it",
  update: "forbids pushing to it",
  pull_request: "allows changes only through a pull request",
  required_status_checks: "demands status checks before a push"
};
function rulesOn({ octokit, repo }, branch) {
  return octokit.rest.repos.getBranchRules({ ...repo, branch, per_page: 100 }).then(
    ({ data }) => data,
    () => []
  );
}
async function checkRules(client, branch) {
  const { octokit, repo } = client;
  for (const { type, ruleset_id } of await rulesOn(client, branch.name)) {
    const obstacle = OBSTACLES[type];
    if (!obstacle || type === "creation" && branch.exists || type === "required_signatures" && branch.signed)
      continue;
    const ruleset = ruleset_id === void 0 ? void 0 : await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id }).catch(() => void 0);
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) continue;
    throw new RunnerError(
      "environment",
      `A rule on ${branch.name} ${obstacle}. Under Settings > Rules, exclude \`ralph/**\`, \`ralph-state/**\` and \`ralph-part/**\` from that ruleset.`
    );
  }
}

export {
  rulesOn,
  checkRules
};
