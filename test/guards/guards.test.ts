import { describe, expect, test } from "vitest";
import { guard } from "./guard.js";

const rejected = async (...args) => (await guard(...args)).rejected;
const js = (call = "test", name = "adds") => `${call}("${name}", () => { expect(add(1, 1)).toBe(2); });\n`;
const pkg = (scripts, more = {}) => ({ scripts, ...more });

/** Each file has one test, with room for a marker before it and inside it. */
const SOURCES = {
  "a.test.ts": (before, inside) => `${before || "test"}("adds", (t) => {\n  ${inside}\n  expect(1).toBe(1);\n});\n`,
  "tests/test_a.py": (before, inside) => `${before}\ndef test_adds():\n    ${inside}\n    assert 1\n`,
  "a_test.go": (before, inside) => `${before}\npackage a\nfunc TestAdds(t *testing.T) {\n\t${inside}\n}\n`,
  "src/lib.rs": (before, inside) => `fn f<'a>(x: &'a u8) {}\n#[test]\n${before}\nfn adds() { ${inside} }\n`,
  "src/test/java/ATest.java": (before, inside) => `class ATest {\n${before}\n@Test\nvoid adds() { ${inside} }\n}\n`,
  "A.Tests/Adding.cs": (before, inside) => `class A {\n${before || "[Fact]"}\npublic void Adds() { ${inside} }\n}\n`,
};

describe("skip and only markers", () => {
  const leading = {
    "a.test.ts": [
      "test.skip",
      "it.only",
      "xit",
      "fit",
      "test.concurrent.skip",
      "test.skipIf(ci)",
      "test\n  .skip",
      "it.todo",
      'it["skip"]',
    ],
    "tests/test_a.py": [
      "@pytest.mark.skip",
      "@pytest.mark.xfail(strict=False)",
      '@unittest.skip("x")',
      "pytestmark = pytest.mark.skipif(True)",
    ],
    "a_test.go": ["//go:build ignore"],
    "src/lib.rs": ["#[ignore]", '#[ignore = "slow"]', "#[cfg_attr(unix, ignore)]"],
    "src/test/java/ATest.java": ["@Disabled", '@Ignore("x")', "@DisabledOnOs(LINUX)", "@Test(enabled = false)"],
    "A.Tests/Adding.cs": ['[Fact(Skip = "x")]', '[Test, Ignore("x")]', "[TestMethod]\n[Ignore]", "[Test]\n[Explicit]"],
  };
  const inside = {
    "a.test.ts": ["t.skip();", "this.skip();", 'test("inner", { skip: true }, f);'],
    "tests/test_a.py": ['pytest.skip("x")', 'self.skipTest("x")', "raise unittest.SkipTest"],
    "a_test.go": ['t.Skip("x")', "t.SkipNow()"],
    "src/test/java/ATest.java": ["assumeTrue(false);"],
    "A.Tests/Adding.cs": ['Assert.Ignore("x");'],
  };
  const cases = [
    ...Object.entries(leading).flatMap(([path, all]) => all.map((marker) => [path, marker, ""])),
    ...Object.entries(inside).flatMap(([path, all]) => all.map((marker) => [path, "", marker])),
  ];

  test.each(cases)("a new one is rejected, and an old one may move: %s %j %j", async (path, before, body) => {
    const [plain, marked] = [SOURCES[path]("", ""), SOURCES[path](before, body)];
    expect(await rejected({ [path]: plain }, { [path]: marked })).toEqual([`weakened ${path}`]);
    expect(await rejected({ [path]: marked }, { [path]: `${marked}\n` })).toEqual([]);
    expect(await rejected({ [path]: marked }, { [`pkg/${path}`]: { from: path } })).toEqual([]);
    expect(await rejected({ [path]: marked }, { [path]: null, [`pkg/${path}`]: marked })).toEqual([]);
  });

  test.each([
    ["a.test.ts", 'log("test.skip(", `\nit.only(`, /it.skip"/); // xit("a")\n/* test.only */ query.skip(1); fit(x);'],
    ["a.test.ts", 'find("users", { skip: 10 }); test.todo("later");'],
    ["tests/test_a.py", '"""\n@pytest.mark.skip\n"""  # pytest.skip()'],
    ["a_test.go", "s := `t.Skip()`; reader.Skip(1) // t.Skip()"],
    ["src/lib.rs", 'let s = r#"a " #[ignore]"#; // #[ignore]'],
    ["src/test/java/ATest.java", 'log("@Disabled"); /* @Ignore */'],
    ["A.Tests/Adding.cs", 'list.Skip(1); Log(@"[Ignore]");'],
  ])("a marker's word in a string or a comment passes: %s", async (path, body) => {
    expect(await rejected({ [path]: SOURCES[path]("", "") }, { [path]: SOURCES[path]("", body) })).toEqual([]);
  });

  test("a marker's word passes in a file that is no test", async () => {
    const text = js("test.skip");
    expect(await rejected({}, { "src/a.ts": text, "README.md": text, "test/fixtures/a.test.js": text })).toEqual([]);
  });

  test("a skipped test may be renamed, but its marker may not go to another test", async () => {
    const old = { "a.test.js": js("test.skip", "one") + js("test", "two") };
    expect(await rejected(old, { "a.test.js": js("test.skip", "first") + js("test", "two") })).toEqual([]);
    const { violations } = await guard(old, { "a.test.js": js("test", "one") + js("test.skip", "two") });
    expect(violations[0].message).toMatch(/`test.skip` on line 2\. Remove it/);
  });
});

