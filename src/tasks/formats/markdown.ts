import { withLineFeeds } from "../../text/decode.js";
import { typedFences, withoutFences } from "../../text/markdown.js";
import type { Edit, Format } from "../common/file-source.js";
import { type Draft, link } from "../common/graph.js";
import { madeIds, plainLine } from "../common/ids.js";
import { LIMITS, tooLong } from "../common/limits.js";
import { type Box, type Heading, outline, type Tick } from "./markdown-outline.js";
import { commonest, priorityOf } from "./structured/vocabulary.js";

interface Item extends Draft {
  /** The boxes that are its mark: its own, its heading's, or all of its section's. */
  boxes: (Tick & { text?: string })[];
  heading?: Heading;
}

const SECTION = /^\W*(task|iteration)\s+(\d[\w.]*?)[*_]*(?:\s*[:–—]|\.?\s+-|\.\s|$)[*_]*\s*(.*)$/is;
/** A section with no box is marked in its heading. */
const DONE_SUFFIX = " (done)";
const SAYS_DONE = / ?(?:[([](?:done|completed?)[)\]]|✅)$/i;
const COMMENTS = /<!--[\s\S]*?(?:-->|$)/g;
const SPEC_KIT = /^[\s*[]*(T\d{2,}[a-z]?)\b[*\]:]*((?:\s*\[(?:P|US\d+)\])*)/i;
const OPTIONAL = /^\W*(optional|future|nice[ -]to[ -]have)\b/i;

const isTicked = ({ mark }: { mark: string }): boolean => /[x✓✔✅☑]/i.test(mark);
/** In a section, a step that was dropped with `[-]` is as good as done. */
const isSettled = (box: { mark: string }, section: Heading | undefined): boolean =>
  isTicked(box) || (section !== undefined && box.mark === "-");
const contextNote = (path: string): string =>
  `This task is from ${path}, which may say more about the work as a whole.`;

function refuseTooMany(tasks: readonly { line: number }[], path: string): void {
  const extra = tasks[LIMITS.tasks];
  if (extra) throw tooLong({ where: `${path}:${extra.line}` });
}

