import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Source text by path. */
type Sources = Record<string, string>;

const ADAPTERS = ["tasks", "agents", "verify", "git", "process", "github", "config", "setup"].map(
  (name) => `src/${name}/`,
);
const INNER = ["src/core/", "src/report/", ...ADAPTERS];
const WIRING = ["src/run.ts", "src/wiring/"];
const ENTRY_POINTS = ["src/action/", "src/cli/", "app/"];

/** The modules that pure code may use. Add one only if it does no I/O. */
const PURE = ["zod", "fastest-levenshtein", "picomatch", "node:crypto", "node:util", "node:path"];

/** A folder may import itself, and what its row lists. Without `packages`, it may import any package. */
const LAYERS = [
  { folders: ["src/core/"], imports: [], packages: PURE },
  { folders: ["src/report/"], imports: ["src/core/"], packages: PURE },
  { folders: ADAPTERS, imports: INNER },
  { folders: [...WIRING, ...ENTRY_POINTS], imports: [...INNER, ...WIRING] },
];

const NOT_FOR_THE_APP = ["src/tasks/", "src/git/"];

const within = (path: string, folders: string[]) => folders.find((folder) => path.startsWith(folder));
const isOurs = (target: string) => target.startsWith("./");

/** Packages by name, and our own files as `./path`. Types, re-exports and `import()` all count. */
function importsOf(path: string, text: string): string[] {
  const found: string[] = [];
  function visit(node): void {
    if (typeof node !== "object" || node === null) return;
    if (/^(TS)?(Import|Export)/.test(node.type) && node.source) found.push(node.source.value ?? "a computed name");
    Object.values(node).forEach(visit);
  }
  visit(parseAst(text, { lang: "ts" }));
  return found.map((name) =>
    name.startsWith(".") ? `./${posix.join(posix.dirname(path), name).replace(/\.js$/, ".ts")}` : name,
  );
}

function violations(sources: Sources): string[] {
  const graph = new Map(Object.entries(sources).map(([path, text]) => [path, importsOf(path, text)]));
  const found: string[] = [];
  for (const [path, targets] of graph) {
    const layer = LAYERS.find(({ folders }) => within(path, folders));
    if (!layer) {
      found.push(`${path} is in no layer`);
      continue;
    }
    for (const target of targets) {
      const allowed = isOurs(target)
        ? within(target.slice(2), [within(path, layer.folders), ...layer.imports])
        : target !== "a computed name" && (layer.packages?.includes(target) ?? true);
      if (!allowed) found.push(`${path} imports ${target}`);
    }
  }
  // A map's iterator also visits the entries that are added on the way.
  const routes = new Map([...graph.keys()].filter((path) => path.startsWith("app/")).map((path) => [path, path]));
  for (const [path, route] of routes) {
    if (within(path, NOT_FOR_THE_APP)) {
      found.push(route);
      continue;
    }
    for (const next of (graph.get(path) ?? []).filter(isOurs).map((target) => target.slice(2))) {
      if (!routes.has(next)) routes.set(next, `${route} -> ${next}`);
    }
  }
  return found;
}

test("imports point inward", () => {
  const paths = ["src", "app"]
    .filter((top) => existsSync(join(ROOT, top)))
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
    .filter((path) => path.endsWith(".ts"));
  expect(paths).toContain("src/core/loop.ts");
  expect(violations(Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")])))).toEqual(
    [],
  );
});

test.each([
  ["src/core/a.ts", 'import { git } from "../git/git.js";', "./src/git/git.ts"],
  ["src/core/a.ts", 'import type { Row } from "../report/rows.js";', "./src/report/rows.ts"],
  ["src/core/a.ts", 'type Git = import("../git/git.js").Git;', "./src/git/git.ts"],
  ["src/core/a.ts", 'import { readFile } from "node:fs/promises";', "node:fs/promises"],
  ["src/core/a.ts", 'import "@actions/exec";', "@actions/exec"],
  ["src/report/a.ts", 'export * from "../github/sync.js";', "./src/github/sync.ts"],
  ["src/git/a.ts", 'export { run } from "../run.js";', "./src/run.ts"],
  ["src/tasks/a.ts", 'const load = () => import("../wiring/host.js");', "./src/wiring/host.ts"],
  ["src/tasks/a.ts", "const load = (name: string) => import(name);", "a computed name"],
  ["src/github/a.ts", 'import "../../app/index.js";', "./app/index.ts"],
  ["src/wiring/a.ts", 'import "../action/log.js";', "./src/action/log.ts"],
  ["src/run.ts", 'import "./cli/output.js";', "./src/cli/output.ts"],
])("%s may not say: %s", (path, text, target) => {
  expect(violations({ [path]: text })).toEqual([`${path} imports ${target}`]);
});

test("the App may not reach git or the task lists, even through another module", () => {
  const sources = { "app/a.ts": 'import "../src/github/b.js";', "src/github/b.ts": 'import "../git/c.js";' };
  expect(violations(sources)).toEqual(["app/a.ts -> src/github/b.ts -> src/git/c.ts"]);
});

test("a new folder must be given a layer", () => {
  expect(violations({ "src/extras/a.ts": "" })).toEqual(["src/extras/a.ts is in no layer"]);
});
