import picomatch from "picomatch";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { check, type Detected, type DetectedCheck, NOTHING, orEmpty, type ProjectFiles, shellWord } from "./project.js";
import { byPackage, expandGlobs, lazyWorkspace, type Member } from "./workspace.js";

const strings = z.record(z.string(), z.string().catch("")).catch({});
const globs = z.array(z.string());
const Workspaces = z.union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)]).catch([]);
const Manifest = z.object({
  name: z.string().catch(""),
  packageManager: z.string().catch(""),
  scripts: strings,
  dependencies: strings,
  devDependencies: strings,
  optionalDependencies: strings,
  peerDependencies: strings,
  workspaces: Workspaces,
});

type Manager = "npm" | "pnpm" | "yarn";

/** A directory that may hold a package.json. */
interface Package {
  /** The way to it from the working directory: `./`, `../`, `../../`. */
  up: string;
  names: string[];
  manifest: z.infer<typeof Manifest>;
  members: string[];
}

const LOCKS: Record<Manager, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
const MANAGERS = Object.keys(LOCKS) as Manager[];
const WATCHED = ["package.json", "pnpm-workspace.yaml", ...Object.values(LOCKS).flat()];

const SCRIPTS: [DetectedCheck["role"], string[]][] = [
  ["build", ["build"]],
  ["types", ["typecheck", "type-check", "check-types", "check:types", "test:types", "tsc", "types"]],
  ["lint", ["lint"]],
  ["test", ["test", "test:ci", "test:run", "test:unit"]],
];

const NEVER_ENDS = [
  /\s--watch(All)?\b(?![-=\s]*false|[-A-Z])/,
  /\b(tsc|mocha|vitest|ava|rollup|webpack|vite)\b[^&|;]*\s-w(\s|$)/,
  /\b(vitest (watch|dev)|nodemon|cypress open|playwright test[^&|;]* --ui)\b/,
  /\bng test\b(?![^&|;]*(--watch[= ]false|--no-watch))/,
  /\bkarma start\b(?![^&|;]*--single-run)/,
];
const WATCHES_OUTSIDE_CI = /\b(react-scripts|craco|react-app-rewired) test\b|\bvitest(?!\S)(?![^&|;]*\s(--)?run\b)/;

export async function detectNode(project: ProjectFiles): Promise<Detected> {
  if (!project.names.includes("package.json")) return NOTHING;
  const segments = project.directory.split("/").filter(Boolean);
  const [own, ...parents] = await Promise.all([
    readPackage(project, "./"),
    ...segments.map((_, index) => readPackage(project, "../".repeat(index + 1))),
  ]);
  const root = parents.find((parent, index) => hasMember(parent, segments.slice(-index - 1).join("/"))) ?? own;
  const manager = managerOf(root);
  const install = installCommand(root, manager);
  const scripts = SCRIPTS.flatMap(([role, names]) => scriptCheck(own.manifest.scripts, manager, role, names));
  const checks =
    own.members.length > 0 && manager !== "yarn" ? await workspaceChecks(project, own, manager, scripts) : scripts;
  return {
    checks,
    setup: install === undefined ? [] : [root === own ? install : `(cd ${root.up} && ${install})`],
    lockfiles: ["package.json", ...WATCHED.map((name) => root.up + name)],
  };
}

function managerOf(root: Package): Manager {
  return (
    MANAGERS.find((name) => root.manifest.packageManager.startsWith(`${name}@`)) ??
    MANAGERS.find((name) => isLocked(root, name)) ??
    (root.names.includes("pnpm-workspace.yaml") ? "pnpm" : "npm")
  );
}

/** The folder's scripts, and those of its workspace's packages. */
export async function packageScripts(
  project: ProjectFiles,
): Promise<{ manager: Manager; own: Scripts; members: Scripts[] }> {
  const root = await readPackage(project, "./");
  const members = (await membersOf(project, root)).map(({ scripts }) => scripts);
  return { manager: managerOf(root), own: root.manifest.scripts, members };
}

async function membersOf(project: ProjectFiles, root: Package): Promise<(Package["manifest"] & { folder: string })[]> {
  const folders = (await expandGlobs(project, root.members)).filter((folder) => folder !== ".");
  const texts = await Promise.all(folders.map((folder) => project.read(`${folder}/package.json`)));
  return texts.flatMap((text, index) =>
    text === "" ? [] : [{ folder: folders[index] ?? "", ...Manifest.parse(orEmpty(() => JSON.parse(text))) }],
  );
}

async function readPackage(project: ProjectFiles, up: string): Promise<Package> {
  const [names, json, yaml] = await Promise.all([
    up === "./" ? project.names : project.list(up.slice(0, -1)),
    project.read(`${up}package.json`),
    project.read(`${up}pnpm-workspace.yaml`),
  ]);
  const manifest = Manifest.parse(orEmpty(() => JSON.parse(json)));
  return {
    up,
    names,
    manifest,
    members: [...manifest.workspaces, ...Workspaces.parse(orEmpty(() => parseYaml(yaml)))],
  };
}

/** A root script that only runs a script in every package.  */
const IN_EVERY_PACKAGE = {
  npm: /^npm (?:run(?:-script)? )?([\w:-]+)(?=.* (?:--workspaces|-ws)\b)(?: (?:--workspaces|-ws|--if-present))+$/,
  pnpm: /^pnpm(?=.* (?:-r|--recursive)\b)(?: (?:-r|--recursive|--if-present|run))* ([\w:-]+)(?: (?:-r|--recursive|--if-present))*$/,
};

