// Builds dist/, or the folder given. Each folder in it runs by itself, away from node_modules.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRIES = { action: "src/action/index.ts", cli: "src/cli/index.ts", app: "app/exports.ts" };
const out = resolve(process.argv[2] ?? join(ROOT, "dist"));

/** The licence and notice files of each package that has code in the bundle. */
function licenses({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const packages = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...packages].map((folder) => {
    const read = (file) => readFileSync(join(ROOT, folder, file), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    return `${[name, license, ...texts.sort().map(read)].filter(Boolean).join("\n")}\n`;
  });
  return [...new Set(notices)].sort().join("\n\n");
}

/** The OIDC token is asked for with `fetch`, because that part of @actions/core would load all of undici at each start. */
const withoutOidc = {
  name: "without-oidc",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, () => ({ external: true, sideEffects: false })),
};

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.18",
  // jsonc-parser's `main` hides its imports from a bundler.
  mainFields: ["module", "main"],
  // CommonJS packages require Node's own modules.
  banner: {
    js: 'import { createRequire as __require_from } from "node:module";\nconst require = __require_from(import.meta.url);',
  },
  plugins: [withoutOidc],
  metafile: true,
};

async function bundle(name) {
  const folder = join(out, name);
  // Chunks are named by their content, so old ones would stay.
  rmSync(folder, { recursive: true, force: true });
  // What `import()` loads stays out of the start-up.
  const builds = [build({ ...COMMON, entryPoints: [ENTRIES[name]], outdir: folder, splitting: true })];
  // `ralph check` is one file, since it is copied to where a sandbox can see it.
  if (name !== "app")
    builds.push(build({ ...COMMON, entryPoints: ["src/self-check/main.ts"], outfile: join(folder, "check.mjs") }));
  const outputs = Object.assign({}, ...(await Promise.all(builds)).map(({ metafile }) => metafile.outputs));
  writeFileSync(join(folder, "licenses.txt"), licenses({ outputs }));
  writeFileSync(join(folder, "package.json"), '{\n  "type": "module"\n}\n');
}

await Promise.all(Object.keys(ENTRIES).map(bundle));
// One bundle serves both as a program and as a module that starts nothing.
writeFileSync(join(out, "app/index.js"), 'import { serve } from "./exports.js";\n\nawait serve();\n');
copyFileSync(join(ROOT, "app.yml"), join(out, "app/app.yml"));
