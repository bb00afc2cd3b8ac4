import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

/** Without vowels, so that no id spells a word, and without look-alikes. */
const LETTERS = "bcdfghjkmnpqrstvwxz";
const CHARACTERS = `${LETTERS}23456789`;

function hashId(text: string): string {
  const bytes = createHash("sha256").update(text.normalize().toLowerCase()).digest().subarray(0, 6);
  return [...bytes]
    .map((byte, index) => (index === 0 ? LETTERS[byte % LETTERS.length] : CHARACTERS[byte % CHARACTERS.length]))
    .join("");
}

/**
 * Ids for tasks that have none. An id comes from the title, so it survives lines being inserted or moved; equal titles
 * are told apart by their context, and only then by their order. A stored format: commits and the state carry these ids.
 */
export function generatedIds(tasks: readonly { title: string; context: string }[]): string[] {
  const plain = tasks.map(({ title }) => hashId(title));
  const counts = new Map<string, number>();
  for (const id of plain) counts.set(id, (counts.get(id) ?? 0) + 1);
  const used = new Map<string, number>();
  return tasks.map(({ title, context }, index) => {
    const own = plain[index] ?? "";
    const id = counts.get(own) === 1 ? own : hashId(`${context}\n${title}`);
    used.set(id, (used.get(id) ?? 0) + 1);
    return used.get(id) === 1 ? id : `${id}-${used.get(id)}`;
  });
}

/** A title becomes a commit's subject and a line in a terminal. */
export function plainLine(text: string): string {
  const line = stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length <= 300 ? line : `${[...line].slice(0, 299).join("")}…`;
}
