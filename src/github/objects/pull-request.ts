import { type State, workBranch } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { BODY_LIMIT, marker } from "../../report/markers.js";
import { pullSection, pullTitle } from "../../report/pull-request.js";
import { isRateLimit } from "../api/rate-limit.js";
import { ONCE, type RepoClient, sameText, statusOf, unlessGone } from "../api/repo-client.js";

export interface Pull {
  number: number;
  nodeId: string;
  url: string;
  status: "open" | "merged" | "closed";
  draft: boolean;
  head: string;
  body: string;
  /** Known only when the pull request was read by itself. */
  counts: { comments: number | undefined; threads: number | undefined };
}

interface PullData {
  number: number;
  node_id: string;
  html_url: string;
  state: string;
  merged_at: string | null;
  draft?: boolean | undefined;
  body: string | null;
  head: { sha: string };
  comments?: number;
  review_comments?: number;
}

function pullOf(data: PullData): Pull {
  const status = data.state === "open" ? "open" : data.merged_at ? "merged" : "closed";
  const { number, node_id: nodeId, html_url: url } = data;
  const counts = { comments: data.comments, threads: data.review_comments };
  return {
    number,
    nodeId,
    url,
    status,
    draft: data.draft ?? false,
    head: data.head.sha,
    body: data.body ?? "",
    counts,
  };
}

/** The loop's open pull request, or else one that was merged or closed without the runner knowing yet. */
export async function findPull(
  { octokit, repo }: RepoClient,
  state: State,
  known: number | undefined,
): Promise<Pull | undefined> {
  const branch = workBranch(state.name);
  if (known !== undefined) {
    // In a copy of the repository, the state's number names nothing, or someone else's pull request.
    const pull = (await octokit.rest.pulls.get({ ...repo, pull_number: known }).catch(unlessGone))?.data;
    if (pull?.head.ref === branch && (pull.state === "open" || known > state.github.retired)) return pullOf(pull);
  }
  const { data } = await octokit.rest.pulls.list({
    ...repo,
    head: `${repo.owner}:${branch}`,
    state: "all",
    per_page: 100,
  });
  const ours = data
    .filter(({ head, base }) => head.ref === branch && head.repo?.id === base.repo.id)
    .sort((a, b) => a.number - b.number);
  // GitHub's times have whole seconds.
  const sinceStart = (closedAt: string | null): boolean => Date.parse(closedAt ?? "") + 1000 > state.createdAt;
  const found =
    ours.find((pull) => pull.state === "open") ??
    ours.findLast((pull) => pull.number > state.github.retired && sinceStart(pull.closed_at));
  return found && pullOf(found);
}

/** The body with the runner's section brought up to date, and all that people wrote around it. */
function bodyWith(body: string, state: State, url: string): string {
  const [open, close] = [marker("section", state.name), marker("end", state.name)];
  const from = body.indexOf(open);
  const to = body.indexOf(close, from);
  // With a marker missing we cannot tell our text from theirs, so all of it stays.
  const whole = from >= 0 && to >= 0;
  const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
  const after = whole ? body.slice(to + close.length) : "";
  const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
  const section = pullSection(state, url, room);
  return section.length > room ? body : `${before}${open}\n${section}\n\n${close}${after}`;
}

export async function openPull(client: RepoClient, state: State): Promise<Pull> {
  const { octokit, repo, url } = client;
  const { base } = state.resume;
  const head = workBranch(state.name);
  const create = async (draft: boolean): Promise<Pull> => {
    const fields = { title: pullTitle(state), body: bodyWith("", state, url), head, base, draft };
    return pullOf((await octokit.rest.pulls.create({ ...repo, ...fields, ...ONCE })).data);
  };
  try {
    return await create(true);
  } catch (error) {
    if (isRateLimit(error)) throw error;
    if (/draft pull requests are not supported/i.test(messageOf(error))) return create(false);
    if (statusOf(error) === 403) {
      const fix = /not permitted to create/i.test(messageOf(error))
        ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General'
        : "Give the job `pull-requests: write`";
      const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head)}?expand=1`;
      throw new Error(
        `The work is pushed, but GitHub refused to open the pull request. ${fix}, or open it yourself: ${link}\n${messageOf(error)}`,
      );
    }
    const existing = await findPull(client, state, undefined);
    if (existing?.status === "open") return existing;
    throw error;
  }
}

export async function updatePull({ octokit, repo, url }: RepoClient, state: State, pull: Pull): Promise<void> {
  const body = bodyWith(pull.body, state, url);
  if (sameText(body, pull.body)) return;
  await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, body });
}

/** Says whether the token may do that: it takes `contents: write` as well as `pull-requests: write`. */
export async function markReady({ octokit }: RepoClient, pull: Pull): Promise<boolean> {
  try {
    await octokit.graphql(
      "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }",
      { id: pull.nodeId },
    );
  } catch (error) {
    if ((error as { errors?: { type?: string }[] }).errors?.some(({ type }) => type === "FORBIDDEN")) return false;
    throw error;
  }
  pull.draft = false;
  return true;
}
