import { withLineFeeds } from "../config/text.js";
import { type Edit, type Format, refuseTooMany } from "./file-source.js";
import { type Draft, link } from "./graph.js";
import { madeIds, plainLine } from "./ids.js";
import { type Box, type Heading, outline } from "./markdown-outline.js";
import { commonest, priorityOf } from "./vocabulary.js";

interface Item extends Draft {
  /** The boxes that are its mark: its own, or all of its section's. */
  boxes: Box[];
  heading?: Heading;
}

const SECTION = /^\W*(task|iteration)\s+(\d[\w.]*?)[*_]*(?:\s*[:–—]|\.?\s+-|\.\s|$)[*_]*\s*(.*)$/is;
/** A section with no box is marked in its heading. */
const DONE_SUFFIX = " (done)";
const SPEC_KIT = /^[\s*[]*(T\d{2,}[a-z]?)\b[*\]:]*((?:\s*\[(?:P|US\d+)\])*)/i;
const OPTIONAL = /^\W*(optional|future|nice[ -]to[ -]have)\b/i;

const isTicked = ({ mark }: Box): boolean => /[x✓✔]/i.test(mark);
const contextNote = (path: string): string =>
  `This task is from ${path}, which may say more about the work as a whole.`;

/** The commands under "Validation Commands": in code spans of a list, or in a fence. */
function validationCommands(text: string, headings: readonly Heading[]): string[] {
  const section = headings.find((heading) => /^\W*validation commands\b/i.test(heading.text));
  if (!section) return [];
  const next = headings[headings.indexOf(section) + 1];
  const body = withLineFeeds(text.slice(section.textEnd, next?.start)).replace(/<!--[\s\S]*?-->/g, "");
  const fences = /^ *(```|~~~).*\n([\s\S]*?)^ *\1/gm;
  const fenced = [...body.matchAll(fences)].flatMap((match) => (match[2] ?? "").replace(/\\\n/g, " ").split("\n"));
  const listed = [
    ...body.replace(fences, "").matchAll(/^ *(?:[-*+]|\d+[.)]) +(?:[^`\n]*`([^`\n]+)`|([^`\n]+)$)/gm),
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
  return [...sections]
    .filter(([heading]) => heading.depth === depth)
    .map(([heading, own]) => {
      const suffixed = heading.text.endsWith(DONE_SUFFIX);
      const [, word = "", number, title = ""] =
        SECTION.exec(suffixed ? heading.text.slice(0, -DONE_SUFFIX.length) : heading.text) ?? [];
      const id = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()} ${number}`;
      const done = own.length > 0 ? own.every((box) => isTicked(box) || box.mark === "-") : suffixed;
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
  const rankOf = (box: Box): number | undefined =>
    box.under
      .map((heading) => priorityOf(/^\W*(critical|high|medium|low)\W+priority/i.exec(heading.text)?.[1] ?? "none"))
      .findLast((rank) => rank !== undefined);
  const ranked = boxes.some((box) => rankOf(box) !== undefined);
  const parts = boxes.map((box) => {
    const [prefix = "", id] = SPEC_KIT.exec(box.text) ?? [];
    const title = plainLine(box.text.slice(prefix.length).replace(/<!--[\s\S]*?-->/g, ""));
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
      priority: ranked ? (rankOf(box) ?? priorityOf("medium")) : undefined,
      needs: needs.map((need) => ({ id: need, where })),
      body: [context && `Under: ${context}`, withLineFeeds(text.slice(box.start, box.end)), contextNote(path)]
        .filter(Boolean)
        .join("\n\n"),
      checks: [],
      boxes: [box],
    };
  });
}

function itemsOf(text: string, path: string): Item[] {
  const { headings, boxes } = outline(text, path);
  const sections = sectionItems(text, path, headings, boxes);
  const isPlan = sections.length > 0 && (boxes.length === 0 || sections.some((section) => section.boxes.length > 0));
  const items = isPlan ? sections : checklistItems(text, path, boxes);
  refuseTooMany(items.length, path);
  return items;
}

function editsOf({ boxes, heading }: Item, done: boolean, tick: string): Edit[] {
  if (heading && boxes.length === 0) {
    const end = heading.textEnd;
    return [done ? { start: end, end, text: DONE_SUFFIX } : { start: end - DONE_SUFFIX.length, end, text: "" }];
  }
  return boxes
    .filter((box) => isTicked(box) !== done && !(heading && box.mark === "-"))
    .map(({ markAt, mark }) => ({ start: markAt, end: markAt + mark.length, text: done ? tick : " " }));
}

/** A checklist, spec-kit's `T012` lines, or a plan of `### Task N:` sections. */
export const markdown: Format = {
  async read(text, { path }) {
    const { tasks, warnings } = link(itemsOf(text, path).map(({ boxes: _, heading: __, ...draft }) => draft));
    const none = tasks.length === 0 ? [`${path} has no task: no "- [ ]" line, and no "### Task 1:" section.`] : [];
    return { tasks, files: [], warnings: [...none, ...warnings] };
  },
  edits(text, path, marks) {
    const items = itemsOf(text, path);
    const used = commonest(items.flatMap(({ boxes }) => boxes.filter(isTicked).map(({ mark }) => mark.trim())));
    const tick = used ?? (items.some(({ id }) => /^T\d/.test(id)) ? "X" : "x");
    return items.flatMap((item) =>
      marks.has(item.id) && marks.get(item.id) !== item.done ? editsOf(item, !item.done, tick) : [],
    );
  },
};
