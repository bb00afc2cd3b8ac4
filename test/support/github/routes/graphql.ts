// Not a GraphQL engine: it finds the few fields it knows by name, and answers with the keys that the query mentions.
import { announce, getIssue, logEvent, react } from "../conversation.js";
import { need, ok, parseBody, Refusal, type Reply, type Request } from "../http.js";
import { account, type Caller, type Json, type Pull, type World } from "../model.js";
import { markReady } from "../pulls.js";
import { scopeOf } from "./issues.js";

const TYPES: Record<string, string> = {
  I: "Issue",
  PR: "PullRequest",
  IC: "IssueComment",
  PRR: "PullRequestReview",
  PRRC: "PullRequestReviewComment",
};
const EVENTS: Record<string, string> = {
  auto_merge_disabled: "AutoMergeDisabledEvent",
  labeled: "LabeledEvent",
  renamed: "RenamedTitleEvent",
  reopened: "ReopenedEvent",
};
const REACTIONS: Record<string, string> = {
  THUMBS_UP: "+1",
  THUMBS_DOWN: "-1",
  LAUGH: "laugh",
  HOORAY: "hooray",
  CONFUSED: "confused",
  HEART: "heart",
  ROCKET: "rocket",
  EYES: "eyes",
};

function lookUp(world: World, caller: Caller, id: string, level: "read" | "write") {
  for (const repo of world.repos.values()) {
    const posts = [repo.issues, repo.pulls, repo.comments, repo.reviews, repo.reviewComments].flat();
    const post = posts.find(({ nodeId }) => nodeId === id);
    if (!post) continue;
    need(caller, scopeOf(getIssue(repo, post.number)), level);
    return { repo, post };
  }
  throw new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
}

function nodeJson(world: World, caller: Caller, id: string): Json {
  const { post } = lookUp(world, caller, id, "read");
  // Unlike REST, GraphQL names a bot without its "[bot]".
  const actor = (login: string | null) =>
    login && { __typename: account(world, login).type, login: login.replace(/\[bot\]$/, "") };
  const timeline = ("events" in post ? post.events : [])
    .filter(({ event }) => event in EVENTS)
    .map(({ event, createdAt, actor: login, details }: Json) => ({
      __typename: EVENTS[event],
      createdAt,
      actor: actor(login),
      label: details.label,
      previousTitle: details.rename?.from,
    }));
  return {
    __typename: TYPES[id.split("_")[0] ?? ""],
    id,
    databaseId: post.id,
    number: post.number,
    body: post.body,
    isDraft: "draft" in post ? post.draft : undefined,
    author: actor(post.author),
    editor: actor(post.editor),
    lastEditedAt: post.lastEditedAt,
    title: "title" in post ? post.title : undefined,
    createdAt: post.createdAt,
    userContentEdits: { nodes: post.edits.map((edit) => ({ ...edit, editor: actor(edit.editor) })).reverse() },
    timelineItems: { nodes: timeline.slice(-100) },
  };
}

const FIELDS: Record<string, (world: World, caller: Caller, args: Json) => Json> = {
  node: (world, caller, { id }) => nodeJson(world, caller, id),
  nodes: (world, caller, { ids }) => ids.map((id: string) => nodeJson(world, caller, id)),
  markPullRequestReadyForReview: (world, caller, { pullRequestId: id }) => {
    const { repo, post } = lookUp(world, caller, id, "write");
    if (!("draft" in post))
      throw new Refusal(404, `Could not resolve to PullRequest node with the global id of '${id}'`);
    need(caller, "contents", "write");
    markReady(repo, caller.login, post as Pull);
    return { clientMutationId: null, pullRequest: nodeJson(world, caller, id) };
  },
  enablePullRequestAutoMerge: (world, caller, { pullRequestId: id, mergeMethod, expectedHeadOid }) => {
    const { repo, post } = lookUp(world, caller, id, "write");
    const pull = post as Pull;
    need(caller, "contents", "write");
    const refusal = [
      repo.settings.autoMerge === "off" && "Auto merge is not allowed for this repository",
      repo.settings.autoMerge === "allowed" && "Pull request is in clean status",
      pull.draft && "Pull request is a draft",
      pull.stack && "Auto-merge is not supported for stacked pull requests",
      expectedHeadOid !== pull.head.sha && "Head branch was modified",
    ].find(Boolean);
    if (refusal) throw new Refusal(422, String(refusal));
    pull.autoMerge = { by: caller.login, method: mergeMethod.toLowerCase() };
    announce(repo, caller.login, pull, "auto_merge_enabled");
    return { clientMutationId: null };
  },
  disablePullRequestAutoMerge: (world, caller, { pullRequestId: id }) => {
    const { repo, post } = lookUp(world, caller, id, "write");
    (post as Pull).autoMerge = undefined;
    logEvent(repo, caller.login, post as Pull, "auto_merge_disabled");
    announce(repo, caller.login, post as Pull, "auto_merge_disabled");
    return { clientMutationId: null };
  },
  addReaction: (world, caller, { subjectId, content }) => {
    const { repo, post } = lookUp(world, caller, subjectId, "write");
    const name = REACTIONS[content];
    if (!name) throw new Error(`${content} is not a ReactionContent`);
    react(repo, caller.login, post, name);
    return { clientMutationId: null, reaction: { content }, subject: nodeJson(world, caller, subjectId) };
  },
};
const FIELD = new RegExp(
  `(?<!(?:query|mutation)\\s+)(?:(\\w+)\\s*:\\s*)?\\b(${Object.keys(FIELDS).join("|")})\\s*\\(([^)]*)\\)`,
  "g",
);

function parseArguments(text: string, variables: Json): Json {
  const args: Json = {};
  for (const [, name = "", variable, quoted, bare] of text.matchAll(/(\w+)\s*:\s*(?:\$(\w+)|"([^"]*)"|(\w+))/g)) {
    args[name] = variable ? variables[variable] : (quoted ?? bare);
  }
  return { ...args, ...args.input };
}

function mentioned(value: Json, words: Set<string>): Json {
  if (Array.isArray(value)) return value.map((item) => mentioned(item, words));
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).filter(([key]) => words.has(key));
  return Object.fromEntries(kept.map(([key, inner]) => [key, mentioned(inner, words)]));
}

export function serveGraphql(world: World, caller: Caller, request: Request): Reply {
  const { query = "", variables = {} } = parseBody(request);
  const fields = [...String(query).matchAll(FIELD)];
  if (fields.length === 0) throw new Error(`no known field in the query ${query}`);
  const words = new Set<string>(query.replace(/\([^)]*\)/g, "").match(/\w+/g));
  const data: Json = {};
  const errors = [];
  for (const [, alias, name = "", args = ""] of fields) {
    const key = alias ?? name;
    try {
      data[key] = mentioned(FIELDS[name]?.(world, caller, parseArguments(args, variables)), words);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      data[key] = null;
      errors.push({
        type: { 403: "FORBIDDEN", 422: "UNPROCESSABLE" }[error.reply.status] ?? "NOT_FOUND",
        path: [key],
        message: error.message,
      });
    }
  }
  return ok({ data, errors: errors.length > 0 ? errors : undefined });
}
