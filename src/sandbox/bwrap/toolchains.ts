import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";

/** What a toolchain keeps beside its `bin`. Named one by one, since `~/.cargo` and its like hold credentials too. */
const BESIDE_BIN = [
  ...["lib", "lib64", "libexec", "include", "share", "pyvenv.cfg"],
  ...["pkg", "src", "go.env", "VERSION"],
  ...["conf", "jmods", "release", "boot"],
  ...["bin", "versions", "version", "installs", "plugins", "tools", "Cellar", "opt"],
];

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);

export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** `folder`, and the rest of the installation if it is the `bin` of one. */
function installation(folder: string, home: string): string[] {
  const modules = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
  if (modules) return [modules];
  const prefix = dirname(folder);
  if (!["bin", "shims"].includes(basename(folder)) || isWithin(home, realPath(prefix))) return [folder];
  // `~/.local/share` is every program's data, keyrings among it.
  const beside = realPath(prefix) === join(home, ".local") ? ["lib"] : BESIDE_BIN;
  return [folder, ...beside.map((name) => join(prefix, name))];
}

/** What must be readable for this program to run. */
export function programFiles(file: string, home: string): string[] {
  const real = realPath(file);
  const folder = dirname(real);
  return basename(folder) === "bin" || folder.includes("/node_modules") ? installation(folder, home) : [real];
}

function linkedPrograms(folder: string): string[] {
  try {
    const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
    return links.map((link) => join(folder, link.name));
  } catch {
    return [];
  }
}

/** What must be readable for the programs on PATH to run, leaving out the folders that `skip` picks. */
export function toolchainFiles(path: string, home: string, skip: (folder: string) => boolean): string[] {
  const folders = path.split(delimiter).filter((folder) => isAbsolute(folder) && existsSync(folder));
  return folders
    .map((folder) => resolve(folder))
    .filter((folder) => !skip(folder))
    .flatMap((folder) => [
      ...installation(folder, home),
      ...installation(realPath(folder), home),
      ...linkedPrograms(folder).flatMap((link) => programFiles(link, home)),
    ]);
}
