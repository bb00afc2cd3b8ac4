import type { CommentTarget } from "../../core/model/state.js";
import type { RepoClient } from "../api/repo-client.js";

/** A comment, a review, or a comment in a review thread. */
export interface Post {
  kind: "comment" | "review" | "thread";
  id: number;
  nodeId: string;
  place: CommentTarget;
  author: string;
  byBot: boolean;
  /** Written by an App that may start workflows, as ours may. GitHub does not say for reviews and threads. */
  byDispatcher?: boolean;
  body: string;
  createdAt: number;
  updatedAt: number;
  requestsChanges?: boolean;
  /** For a review that approves: the commit that it saw. */
  approves?: string | undefined;
  /** For a comment in a thread. */
  line?: { review: number | null; path: string; hunk: string };
}

interface PostData {
  id: number | bigint;
  node_id: string;
  user: { login: string; type: string } | null;
  body?: string | null | undefined;
  performed_via_github_app?: { permissions: { actions?: string | undefined } | object } | null | undefined;
}

export function isByDispatcher({ user, performed_via_github_app: app }: Omit<PostData, "id" | "node_id">): boolean {
  return user?.type === "Bot" && !!app && "actions" in app.permissions && app.permissions.actions === "write";
}

export const keyOf = ({ kind, id }: Post): string => `${kind}-${id}`;

function postOf(
  kind: Post["kind"],
  data: PostData,
  place: CommentTarget,
  created: string,
  updated: string = created,
): Post {
  const { user } = data;
  const times = { createdAt: Date.parse(created), updatedAt: Date.parse(updated) };
  const author = { author: user?.login ?? "", byBot: user?.type !== "User", byDispatcher: isByDispatcher(data) };
  return { kind, id: Number(data.id), nodeId: data.node_id, place, body: data.body ?? "", ...author, ...times };
}

const PAGE = 100;

/** What is written under one issue or pull request. Reading it again costs the same however long it is. */
export class Discussion {
  comments: Post[] = [];
  reviews: Post[] = [];
  threads: Post[] = [];
  private since: string | undefined;
  private reviewPage = 1;

  constructor(
    private readonly client: RepoClient,
    readonly number: number,
  ) {}

  async readComments(): Promise<void> {
    const { octokit, repo } = this.client;
    const query = { ...repo, issue_number: this.number, per_page: PAGE, ...(this.since ? { since: this.since } : {}) };
    const found = await octokit.paginate(octokit.rest.issues.listComments, query);
    const place = { number: this.number };
    this.comments = merged(
      this.comments,
      found.map((data) => postOf("comment", data, place, data.created_at, data.updated_at)),
    );
    // Only what a list returned moves this on: a comment of our own may be newer than one that we have not seen.
    this.since =
      found
        .map((data) => data.updated_at)
        .sort()
        .at(-1) ?? this.since;
  }

  /** Reviews cannot be asked for by time, so the last page is read again. */
  async readReviews(): Promise<void> {
    const { octokit, repo } = this.client;
    for (; ; this.reviewPage++) {
      const { data } = await octokit.rest.pulls.listReviews({
        ...repo,
        pull_number: this.number,
        per_page: PAGE,
        page: this.reviewPage,
      });
      const submitted = data.flatMap((review): Post[] => {
        if (!review.submitted_at) return [];
        const post = postOf("review", review, { number: this.number }, review.submitted_at);
        const approves = (review.state === "APPROVED" && review.commit_id) || undefined;
        return [{ ...post, requestsChanges: review.state === "CHANGES_REQUESTED", approves }];
      });
      this.reviews = merged(this.reviews, submitted);
      if (data.length < PAGE) return;
    }
  }

  /** Read whole, because a review's comments carry the time when they were drafted, not when they appeared. */
  async readThreads(): Promise<void> {
    const { octokit, repo } = this.client;
    const found = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
      ...repo,
      pull_number: this.number,
      per_page: PAGE,
    });
    this.threads = found.map((data) => {
      const place = { number: this.number, thread: Number(data.in_reply_to_id ?? data.id) };
      const line = {
        review: data.pull_request_review_id === null ? null : Number(data.pull_request_review_id),
        path: data.path,
        hunk: data.diff_hunk,
      };
      return { ...postOf("thread", data, place, data.created_at, data.updated_at), line };
    });
  }
}

function merged(known: readonly Post[], found: readonly Post[]): Post[] {
  return [...new Map([...known, ...found].map((post) => [post.id, post])).values()].sort((a, b) => a.id - b.id);
}
