// When a skip marker takes effect, as far as its text shows.
import { type Code, lineStart, outerOffsets, type Span, tokens } from "./code.js";

export interface Condition {
  /** Its tokens, joined by spaces. */
  text: string;
  /** The test runs when it holds, as with `skipUnless`. */
  inverted: boolean;
}

const TAKES_CONDITION =
  /skipif|runIf|Unless|xfail$|importorskip|cfg_attr|assume|(?:Dis|En)abled(?:If|On|For|In)|Skip\.If|SkipWhen/i;
const INVERTS = /runIf|Unless|importorskip|assume(?!False)|Enabled|IfNot/i;
const BRANCH = /^(?:\}\s*)?(?:(?:else\s+)?if|elif|else|except|catch|case|switch)\b/;
const LITERAL = /^(?:true|false|none|null|nil|undefined|not|is|in|all|any|bool|boolean|len|\d.*|\W.*)$/is;

function firstArgument(code: Code, start: number, end: number): string[] {
  const stop = [...outerOffsets(code, { start, end })].find((at) => /[,}]/.test(code.shape.charAt(at)));
  const words = tokens(code, { start, end: stop ?? end }).filter((word) => !word.startsWith("\n"));
  if (words[0] === "condition" && words[1] === "=") return words.slice(2);
  // An option such as `reason="…"` is no condition.
  return code.language.name === "python" && words[1] === "=" && words[2] !== "=" ? [] : words;
}

/** The heads of the blocks around an offset, from the inside out, and first what stands before it in its statement. */
function* heads(code: Code, at: number, limit: number): Generator<Span> {
  const { shape, partners } = code;
  const python = code.language.name === "python";
  let margin = Number.POSITIVE_INFINITY;
  let end: number | undefined = at;
  for (let index = at - 1; index >= limit - 1; index--) {
    const character = index < limit ? "\n" : shape.charAt(index);
    if (character === "\n" && python) {
      const indent = shape.slice(index + 1, (end ?? at) + 1).search(/\S/);
      if (indent >= 0 && indent < margin && index + 1 + indent <= (end ?? at)) {
        yield { start: index + 1, end: end ?? at };
        margin = indent;
      }
      end = index - 1 < 0 ? 0 : index;
    } else if (!python && /[\n{};]/.test(character) && !(character === ";" && code.language.name === "go")) {
      const head = end === undefined ? "" : shape.slice(index + 1, end);
      if (character === "\n" && end !== undefined && head.trim() === "") continue;
      if (end !== undefined) yield { start: index + 1, end };
      end = character === "{" ? index : undefined;
    }
    index = Math.min(index, partners.get(index) ?? index);
  }
}

function enclosingCondition(code: Code, at: number, limit: number): string[] {
  for (const head of heads(code, at, limit)) {
    const text = code.shape.slice(head.start, head.end).trim();
    // A test that is skipped when it fails proves no more than one that is always skipped.
    if (/^(?:except|catch)\b.*Assert/.test(text)) return [];
    if (!BRANCH.test(text)) continue;
    const words = tokens(code, head).filter((word) => !word.startsWith("\n"));
    const condition = words.slice(words.findIndex((word) => /^(?:if|elif)$/.test(word)) + 1);
    return condition.filter((word) => !/^(?:return|raise|throw)$/.test(word));
  }
  return [];
}

/** The literal that a name is given, if the file gives it nothing else. */
function literalOf({ shape }: Code, name: string): string | undefined {
  if (!/^[A-Za-z_]\w*$/.test(name)) return undefined;
  const values = [...shape.matchAll(new RegExp(String.raw`\b${name}(?:\s*:\s*\w+)?\s*:?=(?!=)\s*([^;\n]*)`, "g"))];
  const value = values.length === 1 ? values[0]?.[1]?.trim() : undefined;
  return value !== undefined && /^(?:true|false|\d+)$/i.test(value) ? value : undefined;
}

const alternatives = (text: string): string[] => text.split(/ (?:or|\| \|) /);
const isNegated = (text: string): boolean => (text.match(/(?:^| )(?:not|!)(?= )/g) ?? []).length % 2 === 1;
const withoutNegation = (text: string): string => text.replace(/\bnot\b|[!=():\s]/g, "");

