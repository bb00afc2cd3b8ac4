import type { Task } from "../../../core/model/task.js";
import { quote, withLineFeeds } from "../../../text/decode.js";
import { generatedIds, plainLine } from "../../common/ids.js";
import { asksForFailingTests, phaseOf, saysForPerson } from "../../common/order.js";
import { priorityOf } from "../structured/vocabulary.js";
import { isTicked, statusOfMark } from "./boxes.js";
import { COMMENTS, contextNote, type Item, type Items, isDropped, isForLater, refuseTooMany } from "./item.js";
import type { Box } from "./outline.js";

// Lists whose tasks are boxes: plain checklists, spec-kit's and Kiro's.

const SPEC_KIT = /^[\s*[]*(T\d{2,}[a-z]?)\b((?:\.\d+[a-z]?\b|-(?:\d+|[a-su-z])\b)*)[*\]:]*((?:\s*\[(?:P|US\d+)\])*)/i;
const UNDOTTED = /^[\s*[]*T\d{2,}[a-z]?\b[*\]:]*(?:\s*\[(?:P|US\d+)\])*/i;
const RECAP =
  /summary|recap|checklist|status|progress|completed|remaining|overview|notes|order|dependenc|parallel|strategy/i;
const PHASE = /^\W*(phase|user story)\b/i;
const LEGEND = /^\W*(status |task )?(legend|notation)\W*$/i;
const CLOSING = /(completion|success|exit) criteria|definition of done/i;
/** Kiro's `- [ ]* Text`. */
const STAR = /^\\?\*\s/;

interface Line {
  box: Box;
  id: string | undefined;
  title: string;
  context: string;
}

function linesOf(boxes: readonly Box[]): Line[] {
  const matches = boxes.map((box) => SPEC_KIT.exec(box.text));
  const stems = matches.flatMap((match) => match?.[1]?.toUpperCase() ?? []);
  // Commits carry the ids, so `T10.1` stays `T10` in a list where that tells the tasks apart.
  const dotted = new Set(stems).size < stems.length;
  return boxes.map((box, index) => {
    const [whole = "", stem, part] = matches[index] ?? [];
    const prefix = dotted ? whole : (UNDOTTED.exec(box.text)?.[0] ?? "");
    return {
      box,
      id: stem && `${stem}${dotted ? part : ""}`.toUpperCase(),
      title: plainLine(box.text.slice(prefix.length).replace(COMMENTS, "")),
      context: box.under.map((heading) => heading.text).join(" > "),
    };
  });
}

/** The lines that only mention a task from another section, each with that task. Other repeated ids are refused later. */
function recapsIn(lines: readonly Line[]): Map<Line, Line> {
  const isRecap = ({ box }: Line): boolean => {
    const headings = box.under.filter(({ depth }) => depth > 1).map(({ text }) => text);
    return headings.some((text) => RECAP.test(text) && !PHASE.test(text));
  };
  const tasks = new Map<string | undefined, Line>();
  for (const line of [...lines.filter((one) => !isRecap(one)), ...lines])
    if (!tasks.has(line.id)) tasks.set(line.id, line);
  const withOwnTasks = new Set([...tasks.values()].flatMap(({ id, context }) => (id ? context : [])));
  return new Map(
    lines.flatMap((line) => {
      const task = line.id === undefined ? line : (tasks.get(line.id) ?? line);
      if (task.box.under.at(-1) === line.box.under.at(-1)) return [];
      const onlyRepeats = !withOwnTasks.has(line.context) && !line.box.under.some(({ text }) => PHASE.test(text));
      return isRecap(line) || onlyRepeats || isTicked(line.box) || line.title === task.title ? [[line, task]] : [];
    }),
  );
}

/** Each task's box, with the boxes of its steps. Kiro does not always indent `2.1` under `2.` */
function withSteps(all: readonly Box[], isKiro: boolean): Map<Box, { steps: Box[]; end: number }> {
  const numberOf = (box: Box): string | undefined => /^[\s*\\]*(\d+(?:\.\d+)*)\.?\s/.exec(box.text)?.[1];
  const tasks = new Map<Box, { steps: Box[]; end: number }>();
  let parent: Box | undefined;
  for (const box of all) {
    const number = parent && isKiro ? numberOf(parent) : undefined;
    const task = parent && tasks.get(parent);
    if (task && (box.nested || (number && numberOf(box)?.startsWith(`${number}.`)))) {
      task.steps.push(box);
      task.end = Math.max(task.end, box.end);
    } else {
      parent = box;
      tasks.set(box, { steps: [], end: box.end });
    }
  }
  return tasks;
}

const rankOf = (box: Box): string | undefined =>
  box.under
    .map((heading) => /^\W*(critical|high|medium|low)\W+priority/i.exec(heading.text)?.[1]?.toLowerCase())
    .findLast((rank) => rank !== undefined);

const phaseOver = (box: Box): number | undefined =>
  box.under.map(({ text }) => phaseOf(text)).findLast((phase) => phase !== undefined);

/**
 * Phases go by their numbers. spec-kit's tasks go in the order in which they stand, except that neighbours with `[P]`
 * go together, and the phases of user stories do not wait for each other.
 */
