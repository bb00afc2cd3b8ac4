import MarkdownIt, { type Token } from "markdown-it";
import { printable } from "./untrusted.js";

// The one Markdown reader. The parser gives lines and no offsets, so those are worked out here.

export type { Token };

type Parser = InstanceType<typeof MarkdownIt>;
type Range = [start: number, end: number];

/** Deeper lines are passed over. At its own limit, the parser would drop the rest of the text. */
const MAX_NESTING = 200;

/** Gives the offset at which a line starts, counting from 0. */
export function lineStarts(text: string): (line: number) => number {
  const starts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) starts.push(index + ending.length);
  return (line) => starts[line] ?? text.length;
}

/** The blocks alone, without inline syntax. `onBlock` is called before each one, and may throw to stop the parser. */
export function parseBlocks(text: string, onBlock: (line: number, level: number) => void): Token[] {
  const parser = new MarkdownIt("commonmark", { maxNesting: Number.POSITIVE_INFINITY });
  parser.core.ruler.enableOnly(["normalize", "block"]);
  parser.block.ruler.disable("reference");
  parser.block.ruler.before("code", "limits", (state, line) => {
    onBlock(line, state.level);
    return false;
  });
  return parser.parse(text, {});
}

function newParser(html: boolean): Parser {
  const parser = new MarkdownIt("commonmark", { html, maxNesting: MAX_NESTING + 10 });
  parser.core.ruler.enableOnly(["normalize", "block"]);
  // GitHub hides a link definition, whatever it points to.
  parser.validateLink = () => true;
  parser.block.ruler.before("code", "too_deep", (state, line) => {
    if (state.level < MAX_NESTING) return false;
    state.line = line + 1;
    return true;
  });
  parser.inline.ruler.before("backticks", "backtick_offset", (state, silent) => {
    if (!silent && state.src[state.pos] === "`") state.push("backtick_offset", "", 0).meta = { offset: state.pos };
    return false;
  });
  return parser;
}

let withHtml: Parser | undefined;
let withoutHtml: Parser | undefined;
const githubParser = (): Parser => (withHtml ??= newParser(true));
/** An agent's tags look like HTML, and must not change what counts as code around them. */
const typedParser = (): Parser => (withoutHtml ??= newParser(false));

function parseInline(parser: Parser, content: string, env = {}): Token[] {
  const tokens: Token[] = [];
  parser.inline.parse(content, parser, env, tokens);
  return tokens;
}

function codeSpans(content: string, tokens: Token[]): Range[] {
  return tokens.flatMap(({ type, markup, content: code }, index): Range[] => {
    if (type !== "code_inline") return [];
    const start = Number(tokens[index - 1]?.meta?.offset);
    // `code` may lack a space at each end, so the closing backticks are at most two characters further on.
    const closing = new RegExp(`(?<!\`)${markup}(?!\`)`, "g");
    closing.lastIndex = start + markup.length + code.length;
    return [[start, (closing.exec(content)?.index ?? start) + markup.length]];
  });
}

export interface Fence {
  /** The line that opens it, from 0, and the first line after it. */
  line: number;
  nextLine: number;
  content: string;
  closed: boolean;
  /** In a quote or a list. */
  nested: boolean;
}

export function isClosed({ content, map }: Token): boolean {
  const lines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
  return lines < (map?.[1] ?? 0) - (map?.[0] ?? 0) - 1;
}

