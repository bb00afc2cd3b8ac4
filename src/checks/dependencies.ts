import { posix } from "node:path";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import type { Files } from "../core/model/task.js";
import { decode } from "../text/decode.js";

const nameOf = (requirement: string): string => /^\s*([a-z\d][\w.-]*)/i.exec(requirement)?.[1]?.toLowerCase() ?? "";

/** The names under every key that says it holds dependencies, as a table's keys or a list's requirements. */
function namesIn(value: unknown, inside = false): string[] {
  if (Array.isArray(value))
    return inside ? value.flatMap((item) => (typeof item === "string" ? nameOf(item) : [])) : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (inside) return Array.isArray(inner) ? namesIn(inner, true) : key;
    return namesIn(inner, /dependencies$|^dependency-groups$|^require(-dev)?$|^(dev-)?packages$/i.test(key));
  });
}

const lines =
  (pattern: RegExp) =>
  (text: string): string[] =>
    [...text.matchAll(pattern)].map(([, name = ""]) => name);

const MANIFESTS: [RegExp, (text: string) => string[]][] = [
  [/^(package|composer)\.json$/, (text) => namesIn(parseJson(text))],
  [/^(Cargo\.toml|pyproject\.toml|Pipfile)$/, (text) => namesIn(parseToml(text))],
  [/requirements.*\.(txt|in)$/, (text) => text.split("\n").map(nameOf)],
  [/^go\.mod$/, lines(/^(?:require)?[ \t]+([\w.-]+\.\w+\S*) v\S+[ \t\r]*$/gm)],
  [/^Gemfile$/, lines(/^[ \t]*gem[ (]+["']([^"']+)/gm)],
  [/\.(csproj|fsproj|props)$/, lines(/<Package(?:Reference|Version)\s+Include="([^"]+)"/g)],
  [/^pom\.xml$/, lines(/<artifactId>([^<]+)</g)],
  [/^build\.gradle(\.kts)?$/, lines(/["']([\w.-]+:[\w.-]+):[^"'\s]+["']/g)],
];

const MAX_NAMED = 20;

/** The packages that these manifests ask for after a change, and did not before it. */
export async function newDependencies(paths: readonly string[], before: Files, after: Files): Promise<string[]> {
  const added = new Set<string>();
  for (const path of paths) {
    const namesOf = MANIFESTS.find(([name]) => name.test(posix.basename(path)))?.[1];
    if (!namesOf) continue;
    const read = (files: Files): Promise<string[]> =>
      files
        .read(path)
        .then((content) => (content ? namesOf(decode(content, path).text) : []))
        .catch(() => []);
    const old = new Set(await read(before));
    for (const name of await read(after)) if (name && !old.has(name)) added.add(name);
  }
  return [...added].slice(0, MAX_NAMED);
}
