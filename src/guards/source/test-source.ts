// A test file as its tests, the code around them, and their skip markers.
import { ASSERTION, type DecidingLine, decidingLines } from "./assertions.js";
import { caseSpans } from "./cases.js";
import { blocks, type Code, readCode, type Span, statements, tokens } from "./code.js";
import { type Condition, conditionOf } from "./conditions.js";
import { type Declaration, declarationOf, type Import, importsOf } from "./declarations.js";
import { languageOf } from "./languages.js";

export interface Marker {
  /** As it is spelt in the file. */
  text: string;
  line: number;
  condition: Condition | undefined;
}

interface Part {
  path: string;
  /** Its tokens, joined. A test's name is left out. */
  body: string;
  /** The names that it uses. */
  words: Set<string>;
  markers: Marker[];
}

export interface Test extends Part {
  name: string;
  /** The classes, modules, suites and branches around it, from the outside in. */
  groups: Support[];
  /** Its tokens after the name, and so without its annotations. */
  tokens: string[];
  assertions: number;
  decidingLines(): DecidingLine[];
  /** The rows of a parameterized test, which its `body` leaves out. */
  cases: Part[];
}

/** A statement outside the tests, or the head of a group of tests. */
export interface Support extends Part {
  /** The group that it stands in. */
  group: Support | undefined;
  tokens: string[];
  isGroup: boolean;
  isHook: boolean;
  declares: Declaration | undefined;
  imports: Import[] | undefined;
}

export interface TestSource {
  tests: Test[];
  support: Support[];
  /** Whether anything in it can fail. A plain script has assertions and no named test. */
  verifies: boolean;
  /** Whether `tests` and `support` hold all of it. */
  whole: boolean;
}

/** More is generated data, and would overflow the patterns' stack. */
const MAX_CHARS = 1_000_000;
const MAX_DEPTH = 20;

interface Found extends Span {
  name: string;
}

const within = ({ start, end }: Span, at: number): boolean => start <= at && at < end;

function findTests({ language, blanked, text }: Code): Found[] {
  return [...blanked.matchAll(language.test)].map(({ index, 0: { length } }) => {
    const at = index + length;
    const [word = "", , quoted] = /^(["'`])(.*?)(?<!\\)\1|^\w+/.exec(text.slice(at, at + 300)) ?? [];
    return { start: index, end: at, name: quoted ?? word };
  });
}

function readParts(path: string, code: Code): Pick<TestSource, "tests" | "support"> {
  const { language, blanked, shape, text } = code;
  const tests: Test[] = [];
  const support: Support[] = [];
  const marks = [language.leading, language.trailing]
    .flatMap((pattern) => (pattern ? [...blanked.matchAll(pattern)] : []))
    .map(({ index, 0: { length } }): Span => ({ start: index, end: index + length }));

  /** `span` without `holes`. */
  function part(span: Span, holes: readonly Span[]): Part & { tokens: string[] } {
    const starts = [span.start, ...holes.map(({ end }) => end)];
    const pieces = starts.map((start, index) => ({ start, end: holes[index]?.start ?? span.end }));
    const all = pieces.flatMap((piece) => tokens(code, piece, span.start));
    const markers = marks
      .filter(({ start }) => pieces.some((piece) => within(piece, start)))
      .map((mark) => ({
        text: text.slice(mark.start, mark.end),
        line: text.slice(0, mark.start).split("\n").length,
        condition: conditionOf(code, mark, span.start),
      }));
    return {
      path,
      tokens: all,
      body: all.join(" "),
      words: new Set(all.filter((word) => /^[\w$]/.test(word))),
      markers,
    };
  }

  function addTest(span: Span, { name, end: at }: Found, groups: Support[]): Test {
    const head = { start: span.start, end: at };
    const rows = caseSpans(code, head);
    const cases = rows
      .map((row) => part(row, []))
      .map((row) => ({ ...row, body: row.body.replace(/^\n-?\d+ | ,$/g, "") }));
    const all = part(span, rows);
    const before = part(head, rows).tokens.length;
    all.markers.push(...cases.flatMap(({ markers }) => markers));
    for (const word of cases.flatMap(({ words }) => [...words])) all.words.add(word);
    const nameAt = all.tokens.findIndex((token, index) => index >= before && !token.startsWith("\n"));
    const words = all.tokens.filter((_, index) => index !== nameAt);
    // The result that a Go example must print is a comment.
    const output = /\/\/ *(?:unordered )?output:[\s\S]*/i.exec(text.slice(span.start, span.end))?.[0] ?? "";
    const body = words.join(" ").replace(/^it\b/, "test") + (language.name === "go" ? output : "");
    const assertions = shape.slice(at + name.length, span.end).match(ASSERTION)?.length ?? 0;
    const test = {
      ...all,
      name,
      groups,
      tokens: words.slice(nameAt),
      body,
      assertions,
      cases,
      decidingLines: () => decidingLines(code, { start: at + name.length, end: span.end }),
    };
    tests.push(test);
    return test;
  }

  function addSupport(span: Span, holes: readonly Span[], group: Support | undefined): Support {
    const read = part(span, holes);
    const head = shape.slice(span.start, holes[0]?.start ?? span.end);
    const imports = importsOf(language, path, head, read.tokens);
    const declares = imports ? undefined : declarationOf(language, head);
    const added = { ...read, group, isGroup: holes.length > 0, isHook: language.hook.test(head), declares, imports };
    support.push(added);
    return added;
  }

  function visit(block: Span, found: readonly Found[], groups: Support[]): void {
    let next = 0;
    for (const span of statements(code, block)) {
      const first = next;
      while ((found[next]?.start ?? span.end) < span.end) next++;
      const [test, ...nested] = found.slice(first, next);
      const inner = test && groups.length < MAX_DEPTH ? blocks(code, span) : [];
      const holds = (hole: Span): Found[] => found.slice(first, next).filter(({ start }) => within(hole, start));
      if (!test) addSupport(span, [], groups.at(-1));
      else if (inner.some((hole) => within(hole, test.start))) {
        const holes = inner.filter((hole) => holds(hole).length > 0);
        const group = addSupport(span, holes, groups.at(-1));
        for (const hole of holes) visit(hole, holds(hole), [...groups, group]);
      } else {
        const outer = addTest(span, test, groups);
        for (const subtest of language.name === "javascript" ? nested : []) {
          const end = (code.partners.get(shape.lastIndexOf("(", subtest.end)) ?? subtest.end) + 1;
          const { markers } = addTest({ start: subtest.start, end }, subtest, groups);
          outer.markers = outer.markers.filter(
            ({ line, text }) => !markers.some((own) => own.line === line && own.text === text),
          );
        }
      }
    }
  }

  visit({ start: 0, end: text.length }, findTests(code), []);
  return { tests, support };
}

export function readTests(path: string, whole: string): TestSource {
  const text = whole.slice(0, MAX_CHARS);
  const language = languageOf(path);
  if (!language) return { tests: [], support: [], verifies: /^[ \t]*[^#\s]/m.test(text), whole: text === "" };
  const code = readCode(language, text);
  const { tests, support } = readParts(path, code);
  const asserts =
    language.name !== "rust" && /\b(?:assert\w*|expect)(?:\.\w+)*\s*\(|^[ \t]*assert /im.test(code.blanked);
  return { tests, support, verifies: tests.length > 0 || asserts, whole: text === whole };
}
