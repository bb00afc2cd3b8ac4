// Builds dist/, or the folder given. ncc cannot read TypeScript 7, so it bundles tsc's output.
import { execFile } from "node:child_process";
import { copyFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";

const ENTRIES = { action: "src/action/index.js", cli: "src/cli/index.js", app: "app/exports.js" };
const [out = "dist", ...only] = process.argv.slice(2);

async function tool(name, ...args) {
  try {
    await promisify(execFile)(join("node_modules/.bin", name), args);
  } catch (error) {
    console.error(error.stdout || error.message, error.stderr);
    process.exit(1);
  }
}

const lib = join("lib", basename(out));

async function bundle(name) {
  const folder = join(out, name);
  // ncc leaves stale chunks behind.
  rmSync(folder, { recursive: true, force: true });
  await tool("ncc", "build", join(lib, ENTRIES[name]), "-o", folder, "--no-cache", "--license", "licenses.txt");
  if (name !== "app") return;
  // One bundle serves both as a program and as a module that starts nothing.
  renameSync(join(folder, "index.js"), join(folder, "exports.js"));
  writeFileSync(join(folder, "index.js"), 'import { serve } from "./exports.js";\n\nawait serve();\n');
  copyFileSync("app.yml", join(folder, "app.yml"));
}

rmSync(lib, { recursive: true, force: true });
await tool("tsc", "--noCheck", "--outDir", lib);
await Promise.all(
  Object.keys(ENTRIES)
    .filter((name) => only.length === 0 || only.includes(name))
    .map(bundle),
);
