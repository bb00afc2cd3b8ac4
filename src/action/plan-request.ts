import { readFileSync } from "node:fs";
import * as z from "zod";
import { readReplyText } from "../github/inbox/reply-text.js";
import { nameInMarker } from "../report/markers.js";
import { visibleBody } from "../text/markdown.js";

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

/** A pull request and the loop's own issue describe no goal. */
export const describesGoal = (issue: PlanRequest["issue"]): boolean =>
  !issue.pull_request && nameInMarker(issue.body ?? "") === undefined;

/** The text as it was when the maintainer asked, without what they could not see. */
export function goalOf({ issue, comment, more = "" }: PlanRequest): string {
  const parts = [issue.title, visibleBody(issue.body ?? ""), more && `${comment.user.login} adds: ${more}`];
  return describesGoal(issue) ? parts.filter(Boolean).join("\n\n") : more;
}
