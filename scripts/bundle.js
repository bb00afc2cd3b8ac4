// Builds dist/, or the folder given. ncc cannot read TypeScript 7, so it bundles tsc's output.
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";

const ENTRIES = { action: "src/action", cli: "src/cli" };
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
rmSync(lib, { recursive: true, force: true });
await tool("tsc", "--noCheck", "--outDir", lib);
await Promise.all(
  Object.entries(ENTRIES)
    .filter(([name]) => only.length === 0 || only.includes(name))
    .map(([name, folder]) => {
      // ncc leaves stale chunks behind.
      rmSync(join(out, name), { recursive: true, force: true });
      return tool(
        "ncc",
        "build",
        join(lib, folder, "index.js"),
        "-o",
        join(out, name),
        "--no-cache",
        "--license",
        "licenses.txt",
      );
    }),
);
