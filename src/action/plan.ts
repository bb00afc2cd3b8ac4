import { notedSpending, saveOutsideSpending } from "../commands/outside-spending.js";
import { type Plan, plan, receivedPlan } from "../commands/plan.js";
import type { Options } from "../config/options.js";
import { RunnerError } from "../errors/runner-error.js";
import { commitFiles } from "../git/objects.js";
import { commitTree } from "../git/trees.js";
import { connect, type RunnerClient } from "../github/api/client.js";
import { isRateLimit } from "../github/api/rate-limit.js";
import { isLocked, type RepoClient, statusOf } from "../github/api/repo-client.js";
import { isUnaltered, mayWrite } from "../github/inbox/permissions.js";
import { clock } from "../process/clock.js";
import { planBody, planFailure } from "../report/plan.js";
import type { RunReport } from "../report/result.js";
import type { ActionsJob, Host } from "../session/host.js";
import { openScratchSession, type Session } from "../session/session.js";
import { issuePlanFile } from "../tasks/planned-from.js";
import { commitText, oneLine } from "../text/untrusted.js";
import type { ActionsLog } from "./log.js";
import { downloadPlan, uploadPlan } from "./plan-artifact.js";
import { describesGoal, goalOf, type PlanRequest } from "./plan-request.js";

/** After any other failure, the comment or the pull request may exist already. */
const AFTER_RATE_LIMIT = { when: isRateLimit };

const declined = (detail: string): RunReport => ({ outcome: "paused", detail, iterations: 0 });

async function pushPlan(
  { own, repo, branches }: Session,
  branch: string,
  { files, removed }: Plan,
  issue: number,
): Promise<void> {
  let tree = await repo.copyFiles(branches.base, await own.git.text(["mktree"], ""), new Set(removed));
  for (const [path, content] of files) tree = await repo.writeFile(tree, path, content);
  const made = await commitTree(own.git, tree, [branches.base], `docs: plan the work for issue ${issue}\n`);
  const to = (await branches.remote.sign?.(branch, [made], branches.base))?.get(made) ?? made;
  const result = await branches.remote.push([{ branch, from: undefined, to }]);
  if (result.kind !== "pushed")
    throw new RunnerError("environment", "message" in result ? result.message : `${branch} already exists.`);
}

/** Hides `startedByReply`, because the comment that asks for a plan is not a reply to a loop. */
const unprompted = (host: Host & { actions: ActionsJob }): Host => ({
  ...host,
  actions: { ...host.actions, startedByReply: undefined },
});

/** For the post step, when planning was cancelled or killed. */
export const savePlanSpending = (options: Options, host: Host & { actions: ActionsJob }): Promise<void> =>
  saveOutsideSpending({ options, host: unprompted(host) }, notedSpending(host.actions));

/** A branch for each request, so that a second plan never replaces one that someone has edited. */
const branchFor = ({ issue, comment }: PlanRequest): string => `ralph-plan/${issue.number}-${comment.id}`;

/** Gives the pull request's address, or where the repository does not let Actions open one, the link that opens it. */
async function proposePlan(
  { octokit, repo, url, retry }: RunnerClient,
  plan: { branch: string; base: string; title: string; body: string },
): Promise<string> {
  const { branch: head, base, body } = plan;
  try {
    const title = `Plan: ${commitText(oneLine(plan.title, 200))}`;
    const open = () => octokit.rest.pulls.create({ ...repo, head, base, title, body });
    return (await retry(open, AFTER_RATE_LIMIT)).data.html_url;
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    return `${url}/compare/${encodeURI(base)}...${head}?expand=1`;
  }
}

/** Gives the pull request's address. */
async function openPlanPull(
  session: Session,
  client: RunnerClient,
  request: PlanRequest,
  planned: Extract<Plan, { draft: unknown }>,
): Promise<string> {
  const { own, branches, repository, host } = session;
  const { issue, more = "" } = request;
  const [branch, hasGoal] = [branchFor(request), describesGoal(issue)];
  const source = { issue: issue.number, list: planned.list, tasks: planned.draft.added };
  const [record, content] = await issuePlanFile(commitFiles(own.git, branches.base), repository.directory, source);
  if (hasGoal) planned.files.set(record, host.secrets.redactBytes(content));
  await pushPlan(session, branch, planned, issue.number);
  const body = planBody(planned, issue.number, hasGoal ? record : undefined);
  return proposePlan(client, { branch, base: session.baseName, title: hasGoal ? issue.title : more, body });
}