/** The root's checks, and for a role that it lacks, the packages' own scripts. Either runs on the affected packages where it can. */
async function workspaceChecks(
  project: ProjectFiles,
  root: Package,
  manager: "npm" | "pnpm",
  rootChecks: DetectedCheck[],
): Promise<DetectedCheck[]> {
  const packages = await membersOf(project, root);
  const members = packages.map(({ folder, name, ...manifest }) => ({
    folder,
    name,
    needs: Object.keys(dependenciesOf(manifest)),
  }));
  const workspace = lazyWorkspace("package.json", async () => members);
  const command = (script: string, selected?: Member[]): string => {
    const folders = selected?.map(({ folder }) => shellWord(`./${folder}`));
    return manager === "npm"
      ? `npm run ${script} --if-present ${folders?.map((folder) => `-w ${folder}`).join(" ") ?? "--workspaces"}`
      : `pnpm ${folders?.map((folder) => `--filter ${folder}`).join(" ") ?? "-r"} --if-present run ${script}`;
  };
  // A package's build is what those that depend on it need, so a fresh clone has to build them all.
  const selecting = (found: DetectedCheck, script: string | undefined): DetectedCheck =>
    script === undefined || found.role === "build"
      ? found
      : byPackage(found, workspace, (selected) => command(script, selected));
  return SCRIPTS.flatMap(([role, names]) => {
    const own = rootChecks.find((found) => found.role === role);
    if (own) {
      const name = own.name.split(" ").at(-1) ?? "";
      const { scripts } = root.manifest;
      const hasHook = `pre${name}` in scripts || `post${name}` in scripts;
      return [selecting(own, hasHook ? undefined : IN_EVERY_PACKAGE[manager].exec(scripts[name]?.trim() ?? "")?.[1])];
    }
    const script = names.find((name) => {
      const having = packages.filter(({ scripts }) => name in scripts);
      return having.length > 0 && having.every(({ scripts }) => scriptCheck(scripts, manager, role, [name]).length > 0);
    });
    return script === undefined ? [] : [selecting(check(role, command(script)), script)];
  });
}

function dependenciesOf(manifest: Omit<Package["manifest"], "name">): Record<string, string> {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
  return { ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies };
}

function hasMember({ members }: Package, path: string): boolean {
  const matches = (glob: string): boolean => glob !== "" && picomatch.isMatch(path, glob, { dot: true });
  const last = members.findLast((glob) => matches(glob.replace(/^!|\/$/g, "")));
  return last !== undefined && !last.startsWith("!");
}

function isLocked({ names }: Package, manager: Manager): boolean {
  return LOCKS[manager].some((lock) => names.includes(lock));
}

function installCommand(root: Package, manager: Manager): string | undefined {
  const { packageManager } = root.manifest;
  if (Object.keys(dependenciesOf(root.manifest)).length === 0 && root.members.length === 0) return undefined;
  const locked = isLocked(root, manager);
  if (manager === "npm") return locked ? "npm ci" : "npm install --no-package-lock";
  if (manager === "yarn" && (root.names.includes(".yarnrc.yml") || /^yarn@(?!1\.)/.test(packageManager))) {
    // Yarn 2 and later cannot install without writing a lockfile.
    return locked ? "yarn install --immutable" : undefined;
  }
  return `${manager} install ${locked ? "--frozen-lockfile" : "--no-lockfile"}`;
}

function scriptCheck(
  scripts: Record<string, string>,
  manager: Manager,
  role: DetectedCheck["role"],
  names: string[],
): DetectedCheck[] {
  for (const script of names) {
    const text = withCalledScripts(scripts[script] ?? "", scripts);
    if (isPlaceholder(scripts[script] ?? "") || NEVER_ENDS.some((pattern) => pattern.test(text))) continue;
    // A script of this name may as well write declarations.
    if (script === "types" && !/--noEmit\b|\bsvelte-check\b/.test(text)) continue;
    const name = script === "test" ? `${manager} test` : `${manager} run ${script}`;
    return [check(role, name, WATCHES_OUTSIDE_CI.test(text) ? `CI=true ${name}` : name)];
  }
  return [];
}

/** It only prints and exits, so it always fails or can never fail. */
function isPlaceholder(script: string): boolean {
  const commands = script.replace(/"[^"]*"|'[^']*'/g, "").split(/[&|;]+/);
  return commands.every((command) => /^((echo|exit|true|false|:)(\s.*)?)?$/.test(command.trim()));
}

export type Scripts = Record<string, string>;

const RUNNER = /(?:^|\s)(?:npm|pnpm|yarn|bun|node --run|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)\s(.*)/;
const IN_MEMBERS = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|--recursive|--filter|-F|-w|-ws)\b/;

/**
 * The command, and the text of each package script that it calls, however deeply. `members` are the scripts of a
 * workspace's packages.
 */
export function withCalledScripts(command: string, own: Scripts, members: readonly Scripts[] = []): string {
  const texts = new Map([own, ...members].map((scripts) => [scripts, new Set<string>()]));
  function follow(text: string, scripts: Scripts): void {
    const seen = texts.get(scripts);
    if (text === "" || seen?.has(text)) return;
    seen?.add(text);
    for (const part of text.split(/[&|;\n]+/)) {
      const words = (RUNNER.exec(part)?.[1] ?? "").replace(/\b(npm|pnpm|yarn):/g, "").match(/(?<![\w-])\w[\w:.*-]*/g);
      if (!words) continue;
      const isCalled = picomatch(words.flatMap((word) => [word, `pre${word}`, `post${word}`]));
      for (const scope of IN_MEMBERS.test(part) ? members : [scripts])
        for (const [name, script] of Object.entries(scope)) if (name !== "" && isCalled(name)) follow(script, scope);
    }
  }
  follow(command, own);
  return [...texts.values()].flatMap((seen) => [...seen]).join(" ; ");
}
