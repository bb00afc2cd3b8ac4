// Builds dist/, or the folder given. Each folder in it runs by itself, away from node_modules.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Where `tsc` writes. ncc gets JavaScript, because it cannot load this version of TypeScript. */
const LIB = join(ROOT, "lib");

/** The licence and notice files of the packages in these folders. ncc's own list misses packages whose modules it has joined. */
function licenses(folders) {
  const notices = folders.map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    return `${[name, license, ...texts.sort().map(read)].filter(Boolean).join("\n")}\n`;
  });
  return [...new Set(notices)].sort().join("\n\n");
}

/** The folders of the packages that have code in a bundle. */
function packagesIn({ compilation: { modules, chunkGraph } }) {
  const used = [...modules].filter((module) => chunkGraph.getNumberOfModuleChunks(module) > 0);
  const files = used.flatMap((module) => module.modules ?? module).map(({ resource = "" }) => resource);
  const inProject = files.filter((file) => file.startsWith(ROOT)).map((file) => file.slice(ROOT.length));
  return [...new Set(inProject.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))];
}

/**
 * ncc wraps each module in an arrow function, which V8 parses twice. A `function` in parentheses is compiled in one pass,
 * and that takes a quarter off the CLI's start.
 */
const compileEagerly = (code) => code.replace(/^\/\*\*\*\/ \((\([\w, ]*\)) => \{$/gm, "/***/ (function$1 {");

/** Runs in a worker thread. Gives the files of one bundle, by name, and its packages. What `import()` loads is a file of its own. */
async function compile({ entry, filename }) {
  const { default: ncc } = await import("@vercel/ncc");
  const { code, assets, stats } = await ncc(join(LIB, entry), {
    filename,
    cache: false,
    quiet: true,
    // Unused code can be dropped only from a package's ES modules.
    mainFields: ["module", "main"],
    // The OIDC client of @actions/core is never called, and would load all of undici at each start. A built-in takes its place.
    externals: { "./oidc-utils.js": "node:os" },
  });
  const files = Object.entries(assets).map(([name, { source }]) => [name, source]);
  return { files: { ...Object.fromEntries(files), [filename]: compileEagerly(code) }, packages: packagesIn(stats) };
}

async function bundle(entry, filename) {
  const [built] = await once(new Worker(new URL(import.meta.url), { workerData: { entry, filename } }), "message");
  return built;
}

function writeFolder(folder, files) {
  // Chunks of an earlier build may have other names.
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
}

async function build(out) {
  // Module ids and comments in the bundles hold paths from the working directory.
  process.chdir(ROOT);
  rmSync(LIB, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--noCheck", "--removeComments", "--rootDir", ROOT, "--outDir", LIB];
  execFileSync(join(ROOT, "node_modules/.bin/tsc"), emit, { stdio: "inherit" });
  const [action, cli, app, check] = await Promise.all([
    bundle("src/action/index.js", "index.js"),
    bundle("src/cli/index.js", "index.js"),
    bundle("app/exports.js", "exports.js"),
    bundle("src/self-check/main.js", "check.mjs"),
  ]).finally(() => rmSync(LIB, { recursive: true }));
  // `ralph check` is copied to where a sandbox can see it, so it has to be one file.
  const chunk = Object.keys(check.files).find((name) => name.endsWith(".check.mjs"));
  if (chunk) throw new Error(`check.mjs needs ${chunk}. Remove the import() from what src/self-check/main.ts loads.`);
  for (const [name, { files, packages }] of Object.entries({ action, cli })) {
    const notices = licenses([...packages, ...check.packages]);
    writeFolder(join(out, name), { ...files, "check.mjs": check.files["check.mjs"], "licenses.txt": notices });
  }
  // One bundle serves both as a program and as a module that starts nothing.
  writeFolder(join(out, "app"), {
    ...app.files,
    "index.js": 'import { serve } from "./exports.js";\n\nawait serve();\n',
    "licenses.txt": licenses(app.packages),
  });
  copyFileSync(join(ROOT, "app.yml"), join(out, "app/app.yml"));
}

if (isMainThread) await build(resolve(process.argv[2] ?? join(ROOT, "dist")));
else parentPort.postMessage(await compile(workerData));
