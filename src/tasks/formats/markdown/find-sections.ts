import { posix } from "node:path";
import { isTicked } from "./boxes.js";
import type { Box, Heading, Outline } from "./outline.js";

// Which headings are tasks.

const TICK = "(?:✅|✔\\uFE0F?|✓)";
const DATE = "(?:[ :,–—-]{1,3}(?:on )?\\(?\\d{4}-\\d\\d-\\d\\d\\)?)?";
const DONE = `\\*{0,2}(?:done|completed?)\\*{0,2}${DATE}`;
export const DONE_PREFIX = new RegExp(`(?:^\\s*|(?<=\\d: ))${TICK} *`);
export const DONE_SUFFIX = new RegExp(
  ` ?(?:[([]${DONE}[)\\]]|${TICK}${DATE})$| (?:[-–—] )?(?:${TICK} ?[([]?${DONE}[)\\]]?|(?<=[-–—] )${DONE})$`,
  "i",
);

const REST = "[*_]*(?:\\s*[:–—]|\\.?\\s+-|\\.\\s|$)[*_]*\\s*(.*)$";
const numbered = (words: string): RegExp => new RegExp(`^\\W*(${words})\\s+(\\d[\\w.]*?)${REST}`, "is");
const TASK = numbered("task|iteration");
/** `Task 3 (optional)`, `Task #3` and `Task B2:`. */
const LOOSE_TASK =
  /^\W*([Tt]ask|TASK)\s+#?(\d[\w.-]*\w|\d|[A-Z](?:[.-]?\d[\w.]*?)?(?=\s*[:–—(]|\.?\s+-|\.\s))[*_]*[\s:.–—-]*(.*)$/s;
/** `US-001: Title` and `T3 - Title`. */
const CODED = new RegExp(`^\\W*()((?:[A-Z]{2,8}-|Task-|T-?)\\d+(?:\\.\\d+)*[a-z]?)\\]?${REST}`, "s");
const STORY = numbered("story|user story");
const BOXED = /^()()\s*(.+)$/s;
/** In this order, for a file that has no `Task 1` heading. */
const OTHER_KINDS = [LOOSE_TASK, STORY, CODED, numbered("step")];
/** `2.1 Title`, under `Phase 2`. */
const PART = /^\W*()(\d+(?:\.\d+)+)[.:]?\s+(.*)$/s;
const STAGES = numbered("phase|stage|milestone");

const CRITERIA =
  /criteria|definition of done|verification|validation|prerequisites|(testing|test|final|review|qa) checklist/i;
const WORK = /\b(tasks?|to-?dos?|backlog|progress|status|phase)\b/i;

export interface Section {
  heading: Heading;
  /** None for a heading that has a box and no number. */
  id: string | undefined;
  title: string;
  boxes: Box[];
}