export function fences(text: string): Fence[] {
  if (!/```|~~~/.test(text)) return [];
  const tokens = typedParser().parse(text, {});
  return tokens.flatMap((token) => {
    const [line, nextLine] = token.map ?? [0, 0];
    const { type, content, level } = token;
    return type === "fence" ? [{ line, nextLine, content, closed: isClosed(token), nested: level > 0 }] : [];
  });
}

/** Fences as people and agents type them: at any indentation, which their content then lacks. */
export const typedFences = (text: string): Fence[] => fences(text.replace(/^[^\S\r\n]+/gm, ""));

function replaceRanges(text: string, ranges: Range[], by: (part: string) => string): string {
  let [result, at] = ["", 0];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (end <= at) continue;
    result += text.slice(at, start) + by(text.slice(Math.max(at, start), end));
    at = end;
  }
  return result + text.slice(at);
}

const blank = (part: string): string => part.replace(/[^\n]/g, " ");

/** The text with those fences blanked out, at the same offsets. */
export function withoutFences(text: string, found: readonly Fence[]): string {
  const startOf = lineStarts(text);
  return replaceRanges(
    text,
    found.map(({ line, nextLine }) => [startOf(line), startOf(nextLine)]),
    blank,
  );
}

/** With fences and code spans blanked out. A span ends with its line, so that a stray backtick hides nothing below. */
export function withoutCode(text: string): string {
  return withoutFences(text, typedFences(text)).replace(/[^\n]+/g, (line) =>
    line.includes("`") ? replaceRanges(line, codeSpans(line, parseInline(typedParser(), line)), blank) : line,
  );
}

const TABLE_RULE = /^[ \t|:]*-[ \t|:-]*$/m;

/** Where GitHub shows code, and where there are link definitions that nothing uses. */
function codeAndDefinitions(text: string): { code: Range[]; unused: Range[] } {
  const env = {};
  const startOf = lineStarts(text);
  const code: Range[] = [];
  const definitions: { label: unknown; range: Range }[] = [];
  const used = new Set<unknown>();
  for (const { type, content, map, meta } of githubParser().parse(text, env)) {
    const [start, end] = [startOf(map?.[0] ?? 0), startOf(map?.[1] ?? 0)];
    if (type === "fence" || type === "code_block") code.push([start, end]);
    if (type === "reference_definition") {
      const range: Range = [text.indexOf("[", start), start + text.slice(start, end).trimEnd().length];
      definitions.push({ label: meta?.label, range });
    }
    if (type !== "inline") continue;
    const tokens = parseInline(githubParser(), content, env);
    for (const token of tokens) used.add(token.meta?.label);
    // `content` lacks the marks of its quotes and lists, but has the same backticks as its lines, in the same order.
    const written = text.slice(start, end).matchAll(/`/g);
    const offsets = new Map([...content.matchAll(/`/g)].map(({ index }) => [index, written.next().value?.index ?? 0]));
    const isTable = TABLE_RULE.test(content);
    for (const [from, to] of codeSpans(content, tokens)) {
      // In a table, a bar ends a code span.
      if (isTable && content.slice(from, to).includes("|")) continue;
      code.push([start + (offsets.get(from) ?? 0), start + (offsets.get(to - 1) ?? 0) + 1]);
    }
  }
  return { code, unused: definitions.filter(({ label }) => !used.has(label)).map(({ range }) => range) };
}

function commentsOutside(code: readonly Range[], text: string): Range[] {
  const comments: Range[] = [];
  for (let start = text.indexOf("<!--"); start >= 0; ) {
    let end = code.find(([from, to]) => from <= start && start < to)?.[1];
    if (end === undefined) {
      const close = text.indexOf("-->", start + 2);
      end = close < 0 ? text.length : close + 3;
      comments.push([start, end]);
    }
    start = text.indexOf("<!--", end);
  }
  return comments;
}

/** Without HTML comments, which GitHub shows only in code. */
export function withoutComments(text: string): string {
  if (!text.includes("<!--")) return text;
  return replaceRanges(text, commentsOutside(codeAndDefinitions(text).code, text), () => "");
}

/** Without what GitHub does not show: HTML comments outside code, and unused link definitions. */
export function withoutHidden(text: string): string {
  if (!/<!--|\]:/.test(text)) return text;
  const { code, unused } = codeAndDefinitions(text);
  return replaceRanges(text, [...unused, ...commentsOutside(code, text)], () => "");
}

/** Without control characters, or the invisible copy of ASCII that models can read. */
export const visibleCharacters = (text: string): string => printable(text).replace(/[\u{e0000}-\u{e007f}]/gu, "");

/** An issue's body as its reader sees it on GitHub. */
export const visibleBody = (body: string): string => withoutHidden(visibleCharacters(body)).trim();
