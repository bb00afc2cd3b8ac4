/** GitHub refuses a body of more than 65,536 characters. */
export const BODY_LIMIT = 65_000;

export type MarkerKind =
  "section" | "title" | "end" | "issue" | "question" | "digest" | "summary" | "notice" | "dispatch" | "unfinished";

/** A hidden comment by which the runner knows its own text. A stored format. */
export function marker(kind: MarkerKind, name: string, key?: string): string {
  const parts = [name, ...(key === undefined ? [] : [key])].map((part) =>
    encodeURIComponent(part).replaceAll("--", "%2D%2D"),
  );
  return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}

/** The loop that an issue's or a pull request's body says it belongs to. Anyone can write that, so it is only a hint. */
export function nameInMarker(body: string): string | undefined {
  try {
    return decodeURIComponent(/<!-- ralph:(?:issue|section) (\S+) -->/.exec(body)?.[1] ?? "") || undefined;
  } catch {
    return undefined;
  }
}
