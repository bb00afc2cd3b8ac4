import { posix } from "node:path";

/** A path that a user wrote, from the repository's root. Undefined when it is absolute or leads outside. */
export function fromRoot(directory: string, written: string): string | undefined {
  const path = written.replaceAll("\\", "/");
  const joined = posix.join(directory, path);
  return /^(\/|[a-z]:\/)/i.test(path) || /^\.\.(\/|$)/.test(joined) ? undefined : joined;
}
