import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  ENABLE_WORKFLOW
} from "./chunk-Z3CSNY5W.js";
import {
  checkRules
} from "./chunk-LCR2ROM3.js";
import {
  oneLine
} from "./chunk-C2JGMQMZ.js";
import {
  RunnerError,
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-UAAJ7NX6.js";

// src/github/api/settings.ts
import { posix } from "node:path";
var PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
async function rules(client, branches) {
  await client.octokit.rest.repos.getBranchRules({ ...client.repo, branch: branches[0]?.name ?? "" });
  try {
    for (const branch of branches) await checkRules(client, branch);
    return { status: "ok", text: "No ruleset keeps this token from the runner's branches." };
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
async function issues({ octokit, repo }) {
  if ((await octokit.rest.repos.get(repo)).data.has_issues !== false) return [];
  const text = "They are turned off, so questions go on the pull request. Until a task has landed there is none, and a question shows only in the run's summary.";
  return [{ topic: "Issues", status: "warning", text, fix: "Turn them on under Settings > General > Features." }];
}
async function disabled({ octokit, repo }, path) {
  const { data } = await octokit.rest.actions.getWorkflow({ ...repo, workflow_id: posix.basename(path) });
  if (!data.state.startsWith("disabled")) return [];
  const text = `${path} is disabled on GitHub, so neither its schedule nor a reply starts it.`;
  return [{ topic: "Workflow", status: "problem", text, fix: ENABLE_WORKFLOW }];
}
async function settingsFindings(client, loop) {
  const look = async (topic, fix, read) => {
    const unknown = (text) => ({ topic, status: "unknown", text, fix });
    if (!client) return unknown("Not checked: there is no `gh` login, or `origin` is not on GitHub.");
    return read(client).then(
      (found2) => ({ topic, ...found2 }),
      (error) => unknown(`This token cannot read that. ${oneLine(messageOf(error), 300)}`)
    );
  };
  const rare = client ? [issues(client), ...loop.workflows.map((path) => disabled(client, path))] : [];
  const found = await Promise.all([
    look(
      "Branch rules",
      "See that no rule covers `ralph/**`, `ralph-state/**` or `ralph-part/**`.",
      (found2) => rules(found2, loop.branches)
    ),
    look("Base branch", `See that ${loop.base} requires a pull request.`, (found2) => protection(found2, loop.base)),
    ...loop.opensPulls ? [look("Pull requests", `See that ${PULLS} is on.`, pulls)] : [],
    ...rare.map((findings) => findings.catch(() => []))
  ]);
  return found.flat();
}
export {
  settingsFindings
};
