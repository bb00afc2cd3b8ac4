/** A diff for reading: a binary file keeps its header, and loses its encoded bytes. */
export function withoutBinary(diff: string): string {
  return diff
    .split(/^(?=diff --git )/m)
    .map((file) => {
      const at = file.indexOf("\nGIT binary patch\n");
      return at < 0 ? file : `${file.slice(0, at)}\nA binary file.\n`;
    })
    .join("");
}
