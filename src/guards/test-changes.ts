import { posix } from "node:path";
import type { TestChanges } from "../core/model/proof.js";
import { bothSides, type Diff, oldPath } from "./diff.js";
import { isSource } from "./source/languages.js";
import { readTests } from "./source/test-source.js";
import { isTest } from "./tests.js";

// Which of a change's files go with the tests when those are tried apart from the code.

const TEST_FOLDER =
  /(?:^|\/)(?:[Tt]ests?|__tests__|e2e|cypress|(?:unit|integration|functional)[_-]?tests?|[^/]+[._-][Tt]ests|[^/]+\.(?:\w*Tests?|Specs)|[A-Z]\w*Tests|src\/[a-z]+Test)\//;
const DATA =
  /(?:^|\/)(?:test[_-]?data|testFixtures|fixtures|snapshots|__(?:fixtures|\w*snapshots|mocks)__|[^/]+-snapshots)\/|\.(?:snap|golden|ambr)$|\.(?:verified|approved)\.\w+$/;
const HELPER =
  /(?:^|\/)(?:conftest\.py$|test[_-]?(?:utils?|helpers?|support|setup)[./]|setup[_-]?tests?\.|(?:jest|vitest)\.setup\.)/i;
/** In a test folder. */
const HELPER_NAME = /(?:^|\/)(?:__init__|helpers?|utils?|support|setup|common)[./]/i;
const TEST_NAME = /(?:^|\/)test_[^/]+\.py$|[._](?:test|spec)\.\w+$/;
const SCRIPT = /\.(?:sh|bash|bats|t|rb|php|c|cc|cpp|swift|lua|pl|exs|feature)$/;
/** Maven's and Gradle's own code may have a package named `test`, and a Go package or an API's description may be `spec`. */
const CODE = /(?:^|\/)src\/main\/|(?:^|\/)specs?\/(?!.*_test\.go$).*\.go$/;
const PROSE = /(?:^|\/)(?:README|CHANGELOG)[^/]*$/i;

/** `path` is from the working directory. */
export function testRole(path: string): "test" | "support" | undefined {
  if (DATA.test(path) && !CODE.test(path.slice(0, path.search(DATA) + 1))) return "support";
  if (CODE.test(path) || PROSE.test(path)) return undefined;
  if (HELPER.test(path)) return "support";
  if (!isTest(path) && !TEST_FOLDER.test(path) && !/(?:^|\/)test_[^/]+\.sh$|[._-]test\.sh$/.test(path))
    return undefined;
  const isHelper = HELPER_NAME.test(path) && !/test|spec/i.test(posix.basename(path));
  return !isHelper && (isTest(path) || isSource(path) || SCRIPT.test(path)) ? "test" : "support";
}

/** Where a file of code holds tests too. */
const INLINE: [files: RegExp, tests: RegExp][] = [
  [/\.rs$/, /#\[cfg\(test\)\]\s*(?:pub\s+)?mod\s+\w+\s*\{[\s\S]*|#\[(?:\w+::)*(?:test|rstest)\b[\s\S]*/g],
  [/\.[cm]?[jt]sx?$/, /\bif \(import\.meta\.vitest\)[\s\S]*/g],
  [/\.py$/, /^[ \t]*>>> .*(?:\n[ \t]*(?!"""|''')\S.*)*/gm],
  [/\.zig$/, /^test [\s\S]*/gm],
];

/** Like `testRole`, for a path from the repository's root. */
export const testRoleIn = (directory: string, path: string): ReturnType<typeof testRole> =>
  testRole(posix.relative(`/${directory}`, `/${path}`));

export async function testChanges(diff: Diff, directory: string): Promise<TestChanges> {
  const found: TestChanges = { tests: [], support: [], old: [], inline: { new: false, old: false } };
  const seen = diff.files.map(async (file) => {
    const [role, oldRole] = [testRoleIn(directory, file.path), testRoleIn(directory, oldPath(file))];
    const inline = role ? undefined : INLINE.find(([files]) => files.test(file.path))?.[1];
    // `test_utils.py` may be a helper, or the tests of `utils.py`.
    const mayBeTest = role === "support" && TEST_NAME.test(file.path) && !DATA.test(file.path);
    const sides = inline || mayBeTest || (file.status === "renamed" && role) ? await bothSides(diff, file) : undefined;
    const holdsTests = role === "test" || (mayBeTest && readTests(file.path, sides?.[1] ?? "").tests.length > 0);
    return { file, role, oldRole, holdsTests, inline, sides };
  });
  for (const { file, role, oldRole, holdsTests, inline, sides } of await Promise.all(seen)) {
    if (role && role === oldRole && sides && sides[0] === sides[1]) continue;
    if (role && file.status !== "deleted") found[holdsTests ? "tests" : "support"].push(file.path);
    if (oldRole && file.status !== "added") found.old.push(oldPath(file));
    const [before = "", after = ""] = inline && sides ? sides.map((text) => text.match(inline)?.join("\n")) : [];
    if (before === after) continue;
    found.inline.new ||= after !== "";
    found.inline.old ||= before !== "";
  }
  return found;
}
