// Just enough of each language to find its tests and their skip markers.

interface Language {
  extensions: RegExp;
  /** Comments and literals, in which a marker is only a word. */
  inert: RegExp;
  /** Ends just before the test's name, or before the string that holds it. */
  test: RegExp;
  /** Markers that stand before the test's name, and markers that stand after it. */
  leading?: RegExp;
  trailing?: RegExp;
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "gm");

const C_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const DOUBLE = /"(?:\\.|[^"\\\n])*"/;
const SINGLE = /'(?:\\.|[^'\\\n])*'/;
const TRIPLE = /"""[\s\S]*?"""/;
const CHARACTER = /'(?:\\.|[^'\\\n])'/;
const JS_REGEX = /\/(?<=[(,=:[!&|?] ?\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//;

const LANGUAGES: Language[] = [
  {
    extensions: /\.[cm]?[jt]sx?$/,
    inert: anyOf(C_COMMENT, DOUBLE, SINGLE, /`(?:\\[\s\S]|[^`\\])*`/, JS_REGEX),
    test: /(?<![\w$.])(?:Deno\.|t\.)?[xf]?(?:it|test|specify)(?:\["\s*"\])?(?:\s*\.\w+(?:\((?:[^()]|\([^()]*\))*\)(?=\s*[.(]))?)*\s*\(\s*(?=["'`])/g,
    leading: anyOf(
      /(?<![\w$.])(?:Deno\.)?(?:it|test|describe|suite|context|specify)(?:\s*\.\w+)*?\s*\.(?:skip|only|skipIf|runIf|fixme|fails|failing|ignore)\b/,
      /(?<![\w$.])(?:it|test|describe)(?:\.todo\(\s*["'`] *["'`]\s*,|\[(?=["'`]))/,
      /(?<![\w$.])(?:x(?:it|test|describe|context|specify)|fit|fdescribe)(?=\.each\b|\s*\(\s*["'`])/,
    ),
    trailing: anyOf(
      /(?<![\w$.])(?:(?:this|t|ctx|context)\.(?:skip|todo)|pending(?=\(\s*["'`]))\s*\(/,
      /(?<![\w$.])(?:t\.)?(?:it|test|describe|suite)\(\s*["'`] *["'`]\s*,\s*\{[^{}]*?\b(?:skip|only|todo)\s*:(?!\s*false)/,
    ),
  },
  {
    extensions: /\.py$/,
    inert: anyOf(/#.*/, TRIPLE, /'''[\s\S]*?'''/, DOUBLE, SINGLE),
    test: /\bdef[ \t]+(?=test)/g,
    leading: anyOf(/\bmark\.(?:skip|skipif|xfail)\b/, /@(?:\w+\.)?(?:skip|skipIf|skipUnless|expectedFailure)\b/),
    trailing: anyOf(
      /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest)\s*\(/,
      /\braise[ \t]+(?:\w+\.)*SkipTest\b/,
      /\b__test__\s*=\s*False/,
    ),
  },
  {
    extensions: /\.go$/,
    // A build constraint is spelt as a comment.
    inert: anyOf(/\/\/(?!go:build| \+build).*|\/\*[\s\S]*?\*\//, DOUBLE, CHARACTER, /`[^`]*`/),
    test: /\bfunc[ \t]+(?:\([^()]*\)\s*)?(?=Test|Fuzz|Example)/g,
    trailing: anyOf(
      /\b(?:t|b|f|tb|tt|T\(\))\.Skip(?:f|Now)?\(/,
      /^\/\/(?:go:build| \+build) .*\b(?:ignore|never|skip)\b/,
    ),
  },
  {
    extensions: /\.rs$/,
    inert: anyOf(C_COMMENT, /\br#+"[\s\S]*?"#+/, /"(?:\\[\s\S]|[^"\\])*"/, CHARACTER),
    test: /#\[(?:\w+::)*(?:test|rstest)\b[^{};]*?\bfn\s+/g,
    leading: /#\[\s*(?:ignore\b|cfg_attr\([^\]]*,\s*ignore\b|cfg\((?:any\(\)|false)\))/g,
  },
  {
    extensions: /\.(?:java|kt|groovy|scala)$/,
    inert: anyOf(C_COMMENT, TRIPLE, DOUBLE, CHARACTER),
    test: /@(?:\w+\.)*(?:Parameterized|Repeated)?Test\b[^;]{0,500}?\b(?:void|fun)\s+|\bvoid\s+(?=test)/g,
    leading: /@(?:\w+\.)*(?:(?:Disabled|Enabled(?=If|On|For|In))\w*|Ignore)\b|@Test\s*\([^)]*\benabled\s*=\s*false/g,
    trailing: /\bassume(?:True\(\s*false|False\(\s*true)|\bAssumptions\.abort\(|\bnew SkipException\(/g,
  },
  {
    extensions: /\.(?:cs|fs|vb)$/,
    inert: anyOf(C_COMMENT, TRIPLE, /@"(?:""|[^"])*"/, DOUBLE, CHARACTER),
    test: /[[<](?:\w+\.)*(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b[^;]{0,500}?\b(?:void|Task|let|Sub)\s+/g,
    leading: anyOf(
      /[[<](?:[^\]\n]*,[ \t]*)?(?:\w+\.)*(?:Ignore|Explicit|Skip)(?:Attribute)?\s*[(\]>,]/,
      /[[<](?:\w+\.)*(?:Fact|Theory|InlineData|TestCase|TestFixture)\s*\([^\]]*?\b(?:Skip|Ignore|Explicit)\s*:?=/,
    ),
    trailing: /\bAssert\.(?:Ignore|Inconclusive|Skip\w*)\(|\bSkip\.If(?:Not)?\(/g,
  },
];

export interface Marker {
  /** As it is spelt in the file. */
  text: string;
  line: number;
  /** The test that it switches off, or the nearest one. */
  test: string;
}

export interface TestSource {
  /** The names of its tests. */
  tests: string[];
  markers: Marker[];
  /** Whether anything in it can fail. A plain script has assertions and no named test. */
  verifies: boolean;
}

export const isSource = (path: string): boolean => LANGUAGES.some(({ extensions }) => extensions.test(path));

/** Blanks a comment or a literal, but keeps every offset and a string's quotes. */
function blank(part: string): string {
  const spaces = part.replace(/./g, " ");
  return /^["'`]/.test(part) ? `${part[0]}${spaces.slice(1, -1)}${part[0]}` : spaces;
}

/** More is generated data, and would overflow the patterns' stack. */
const MAX_CHARS = 1_000_000;

export function readTests(path: string, whole: string): TestSource {
  const text = whole.slice(0, MAX_CHARS);
  const language = LANGUAGES.find(({ extensions }) => extensions.test(path));
  if (!language) return { tests: [], markers: [], verifies: /^[ \t]*[^#\s]/m.test(text) };
  const code = text.replace(language.inert, blank);
  const tests = [...code.matchAll(language.test)].map((match) => {
    const at = match.index + match[0].length;
    const [word = "", , quoted] = /^(["'`])(.*?)(?<!\\)\1|^\w+/.exec(text.slice(at, at + 300)) ?? [];
    return { at, name: quoted ?? word };
  });
  const find = (pattern: RegExp | undefined, leads: boolean): Marker[] =>
    [...(pattern ? code.matchAll(pattern) : [])].map(({ index, 0: { length } }) => ({
      text: text.slice(index, index + length),
      line: code.slice(0, index).split("\n").length,
      test: (leads ? tests.find(({ at }) => at > index) : tests.findLast(({ at }) => at < index + length))?.name ?? "",
    }));
  return {
    tests: tests.map(({ name }) => name),
    markers: [...find(language.leading, true), ...find(language.trailing, false)],
    verifies:
      tests.length > 0 ||
      (!path.endsWith(".rs") && /\b(?:assert\w*|expect)(?:\.\w+)*\s*\(|^[ \t]*assert /im.test(code)),
  };
}
