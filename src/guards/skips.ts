import { without } from "./diff.js";
import { skipsMore } from "./source/conditions.js";
import type { Marker, Support, Test, TestSource } from "./source/test-source.js";
import { type Edit, keepsCases, type Origins } from "./test-pairs.js";

/** A helper, a fixture or a named marker skips only the tests that use it. */
const nameOf = ({ declares, isHook, isGroup }: Support): string | undefined =>
  isHook || isGroup || declares?.runs ? undefined : declares?.name;

/** For each test, the markers that can skip it: its own, its groups', its file's, and those of the helpers it uses. */
function markersByTest(sources: readonly TestSource[]): Map<Test, Marker[]> {
  const helpers = sources.flatMap(({ support }) => support).filter((part) => nameOf(part) && part.markers.length > 0);
  const entries = sources.flatMap(({ tests, support }) => {
    const marked = support.filter((part) => part.markers.length > 0 && !nameOf(part));
    return tests.map((test): [Test, Marker[]] => {
      const around = marked.filter((part) => {
        const scope = part.isGroup ? part : part.group;
        return scope === undefined || test.groups.includes(scope);
      });
      const used = helpers.filter((part) => [test, ...test.groups].some(({ words }) => words.has(nameOf(part) ?? "")));
      return [test, [test, ...around, ...used].flatMap(({ markers }) => markers)];
    });
  });
  return new Map(entries);
}

const focuses = ({ text }: Marker): boolean => /only|^f(?:it|describe)/.test(text);

/** Those of `now` that are neither one of `old` nor a rewording of one. */
function gained(now: readonly Marker[], old: readonly Marker[]): Marker[] {
  const left = new Set(old);
  const take = (fits: (was: Marker) => boolean): boolean => [...left].some((was) => fits(was) && left.delete(was));
  const covers = (was: Marker, marker: Marker): boolean =>
    focuses(was) === focuses(marker) &&
    (!was.condition || (marker.condition !== undefined && !skipsMore(was.condition, marker.condition)));
  return now
    .filter((marker) => !take((was) => was.condition?.text === marker.condition?.text && covers(was, marker)))
    .filter((marker) => !take((was) => covers(was, marker)));
}

/** The markers that skip a test which ran before, or that always skip a new one. */
export function newSkips(edits: readonly Edit[], origins: Origins): Set<Marker> {
  const before = markersByTest(edits.map(({ old }) => old));
  const after = markersByTest(edits.map(({ now }) => now));
  const found = new Set<Marker>();
  const kept = new Set<Marker>();
  for (const [test, origin] of origins) {
    const newCases = keepsCases(origin, test) ? without(test.cases, origin.cases, ({ body }) => body) : [];
    const allowed = newCases.flatMap(({ markers }) => markers).filter(({ condition }) => condition);
    const markers = (after.get(test) ?? []).filter((marker) => !allowed.includes(marker));
    for (const marker of gained(markers, before.get(origin) ?? [])) found.add(marker);
    for (const marker of markers) kept.add(marker);
  }
  // An old test's name may stay behind on something easier, while its lines go into a new test that is skipped.
  const holds = (test: Test, old: Test): boolean => without(old.tokens, test.tokens).length === 0;
  const changed = [...origins].filter(([test, old]) => old.assertions > 0 && !holds(test, old)).map(([, old]) => old);
  for (const [test, markers] of after) {
    const old = origins.has(test) || markers.length === 0 ? undefined : changed.find((was) => holds(test, was));
    for (const marker of old ? gained(markers, before.get(old) ?? []) : []) found.add(marker);
  }
  const paired = new Set(origins.values());
  const oldBodies = new Set(edits.flatMap(({ old }) => old.support.map(({ body }) => body)));
  for (const { old, now } of edits) {
    const gone = old.tests.filter((test) => !paired.has(test));
    const added = now.tests.filter((test) => !origins.has(test)).flatMap(({ markers }) => markers);
    // Where a test that ran is gone, a new one may be that test, rewritten past recognition.
    const replaces = gone.some((test) => !before.get(test)?.length);
    const fresh = gained(
      added,
      gone.flatMap(({ markers }) => markers),
    );
    for (const marker of fresh) if (replaces || !marker.condition) found.add(marker);

    for (const part of now.support.filter(({ markers, body }) => markers.length > 0 && !oldBodies.has(body))) {
      const name = part.declares?.name;
      const was = old.support.filter(({ declares }) => declares?.name === name);
      // Tests outside the diff may use an old helper, and everything that runs by itself in a file without tests.
      const shared = nameOf(part) ? was.length > 0 : now.tests.length === 0;
      for (const marker of gained(
        part.markers,
        was.flatMap(({ markers }) => markers),
      ))
        if (shared || (!kept.has(marker) && (replaces || !marker.condition))) found.add(marker);
    }
  }
  return found;
}
