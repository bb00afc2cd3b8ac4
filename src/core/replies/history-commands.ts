import { code, oneLine } from "../../text/untrusted.js";
import { landedDependencies, landedDependents, withdrawalOf } from "../jobs/dependencies.js";
import { isAmendable } from "../jobs/kinds.js";
import { needingReview, withFlagsCleared } from "../jobs/needs-review.js";
import { closeQuestions, isOnList, unlistedJobs, withRecord, withRequest } from "../jobs/records.js";
import { jobsIn, liveParts } from "../model/parts.js";
import type { Reply, ReplyCommand } from "../model/reply.js";
import { type JobRecord, newRecord, type Part, recordOf, type State } from "../model/state.js";
import { jobToFix, knownJobs } from "./addressee.js";
import { listed, mistake, type Response } from "./response.js";

// The commands that correct the series. They only record what is wanted: a run, or the CLI, then makes the edit.

export const isDone = (state: State, id: string): boolean =>
  recordOf(state, id)?.status === "landed" || state.tasks.some((task) => task.id === id && task.done);

const partOf = (state: State, { place }: Reply): Part | undefined =>
  place && liveParts(state).find(({ pull }) => pull === place.number);

/** The job whose commit holds the task's work. That is another job where the task's own commit only ticks it. */
export const holderOf = (state: State, id: string): string =>
  unlistedJobs(state).find((job) => job.id === recordOf(state, id)?.sameAs && isDone(state, id))?.id ?? id;

const noCommit = (state: State, id: string): Response =>
  mistake(state, `${code(id)} has no commit on the work branch.`);

export function fix(state: State, command: Extract<ReplyCommand, { kind: "fix" }>, reply: Reply): Response {
  const { by, place } = reply;
  const { text, comments = [] } = command;
  const named = jobToFix(state, command.title ?? text);
  if (named && "mistake" in named) return mistake(state, named.mistake);
  const id = named?.item.id;
  if (id !== undefined && !isDone(state, id))
    return mistake(state, `${code(id)} has no commit yet. To guide its agent, say ${code(`/ralph retry ${id} TEXT`)}.`);
  if (id !== undefined && !named?.rest && comments.length === 0)
    return mistake(state, `Say what to change: ${code(`/ralph fix ${id} TEXT`)}.`);
  const target = id === undefined ? undefined : recordOf(state, holderOf(state, id));
  const amends = isAmendable(target) ? target?.id : undefined;
  const threads = [...new Set(comments.map(({ thread }) => thread))];
  const added = withRequest(state, oneLine((named?.rest || (command.title ?? text)).split("\n", 1)[0] ?? "", 100), {
    kind: "fix",
    body: text && `Asked for by ${by}:\n\n${(amends && !command.title && named?.rest) || text}`,
    tell: place && (threads.length > 0 ? threads.map((thread) => ({ number: place.number, thread })) : [place]),
    ...(amends ? { amends } : { part: partOf(state, reply)?.number }),
    ...(comments.length > 0 && { comments, unrouted: amends === undefined }),
  });
  const how = amends
    ? `, which amends ${code(amends)}`
    : id
      ? `. ${code(id)} cannot be amended, so this is a new commit`
      : "";
  return { state: added.state, effect: "work", message: `Added as ${code(added.id)}${how}.`, quiet: true };
}

