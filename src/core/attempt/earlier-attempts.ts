import { fence, head, oneLine } from "../../text/untrusted.js";
import type { Job } from "../model/job.js";
import type { AttemptRecord, JobRecord } from "../model/state.js";

const ATTEMPTS_SHOWN = 4;

/** How it ended, in a line. */
function endOf({ verdict, text }: AttemptRecord): string {
  const [first = "", second = ""] = text.split("\n", 2);
  if (verdict === "asked") return `It asked: ${oneLine(first, 200)}`;
  // A guard's objection, a review's reason and the failing tests are on the second line.
  return oneLine(/^(- |Failing tests: )/.test(second) ? `${first} ${second}` : first, 400);
}

/** The latest attempts whose work the present one goes on from. `said` leaves out what a decision repeats. */
function earlierAttempts({ history = [], decisions }: JobRecord): { end: string; said: string | undefined }[] {
  const sinceRevert = history.slice(history.findLastIndex(({ verdict }) => verdict === "passed") + 1);
  const ended = sinceRevert.filter(({ verdict }) => verdict === "failed" || verdict === "asked");
  return ended.slice(-ATTEMPTS_SHOWN).map((attempt) => {
    const { number, said = "" } = attempt;
    const isRepeated = decisions.some(({ context }) => context?.startsWith(said.slice(0, 200)));
    return { end: `Attempt ${number} did not land. ${endOf(attempt)}`, said: isRepeated ? undefined : attempt.said };
  });
}

/** Nothing for a job's first attempt. `left` is how many come after this one. */
export function attemptsNote({ record }: Job, left: number): string {
  const { attempts, reverted } = record;
  if (attempts === 0 && !reverted) return "";
  const stakes = left > 0 ? "" : " If it fails, the task is parked until a maintainer has looked at it.";
  const earlier = earlierAttempts(record).map(({ end, said }) =>
    said ? `${end}\nIts agent said:\n${fence(said)}` : end,
  );
  const undone = record.replaced
    ? "This task was done once, and taken out. A maintainer wants it back, and that work is in the files. Check that it still fits."
    : reverted &&
      `This task was done once, in commit ${reverted.commit.slice(0, 12)}, and ${reverted.by} reverted that. ` +
        (reverted.reason ? `Their reason:\n${fence(head(reverted.reason, 2000))}` : "Do not simply do the same again.");
  return [`This is attempt ${attempts + 1}.${stakes}`, undone, ...earlier].filter(Boolean).join("\n\n");
}

/** `outputFile` has the whole of what the failed checks printed. */
export function failureNote({ record }: Job, outputFile: string | undefined): string {
  const { failure, failureCode, allowed } = record;
  if (!failure) return "";
  const lead =
    allowed && failureCode === "guard"
      ? "A maintainer has allowed this task to change protected files and tests. Keep such a change if the task needs it, whatever this says."
      : "Fix the cause of this.";
  const rest = outputFile ? `\n\nThe whole output is in ${outputFile}` : "";
  return `${lead}\n\n${fence(failure)}${rest}`;
}
