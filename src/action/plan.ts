import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Options } from "../config/options.js";
import { Fault } from "../core/outcome.js";
import { commitFiles } from "../git/commit-files.js";
import { commitTree, withFile } from "../git/trees.js";
import { isUnaltered, mayWrite } from "../github/authority.js";
import { connect } from "../github/client.js";
import { ONCE } from "../github/hub.js";
import { proposePlan } from "../github/plan-pull.js";
import { readReplyText } from "../github/reply-text.js";
import { planBody, planFailure } from "../report/plan.js";
import type { RunReport } from "../report/result.js";
import { visibleBody } from "../tasks/issues-visible.js";
import { openAside } from "../wiring/aside.js";
import type { ActionsJob, Host } from "../wiring/host.js";
import { type Plan, plan } from "../wiring/plan.js";
import type { Session } from "../wiring/session.js";

const payloadSchema = z.object({
  action: z.literal("created"),
  issue: z.object({
    number: z.number(),
    title: z.string(),
    body: z.string().nullish(),
    pull_request: z.undefined().optional(),
  }),
  comment: z.object({
    id: z.number(),
    node_id: z.string(),
    body: z.string(),
    user: z.object({ login: z.string(), type: z.literal("User") }),
  }),
});

export type PlanRequest = z.infer<typeof payloadSchema> & { more: string };

/** The `/ralph plan` on an issue that started this job, if one did. */
export function planRequest(env: Record<string, string>): PlanRequest | undefined {
  if (env.GITHUB_EVENT_NAME !== "issue_comment" || !env.GITHUB_EVENT_PATH) return undefined;
  const { data } = payloadSchema.safeParse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")));
  const words = data && readReplyText(data.comment.body).commands.find((command) => /^plan\b/i.test(command));
  return data && words !== undefined ? { ...data, more: words.slice("plan".length).trim() } : undefined;
}

async function pushPlan(
  { own, branches }: Session,
  branch: string,
  files: Plan["files"],
  issue: number,
): Promise<void> {
  let tree = branches.base;
  for (const [path, content] of files) tree = await withFile(own.git, tree, path, content);
  const to = await commitTree(own.git, tree, [branches.base], `docs: plan the work for issue ${issue}\n`);
  const result = await branches.remote.push([{ branch, from: undefined, to }]);
  if (result.kind !== "pushed")
    throw new Fault("environment", "message" in result ? result.message : `${branch} already exists.`);
}

/** The plan arrives as a pull request, and merging it is the approval. */
export async function planFromIssue(
  options: Options,
  host: Host & { actions: ActionsJob },
  { issue, comment, more }: PlanRequest,
): Promise<RunReport> {
  const { access } = host.actions;
  if (!access || !options.push)
    return { outcome: "paused", detail: "A plan needs a job that may push.", iterations: 0 };
  const hub = connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal, mayWrite: () => true });
  const post = {
    kind: "comment",
    nodeId: comment.node_id,
    author: comment.user.login,
    createdAt: 0,
    updatedAt: 0,
  } as const;
  if (!(await mayWrite(hub, post.author)) || !(await isUnaltered(hub, post))) {
    return { outcome: "paused", detail: "Only people with write permission can ask for a plan.", iterations: 0 };
  }
  const say = (body: string): Promise<unknown> =>
    hub.octokit.rest.issues.createComment({ ...hub.repo, issue_number: issue.number, body, ...ONCE });
  // The text as it was when the maintainer asked, without what they could not see.
  const wish = [issue.title, visibleBody(issue.body ?? ""), more && `${post.author} adds: ${more}`]
    .filter(Boolean)
    .join("\n\n");
  const session = await openAside(options, { ...host, actions: { ...host.actions, woken: undefined } }, "plan");
  // A branch for each request, so that a second plan never replaces one that someone has edited.
  const branch = `ralph-plan/${issue.number}-${comment.id}`;
  try {
    await session.branches.origin?.probe(branch, session.branches.base);
    const planned = await plan(session, wish, {
      existing: commitFiles(session.own.git, session.branches.base),
      tasks: options.tasks,
    });
    if ("ending" in planned) {
      await say(planFailure(planned.ending.detail ?? "The run was stopped.", host.actions.runUrl));
      return { ...planned.ending, iterations: planned.rounds };
    }
    await pushPlan(session, branch, planned.files, issue.number);
    const url = await proposePlan(hub, {
      branch,
      base: session.baseName,
      title: issue.title,
      body: planBody(planned, issue.number),
    });
    await say(`The plan is ready for review: ${url}`);
    return { outcome: "complete", iterations: planned.rounds, pullRequestUrl: url };
  } catch (error) {
    if (error instanceof Fault) await say(planFailure(host.secrets.redact(error.message), host.actions.runUrl));
    throw error;
  }
}
