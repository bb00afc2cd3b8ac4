import { posix } from "node:path";
import { quote } from "../../../text/decode.js";
import { withoutCode } from "../../../text/markdown.js";
import type { Edit } from "../../common/file-source.js";
import { generatedIds, plainLine } from "../../common/ids.js";
import { commonest, opposite, priorityOf, statusOfWord, type TaskStatus } from "../structured/vocabulary.js";
import { splitBox, statusOfMark } from "./boxes.js";
import { contextNote, type Item, type Items, isForLater, type Phrase, refuseTooMany } from "./item.js";
import type { Heading, Outline } from "./outline.js";

// Plans whose tasks are the rows of a table with a Status column.

const RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
const COLUMNS = {
  status: /^(status|state|done)\??$/i,
  id: /\bid$/i,
  number: /^(#|no\.?|nr\.?)$/i,
  needs: /^(dependencies|depends( on)?|deps|blocked by)$/i,
  priority: /^priority$/i,
};
/** The columns that may hold a task's title. The first that matches wins. */
const TITLES = [
  /^(title|task name)$/i,
  /^(task|story|feature|step|stage|phase|milestone)$/i,
  /^(description|summary)$/i,
];
const CODE = /^[a-z]*-?\d[\w.-]*$/i;
const SIGNS: [RegExp, TaskStatus][] = [
  [/^[✓✔✅☑🟢]$/u, "done"],
  [/^[⛔🚫]$/u, "blocked"],
  [/^[-–—☐⬜🔲⏳🚧🔄🔴🟡❌]?$/u, "open"],
];

interface Row {
  line: number;
  under: Heading[];
  id: string | undefined;
  title: string;
  cell: Phrase;
  status: TaskStatus | undefined;
  needs: string[];
  priority: string;
  body: string;
}

const plain = (cell: Phrase | undefined): string => plainLine(cell?.text.replace(/\*\*|^`|`$/g, "") ?? "");
/** The words that a status starts with: `Done` of `✅ **Done** (in review)`. */
const wordsOf = (cell: string): string => /^[^\p{L}\d]*(\p{L}+(?:[ '_-]\p{L}+)*)/u.exec(cell)?.[1] ?? "";

function statusOfCell(cell: string): TaskStatus | undefined {
  const { mark } = splitBox(cell);
  if (mark !== undefined) return statusOfMark(mark);
  const sign = cell.replace("\uFE0F", "");
  return statusOfWord(wordsOf(cell)) ?? SIGNS.find(([signs]) => signs.test(sign))?.[1];
}

function cellsOf({ start, text }: Phrase): Phrase[] {
  const cells = [...text.matchAll(/(?<=^|\|)((?:\\.|[^|])*)(?:\||$)/g)].map(({ index, 1: cell = "" }) => ({
    start: start + index + (cell.trim() === "" ? Math.min(cell.length, 1) : cell.length - cell.trimStart().length),
    text: cell.trim(),
  }));
  return cells.slice(/^\s*\|/.test(text) ? 1 : 0);
}

/** A cell can hold several lines only with `<br>`. They become a list. */
function fieldOf(name: string, text: string): string {
  const code = text.includes("<") ? withoutCode(text) : text;
  const broken = text.replace(/<br\s*\/?>/gi, (tag, at: number) => (code[at] === "<" ? "\n" : tag));
  const lines = broken.split("\n").filter((line) => line.trim());
  if (lines.length < 2) return `${name}: ${text}`;
  return [`${name}:`, ...lines.map((line) => line.trim().replace(/^(?!(?:[-*+•]|\d+[.)]) )/, "- "))].join("\n");
}

function rowsOf({ line, lines, under }: Outline["tables"][number]): Row[] {
  const rule = lines.findIndex(({ text }) => RULE.test(text));
  const header = lines[rule - 1];
  const names = header ? cellsOf(header).map(plain) : [];
  const body = lines.slice(rule + 1).map(cellsOf);
  const column = (name: RegExp): number => names.findIndex((one) => name.test(one));
  const named = TITLES.map(column).filter((at) => at >= 0);
  // A column named "Task" may hold the ids.
  const coded = named.find((at) => body.every((cells) => CODE.test(plain(cells[at]))));
  const title = named.find((at) => at !== coded) ?? coded;
  const id = [column(COLUMNS.id), coded ?? -1, column(COLUMNS.number)].find((at) => at >= 0) ?? -1;
  if (title === undefined || column(COLUMNS.status) < 0) return [];
  const rows = body.flatMap((cells, index): Row[] => {
    const cell = cells[column(COLUMNS.status)];
    if (!cell || plain(cells[title]) === "") return [];
    const fields = names.flatMap((name, at) =>
      cells[at]?.text && cells[at] !== cell ? fieldOf(name, cells[at].text) : [],
    );
    return [
      {
        line: line + rule + 1 + index,
        under,
        id: plain(cells[id]) || undefined,
        title: plain(cells[title]),
        cell,
        status: statusOfCell(cell.text),
        needs: plain(cells[column(COLUMNS.needs)])
          .split(/\s*[,;]\s*/)
          .filter((need) => !/^(none|n\/a|\W*)$/i.test(need)),
        priority: plain(cells[column(COLUMNS.priority)]),
        body: fields.join("\n"),
      },
    ];
  });
  // The column may be about something else, such as HTTP.
  return rows.filter(({ status }) => status).length * 2 >= rows.length ? rows : [];
}

/** In a list of another kind: the first open row of each table that does not just repeat the tasks. */
export function openRows(path: string, { tables }: Outline, items: readonly Item[]): string[] {
  const names = items.flatMap(({ id, title, body }) => [id, title, /^Under: .*/.exec(body)?.[0] ?? ""]);
  const known = tables.length === 0 ? "" : [...new Set(names)].join("\n").toLowerCase();
  const repeats = ({ id, title }: Row): boolean =>
    [title, ...(id && /[a-z]/i.test(id) ? [id] : [])].some((name) => known.includes(name.toLowerCase()));
  return tables.flatMap((table) => {
    const rows = rowsOf(table);
    const open = rows.find(({ status, cell }) => status === "open" && !cell.text.startsWith("["));
    return open && !rows.slice(0, 20).some(repeats)
      ? `${path}:${open.line}: the open rows of this table, such as ${quote(open.title)}, are not read as tasks.`
      : [];
  });
}

export function tableItems(path: string, { tables }: Outline): Items {
  // The features of a requirements document are too large to be tasks.
  const all = /prd|requirements/i.test(posix.basename(path)) ? [] : tables.flatMap(rowsOf);
  refuseTooMany(all, path);
  const rows = all.filter(({ status }) => status);
  const context = ({ under }: Row): string => under.map(({ text }) => text).join(" > ");
  // Each table may number its rows anew.
  const hasIds = new Set(rows.flatMap(({ id }) => id?.toLowerCase() ?? [])).size === rows.length;
  const made = generatedIds(rows.map((row) => ({ title: row.title, context: context(row) })));
  const ids = new Set(rows.map(({ id }) => id));
  /** `002` in the row of `APP-007` is `APP-002`. */
  const spelledOut = (need: string, { id = "" }: Row): string =>
    [need, id.replace(/\d+$/, "") + need].find((one) => ids.has(one)) ?? need;
  const items = rows.map((row, index): Item => {
    const { title, status, cell, needs, under } = row;
    const where = `${path}:${row.line}`;
    const priority = row.priority === "" ? undefined : priorityOf(row.priority);
    const isPutOff = status === "open" && isForLater(under, path);
    return {
      id: (hasIds ? row.id : made[index]) ?? "",
      where,
      title,
      done: status === "done",
      held: status === "blocked" || status === "deferred" ? status : isPutOff ? "deferred" : undefined,
      priority,
      priorityWord: priority === undefined ? undefined : row.priority,
      needs: needs.map((id) => ({ id: spelledOut(id, row), where })),
      body: [context(row) && `Under: ${context(row)}`, row.body, contextNote(path)].filter(Boolean).join("\n\n"),
      checks: [],
      boxes: [],
      cell,
    };
  });
  const warnings = all
    .filter(({ status }) => !status)
    .map(
      ({ line, cell }) => `${path}:${line}: this row is not read as a task: ${quote(cell.text)} is not a known status.`,
    );
  return { items, warnings };
}

/** The status cell as the file's other rows write it. A cell that says more than its status is not copied. */
function usualCell(items: readonly Item[], done: boolean): string | undefined {
  const cells = items.flatMap((item) => (item.done === done && !item.held ? (item.cell?.text ?? []) : []));
  return commonest(cells.filter((cell) => !/[\p{L}\d]/u.test(cell.replace(wordsOf(cell), ""))));
}

function oppositeCell(cell: string, done: boolean): string {
  if (splitBox(cell).mark !== undefined) return done ? "[x]" : "[ ]";
  if (/^\P{ASCII}+$/u.test(cell)) return done ? "✅" : "⬜";
  return opposite(wordsOf(cell), done);
}

/** A row that opens again gets the cell that it has in `was`. */
export function cellEdits(
  items: readonly Item[],
  marks: ReadonlyMap<string, boolean>,
  was: ReadonlyMap<string, Item>,
): Edit[] {
  const [finished, open] = [usualCell(items, true), usualCell(items, false)];
  return items.flatMap(({ id, done, cell }) => {
    if (!cell || marks.get(id) !== !done) return [];
    const text = (done ? (was.get(id)?.cell?.text ?? open) : finished) ?? oppositeCell(cell.text, !done);
    return [{ start: cell.start, end: cell.start + cell.text.length, text }];
  });
}
