import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  visibleBody,
  visibleCharacters
} from "./chunk-OEDIET3Q.js";
import {
  loopOfBranch,
  mayWrite,
  partOfBranch
} from "./chunk-K3JDXXSU.js";
import {
  array,
  isTransient,
  number,
  object,
  oneLine,
  string
} from "./chunk-C2JGMQMZ.js";
import {
  link,
  priorityOf
} from "./chunk-NNUQPDCF.js";
import "./chunk-LJ3L3FJE.js";
import {
  RunnerError,
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-UAAJ7NX6.js";

// src/tasks/trackers/issues/api.ts
var MAX_EDITS = 100;
var BATCH = 50;
var ISSUES_QUERY = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Issue {
  number title body createdAt lastEditedAt
  userContentEdits(first: ${MAX_EDITS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) { nodes {
    __typename
    ... on LabeledEvent { createdAt actor { __typename login } label { name } }
    ... on RenamedTitleEvent { createdAt actor { __typename login } previousTitle }
    ... on ReopenedEvent { createdAt actor { __typename login } }
  } }
} } }`;
var time = string().transform(Date.parse);
var actor = object({ __typename: string(), login: string() }).nullable();
var edit = object({ editedAt: time, deletedAt: time.nullable(), diff: string().nullable(), editor: actor });
var event = object({
  __typename: string(),
  createdAt: time,
  actor,
  label: object({ name: string() }).optional(),
  previousTitle: string().optional()
});
var issueSchema = object({
  number: number(),
  title: string(),
  body: string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  /** Newest first. `diff` is the whole body after the edit, and the oldest is the body as first written. */
  userContentEdits: object({ nodes: array(edit) }).nullable(),
  timelineItems: object({ nodes: array(event) })
});
function writers(client) {
  const known = /* @__PURE__ */ new Map();
  return async (who) => {
    if (who?.__typename !== "User") return false;
    if (!known.has(who.login)) known.set(who.login, await mayWrite(client, who.login));
    return known.get(who.login) === true;
  };
}
async function labelledIssues({ octokit, repo }, label) {
  const filter = { ...repo, state: "open", labels: label, per_page: 100 };
  const listed = (await octokit.paginate(octokit.rest.issues.listForRepo, filter)).filter(
    ({ pull_request, body }) => !pull_request && !body?.startsWith("<!-- ralph:issue ")
  );
  const byNumber = new Map(listed.map((issue) => [issue.number, issue]));
  const ids = [...byNumber.values()].map((issue) => issue.node_id);
  const issues = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const answer = await octokit.graphql(ISSUES_QUERY, { ids: ids.slice(from, from + BATCH) });
    for (const issue of object({ nodes: array(issueSchema) }).parse(answer).nodes) {
      const labels = byNumber.get(issue.number)?.labels ?? [];
      issues.push({ ...issue, labels: labels.map((one) => typeof one === "string" ? one : one.name ?? "") });
    }
  }
  return issues.sort((a, b) => a.number - b.number);
}
async function closedParts({ octokit, repo }, branch, since) {
  const filter = { ...repo, state: "closed", sort: "updated", direction: "desc", per_page: 100 };
  const closed = await octokit.paginate(octokit.rest.pulls.list, filter, ({ data }, done) => {
    if (Date.parse(data.at(-1)?.updated_at ?? "") < since) done();
    return data;
  });
  return closed.filter(
    ({ head, base }) => head.repo?.id === base.repo.id && partOfBranch(head.ref)?.name === loopOfBranch(branch) && !partOfBranch(base.ref)
  );
}
async function mergedIssues(client, branch, partsSince, isWriter) {
  const { octokit, repo } = client;
  const filter = { ...repo, state: "closed", head: `${repo.owner}:${branch}`, per_page: 100 };
  const merged = /* @__PURE__ */ new Map();
  const parts = partsSince === void 0 ? [] : await closedParts(client, branch, partsSince);
  for (const { merged_at, body, user } of [...(await octokit.rest.pulls.list(filter)).data, ...parts]) {
    const line = /<!-- ralph:section [\s\S]*?^(Closes #\d+(?:, Closes #\d+)*)$/m.exec(body ?? "")?.[1];
    if (!merged_at || !line || !user) continue;
    if (user.type !== "Bot" && !await isWriter({ __typename: user.type, login: user.login })) continue;
    for (const number2 of (line.match(/\d+/g) ?? []).map(Number))
      merged.set(number2, Math.max(merged.get(number2) ?? 0, Date.parse(merged_at)));
  }
  return merged;
}

// src/tasks/trackers/issues/trust.ts
async function firstByOutsider(changes, byWriter) {
  for (const change of changes) if (!await byWriter(change)) return change;
  return void 0;
}
async function approvedBody(issue, labelledAt, isWriter) {
  if (issue.lastEditedAt === null || issue.lastEditedAt < labelledAt) return issue.body;
  const edits = [...issue.userContentEdits?.nodes ?? []].reverse().sort((a, b) => a.editedAt - b.editedAt);
  const later = edits.filter(
    ({ editedAt }, index) => editedAt >= labelledAt && (index > 0 || editedAt > issue.createdAt)
  );
  if (later.length === 0 || edits.length >= MAX_EDITS) return void 0;
  const foreign = await firstByOutsider(later, ({ editor }) => isWriter(editor));
  if (!foreign) return issue.body;
  const before = edits[edits.indexOf(foreign) - 1];
  return before?.deletedAt === null ? before.diff ?? void 0 : void 0;
}
async function approvedIssue(issue, label, isWriter) {
  const events = issue.timelineItems.nodes;
  const labellings = events.filter((event2) => event2.label?.name.toLowerCase() === label.toLowerCase());
  const labelled = labellings.at(-1);
  if (!labelled || !await isWriter(labelled.actor)) return void 0;
  const renames = events.slice(events.indexOf(labelled)).filter((event2) => event2.previousTitle !== void 0);
  const title = (await firstByOutsider(renames, ({ actor: actor2 }) => isWriter(actor2)))?.previousTitle ?? issue.title;
  const body = await approvedBody(issue, labelled.createdAt, isWriter);
  let since = (labellings[0] ?? labelled).createdAt;
  for (const { __typename, actor: actor2, createdAt } of events)
    if (__typename === "ReopenedEvent" && await isWriter(actor2)) since = Math.max(since, createdAt);
  return { title, body, altered: title !== issue.title || body !== issue.body, since };
}

// src/tasks/trackers/issues/issues.ts
function priorityFrom(labels) {
  const ranks = labels.flatMap((label) => {
    const [, after, before, short] = /^(?:prio(?:rity)?\W+(\w.*)|(\w.*?)\W+priority|(p\d)\b.*)$/i.exec(label) ?? [];
    const word = after ?? before ?? short;
    return (word === void 0 ? void 0 : priorityOf(word)) ?? [];
  });
  return ranks.length === 0 ? void 0 : Math.min(...ranks);
}
function dependenciesIn(body) {
  const phrases = body.match(/\b(?:depends on|blocked by)(?:(?:[\s:*,&-]|and\b){1,20}#\d+\b)+/gi) ?? [];
  return phrases.flatMap((phrase) => phrase.match(/\d+/g) ?? []);
}
async function readIssues({ client, label }, isWriter) {
  const name = JSON.stringify(label);
  const release = `To accept it as it is now, someone with write permission takes the label ${name} off and puts it on again.`;
  const issues = await labelledIssues(client, label);
  const warnings = issues.length === 0 ? [`No open issue has the label ${name}.`] : [];
  const drafts = [];
  for (const issue of issues) {
    const where = `Issue #${issue.number}`;
    const warn = (cause) => void warnings.push(`${where} ${cause} ${release}`);
    const approved = await approvedIssue(issue, label, isWriter);
    if (!approved) {
      warn("is left out: GitHub does not show that someone with write permission labelled it.");
      continue;
    }
    const isHeld = approved.body === void 0;
    if (isHeld) warn("is held: it was edited after it was labelled, and GitHub does not give the earlier text.");
    else if (approved.altered)
      warn("was changed by someone without write permission after it was labelled, so the earlier text is used.");
    const body = visibleBody(approved.body ?? "");
    drafts.push({
      id: String(issue.number),
      where,
      title: visibleCharacters(approved.title),
      done: false,
      held: isHeld ? "blocked" : void 0,
      priority: priorityFrom(issue.labels),
      needs: dependenciesIn(body).map((id) => ({ id, where, loose: true })),
      category: issue.labels.find((other) => /^(bug|docs|documentation)$/i.test(other)),
      body,
      checks: [],
      closes: issue.number,
      since: approved.since
    });
  }
  return { tasks: link(drafts).tasks, files: [], warnings };
}
function unreadable({ client, label }, error) {
  if (error instanceof RunnerError) return error;
  const fix = isTransient(error) ? "Run again later." : "Check that the token is valid and may read the repository's issues and pull requests.";
  const cause = oneLine(messageOf(error), 300).replace(/\.$/, "");
  const what = `the issues labelled ${JSON.stringify(label)} in ${client.repo.owner}/${client.repo.repo}`;
  return new RunnerError("environment", `Could not read ${what}: ${cause}. ${fix}`);
}
function issuesReader(settings) {
  const isWriter = writers(settings.client);
  let list;
  let merged;
  return async () => {
    try {
      list ??= await readIssues(settings, isWriter);
      const base = settings.base();
      if (list.tasks.length > 0 && merged?.base !== base)
        merged = { base, at: await mergedIssues(settings.client, settings.branch, settings.partsSince(), isWriter) };
    } catch (error) {
      throw unreadable(settings, error);
    }
    const tasks = list.tasks.map((task) => ({
      ...task,
      done: (merged?.at.get(Number(task.id)) ?? 0) > (task.since ?? 0)
    }));
    return { ...list, tasks };
  };
}
export {
  issuesReader
};
