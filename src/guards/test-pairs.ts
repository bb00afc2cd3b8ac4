import type { FileChange } from "../core/model/change.js";
import { without } from "./diff.js";
import type { Test, TestSource } from "./source/test-source.js";

/** A changed file that may hold tests, before and after. */
export interface Edit {
  file: FileChange;
  old: TestSource;
  now: TestSource;
  same: boolean;
}

/** From each test that is not new to the test that it was. */
export type Origins = ReadonlyMap<Test, Test>;

export const keepsCases = (old: Test, now: Test): boolean =>
  without(old.cases, now.cases, ({ body }) => body).length === 0;

const ALIKE = 0.6;
const MAX_COMPARISONS = 20_000;

/** The share of their words and literals that two tests have in common. */
function likeness(a: Test, b: Test): number {
  const [one = [], other = []] = [a, b].map(({ tokens }) => tokens.filter((token) => /^[\w"'`]/.test(token)));
  return (2 * (one.length - without(one, other).length)) / (one.length + other.length || 1);
}

/** Follows tests through renames, moves and edits. `isStillFoundAt` says whether a test may go from one file to another. */
export function pairTests(edits: readonly Edit[], isStillFoundAt: (from: string, to: string) => boolean): Origins {
  const origins = new Map<Test, Test>();
  const left = new Set(edits.flatMap(({ old }) => old.tests));
  const files = new Map(edits.flatMap((edit) => [...edit.old.tests, ...edit.now.tests].map((test) => [test, edit])));
  const unpaired = (): Test[] => edits.flatMap(({ now }) => now.tests).filter((test) => !origins.has(test));
  const sameFile = (old: Test, now: Test): boolean => files.get(old) === files.get(now);
  // A test that has lost its assertions on the way to another file has not moved.
  const arrives = (old: Test, now: Test): boolean =>
    sameFile(old, now) || (isStillFoundAt(old.path, now.path) && now.assertions >= old.assertions / 2);

  function pairBy(key: (test: Test) => string, fits: (old: Test, now: Test) => boolean): void {
    const waiting = new Map<string, Test[]>();
    for (const test of left) if (!waiting.get(key(test))?.push(test)) waiting.set(key(test), [test]);
    for (const now of unpaired()) {
      const old = waiting.get(key(now))?.find((test) => left.has(test) && fits(test, now));
      if (old && left.delete(old)) origins.set(now, old);
    }
  }

  // The body comes before the name, so that a new test cannot take an old one's name and leave it to be skipped as new.
  const place = ({ groups, name }: Test): string => [...groups.map(({ body }) => body), name].join("\n");
  pairBy((test) => `${place(test)}\n${test.body}`, sameFile);
  const inside = ({ tokens }: Test): string => tokens.join(" ");
  for (const key of [(test: Test) => `${test.name}\n${inside(test)}`, ({ body }: Test) => body, inside]) {
    pairBy(key, sameFile);
    pairBy(key, arrives);
  }
  const rest = unpaired();
  const scored = (left.size * rest.length > MAX_COMPARISONS ? [] : [...left])
    .flatMap((old) => rest.filter((now) => arrives(old, now)).map((now) => ({ old, now, like: likeness(old, now) })))
    .filter(({ like }) => like >= ALIKE)
    .map((pair) => ({ ...pair, rank: pair.like + (pair.old.name === pair.now.name ? 0.25 : 0) }))
    .sort((a, b) => b.rank - a.rank);
  for (const { old, now } of scored) if (!origins.has(now) && left.delete(old)) origins.set(now, old);
  pairBy(place, sameFile);
  pairBy(({ name }) => name, sameFile);
  pairBy(({ name }) => name, arrives);
  return origins;
}
