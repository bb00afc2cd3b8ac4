import { bothSides, type Diff } from "./diff.js";
import { readCode } from "./source/code.js";
import { languageOf } from "./source/languages.js";
import type { Test } from "./source/test-source.js";

const DEFINES =
  /\b(?:fn|fun|func|def|function|class|export const)\s+(?:\([^()]*\)\s*)?(\w+)|\b(?:public|internal|static)\s[^=;(){}]*?(\w+)\s*\(/g;

function namesIn(path: string, text: string): { defined: Set<string>; used: Set<string> } {
  const language = languageOf(path);
  const shape = language ? readCode(language, text.slice(0, 1_000_000)).shape : "";
  const defined = [...shape.matchAll(DEFINES)].map(([, name, method]) => name ?? method ?? "");
  return { defined: new Set(defined), used: new Set(shape.match(/\w+/g)) };
}

/**
 * Whether `lost` tests gave way to as many `added` ones because their code went elsewhere: a file that defined what they
 * called has given that name up or now calls new code in another file, and the added tests check that new code.
 */
export async function followsMovedCode(diff: Diff, lost: readonly Test[], added: readonly Test[]): Promise<boolean> {
  const files = await Promise.all(
    diff.files.map(async (file) => {
      const [before, after] = await bothSides(diff, file);
      return { old: namesIn(file.path, before), now: namesIn(file.path, after) };
    }),
  );
  const testNames = new Set([...lost, ...added].map(({ name }) => name));
  const successors = new Set<string>();
  const followed = lost.every(({ words }) =>
    files.some((file) => {
      const called = [...file.old.defined].filter((name) => words.has(name) && !testNames.has(name));
      const givenUp = called.some((name) => !file.now.defined.has(name));
      const names = (called.length === 0 ? [] : files).flatMap((other) =>
        [...other.now.defined]
          .filter((name) => !other.old.defined.has(name) && !testNames.has(name))
          .filter((name) => givenUp || (other !== file && file.now.used.has(name) && !file.old.used.has(name))),
      );
      for (const name of names) successors.add(name);
      return names.length > 0;
    }),
  );
  const replacements = added.filter(
    ({ words, assertions }) => assertions > 0 && [...successors].some((name) => words.has(name)),
  );
  return followed && replacements.length >= lost.length;
}
