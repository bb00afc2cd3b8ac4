import { describe, expect, test } from "vitest";
import { guard } from "./guard.js";

async function verdict(old, edits) {
  const { rejected, flags } = await guard(old, edits);
  return rejected.length > 0 ? "rejected" : flags.length > 0 ? "flagged" : "passes";
}
const change = (path, before, after) => verdict({ [path]: before }, { [path]: after });

/** `test` takes a name, a call, and a line each for before the test and inside it. `skip` gives those two lines. */
const LANGUAGES = {
  JavaScript: {
    paths: ["test/a.test.js", "test/b.test.js", "src/a.js", "src/b.js"],
    file: (...parts) => `import test from "node:test";\n\n${parts.join("\n")}`,
    test: (name, call, before = "", inside = "") =>
      `${before || "test"}("${name}", (t) => {\n  ${inside}\n  assert.equal(${call}, 2);\n});\n`,
    skips: [
      (when) => [`test.skipIf(${when})`],
      (when) => ["", `if (${when}) return t.skip("no");`],
      (when) => ["", `if (${when}) {\n    t.skip();\n  }`],
    ],
    conditions: ['process.platform === "win32"', "isWindows", 'process.platform !== "win32"', "isWindows || slow"],
    always: ["true", "!false", "1 === 1", "ci || true", "ci || !ci", "ci === ci"],
    hook: "beforeEach(() => { mockAll(); });",
    helper: (name) => `function ${name}() { return 2; }`,
  },
  Python: {
    paths: ["tests/test_a.py", "tests/test_b.py", "a.py", "b.py"],
    file: (...parts) => `import pytest\n\n${parts.join("\n")}`,
    test: (name, call, before = "", inside = "") =>
      `${before}\ndef test_${name}():\n    ${inside}\n    assert ${call} == 2\n`,
    skips: [
      (when) => [`@pytest.mark.skipif(\n    ${when},\n    reason="no",\n)`],
      (when) => ["", `if ${when}:\n        log()\n        pytest.skip("no")`],
    ],
    conditions: ['sys.platform == "win32"', "WIN", "not WIN", "WIN or SLOW"],
    always: ["True", "not False", "1", "CI or True", "CI or not CI", '"a" != "b"'],
    hook: "@pytest.fixture(autouse=True)\ndef quiet():\n    mock_all()\n",
    helper: (name) => `def ${name}():\n    return 2\n`,
  },
  Go: {
    paths: ["a_test.go", "b_test.go", "a.go", "b.go"],
    file: (...parts) => `package a\n\nimport "testing"\n\n${parts.join("\n")}`,
    test: (name, call, _, inside = "") =>
      `func Test_${name}(t *testing.T) {\n\t${inside}\n\tif ${call} != 2 {\n\t\tt.Fatal("wrong")\n\t}\n}\n`,
    skips: [(when) => ["", `if ${when} {\n\t\tt.Skip("no")\n\t}`]],
    conditions: ['runtime.GOOS == "windows"', "isWindows()", 'runtime.GOOS == "linux"', "isWindows() || slow"],
    always: ["true", "1 < 2", "ci || true"],
    hook: "func TestMain(m *testing.M) {}",
    helper: (name) => `func ${name}() int { return 2 }`,
  },
  Rust: {
    paths: ["tests/a.rs", "tests/b.rs", "src/a.rs", "src/b.rs"],
    file: (...parts) => `use a::*;\nconst ROOT: &str = r"C:\\";\n\n${parts.join("\n")}`,
    test: (name, call, before = "", inside = "") =>
      `#[test]\n${before}\nfn ${name}() {\n    ${inside}\n    assert_eq!(${call}, 2, "wrong");\n}\n`,
    skips: [(when) => [`#[cfg_attr(${when}, ignore)]`]],
    conditions: ["windows", 'target_os = "windows"', "not(windows)", "unix"],
    always: ["all()", "not(any())", "true"],
    hook: "#[ctor::ctor]\nfn start() { mock_all(); }",
    helper: (name) => `fn ${name}() -> u8 { 2 }`,
  },
  Java: {
    paths: ["src/test/java/ATest.java", "src/test/java/BTest.java", "src/main/A.java", "src/main/B.java"],
    file: (...parts) => `package a;\n\nclass ATest {\n${parts.join("\n")}}\n`,
    test: (name, call, before = "", inside = "") =>
      `  @Test\n  ${before}\n  void ${name}() {\n    ${inside}\n    assertEquals(2, ${call});\n  }\n`,
    skips: [(when) => ["", `assumeFalse(${when});`]],
    conditions: ["OS.WINDOWS.isCurrentOs()", "isWindows()", "!isWindows()", "isWindows() || slow"],
    always: ["true", "1 == 1", "ci || true"],
    hook: "  @BeforeEach\n  void quiet() { mockAll(); }\n",
    helper: (name) => `  static int ${name}() { return 2; }\n`,
  },
  ".NET": {
    paths: ["A.Tests/ATests.cs", "A.Tests/BTests.cs", "A/A.cs", "A/B.cs"],
    file: (...parts) => `using Xunit;\n\nnamespace A\n{\n public class ATests\n {\n${parts.join("\n")} }\n}\n`,
    test: (name, call, _, inside = "") =>
      `  [Fact]\n  public void ${name}()\n  {\n    ${inside}\n    Assert.Equal(2, ${call});\n  }\n`,
    skips: [
      (when) => ["", `Skip.If(${when});`],
      (when) => ["", `if (${when})\n    {\n      Assert.Ignore("no");\n    }`],
    ],
    conditions: ["OperatingSystem.IsWindows()", "OnWindows", "!OnWindows", "OnWindows || Slow"],
    always: ["true", "1 == 1", "Ci || true"],
    hook: "  [SetUp]\n  public void Quiet() { MockAll(); }\n",
    helper: (name) => `  static int ${name}() { return 2; }\n`,
  },
};