/** The commands under "Validation Commands": in code spans of a list, or in a fence. */
function validationCommands(text: string, headings: readonly Heading[]): string[] {
  const section = headings.find((heading) => /^\W*validation commands\b/i.test(heading.text));
  if (!section) return [];
  const next = headings[headings.indexOf(section) + 1];
  const body = withLineFeeds(text.slice(section.textEnd, next?.start)).replace(COMMENTS, "");
  const fences = typedFences(body).filter(({ closed, nested }) => closed && !nested);
  const fenced = fences.flatMap(({ content }) => content.replace(/\\\n/g, " ").split("\n"));
  const listed = [
    ...withoutFences(body, fences).matchAll(/^ *(?:[-*+]|\d+[.)]) +(?:[^`\n]*`([^`\n]+)`|([^`\n]+)$)/gm),
  ].map((match) => match[1] ?? match[2] ?? "");
  return [...listed, ...fenced]
    .map((line) => line.trim().replace(/^\$ /, ""))
    .filter((line) => line !== "" && !line.startsWith("#"));
}

function sectionItems(text: string, path: string, headings: readonly Heading[], boxes: readonly Box[]): Item[] {
  const sections = new Map<Heading, Box[]>(
    headings.filter(({ depth, text }) => depth > 1 && SECTION.test(text)).map((heading) => [heading, []]),
  );
  const depth = [...sections.keys()].reduce((least, heading) => Math.min(least, heading.depth), 6);
  for (const box of boxes) sections.get(box.under.find((heading) => heading.depth === depth) as Heading)?.push(box);
  const checks = validationCommands(text, headings);
  const outermost = [...sections].filter(([heading]) => heading.depth === depth);
  refuseTooMany(
    outermost.map(([heading]) => heading),
    path,
  );
  return outermost.map(([heading, steps]) => {
    const own = heading.box ? [heading.box] : steps;
    const suffixed = SAYS_DONE.test(heading.text);
    const [, word = "", number, title = ""] = SECTION.exec(heading.text.replace(SAYS_DONE, "")) ?? [];
    const id = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()} ${number}`;
    const done = own.length > 0 ? own.every((box) => isSettled(box, heading)) : suffixed;
    const body = `${withLineFeeds(text.slice(heading.start, heading.end)).trim()}\n\n${contextNote(path)}`;
    return {
      id,
      where: `${path}:${heading.line}`,
      title: plainLine(title) || id,
      done,
      needs: [],
      body,
      checks,
      boxes: own,
      heading,
    };
  });
}

function checklistItems(text: string, path: string, all: readonly Box[]): Item[] {
  const boxes = all.filter((box) => !box.nested && box.text.trim() !== "");
  refuseTooMany(boxes, path);
  const rankOf = (box: Box): string | undefined =>
    box.under
      .map((heading) => /^\W*(critical|high|medium|low)\W+priority/i.exec(heading.text)?.[1]?.toLowerCase())
      .findLast((rank) => rank !== undefined);
  const ranked = boxes.some((box) => rankOf(box) !== undefined);
  const parts = boxes.map((box) => {
    const [prefix = "", id] = SPEC_KIT.exec(box.text) ?? [];
    const title = plainLine(box.text.slice(prefix.length).replace(COMMENTS, ""));
    return { box, id: id?.toUpperCase(), title, context: box.under.map((heading) => heading.text).join(" > ") };
  });
  const made = madeIds(parts.filter(({ id }) => id === undefined)).values();
  return parts.map(({ box, id = made.next().value ?? "", title, context }) => {
    const where = `${path}:${box.line}`;
    const optional =
      /fix_plan\.md$/i.test(path) && box.under.some((heading) => heading.depth > 1 && OPTIONAL.test(heading.text));
    const needs = /\(depends on ([^)]*)\)/i.exec(box.text)?.[1]?.match(/\bT\d{2,}[a-z]?\b/gi) ?? [];
    return {
      id,
      where,
      title: title || id,
      done: isTicked(box),
      held: isTicked(box)
        ? undefined
        : box.mark === "!"
          ? "blocked"
          : optional || box.mark === "-"
            ? "deferred"
            : undefined,
      priority: ranked ? priorityOf(rankOf(box) ?? "medium") : undefined,
      priorityWord: ranked ? (rankOf(box) ?? "medium") : undefined,
      needs: needs.map((need) => ({ id: need, where })),
      body: [context && `Under: ${context}`, withLineFeeds(text.slice(box.start, box.end)).trimEnd(), contextNote(path)]
        .filter(Boolean)
        .join("\n\n"),
      checks: [],
      boxes: [box],
    };
  });
}

function itemsOf(text: string, path: string): { items: Item[]; warnings: string[] } {
  const { headings, boxes, warnings } = outline(text, path);
  const sections = sectionItems(text, path, headings, boxes);
  const isPlan = sections.length > 0 && (boxes.length === 0 || sections.some((section) => section.boxes.length > 0));
  return { items: isPlan ? sections : checklistItems(text, path, boxes), warnings };
}

/** `was` is the item in an earlier version, where it was open. Each of its boxes gets back the mark that it had. */
function editsOf({ boxes, heading }: Item, done: boolean, tick: string, was: Item | undefined): Edit[] {
  if (heading && boxes.length === 0) {
    const end = heading.textEnd;
    const suffix = SAYS_DONE.exec(heading.text)?.[0] ?? "";
    return [done ? { start: end, end, text: DONE_SUFFIX } : { start: end - suffix.length, end, text: "" }];
  }
  const earlier = new Map<string | undefined, string[]>();
  for (const { text, mark } of was?.boxes ?? []) earlier.get(text)?.push(mark) ?? earlier.set(text, [mark]);
  const restored = boxes.map((box) => earlier.get(box.text)?.shift() ?? (heading && box.mark === "-" ? "-" : " "));
  // The step that was open may be gone since, and the task still has to open.
  const opens = restored.some((mark) => !isSettled({ mark }, heading));
  return boxes.flatMap((box, index) => {
    if (done && isSettled(box, heading)) return [];
    const text = done ? tick : opens ? (restored[index] ?? " ") : " ";
    return [{ start: box.markAt, end: box.markAt + box.mark.length, text }];
  });
}

/** A checklist, spec-kit's `T012` lines, or a plan of `### Task N:` sections. */
export const markdown: Format = {
  async read(text, { path }) {
    const { items, warnings: skipped } = itemsOf(text, path);
    const { tasks, warnings } = link(items.map(({ boxes: _, heading: __, ...draft }) => draft));
    const none = tasks.length === 0 ? [`${path} has no task: no "- [ ]" line, and no "### Task 1:" section.`] : [];
    return { tasks, files: [], warnings: [...none, ...skipped, ...warnings] };
  },
  edits(text, path, marks, earlier) {
    const { items } = itemsOf(text, path);
    const before = earlier === undefined ? [] : itemsOf(earlier, path).items.filter(({ done }) => !done);
    const was = new Map(before.map((item) => [item.id, item]));
    const used = commonest(items.flatMap(({ boxes }) => boxes.filter(isTicked).map(({ mark }) => mark.trim())));
    const tick = used ?? (items.some(({ id }) => /^T\d/.test(id)) ? "X" : "x");
    return items.flatMap((item) =>
      marks.get(item.id) === !item.done ? editsOf(item, !item.done, tick, was.get(item.id)) : [],
    );
  },
};