async function isMaintainers(client: RepoClient, { user, node_id: nodeId }: PlanRequest["comment"]): Promise<boolean> {
  const post = { kind: "comment", nodeId, author: user.login, createdAt: 0, updatedAt: 0 } as const;
  return (await mayWrite(client, user.login)) && isUnaltered(client, post);
}

/**
 * The plan arrives as a pull request, and merging it is the approval. With two jobs, the one that may not push only drafts,
 * and the publish job does the rest.
 */
export async function planFromIssue(
  options: Options,
  host: Host & { actions: ActionsJob },
  request: PlanRequest,
  log: ActionsLog,
): Promise<RunReport> {
  const { access, folder, runUrl } = host.actions;
  const { issue, comment, more } = request;
  if (more === undefined || comment.user.type !== "User")
    return declined("Only a person's new comment with /ralph plan asks for a plan.");
  if (!access) return declined("A plan needs a token for GitHub.");
  const publishes = options.mode === "publish";
  const push = publishes || options.push;
  const client = connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal });
  if (!(await client.retry(() => isMaintainers(client, comment))))
    return declined("Only people with write permission can ask for a plan.");
  const say = (body: string): Promise<unknown> =>
    client
      .retry(
        () => client.octokit.rest.issues.createComment({ ...client.repo, issue_number: issue.number, body }),
        AFTER_RATE_LIMIT,
      )
      // A locked conversation is only a warning, since the plan's pull request is visible anyway.
      .catch((error: unknown) =>
        isLocked(error)
          ? host.report({ type: "warning", text: `The conversation is locked, so this is not posted: ${body}` })
          : Promise.reject(error),
      );
  const job = { options, folder, env: host.env, log };
  function sayFailure(cause: string): Promise<unknown> {
    const failure = host.secrets.redact(cause);
    return push ? say(planFailure(failure, runUrl)) : uploadPlan(job, { failure }, notedSpending(job));
  }
  const goal = goalOf(request);
  if (goal === "") {
    if (push)
      await say("Say what to plan, as in `/ralph plan Add a health route`, or comment on an issue that describes it.");
    return declined("The comment does not say what to plan.");
  }
  try {
    const sent = publishes ? await downloadPlan(job) : undefined;
    const session = await openScratchSession({ ...options, push }, unprompted(host), "plan");
    // This job sets the id and the time, so that an untrusted artifact can only add to the spending.
    const stamp = { id: `plan-${comment.id}-${host.actions.group}`, at: clock.now() };
    await saveOutsideSpending(session.loop, sent?.spend.map((entry) => ({ ...entry, ...stamp })) ?? []);
    if (sent && "failure" in sent) {
      await sayFailure(sent.failure);
      return { outcome: "blocked", detail: sent.failure, iterations: 0 };
    }
    const { own, branches } = session;
    await branches.origin?.probe(branchFor(request), branches.base);
    const onBase = { existing: commitFiles(own.git, branches.base), tasks: options.tasks };
    const planned = await (sent ? receivedPlan(session, goal, onBase, sent) : plan(session, goal, onBase));
    if ("ending" in planned) {
      await sayFailure(planned.ending.detail ?? "The run was stopped.");
      return { ...planned.ending, iterations: planned.rounds };
    }
    if (!push) {
      await uploadPlan(job, { ...planned, summary: host.secrets.redact(planned.summary) }, notedSpending(job));
      return { outcome: "complete", iterations: planned.rounds };
    }
    const url = await openPlanPull(session, client, request, planned);
    await say(`The plan is ready for review: ${url}`);
    return { outcome: "complete", iterations: planned.rounds, pullRequestUrl: url };
  } catch (error) {
    if (error instanceof RunnerError) await sayFailure(error.message);
    throw error;
  }
}
