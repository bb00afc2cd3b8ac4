import type { State } from "../../core/model/state.js";
import type { RepoClient } from "../api/repo-client.js";
import { Discussion, type Post } from "./posts.js";
import { Pulls } from "./pulls.js";

const ACTIONS_BOT = "github-actions[bot]";

/** What one caller has learnt of one loop on GitHub, so that it need not ask again. It may always be thrown away. */
export class GitHubCache {
  readonly pulls: Pulls;
  /** For a pull request, the time of its last change when all that was written under it is known. */
  readonly readAt = new Map<number, number>();
  /** What GitHub has refused, and this caller does not ask for again. */
  readonly givenUp = new Set<string>();
  issue: number | undefined;
  /** The issue or pull request that holds the newest open question. */
  questionsOn: number | undefined;
  duplicateIssues: number[] = [];
  /** Posts that are not for the runner, or not from a maintainer, as they stood when we decided that. */
  readonly dismissed = new Set<string>();
  /** Who GitHub says made our writes. */
  readonly authors = new Set<string>();
  /** Set when the App reports and nobody has said who that is. */
  learnsApp = false;
  /** The App's login, once a marker of its own has shown it. */
  app: string | undefined;
  private readonly discussions = new Map<number, Discussion>();

  /** `isPartner` tells the logins that write on the runner's behalf, besides Actions' own and those in the state. */
  constructor(
    readonly client: RepoClient,
    private readonly isPartner: (login: string) => boolean,
    private readonly warn: (message: string) => void = () => {},
    /** Writes that a failed try has left for the next, which could not tell from GitHub that they are missing. */
    readonly unfinished = new Set<string>(),
  ) {
    this.pulls = new Pulls(client);
  }

  giveUp(what: string, warning?: string): void {
    if (warning !== undefined && !this.givenUp.has(what)) this.warn(warning);
    this.givenUp.add(what);
  }

  discussion(number: number): Discussion {
    const discussion = this.discussions.get(number) ?? new Discussion(this.client, number);
    this.discussions.set(number, discussion);
    return discussion;
  }

  /** Whether the runner or the App wrote this, and began it with the marker. Anyone else's marker is just text. */
  isOurs(state: State, post: Pick<Post, "author" | "body" | "byDispatcher">, marker: string): boolean {
    const { author, body, byDispatcher } = post;
    if (!body.startsWith(marker)) return false;
    if (this.isRunner(state, author)) return true;
    if (!byDispatcher) return false;
    // Only the first such author is taken for the App. From then on the state names it.
    if (this.learnsApp && (this.app ?? state.github.app) === undefined) this.app = author;
    // The App answers `help` for any loop, and a run that was not told of the App should not answer it again.
    return this.isRunner(state, author) || marker.startsWith("<!-- ralph:notice ");
  }

  isRunner(state: State, author: string): boolean {
    return (
      author === ACTIONS_BOT ||
      state.github.writers.includes(author) ||
      this.authors.has(author) ||
      (this.learnsApp && author === (state.github.app ?? this.app)) ||
      this.isPartner(author)
    );
  }
}
