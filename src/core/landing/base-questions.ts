import { head } from "../../text/untrusted.js";
import type { Event } from "../model/event.js";
import { workBranch } from "../model/parts.js";
import { BASE_QUESTION } from "../model/state.js";
import type { BaseContext } from "../run/context.js";

function unmergedEvents({ ledger, ports, settings }: BaseContext, text: string, purged: boolean): Event[] {
  if (ledger.state.unmerged && Boolean(ledger.state.purged) === purged) return [];
  const { runId, runUrl, resume } = settings;
  const key = purged ? `purged-${runId}-${ports.clock.now().toString(36)}` : `base-${runId}`;
  const title = `${purged ? "Rebase onto" : "Merge"} ${resume.base}`;
  return [
    {
      type: "base-unmerged",
      purged,
      question: { key, job: BASE_QUESTION, title, kind: "blocked", text, tried: "", runUrl },
    },
  ];
}

/** Nothing, once it has been asked. */
export function askToMerge(run: BaseContext, cause: string, stacked: boolean): Event[] {
  const { base } = run.settings.resume;
  const [what, how] = stacked
    ? [`The parts cannot be replayed on ${base} and on each other.`, "Please rebase them by hand."]
    : [`${base} cannot be merged into the work branch.`, "Please merge it by hand."];
  return unmergedEvents(run, `${what} ${head(cause, 2000)}\nThe work goes on without it. ${how}`, false);
}

export function askToRebase(run: BaseContext, cause: string, [purged]: readonly string[]): Event[] {
  const { base } = run.settings.resume;
  const branch = workBranch(run.ledger.state.name);
  const text =
    `${base} was force-pushed, and the work branch still holds commits that were removed from it. Do not merge it: ` +
    `that would bring them back. Its own commits cannot be moved over. ${head(cause, 2000)}\n` +
    `Run \`git rebase --onto origin/${base} ${purged} ${branch}\` and force-push, or delete ${branch} and any parts to have its tasks done again.`;
  return unmergedEvents(run, text, true);
}
