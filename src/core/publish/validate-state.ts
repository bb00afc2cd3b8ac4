import { oneLine } from "../../text/untrusted.js";
import { apply } from "../events/apply.js";
import { noticeText } from "../events/notices.js";
import { bounded } from "../jobs/lessons.js";
import type { Event } from "../model/event.js";
import type { CommentTarget, ListedTask, ResumeInfo, State } from "../model/state.js";
import { refused } from "./bundle.js";
import { type OrderSources, validateOrders } from "./validate-orders.js";

// A bundle's state is the agent's word. Whatever aims a write, or is shown as it is, comes from somewhere else.

export interface Known extends OrderSources {
  /** The state on the remote, or a new one. */
  stored: State;
  /** What GitHub itself says has happened since. */
  pendingEvents: Event[];
  resume: ResumeInfo;
  /** What the address of any run of this repository starts with. */
  runsUrl: string;
  /** The tasks that may close an issue. */
  closable: readonly Pick<ListedTask, "id" | "closes" | "plannedFrom">[];
}

/** What only the run can know. */
const REPORTED = [
  ...["requests", "recent", "red", "advisory", "flaky", "unmerged", "purged", "listsDiffer"],
  ...["parkedInARow", "wake", "partsMade", "redCi", "lessonsMade", "acceptance", "reverts", "merged", "passes"],
] as const satisfies (keyof State)[];

/** The stored state, with the news that the run says it has dealt with. */
export function confirmedState(
  claimed: State,
  { stored, pendingEvents }: Pick<Known, "stored" | "pendingEvents">,
): State {
  const seen = pendingEvents.filter((event) => {
    if (event.type === "reply") return claimed.consumed.includes(event.reply.key);
    if (event.type !== "pull") return event.type === "found";
    const known = event.part === undefined ? claimed.github : claimed.parts.find(({ number }) => number === event.part);
    const isRetired = known === undefined || known.retired >= event.number;
    if (event.status === "open") return !(event.reopened && isRetired);
    // One that was reopened and merged was retired already, so the run has dealt with it only if it no longer has it as closed.
    const isStillClosed = known?.pull === event.number && (!("status" in known) || known.status === "closed");
    return event.reopened ? !isStillClosed : isRetired;
  });
  return seen.reduce(apply, stored);
}

/** The state to push for the one in a bundle. Throws when that one cannot be this loop's. */
export function validateState(claimed: State, known: Known): State {
  const { stored, resume, runsUrl, closable } = known;
  if (claimed.name !== stored.name) throw refused(`Its state is that of the loop "${oneLine(claimed.name, 100)}".`);
  const trusted = confirmedState(claimed, known);
  const { github } = trusted;
  if (claimed.github.retired !== github.retired)
    throw refused(`GitHub does not confirm that pull request ${claimed.github.retired} was the loop's and has ended.`);
  if (claimed.jobs.some(({ commit }) => commit !== undefined && !/^[\da-f]{40,64}$/.test(commit)))
    throw refused("Its state has a task whose commit is not a commit's id.");

  const places = [
    ...trusted.notices.map(({ place }) => place),
    ...trusted.shipping.flatMap(({ place }) => place ?? []),
    ...trusted.jobs.flatMap((job) => job.request?.tell ?? job.chore?.place ?? []),
  ];
  const numbers = new Set([
    github.issue,
    github.pull,
    ...trusted.parts.map(({ pull }) => pull),
    ...places.map(({ number }) => number),
  ]);
  const isOurs = ({ number }: CommentTarget): boolean => numbers.has(number);
  const runUrl = (url: string | undefined): string | undefined =>
    url?.startsWith(runsUrl) && /^\d+$/.test(url.slice(runsUrl.length)) ? url : undefined;
  const more = claimed.notices.flatMap((notice) => {
    const text = notice.about && noticeText(notice.about);
    const isNew = !trusted.notices.some(({ key }) => key === notice.key);
    return text && isNew && isOurs(notice.place) ? [{ ...notice, text }] : [];
  });
  const closes = new Map(closable.map((task) => [task.id, task]));
  const { readTo, merged } = claimed.github;
  const orders = validateOrders(claimed, trusted, known);
  return {
    // So a field that is not named here, such as who is working on the list, stays as it was pushed.
    ...stored,
    ...Object.fromEntries(REPORTED.map((field) => [field, claimed[field]])),
    ...orders,
    // One that a maintainer has dropped stays dropped.
    lessons: bounded(
      claimed.lessons.filter(
        ({ number }) => number > trusted.lessonsMade || trusted.lessons.some((known) => known.number === number),
      ),
    ),
    resume,
    tasks: claimed.tasks.map((task) => ({
      ...task,
      closes: closes.get(task.id)?.closes,
      plannedFrom: closes.get(task.id)?.plannedFrom,
    })),
    jobs: orders.jobs.map((job) => ({
      ...job,
      request: job.request && { ...job.request, tell: job.request.tell?.filter(isOurs) },
    })),
    parts: claimed.parts.map((part) => {
      const before = trusted.parts.find(({ number }) => number === part.number);
      const { retired = 0, merged } = before ?? {};
      const status = part.status === "merged" && !merged ? "open" : part.status;
      const { pull, shown, shownHead } = (part.pull === before?.pull ? before : undefined) ?? {};
      return { ...part, status, pull, shown, shownHead, retired, merged: part.merged && merged };
    }),
    shipping: claimed.shipping.map((asked) => ({
      ...asked,
      place: asked.place && isOurs(asked.place) ? asked.place : undefined,
    })),
    approvals: trusted.approvals.filter(({ head }) => claimed.approvals.some((one) => one.head === head)),
    withdrawn: trusted.withdrawn,
    questions: claimed.questions.map((asked) => ({ ...asked, runUrl: runUrl(asked.runUrl) })),
    notices: [...trusted.notices.filter(({ key }) => claimed.notices.some((notice) => notice.key === key)), ...more],
    github: {
      ...github,
      merged: merged && github.merged,
      mergedInto: merged && github.mergedInto,
      mergeFacts: merged ? github.mergeFacts : undefined,
      superseded: claimed.github.superseded === github.pull ? github.pull : github.superseded,
      // Not past what the run read: a reply that came since is the next run's.
      readTo: readTo && Math.min(readTo, github.readTo ?? stored.createdAt),
    },
    run: claimed.run && { ...claimed.run, url: runUrl(claimed.run.url) },
  };
}
