import { expect, test } from "vitest";
import { testChanges, testRole, testRoleIn } from "../../src/guards/test-changes.js";

test.each([
  ...[
    "src/sum.test.ts",
    "src/__tests__/sum.js",
    "spec/sum.js",
    "tests/test_sum.py",
    "app/tests.py",
    "pkg/sum_test.go",
    "spec/sum_test.go",
    "core/src/test/java/a/SumTest.java",
    "App.Tests/SumTests.cs",
    "AppTests/Sum.cs",
    "tests/sum.rs",
    "test/sum.sh",
  ].map((path) => [path, "test"]),
  ...[
    "test/helpers.js",
    "test/expected.txt",
    "src/__snapshots__/sum.test.ts.snap",
    "src/__mocks__/fs.js",
    "src/test-utils.tsx",
    "conftest.py",
    "tests/__init__.py",
    "pkg/testdata/in.go",
    "internal/testutil/server.go",
    "src/test/resources/in.json",
    "src/integrationTest/resources/in.json",
    "App.Tests/App.Tests.csproj",
  ].map((path) => [path, "support"]),
  ...[
    "src/latest.ts",
    "src/contest/score.py",
    "spec/parse.go",
    "specs/001-login/spec.md",
    "src/main/java/a/test/Runner.java",
    "src/main/resources/fixtures/seed.json",
    "test/README.md",
    "App/App.csproj",
  ].map((path) => [path, undefined]),
])("%s is %s", (path, role) => {
  expect(testRole(path)).toBe(role);
});

test("a project that lives in a folder named test is not all tests", () => {
  expect(testRoleIn("test/app", "test/app/sum.js")).toBeUndefined();
});

function changes(before: Record<string, string>, after: Record<string, string>, files?) {
  const at = (texts) => ({ read: async (path) => texts[path] && Buffer.from(texts[path]), list: async () => [] });
  const status = (path) => (path in before ? (path in after ? "modified" : "deleted") : "added");
  const all = Object.keys({ ...before, ...after }).map((path) => ({ path, status: status(path) }));
  return testChanges({ files: files ?? all, before: at(before), after: at(after) }, "");
}

test("edited and deleted files are old tests, and one that only moved is neither old nor new", async () => {
  expect(
    await changes({ "a.test.js": "1", "b.test.js": "1" }, { "a.test.js": "2", "c.test.js": "1", "test/in.txt": "1" }),
  ).toMatchObject({ tests: ["a.test.js", "c.test.js"], support: ["test/in.txt"], old: ["a.test.js", "b.test.js"] });
  const moved = [{ path: "b.test.js", from: "a.test.js", status: "renamed" }];
  expect(await changes({ "a.test.js": "1" }, { "b.test.js": "1" }, moved)).toMatchObject({ tests: [], old: [] });
});

test.each([
  ["tests/test_utils.py", "def test_a():\n    assert a()\n", "tests"],
  ["tests/test_utils.py", "def make_user():\n    return 1\n", "support"],
  ["internal/testutil/a_test.go", "func TestA(t *testing.T) {\n}\n", "tests"],
  ["tests/fixtures/test_utils.py", "def test_a():\n    assert a()\n", "support"],
])("%s, which is named like a helper, goes by what it holds (%#)", async (path, text, role) => {
  expect(await changes({}, { [path]: text })).toMatchObject({ [role]: [path] });
});

const rust = (code: number, wanted?: number) =>
  `fn f() -> i32 { ${code} }\n${wanted ? `#[cfg(test)]\nmod tests {\n#[test] fn t() { assert_eq!(f(), ${wanted}) }\n}\n` : ""}`;

test.each([
  ["a.rs", rust(1), rust(2, 2), { new: true, old: false }],
  ["a.rs", rust(1, 1), rust(2, 2), { new: true, old: true }],
  ["a.rs", rust(1, 1), rust(2), { new: false, old: true }],
  ["a.rs", rust(1, 1), rust(2, 1), { new: false, old: false }],
  ["a.py", '"""\n>>> f()\n1\n"""\nx = 1', '"""\n>>> f()\n2\n"""\nx = 2', { new: true, old: true }],
  ["a.py", '"""\n>>> f()\n1\n"""\nx = 1', '"""\n>>> f()\n1\n"""\nx = 2', { new: false, old: false }],
  ["a.ts", "f()", "f()\nif (import.meta.vitest) {}", { new: true, old: false }],
])("tests inside the code of %s are noticed when they change (%#)", async (path, before, after, inline) => {
  expect((await changes({ [path]: before }, { [path]: after })).inline).toEqual(inline);
});
