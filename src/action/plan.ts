import { readFileSync } from "node:fs";
import * as z from "zod";
import { type Plan, plan } from "../commands/plan.js";
import type { Options } from "../config/options.js";
import { RunnerError } from "../errors/runner-error.js";
import { commitFiles } from "../git/commit-files.js";
import { commitTree, withFile } from "../git/trees.js";
import { connect } from "../github/api/client.js";
import { isLocked, ONCE } from "../github/api/repo-client.js";
import { isUnaltered, mayWrite } from "../github/inbox/permissions.js";
import { readReplyText } from "../github/inbox/reply-text.js";
import { proposePlan } from "../github/objects/plan-pull-request.js";
import { nameInMarker } from "../report/markers.js";
import { planBody, planFailure } from "../report/plan.js";
import type { RunReport } from "../report/result.js";
import type { ActionsJob, Host } from "../session/host.js";
import { openScratchSession } from "../session/scratch-session.js";
import type { Session } from "../session/session.js";
import { issuePlanFile } from "../tasks/planned-from.js";
import { visibleBody } from "../tasks/trackers/issues/visible-text.js";

const payloadSchema = z.object({
  action: z.string(),
  issue: z.object({
    number: z.number(),
    title: z.string(),
    body: z.string().nullish(),
    pull_request: z.unknown().optional(),
  }),
  comment: z.object({
    id: z.number(),
    node_id: z.string(),
    body: z.string(),
    user: z.object({ login: z.string(), type: z.string() }),
  }),
});

/** `more` is what follows the command, and undefined when the comment only looks like one. */
export type PlanRequest = z.infer<typeof payloadSchema> & { more: string | undefined };

/**
 * The `/ralph plan` that started this job, if one did. The workflow runs whatever starts with those letters outside the
 * loop's concurrency group, so no such job may go on to the loop.
 */
export function planRequest(env: Record<string, string>): PlanRequest | undefined {
  if (env.GITHUB_EVENT_NAME !== "issue_comment" || !env.GITHUB_EVENT_PATH) return undefined;
  const { data } = payloadSchema.safeParse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")));
  if (!data) return undefined;
  const words = readReplyText(data.comment.body).commands.find((command) => /^plan\b/i.test(command));
  const more = data.action === "created" ? words?.replace(/^plan[:,.!]?\s*/i, "") : undefined;
  return more !== undefined || /^\/ralph plan/i.test(data.comment.body) ? { ...data, more } : undefined;
}

const declined = (detail: string): RunReport => ({ outcome: "paused", detail, iterations: 0 });

async function pushPlan(
  { own, branches }: Session,
  branch: string,
  files: Plan["files"],
  issue: number,
): Promise<void> {
  let tree = branches.base;
  for (const [path, content] of files) tree = await withFile(own.git, tree, path, content);
  const made = await commitTree(own.git, tree, [branches.base], `docs: plan the work for issue ${issue}\n`);
  const to = (await branches.remote.signer?.sign(branch, made)) ?? made;
  const result = await branches.remote.push([{ branch, from: undefined, to }]);
  if (result.kind !== "pushed")
    throw new RunnerError("environment", "message" in result ? result.message : `${branch} already exists.`);
}

/** The plan arrives as a pull request, and merging it is the approval. */
export async function planFromIssue(
  options: Options,
  host: Host & { actions: ActionsJob },
  { issue, comment, more }: PlanRequest,
): Promise<RunReport> {
  const { access } = host.actions;
  if (more === undefined || comment.user.type !== "User")
    return declined("Only a person's new comment with /ralph plan asks for a plan.");
  if (!access || !options.push) return declined("A plan needs a job that may push.");
  const client = connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal, mayWrite: () => true });
  const post = {
    kind: "comment",
    nodeId: comment.node_id,
    author: comment.user.login,
    createdAt: 0,
    updatedAt: 0,
  } as const;
  if (!(await mayWrite(client, post.author)) || !(await isUnaltered(client, post)))
    return declined("Only people with write permission can ask for a plan.");
  const say = (body: string): Promise<unknown> =>
    client.octokit.rest.issues
      .createComment({ ...client.repo, issue_number: issue.number, body, ...ONCE })
      // The plan's pull request shows by itself.
      .catch((error: unknown) =>
        isLocked(error)
          ? host.report({ type: "warning", text: `The conversation is locked, so this is not posted: ${body}` })
          : Promise.reject(error),
      );
  // A pull request and the loop's own issue describe no goal.
  const hasGoal = !issue.pull_request && nameInMarker(issue.body ?? "") === undefined;
  if (!hasGoal && more === "") {
    await say("Say what to plan, as in `/ralph plan Add a health route`, or comment on an issue that describes it.");
    return declined("The comment does not say what to plan.");
  }
  // The text as it was when the maintainer asked, without what they could not see.
  const parts = [issue.title, visibleBody(issue.body ?? ""), more && `${post.author} adds: ${more}`];
  const goal = hasGoal ? parts.filter(Boolean).join("\n\n") : more;
  const session = await openScratchSession(
    options,
    { ...host, actions: { ...host.actions, startedByReply: undefined } },
    "plan",
  );
  // A branch for each request, so that a second plan never replaces one that someone has edited.
  const branch = `ralph-plan/${issue.number}-${comment.id}`;
  try {
    await session.branches.origin?.probe(branch, session.branches.base);
    const existing = commitFiles(session.own.git, session.branches.base);
    const planned = await plan(session, goal, { existing, tasks: options.tasks });
    if ("ending" in planned) {
      await say(planFailure(planned.ending.detail ?? "The run was stopped.", host.actions.runUrl));
      return { ...planned.ending, iterations: planned.rounds };
    }
    const source = { issue: issue.number, list: planned.list, tasks: planned.draft.added };
    const [record, content] = await issuePlanFile(existing, session.repository.directory, source);
    if (hasGoal) planned.files.set(record, host.secrets.redactBytes(content));
    await pushPlan(session, branch, planned.files, issue.number);
    const url = await proposePlan(client, {
      branch,
      base: session.baseName,
      title: hasGoal ? issue.title : more,
      body: planBody(planned, issue.number, hasGoal ? record : undefined),
    });
    await say(`The plan is ready for review: ${url}`);
    return { outcome: "complete", iterations: planned.rounds, pullRequestUrl: url };
  } catch (error) {
    if (error instanceof RunnerError) await say(planFailure(host.secrets.redact(error.message), host.actions.runUrl));
    throw error;
  }
}
