// Tells a change that only adds, renames or moves tests from one that can alter what an old test does.
import { posix } from "node:path";
import { type Diff, without } from "./diff.js";
import { onlyGainsRows } from "./source/cases.js";
import { languageOf } from "./source/languages.js";
import type { Support, Test } from "./source/test-source.js";
import { type Edit, keepsCases, type Origins } from "./test-pairs.js";

/** Reaches other tests from wherever it stands. Matches tokens that are joined by spaces. */
const TAMPERS =
  /\b(?:assert|expect|TestCase|pytest|prototype)(?: \. \w+)+ = (?!=)|\b(?:process|os|System|Environment) (?:\.|: :) _?[eE]xit \(|\b(?:vi|jest) \. mock \(|\bexpect \. extend \(/;
/** Runs for the tests of other files too. */
const SHARED_HOOK =
  /^func (?:TestMain|init) \(|\b(?:SetUpFixture|AssemblyInitialize|ModuleInitializer|BeforeSuite|mochaHooks)\b/;
/** A test that is declared through the project's own function or macro. */
const OWN_TEST_CALL = /^(?:\w+Test \( ["'`]|\w*test\w* ! [({])/;

/** An assertion that stands outside any test, as in a file of type tests. */
const BARE_ASSERTION = /^(?:expect\w*|assert\w*)(?: \. \w+)* [(<]/;

const FOR_LINTERS = /@ SuppressWarnings \( [^()]* \) |# \[ allow \( [^()]* \) \] /g;
/** C#'s lines that only say what the compiler warns of. */
const DIRECTIVE = /^# (?:nullable|pragma warning) [\w ,]+$/;
const VISIBILITY = /^(?:public|private|protected|internal) /;

/** A suite's title and a test class's name can change without a change in what runs. */
const place = ({ groups }: Test): string =>
  groups
    .filter(
      ({ body }) =>
        !/^(?:namespace\b|(?:test \. )?(?:describe|context|suite) \( (["'`]).*\1 , (?:\( \) = >|function \( \)) \{ \} \)$)/.test(
          body,
        ),
    )
    .map(({ body, path }) =>
      body.replace(path.endsWith(".py") ? /\bclass Test\w*/ : /\bclass \w*Test\w*|\bmod \w+/, "class"),
    )
    .join("\n");

/** Python keeps only the last definition of a name. */
function hidesTest(tests: readonly Test[]): number {
  const names = tests
    .filter(({ path }) => path.endsWith(".py"))
    .map(({ groups, name }) => [...groups.map(({ body }) => body), name].join());
  return names.length - new Set(names).size;
}

const markersOf = ({ markers }: Test): string =>
  markers.map(({ text, condition }) => JSON.stringify([text, condition])).join();

const MOCKS = /mock|stub|spy|patch|fake|skip/i;

/** `t.plan(3)` and `expect.assertions(3)`: how many assertions must run. */
const PLAN = /\b(plan|assertions) \( (\d+) \)/g;
/** Parentheses that a formatter puts around a long string. */
const WRAPPED_STRING = /(?<=[,=([] )\( ((?:"[^"\\]*" )+)\) /g;

/**
 * Whether the test still makes each of its assertions, in the same place, with all of its values and no fewer calls. Such an edit
 * could still hide a failure, but proof shows that, since it runs the test as it was.
 */
function assertsNoLess(was: Test, test: Test): boolean {
  const [planned = [], plans = []] = [was, test].map(({ body }) =>
    [...body.matchAll(PLAN)].map(([, , count]) => count),
  );
  const plain = (key: string | undefined): string | undefined => key?.replace(PLAN, "$1").replace(WRAPPED_STRING, "$1");
  const old = was.decidingLines();
  let kept = 0;
  for (const { key, isHarmless } of test.decidingLines()) {
    if (plain(key) === plain(old[kept]?.key)) kept++;
    else if (!isHarmless) return false;
  }
  // A skip marker may go.
  const isUnskipped = test.markers.length === 0 && was.markers.length > 0;
  const annotations = ({ body, tokens }: Test): string => body.replace(tokens.join(" "), "");
  const values = ({ tokens }: Test): string[] => tokens.filter((token) => /^(?:["'`\d]|true$|false$)/i.test(token));
  const calls = ({ tokens }: Test): number => tokens.join(" ").match(/\w \(/g)?.length ?? 0;
  return (
    kept === old.length &&
    kept > 0 &&
    planned.every((count, index) => Number(plans[index]) >= Number(count)) &&
    (isUnskipped
      ? without(annotations(test).split(" "), annotations(was).split(" ")).length === 0
      : annotations(was) === annotations(test) && markersOf(was) === markersOf(test)) &&
    without(without(values(was), planned), values(test)).length === 0 &&
    calls(test) >= calls(was) &&
    !without(test.tokens, was.tokens).some((token) => MOCKS.test(token)) &&
    !TAMPERS.test(test.body)
  );
}

/** From each declaration that has only gained new cases to what it was. */
function grownTables(old: readonly Support[], now: readonly Support[]): Map<Support, Support> {
  const grown = new Map<Support, Support>();
  for (const part of without(now, old, ({ body }) => body)) {
    const was = part.declares && old.find(({ declares }) => declares?.name === part.declares?.name);
    const isPlain =
      was && !TAMPERS.test(part.body) && !without(part.tokens, was.tokens).some((word) => MOCKS.test(word));
    if (isPlain && onlyGainsRows(was.tokens, part.tokens)) grown.set(part, was);
  }
  return grown;
}

/** The names that these parts use. A declaration does not count as a use of its own name. */
const usedBy = (parts: readonly (Test | Support)[]): Set<string> =>
  new Set(
    parts.flatMap((part) => [...part.words].filter((word) => !("declares" in part && part.declares?.name === word))),
  );

/** Whether the old tests that are now in this file, or the code that they rely on, have changed. */
export function editsOldTests(
  edit: Edit,
  edits: readonly Edit[],
  origins: Origins,
  { isTestFile, proves }: { isTestFile: boolean; proves: boolean },
): boolean {
  const { old, now, file } = edit;
  const kept = now.tests.filter((test) => origins.has(test));
  const were = kept.flatMap((test) => origins.get(test) ?? []);
  const differs = (was: Test, test: Test): boolean =>
    (was.body !== test.body && !(proves && assertsNoLess(was, test))) ||
    place(was) !== place(test) ||
    !keepsCases(was, test);
  if (kept.some((test) => differs(origins.get(test) ?? test, test))) return true;
  if (edit.same || (kept.length === 0 && (file.status === "added" || !isTestFile))) return false;
  if (isTestFile && file.status !== "deleted" && !(old.whole && now.whole)) return true;
  if (hidesTest(now.tests) > hidesTest(old.tests)) return true;
  if (now.tests.some((test) => !origins.has(test) && TAMPERS.test(test.body))) return true;

  // In a Rust source file, only the tests' module belongs to them.
  const own = (parts: readonly Support[]): Support[] => parts.filter(({ group }) => isTestFile || group);
  const paths = new Set(were.map(({ path }) => path));
  const sources = edits.filter((other) => other === edit || paths.has(other.old.tests[0]?.path ?? ""));
  const known = own(sources.flatMap((source) => source.old.support));
  const used = usedBy([...were, ...known.filter(({ imports }) => !imports)]);
  const stillUsed = usedBy([...now.tests, ...now.support]);
  const imported = new Set(known.flatMap(({ imports = [] }) => imports.map(({ name, from }) => `${name} ${from}`)));
  const withOldTests = new Set(kept.flatMap(({ groups }) => groups));
  const reachesOldTests = ({ group }: Support): boolean => !group || withOldTests.has(group);
  const grown = proves ? grownTables(old.support, now.support) : new Map<Support, Support>();
  // Whether a hook or a group of tests runs may depend on its being public.
  function key(part: Support): string {
    const { group, body, isHook, isGroup } = grown.get(part) ?? part;
    return `${group ? "in" : "out"} ${body.replace(FOR_LINTERS, "").replace(isHook || isGroup ? /^$/ : VISIBILITY, "")}`;
  }

  // A new constant may call a function, if the new tests use it.
  const isForNewCode = (name: string, body: string): boolean => proves && stillUsed.has(name) && !MOCKS.test(body);

  function canAlter(part: Support): boolean {
    const { imports, declares, body } = part;
    if (TAMPERS.test(body)) return true;
    if (!reachesOldTests(part) || withOldTests.has(part)) return false;
    if (imports)
      return imports.some(({ name, from }) => !imported.has(`${name} ${from}`) && (name === "*" || used.has(name)));
    if (part.isHook) return true;
    if (declares) return used.has(declares.name) || (declares.runs && !isForNewCode(declares.name, body));
    if (proves && BARE_ASSERTION.test(body) && !MOCKS.test(body)) return false;
    return (
      !part.isGroup && !OWN_TEST_CALL.test(body) && !DIRECTIVE.test(body) && !/^["'`]\S*$|^"""[\s\S]*"""$/.test(body)
    );
  }
  // A hook that is copied from a group of other tests is new to these.
  const [near, far] = [
    own(now.support).filter(reachesOldTests),
    own(now.support).filter((part) => !reachesOldTests(part)),
  ];
  const wereIn = new Set(were.flatMap(({ groups }) => groups));
  const knownNear = known.filter(({ group }) => !group || wereIn.has(group));
  if ([...without(near, knownNear, key), ...without(far, known, key)].some(canAlter)) return true;

  const lost = without(knownNear, near, key).filter(
    ({ imports, isGroup, body }) => !imports && !isGroup && !DIRECTIVE.test(body),
  );
  if (lost.length === 0) return false;
  const elsewhere = edits.flatMap((other) =>
    other === edit ? [] : without(other.now.support, other.old.support, key),
  );
  if (kept.length > 0 && lost.some(({ isHook }) => isHook)) return true;
  return without(
    lost.filter((part) => old.support.includes(part)),
    elsewhere,
    key,
  ).some(({ declares, isHook }) => isHook || !declares || stillUsed.has(declares.name));
}

/** Whether a new file holds code that a test runner will run with the tests of older files. */
export async function addsSharedHook({ file, now }: Edit, { before }: Diff): Promise<boolean> {
  const conftest = posix.basename(file.path) === "conftest.py";
  const found = now.support.some(
    ({ body, isHook, imports, declares, markers }) =>
      SHARED_HOOK.test(body) ||
      (isHook && now.tests.length === 0 && !/^(?:jvm|dotnet)$/.test(languageOf(file.path)?.name ?? "")) ||
      (conftest && (markers.length > 0 || (!imports && !/^"/.test(body) && (declares?.runs ?? true)))),
  );
  // In Python and Go, a hook reaches no further than its folder.
  return found && (!/\.(?:py|go)$/.test(file.path) || (await before.list(posix.dirname(file.path))).length > 0);
}