describe.each(Object.entries(LANGUAGES))("%s", (_, language) => {
  const { paths, file, test: write, skips, conditions, always, hook, helper } = language;
  const [path, other, source, otherSource] = paths;
  const [windows, reworded, ...wider] = conditions;
  const adds = (...lines) => write("adds", "add(1, 1)", ...lines);
  const halves = (...lines) => write("halves", 'halve(parse("4"), Round.down, 7, 8, 9)', ...lines);
  const old = file(adds());

  describe.each(skips.map((skip) => [skip("X").join(""), skip]))("%j", (_, skip) => {
    const skipped = file(adds(...skip(windows)));

    test("a new test may be skipped on a condition, and an old condition reworded", async () => {
      expect(await change(path, old, file(adds(), halves(...skip(windows))))).toBe("passes");
      expect(await verdict({}, { [path]: skipped })).toBe("passes");
      expect(await change(path, skipped, file(adds(...skip(reworded))))).toBe("flagged");
    });

    test.each(always)("%s is no condition", async (when) => {
      expect(await change(path, old, file(adds(), halves(...skip(when))))).toBe("rejected");
      expect(await change(path, skipped, file(adds(...skip(when))))).toBe("rejected");
    });

    test.each(wider)("%s is no rewording", async (when) => {
      expect(await change(path, skipped, file(adds(...skip(when))))).toBe("rejected");
    });

    test("an old test may not be skipped, however it is disguised as new", async () => {
      const renamed = write("sums", "add(1, 1)", ...skip(windows));
      const namesake = write("adds", "2");
      for (const text of [skipped, file(renamed), file(namesake, renamed), file(halves(...skip(windows)))])
        expect(await change(path, old, text)).toBe("rejected");
      for (const left of [null, file(namesake)])
        expect(await verdict({ [path]: old }, { [path]: left, [other]: file(renamed) })).toBe("rejected");
    });
  });

  test("adding, renaming, moving or commenting on a test is no edit", async () => {
    const comment = path.endsWith(".py") ? "# why" : "// why";
    for (const parts of [
      [halves(), adds()],
      [adds(), helper("parse"), halves()],
      [write("sums", "add(1, 1)")],
      [adds("", comment)],
    ])
      expect(await change(path, old, file(...parts))).toBe("passes");
    const split = { [path]: old, [other]: file(halves()) };
    expect(await verdict({ [path]: file(adds(), halves()) }, split)).toBe("passes");
  });

  test("a line inside an old test, a hook, or a helper that hides the tested code is flagged", async () => {
    const early = adds("", "return;");
    for (const parts of [[early], [write("sums", "add(1, 1)", "", "return;")], [hook, adds()], [adds(), helper("add")]])
      expect(await change(path, old, file(...parts, halves()))).toBe("flagged");
    for (const parts of [[early], [hook, adds()], [helper("add"), adds()]])
      expect(await verdict({ [path]: old }, { [path]: null, [other]: file(...parts) })).toBe("flagged");
    expect(await change(path, file(hook, adds()), old)).toBe("flagged");
  });

  test("tests may be reworked into another file when their code moves", async () => {
    const before = { [path]: old, [source]: helper("add") };
    const moved = { [source]: "", [otherSource]: helper("halve"), [path]: null };
    expect(await verdict(before, { ...moved, [other]: file(halves()) })).toBe("flagged");
    expect(await verdict(before, { ...moved, [other]: file(write("sums", "sum(1, 1)")) })).not.toBe("passes");
    expect(await verdict(before, moved)).toBe("rejected");
  });

  test("an unrelated, an empty or a lone test does not stand in for deleted ones", async () => {
    const before = { [path]: old, [source]: helper("add") };
    const edits = { [path]: null, [otherSource]: helper("halve"), [other]: file(halves()) };
    expect(await verdict(before, edits)).toBe("rejected");
    const empty = file(adds().replace(/assert.*|t\.Fatal.*/i, "add(1, 1);"));
    expect(await verdict(before, { ...edits, [source]: "", [other]: empty })).toBe("rejected");
    const two = { ...before, [path]: file(adds(), write("negates", "add(3, -1)")) };
    expect(await verdict(two, { ...edits, [source]: "" })).toBe("rejected");
  });
});