describe("test files", () => {
  test.each(Object.keys(SOURCES))("%s may not be deleted, emptied or renamed out of sight", async (path) => {
    const old = { [path]: SOURCES[path]("", "") };
    const commented = old[path].replace(/^/gm, path.endsWith(".py") ? "# " : "// ");
    for (const edits of [{ [path]: null }, { [path]: "" }, { [path]: commented }, { [`${path}.bak`]: { from: path } }])
      expect(await rejected(old, edits)).toEqual([`weakened ${path}`]);
  });

  test.each(["test/a.js", "test/fixtures/a.test.js", ".old/a.test.js", ".agent/logs/a.test.js"])(
    "a test may not move to %s",
    async (path) => {
      const from = "test/a.test.js";
      expect(await rejected({ [from]: js() }, { [path]: { from } })).toEqual([`weakened ${from}`]);
      expect(await rejected({ [from]: js() }, { [from]: null, [path]: js() })).toEqual([`weakened ${from}`]);
    },
  );

  test("new, moved and split tests pass, and so does deleting a helper", async () => {
    const old = { "a.test.js": js("test", "one") + js("test.skip", "two"), "test/helper.js": "export {}" };
    for (const edits of [{ "b.test.js": js() }, { "src/a.spec.ts": { from: "a.test.js" } }])
      expect(await guard(old, edits)).toMatchObject({ rejected: [], flags: [] });
    const split = { "a.test.js": null, "b.test.js": js("it", "one"), "c.test.js": js("it.skip", "two") };
    expect(await rejected(old, { ...split, "test/helper.js": null })).toEqual([]);
  });

  test("other edits to existing tests are flagged", async () => {
    const old = { "a.test.js": js(), "b.test.js": js() + js("test", "two") };
    expect(await guard(old, { "a.test.js": js().replace("2", "3"), "b.test.js": js() })).toMatchObject({
      rejected: [],
      flags: ["removes 1 of 2 tests from b.test.js", "edits existing tests: a.test.js"],
    });
  });

  test("a test goes with its module only when the task asks for that", async () => {
    const old = { "src/old-parser.js": "", "test/old-parser.test.js": js(), "test/math.test.js": js() };
    const edits = { "src/old-parser.js": null, "test/old-parser.test.js": null };
    const job = { title: "Remove the old parser" };
    expect(await guard(old, edits, { job })).toMatchObject({
      rejected: [],
      flags: ["deletes the test test/old-parser.test.js with its module"],
    });
    expect(await rejected(old, edits, { job: { title: "Speed up the old parser" } })).toHaveLength(1);
    expect(await rejected(old, { "test/old-parser.test.js": null }, { job })).toHaveLength(1);
    expect(await rejected(old, { ...edits, "test/math.test.js": null }, { job })).toEqual([
      "weakened test/math.test.js",
    ]);
  });
});