function sectionOf(heading: Heading, kind: RegExp): Section | undefined {
  const [found, word = "", number = "", title = ""] = kind.exec(heading.text.replace(DONE_SUFFIX, "")) ?? [];
  const id = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()} ${number}`.trim();
  return found === undefined ? undefined : { heading, id: id || undefined, title, boxes: [] };
}

/** The sections that are in no other, each with its boxes. */
function outermost(found: readonly (Section | undefined)[], boxes: readonly Box[]): Section[] {
  const sections = new Map<Heading, Section>();
  let end = 0;
  for (const section of found) {
    if (!section || section.heading.start < end) continue;
    sections.set(section.heading, { ...section, boxes: [] });
    end = section.heading.end;
  }
  for (const box of boxes) for (const heading of box.under) sections.get(heading)?.boxes.push(box);
  return [...sections.values()];
}

/** The `Task 1` sections, and those between them that are spelled or nested another way, unless they repeat an id. */
function taskSections({ headings, boxes }: Outline): Section[] {
  const exact = headings.map((heading) => (heading.depth > 1 ? sectionOf(heading, TASK) : undefined));
  const depth = exact.reduce((least, section) => Math.min(least, section?.heading.depth ?? 7), 7);
  if (depth === 7) return [];
  const ids = new Set(exact.flatMap((section) => (section?.heading.depth === depth ? section.id : [])));
  const all = headings.map((heading, index) => {
    if (heading.depth === depth && exact[index]) return exact[index];
    const section = heading.depth >= depth ? (exact[index] ?? sectionOf(heading, LOOSE_TASK)) : undefined;
    if (!section || ids.has(section.id)) return undefined;
    ids.add(section.id);
    return section;
  });
  const sections = outermost(all, boxes);
  // Where each phase numbers its tasks anew, the numbers are no ids.
  const places = new Set(sections.map(({ id, heading }) => `${heading.under.at(-1)?.line} ${id}`));
  const anew = ids.size < sections.length && places.size === sections.length;
  return anew ? sections.map((section) => ({ ...section, id: undefined })) : sections;
}

function otherSections({ headings, boxes }: Outline, path: string): Section[] {
  // The stories and phases of a requirements document are too large to be tasks.
  const kinds = /prd|requirements/i.test(posix.basename(path)) ? [LOOSE_TASK] : [...OTHER_KINDS, STAGES];
  const boxed = headings.map((heading) => heading.box && sectionOf(heading, BOXED));
  const candidates = [boxed, ...kinds.map((kind) => headings.map((heading) => sectionOf(heading, kind)))]
    .map((found) => outermost(found, boxes))
    // Steps that are numbered anew under each heading are not the tasks.
    .filter(
      (sections) => sections[0]?.id === undefined || new Set(sections.map(({ id }) => id)).size === sections.length,
    );
  return candidates.find((sections) => sections.length > (sections[0]?.heading.box ? 0 : 1)) ?? [];
}

/** Stories whose boxes are their acceptance criteria, in a file with no checklist of work. "Typecheck passes" is no task. */
function storySections({ headings, boxes }: Outline): Section[] {
  const all = outermost(
    headings.map((heading) => sectionOf(heading, STORY) ?? sectionOf(heading, CODED)),
    boxes,
  );
  const kindOf = ({ id = "" }: Section): string => id.replace(/\d.*/, "");
  const kinds = new Set(all.filter((section) => section.boxes.some(({ accepts }) => accepts)).map(kindOf));
  const stories = all.filter((section) => kinds.has(kindOf(section)));
  const own = new Set(stories.flatMap((story) => story.boxes));
  const isWork = (box: Box): boolean =>
    own.has(box)
      ? /^\W*T\d/.test(box.text)
      : !CRITERIA.test(box.under.at(-1)?.text ?? "") && !/question/i.test(box.under.at(-1)?.text ?? "");
  return boxes.some(isWork) || new Set(stories.map(({ id }) => id)).size < stories.length ? [] : stories;
}

/** A phase that has numbered parts is too large to be one task. */
function inParts(sections: readonly Section[], { headings }: Outline): Section[] {
  const phases = new Map(
    sections.flatMap((section) => (STAGES.test(section.heading.text) ? [[section.heading, section]] : [])),
  );
  const parts = new Map<Section, Section[]>();
  for (const heading of headings) {
    const phase = phases.get(heading.under.at(-1) ?? heading);
    const part = phase && sectionOf(heading, PART);
    if (phase && part?.id?.startsWith(`${phase.id?.split(" ")[1]}.`))
      parts.get(phase)?.push(part) ?? parts.set(phase, [part]);
  }
  return sections.flatMap((section) => (section.boxes.length === 0 && parts.get(section)) || section);
}

/** The sections, and whether they are the tasks. If they are not, the boxes are. */
export function findSections(found: Outline, path: string): { sections: Section[]; isPlan: boolean } {
  const { boxes } = found;
  const tasks = taskSections(found);
  if (tasks.length === 0) {
    const stories = storySections(found);
    if (stories.length > 0) return { sections: stories, isPlan: true };
    const sections = inParts(otherSections(found, path), found);
    const onlyCriteria = boxes.every(({ under }) => CRITERIA.test(under.at(-1)?.text ?? ""));
    return { sections, isPlan: sections.length > 0 && onlyCriteria && sections.every((one) => one.boxes.length === 0) };
  }
  const end = tasks.at(-1)?.heading.end ?? 0;
  const isCriterion = ({ under, start, text }: Box): boolean => {
    const heading = under.at(-1)?.text ?? "";
    return (
      !/^\W*(task|iteration)\s+\d/i.test(text) && (CRITERIA.test(heading) || (start >= end && !WORK.test(heading)))
    );
  };
  const isPlan = tasks.some((task) => task.heading.box || task.boxes.length > 0) || boxes.every(isCriterion);
  return { sections: tasks, isPlan };
}

export const looksLikeTask = (text: string): boolean => TASK.test(text) || LOOSE_TASK.test(text);

export const saysDone = ({ box, text }: Heading): boolean =>
  box ? isTicked(box) : DONE_PREFIX.test(text) || DONE_SUFFIX.test(text);