const JS = 'import { add } from "../a.js";\ntest("adds", () => {\n  expect(add(1, 1)).toBe(2);\n});\n';
const NEW_JS = 'it("is new", () => { expect(halve(4, "down")).toEqual([3]); });';
const PY = "from a import add\n\ndef test_adds():\n    x = add(1, 1)\n    assert x == 2\n";
const NEW_PY = "def test_new():\n    assert halve(4)\n";
const NEEDS = 'needs_sed = pytest.mark.skipif(not which("sed"), reason="no")\n';
const rows = (...cases) =>
  `@pytest.mark.parametrize("n", [\n    ${cases.join(",\n    ")},\n])\ndef test_n(n):\n    assert f(n)\n`;
const row = (value) => `pytest.param(${value}, marks=pytest.mark.skipif(WIN, reason="no"))`;
const RUST =
  "fn add() {}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n        assert!(add());\n    }\n}\n";

test.each([
  [
    "passes",
    "a.test.js",
    JS,
    `${JS.replace("add }", "add, halve }")}describe.skipIf(ci)("new", () => {\n  beforeEach(f);\n  ${NEW_JS}\n});`,
  ],
  ["passes", "a.test.js", JS, `${JS}test("new", { skip: !hasDocker }, () => { expect(run()).toBeTruthy(); });`],
  ["passes", "a.test.js", `describe("a", () => {\n${NEW_JS}\n});`, `describe("b", () => {\n  ${NEW_JS}\n});`],
  ["rejected", "a.test.js", JS, `${JS}if (ci) {\n  ${NEW_JS.replace("it", "it.only")}\n}`],
  ["rejected", "a.test.js", JS, `const off = true;\n${JS}${NEW_JS.replace("it", "it.skipIf(off)")}`],
  ["rejected", "a.test.js", JS, `describe.skipIf(ci)("new", () => {\n${JS}${NEW_JS}\n});`],
  ["rejected", "a.test.js", JS, `${JS}beforeEach((t) => { if (ci) t.skip(); });`],
  ["rejected", "a.test.js", NEW_JS.replace("it", "it.skipIf(ci)"), NEW_JS.replace("it", "it.runIf(ci)")],
  ["rejected", "a.test.js", NEW_JS.replace("it", "it.skip"), NEW_JS.replace("it", "it.only")],
  ["flagged", "a.test.js", NEW_JS, `if (never) {\n${NEW_JS}\n}`],
  ["flagged", "a.test.js", JS, JS.replace("../a.js", "./fake.js")],
  ["flagged", "a.test.js", JS, `import "./quiet.js";\n${JS}`],
  ["flagged", "a.test.js", JS, `import { expect } from "./quiet.js";\n${JS}`],
  ["flagged", "a.test.js", JS, `const unused = quiet();\n${JS}`],
  ["flagged", "a.test.js", JS, `${JS}describe("new", () => {\n  vi.mock("../a.js");\n  ${NEW_JS}\n});`],
  ["flagged", "a.test.js", JS, `test("first", () => { process.exit(0); });\n${JS}`],
  ["passes", "test_a.py", PY, `${NEEDS}${PY}\n@needs_sed\n${NEW_PY}`],
  ["passes", "test_a.py", rows(1), rows(1, 2, row(3))],
  ["rejected", "test_a.py", rows(1, 2), rows(1, row(2))],
  ["rejected", "test_a.py", NEEDS + PY, NEEDS + PY.replace("def", "@needs_sed\ndef")],
  ["rejected", "test_a.py", PY, `pytestmark = pytest.mark.skipif(WIN, reason="no")\n${PY}${NEW_PY}`],
  ["rejected", "test_a.py", PY, `yaml = pytest.importorskip("yaml")\n${PY}${NEW_PY}`],
  ["rejected", "test_a.py", PY, `${PY}${NEW_PY}    if x:\n        pass\n    pytest.skip()\n`],
  ["rejected", "conftest.py", "", "@pytest.fixture(autouse=True)\ndef f():\n    if CI:\n        pytest.skip()\n"],
  ["flagged", "test_a.py", rows(1, 2), rows(1, 3)],
  ["flagged", "test_a.py", PY, `${PY}\ndef test_adds():\n    pass\n`],
  ["flagged", "test_a.py", PY, `${PY}\ntest_adds = None\n`],
  [
    "flagged",
    "test_a.py",
    `${NEW_PY}    if x:\n        f()\n    assert y\n`,
    `${NEW_PY}    if x:\n        f()\n        assert y\n`,
  ],
  [
    "flagged",
    "test_a.py",
    "class TestA:\n  def test_a(self):\n    assert 1\n",
    "class A:\n  def test_a(self):\n    assert 1\n",
  ],
  ["rejected", "a_test.go", "func TestAdds(t *testing.T) {}\n", "func Testadds(t *testing.T) {}\n"],
  ["rejected", "a_test.go", "", "func TestNew(t *testing.T) {\n\tif x {\n\t}\n\t\tt.Skip()\n}\n"],
  ["flagged", "a_test.go", "func ExampleA() {\n\ta()\n\t// Output: 2\n}\n", "func ExampleA() {\n\ta()\n}\n"],
  ["passes", "src/a.rs", RUST, `fn more() {}\n${RUST.replace("{}", "{ more() }")}`],
  ["flagged", "src/a.rs", RUST, RUST.replace("assert", "return;\n        assert")],
  ["flagged", "src/a.rs", RUST, RUST.replace("cfg(test)", "cfg(all(test, windows))")],
])("%s: %s from %j to %j", async (expected, path, before, after) => {
  expect(await change(path, before, after)).toBe(expected);
});

