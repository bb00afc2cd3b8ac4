import type { Context, Probot } from "probot";
import { loopOfBranch } from "../src/core/model/parts.js";
import { shownBy } from "../src/core/model/state-commit.js";
import type { RepoClient } from "../src/github/api/repo-client.js";
import { fetchState, loopNames, nameOfStateRef } from "../src/github/api/stored-state.js";
import { nameInMarker } from "../src/report/markers.js";
import { allOf, type Delivered, type LoopRequest, type Loops } from "./loops.js";

// A payload only says which loop to look at. What to do is decided from the state and the API.

type CommentEvent = Context<"issue_comment.created" | "issue_comment.edited">;
type Side = { ref: string; repo: { id: number | bigint } | null };
type Sides = { head: Side; base: Side };
type Words = { user: { type?: string } | null; body: string | null };

const STARTS_A_LOOP = [
  "schedule",
  "workflow_dispatch",
  "issue_comment",
  "pull_request_review",
  "pull_request_review_comment",
];

/** A local run writes with a person's token, so its comments are told by their marker. */
const byPerson = ({ user, body }: Words): boolean => user?.type === "User" && !body?.startsWith("<!-- ralph:");
const mayCommand = ({ body }: Words): boolean => /\/ralph/i.test(body ?? "");

function nameOfPull({ head, base }: Sides): string | undefined {
  return head.repo !== null && head.repo.id === base.repo?.id ? loopOfBranch(head.ref) : undefined;
}

/** Queues the request if the pull request is one of a loop's. */
async function enqueueForPull(
  loops: Loops,
  payload: Delivered & { pull_request: Sides },
  request: LoopRequest,
): Promise<void> {
  const name = nameOfPull(payload.pull_request);
  if (name !== undefined) await loops.enqueue(await loops.clientOf(payload), name, request);
}

/** For an issue or a pull request whose marker someone has deleted. */
async function askForName(client: RepoClient, number: number, isPull: boolean): Promise<string | undefined> {
  if (isPull) return nameOfPull((await client.octokit.rest.pulls.get({ ...client.repo, pull_number: number })).data);
  for (const name of await loopNames(client))
    if ((await fetchState(client, name))?.github.issue === number) return name;
  return undefined;
}

async function onPush(loops: Loops, event: Context<"push">): Promise<void> {
  const { ref, deleted, forced, commits, head_commit: commit } = event.payload;
  const name = nameOfStateRef(ref);
  if (name === undefined || deleted) return;
  const scope = commit && commits.length === 1 && !forced ? shownBy(commit.message) : "everything";
  if (scope !== "nothing") await loops.enqueue(await loops.clientOf(event.payload), name, { kind: "sync", scope });
}

async function onComment(loops: Loops, event: CommentEvent): Promise<void> {
  const { issue, comment, sender } = event.payload;
  const isPull = Boolean(issue.pull_request);
  if (sender.type !== "User" || !byPerson(comment) || (isPull && !mayCommand(comment))) return;
  const client = await loops.clientOf(event.payload);
  const name =
    nameInMarker(issue.body ?? "") ??
    (mayCommand(comment) ? await loops.withRetry(() => askForName(client, issue.number, isPull)) : undefined);
  if (name !== undefined) await loops.enqueue(client, name, { kind: "replies" });
}

async function onReview(loops: Loops, { payload }: Context<"pull_request_review.submitted">): Promise<void> {
  const { review } = payload;
  const asks = ["changes_requested", "approved"].includes(review.state.toLowerCase()) || mayCommand(review);
  if (byPerson(review) && asks) await enqueueForPull(loops, payload, { kind: "replies" });
}

async function onReviewComment(
  loops: Loops,
  { payload }: Context<"pull_request_review_comment.created">,
): Promise<void> {
  const { comment } = payload;
  if (byPerson(comment) && mayCommand(comment)) await enqueueForPull(loops, payload, { kind: "replies" });
}

async function onPullClosed(loops: Loops, { payload }: Context<"pull_request.closed">): Promise<void> {
  if (payload.pull_request.merged) await enqueueForPull(loops, payload, { kind: "merged" });
}

async function onCiResult(
  loops: Loops,
  payload: Delivered,
  { result, head, branches }: { result: string | null; head: string; branches: (string | null)[] },
): Promise<void> {
  const names = new Set(branches.flatMap((branch) => loopOfBranch(branch ?? "") ?? []));
  if (names.size === 0 || !["failure", "error", "timed_out", "action_required"].includes(result ?? "")) return;
  const client = await loops.clientOf(payload);
  await allOf([...names].map((name) => loops.enqueue(client, name, { kind: "red-ci", head })));
}

function onCheckSuite(loops: Loops, { payload }: Context<"check_suite.completed">): Promise<void> {
  const { conclusion, head_sha, head_branch } = payload.check_suite;
  return onCiResult(loops, payload, { result: conclusion, head: head_sha, branches: [head_branch] });
}

function onStatus(loops: Loops, { payload }: Context<"status">): Promise<void> {
  const { state, sha, branches } = payload;
  return onCiResult(loops, payload, { result: state, head: sha, branches: branches.map(({ name }) => name) });
}

/** The end of a loop's run makes up for a push that never arrived. It never dispatches, or one run could start the next for ever. */
async function onRunEnded(loops: Loops, event: Context<"workflow_run.completed">): Promise<void> {
  const { workflow_run: run, repository } = event.payload;
  if (run.head_repository?.id !== repository.id) return;
  // An App that was registered without the `check_suite` event learns of red CI here.
  if (!STARTS_A_LOOP.includes(run.event))
    return onCiResult(loops, event.payload, {
      result: run.conclusion,
      head: run.head_sha,
      branches: [run.head_branch],
    });
  const workflow = run.path.replace(/@.*/, "").split("/").at(-1) ?? "";
  const client = await loops.clientOf(event.payload);
  const names = await loops.withRetry(() => loopNames(client));
  await allOf(names.map((name) => loops.enqueue(client, name, { kind: "run-ended", workflow })));
}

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
