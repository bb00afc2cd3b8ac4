import { head } from "../../text/untrusted.js";
import { whyUnmerged } from "../jobs/records.js";
import type { Event, WhyUnmerged } from "../model/event.js";
import { workBranch } from "../model/parts.js";
import { BASE_QUESTION } from "../model/state.js";
import type { BaseContext } from "../run/context.js";

function unmergedEvents({ ledger, ports, settings }: BaseContext, why: WhyUnmerged, text: string): Event[] {
  if (whyUnmerged(ledger.state) === why) return [];
  const { runId, runUrl, resume } = settings;
  const key = why === "purged" ? `${why}-${runId}-${ports.clock.now().toString(36)}` : `${why}-${runId}`;
  const title = `${why === "purged" ? "Rebase onto" : "Merge"} ${resume.base}`;
  const question = { key, job: BASE_QUESTION, title, kind: "blocked", text, tried: "", runUrl } as const;
  return [{ type: "base-unmerged", why, question }];
}

/** Nothing, once it has been asked. */
export function askToMerge(run: BaseContext, cause: string, stacked: boolean): Event[] {
  const { base } = run.settings.resume;
  const [what, how] = stacked
    ? [`The parts cannot be replayed on ${base} and on each other.`, "Please rebase them by hand."]
    : [`${base} cannot be merged into the work branch.`, "Please merge it by hand."];
  return unmergedEvents(run, "base", `${what} ${head(cause, 2000)}\nThe work goes on without it. ${how}`);
}

export function askToMergeLists(run: BaseContext, paths: readonly string[]): Event[] {
  const { base } = run.settings.resume;
  const branch = workBranch(run.ledger.state.name);
  const text =
    `The task list was edited on both ${base} and ${branch}, and the edits contradict: ${head(paths.join(", "), 2000)}.\n` +
    `No task starts until they agree. Merge ${base} into ${branch} by hand, or change one of the edits.`;
  return unmergedEvents(run, "lists", text);
}

export function askToRebase(run: BaseContext, cause: string, [purged]: readonly string[]): Event[] {
  const { base } = run.settings.resume;
  const branch = workBranch(run.ledger.state.name);
  const text =
    `${base} was force-pushed, and the work branch still holds commits that were removed from it. Do not merge it: ` +
    `that would bring them back. Its own commits cannot be moved over. ${head(cause, 2000)}\n` +
    `Run \`git rebase --onto origin/${base} ${purged} ${branch}\` and force-push, or delete ${branch} and any parts to have its tasks done again.`;
  return unmergedEvents(run, "purged", text);
}