/** What a maintainer who takes this job out has to know. Markdown, or "". */
export function dependentsNote(state: State, id: string, kind: "drop" | "revert"): string {
  const ids = landedDependents(state, id);
  const waiting = state.tasks.filter(({ done, dependsOn }) => kind === "drop" && !done && dependsOn.includes(id));
  const undo = code(`/ralph ${kind} ${ids.at(-1)}`);
  return [
    ids.length === 1 && `${listed(ids)} depends on ${code(id)}, and stays on the branch. ${undo} takes it out too.`,
    ids.length > 1 &&
      `${listed(ids)} depend on ${code(id)}, and stay on the branch. To take them out too, start with ${undo}.`,
    waiting.length > 0 &&
      `${listed(waiting.map((task) => task.id))} will not start without it, unless you say ${code(`/ralph skip ${id}`)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function takeOut(
  before: State,
  { id, title }: Pick<JobRecord, "id" | "title">,
  chore: NonNullable<JobRecord["chore"]> & { kind: "drop" | "revert" },
): Response {
  const { kind, by, reason, place } = chore;
  const record = recordOf(before, id);
  if (record?.request?.kind === "conflict")
    return mistake(before, `${code(id)} is a merge, which cannot be taken out.`);
  if (record?.amended)
    return mistake(
      before,
      `That is part of another commit now. ${code(`/ralph retry ${record.request?.amends}`)} undoes its last amend.`,
    );
  // Only the log remembers a merged job that is on no list. It gets a record again until it is reverted.
  const isOnlyLogged = !knownJobs(before).some((job) => job.id === id);
  const hasCommit = isOnlyLogged || (isDone(before, id) && !record?.pending);
  if (!hasCommit && kind === "revert") return noCommit(before, id);
  const isNew = kind === "drop" && !record?.request && !withdrawalOf(before, title);
  const withdrawn = isNew ? [...before.withdrawn, { id, title, by, reason }] : before.withdrawn;
  const holder = holderOf(before, id);
  const fixes = before.jobs.filter(
    ({ request, status, pending }) => request?.amends === holder && (status !== "landed" || pending),
  );
  const givenUp = [...fixes.map((job) => job.id), ...(hasCommit ? [] : [id])];
  const said = { by, text: `/ralph ${kind} ${id}` };
  const jobs = isOnlyLogged ? [...before.jobs.filter((job) => job !== record), newRecord(id, title)] : before.jobs;
  let state = { ...before, withdrawn, jobs };
  for (const job of givenUp)
    state = closeQuestions(
      withRecord(state, job, () => ({ status: "skipped", pending: undefined, chore: undefined })),
      job,
      said,
    );
  if (hasCommit) state = withRecord(state, id, () => ({ status: "landed", chore }));
  if (holder !== id) state = withRecord(state, holder, () => ({ chore: { kind: "drop", by, reason } }));
  // A comment is answered before the edit is checked, and the edit then speaks for itself.
  const done =
    kind === "drop" ? `Dropped ${code(id)}.` : `Took ${code(id)} out${isOnList(before, id) ? ", and parked it" : ""}.`;
  const message = [(!place || !hasCommit) && done, dependentsNote(before, id, kind)].filter(Boolean).join(" ");
  return { state, effect: "recorded", message };
}

export function restore(state: State, { id }: JobRecord, { by, place }: Reply): Response {
  const body = `${by} wants this commit back as it was before its last amend.`;
  const request = { kind: "fix", body, amends: id, restores: true, tell: place && [place] } as const;
  const message = `Bringing back the version of ${code(id)} from before its last amend.`;
  return { state: withRequest(state, `Undo the last amend of ${id}`, request).state, effect: "work", message };
}

export function ship(state: State, ids: string[], only: boolean, { place }: Reply): Response {
  const lacking = ids.find((id) => !recordOf(state, id)?.commit);
  if (lacking !== undefined) return noCommit(state, lacking);
  const needed = only ? landedDependencies(state, ids) : [];
  if (needed.length > 0)
    return mistake(
      state,
      `That needs ${listed(needed)} too: ${code(`/ralph ship only ${[...needed, ...ids].join(" ")}`, 1000)}.`,
    );
  const job = ids.at(-1) ?? "";
  const shipping = [...state.shipping.filter((asked) => asked.job !== job), { job, ...(only && { only: ids }), place }];
  const message = `Shipping ${only ? "only" : "the commits up to"} ${listed(ids)}.`;
  return { state: { ...state, shipping }, effect: "recorded", message, quiet: true };
}

export function clearFlags(state: State, ids: string[]): Response {
  const lacking = ids.find((id) => !recordOf(state, id)?.commit);
  if (lacking !== undefined) return noCommit(state, lacking);
  return { state: withFlagsCleared(state, ids), effect: "recorded", message: `Cleared the flags of ${listed(ids)}.` };
}

/** An approval of a pull request with no flags changes nothing, and so starts no run. */
export function approve(state: State, head: string, reply: Reply): Response {
  const part = partOf(state, reply);
  if (needingReview(state, jobsIn(state, part)).length === 0) return { state, effect: "talk", message: "" };
  const approvals = [...state.approvals, { head, part: part?.number }];
  return { state: { ...state, approvals }, effect: "recorded", message: "" };
}
