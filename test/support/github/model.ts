import { randomBytes } from "node:crypto";

// biome-ignore lint/suspicious/noExplicitAny: the OpenAPI description checks these values at run time
export type Json = any;
export type Permissions = Record<string, "read" | "write" | "none">;
export type Role = "admin" | "maintain" | "write" | "triage" | "read" | "none";
export type Account = { login: string; id: number; type: "Bot" | "User" };
export type Caller = Account & { permissions: Permissions; expiresAt: number };
export type Reaction = { id: number; author: string; content: string; createdAt: string };

/** Anything that someone wrote, and that may be edited or reacted to. */
export type Post = {
  id: number;
  nodeId: string;
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  editor: string | null;
  lastEditedAt: string | null;
  /** The body's versions, oldest first, once it has been edited. */
  edits: { editor: string; editedAt: string; deletedAt: string | null; diff: string | null }[];
  reactions: Reaction[];
};
export type IssueEvent = { id: number; event: string; actor: string; createdAt: string; details: object };
export type Issue = Post & {
  number: number;
  title: string;
  state: "open" | "closed";
  stateReason: string | null;
  closedAt: string | null;
  labels: string[];
  locked: boolean;
  events: IssueEvent[];
};
export type Pull = Issue & {
  head: { owner: string; ref: string; sha: string };
  base: { ref: string; sha: string };
  draft: boolean;
  merged: boolean;
  mergeCommitSha: string | null;
  /** The number of its stack. */
  stack?: number;
  /** People and teams who were asked for a review. */
  reviewers: string[];
  autoMerge?: { by: string; method: string };
};
/** `number` is that of the issue or pull request. */
export type Comment = Post & { number: number };
export type Review = Comment & { state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED"; commitId: string };
export type ReviewComment = Comment & {
  reviewId: number;
  inReplyTo: number | undefined;
  path: string;
  line: number;
  diffHunk: string;
  commitId: string;
};
export type Dispatch = { workflow: string; ref: string; inputs: Record<string, Json>; login: string; runId: number };
/** A job of Actions, another App's check run, or a commit status. `text` is its log, summary or description. */
export type Check = {
  id: number;
  /** The id of its workflow run and of its suite. */
  run: number;
  attempt: number;
  /** GitHub refused to start the job, as at a spending limit, so it has no log. */
  neverStarted?: boolean;
  sha: string;
  name: string;
  from: "actions" | "app" | "status";
  workflow: string;
  result: "pending" | "success" | "failure" | "error" | "timed_out" | "skipped" | "cancelled" | "action_required";
  text: string;
};
export type Rule = {
  /** A glob over branch names, such as `ralph/*` or `**`. */
  pattern: string;
  type:
    | "creation"
    | "update"
    | "deletion"
    | "non_fast_forward"
    | "required_linear_history"
    | "pull_request"
    | "required_signatures";
  /** Whether callers may bypass it: by default never. Each rule is a ruleset of its own. */
  bypass?: "always" | "exempt" | "pull_requests_only" | "never";
};
export type Settings = {
  /** Outsiders have `none` on a private repository, and `read` on a public one. */
  private: boolean;
  actionsCanCreatePulls: boolean;
  draftsSupported: boolean;
  hasIssues: boolean;
  /** Workflows' file names, such as `ralph.yml`. */
  disabledWorkflows: string[];
  /** Branches whose pull request is in the merge queue. */
  queued: string[];
  deleteBranchOnMerge: boolean;
  /** Whether the stacks API answers. */
  stacks: boolean;
  /** With "allowed" the base has no requirement to wait for, so GitHub refuses that too. */
  autoMerge: "off" | "allowed" | "waits";
  rules: Rule[];
  /** What a commit that the API makes gets in place of what was asked for. */
  wrongCommit?: { tree?: string; parents?: string[]; message?: string };
  /** Strings that push protection refuses. */
  secrets: string[];
};

export type Repo = {
  world: World;
  id: number;
  owner: string;
  name: string;
  fullName: string;
  defaultBranch: string;
  gitDir: string;
  settings: Settings;
  roles: Map<string, Role>;
  branches: Map<string, string>;
  issues: Issue[];
  pulls: Pull[];
  comments: Comment[];
  reviews: Review[];
  reviewComments: ReviewComment[];
  dispatches: Dispatch[];
  checks: Check[];
  eventListeners: ((name: string, payload: Json) => unknown)[];
  dispatchListeners: ((dispatch: Dispatch) => unknown)[];
  pushFaults: (number | "drop")[];
  beforePush: (() => unknown)[];
  queue: Promise<unknown>;
};

export type World = {
  url: string;
  root: string;
  now: () => number;
  lastId: number;
  accounts: Map<string, Account>;
  tokens: Map<string, Caller>;
  repos: Map<string, Repo>;
  /** The installed Apps, by login. */
  apps: Map<string, { appId: number; slug: string; permissions: Permissions; events: string[] }>;
  violations: string[];
  subscribers: ((name: string, payload: Json) => void)[];
  pending: Set<Promise<unknown>>;
};

export const ACTIONS_BOT = "github-actions[bot]";
export const NO_COMMIT = "0".repeat(40);

export const nextId = (world: World) => ++world.lastId;
export const toTimestamp = (ms: number) => new Date(ms).toISOString().replace(/\.\d+Z$/, "Z");
export const timestamp = (world: World) => toTimestamp(world.now());
export const isPull = (issue: Issue): issue is Pull => "head" in issue;
export const findRepo = (world: World, owner: string, name: string) =>
  world.repos.get(`${owner}/${name}`.toLowerCase());

export function account(world: World, login: string, type?: Account["type"]): Account {
  const found = world.accounts.get(login) ?? {
    login,
    id: login === ACTIONS_BOT ? 41898282 : nextId(world),
    type: type ?? (login.endsWith("[bot]") ? "Bot" : "User"),
  };
  world.accounts.set(login, found);
  return found;
}

export function issueToken(world: World, who: Account, granted: Permissions, expiresAt = Infinity): string {
  const token = `${who.type === "Bot" ? "ghs" : "gho"}_${randomBytes(18).toString("hex")}`;
  // Workflows write `pull-requests`, and Apps `pull_requests`.
  const named = Object.entries(granted).map(([name, level]) => [name.replaceAll("-", "_"), level]);
  world.tokens.set(token, { ...who, permissions: { metadata: "read", ...Object.fromEntries(named) }, expiresAt });
  return token;
}

export function callerFor(world: World, token: string): Caller | undefined {
  const caller = world.tokens.get(token);
  return caller && caller.expiresAt > world.now() ? caller : undefined;
}

export const can = ({ permissions }: Pick<Caller, "permissions">, scope: string, level: "read" | "write") =>
  permissions[scope] === "write" || permissions[scope] === level;

export const roleOf = (repo: Repo, login: string): Role =>
  repo.roles.get(login.toLowerCase()) ?? (repo.settings.private || login.endsWith("[bot]") ? "none" : "read");

export function newPost(world: World, prefix: string, author: string, body: string): Post {
  const id = nextId(world);
  const at = timestamp(world);
  const unedited = { editor: null, lastEditedAt: null, edits: [] };
  return { id, nodeId: `${prefix}_${id}`, author, body, createdAt: at, updatedAt: at, ...unedited, reactions: [] };
}

/** Makes `idle` wait for the work. */
export function track<T>(world: World, work: Promise<T>): Promise<T> {
  const forget = () => world.pending.delete(work);
  world.pending.add(work);
  work.then(forget, forget);
  return work;
}

/** Calls a test's listeners without waiting for them, since one may run a whole workflow. */
export function notify<Args extends unknown[]>(world: World, listeners: ((...args: Args) => unknown)[], ...args: Args) {
  for (const listener of listeners) {
    (async () => listener(...args))().catch((error) => world.violations.push(`A listener threw: ${error}`));
  }
}