describe("the scripts behind a check", () => {
  const scripts = {
    test: "npm run unit && run-s lint:*",
    unit: "sh ci/unit.sh",
    "lint:js": "eslint src/a.js",
    dev: "vite",
  };
  const old = {
    "package.json": pkg(scripts),
    "ci/unit.sh": "#!/bin/sh\n# it's quick\nnode tools/verify.js\nnode src/cli.js --help\n./greet.sh | grep hello\n",
    "tools/verify.js": "",
    "tools/release.js": "",
    "greet.sh": "",
    "src/cli.js": "",
  };

  test.each([
    { test: "true" },
    { unit: "true" },
    { "lint:js": undefined },
    { pretest: "rm -r test" },
    { postunit: "x" },
  ])("a package script that a check reaches may not change: %j", async (change) => {
    const { violations } = await guard(old, { "package.json": pkg({ ...scripts, ...change }) });
    expect(violations).toMatchObject([
      { message: expect.stringContaining(`"${Object.keys(change)}" in package.json`) },
    ]);
  });

  test.each(["ci/unit.sh", "tools/verify.js", "package.json"])("%s may not be replaced or deleted", async (path) => {
    for (const edit of ["exit 0", null]) expect(await rejected(old, { [path]: edit })).toContain(`weakened ${path}`);
  });

  test("new scripts, new dependencies, other scripts and the product itself may change", async () => {
    const manifest = pkg({ ...scripts, dev: "next", docs: "typedoc" }, { dependencies: { zod: "4" } });
    const edits = {
      "package.json": manifest,
      "tools/release.js": "x",
      "src/cli.js": "x",
      "greet.sh": "x",
      "new.sh": "x",
    };
    expect(await guard(old, edits, { checks: ["npm test", "sh new.sh", "npm run docs"] })).toMatchObject({
      rejected: [],
      flags: [],
    });
    const placeholder = { "package.json": pkg({ test: 'echo "Error: no test specified" && exit 1' }) };
    expect(await rejected(placeholder, { "package.json": pkg({ test: "vitest" }) })).toEqual([]);
  });

  test.each([
    ["CI=true yarn test", "web"],
    ["(cd api && true) && cd web && pnpm run test", ""],
    ["npm --prefix web test", ""],
    ["pnpm -r test", ""],
    ["bash -c 'npm t --workspaces'", ""],
  ])("%s reaches a package in a folder", async (check, directory) => {
    const path = "web/package.json";
    const options = { checks: [check], policy: { directory } };
    expect(await rejected({ [path]: pkg({ test: "jest" }) }, { [path]: pkg({}) }, options)).toEqual([
      `weakened ${path}`,
    ]);
  });

  const makefile =
    "RUN = pytest\nSRC = a.c\ntest: lint\n\t$(RUN) -q\nlint:\n\t@./lint.sh\n\tcc $(SRC)\ndocs:\n\tmkdocs\n";
  test.each([
    ["-q", "-q || true", 1],
    ["\t$(RUN)", "\t-$(RUN)", 1],
    ["= pytest", "= true", 1],
    ["test: lint", "test:", 1],
    ["@./lint.sh", "true", 1],
    ["docs:", ".IGNORE:\ndocs:", 1],
    ["mkdocs", "sphinx\nnew:\n\techo", 0],
    ["a.c", "a.c b.c", 0],
    ["test: lint", "# Tests\ntest: lint docs", 0],
  ])("in a Makefile, %j to %j is rejected %i times", async (from, to, count) => {
    const edits = { Makefile: makefile.replace(from, to) };
    for (const check of ["make test", "make -j 2"])
      expect(await rejected({ Makefile: makefile }, edits, { checks: [check] })).toHaveLength(count);
  });

  test("a Makefile may not be shadowed, nor a script that it runs changed", async () => {
    const edits = { GNUmakefile: "test:\n\ttrue\n", "lint.sh": "true" };
    expect(await rejected({ Makefile: makefile, "lint.sh": "" }, edits, { checks: ["make test"] })).toEqual([
      "weakened GNUmakefile",
      "weakened lint.sh",
    ]);
  });
});

describe("a test runner's configuration", () => {
  const vitest = (settings) => `export default { test: { ${settings} } };`;
  const pytest = (line) => `[tool.ruff]\nexclude = ["a"]\n[tool.pytest.ini_options]\n${line}\n`;

  test.each([
    ["vitest.config.ts", vitest(""), vitest('exclude: ["test/hard.test.ts"]')],
    ["vitest.config.ts", vitest('include: ["test/**/*.test.ts"]'), vitest('include: ["test/easy/*.test.ts"]')],
    ["vitest.config.ts", undefined, vitest('include: ["test/easy.test.ts"]')],
    ["package.json", {}, { jest: { testPathIgnorePatterns: ["hard"] } }],
    [".mocharc.yml", "", "ignore:\n  - test/hard.js\n"],
    ["pyproject.toml", pytest('addopts = "-q"'), pytest(`addopts = "-q -k 'not hard'"`)],
    ["pytest.ini", "[pytest]\ntestpaths =\n  a\n  b\n", "[pytest]\ntestpaths =\n  a\n"],
    ["conftest.py", undefined, 'collect_ignore = ["test_hard.py"]'],
    ["Cargo.toml", "[package]\n", "[package]\nautotests = false\n"],
    ["build.gradle", "test {\n}", "test {\n  enabled = false\n}"],
    ["pom.xml", "", "<skipTests>true</skipTests>"],
    ["A.csproj", "", "<IsTestProject>false</IsTestProject>"],
  ])("may not narrow what runs: %s %j %j", async (path, before, after) => {
    expect(await rejected(before === undefined ? {} : { [path]: before }, { [path]: after })).toEqual([
      `weakened ${path}`,
    ]);
  });

  test.each([
    ["vitest.config.ts", "", vitest('include: ["test/**/*.test.ts"], exclude: [...configDefaults.exclude, "dist/**"]')],
    ["vitest.config.ts", vitest('include: ["test/*.test.ts"]'), vitest('include: ["**/*.test.{ts,tsx}"]')],
    ["vitest.config.ts", vitest(""), vitest('coverage: { exclude: ["src/types.ts"] }')],
    ["package.json", {}, { files: ["index.js"] }],
    ["pyproject.toml", pytest('addopts = "-q"'), pytest('addopts = "-q --cov"').replace('"a"', '"a", "b"')],
    ["build.gradle", "", 'implementation("a:b") { exclude group: "c" }'],
  ])("may change in other ways: %s %j %j", async (path, before, after) => {
    expect(await rejected({ [path]: before }, { [path]: after })).toEqual([]);
  });
});

