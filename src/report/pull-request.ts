import { openQuestions, type State } from "../core/model/state.js";
import { inline, oneLine } from "../text/untrusted.js";
import { cost, dotted, plural, progressBar, tasksDone, totalUsage } from "./figures.js";
import { rowsOf } from "./rows.js";
import { taskTable } from "./task-table.js";

export function pullTitle(state: State): string {
  return `Ralph: tasks for ${oneLine(state.name, 200)}`;
}

export function headline(state: State): string {
  return `\`${progressBar(state)}\` ${dotted(`**${tasksDone(state)}**`, cost(totalUsage(state)))}`;
}

/** The only closing keywords that the runner writes. */
function closing({ tasks }: State): string {
  return tasks.flatMap(({ done, closes }) => (done && closes !== undefined ? `Closes #${closes}` : [])).join(", ");
}

/** The runner's part of the pull request's body. */
export function pullSection(state: State, url: string, room: number): string {
  const unverified = state.jobs.some((job) => job.commit && job.checks.length === 0);
  const waiting = openQuestions(state).length;
  const top = [
    headline(state),
    state.paused !== undefined && `⏸️ ${inline(state.paused)}`,
    waiting > 0 &&
      `❓ ${plural(waiting, "question")} for you${state.github.issue === undefined ? "" : ` in #${state.github.issue}`}.`,
    unverified && "⚠️ No check has run on the commits marked **unverified**.",
    closing(state),
  ]
    .filter(Boolean)
    .join("\n\n");
  const footer =
    "<sub>One commit for each task. Ralph Runner ran the checks itself. Request changes to get a fix-up, or say `/ralph help`.</sub>";
  return [top, taskTable(rowsOf(state), url, room - top.length - footer.length - 4), footer].join("\n\n");
}
