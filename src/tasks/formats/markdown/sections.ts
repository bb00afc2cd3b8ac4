import { quote, withLineFeeds } from "../../../text/decode.js";
import { typedFences, withoutFences } from "../../../text/markdown.js";
import type { Reference } from "../../common/graph.js";
import { generatedIds, plainLine } from "../../common/ids.js";
import { asksForFailingTests, phaseOf, saysForPerson } from "../../common/order.js";
import { statusOfWord } from "../structured/vocabulary.js";
import { isTicked, statusOfMark } from "./boxes.js";
import { DONE_PREFIX, DONE_SUFFIX, looksLikeTask, type Section } from "./find-sections.js";
import {
  COMMENTS,
  contextNote,
  type Item,
  type Items,
  isDropped,
  isForLater,
  type Phrase,
  refuseTooMany,
} from "./item.js";
import type { Box, Heading, Outline } from "./outline.js";

// Plans, whose tasks are headings.

/** Not `- status: active`, which is more likely a field of what is to be built. */
const STATUS_LINE =
  /^((?:(?:[-*>] |.*\| )?\*\*)?(?:Status|STATUS)\**:[*_` ]*\[?)((?:[^\w\s]+ *)?[A-Za-z]+(?:[ _'-](?!on \d)[A-Za-z]+)*|✅)/m;
const NEEDS_LINE = /^[-*> ]*(?:depends on|dependencies|blocked by)\**:(.*)/gim;
const NEED = /^\W*(?:(task|step|story|stage|phase|iteration)s? )?((?:[A-Z]+-?)?\d+(?:\.\d+)*[a-z]?)(?:[-–](\d\d?))?\b/i;

/** `Depends on: Tasks 1-3 and 5`, as far as the line is a list of tasks. */
function statedNeeds(body: string, where: string): Reference[] {
  return [...body.matchAll(NEEDS_LINE)].flatMap(([, line = ""]) => {
    const ids: string[] = [];
    let kind = "";
    for (const piece of line.replace(/\([^()]*\)/g, "").split(/, and |[,&+]| and /)) {
      const [, word, first, last] = NEED.exec(piece) ?? [];
      if (first === undefined || (!word && !kind && /^\d+$/.test(first))) break;
      kind = word ?? kind;
      const range = Array.from({ length: Number(last) - Number(first) }, (_, at) => Number(first) + at + 1);
      ids.push(...[first, ...range].map((number) => `${kind} ${number}`.trim()));
    }
    return ids.map((id) => ({ id, where, loose: true }));
  });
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

function phrasesOf(
  text: string,
  heading: Heading,
  until: number,
): NonNullable<Item["phrases"]> & { unknown: string | undefined } {
  const suffix = DONE_SUFFIX.exec(heading.text)?.[0] ?? "";
  const prefix = DONE_PREFIX.exec(heading.text)?.[0] ?? "";
  const body = text.slice(heading.textEnd, until);
  const line = STATUS_LINE.exec(body.split(/^ *(?:```|~~~)/m, 1)[0] ?? "");
  const [, label = "", word = ""] = line ?? [];
  const status = line ? { start: heading.textEnd + line.index + label.length, text: word } : undefined;
  return {
    prefix: { start: text.indexOf(prefix, heading.start), text: prefix },
    suffix: { start: heading.textEnd - suffix.length, text: suffix },
    status: statusOfPhrase(status) && status,
    unknown: statusOfPhrase(status) ? undefined : status?.text,
  };
}

export const statusOfPhrase = (phrase: Phrase | undefined): ReturnType<typeof statusOfWord> =>
  phrase?.text === "✅" ? "done" : phrase && statusOfWord(phrase.text.replace(/^\W+/, ""));

/** Open boxes and task headings that are in no section. */
function passedOver(path: string, { boxes, headings, quoted }: Outline, sections: readonly Section[]): string[] {
  const own = new Set(sections.map(({ heading }) => heading));
  const isOutside = ({ under }: { under: Heading[] }): boolean => !under.some((heading) => own.has(heading));
  const firsts = new Map<Heading | undefined, Box>();
  for (const box of boxes.filter((one) => isOutside(one) && !isTicked(one)).reverse())
    firsts.set(box.under.at(-1), box);
  const strays = headings.filter(
    (heading) => heading.depth > 1 && !own.has(heading) && isOutside(heading) && looksLikeTask(heading.text),
  );
  return [
    ...[...firsts].reverse().map(([heading, { line }]) => {
      const place = heading ? `under ${quote(plainLine(heading.text))}` : "here";
      return `${path}:${line}: the open boxes ${place} are in no task's section, so they are not worked on.`;
    }),
    ...strays.map(({ line, text }) => `${path}:${line}: ${quote(plainLine(text))} is not read as a task of its own.`),
    ...quoted
      .filter(({ text }) => looksLikeTask(text))
      .map(({ line }) => `${path}:${line}: this heading is not read as a task: it is in a code fence.`),
  ];
}

export function sectionItems(path: string, found: Outline, sections: readonly Section[]): Items {
  const { text } = found;
  refuseTooMany(
    sections.map(({ heading }) => heading),
    path,
  );
  const checks = validationCommands(text, found.headings);
  const nextStart = new Map(found.headings.map((heading, index) => [heading, found.headings[index + 1]?.start]));
  const made = generatedIds(
    sections.flatMap(({ id, title }) => (id ? [] : { title: plainLine(title), context: "" })),
  ).values();
  const warnings = passedOver(path, found, sections);
  const items = sections.map(({ heading, id = made.next().value ?? "", title, boxes: steps }): Item => {
    const where = `${path}:${heading.line}`;
    const phase = [...heading.under, heading].map(({ text }) => phaseOf(text)).findLast((one) => one !== undefined);
    const boxes = heading.box
      ? [heading.box]
      : steps.map((box) => ({ ...box, dropped: statusOfMark(box.mark) === "deferred" || isDropped(box.text) }));
    const { unknown, ...phrases } = phrasesOf(text, heading, nextStart.get(heading) ?? text.length);
    const said = phrases.prefix.text || phrases.suffix.text ? "done" : statusOfPhrase(phrases.status);
    const settled = (box: Item["boxes"][number]): boolean => isTicked(box) || box.dropped || box.mark === "-";
    const done = boxes.length > 0 ? boxes.every(settled) : said === "done";
    if (!done && said === "done")
      warnings.push(`${where}: ${id} says that it is done, but a box is open. It counts as open.`);
    if (!done && unknown && boxes.length === 0)
      warnings.push(`${where}: ${quote(unknown)} is not a known status, so ${id} counts as open.`);
    const isPutOff = isDropped(heading.text) || isDropped(title) || isForLater(heading.under, path);
    const body = withLineFeeds(text.slice(heading.start, heading.end)).trim();
    const status = heading.box ? statusOfMark(heading.box.mark) : said;
    const held = status === "blocked" || status === "deferred" ? status : isPutOff ? "deferred" : undefined;
    return {
      id,
      where,
      title: plainLine(title) || id,
      done,
      held: done ? undefined : held,
      needs: statedNeeds(body, where),
      body: `${body}\n\n${contextNote(path)}`,
      checks,
      order: phase === undefined ? undefined : { step: phase },
      forPerson: saysForPerson(title) || undefined,
      testsFirst: asksForFailingTests(title) || undefined,
      span: { start: heading.start, end: heading.end },
      boxes,
      phrases: boxes.length > 0 ? undefined : phrases,
    };
  });
  return { items, warnings };
}
