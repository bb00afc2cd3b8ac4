import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import type { Files } from "../../core/model/task.js";
import { messageOf, RunnerError } from "../../errors/runner-error.js";

const ABSENT = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"]);

/** The files under `root`. No path or symlink leads outside it. */
export function diskFiles(root: string): Files {
  // Synchronous, so that a thousand specs read at once do not hold a thousand descriptors.
  function inside<T>(path: string, use: (real: string) => T): T | undefined {
    try {
      const realRoot = realpathSync(root);
      const real = realpathSync(resolve(realRoot, path));
      return relative(realRoot, real).split(sep)[0] === ".." ? undefined : use(real);
    } catch (error) {
      if (ABSENT.has((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw new RunnerError("invalid", `${path} cannot be read: ${messageOf(error)}`);
    }
  }
  return {
    read: async (path) => inside(path, (real) => (statSync(real).isFile() ? readFileSync(real) : undefined)),
    list: async (directory) => inside(directory, (real) => readdirSync(real).sort()) ?? [],
  };
}

/** A path that a user wrote, from the repository's root. Undefined when it is absolute or leads outside. */
export function fromRoot(directory: string, written: string): string | undefined {
  const path = written.replaceAll("\\", "/");
  const joined = posix.join(directory, path);
  return /^(\/|[a-z]:\/)/i.test(path) || /^\.\.(\/|$)/.test(joined) ? undefined : joined;
}
