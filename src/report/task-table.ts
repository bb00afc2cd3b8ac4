import { NOT_TRIED, type Proof } from "../core/model/proof.js";
import type { JobRecord } from "../core/model/state.js";
import { inline, printable } from "../text/untrusted.js";
import { cost, dotted, folded, paragraphs, plural } from "./figures.js";
import type { Row, RowState } from "./rows.js";

const HEADER = "| Task | Commit |\n|---|---|";

const LOOK: Record<RowState, [icon: string, note: string]> = {
  done: ["✅", ""],
  decide: ["❓", "**needs a decision**"],
  blocked: ["⛔", "**blocked**"],
  skipped: ["⏭️", "skipped"],
  dropped: ["🗑️", "dropped"],
  deferred: ["💤", "deferred"],
  waiting: ["⬜", ""],
  open: ["⬜", ""],
};

/** A longer table is more than anyone reads. */
const MAX_IN_VIEW = 25;
const MAX_SCREENSHOTS = 3;

function proofNote({ newTests, oldTests, failing, cause }: Proof): string {
  const fresh = newTests === "none" ? "no new tests" : `new tests ${newTests}`;
  const parts = [
    newTests === "pass without the change" ? `**${fresh}**` : fresh,
    oldTests &&
      (oldTests === "fail"
        ? `**old tests fail**${failing ? `: ${inline(failing, 200)}` : ""}`
        : `old tests ${oldTests}`),
  ];
  const why = cause && [newTests, oldTests].includes(NOT_TRIED) ? ` (${inline(cause, 120)})` : "";
  return `🧪 ${parts.filter(Boolean).join(", ")}${why}`;
}

/** One piece of an address, safe in a Markdown link. */
export const inUrl = (text: string): string =>
  encodeURIComponent(printable(text)).replace(/[()'*!~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export function commitLink({ commit = "" }: JobRecord, url: string | undefined): string {
  const short = `\`${commit.slice(0, 7)}\``;
  return url ? `[${short}](${url}/commit/${commit})` : short;
}

/** Links to the screenshots by commit, so that the links outlast the branch. */
function screenshots({ commit, screenshots: paths = [] }: JobRecord, url: string | undefined): string {
  if (!commit || !url) return "";
  const shown = paths.slice(0, MAX_SCREENSHOTS).map((path) => {
    const file = `${url}/blob/${commit}/${path.split("/").map(inUrl).join("/")}`;
    return `[![${inline(path.split("/").at(-1) ?? "", 60)}](${file}?raw=true)](${file})`;
  });
  const more = paths.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${plural(more, "more screenshot")}`] : [])].join("<br>");
}

function scope({ commit, files, lines = 0 }: JobRecord): string {
  if (!commit || !files?.count) return "";
  const more = files.count - files.paths.length;
  const named = `${inline(files.paths.join(", "), 200)}${more > 0 ? ` and ${more} more` : ""}`;
  return `<sub>${dotted(named, plural(lines, "line"))}</sub>`;
}

const openFlags = (record: JobRecord | undefined): string[] =>
  record?.flags.filter((flag) => !record.cleared?.includes(flag)) ?? [];

/** The small print. It goes under the title, because on a phone a third column leaves the title no room. */
function details({ commit, checks, proof, attempts, usage }: JobRecord): string {
  const named =
    checks.length === 1 && checks.join().length <= 20 ? inline(checks.join()) : plural(checks.length, "check");
  const text = dotted(
    commit && (checks.length > 0 ? `${named} passed` : "**unverified**"),
    proof && proofNote(proof),
    attempts > 0 && plural(attempts, "attempt"),
    cost(usage),
  );
  return text && `<sub>${text}</sub>`;
}

export function tableRow({ id, title, state, waitsFor, record, worker }: Row, url: string | undefined): string {
  const [icon, note] = LOOK[state];
  const task = [
    `${icon} **${inline(id, 40)}** ${inline(title, 100)}`,
    note,
    record?.heldTests && "its tests are held until they pass",
    worker && `🔧 ${worker}`,
    state === "waiting" && `after ${inline(waitsFor.join(", "), 60)}`,
    ...openFlags(record)
      .slice(0, 3)
      .map((flag) => `⚠️ ${inline(flag, 120)}`),
    record?.amended && `amended ${inline(record.request?.amends ?? "", 40)}`,
    record && scope(record),
    record && screenshots(record, url),
    record && details(record),
  ];
  return `| ${task.filter(Boolean).join("<br>")} | ${record?.commit ? commitLink(record, url) : ""} |`;
}

export const table = (lines: readonly string[]): string => (lines.length === 0 ? "" : [HEADER, ...lines].join("\n"));

export const notShown = (count: number): string =>
  count > 0 ? `${plural(count, "task")} did not fit here; \`ralph tasks\` lists them all.` : "";

/** Gives a function that turns items into lines, until its calls together have used up `room` characters. */
export function fitting(room: number): <T>(items: readonly T[], line: (item: T) => string) => string[] {
  let left = room;
  return (items, line) =>
    items.flatMap((item) => {
      const text = left < 0 ? "" : line(item);
      left -= text.length + 1;
      return left < 0 ? [] : [text];
    });
}

/** What needs a person, what just landed, and what is next. */
function inView(rows: readonly Row[]): Set<Row> {
  if (rows.length <= MAX_IN_VIEW) return new Set(rows);
  const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
  const flagged = rows.filter(({ record }) => openFlags(record).length > 0 || record?.proof?.oldTests === "fail");
  const landed = rows.filter((row) => row.record?.commit);
  const next = rows.filter((row) => row.state === "open");
  return new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed.slice(-7), ...next.slice(0, 3)]);
}

/** A row for each task, within `room` characters where that is possible: the oldest and the furthest off go first. */
export function taskTable(rows: readonly Row[], url: string | undefined, room: number): string {
  const near = inView(rows);
  const rest = rows.filter((row) => !near.has(row));
  const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
  const fitted = fitting(room - 2 * HEADER.length - 200)(byInterest, (row) => tableRow(row, url));
  const lines = new Map(byInterest.map((row, index) => [row, fitted[index]]));
  const tableOf = (some: readonly Row[]): string => table(some.flatMap((row) => lines.get(row) ?? []));
  return paragraphs(
    tableOf(rows.filter((row) => near.has(row))),
    folded(`The other ${plural(rest.length, "task")}`, tableOf(rest)),
    notShown(rows.length - fitted.length),
  );
}
