import type { Task } from "../../core/model/task.js";
import { quote } from "../../text/decode.js";
import { type Edit, type Format, NoTasks } from "../common/file-source.js";
import { link } from "../common/graph.js";
import { plainLine } from "../common/ids.js";
import { isTicked } from "./markdown/boxes.js";
import { checklistItems } from "./markdown/checklist.js";
import { findSections, type Section, saysDone } from "./markdown/find-sections.js";
import type { Item, Items, Phrase } from "./markdown/item.js";
import { type Outline, outline } from "./markdown/outline.js";
import { sectionItems, statusOfPhrase } from "./markdown/sections.js";
import { cellEdits, openRows, tableItems } from "./markdown/tables.js";
import { commonest, opposite } from "./structured/vocabulary.js";

/** In a checklist, the sections that look like tasks and that no box stands for. */
function boxless(path: string, sections: readonly Section[], items: readonly Item[]): string[] {
  const named = new Set(items.map(({ title }) => /^\W*(\w+[ -]?\d[\w.]*\b)/.exec(title)?.[1]?.toLowerCase()));
  return sections
    .filter(({ id, heading, boxes }) => boxes.length === 0 && !named.has(id?.toLowerCase() ?? "") && !saysDone(heading))
    .map(
      ({ heading: { line, text } }) =>
        `${path}:${line}: ${quote(plainLine(text))} has no "- [ ]" line, so it is not worked on.`,
    );
}

const TO_DO = /^\W*(remaining|to[ -]?do|pending|backlog|in progress|open (tasks|items)|(high|medium|low) priority)\b/i;

/** In a checklist, the first list under each heading that promises work and has no box. */
function unboxedLists(path: string, { plainLists, boxes }: Outline): string[] {
  const seen = new Set(boxes.flatMap(({ under }) => under));
  return plainLists.flatMap(({ line, under }) => {
    const heading = under.findLast(({ depth, text }) => depth > 1 && TO_DO.test(text));
    if (!heading || seen.has(heading)) return [];
    seen.add(heading);
    return `${path}:${line}: the items under ${quote(plainLine(heading.text))} have no "[ ]", so they are not worked on.`;
  });
}

function itemsOf(text: string, path: string): Items & { hasText: boolean } {
  const found = outline(text, path);
  const { sections, isPlan } = findSections(found, path);
  const { items, warnings } = isPlan ? sectionItems(path, found, sections) : checklistItems(text, path, found.boxes);
  const rows = items.length === 0 ? tableItems(path, found) : undefined;
  if (rows?.items.length) {
    const read = new Set(rows.items.map(({ where }) => `${where}:`));
    const others = found.warnings.filter((warning) => !read.has(warning.slice(0, warning.indexOf(" ", path.length))));
    return { items: rows.items, warnings: [...others, ...rows.warnings], hasText: true };
  }
  const passedOver = [
    ...(isPlan ? [] : [...boxless(path, sections, items), ...unboxedLists(path, found)]),
    ...openRows(path, found, items),
  ];
  return {
    items,
    warnings: [...found.warnings, ...warnings, ...passedOver],
    hasText: found.hasText && found.boxes.length === 0,
  };
}

const replaced = ({ start, text }: Phrase, by: string): Edit => ({ start, end: start + text.length, text: by });

/** A section with no box is marked on its `Status:` line, or else in its heading. */
function phraseEdits(
  { prefix, suffix, status }: NonNullable<Item["phrases"]>,
  word: string | undefined,
  was?: Item,
): Edit[] {
  if (word !== undefined) return [status ? replaced(status, word) : replaced(suffix, " (done)")];
  const reopened = statusOfPhrase(status) === "done" && status;
  const open = reopened
    ? [replaced(reopened, was?.phrases?.status?.text ?? opposite(reopened.text.replace(/^\W+/, ""), false))]
    : [];
  return [...[prefix, suffix].filter(({ text }) => text !== "").map((phrase) => replaced(phrase, "")), ...open];
}

