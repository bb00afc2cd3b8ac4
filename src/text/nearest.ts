import { distance } from "fastest-levenshtein";

/** The valid name that a mistyped one most likely meant, if any is close. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const word = fold(typed);
  let best: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const name of names) {
    const edits = distance(word, fold(name));
    if (edits < least) [best, least] = [name, edits];
  }
  return best ?? names.find((name) => word.length > 2 && fold(name).includes(word));
}

/** A sentence to append to an error, or nothing when no name is close. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const name = nearest(typed, names);
  return name === undefined ? "" : ` Did you mean "${name}"?`;
}

export const editDistance: (a: string, b: string) => number = distance;
