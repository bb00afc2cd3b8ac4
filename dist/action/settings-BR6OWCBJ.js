import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  checkRules
} from "./chunk-2U447PZO.js";
import {
  oneLine
} from "./chunk-TDUDS3HP.js";
import {
  RunnerError,
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-UAAJ7NX6.js";

// src/github/api/settings.ts
var PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
async function rules(client, branches) {
  await client.octokit.rest.repos.getBranchRules({ ...client.repo, branch: branches[0]?.name ?? "" });
  try {
    for (const branch of branches) await checkRules(client, branch);
    return { status: "ok", text: "No ruleset keeps this token from the runner's two branches." };
  } catch (error) {
    if (error instanceof RunnerError) return { status: "problem", text: error.message };
    throw error;
  }
}
async function protection({ octokit, repo }, branch) {
  const [{ data }, { data: applied }] = await Promise.all([
    octokit.rest.repos.getBranch({ ...repo, branch }),
    octokit.rest.repos.getBranchRules({ ...repo, branch })
  ]);
  const guarded = applied.some(({ type }) => type === "pull_request" || type === "update") || data.protected && applied.length === 0;
  if (guarded) return { status: "ok", text: `${branch} is protected.` };
  return {
    status: "warning",
    text: `${branch} is not protected, so an agent that got hold of the job's token could push to it.`,
    fix: "Under Settings > Rules, require a pull request for it."
  };
}
async function pulls({ octokit, repo }) {
  const { data } = await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
  if (data.can_approve_pull_request_reviews) return { status: "ok", text: "Actions may open pull requests." };
  return { status: "problem", text: "Actions may not open pull requests.", fix: `Turn on ${PULLS}.` };
}
function settingsFindings(client, loop) {
  const look = async (topic, fix, read) => {
    const unknown = (text) => ({ topic, status: "unknown", text, fix });
    if (!client) return unknown("Not checked: there is no `gh` login, or `origin` is not on GitHub.");
    return read(client).then(
      (found) => ({ topic, ...found }),
      (error) => unknown(`This token cannot read that. ${oneLine(messageOf(error), 300)}`)
    );
  };
  return Promise.all([
    look(
      "Branch rules",
      "See that no rule covers `ralph/**` or `ralph-state/**`.",
      (found) => rules(found, loop.branches)
    ),
    look("Base branch", `See that ${loop.base} requires a pull request.`, (found) => protection(found, loop.base)),
    ...loop.opensPulls ? [look("Pull requests", `See that ${PULLS} is on.`, pulls)] : []
  ]);
}
export {
  settingsFindings
};
