import { withoutBinary } from "../../text/diff.js";
import { head } from "../../text/untrusted.js";
import { type Rejection, retryVerdict } from "../model/outcome.js";
import type { Ports } from "../model/ports.js";
import type { Attempt } from "./attempt.js";

/** Shows a person the change that has passed its checks. Gives the verdict against it, unless they say yes. */
export async function confirm(
  ports: Pick<Ports, "ask" | "signal">,
  { job, workspace, summary, request }: Attempt,
): Promise<Rejection | undefined> {
  await workspace.showChange();
  const diff =
    (await workspace.candidate.patch())?.toString().replace(/^(Ralph-Base: .*\n|index \w+\.\..*)\n/gm, "") ??
    "No file changed.";
  const ask = `y lands it, n stops, and any other text goes back to the agent.\nLand ${job.id}?`;
  const parts = [head(withoutBinary(diff), 6000).trim(), head(summary, 1000), `The files are in ${request.cwd}`, ask];
  const question = `\n${parts.filter(Boolean).join("\n\n")}`;
  const answer = await ports.ask?.(question);
  if (answer !== undefined && /^y(es)?$/i.test(answer)) return undefined;
  if (answer && !/^no?$/i.test(answer)) return retryVerdict(`A maintainer turned the change down.\n${answer}`);
  return {
    kind: "stop",
    outcome: ports.signal.aborted ? "interrupted" : "paused",
    reason: `${job.id} was not confirmed. Its work is saved.`,
  };
}
