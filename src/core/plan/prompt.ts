import { fence, head, oneLine } from "../../text/untrusted.js";
import type { Earlier } from "./assess-draft.js";

export interface PlanBrief {
  /** What the maintainer wants. */
  goal: string;
  /** The task list, relative to the working directory, whether it is there already, and where a task's details go. */
  list: { path: string; exists: boolean; details: "spec" | keyof typeof WITHOUT_SPECS };
  earlier: Earlier;
  /** The commands of the project's checks. */
  checks: readonly string[];
  mayAsk: boolean;
  answers: { question: string; answer: string }[];
  /** What was wrong with the last draft. */
  problems: string[];
}

export const GOAL_CHARS = 60_000;

const EXAMPLE = `.agent/tasks.json
[{ "id": "TASK-1", "title": "Add the /health route", "specFilePath": ".agent/tasks/TASK-1.json", "passes": false }]

.agent/tasks/TASK-1.json
{
  "description": "What to build and why, for someone who sees only this task and the summary.",
  "acceptanceCriteria": ["GET /health answers 200"],
  "files": ["src/server.js", "test/health.test.js"],
  "checks": ["node --test test/health.test.js"],
  "dependencies": []
}`;

/** Under a list of headings, a new box would be a step of its last task. */
const LIKE_THE_OTHERS =
  "The task list, in Markdown. Make each task what the others are: a `- [ ]`, a heading or a table's row. Give it its description and its acceptance criteria, without boxes: under a `- [ ]`, as nested bullets.";

const WITHOUT_SPECS = {
  markdown:
    "The task list, in Markdown, with a `- [ ]` for each task. Put its description and its acceptance criteria under it as nested bullets, without boxes: a plain line there would join its title.",
  fields:
    "The task list. Give each task its description and its acceptance criteria in the fields that the others use.",
  folder:
    "A file for each new task, named and laid out like the others, with its description and its acceptance criteria.",
};

export function planPrompt({ goal, list, earlier, checks, mayAsk, answers, problems }: PlanBrief): string {
  const listing = list.exists
    ? `${list.path} already has tasks. Add yours at its end, in its own format, with ids that go on from its last. Do not change, move, renumber or tick what is there. Extend the two documents if they exist.`
    : `Write the list as ${list.path}.`;
  const likeOthers = list.exists && list.details === "markdown";
  const asking = mayAsk
    ? "If an answer would change the plan and the repository does not give it, write nothing yet: end with `<promise>DECIDE:your questions</promise>`. Ask at most five, numbered, each with options and the one that you recommend."
    : "Nobody can be asked now. Choose what is most likely meant, and list each such assumption in PRD.md.";
  return [
    "# Plan",
    "Turn the goal below into tasks that other agents will do one at a time, each with a fresh context and nobody watching. Read the repository first. Plan only: write no code, and do not commit, push or contact anyone.",
    `# The goal\n\n${fence(head(goal, GOAL_CHARS))}`,
    answers.length > 0 &&
      `# Answers so far\n\n${answers.map(({ question, answer }) => `${question}\n\nAnswer: ${answer}`).join("\n\n")}`,
    `# What to write

- .agent/prd/PRD.md: the goal, the requirements, and what is out of scope.
- .agent/prd/SUMMARY.md: half a page that every task's agent is given: what the project is, where things are, and its conventions.
  Later plans' tasks get it too, so it holds no rule that is only this plan's.
- ${list.details === "spec" ? `The task list, and a spec for each new task. ${listing}\n\n${fence(EXAMPLE)}` : `${likeOthers ? LIKE_THE_OTHERS : WITHOUT_SPECS[list.details]} ${listing}`}

Each task is one reviewable commit that leaves the project's checks passing: at most 8 files, with its own tests. Its criteria
can be checked by a command or by reading the diff. Its \`checks\` are commands that pass only once it is done. Its
\`dependencies\` are only the tasks that it really needs, so that the others can go on if it is stuck. Name any test that it has
to delete or change.`,
    checks.length > 0 &&
      `# The project's checks\n\nEvery commit has to pass these, so no task needs to name them again.\n\n${fence(head(checks.join("\n"), 4000))}`,
    earlier.ids.length > 0 &&
      `# Ids that are taken\n\n.agent/archive/tasks.json has the finished tasks. Use none of their ids, which end with ${oneLine(earlier.ids.slice(-10).join(", "), 400)}.`,
    earlier.withdrawn.length > 0 &&
      `# Dropped by the maintainers\n\nPlan none of this again, under any name.\n\n${earlier.withdrawn
        .slice(-50)
        .map(({ title, reason }) => `- ${oneLine(title, 200)}${reason ? ` (${oneLine(reason, 300)})` : ""}`)
        .join("\n")}`,
    problems.length > 0 &&
      `# Your draft was refused\n\nIt is still in the files. Fix this:\n\n${problems
        .slice(0, 30)
        .map((fault) => `- ${fault}`)
        .join("\n")}`,
    `# How to end\n\n${asking}\nWhen the plan is written, sum it up in a few sentences, and end with \`<promise>DONE</promise>\`. Write a tag without the backticks.\n`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