/** `was` is the item in an earlier version, where it was open. Each of its boxes gets back the mark that it had. */
function boxEdits({ boxes }: Item, tick: string | undefined, was: Item | undefined): Edit[] {
  const set = (box: Item["boxes"][number], mark: string): Edit => replaced({ start: box.markAt, text: box.mark }, mark);
  if (tick !== undefined) return boxes.filter((box) => !isTicked(box) && !box.dropped).map((box) => set(box, tick));
  const earlier = new Map<string | undefined, Item["boxes"]>();
  for (const box of was?.boxes ?? []) earlier.get(box.text)?.push(box) ?? earlier.set(box.text, [box]);
  const restored = boxes.map((box) => earlier.get(box.text)?.shift() ?? (box.dropped ? box : { ...box, mark: " " }));
  // The step that was open may be gone since, and the task still has to open.
  const opens = restored.some((box) => !isTicked(box) && !box.dropped && !(box.mark === "-" && box.text === undefined));
  return boxes.map((box, index) => set(box, opens ? (restored[index]?.mark ?? " ") : " "));
}

const uncoloured: Format = {
  async read(text, { path }) {
    const { items, warnings: skipped, hasText } = itemsOf(text, path);
    const { tasks, warnings } = link(items.map(({ boxes: _, phrases: __, cell: ___, ...draft }) => draft));
    const none = `${path} has no task: no "- [ ]" line, and no "### Task 1:" section.`;
    if (tasks.length === 0 && hasText) {
      const fix = `To turn its text into tasks, run \`ralph plan ${path}\`. If the list is elsewhere, set "tasks".`;
      throw new NoTasks("invalid", [none, ...skipped.slice(0, 1), fix].join(" "));
    }
    return { tasks, files: [], warnings: [...(tasks.length === 0 ? [none] : []), ...skipped, ...warnings] };
  },
  edits(text, path, marks, earlier) {
    const { items } = itemsOf(text, path);
    const before = earlier === undefined ? [] : itemsOf(earlier, path).items.filter(({ done }) => !done);
    const was = new Map(before.map((item) => [item.id, item]));
    if (items[0]?.cell) return cellEdits(items, marks, was);
    const used = commonest(items.flatMap(({ boxes }) => boxes.filter(isTicked).map(({ mark }) => mark.trim())));
    const tick = used ?? (items.some(({ id }) => /^T\d/.test(id)) ? "X" : "x");
    const statuses = items.flatMap(({ phrases }) => phrases?.status ?? []);
    const usual = commonest(statuses.filter((status) => statusOfPhrase(status) === "done").map(({ text }) => text));
    return items.flatMap((item) => {
      const { id, done, phrases } = item;
      if (marks.get(id) !== !done) return [];
      if (!phrases) return boxEdits(item, done ? undefined : tick, was.get(id));
      const word = usual ?? opposite(phrases.status?.text.replace(/^\W+/, "") ?? "", true);
      return phraseEdits(phrases, done ? undefined : word, was.get(id));
    });
  },
};

/** The text without the colour codes of a paste from a terminal, and the way back to its own offsets. */
function withoutColours(text: string): { plain: string; at(offset: number): number } {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
  const COLOUR = /\x1b\[[\d;:]*[mK]/g;
  let removed = 0;
  const codes = [...text.matchAll(COLOUR)].map(({ 0: code, index }) => {
    removed += code.length;
    return { offset: index + code.length - removed, removed };
  });
  return {
    plain: text.replace(COLOUR, ""),
    at: (offset) => offset + (codes.findLast((code) => code.offset <= offset)?.removed ?? 0),
  };
}

/** A checklist, such as spec-kit's or Kiro's, a plan of `### Task N:` sections, or a table. */
export const markdown: Format = {
  async read(text, where) {
    const { plain, at } = withoutColours(text);
    const list = await uncoloured.read(plain, where);
    const placed = (task: Task): Task => ({
      ...task,
      span: task.span && { start: at(task.span.start), end: at(task.span.end - 1) + 1 },
    });
    return plain === text ? list : { ...list, tasks: list.tasks.map(placed) };
  },
  edits(text, path, marks, earlier) {
    const { plain, at } = withoutColours(text);
    return uncoloured
      .edits(plain, path, marks, earlier && withoutColours(earlier).plain)
      .map(({ start, end, text: by }) => ({
        start: at(start),
        end: end > start ? at(end - 1) + 1 : at(start),
        text: by,
      }));
  },
};
