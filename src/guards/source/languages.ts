// Just enough of each language to find its tests and their skip markers.

export interface Language {
  name: "javascript" | "python" | "go" | "rust" | "jvm" | "dotnet";
  extensions: RegExp;
  /** Comments and literals, in which a marker is only a word. */
  inert: RegExp;
  /** Ends just before the test's name, or before the string that holds it. */
  test: RegExp;
  /** Markers that stand before a test, and markers that are statements or options. */
  leading?: RegExp;
  trailing?: RegExp;
  /** Code that the test runner calls, though no test names it. */
  hook: RegExp;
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
    name: "javascript",
    extensions: /\.[cm]?[jt]sx?$/,
    hook: /^(?:\w+\.)*(?:before|after)(?:Each|All)?\b|\bmochaHooks\b/,
    inert: anyOf(C_COMMENT, DOUBLE, SINGLE, /`(?:\\[\s\S]|[^`\\])*`/, JS_REGEX),
    test: /(?<![\w$.])(?:Deno\.|t\.)?[xf]?(?:it|test|specify)(?!\.(?:describe|step|before|after))(?:\["\s*"\])?(?:\s*\.\w+(?:\((?:[^()]|\([^()]*\))*\)(?=\s*[.(]))?)*\s*\(\s*(?=["'`])/g,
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
    name: "python",
    extensions: /\.py$/,
    hook: /\bautouse\b|\bfixture\([^)]*\bname\s*=|^(?:pytestmark|pytest_plugins|__\w+__)\b|^(?:@.*\s+)*(?:async )?def (?:pytest_|load_tests|(?:async)?(?:set_?up|tear_?down)|(?:run|fail)\b|__)/i,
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
    name: "go",
    extensions: /\.go$/,
    hook: /^func (?:TestMain|init)\(|^func \([^)]*\) (?:Setup|TearDown|Before|After)/,
    // A build constraint is spelt as a comment.
    inert: anyOf(/\/\/(?!go:build| \+build).*|\/\*[\s\S]*?\*\//, DOUBLE, CHARACTER, /`[^`]*`/),
    test: /\bfunc[ \t]+(?:\([^()]*\)\s*)?(?=(?:Test|Fuzz|Example)(?![a-z]|Main\(\w+ \*testing\.M))/g,
    trailing: anyOf(
      /\b(?:t|b|f|tb|tt|T\(\))\.Skip(?:f|Now)?\(/,
      /^\/\/(?:go:build| \+build) .*\b(?:ignore|never|skip)\b/,
    ),
  },
  {
    name: "rust",
    extensions: /\.rs$/,
    hook: /#\[(?:\w+::)*[cd]tor\b|\bfn main\(/,
    inert: anyOf(C_COMMENT, /\b[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/, /"(?:\\[\s\S]|[^"\\])*"/, CHARACTER),
    test: /#\[(?:\w+::)*(?:test|rstest)\b[^{};]*?\bfn\s+/g,
    leading: /#\[\s*(?:ignore\b|cfg_attr\([^\]]*,\s*ignore\b|cfg\((?:any\(\)|false)\))/g,
  },
  {
    name: "jvm",
    extensions: /\.(?:java|kt|groovy|scala)$/,
    hook: /@(?:\w+\.)*(?:Before\w*|After\w*|(?:Class)?Rule|RegisterExtension|Override|\w*(?:Mock|Spy)\w*)\b|\b(?:setUp|tearDown)\(/,
    inert: anyOf(C_COMMENT, TRIPLE, DOUBLE, CHARACTER),
    test: /@(?:\w+\.)*(?:Parameterized|Repeated)?Test\b[^;]{0,500}?\b(?:void|fun)\s+|\bvoid\s+(?=test)/g,
    leading: /@(?:\w+\.)*(?:(?:Disabled|Enabled(?=If|On|For|In))\w*|Ignore)\b|@Test\s*\([^)]*\benabled\s*=\s*false/g,
    trailing: /\bassume(?:True|False|That|NotNull)\(|\bAssumptions\.abort\(|\bnew SkipException\(/g,
  },
  {
    name: "dotnet",
    extensions: /\.(?:cs|fs|vb)$/,
    hook: /[[,]\s*(?:\w+\.)*(?:\w*(?:SetUp|TearDown|Initializer?|Cleanup)|SetUpFixture)\b|\b(?:Dispose|InitializeAsync|DisposeAsync|override)\b/,
    inert: anyOf(C_COMMENT, TRIPLE, /@"(?:""|[^"])*"/, DOUBLE, CHARACTER),
    test: /[[<](?:\w+\.)*(?:\w*Fact|\w*Theory|Test|TestCase|(?:Data)?TestMethod)\b[^;]{0,500}?\b(?:void|Task|let|Sub)\s+/g,
    leading: anyOf(
      /[[<](?:[^\]\n]*,[ \t]*)?(?:\w+\.)*(?:Ignore|Explicit|Skip)(?:Attribute)?\s*[(\]>,]/,
      /[[<](?:\w+\.)*(?:Fact|Theory|InlineData|TestCase|TestFixture)\s*\([^\]]*?\b(?:Skip|Ignore|Explicit)\s*:?=/,
    ),
    trailing: /\bAssert\.(?:Ignore|Inconclusive|Skip\w*)\(|\bSkip\.If(?:Not)?\(|\bAssume\.That\(/g,
  },
];

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.test(path));

export const isSource = (path: string): boolean => languageOf(path) !== undefined;