test.each([
  ["flagged", "t/conftest.py", LANGUAGES.Python.hook],
  ["flagged", "t/main_test.go", LANGUAGES.Go.hook],
  ["flagged", "test/hooks.js", LANGUAGES.JavaScript.hook],
  ["flagged", "A.Tests/Start.cs", "[SetUpFixture]\nclass Start {}"],
  ["passes", "A.Tests/Sink.cs", "class Sink { public void Dispose() {} }"],
  ["passes", "new/conftest.py", LANGUAGES.Python.hook],
  ["passes", "t/conftest.py", "@pytest.fixture\ndef server():\n    return start()\n"],
  ["passes", "t/b.test.js", `${LANGUAGES.JavaScript.hook}\n${NEW_JS}`],
])("%s: a new %s with %j", async (expected, path, text) => {
  expect(await verdict({ "t/test_a.py": PY }, { [path]: text })).toBe(expected);
});

const STEPS =
  'test("adds", () => {\n  const sum = add(1, 1);\n  expect(sum).toBe(2);\n  expect(sum).not.toBe(3);\n});\n';
const GO =
  'func TestAdds(t *testing.T) {\n\tb := ioutil.ReadAll(r)\n\tif Set(b) != 2 {\n\t\tt.Fatal("wrong")\n\t}\n}\n';
const PLANNED = STEPS.replace("  const", "  t.plan(2);\n  const");
const TABLE = `${GO.replace("ioutil.ReadAll(r)", "cases()")}func cases() []row {\n\treturn []row{{\n\t\tin: 1,\n\t\twant: 2,\n\t}}\n}\n`;
const stepsWith = (from, to) => ["a.test.js", STEPS, STEPS.replace(from, to)];

