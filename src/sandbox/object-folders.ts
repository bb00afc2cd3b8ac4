import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** A folder of git objects, and those that it borrows from. */
export function objectFolders(objects: string, found: string[] = []): string[] {
  if (found.includes(objects) || !existsSync(objects)) return found;
  found.push(objects);
  const file = join(objects, "info/alternates");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  for (const line of lines) if (line && !line.startsWith("#")) objectFolders(resolve(objects, line), found);
  return found;
}
