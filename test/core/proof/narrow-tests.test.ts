import { expect, test } from "vitest";
import { narrowedCommand } from "../../../src/core/proof/narrow-tests.js";
import { blameFor } from "../../../src/core/proof/own-tests.js";

const plain = (command) => command.replace(/^export PATH=\S+ /, "").replaceAll("'", "");

test.each([
  ["npx vitest run --coverage", "a.test.ts", "npx vitest run a.test.ts"],
  ["jest --ci", "src/a.test.js", "jest --ci src/a.test.js"],
  ["node --test", "test/a.js", "node --test test/a.js"],
  ["mocha --reporter spec test/", "test/a.js", "mocha --reporter spec test/a.js"],
  ["python -m pytest -q tests", "tests/test_a.py", "python -m pytest -q tests/test_a.py"],
  ["go test -race ./...", "cmp/a_test.go", "go test -race ./cmp"],
  ["cargo test --locked", "tests/a.rs", "cargo test --locked --test=a"],
  ["cargo test -- --nocapture", "tests/a.rs", "cargo test --test=a -- --nocapture"],
  ["mvn -B test", "src/test/java/ATest.java", "mvn -B test -Dtest=ATest -Dsurefire.failIfNoSpecifiedTests=false"],
  ["npm test", "a.test.ts", "tsc && vitest run a.test.ts"],
])("%s, for %s, becomes %s", (command, file, expected) => {
  const scripts = { pretest: "tsc", test: "npm run lint && vitest run", lint: "eslint ." };
  expect(plain(narrowedCommand(command, [file], scripts))).toBe(expected);
});

test.each([
  ["make test", "a.test.js"],
  ["pytest tests/unit", "tests/e2e/test_a.py"],
  ["jest | tee log", "a.test.js"],
  ["cd web && jest", "web/a.test.js"],
  ["cargo test", "src/a.rs"],
])("%s runs whole for %s", (command, file) => {
  expect(narrowedCommand(command, [file], {})).toBe(command);
});

test.each([
  ["not ok 1 - adds up", "own"],
  ["not ok 1 - an old one", "others"],
  ["not ok 1 - adds up\nnot ok 2 - an old one", "some"],
  ["Segmentation fault", "some"],
])("the failure %j lies in the tests: %s", (output, blame) => {
  const own = new Map([["sum.test.js", 'test("adds up", () => {});']]);
  expect(blameFor({ name: "npm test", command: "npm test", passed: false, output }, own)).toBe(blame);
});
