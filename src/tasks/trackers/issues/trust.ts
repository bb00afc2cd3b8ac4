import { type Issue, type IsWriter, MAX_EDITS } from "./api.js";

/** An issue as someone with write permission last approved it. */
export interface ApprovedIssue {
  title: string;
  /** Undefined when GitHub's history cannot give it. */
  body: string | undefined;
  /** Whether a later change by someone else was left out. */
  altered: boolean;
  /** Work that is older than this does not finish the issue. */
  since: number;
}

async function firstByOutsider<T>(changes: T[], byWriter: (change: T) => Promise<boolean>): Promise<T | undefined> {
  for (const change of changes) if (!(await byWriter(change))) return change;
  return undefined;
}

/** A writer's edit on top of an outsider's approves nothing: it may be one tick in a box. */
async function approvedBody(issue: Issue, labelledAt: number, isWriter: IsWriter): Promise<string | undefined> {
  // Times are in seconds, so an edit in the labelling's second counts as after it.
  if (issue.lastEditedAt === null || issue.lastEditedAt < labelledAt) return issue.body;
  const edits = [...(issue.userContentEdits?.nodes ?? [])].reverse().sort((a, b) => a.editedAt - b.editedAt);
  const later = edits.filter(
    ({ editedAt }, index) => editedAt >= labelledAt && (index > 0 || editedAt > issue.createdAt),
  );
  if (later.length === 0 || edits.length >= MAX_EDITS) return undefined;
  const foreign = await firstByOutsider(later, ({ editor }) => isWriter(editor));
  if (!foreign) return issue.body;
  const before = edits[edits.indexOf(foreign) - 1];
  return before?.deletedAt === null ? (before.diff ?? undefined) : undefined;
}

/** Undefined unless the label was last put on by someone with write permission. */
export async function approvedIssue(
  issue: Issue,
  label: string,
  isWriter: IsWriter,
): Promise<ApprovedIssue | undefined> {
  const events = issue.timelineItems.nodes;
  const labellings = events.filter((event) => event.label?.name.toLowerCase() === label.toLowerCase());
  const labelled = labellings.at(-1);
  if (!labelled || !(await isWriter(labelled.actor))) return undefined;

  const renames = events.slice(events.indexOf(labelled)).filter((event) => event.previousTitle !== undefined);
  const title = (await firstByOutsider(renames, ({ actor }) => isWriter(actor)))?.previousTitle ?? issue.title;
  const body = await approvedBody(issue, labelled.createdAt, isWriter);
  let since = (labellings[0] ?? labelled).createdAt;
  for (const { __typename, actor, createdAt } of events)
    if (__typename === "ReopenedEvent" && (await isWriter(actor))) since = Math.max(since, createdAt);
  return { title, body, altered: title !== issue.title || body !== issue.body, since };
}