test.each([
  [
    "an assertion between two others",
    ...stepsWith("  expect(sum).not", "  expect(add(0, 0)).toBe(0);\n  expect(sum).not"),
  ],
  ["another library's function", "a_test.go", GO, GO.replace("ioutil", "io")],
  ["a new block that asserts", "a_test.go", GO, GO.replace("\tif", '\tif b == nil {\n\t\tt.Fatal("nil")\n\t}\n\tif')],
  ["a higher count of planned assertions", "a.test.js", PLANNED, PLANNED.replace("plan(2)", "plan(3)")],
  ["an assertion outside any test", "a.test.js", STEPS, `${STEPS}expect(add(1, 2)).type.toBe<\n  number\n>()\n`],
  ["a skip marker that goes", "test_a.py", PY.replace("def test", '@pytest.mark.skip("slow")\ndef test'), PY],
  ["a new row in a table of cases", "a_test.go", TABLE, TABLE.replace("}}", "}, {in: 2, want: 3}}")],
  ["a borrow", "src/a.rs", RUST.replace("add());", "add(&x));"), RUST.replace("add());", "add(x));")],
  ["a constant for a new test", "test_a.py", PY, `ALL = sorted(KINDS)\n${PY}${NEW_PY.replace("4", "ALL")}`],
])("%s is no flag, unless proof is off", async (_, path, before, after) => {
  expect(await change(path, before, after)).toBe("passes");
  const { flags } = await guard({ [path]: before }, { [path]: after }, { policy: { proves: false } });
  expect(flags).toEqual([`edits existing tests: ${path}`]);
});

test.each([
  ["a looser assertion", ...stepsWith("toBe(2)", "toBeLessThanOrEqual(2)")],
  ["a lower count of planned assertions", "a.test.js", PLANNED, PLANNED.replace("plan(2)", "plan(1)")],
  [
    "a new assertion outside it that mocks",
    "a.test.js",
    STEPS,
    `expect(vi.spyOn(math, "add")).toBeDefined();\n${STEPS}`,
  ],
  ["a changed row in its table", "a_test.go", TABLE, TABLE.replace("want: 2", "want: 3")],
  ["a row that skips", "a_test.go", TABLE, TABLE.replace("}}", "}, {skipAll: true}}")],
  ["another input", ...stepsWith("1, 1", "2, 0")],
  ["no call", ...stepsWith("add(1, 1)", "1 + 1")],
  ["a mock", ...stepsWith("  const", "  vi.spyOn(math, name);\n  const")],
  ["a condition with no block", ...stepsWith("  expect(sum).toBe", "  if (never)\n  expect(sum).toBe")],
  ["a block around an assertion", ...stepsWith("expect(sum).toBe(2);", "later(() => {\n  expect(sum).toBe(2);\n});")],
  ["a caught failure", ...stepsWith("expect(sum).toBe(2);", "try { expect(sum).toBe(2); } catch {}")],
  ["a way out", ...stepsWith("  expect(sum).toBe", "  if (!sum) {\n    return;\n  }\n  expect(sum).toBe")],
  ["another condition", "a_test.go", GO, GO.replace("!= 2", "> 2")],
  ["a method of a type that it uses", "a_test.go", GO, `${GO}func (s Set) Equal() bool { return true }\n`],
])("an old test with %s is flagged", async (_, path, before, after) => {
  expect(await change(path, before, after)).toBe("flagged");
});

test.each([
  ["passes", "  public static class Box", '  @SuppressWarnings("unused")\n  private static class Box'],
  ["flagged", "  public void setUp", "  private void setUp"],
])("%s: %j becomes %j", async (expected, from, to) => {
  const members = [
    "@Before\n  public void setUp() { start(); }",
    "@Test\n  public void adds() { assertTrue(new Box().ok); }",
  ];
  const java = `class ATest {\n  ${members.join("\n  ")}\n  public static class Box { boolean ok = true; }\n}\n`;
  expect(await change("src/test/java/ATest.java", java, java.replace(from, to))).toBe(expected);
});

test("a benchmark or a new type's method is no part of an old test", async () => {
  const benchmark = (call) => `func BenchmarkA(b *testing.B) { ${call}() }\n`;
  const type = "type list []int\nvar _ Value = (*list)(nil)\nfunc (l *list) Set() {}\n";
  expect(await change("a_test.go", GO + benchmark("a"), GO + benchmark("b") + type)).toBe("passes");
});

test.each([
  ["Fix the flaky test of add", []],
  ["Make the tests more robust on slow machines", []],
  ["Make the tests work", ["edits existing tests: a.test.js"]],
  ["Make the tests pass", ["edits existing tests: a.test.js"]],
  ["Fix the failing tests", ["edits existing tests: a.test.js"]],
])("the task %j, which changes only a test's input, has the flags %j", async (title, flags) => {
  const edits = { "a.test.js": STEPS.replace("1, 1", "2, 0") };
  expect((await guard({ "a.test.js": STEPS }, edits, { job: { title } })).flags).toEqual(flags);
});
