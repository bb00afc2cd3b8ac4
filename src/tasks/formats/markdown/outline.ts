import { isClosed, lineStarts, parseBlocks, type Token } from "../../../text/markdown.js";
import { LIMITS, tooDeep, tooManyParts } from "../../common/limits.js";
import { errorAt } from "../../common/value.js";
import { splitBox, type Tick } from "./boxes.js";

export interface Heading {
  depth: number;
  /** Without its box, if it starts with one. */
  text: string;
  box: Tick | undefined;
  line: number;
  start: number;
  /** Where its text ends. */
  textEnd: number;
  /** Where its section ends. */
  end: number;
  /** The headings that it stands under, outermost first. */
  under: Heading[];
}

export interface Box extends Tick {
  /** The rest of its first paragraph. */
  text: string;
  line: number;
  /** The whole list item. */
  start: number;
  end: number;
  /** Whether it is inside another box's item. */
  nested: boolean;
  /** Whether the heading or the text before its list calls it an acceptance criterion. */
  accepts: boolean;
  /** The headings that it stands under, outermost first. */
  under: Heading[];
}

export interface Outline {
  /** The file, with ordinary spaces for no-break ones, so that its offsets still hold. */
  text: string;
  headings: Heading[];
  boxes: Box[];
  /** Headings in a short fence, which may have swallowed them by mistake. */
  quoted: { line: number; text: string }[];
  /** The paragraphs that may be tables, which the parser does not know, with the offset of each line. */
  tables: { line: number; lines: { start: number; text: string }[]; under: Heading[] }[];
  /** The outermost lists that have no box. */
  plainLists: { line: number; under: Heading[] }[];
  /** Whether there is more than headings and comments. */
  hasText: boolean;
  warnings: string[];
}

