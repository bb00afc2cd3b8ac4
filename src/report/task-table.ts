import { NOT_TRIED, type Proof } from "../core/model/proof.js";
import { inline } from "../text/untrusted.js";
import { cost, plural } from "./figures.js";
import type { Row, RowState } from "./rows.js";

const HEADER = "| Task | Commit | Checks | Attempts | Cost |\n|---|---|---|--:|--:|";

const LOOK: Record<RowState, [icon: string, note: string]> = {
  done: ["✅", ""],
  decide: ["❓", "**needs a decision**"],
  blocked: ["⛔", "**blocked**"],
  skipped: ["⏭️", "skipped"],
  deferred: ["💤", "deferred"],
  waiting: ["⬜", ""],
  open: ["⬜", ""],
};

/** A longer table is more than anyone reads. */
const MAX_IN_VIEW = 25;

function proofNote({ newTests, oldTests, cause }: Proof): string {
  const fresh = newTests === "none" ? "no new tests" : `new tests ${newTests}`;
  const parts = [
    newTests === "pass without the change" ? `**${fresh}**` : fresh,
    oldTests && (oldTests === "fail" ? "**old tests fail**" : `old tests ${oldTests}`),
  ];
  const why = cause && [newTests, oldTests].includes(NOT_TRIED) ? ` (${inline(cause, 120)})` : "";
  return `🧪 ${parts.filter(Boolean).join(", ")}${why}`;
}

function line({ id, title, state, waitsFor, record }: Row, url: string | undefined): string {
  const [icon, note] = LOOK[state];
  const short = record?.commit?.slice(0, 7);
  const commit = short && (url ? `[\`${short}\`](${url}/commit/${record?.commit})` : `\`${short}\``);
  const names = record?.checks ?? [];
  const passed = names.length === 1 && names.join().length <= 20 ? inline(names.join()) : `${names.length} passed`;
  const checks = short && (names.length > 0 ? passed : "**unverified**");
  const flags = record?.flags.slice(0, 3).map((flag) => `⚠️ ${inline(flag, 120)}`) ?? [];
  const waits = state === "waiting" && `after ${inline(waitsFor.join(", "), 60)}`;
  // Notes go under the title, because a sixth column leaves the title no room.
  const task = [
    `${icon} **${inline(id, 40)}** ${inline(title, 100)}`,
    note,
    waits,
    record?.proof && proofNote(record.proof),
    ...flags,
  ]
    .filter(Boolean)
    .join("<br>");
  const cells = [task, commit, checks, record?.attempts, record && cost(record.usage)];
  return `| ${cells.map((cell) => cell || "").join(" | ")} |`;
}

/** What needs a person, what just landed, and what is next. */
function inView(rows: readonly Row[]): Set<Row> {
  if (rows.length <= MAX_IN_VIEW) return new Set(rows);
  const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
  const flagged = rows.filter(({ record }) => record?.flags.length || record?.proof?.oldTests === "fail");
  const landed = rows.filter((row) => row.record?.commit);
  const next = rows.filter((row) => row.state === "open");
  return new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed.slice(-7), ...next.slice(0, 3)]);
}

/** A row for each task, within `room` characters where that is possible: the oldest and the furthest off go first. */
export function taskTable(rows: readonly Row[], url: string | undefined, room: number): string {
  const near = inView(rows);
  const lines = new Map<Row, string>();
  const rest = rows.filter((row) => !near.has(row));
  const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
  let left = room - 2 * HEADER.length - 200;
  for (const row of byInterest) {
    const text = line(row, url);
    left -= text.length + 1;
    if (left < 0) break;
    lines.set(row, text);
  }
  const table = (part: readonly Row[]): string => {
    const shown = part.flatMap((row) => lines.get(row) ?? []);
    return shown.length === 0 ? "" : [HEADER, ...shown].join("\n");
  };
  const folded = table(rest);
  const dropped = rows.length - lines.size;
  return [
    table(rows.filter((row) => near.has(row))),
    folded && `<details><summary>The other ${plural(rest.length, "task")}</summary>\n\n${folded}\n\n</details>`,
    dropped > 0 && `${plural(dropped, "task")} did not fit here; \`ralph tasks\` lists them all.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