/** Whether a part of it is a literal, compares a thing with itself, or is another part's opposite. */
function isConstant(words: readonly string[]): boolean {
  const parts: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    const joins =
      /^(?:or|and)$/.test(word) || (/^[|&]$/.test(word) && [words[index - 1], words[index + 1]].includes(word));
    if (!joins) parts.at(-1)?.push(word);
    else if (parts.at(-1)?.length) parts.push([]);
  }
  const texts = parts.map((part) => part.join(" "));
  const opposite = (a: string, b: string): boolean =>
    withoutNegation(a) === withoutNegation(b) && isNegated(a) !== isNegated(b);
  return (
    parts.some((part) => part.every((word) => LITERAL.test(word))) ||
    texts.some((text) => /^[( ]*(.+?) (?:[=<>!] =(?: =)?|is) \1[ ):]*$/.test(text)) ||
    texts.some((text) => texts.some((other) => opposite(text, other)))
  );
}

/** Undefined when the marker always takes effect. `limit` is where its statement starts. */
export function conditionOf(code: Code, marker: Span, limit: number): Condition | undefined {
  const text = code.blanked.slice(marker.start, marker.end);
  if (/only|todo|^f(?:it|describe)|__test__/.test(text)) return undefined;
  const open = marker.start + code.shape.slice(marker.start, marker.end + 1).indexOf("(");
  const close = open < marker.start ? undefined : code.partners.get(open);
  const argument = close === undefined ? [] : firstArgument(code, open + 1, close);
  const option = /Skip(?:When|Unless)\s*=[^,)]*/.exec(text.endsWith("=") ? code.shape.slice(open, close) : "")?.[0];
  let words: string[];
  if (option) words = option.split(/\b/);
  else if (text.endsWith(":")) words = firstArgument(code, marker.end, marker.end + 500);
  else if (/importorskip|Property|Variable|OnOs/.test(text)) words = argument.length > 0 ? ["has", ...argument] : [];
  else if (TAKES_CONDITION.test(text)) words = argument;
  // Playwright, Vitest: `skip(condition, reason)`.
  else if (code.language.name === "javascript" && /^\w+\.skip\s*\(?$/.test(text) && /^[\w!]/.test(argument[0] ?? ""))
    words =
      /^(?:it|test|describe)\b/.test(text) && lineStart(code, limit) === lineStart(code, marker.start) ? [] : argument;
  else words = enclosingCondition(code, marker.start, limit);
  words = words.slice(0, 200);
  if (isConstant(words.map((word) => literalOf(code, word) ?? word))) return undefined;
  return { text: words.join(" "), inverted: INVERTS.test(text) || /Unless/.test(option ?? "") };
}

const SYSTEMS = [/(?<!dar)win(?:dows|32)?(?![a-z])|["']nt["']/i, /darwin|mac|osx|unix|posix/i, /linux|unix|posix/i];

/** The operating systems on which it skips, when it names any. */
function systems({ text, inverted }: Condition): number[] | undefined {
  if (!SYSTEMS.some((system) => system.test(text)) || / (?:and|& &) /.test(text)) return undefined;
  const holds = (system: RegExp): boolean => alternatives(text).some((part) => system.test(part) !== isNegated(part));
  return SYSTEMS.flatMap((system, index) => (holds(system) !== inverted ? [index] : []));
}

/** Whether `now` plainly skips where `old` did not: on another system, in the opposite case, or in one more case. */
export function skipsMore(old: Condition, now: Condition): boolean {
  if (old.text === now.text) return old.inverted !== now.inverted;
  const [was, is] = [systems(old), systems(now)];
  if (is?.some((system) => (was ? !was.includes(system) : system === SYSTEMS.length - 1))) return true;
  if (withoutNegation(old.text) === withoutNegation(now.text))
    return (isNegated(old.text) !== old.inverted) !== (isNegated(now.text) !== now.inverted);
  const cases = ({ text, inverted }: Condition): number =>
    (inverted ? text.split(/ (?:and|& &) /) : alternatives(text)).length;
  return cases(now) > cases(old);
}
