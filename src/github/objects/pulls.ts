import type { RestEndpointMethodTypes } from "@octokit/rest";
import {
  branchOf,
  type Pull as CorePull,
  currentPull,
  isPartOf,
  SECOND_MS,
  workBranch,
} from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import { type RepoClient, unlessGone } from "../api/repo-client.js";

export interface Pull extends CorePull {
  nodeId: string;
  url: string;
  author: string | undefined;
  title: string;
  body: string;
  updatedAt: number;
  /** The number of the stack that GitHub knows it to be in. */
  stack: number | undefined;
  /** Who turned auto-merge on. */
  autoMergeBy: string | undefined;
  /** Known only when the pull request was read by itself. */
  counts: { comments: number | undefined; threads: number | undefined };
}

type Api = RestEndpointMethodTypes["pulls"];
type PullData = (Api["list"]["response"]["data"][number] | Api["get"]["response"]["data"]) & {
  comments?: number;
  review_comments?: number;
  stack?: { number?: number } | null;
};

const PAGE = 100;

function pullOf(data: PullData): Pull {
  return {
    number: data.number,
    nodeId: data.node_id,
    url: data.html_url,
    status: data.state === "open" ? "open" : data.merged_at ? "merged" : "closed",
    draft: data.draft ?? false,
    branch: data.head.ref,
    head: data.head.sha,
    target: data.base.ref,
    author: data.user?.login,
    title: data.title,
    body: data.body ?? "",
    updatedAt: Date.parse(data.updated_at),
    closedAt: data.closed_at ? Date.parse(data.closed_at) : undefined,
    stack: data.stack?.number,
    autoMergeBy: data.auto_merge?.enabled_by?.login,
    counts: { comments: data.comments, threads: data.review_comments },
  };
}

/** Whether the loop has or had parts, whose pull requests are read as a list. */
export const hasParts = ({ parts, partsMade }: State): boolean => parts.length > 0 || partsMade > 0;

/** One loop's pull requests, as they were when last read. */
export class Pulls {
  /** GitHub's time at the last list. Whatever changes later gets a time that is no earlier. */
  listedAt: number | undefined;
  private readonly known = new Map<number, Pull>();

  constructor(private readonly client: RepoClient) {}

  get all(): Pull[] {
    return [...this.known.values()].sort((a, b) => a.number - b.number);
  }

  get(number: number | undefined): Pull | undefined {
    return number === undefined ? undefined : this.known.get(number);
  }

  /** Caches what GitHub said of a pull request, if it is the loop's. The cached object is updated in place. */
  note(state: State, data: PullData): Pull {
    const pull = Object.assign(this.known.get(data.number) ?? {}, pullOf(data));
    const isOurs = pull.branch === workBranch(state.name) || isPartOf(state, pull.branch);
    // In a copy of the repository, a number in the state names nothing, or someone else's pull request.
    if (isOurs && data.head.repo?.id === data.base.repo.id) this.known.set(pull.number, pull);
    return pull;
  }

  /** A part's or the work branch's open pull request, or else one whose end the state has not recorded yet. */
  current(state: State, part?: Part): Pull | undefined {
    return currentPull(this.all, state, part);
  }

  /** In the order in which they are to be merged. */
  open(state: State): Pull[] {
    return [...state.parts.filter(({ status }) => status !== "finished"), undefined]
      .flatMap((part) => this.current(state, part) ?? [])
      .filter(({ status }) => status === "open");
  }

  /** `withEnded` also reads those whose end the state has dealt with. */
  async read(state: State, withEnded = false): Promise<void> {
    if (hasParts(state)) await this.readChanged(state);
    else await this.readWork(state, withEnded);
    const { superseded } = state.github;
    if (superseded !== undefined && !(hasParts(state) && this.known.has(superseded)))
      await this.readOne(state, superseded);
  }

  /** Gives GitHub's time. */
  async readBranch(state: State, branch: string): Promise<number> {
    const { octokit, repo } = this.client;
    const query = { ...repo, head: `${repo.owner}:${branch}`, state: "all", per_page: PAGE } as const;
    const { data, headers } = await octokit.rest.pulls.list(query);
    for (const one of data) this.note(state, one);
    return Date.parse(headers.date ?? "") || 0;
  }

  private async readOne(state: State, pull_number: number): Promise<void> {
    const { octokit, repo } = this.client;
    const found = await octokit.rest.pulls.get({ ...repo, pull_number }).catch(unlessGone);
    if (found) this.note(state, found.data);
  }

  private async readWork(state: State, withEnded: boolean): Promise<void> {
    const number = this.current(state)?.number ?? state.github.pull;
    const lists = number === undefined || (withEnded && state.github.retired > 0);
    // The list goes first, because it lacks the counts.
    if (lists) this.listedAt = await this.readBranch(state, workBranch(state.name));
    if (number !== undefined) await this.readOne(state, number);
    if (!lists && this.current(state)?.number !== number) await this.readBranch(state, workBranch(state.name));
  }

  /** One request, unless more than a page has changed, or a busy repository has pushed ours off the first. */
  private async readChanged(state: State): Promise<void> {
    const { octokit, repo } = this.client;
    const unseen = (): string[] =>
      [...state.parts, undefined].flatMap((part) => {
        const mayHaveOne = part || state.resume.pulls === "one" || state.github.pull !== undefined;
        const branch = branchOf(state, part);
        return mayHaveOne && !this.current(state, part) ? [branch] : [];
      });
    const first = this.listedAt === undefined;
    const since = (this.listedAt ?? state.createdAt) - SECOND_MS;
    let listedAt: number | undefined;
    for (let page = 1; ; page++) {
      const query = { ...repo, state: "all", sort: "updated", direction: "desc", per_page: PAGE, page } as const;
      const { data, headers } = await octokit.rest.pulls.list(query);
      listedAt ??= Date.parse(headers.date ?? data[0]?.updated_at ?? "") || 0;
      for (const one of data) this.note(state, one);
      if (data.length < PAGE || Date.parse(data.at(-1)?.updated_at ?? "") < since) break;
      if (!first || unseen().length > page) continue;
      for (const branch of unseen()) await this.readBranch(state, branch);
      break;
    }
    this.listedAt = listedAt;
  }
}
