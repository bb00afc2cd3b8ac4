import { type NeedsReview, needingReview } from "../../core/jobs/needs-review.js";
import type { State } from "../../core/model/state.js";
import { inline } from "../../text/untrusted.js";
import { dotted, folded, paragraphs, plural } from "../figures.js";
import type { Row } from "../rows.js";
import { commitLink, fitting, notShown, table, tableRow } from "../task-table.js";

/** More than this is not read on a phone. */
const IN_VIEW = 7;
const MAX_REASONS = 4;
/** For the headings, the tables' heads and the folds. */
const FRAME_CHARS = 900;

const named = ({ id, title }: Pick<Row, "id" | "title">): string => `**${inline(id, 40)}** ${inline(title, 100)}`;
const isStuck = ({ state }: Row): boolean => state === "decide" || state === "blocked";
const stuckItem = (row: Row): string =>
  `- ${named(row)}<br>${row.state === "decide" ? "❓ Needs a decision" : "⛔ Blocked"}`;

function reviewItem({ record, reasons }: NeedsReview, url: string): string {
  const more = reasons.length - MAX_REASONS;
  const lines = [
    `${named(record)} ${commitLink(record, url)}`,
    ...reasons.slice(0, MAX_REASONS).map(({ text }) => `⚠️ ${inline(text, 140)}`),
    more > 0 && `and ${plural(more, "more reason")}`,
  ];
  return `- ${lines.filter(Boolean).join("<br>")}`;
}

/** First the commits that need review and the tasks that wait for a person, then every row, folded. Within `room` if it can be. */
export function whereToLook(state: State, rows: readonly Row[], url: string, room: number): string {
  const landed = rows.filter(({ record }) => record?.commit);
  const left = rows.filter((row) => !row.record?.commit && row.state !== "done");
  const earlier = rows.filter((row) => !row.record?.commit && row.state === "done");
  const records = landed.flatMap(({ record }) => record ?? []);
  const flagged = needingReview(state, records);

  // What comes first here is the last to lose its room.
  const fit = fitting(room - FRAME_CHARS);
  const first = fit(flagged.slice(0, IN_VIEW), (one) => reviewItem(one, url));
  const waiting = fit(left.filter(isStuck).slice(0, IN_VIEW), stuckItem);
  const later = fit(flagged.slice(IN_VIEW), (one) => reviewItem(one, url));
  const commits = fit(landed, (row) => tableRow(row, url));
  const others = fit([...left, ...earlier], (row) => tableRow(row, url));

  const count = plural(landed.length, "commit");
  const pictures = records.flatMap(({ screenshots = [] }) => screenshots).length;
  return paragraphs(
    landed.length > 0 &&
      (flagged.length > 0 ? `### Look at ${flagged.length} of ${count}` : "### No commit is flagged"),
    first.join("\n"),
    folded(`${flagged.length - IN_VIEW} more to look at`, later.join("\n")),
    waiting.length > 0 && `### Waiting for you\n\n${waiting.join("\n")}`,
    flagged.length === 0 && landed.length <= IN_VIEW
      ? table(commits)
      : folded(dotted("Every commit, with its checks", pictures > 0 && plural(pictures, "screenshot")), table(commits)),
    folded(
      dotted(
        left.length > 0 && `${plural(left.length, "task")} to go`,
        earlier.length > 0 && `${earlier.length} done before`,
      ),
      table(others),
    ),
    notShown(rows.length - commits.length - others.length),
  );
}
