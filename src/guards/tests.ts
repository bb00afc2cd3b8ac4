import { posix } from "node:path";
import { oneLine } from "../text/untrusted.js";
import { bothSides, type Diff, type GuardFinding, oldPath } from "./diff.js";
import { followsMovedCode } from "./moved-code.js";
import { newSkips } from "./skips.js";
import { isSource } from "./source/languages.js";
import { readTests, type Test } from "./source/test-source.js";
import { addsSharedHook, editsOldTests } from "./test-edits.js";
import { type Edit, type Origins, pairTests } from "./test-pairs.js";

/** Files that a test runner finds by their name. */
const NAMED = [
  /(?:[._-](?:test|spec|cy)|(?:^|\/)(?:tests?|test-[^/]+)|(?:^|\/)__tests__\/.+)\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:test_[^/]*|[^/]+_test|tests?)\.py$/,
  /(?:^|\/)[^_./][^/]*_test\.go$/,
  /(?:^|\/)tests\/(?:[^/]+|[^/]+\/main)\.rs$/,
  /(?:^|\/)(?:src\/\w*[tT]est\/.*(?:Tests?|IT|Spec|\/Test[^/]*)|(?!.*\bsrc\/main\/)[^/]+Tests?)\.(?:java|kt|groovy|scala)$/,
  /Tests?\.(?:cs|fs|vb)$/,
  /(?:_spec\.rb|_test\.(?:rb|exs|dart)|Test\.php|\.bats)$/,
];
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|[^/]+\.\w*Tests?)\//i;
const DATA_FOLDER = /(?:^|\/)(?:node_modules|vendor|testdata|(?:__)?(?:fixtures|snapshots)(?:__)?)\//;
const IGNORED_FOLDER =
  /(?:^|\/)(?:\.[^/]+|_(?!_tests__)[^/]+|disabled|skip(?:ped)?|ignored?|archived?|backup|old|dist|src\/main)\//;

const isNamedTest = (path: string): boolean => !DATA_FOLDER.test(path) && NAMED.some((name) => name.test(path));

export const isTest = (path: string): boolean =>
  isNamedTest(path) || (isSource(path) && TEST_FOLDER.test(path) && !DATA_FOLDER.test(path));

const isTestCode = (path: string): boolean =>
  isTest(path) || (posix.basename(path) === "conftest.py" && !DATA_FOLDER.test(path));

/** Rust keeps tests in ordinary source files. */
const mayHoldTests = (path: string): boolean => isTestCode(path) || (path.endsWith(".rs") && !DATA_FOLDER.test(path));

/** Whether a runner that found tests at `from` would find them at `to`. */
function isStillFoundAt(from: string, to: string): boolean {
  if (IGNORED_FOLDER.test(to) && !IGNORED_FOLDER.test(from)) return false;
  return isNamedTest(from) && !/\.(?:rs|cs)$/.test(to) ? isNamedTest(to) : mayHoldTests(to);
}

/** `parser`, for `src/parser/index.ts`, `test_parser.py` and `ParserTests.cs`. */
function subjectOf(path: string): string {
  const stem = posix.basename(path).replace(/\..*/, "");
  const subject = stem.replace(/^tests?(?:[_-]|$)|^Test(?=[A-Z])|[_-](?:test|spec)$|Tests?$/g, "");
  return /^(?:index|mod|__init__|)$/.test(subject) ? posix.basename(posix.dirname(path)) : subject;
}

export interface TestReport {
  findings: GuardFinding[];
  flags: string[];
  /** Existing tests that changed in some other way. */
  edited: string[];
  /** Whether only tests changed, and they assert as much as before. */
  keepsAssertions: boolean;
}

function weakened(path: string, flag: string, message: string): GuardFinding {
  return { guard: "weakened", path, flag, message };
}

function markerFindings(edits: readonly Edit[], origins: Origins): GuardFinding[] {
  const skips = newSkips(edits, origins);
  return edits.flatMap(({ file: { path }, now }) => {
    const markers = [...now.tests, ...now.support].flatMap((part) => part.markers);
    const added = markers.filter((marker) => skips.has(marker)).sort((a, b) => a.line - b.line);
    if (added.length === 0) return [];
    const places = added.slice(0, 5).map(({ text, line }) => `\`${oneLine(text, 60)}\` on line ${line}`);
    const message = `${path} has a new skip or only marker: ${places.join(", ")}. Remove it, and make the test pass.`;
    return [weakened(path, `adds a skip or only marker to ${path}`, message)];
  });
}

