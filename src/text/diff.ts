/** A diff for reading, from its first file on: a binary file keeps its header, and loses its encoded bytes. */
export function withoutBinary(diff: string): string {
  return diff
    .split(/^(?=diff --git )/m)
    .filter((file) => file.startsWith("diff --git "))
    .map((file) => {
      const at = file.indexOf("\nGIT binary patch\n");
      return at < 0 ? file : `${file.slice(0, at)}\nA binary file.\n`;
    })
    .join("");
}
