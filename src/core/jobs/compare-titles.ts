import { editDistance } from "../../text/nearest.js";

const ARTICLES = new Set(["a", "an", "the", "teh", "hte"]);
const MAX_TITLE_CHARS = 500;

/** A last "A", as in "Plan A", is a name. `+` and `#` tell C from C++ and C#. */
function wordsOf(title: string): string[] {
  const words =
    title
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}|['’]/gu, "")
      .match(/[\p{L}\p{N}+#]+/gu) ?? [];
  return words.filter((word, index) => !ARTICLES.has(word) || index === words.length - 1);
}

const letters = (word: string): string => [...word].sort().join("");
const undoubled = (word: string): string => word.replace(/(.)\1+/gu, "$1");

/** Another first letter often makes another word: "get" and "set", "install" and "uninstall". */
function isTypo(a: string, b: string): boolean {
  if (a === b) return true;
  if (/[^\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u.test(a + b)) return false;
  const [edits, length] = [editDistance(a, b), Math.max(a.length, b.length)];
  if (length > 2 && edits <= 2 && (letters(a) === letters(b) || undoubled(a) === undoubled(b))) return true;
  return a[0] === b[0] && length >= (a.length === b.length ? 5 : 4) && edits <= (length >= 9 ? 2 : 1);
}

/** `same` differs by spelling, spacing, punctuation and articles at most. `close` may be a rewording, or another task. */
export function compareTitles(first: string, second: string): "same" | "close" | "different" {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  const [textA, textB] = [a.join(" "), b.join(" ")];
  if (!textA || !textB || Math.max(textA.length, textB.length) > MAX_TITLE_CHARS) return "different";
  const unspaced = (text: string): string => text.replace(/(?<!\d) | (?!\d)/g, "");
  if (unspaced(textA) === unspaced(textB)) return "same";
  const changed = a.filter((word, index) => word !== b[index]).length;
  if (a.length === b.length && changed <= 2 && a.every((word, index) => isTypo(word, b[index] ?? ""))) return "same";
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const shared = short.filter((word) => long.some((other) => isTypo(word, other))).length;
  const extended = shared === short.length && shared >= 2;
  const alike = editDistance(textA, textB) <= Math.max(textA.length, textB.length) / 4;
  return extended || alike || shared > long.length * (2 / 3) ? "close" : "different";
}