function ordersOf(boxes: readonly Box[]): Map<Box, Task["order"]> {
  const isSpecKit = boxes.some((box) => /\[P\]/.test(SPEC_KIT.exec(box.text)?.[0] ?? ""));
  const phases = boxes.map((box) => phaseOver(box) ?? phaseOf(box.text));
  if (!isSpecKit)
    return new Map(boxes.map((box, index) => [box, phases[index] === undefined ? undefined : { step: phases[index] }]));
  const isParallel = (box: Box | undefined): boolean => /\[P\]/.test(SPEC_KIT.exec(box?.text ?? "")?.[0] ?? "");
  let step = 0;
  return new Map(
    boxes.map((box, index) => {
      const before = boxes[index - 1];
      if (!isParallel(box) || !isParallel(before) || before?.under.at(-1) !== box.under.at(-1)) step++;
      const track = box.under.map(({ text }) => /^\W*phase\b.*\buser story (\d+)/i.exec(text)?.[1]).find(Boolean);
      return [box, SPEC_KIT.test(box.text) ? { step, track } : undefined];
    }),
  );
}

export function checklistItems(text: string, path: string, all: readonly Box[]): Items {
  const boxes = all.filter((box) => !box.nested && box.text.trim() !== "");
  refuseTooMany(boxes, path);
  const isKiro = /(^|\/)\.kiro\//.test(path) || /^[ \t]*- _Requirements: /m.test(text);
  const families = withSteps(all, isKiro);
  const ranked = boxes.some((box) => rankOf(box) !== undefined);
  const lines = linesOf(boxes);
  const recaps = recapsIn(lines);
  const made = generatedIds(lines.filter(({ id }) => id === undefined)).values();
  const hasIds = lines.some(({ id }) => id !== undefined);
  const orders = ordersOf(boxes);
  /** Its heading, with the text between that and the first box. */
  const introOf = ({ under, start }: Box): string =>
    text
      .slice(under.at(-1)?.start ?? start, start)
      .slice(0, 600)
      .split(/^\s*[-*] \[/m, 1)[0] ?? "";
  const headings = [...new Set(boxes.map(({ under }) => under.at(-1)))];
  const nextHeading = new Map(headings.map((heading, index) => [heading, headings[index + 1]?.text]));
  // GSD's roadmap has a box for each phase, and then boxes for its plans.
  const detailed = new Set(boxes.map(phaseOver));
  const isOverview = (box: Box): boolean =>
    phaseOf(box.text) !== undefined && phaseOver(box) === undefined && detailed.has(phaseOf(box.text));
  const warnings: string[] = [];

  const items = lines.flatMap((line): Item[] => {
    const { box, id = made.next().value ?? "", title, context } = line;
    const where = `${path}:${box.line}`;
    const family = families.get(box);
    const repeated = recaps.get(line);
    if (repeated && !isTicked(box))
      warnings.push(`${where}: this box is not read as a task: it repeats ${id} of line ${repeated.box.line}.`);
    if (!family || repeated || isOverview(box)) return [];
    const heading = box.under.at(-1)?.text ?? "";
    if (line.id === undefined && (LEGEND.test(heading) || (hasIds && CLOSING.test(heading)))) {
      if (!isTicked(box))
        warnings.push(`${where}: this box is not read as a task: it is under ${quote(plainLine(heading))}.`);
      return [];
    }

    const status = statusOfMark(box.mark, isKiro);
    const steps = family.steps
      .filter((step) => !STAR.test(step.text))
      .map((step) => ({ ...step, dropped: statusOfMark(step.mark, isKiro) === "deferred" || isDropped(step.text) }));
    const left = status === "done" && steps.find((step) => !step.dropped && !isTicked(step));
    if (left)
      warnings.push(
        `${path}:${left.line}: ${quote(plainLine(left.text))} is open, but its task on line ${box.line} is ticked, so it is not worked on.`,
      );
    const optional = STAR.test(box.text) || isDropped(title) || isForLater(box.under, path);
    const needs =
      /\(depends(?: on)?:? ([^)]*)\)/i.exec(box.text)?.[1]?.match(/\bT\d{2,}[a-z]?(?:\.\d+[a-z]?)*\b/gi) ?? [];
    const body = [
      context && `Under: ${context}`,
      withLineFeeds(text.slice(box.start, family.end)).trimEnd(),
      steps.length < family.steps.length && "A step with a star after its box is optional.",
      contextNote(path),
    ];
    return [
      {
        id,
        where,
        title: (STAR.test(box.text) ? title.replace(STAR, "") : title) || id,
        done: status === "done",
        held: status === "done" ? undefined : status !== "open" ? status : optional ? "deferred" : undefined,
        priority: ranked ? priorityOf(rankOf(box) ?? "medium") : undefined,
        priorityWord: ranked ? (rankOf(box) ?? "medium") : undefined,
        needs: needs.map((need) => ({ id: need, where })),
        body: body.filter(Boolean).join("\n\n"),
        checks: [],
        order: orders.get(box),
        forPerson: saysForPerson(title) || undefined,
        testsFirst: asksForFailingTests(title, introOf(box), nextHeading.get(box.under.at(-1))) || undefined,
        span: { start: box.start, end: family.end },
        boxes: [box, ...steps],
      },
    ];
  });
  // A dependency on `T10.1` means `T10` where that is its id, and is no cycle where it is a part of the task itself.
  const ids = new Set(items.map(({ id }) => id));
  for (const need of items.flatMap(({ needs }) => needs)) {
    const stem = need.id.toUpperCase().replace(/\..*/, "");
    if (need.id.includes(".") && !ids.has(need.id.toUpperCase()) && ids.has(stem))
      Object.assign(need, { id: stem, loose: true });
  }
  return { items, warnings };
}
