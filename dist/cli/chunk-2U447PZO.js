import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  RunnerError
} from "./chunk-CWWOJLVN.js";

// src/github/api/rules.ts
var OBSTACLES = {
  required_signatures: "demands signed commits, which the runner cannot make here",
  creation: "forbids creating it",
  update: "forbids pushing to it",
  pull_request: "allows changes only through a pull request",
  required_status_checks: "demands status checks before a push"
};
async function checkRules({ octokit, repo }, branch) {
  const rules = await octokit.rest.repos.getBranchRules({ ...repo, branch: branch.name, per_page: 100 }).then(
    ({ data }) => data,
    () => []
  );
  for (const { type, ruleset_id } of rules) {
    const obstacle = OBSTACLES[type];
    if (!obstacle || type === "creation" && branch.exists || type === "required_signatures" && branch.signed)
      continue;
    const ruleset = ruleset_id === void 0 ? void 0 : await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id }).catch(() => void 0);
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) continue;
    throw new RunnerError(
      "environment",
      `A rule on ${branch.name} ${obstacle}. Under Settings > Rules, exclude \`ralph/**\` and \`ralph-state/**\` from that ruleset.`
    );
  }
}

export {
  checkRules
};