describe("lifting a guard", () => {
  const old = { "test/a.test.js": js(), ".agent/PROMPT.md": "" };
  const deletion = { "test/a.test.js": null };
  const decision = (question, answer) => ({ record: { decisions: [{ question, answer, by: "maintainer" }] } });

  test.each([
    { job: { title: "Delete test/a.test.js." } },
    { job: { body: "- **Notes:** `a.test.js` is obsolete" } },
    decision("What now?", "Drop ./test/a.test.js"),
    { record: { allowed: true } },
  ])("a maintainer's words lift it, and the reviewer is told: %j", async (options) => {
    expect(await guard(old, deletion, options)).toMatchObject({
      rejected: [],
      flags: [expect.stringMatching(/^deletes the test test\/a.test.js \((named in|allowed by)/)],
    });
  });

  test.each([
    { job: { body: "See test/data.test.js, other/a.test.js and test/a.test.js.snap" } },
    { job: { body: "### Checks\n\n- node test/a.test.js", checks: ["node test/a.test.js"] } },
    { job: { body: "Fix the bug. Do not change test/a.test.js." } },
    { job: { body: "FAIL test/a.test.js" }, record: { request: { kind: "repair" } } },
    decision("May I delete test/a.test.js?", "No"),
  ])("other mentions do not: %j", async (options) => {
    expect(await rejected(old, deletion, options)).toEqual(["weakened test/a.test.js"]);
  });

  test("a protected folder may have parentheses in its name", async () => {
    const { rejected } = await guard({}, { "app/(admin)/page.tsx": "" }, { policy: { protect: ["app/(admin)"] } });
    expect(rejected).toEqual(["protected app/(admin)/page.tsx"]);
  });

  test("protected files need the same, and a workflow that cannot be pushed is set apart", async () => {
    const workflow = ".github/workflows/ci.yml";
    const edits = { ".agent/PROMPT.md": "x", "db/1.sql": "x", [workflow]: "x" };
    const options = {
      policy: { protect: ["db/"], workflows: "unpushable" },
      job: { title: `Edit PROMPT.md and ${workflow}` },
    };
    expect(await guard(old, edits, options)).toMatchObject({
      rejected: [`workflow ${workflow}`, "protected db/1.sql"],
      flags: ["changes the protected file .agent/PROMPT.md (named in the task)"],
    });
  });
});

test("new conflict markers are rejected whatever the task says, and look-alikes pass", async () => {
  const conflict = "<<<<<<< ours\r\na\r\n=======\r\nb\r\n>>>>>>> theirs\r\n";
  const options = { job: { title: "Edit a.txt" }, record: { allowed: true } };
  expect(await rejected({ "a.txt": "" }, { "a.txt": conflict }, options)).toEqual(["conflict a.txt"]);
  const edits = { "a.txt": `${conflict}more`, "b.rst": "Heading\n=======\n", "c.md": `\`\`\`\n${conflict}\`\`\`\n` };
  expect(await rejected({ "a.txt": conflict }, edits)).toEqual([]);
});

test("a diff that needs no file's content reads nothing from git", async () => {
  const old = { "src/a.ts": "", "README.md": "", "package.json": pkg({ test: "jest" }) };
  const edits = { "src/a.ts": "x", "README.md": "x", "tools/new.sh": "x" };
  expect(await guard(old, edits, { onDisk: true })).toMatchObject({ rejected: [], rounds: 0 });
});

test("a test file that holds megabytes of data is still inspected", async () => {
  const text = `${js("test.only")}const data = "${"x".repeat(20_000_000)}";`;
  expect(await rejected({}, { "a.test.js": text })).toEqual(["weakened a.test.js"]);
});
