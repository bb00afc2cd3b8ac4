import type { CommentTarget, State } from "../../core/model/state.js";
import { sameText, unlessGone } from "../api/repo-client.js";
import type { GitHubCache } from "./cache.js";
import type { Post } from "./posts.js";

/** Finds, posts and updates the runner's comments in one `sync`. Each discussion is read at most once. */
export class Comments {
  private readonly read = new Set<string>();

  constructor(
    private readonly cache: GitHubCache,
    private readonly state: State,
  ) {}

  /** Our comment with this marker, if there is one. Of two, the newer is deleted. */
  async find(place: CommentTarget, marker: string): Promise<Post | undefined> {
    const discussion = this.cache.discussion(place.number);
    const list = place.thread === undefined ? "comments" : "threads";
    const ours = (): Post[] => discussion[list].filter((post) => this.cache.isOurs(this.state, post, marker));
    if (ours().length === 0 && !this.read.has(`${list} ${place.number}`)) {
      await (list === "comments" ? discussion.readComments() : discussion.readThreads());
      this.read.add(`${list} ${place.number}`);
    }
    const [oldest, ...duplicates] = ours();
    const { octokit, repo } = this.cache.client;
    for (const duplicate of duplicates) {
      const target = { ...repo, comment_id: duplicate.id };
      await (list === "comments"
        ? octokit.rest.issues.deleteComment(target)
        : octokit.rest.pulls.deleteReviewComment(target)
      ).catch(unlessGone);
      discussion[list] = discussion[list].filter((post) => post !== duplicate);
    }
    return oldest;
  }

  /** Like `find`, on the first of these issues and pull requests that has the comment. */
  async findOn(numbers: readonly (number | undefined)[], marker: string): Promise<Post | undefined> {
    const known = numbers.filter((number) => number !== undefined);
    const isRead = (number: number): boolean =>
      this.cache.discussion(number).comments.some((post) => this.cache.isOurs(this.state, post, marker));
    for (const number of new Set([...known.filter(isRead), ...known])) {
      const found = await this.find({ number }, marker).catch(unlessGone);
      if (found) return found;
    }
    return undefined;
  }

  async post(place: CommentTarget, marker: string, text: string): Promise<void> {
    const { octokit, repo } = this.cache.client;
    const fields = { ...repo, body: `${marker}\n${text}` };
    const { number, thread } = place;
    // A thread can be deleted.
    if (thread !== undefined && !this.cache.discussion(number).threads.some(({ id }) => id === thread)) return;
    const { data } = await (thread === undefined
      ? octokit.rest.issues.createComment({ ...fields, issue_number: number })
      : octokit.rest.pulls.createReplyForReviewComment({ ...fields, pull_number: number, comment_id: thread }));
    if (data.user) this.cache.authors.add(data.user.login);
    // Reading it back also shows whether someone else posted it at the same moment.
    this.read.delete(`${thread === undefined ? "comments" : "threads"} ${number}`);
    await this.find(place, marker);
  }

  async postOnce(place: CommentTarget, marker: string, text: string): Promise<void> {
    if (!(await this.find(place, marker))) await this.post(place, marker, text);
  }

  async update(post: Post, marker: string, text: string): Promise<void> {
    const { octokit, repo } = this.cache.client;
    const body = `${marker}\n${text}`;
    if (sameText(post.body, body)) return;
    await octokit.rest.issues.updateComment({ ...repo, comment_id: post.id, body }).catch(unlessGone);
    post.body = body;
  }
}
