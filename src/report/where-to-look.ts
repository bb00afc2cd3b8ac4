import type { State } from "../core/model/state.js";
import { inline } from "../text/untrusted.js";
import { paragraphs } from "./comments.js";
import { plural } from "./figures.js";
import { type NeedsEyes, needingEyes } from "./needs-eyes.js";
import type { Row } from "./rows.js";
import { commitLink, details, fitting, folded, notShown, screenshots, table, tableRow } from "./task-table.js";

/** More than this is not read on a phone. */
const IN_VIEW = 7;
const MAX_REASONS = 4;
/** For the headings, the tables' heads and the folds. */
const FRAME_CHARS = 900;

function item({ record, reasons }: NeedsEyes, url: string): string {
  const more = reasons.length - MAX_REASONS;
  const lines = [
    `**${inline(record.id, 40)}** ${inline(record.title, 100)} ${commitLink(record, url)}`,
    ...reasons.slice(0, MAX_REASONS).map(({ text }) => `⚠️ ${inline(text, 140)}`),
    more > 0 && `and ${plural(more, "more reason")}`,
    screenshots(record, url),
    details(record),
  ];
  return `- ${lines.filter(Boolean).join("<br>")}`;
}

/** First the commits that need eyes and the tasks that wait for a person, then the rest, folded. Within `room` if it can be. */
export function whereToLook(state: State, rows: readonly Row[], url: string, room: number): string {
  const landed = rows.filter(({ record }) => record?.commit);
  const eyes = needingEyes(
    state,
    landed.flatMap(({ record }) => record ?? []),
  );
  const quiet = landed.filter(({ record }) => !eyes.some((one) => one.record === record));
  const others = rows.filter(({ record }) => !record?.commit);
  const stuck = others.filter((row) => row.state === "decide" || row.state === "blocked").slice(0, IN_VIEW);
  const rest = others.filter((row) => !stuck.includes(row));

  const fit = fitting(room - FRAME_CHARS);
  const asRows = (some: readonly Row[]): string[] => fit(some, (row) => tableRow(row, url));
  const first = fit(eyes.slice(0, IN_VIEW), (one) => item(one, url));
  const waiting = asRows(stuck);
  const later = fit(eyes.slice(IN_VIEW), (one) => item(one, url));
  const [passed, left] = [asRows(quiet), asRows([...rest.filter(isLeft), ...rest.filter((row) => !isLeft(row))])];
  const commits = plural(landed.length, "commit");
  const tasksLeft = rest.filter(isLeft).length;
  return paragraphs(
    waiting.length > 0 && `### Waiting for you\n\n${table(waiting)}`,
    eyes.length > 0 && `### Look at ${eyes.length} of ${commits}`,
    eyes.length === 0 && landed.length > 0 && "### No commit is flagged",
    first.join("\n"),
    folded(`${eyes.length - IN_VIEW} more to look at`, later.join("\n")),
    eyes.length === 0 && quiet.length <= IN_VIEW
      ? table(passed)
      : folded(`${plural(quiet.length, "commit")} with nothing flagged`, table(passed)),
    folded(
      [
        tasksLeft > 0 && `${plural(tasksLeft, "task")} to go`,
        rest.length > tasksLeft && `${rest.length - tasksLeft} done earlier`,
      ]
        .filter(Boolean)
        .join(", "),
      table(left),
    ),
    notShown(rows.length - [first, waiting, later, passed, left].flat().length),
  );
}

function isLeft({ state }: Row): boolean {
  return state !== "done";
}
