import { addReply, announce, byId, deleteComment, getPull } from "../conversation.js";
import { found, invalid, listed, need, ok, page, Refusal, type RepoCall, type Routes } from "../http.js";
import { type Comment, can, type Pull } from "../model.js";
import { changeBase, mayOpenPulls, openPull, update, withBranches } from "../pulls.js";
import { listedPullJson, pullJson, reviewCommentJson, reviewJson } from "../render.js";
import { changeFrom, createReaction, inState, listReactions, needUnlocked } from "./issues.js";

function pullFor({ repo, caller, params }: RepoCall, level: "read" | "write"): Pull {
  need(caller, "pull_requests", level);
  return getPull(repo, params.pull_number);
}

function onPull<T extends Comment>(call: RepoCall, posts: T[], level: "read" | "write" = "read"): T[] {
  const { number } = pullFor(call, level);
  return posts.filter((post) => post.number === number);
}

function commentFor({ repo, caller, params }: RepoCall, level: "read" | "write") {
  need(caller, "pull_requests", level);
  return byId(repo.reviewComments, params.comment_id);
}

export const pullRoutes: Routes = {
  "pulls/list": (call) => {
    const { repo, caller, query } = call;
    need(caller, "pull_requests", "read");
    // GitHub ignores a `head` that is not `owner:branch`.
    const [owner, branch] = query.head?.split(":") ?? [];
    const matches = (pull: Pull) =>
      inState(call, pull) &&
      pull.base.ref === (query.base ?? pull.base.ref) &&
      (!branch || (pull.head.ref === branch && pull.head.owner.toLowerCase() === owner?.toLowerCase()));
    const direction = (query.sort ?? "created") === "created" ? "desc" : "asc";
    return withBranches(repo, () =>
      page(call, listed(call, repo.pulls.filter(matches), direction), (pull) => listedPullJson(repo, pull)),
    );
  },
  "pulls/create": async ({ repo, caller, body }) => {
    need(caller, "pull_requests", "write");
    if (repo.settings.private && !can(caller, "contents", "read"))
      throw invalid("PullRequest", { message: "not all refs are readable" });
    if (!mayOpenPulls(repo, caller.login)) {
      throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
    }
    if (body.title === undefined) throw invalid("PullRequest", { field: "title", code: "missing_field" });
    const own = body.head.toLowerCase().startsWith(`${repo.owner.toLowerCase()}:`);
    const head = own ? body.head.slice(repo.owner.length + 1) : body.head;
    const fields = { title: body.title, body: body.body, base: body.base, draft: body.draft, head };
    return ok(pullJson(repo, await openPull(repo, caller.login, fields)), 201);
  },
  "pulls/get": (call) => withBranches(call.repo, () => ok(pullJson(call.repo, pullFor(call, "read")))),
  "pulls/update": async (call) => {
    const pull = pullFor(call, "write");
    if ((call.body.base ?? pull.base.ref) !== pull.base.ref)
      await changeBase(call.repo, call.caller.login, pull, call.body.base);
    await update(call.repo, call.caller.login, pull, changeFrom(call.body));
    return ok(pullJson(call.repo, pull));
  },
  "pulls/request-reviewers": (call) => {
    const { repo, caller, body } = call;
    const pull = pullFor(call, "write");
    const { reviewers = [], team_reviewers: teams = [] } = body;
    if (reviewers.includes(pull.author)) throw new Refusal(422, "Review cannot be requested from pull request author.");
    if (reviewers.some((login: string) => !repo.roles.has(login.toLowerCase())))
      throw new Refusal(422, "Reviews may only be requested from collaborators.");
    if (teams.length > 0 && caller.type === "Bot" && !can(caller, "members", "read"))
      throw invalid("PullRequest", { message: "Could not resolve to a node with the global id of 'T_1'." });
    pull.reviewers.push(...reviewers, ...teams);
    announce(repo, caller.login, pull, "review_requested");
    return ok(listedPullJson(repo, pull), 201);
  },
  "pulls/list-reviews": (call) => page(call, onPull(call, call.repo.reviews), (it) => reviewJson(call.repo, it)),
  "pulls/list-comments-for-review": (call) => {
    const { id } = byId(onPull(call, call.repo.reviews), call.params.review_id);
    const comments = call.repo.reviewComments.filter((comment) => comment.reviewId === id);
    return page(call, comments, (comment) => reviewCommentJson(call.repo, comment));
  },
  "pulls/list-review-comments": (call) =>
    page(call, listed(call, onPull(call, call.repo.reviewComments), "asc"), (it) => reviewCommentJson(call.repo, it)),
  "pulls/get-review-comment": (call) => ok(reviewCommentJson(call.repo, commentFor(call, "read"))),
  "pulls/create-reply-for-review-comment": (call) => {
    const { repo, caller, params, body } = call;
    const parent = onPull(call, repo.reviewComments, "write").find(({ id }) => id === params.comment_id);
    needUnlocked(call, params.pull_number);
    return ok(
      reviewCommentJson(repo, addReply(repo, caller.login, found(parent, "Parent comment not found"), body.body)),
      201,
    );
  },
  "pulls/delete-review-comment": (call) => {
    deleteComment(call.repo, call.caller.login, commentFor(call, "write"));
    return { status: 204 };
  },
  "reactions/create-for-pull-request-review-comment": (call) => createReaction(call, commentFor(call, "write")),
  "reactions/list-for-pull-request-review-comment": (call) => listReactions(call, commentFor(call, "read")),
};