/** A box after a wrong bullet, an id, a table's bar or nothing; or a sign for an empty box. */
const LOOKS_LIKE_BOX = /^\s*[-*+•–]\s*\[[ xX]?\](?![([])|^\s*(?:[^\s`]{1,12} ?|\|[^`]*\| *)?(?:\[ \](?![([])|[☐⬜🔲])/u;
/** Other tools' marks, and not a link or spec-kit's note on `[P]`. */
const UNKNOWN_MARK = /^\[[^\]]{1,3}\](?![([:])/u;

function blocksOf(text: string, path: string): Token[] {
  let count = 0;
  return parseBlocks(text, (line, level) => {
    // A level of a list is two to the parser: the list and its item.
    if (level > LIMITS.depth * 2) throw tooDeep({ where: `${path}:${line + 1}` });
    if (++count > LIMITS.parts) throw tooManyParts({ where: `${path}:${line + 1}` });
  });
}

/** Why a line that looks like a task is not one, in a block where the author probably meant it to be. */
function whyNotATask(token: Token): string | undefined {
  const { type, content } = token;
  if (type === "code_block") return "it is indented as code";
  if (type === "inline") return 'a task starts with "- [ ] " on a line of its own';
  if (type === "fence") return isClosed(token) ? undefined : "the code fence above it is not closed";
  if (type !== "html_block") return undefined;
  if (!content.trimStart().startsWith("<!--")) return "it needs an empty line after the HTML above it";
  return content.includes("-->") ? undefined : "the comment above it is not closed";
}

/** The headings and checkboxes of a Markdown file. Those in fences and comments are not part of it. */
export function outline(written: string, path: string): Outline {
  // Editors and chat programs put no-break spaces in indentation and boxes. Offsets stay as they are.
  const text = written.replaceAll("\u00A0", " ");
  const conflict = /^<{7}( .*)?$/m.exec(text);
  if (conflict && /^>{7}( |$)/m.test(text)) {
    const where = `${path}:${text.slice(0, conflict.index).split(/\r\n?|\n/).length}`;
    throw errorAt({ where }, "this is a merge conflict marker. Finish the merge.");
  }
  const tokens = blocksOf(withoutInnerFences(text), path);
  const startOf = lineStarts(text);
  const lineAt = (line: number): string => text.slice(startOf(line), startOf(line + 1));

  const found: Outline = {
    text,
    headings: [],
    boxes: [],
    quoted: [],
    tables: [],
    plainLists: [],
    hasText: false,
    warnings: [],
  };
  let under: Heading[] = [];
  let accepts = false;
  /** For each open list item, whether it or one around it has a box. */
  const items: boolean[] = [];
  /** For each open list, whether it has a box, and the lines of the items that start with some other mark. */
  const lists: { line: number; hasBox: boolean; odd: number[] }[] = [];

  function addHeading(depth: number, { content, map }: Token): void {
    const [line, next] = map ?? [0, 1];
    const start = startOf(line);
    for (const open of under) if (open.depth >= depth) open.end = start;
    const last = content.slice(content.lastIndexOf("\n") + 1).trim();
    const textEnd = startOf(next - 1) + lineAt(next - 1).lastIndexOf(last) + last.length;
    const { mark, rest } = splitBox(content);
    const box = mark === undefined ? undefined : { mark, markAt: text.indexOf("[", start) + 1 };
    const heading = {
      depth,
      text: rest,
      box,
      line: line + 1,
      start,
      textEnd,
      end: text.length,
      under: under.filter((open) => open.depth < depth),
    };
    under = [...heading.under, heading];
    found.headings.push(heading);
  }

  for (const [index, token] of tokens.entries()) {
    const [line, next] = token.map ?? [0, 0];
    const nested = items.at(-1) ?? false;
    const list = lists.at(-1);
    found.hasText ||= /^(paragraph_open|code_block|fence)$/.test(token.type) || /^\s*<(?!!--)/.test(token.content);
    if (token.type === "fence" && token.markup.length === 3) {
      for (const [at, one] of token.content.split("\n").entries())
        if (/^#{2,6} /.test(one)) found.quoted.push({ line: line + at + 2, text: one });
    }
    if (token.type === "inline" && token.level === 1 && /-:? ?\||\| ?:?-/.test(token.content)) {
      const lines = Array.from({ length: next - line }, (_, at) => ({
        start: startOf(line + at),
        text: lineAt(line + at).trimEnd(),
      }));
      found.tables.push({ line: line + 1, lines, under });
    }
    if (token.type === "inline" && !nested) accepts = /acceptance(?: criteria)?\W*$/i.test(token.content.slice(-40));
    if (token.type.endsWith("_list_open")) lists.push({ line: line + 1, hasBox: false, odd: [] });
    else if (token.type.endsWith("_list_close")) {
      if (lists.length === 1 && list?.hasBox === false) found.plainLists.push({ line: list.line, under });
      for (const odd of lists.pop()?.hasBox ? (list?.odd ?? []) : [])
        found.warnings.push(
          `${path}:${odd}: this box is not read as a task: its mark is not known. Write "[ ]" or "[x]".`,
        );
    } else if (token.type === "list_item_open") {
      const first = /^(paragraph|heading)_open$/.test(tokens[index + 1]?.type ?? "") ? tokens[index + 2] : undefined;
      const { mark, rest } = splitBox(first?.content ?? "");
      items.push(nested || mark !== undefined);
      if (mark === undefined && !nested && UNKNOWN_MARK.test(rest)) list?.odd.push(line + 1);
      if (mark === undefined) continue;
      if (list) list.hasBox = true;
      const markAt = text.indexOf("[", startOf(line)) + 1;
      const position = { line: line + 1, start: startOf(line), end: startOf(next) };
      found.boxes.push({ mark, markAt, text: rest, ...position, nested, accepts, under });
    } else if (token.type === "list_item_close") items.pop();
    else if (token.type === "heading_open" && !nested) addHeading(Number(token.tag[1]), tokens[index + 1] ?? token);
    else if (/[[☐⬜🔲]/u.test(token.content) && !(nested && token.type !== "inline")) {
      const isRead =
        tokens[index - 1]?.type === "heading_open" ||
        (tokens[index - 2]?.type === "list_item_open" && splitBox(token.content).mark !== undefined);
      const at = token.content.split("\n").findIndex((one, n) => (n > 0 || !isRead) && LOOKS_LIKE_BOX.test(one));
      const reason = at < 0 ? undefined : whyNotATask(token);
      const where = `${path}:${line + at + (token.type === "fence" ? 2 : 1)}`;
      if (reason) found.warnings.push(`${where}: this box is not read as a task: ${reason}.`);
    }
  }
  return found;
}

const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`\r\n]*)$/gm;

/**
 * Plans quote whole documents in a fence, and the fences of those documents are often no shorter. Markdown then ends the
 * outer one early, and takes the next tasks for code. So where every fence has its end, the inner ones are blotted out.
 * Offsets stay as they are.
 */
function withoutInnerFences(text: string): string {
  let outer = "";
  let depth = 0;
  const blotted = text.replace(FENCE, (line: string, indent: string, fence: string, info: string) => {
    if (depth === 0) [outer, depth] = [fence, 1];
    else if (fence.startsWith(outer)) {
      depth += info.trim() === "" ? -1 : 1;
      if (depth > 0) return indent + ".".repeat(fence.length) + info;
    }
    return line;
  });
  return depth === 0 ? blotted : text;
}
