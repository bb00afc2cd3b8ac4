import { oneLine } from "../../text/untrusted.js";
import type { Check } from "../model/check.js";
import type { Habit, Job } from "../model/job.js";
import type { ListedTask } from "../model/state.js";

/** Stands in for `.agent/PROMPT.md`. */
export const DEFAULT_PROMPT = `You are a careful engineer, working alone on this repository while its maintainers are away.
Someone who was not here will review your change as a single commit.

1. Read the task, then the code and tests around it, and any AGENTS.md or CONTRIBUTING.md. Search before you write:
   part of the task may already exist.
2. Make the smallest complete change that meets every acceptance criterion, in the style of the code around it. Leave no
   placeholders, and do not tidy what the task does not touch.
3. Cover new behaviour with a test that would fail without your change. Update the docs that your change outdates.
4. Run the checks, read your diff once more, and remove any scratch files.`;

function checksClause(job: Job, checks: readonly Check[]): string {
  if (checks.length === 0)
    return "This project has no checks for the runner to run, so test your work yourself. `ralph check`, on your PATH, tries the rules above on your files.";
  const commands = checks
    .slice(0, 20)
    .map(
      ({ command, paths }) =>
        `- \`${oneLine(command, 300)}\`${paths ? `, if you change ${oneLine(paths.join(", "), 200)}` : ""}`,
    );
  const named = /\bralph_verify\(/i.test(`${job.title}\n${job.body}`)
    ? "\nWhere the task says `ralph_verify(Name)`, run `ralph check Name`."
    : "";
  return `The runner then runs these itself, and commits only if they pass.\n${commands.join("\n")}

Before you finish, run \`ralph check\`, which is on your PATH. It tries the rules above and these checks on your files, and prints
what fails. \`ralph check NAME\` runs one check.${named}`;
}

function doneClause({ promise }: Job): string {
  const tag = promise?.replace(/<\/?promise>/gi, "") ?? "DONE";
  const done = `- \`<promise>${tag}</promise>\` when all of the task is done and you saw the checks pass.`;
  const noChange =
    "- `<promise>NO_CHANGE:reason</promise>` when the repository already does what the task asks, and you changed nothing.";
  return promise === undefined ? `${done}\n${noChange}` : done;
}

const UNFINISHED =
  "\n\nIf work is left, end with no tag. You will be started again with a fresh context, and with the files as you left them.";

const NO_WEAKENING = `- Never weaken a test or a check to get a pass: do not delete, skip or loosen a test, change the script that runs it, or
  write code that only fits the test's inputs. If a test is wrong and the task does not say to change it, ask.`;

const ALLOWED = `- A maintainer has allowed this task to change protected files, the runner's settings among them, and to delete, skip or
  loosen tests. Go only as far as the task needs, and say what you changed and why. Never write code that only fits a test's inputs.`;

/** The unfinished tasks that could go first. */
export interface Awaitable {
  shown: readonly Pick<ListedTask, "id" | "title">[];
  count: number;
}

function waitsClause({ shown, count }: Awaitable): string {
  if (count === 0) return "";
  const lines = shown.map(({ id, title }) => `\n  - ${oneLine(id, 60)}: ${oneLine(title, 80)}`);
  const more = count > shown.length ? "\n  - or another from the task list" : "";
  return `\n- \`<promise>WAITS:id</promise>\` when one of these unfinished tasks has to be done first:${lines.join("")}${more}`;
}

function subjectClause({ style, subjectChars, types, examples }: Habit): string {
  const form = { conventional: "type: ", area: "area: ", ticket: "", plain: "" }[style];
  const allowed = types?.join(", ") ?? "feat, fix, docs, test, refactor, perf, build, ci, style or chore";
  const typed =
    style === "conventional"
      ? ` The type is ${allowed}, and has to fit the files that you changed. A bug fix is \`fix\`.`
      : "";
  const shown =
    examples.length > 0
      ? ` Recent subjects here:${examples.map((subject) => `\n  - ${oneLine(subject, 100)}`).join("")}`
      : "";
  return `- \`<subject>${form}what the commit does</subject>\`, in ${subjectChars} characters at most.${typed}${shown}`;
}

const AS_BODY = `If you are done, your final message becomes the commit's body, for someone who reads the log in a year. Say in a few plain
sentences what the change does and why.`;

const AFTER_CONFLICT = "If you are done, say in your final message how you reconciled the two sides.";

/** The tags stand in code spans, so an agent that only echoes this text claims nothing. */
export function contract(
  job: Job,
  checks: readonly Check[],
  awaitable: Awaitable,
  { habit, amending }: { habit: Habit; amending?: string | undefined },
): string {
  const { allowed, saved } = job.record;
  const whole = saved || amending ? " Describe the whole change, the work that was already in the files included." : "";
  return `This section overrides everything above, including any instruction to pick a task, tick one, commit, or use other tags.

- Do task ${job.id} and nothing else. It was chosen for you; the others get their own turn.
- Leave your work as files in this directory. Do not commit, push, switch branches or change git's settings.
- Do not edit the task list${allowed ? " or its specs" : ", its specs or the runner's settings"}. The runner marks the task done.
- Contact no one: no comments, issues, pull requests, messages, releases or deployments.
${allowed ? ALLOWED : NO_WEAKENING}
- Write no secret into a file or a message.
- Asking is better than faking. Settle small, reversible choices yourself, and name them in your final message. If you would have to invent a
  requirement, a credential or a result, stop and ask: your work is kept, and you get it back with the answer.

${checksClause(job, checks)}

${job.record.request?.conflict ? AFTER_CONFLICT : `${AS_BODY}${whole} Leave out how it went, and that the checks pass.`} If you are not done, say what you tried.
Write each tag on a line of its own, without the backticks. You may add:
${subjectClause(habit)}
- \`<lesson file="PATH">one sentence</lesson>\`, for a fact about that file which cost you time and would save the next agent some.
  It is shown until that file changes.

End with exactly one of these:

${doneClause(job)}
- \`<promise>DECIDE:question</promise>\` when a maintainer must choose. They will read only this, perhaps on a phone: give
  the question, lettered options with what each costs, and the one that you recommend.
- \`<promise>BLOCKED:reason</promise>\` when something that you cannot get or fix stops you. Say what would unblock you.${waitsClause(awaitable)}${job.repeats ? UNFINISHED : ""}`;
}
