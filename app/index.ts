import type { Probot } from "probot";
import {
  onCheckSuite,
  onComment,
  onPullClosed,
  onPush,
  onReview,
  onReviewComment,
  onRunEnded,
  onStatus,
} from "./events.js";
import type { Loops } from "./loops.js";

/** The App. `take` is given each event's work, and decides whether the delivery waits for it. */
export function registerHandlers(
  probot: Probot,
  loops: Loops,
  take: (work: Promise<void>) => Promise<void> | void,
): void {
  probot.on("push", (event) => take(onPush(loops, event)));
  probot.on(["issue_comment.created", "issue_comment.edited"], (event) => take(onComment(loops, event)));
  probot.on("pull_request_review.submitted", (event) => take(onReview(loops, event)));
  probot.on("pull_request_review_comment.created", (event) => take(onReviewComment(loops, event)));
  probot.on("pull_request.closed", (event) => take(onPullClosed(loops, event)));
  probot.on("check_suite.completed", (event) => take(onCheckSuite(loops, event)));
  probot.on("status", (event) => take(onStatus(loops, event)));
  probot.on("workflow_run.completed", (event) => take(onRunEnded(loops, event)));
}