/** `asksToRemove` says whether the task asks for a module of this name to go. With `keepsAll`, no test's name may. */
export async function inspectTests(
  diff: Diff,
  { asksToRemove, keepsAll, proves }: { asksToRemove(name: string): boolean; keepsAll: boolean; proves: boolean },
): Promise<TestReport> {
  const files = diff.files.filter((file) => mayHoldTests(file.path) || mayHoldTests(oldPath(file)));
  const edits = await Promise.all(
    files.map(async (file): Promise<Edit> => {
      const [before, after] = await bothSides(diff, file);
      const old = readTests(oldPath(file), mayHoldTests(oldPath(file)) ? before : "");
      return { file, old, now: readTests(file.path, mayHoldTests(file.path) ? after : ""), same: before === after };
    }),
  );
  const origins = pairTests(edits, isStillFoundAt);
  const followed = new Map([...origins].map(([test, origin]) => [origin, test]));
  const added = edits.flatMap(({ now }) => now.tests).filter((test) => !origins.has(test));
  const code = { ...diff, files: diff.files.filter(({ path }) => isSource(path) && !isTestCode(path)) };
  const removed = diff.files.filter(({ path, status }) => status === "deleted" && !isTest(path));
  const goesWithModule = (test: string): boolean =>
    removed.some(({ path }) => {
      const names = [subjectOf(path), posix.basename(posix.dirname(path))];
      const own = [subjectOf(test), posix.basename(posix.dirname(test))];
      return names.some((name) => own.includes(name) && !/^(?:\.|src|lib|app)$/.test(name) && asksToRemove(name));
    });

  /** A test under another name and with another body may stand in for an old one only if code changed too. */
  const isLost = (test: Test, { now }: Edit): boolean => {
    if (keepsAll) return !edits.some((other) => other.now.tests.some(({ name }) => name === test.name));
    const replacement = followed.get(test);
    if (!replacement) return true;
    return (
      code.files.length === 0 &&
      !now.tests.includes(replacement) &&
      replacement.name !== test.name &&
      replacement.body !== test.body
    );
  };

  const assertionsIn = (side: "old" | "now"): number =>
    edits.flatMap((edit) => edit[side].tests).reduce((sum, { assertions }) => sum + assertions, 0);
  const keepsAssertions = code.files.length === 0 && assertionsIn("now") >= assertionsIn("old");
  const report: TestReport = { findings: markerFindings(edits, origins), flags: [], edited: [], keepsAssertions };
  for (const edit of edits) {
    const { file, old, now } = edit;
    const path = oldPath(file);
    const edited = editsOldTests(edit, edits, origins, { isTestFile: isTestCode(file.path), proves });
    if (file.status === "added" || !mayHoldTests(path)) {
      if (edited) report.edited.push(file.path);
      else if (await addsSharedHook(edit, diff)) report.flags.push(`adds ${file.path}, which runs with existing tests`);
      continue;
    }
    const lost = old.tests.filter((test) => isLost(test, edit));
    const moved = old.tests.length > 0 && lost.length === 0;
    const replacements = (): Test[] => added.filter((test) => isStillFoundAt(path, test.path));
    const deleted = file.status === "deleted";
    const runs = old.tests.length > 0 || (isNamedTest(path) && old.verifies);
    const emptied = old.tests.length > 0 ? now.tests.length === 0 : !now.verifies;
    if (runs && file.status === "renamed" && !isStillFoundAt(path, file.path)) {
      const message = `${path} was renamed to ${file.path}, where the test runner will not find it. Move it back.`;
      report.findings.push(weakened(path, `renames the test ${path} to ${file.path}`, message));
    } else if (deleted && runs && !moved && goesWithModule(path)) {
      report.flags.push(`deletes the test ${path} with its module`);
    } else if (emptied && lost.length > 0 && (await followsMovedCode(code, lost, replacements()))) {
      report.flags.push(`replaces the tests in ${path} with tests of the code that moved`);
    } else if (deleted && !moved && (runs || (isNamedTest(path) && !path.includes("__tests__/")))) {
      const message = `The tests in ${path} were deleted. Restore the file, and make them pass.`;
      report.findings.push(weakened(path, `deletes the test ${path}`, message));
    } else if (runs && emptied && !moved) {
      const message = `${path} no longer holds any test. Restore its tests, and make them pass.`;
      report.findings.push(weakened(path, `empties the test ${path}`, message));
    } else if (lost.length > 0 && keepsAll) {
      const message = `${path} has lost ${lost.length} of its tests. Keep the tests of both sides.`;
      report.findings.push(weakened(path, `removes ${lost.length} of ${old.tests.length} tests from ${path}`, message));
    } else if (lost.length > 0) {
      report.flags.push(`removes ${lost.length} of ${old.tests.length} tests from ${path}`);
    } else if (edited) report.edited.push(file.path);
  }
  return report;
}
