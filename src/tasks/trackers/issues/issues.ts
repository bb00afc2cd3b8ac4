import type { TaskList } from "../../../core/model/task.js";
import { messageOf, RunnerError } from "../../../errors/runner-error.js";
import type { RunnerClient } from "../../../github/api/client.js";
import { isTransient } from "../../../github/api/repo-client.js";
import { visibleBody, visibleCharacters } from "../../../text/markdown.js";
import { oneLine } from "../../../text/untrusted.js";
import { type Draft, link } from "../../common/graph.js";
import { priorityOf } from "../../formats/structured/vocabulary.js";
import { type IsWriter, labelledIssues, mergedIssues, writers } from "./api.js";
import { approvedIssue } from "./trust.js";

export interface IssueSettings {
  client: RunnerClient;
  label: string;
  /** The loop's work branch. */
  branch: string;
  /** The base's commit, which moves when a pull request is merged. */
  base(): string;
  /** When the loop began, if it has ever had parts. */
  partsSince(): number | undefined;
}

function priorityFrom(labels: string[]): number | undefined {
  const ranks = labels.flatMap((label) => {
    const [, after, before, short] = /^(?:prio(?:rity)?\W+(\w.*)|(\w.*?)\W+priority|(p\d)\b.*)$/i.exec(label) ?? [];
    const word = after ?? before ?? short;
    return (word === undefined ? undefined : priorityOf(word)) ?? [];
  });
  return ranks.length === 0 ? undefined : Math.min(...ranks);
}

function dependenciesIn(body: string): string[] {
  const phrases = body.match(/\b(?:depends on|blocked by)(?:(?:[\s:*,&-]|and\b){1,20}#\d+\b)+/gi) ?? [];
  return phrases.flatMap((phrase) => phrase.match(/\d+/g) ?? []);
}

async function readIssues({ client, label }: IssueSettings, isWriter: IsWriter): Promise<TaskList> {
  const name = JSON.stringify(label);
  const release = `To accept it as it is now, someone with write permission takes the label ${name} off and puts it on again.`;
  const issues = await labelledIssues(client, label);
  const warnings = issues.length === 0 ? [`No open issue has the label ${name}.`] : [];
  const drafts: Draft[] = [];
  for (const issue of issues) {
    const where = `Issue #${issue.number}`;
    const warn = (cause: string): void => void warnings.push(`${where} ${cause} ${release}`);
    const approved = await approvedIssue(issue, label, isWriter);
    if (!approved) {
      warn("is left out: GitHub does not show that someone with write permission labelled it.");
      continue;
    }
    const isHeld = approved.body === undefined;
    if (isHeld) warn("is held: it was edited after it was labelled, and GitHub does not give the earlier text.");
    else if (approved.altered)
      warn("was changed by someone without write permission after it was labelled, so the earlier text is used.");
    const body = visibleBody(approved.body ?? "");
    drafts.push({
      id: String(issue.number),
      where,
      title: visibleCharacters(approved.title),
      done: false,
      held: isHeld ? "blocked" : undefined,
      priority: priorityFrom(issue.labels),
      needs: dependenciesIn(body).map((id) => ({ id, where, loose: true })),
      category: issue.labels.find((other) => /^(bug|docs|documentation)$/i.test(other)),
      body,
      checks: [],
      closes: issue.number,
      since: approved.since,
    });
  }
  return { tasks: link(drafts).tasks, files: [], warnings };
}

function unreadable({ client, label }: IssueSettings, error: unknown): RunnerError {
  if (error instanceof RunnerError) return error;
  const fix = isTransient(error)
    ? "Run again later."
    : "Check that the token is valid and may read the repository's issues and pull requests.";
  const cause = oneLine(messageOf(error), 300).replace(/\.$/, "");
  const what = `the issues labelled ${JSON.stringify(label)} in ${client.repo.owner}/${client.repo.repo}`;
  return new RunnerError("environment", `Could not read ${what}: ${cause}. ${fix}`);
}

/**
 * Reads the issues the first time, and `again` when asked to. If GitHub is down by then, the earlier list stands. What is
 * merged is asked whenever the base has moved.
 */
export function issuesReader(settings: IssueSettings): (again?: boolean) => Promise<TaskList> {
  const { retry } = settings.client;
  const isWriter = writers(settings.client);
  let list: TaskList | undefined;
  let merged: { base: string; at: Map<number, number> } | undefined;
  async function read(): Promise<TaskList> {
    list ??= await readIssues(settings, isWriter);
    const base = settings.base();
    if (list.tasks.length > 0 && merged?.base !== base)
      merged = { base, at: await mergedIssues(settings.client, settings.branch, settings.partsSince(), isWriter) };
    const tasks = list.tasks.map((task) => ({
      ...task,
      done: (merged?.at.get(Number(task.id)) ?? 0) > (task.since ?? 0),
    }));
    return { ...list, tasks };
  }
  return async (again) => {
    if (list && again) list = await retry(() => readIssues(settings, isWriter)).catch(() => list);
    return retry(read).catch((error: unknown) => Promise.reject(unreadable(settings, error)));
  };
}
