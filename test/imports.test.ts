import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Source text by path. */
type Sources = Record<string, string>;

/** The modules that pure code may use. Add one only if it does no I/O. */
const PURE = [
  "async-mutex",
  "p-retry",
  "markdown-it",
  "node:buffer",
  "zod",
  "fastest-levenshtein",
  "picomatch",
  "node:crypto",
  "node:util",
  "node:path",
];

/** Any folder below `core/model` may import these. */
const COMMON = ["errors", "text", "core/model"];

/**
 * What each folder of src/, and app/, may import besides itself. `name/*` is a folder and those in it. A row reaches
 * only the rows above it, so there can be no cycle. The rows down to `report/terminal` are pure.
 */
const ROWS: Record<string, string> = {
  errors: "",
  text: "errors",
  "core/model": "errors text",
  "core/model/migrations": "",
  "core/jobs": "",
  "core/replies": "core/jobs",
  "core/sharing": "core/jobs",
  "core/message": "",
  "core/lists": "core/jobs",
  "core/series": "core/lists core/jobs core/message core/model/migrations",
  "core/pulls": "",
  "core/events": "core/jobs core/replies core/sharing core/series",
  "core/run": "core/events core/sharing",
  "core/attempt": "core/jobs core/events core/run",
  "core/proof": "core/run core/attempt",
  "core/checking": "core/jobs core/events core/run core/attempt core/proof core/series",
  "core/landing":
    "core/checking core/message core/jobs core/events core/run core/attempt core/proof core/sharing core/series",
  "core/acceptance": "core/jobs core/run core/attempt",
  "core/loop":
    "core/checking core/proof core/jobs core/events core/run core/attempt core/acceptance core/landing core/sharing core/series",
  "core/publish": "core/lists core/jobs core/events core/landing core/series core/model/migrations",
  "core/plan": "core/jobs core/attempt core/acceptance",
  report: "core/jobs core/plan",
  "report/pull-request": "core/jobs core/message report",
  "report/terminal": "core/jobs report",

  files: "",
  config: "",
  process: "",
  "sandbox/bwrap": "files process",
  "sandbox/network": "files process",
  sandbox: "process",

  "agents/gateway": "",
  "agents/driver": "files process agents/gateway",
  "agents/copilot": "process agents/driver",
  agents: "agents/*",
  "checks/detect": "",
  checks: "core/message process checks/detect",
  services: "process checks",
  "guards/source": "",
  guards: "core/jobs guards/source",
  git: "process core/jobs",
  "git/checkout": "files process git",
  "git/checks": "files git git/checkout",
  "git/workspace": "files process git/checkout git/checks git core/jobs core/lists core/series",
  "git/bundle": "git core/publish",
  "git/branches": "git/* core/model/migrations core/series core/publish",
  "github/api": "process report core/model/migrations",
  "github/objects": "report github/api",
  "github/pulls": "core/jobs report report/pull-request github/api github/objects",
  "github/ci": "report core/events github/api github/objects",
  "github/inbox": "report core/events core/replies github/api github/objects",
  github: "report core/events core/pulls github/*",
  "tasks/common": "",
  "tasks/formats/structured": "tasks/common",
  "tasks/formats/markdown": "tasks/common tasks/formats/structured",
  "tasks/formats": "tasks/common tasks/formats/*",
  "tasks/trackers/issues": "tasks/common tasks/formats/structured github/api github/inbox",
  "tasks/trackers": "process tasks/common",
  tasks: "core/jobs tasks/common tasks/formats",
  "setup/ci": "checks/detect",
  setup: "core/attempt report checks/detect git tasks setup/ci",
  "self-check": "core/jobs core/run core/attempt files process checks/* guards git/*",

  session:
    "core/* files report/* config process sandbox/* agents/* checks/* services guards git/* github/* tasks/* self-check",
  commands: "core/* report/* files config process agents/* checks/* guards git/* github/* tasks/* setup session",
  "commands/doctor":
    "core/* report/* config process agents/* checks/* guards git/* github/* tasks/* setup session commands agents/copilot agents checks",

  "cli/common": "core/* report/* config process git/* session",
  "cli/subcommands":
    "core/* report/* config process sandbox agents checks/* git/* tasks/* setup session commands/* cli/common",
  cli: "core/loop cli/*",
  action: "core/* report/* files config process git/* github/* tasks/* session commands/*",
  app: "report github/*",
};

const FOLDERS = Object.keys(ROWS);

