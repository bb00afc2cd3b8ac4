import * as z from "zod";
import { loopOfBranch, partOfBranch } from "../../../core/model/parts.js";
import type { RepoClient } from "../../../github/api/repo-client.js";
import { mayWrite } from "../../../github/inbox/permissions.js";

/** GitHub keeps no more of a body's history than this. */
export const MAX_EDITS = 100;
const BATCH = 50;

// The text and its history come in one answer, so no edit can slip between them.
const ISSUES_QUERY = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Issue {
  number title body createdAt lastEditedAt
  userContentEdits(first: ${MAX_EDITS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) { nodes {
    __typename
    ... on LabeledEvent { createdAt actor { __typename login } label { name } }
    ... on RenamedTitleEvent { createdAt actor { __typename login } previousTitle }
    ... on ReopenedEvent { createdAt actor { __typename login } }
  } }
} } }`;

const time = z.string().transform(Date.parse);
/** Null for a deleted account. */
const actor = z.object({ __typename: z.string(), login: z.string() }).nullable();
const edit = z.object({ editedAt: time, deletedAt: time.nullable(), diff: z.string().nullable(), editor: actor });
const event = z.object({
  __typename: z.string(),
  createdAt: time,
  actor,
  label: z.object({ name: z.string() }).optional(),
  previousTitle: z.string().optional(),
});
const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  /** Newest first. `diff` is the whole body after the edit, and the oldest is the body as first written. */
  userContentEdits: z.object({ nodes: z.array(edit) }).nullable(),
  timelineItems: z.object({ nodes: z.array(event) }),
});

export type Issue = z.infer<typeof issueSchema> & { labels: string[] };
export type IsWriter = (who: z.infer<typeof actor>) => Promise<boolean>;

/** Asks once for each person. GraphQL drops a bot's "[bot]", which could leave a person's login. */
export function writers(client: RepoClient): IsWriter {
  const known = new Map<string, boolean>();
  return async (who) => {
    if (who?.__typename !== "User") return false;
    if (!known.has(who.login)) known.set(who.login, await mayWrite(client, who.login));
    return known.get(who.login) === true;
  };
}

/** The open issues with the label, oldest first. */
export async function labelledIssues({ octokit, repo }: RepoClient, label: string): Promise<Issue[]> {
  const filter = { ...repo, state: "open", labels: label, per_page: 100 } as const;
  const listed = (await octokit.paginate(octokit.rest.issues.listForRepo, filter)).filter(
    ({ pull_request, body }) => !pull_request && !body?.startsWith("<!-- ralph:issue "),
  );
  // An issue that is labelled between two pages shifts another onto both.
  const byNumber = new Map(listed.map((issue) => [issue.number, issue]));
  const ids = [...byNumber.values()].map((issue) => issue.node_id);
  const issues: Issue[] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const answer = await octokit.graphql(ISSUES_QUERY, { ids: ids.slice(from, from + BATCH) });
    for (const issue of z.object({ nodes: z.array(issueSchema) }).parse(answer).nodes) {
      const labels = byNumber.get(issue.number)?.labels ?? [];
      issues.push({ ...issue, labels: labels.map((one) => (typeof one === "string" ? one : (one.name ?? ""))) });
    }
  }
  return issues.sort((a, b) => a.number - b.number);
}

type ClosedPull = Awaited<ReturnType<RepoClient["octokit"]["rest"]["pulls"]["list"]>>["data"][number];

/** The pull requests of the branch's parts that were closed after `since`, except those merged into the part below. */
async function closedParts({ octokit, repo }: RepoClient, branch: string, since: number): Promise<ClosedPull[]> {
  const filter = { ...repo, state: "closed", sort: "updated", direction: "desc", per_page: 100 } as const;
  const closed = await octokit.paginate(octokit.rest.pulls.list, filter, ({ data }, done) => {
    if (Date.parse(data.at(-1)?.updated_at ?? "") < since) done();
    return data;
  });
  return closed.filter(
    ({ head, base }) =>
      head.repo?.id === base.repo.id &&
      partOfBranch(head.ref)?.name === loopOfBranch(branch) &&
      !partOfBranch(base.ref),
  );
}

/** When each issue was last in a merged pull request from the branch or a part of it. A squash may keep none of the commits' trailers. */
export async function mergedIssues(
  client: RepoClient,
  branch: string,
  partsSince: number | undefined,
  isWriter: IsWriter,
): Promise<Map<number, number>> {
  const { octokit, repo } = client;
  const filter = { ...repo, state: "closed", head: `${repo.owner}:${branch}`, per_page: 100 } as const;
  const merged = new Map<number, number>();
  const parts = partsSince === undefined ? [] : await closedParts(client, branch, partsSince);
  for (const { merged_at, body, user } of [...(await octokit.rest.pulls.list(filter)).data, ...parts]) {
    const line = /<!-- ralph:section [\s\S]*?^(Closes #\d+(?:, Closes #\d+)*)$/m.exec(body ?? "")?.[1];
    if (!merged_at || !line || !user) continue;
    // Anyone can open a pull request from the branch, and edit its body later.
    if (user.type !== "Bot" && !(await isWriter({ __typename: user.type, login: user.login }))) continue;
    for (const number of (line.match(/\d+/g) ?? []).map(Number))
      merged.set(number, Math.max(merged.get(number) ?? 0, Date.parse(merged_at)));
  }
  return merged;
}
