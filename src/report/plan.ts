import type { Usage } from "../core/model/agent.js";
import type { Assessment } from "../core/plan/assess-draft.js";
import { code, fenced, inline, quoted } from "../text/untrusted.js";
import { cost, dotted, paragraphs, plural } from "./figures.js";

const MAX_ROWS = 60;

export function planBody(
  { draft, summary, usage }: { draft: Assessment; summary: string; usage: Usage },
  issue: number,
  /** The file that ties the tasks to the issue, if the issue is their goal. */
  record?: string,
): string {
  const rows = draft.added
    .slice(0, MAX_ROWS)
    .map(
      ({ id, title, dependsOn }) =>
        `| **${inline(id, 20)}** ${inline(title, 100)} | ${inline(dependsOn.join(", "), 40)} |`,
    );
  return paragraphs(
    `A plan for #${issue}. **Merging it is the approval:** the next run starts on it. Edit it here first if you like.`,
    record &&
      `The pull request that finishes these tasks will close that issue. To keep it open, delete ${code(record)}.`,
    summary && quoted(summary, 2000),
    ["| Task | After |", "|---|---|", ...rows].join("\n"),
    ...draft.warnings.slice(0, 10).map((warning) => `⚠️ ${inline(warning)}`),
    `<sub>${dotted(plural(draft.added.length, "task"), cost(usage))}</sub>`,
  );
}

export function planFailure(cause: string, runUrl: string | undefined): string {
  return `No plan came of that.${runUrl ? ` [The run](${runUrl}) says:` : ""}\n\n${fenced(cause, 3000)}`;
}
