import type { Language } from "./languages.js";

export interface Span {
  start: number;
  end: number;
}

/** A source file in three spellings with the same offsets. */
export interface Code {
  language: Language;
  text: string;
  /** Comments and literals are spaces, but for a string's quotes. */
  blanked: string;
  /** Comments are spaces, and each literal is a run of `"` on one line. */
  shape: string;
  /** From each bracket's offset to its partner's. */
  partners: Map<number, number>;
  /** For each offset of `shape`, where its line starts. */
  lineStarts: Uint32Array;
}

const isComment = (part: string): boolean => /^(?:\/[/*]|#)/.test(part);

function blank(part: string): string {
  const spaces = part.replace(/./g, " ");
  return /^["'`]/.test(part) ? `${part[0]}${spaces.slice(1, -1)}${part[0]}` : spaces;
}

export function readCode(language: Language, text: string): Code {
  const shape = text.replace(language.inert, (part) => (isComment(part) ? blank(part) : '"'.repeat(part.length)));
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of shape.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) open.push(index);
    else {
      const start = open.pop();
      if (start !== undefined) partners.set(start, index).set(index, start);
    }
  }
  const lineStarts = new Uint32Array(shape.length + 1);
  for (const { 0: line, index } of shape.matchAll(/[^\n]*\n?/g))
    if (line) lineStarts.fill(index, index, index + line.length + 1);
  return { language, text, lineStarts, blanked: text.replace(language.inert, blank), shape, partners };
}

export const lineStart = ({ lineStarts }: Code, at: number): number => lineStarts[at] ?? 0;

/** The offsets in a span that no bracket encloses. An opening bracket stands for its whole group. */
export function* outerOffsets({ partners }: Code, { start, end }: Span): Generator<number> {
  for (let at = start; at < end; at = Math.max(at, partners.get(at) ?? at) + 1) yield at;
}

/** Words, literals and signs, without comments and layout. Python's indentation is no layout. */
export function tokens(code: Code, { start, end }: Span, statement: number = start): string[] {
  const found: string[] = [];
  const margin = statement - lineStart(code, statement);
  const python = code.language.name === "python";
  // A span may start or end inside brackets.
  let depth = [...outerOffsets(code, { start, end })].filter((at) => /[)\]}]/.test(code.shape.charAt(at))).length;
  for (const { 0: token, index } of code.shape.slice(start, end).matchAll(/"+|[\w$]+|\n[ \t]*(?=\S)|\S/g)) {
    if (token.startsWith("\n")) {
      if (python && depth === 0) found.push(`\n${token.length - margin}`);
      else if (found.at(-1) === "return") found.push(";");
      continue;
    }
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) {
      depth--;
      // Formatters add a comma before a bracket on a line of its own.
      if (found.at(-1) === "," && code.shape.slice(lineStart(code, start + index), start + index).search(/\S/) < 0)
        found.pop();
    }
    found.push(code.text.slice(start + index, start + index + token.length));
  }
  return found;
}

const ANNOTATION = /^(?:@[\w.]+\(?\s*|#?\[\s*|<[^<>]*>\s*)+$/;

/** The statements and declarations in a span, each with its annotations. */
export function statements(code: Code, span: Span): Span[] {
  const { shape, language } = code;
  const python = language.name === "python";
  const found: Span[] = [];
  const nextWord = /\S/g;
  let start = -1;
  // The last line so far, without what its brackets enclose.
  let outer = "";
  let onlyAnnotations = true;
  for (const at of outerOffsets(code, span)) {
    const character = shape.charAt(at);
    if (start < 0 && /[\s;]/.test(character)) continue;
    if (start < 0) [start, outer, onlyAnnotations] = [at, "", true];
    if (character === "\n") {
      const line = outer.trim();
      outer = "";
      if (line === "") continue;
      onlyAnnotations &&= line.length < 2000 && ANNOTATION.test(line);
      nextWord.lastIndex = at;
      const next = nextWord.exec(shape)?.index ?? span.end;
      const indented = next - lineStart(code, next) > start - lineStart(code, start);
      const continued = !python && (/^(?:[{.>]|else\b)/.test(shape.slice(next, next + 5)) || /[=,]$/.test(line));
      const closed = !python && line.endsWith("{");
      if (continued || (indented && !closed) || onlyAnnotations) continue;
    } else if (character !== ";" || python) {
      outer += character;
      continue;
    }
    found.push({ start, end: at });
    start = -1;
  }
  return start < 0 ? found : [...found, { start, end: span.end }];
}

/** The blocks directly inside a statement: what its outermost braces enclose, or what Python indents. */
export function blocks(code: Code, { start, end }: Span): Span[] {
  const { shape, partners } = code;
  if (code.language.name === "python" || !shape.slice(start, end).includes("{")) {
    const margin = start - lineStart(code, start);
    const indented = new RegExp(`\\n[ \\t]{${margin + 1},}\\S`, "y");
    for (const at of outerOffsets(code, { start, end })) {
      indented.lastIndex = at;
      if (indented.test(shape)) return [{ start: at, end }];
    }
    return [];
  }
  const found: Span[] = [];
  for (let at = shape.indexOf("{", start); at >= 0 && at < end; at = shape.indexOf("{", at + 1)) {
    const close = Math.min(partners.get(at) ?? end, end);
    found.push({ start: at + 1, end: close });
    at = Math.max(at, close);
  }
  return found;
}
