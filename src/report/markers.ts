/** GitHub refuses a body of more than 65,536 characters. */
export const BODY_LIMIT = 65_000;

export type MarkerKind = "section" | "end" | "issue" | "question" | "digest" | "notice" | "fixed";

/** A hidden comment by which the runner knows its own text. A stored format. */
export function marker(kind: MarkerKind, name: string, key?: string): string {
  const parts = [name, ...(key === undefined ? [] : [key])].map((part) =>
    encodeURIComponent(part).replaceAll("--", "%2D%2D"),
  );
  return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}