function mayImport(folder: string, target: string): boolean {
  if (folder === target) return true;
  const listed = [...COMMON, ...ROWS[folder].split(" ")].some((name) =>
    name.endsWith("/*") ? `${target}/`.startsWith(name.slice(0, -1)) : name === target,
  );
  return listed && FOLDERS.indexOf(target) < FOLDERS.indexOf(folder);
}

const isPure = (folder: string) => FOLDERS.indexOf(folder) <= FOLDERS.indexOf("report/terminal");
const folderOf = (path: string) => posix.dirname(path).replace(/^src\//, "");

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
    const folder = folderOf(path);
    if (!FOLDERS.includes(folder)) {
      found.push(`${path} is in no layer`);
      continue;
    }
    for (const target of targets) {
      const allowed = isOurs(target)
        ? mayImport(folder, folderOf(target.slice(2)))
        : target !== "a computed name" && (!isPure(folder) || PURE.includes(target));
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

function projectSources(): Sources {
  const paths = ["src", "app"]
    .filter((top) => existsSync(join(ROOT, top)))
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
    .filter((path) => path.endsWith(".ts"));
  expect(paths).toContain("src/core/loop/loop.ts");
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
}

test("imports point inward", () => {
  expect(violations(projectSources())).toEqual([]);
});

test.each([
  ["moves a branch through the ledger", /\bledger\.move\(/, ["core/landing/submit"]],
  ["pushes through the store", /\bstore\.push\(/, ["core/events/ledger"]],
  // A plan has a branch of its own, which is no part of a loop.
  ["pushes to a remote", /\b(remote|origin)\.push\(/, ["action/plan", "core/series/store"]],
  // Besides the remotes: the copies in the user's repository, the refs that carry commits to be signed, and those of a bundle.
  [
    "has git write a ref",
    /\[\s*"(push|update-ref|branch)",/,
    ["git/branches/branches", "git/branches/origin", "git/branches/remote", "git/branches/signer", "git/bundle/bundle"],
  ],
  ["has GitHub write a ref", /\.(create|update|delete)Ref\(/, ["github/pulls/pull-host"]],
])("no other file %s", (_, pattern, allowed) => {
  const found = Object.entries(projectSources()).flatMap(([path, text]) => (pattern.test(text) ? path : []));
  expect(found.sort()).toEqual(allowed.map((name) => `src/${name}.ts`));
});

test.each([
  ["src/core/jobs/a.ts", 'import { git } from "../../git/git.js";', "./src/git/git.ts"],
  ["src/core/jobs/a.ts", 'import type { Row } from "../../report/rows.js";', "./src/report/rows.ts"],
  ["src/core/jobs/a.ts", 'type Git = import("../../git/git.js").Git;', "./src/git/git.ts"],
  ["src/core/jobs/a.ts", 'import { readFile } from "node:fs/promises";', "node:fs/promises"],
  ["src/core/jobs/a.ts", 'import "@actions/exec";', "@actions/exec"],
  ["src/core/jobs/a.ts", 'import "../loop/loop.js";', "./src/core/loop/loop.ts"],
  ["src/report/a.ts", 'export * from "../github/sync.js";', "./src/github/sync.ts"],
  ["src/git/a.ts", 'export { run } from "../commands/run.js";', "./src/commands/run.ts"],
  ["src/git/a.ts", 'import "../agents/index.js";', "./src/agents/index.ts"],
  ["src/tasks/a.ts", 'const load = () => import("../session/host.js");', "./src/session/host.ts"],
  ["src/tasks/a.ts", "const load = (name: string) => import(name);", "a computed name"],
  ["src/github/a.ts", 'import "../../app/index.js";', "./app/index.ts"],
  ["src/session/a.ts", 'import "../action/log.js";', "./src/action/log.ts"],
  ["src/commands/a.ts", 'import "../cli/index.js";', "./src/cli/index.ts"],
])("%s may not say: %s", (path, text, target) => {
  expect(violations({ [path]: text })).toEqual([`${path} imports ${target}`]);
});

test("the App may not reach git or the task lists, even through another module", () => {
  const sources = { "app/a.ts": 'import "../src/github/b.js";', "src/github/b.ts": 'import "../git/c.js";' };
  expect(violations(sources)).toContain("app/a.ts -> src/github/b.ts -> src/git/c.ts");
});

test("a new folder must be given a layer", () => {
  expect(violations({ "src/extras/a.ts": "" })).toEqual(["src/extras/a.ts is in no layer"]);
});

test("no folder needs scrolling", () => {
  const files = (folder: string) =>
    readdirSync(join(ROOT, folder === "app" ? "" : "src", folder)).filter((name) => name.endsWith(".ts"));
  expect(FOLDERS.filter((folder) => files(folder).length > 16)).toEqual([]);
});
